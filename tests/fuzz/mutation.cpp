#include "tests/fuzz/targets.h"

#include <array>
#include <cctype>

namespace ratking::fuzz {
namespace {

struct Stretch {
    std::size_t start = 0;
    std::size_t length = 0;
};

/// The first run of such characters that ends after a random place; empty if there is none.
Stretch someRun(const std::string& text, bool (*belongs)(char), Dice& dice)
{
    std::size_t start = dice.below(text.size() + 1);
    while (start < text.size() && !belongs(text[start]))
        ++start;
    while (start > 0 && belongs(text[start - 1]))
        --start;
    std::size_t end = start;
    while (end < text.size() && belongs(text[end]))
        ++end;
    return {start, end - start};
}

bool isOfNumber(char letter)
{
    return std::isdigit(static_cast<unsigned char>(letter)) != 0;
}

bool isOfWord(char letter)
{
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

bool isOfLine(char letter)
{
    return letter != '\n';
}

void mutateOnce(std::string& text, const std::string& donor, Dice& dice)
{
    constexpr auto numbers = std::to_array({"0", "1", "-1", "2", "3", "9", "16", "19", "100", "255",
                                            "256", "1000", "9999", "65536", "1000000000",
                                            "2147483648", "99999999999999999999", "1e38"});
    constexpr std::string_view marks = "<>{}[]()\"'\\/#$=-:%.,& \t\n\r\xC3";
    const auto replace = [&](bool (*belongs)(char), const std::string& with) {
        const Stretch old = someRun(text, belongs, dice);
        text.replace(old.start, old.length, with);
    };
    const auto borrow = [&](const std::string& from, bool (*belongs)(char)) {
        const Stretch run = someRun(from, belongs, dice);
        return from.substr(run.start, run.length);
    };
    const std::size_t at = dice.below(text.size() + 1);
    switch (dice.below(9)) {
    case 0:
    case 1: replace(isOfNumber, numbers[dice.below(numbers.size())]); break;
    case 2: replace(isOfWord, borrow(donor, isOfWord)); break;
    case 3: replace(isOfWord, borrow(text, isOfWord)); break;
    case 4: replace(isOfLine, borrow(donor, isOfLine)); break;
    case 5: replace(isOfLine, {}); break;
    case 6: text.insert(someRun(text, isOfLine, dice).start, borrow(donor, isOfLine) + '\n'); break;
    case 7: text.erase(at, 1 + dice.below(12)); break;
    default: text.insert(at, 1, marks[dice.below(marks.size())]);
    }
}

} // namespace

std::string mutated(std::string input, const std::string& donor, Dice& dice)
{
    for (std::size_t changes = 1 + dice.below(2); changes > 0; --changes)
        mutateOnce(input, donor, dice);
    return input;
}

} // namespace ratking::fuzz
