// libFuzzer's entry points. scripts/fuzz says which target, and where its corpus is kept.

#include "tests/fuzz/targets.h"
#include "ui/storage/files.h"

#include <QCoreApplication>
#include <QDir>

#include <algorithm>
#include <iostream>

using namespace ratking;

namespace {

const fuzz::Target* chosen = nullptr;
std::vector<std::string> donors;

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer calls these by name.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

/// With no target named, lists them all.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    static const QCoreApplication application(*argc, *argv);
    const std::vector<fuzz::Target>& all = fuzz::allTargets();
    const auto found =
        std::ranges::find(all, qgetenv("RATKING_FUZZ_TARGET").toStdString(), &fuzz::Target::name);
    if (found == all.end()) {
        for (const fuzz::Target& target : all)
            std::cout << target.name << '\n';
        std::exit(EXIT_SUCCESS);
    }
    chosen = &*found;
    donors = chosen->seeds();
    // Whatever is loaded only once must not count as the first input's time.
    chosen->read({"input", donors.front()});
    if (const QString corpus = qEnvironmentVariable("RATKING_FUZZ_CORPUS"); !corpus.isEmpty()) {
        Diagnostics ignored;
        for (std::size_t i = 0; i < donors.size(); ++i)
            ui::writeFile(QDir(corpus).filePath("seed-" + QString::number(i)), donors[i], ignored);
    }
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t most, unsigned seed)
{
    Dice dice(seed);
    if (dice.below(4) == 0)
        return LLVMFuzzerMutate(data, size, most);
    const std::string& donor = donors[dice.below(donors.size())];
    const std::string input = fuzz::mutated({data, data + size}, donor, dice).substr(0, most);
    std::ranges::copy(input, data);
    return input.size();
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    chosen->read({"input", {data, data + size}});
    return 0;
}
// NOLINTEND(readability-identifier-naming)
