#include "tests/fuzz/targets.h"

#include "ui/storage/files.h"

#include <QDirIterator>

#include <algorithm>
#include <stdexcept>

namespace ratking::fuzz {

const std::vector<Target>& allTargets()
{
    static const std::vector<Target> all = [] {
        std::vector<Target> found = textTargets();
        std::ranges::copy(contentTargets(), std::back_inserter(found));
        std::ranges::copy(recordTargets(), std::back_inserter(found));
        return found;
    }();
    return all;
}

void require(bool holds, const char* promise)
{
    if (!holds)
        throw std::logic_error(promise);
}

bool verdict(bool accepted, const Diagnostics& problems)
{
    require(accepted == problems.empty(), "a reader reports something exactly when it refuses");
    for (const Diagnostic& problem : problems)
        require(!problem.where.file.empty(), "every problem names its file");
    return accepted;
}

std::vector<std::string> shippedSeeds(const char* folder, const char* pattern)
{
    constexpr qsizetype enough = 12;
    QStringList paths;
    for (QDirIterator each(ui::resourcePath(folder), {pattern}, QDir::Files,
                           QDirIterator::Subdirectories);
         each.hasNext();)
        paths << each.next();
    paths.sort();

    std::vector<std::string> seeds;
    Diagnostics problems;
    for (qsizetype i = 0; i < paths.size(); i += 1 + paths.size() / enough)
        seeds.push_back(ui::readFile(paths[i], problems).value().bytes);
    return seeds;
}

} // namespace ratking::fuzz
