#include "core/base/spelling.h"

#include <algorithm>
#include <numeric>

namespace ratking {
namespace {

constexpr std::size_t longestComparedName = 64;

char folded(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// Two letters that have changed places count as one slip.
std::size_t editDistance(std::string_view from, std::string_view to)
{
    const auto same = [&](std::size_t i, std::size_t j) {
        return folded(from[i - 1]) == folded(to[j - 1]);
    };
    std::vector<std::size_t> twoBack(to.size() + 1);
    std::vector<std::size_t> last(to.size() + 1);
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= from.size(); ++i) {
        twoBack.swap(last);
        last.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= to.size(); ++j) {
            row[j] = std::min({last[j - 1] + (same(i, j) ? 0 : 1), row[j - 1] + 1, last[j] + 1});
            if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j))
                row[j] = std::min(row[j], twoBack[j - 2] + 1);
        }
    }
    return row.back();
}

} // namespace

std::string nearestName(std::string_view word, const std::vector<std::string>& known)
{
    if (word.size() > longestComparedName)
        return {};
    std::string nearest;
    std::size_t best = std::max<std::size_t>(2, word.size() / 3) + 1;
    for (const std::string& name : known) {
        const std::size_t distance = editDistance(word, name);
        if (distance < best && distance < name.size()) {
            best = distance;
            nearest = name;
        }
    }
    return nearest;
}

bool isContentId(std::string_view word)
{
    return !word.empty() && std::ranges::all_of(word, [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '_';
    });
}

} // namespace ratking
