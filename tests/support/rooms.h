#pragma once

#include "core/content/room_loader.h"
#include "core/world/progress.h"
#include "tests/support/suite.h"

#include <set>

namespace ratking::test {

/// A room file whose grid starts on line 5, and whose legend starts three lines below its last row.
inline std::string roomFile(const std::string& grid, const std::string& legend)
{
    return "name = \"Scullery\"\ntiles = \"flagstone\"\nbackdrop = \"hall\"\ngrid = '''\n" + grid
           + "\n'''\n[legend]\n" + legend;
}

/// A room drawn with these letters: a entrance, E exit, D door that needs $key, R rest, p person,
/// g person who is there when $guard, t thing, s scenery, e enemy, x trigger, ^ trapdoor.
inline world::Room sketchRoom(const std::string& grid, content::TextTable& texts,
                              const std::string& moreLegend = {}, const std::string& settings = {})
{
    std::string legend = moreLegend;
    for (
        const std::string_view entry : {
            R"(a = { kind = "entrance", id = "start" })",
            R"(E = { kind = "exit", id = "out", to = "yard", at = "gate", instead = { when = "$lost", to = "scullery", at = "out" } })",
            R"(D = { kind = "exit", id = "door", to = "yard", at = "step", needs = "$key", locked = "Shut" })",
            R"(R = { kind = "rest", id = "candle" })",
            R"(p = { kind = "person", id = "cook", name = "Cook", puppet = "odile", talk = "Cook" })",
            R"(g = { kind = "person", id = "guard", puppet = "clerk", talk = "Guard", when = "$guard" })",
            R"(t = { kind = "thing", id = "desk", name = "Desk", prop = "desk", talk = "Desk" })",
            R"(s = { kind = "scenery", prop = "crate" })",
            R"(e = { kind = "enemy", id = "rat", puppet = "thread_rat", encounter = "rats" })",
            R"(x = { kind = "trigger", id = "creak", talk = "Creak" })",
            R"("^" = { kind = "trapdoor" })",
        }) {
        if (grid.find(entry[entry.find_first_not_of('"')]) != std::string::npos)
            legend.append(entry).append("\n");
    }
    Diagnostics problems;
    auto room = content::loadRoom("scullery", {"scullery.toml", settings + roomFile(grid, legend)},
                                  texts, problems);
    if (!room)
        qFatal("%s", qPrintable(english(problems)));
    return *room;
}

inline world::Room sketchRoom(const std::string& grid)
{
    content::TextTable texts;
    return sketchRoom(grid, texts);
}

/// The same, with letters and top-level keys of the test's own.
inline world::Room roomWith(const std::string& grid, const std::string& legend,
                            const std::string& settings = {})
{
    content::TextTable texts;
    return sketchRoom(grid, texts, legend + '\n', settings + '\n');
}

/// Progress that a test sets by hand.
struct SetProgress : world::Progress {
    std::set<std::string, std::less<>> flags;
    std::set<std::string, std::less<>> removed;
    std::set<std::string, std::less<>> keys;
    std::size_t party = 4;
    bool queries = false;

    bool hasKey(std::string_view key) const override { return keys.contains(key); }
    std::size_t walkers() const override { return party; }
    bool canBeQueried() const override { return queries; }
    bool flag(std::string_view name) const override { return flags.contains(name); }
    bool isRemoved(std::string_view /*roomId*/, std::string_view pieceId) const override
    {
        return removed.contains(pieceId);
    }
};

} // namespace ratking::test
