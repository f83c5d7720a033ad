#include "core/content/mystery_search.h"

#include <algorithm>
#include <set>

namespace ratking::content {
namespace {

bool wasSeen(const std::vector<Clue>& clues, const Clue::Sighting& sighting)
{
    return std::ranges::any_of(
        clues, [&](const Clue& clue) { return std::ranges::count(clue.seen, sighting) > 0; });
}

bool couldBeOnePerson(const Guest& guest, const std::vector<Clue>& clues, const Mystery& mystery)
{
    const auto takesOneFace = [&](const Guest& known) {
        return (known.day == guest.day) != (known.evening == guest.evening);
    };
    const auto parts = [&](const Clue& clue) {
        return std::ranges::count(clue.apart, guest) > 0
               || std::ranges::any_of(clue.same, takesOneFace);
    };
    const auto bothSeenAt = [&](const std::string& time) {
        return wasSeen(clues, {guest.day, time}) && wasSeen(clues, {guest.evening, time});
    };
    return std::ranges::none_of(clues, parts) && std::ranges::none_of(mystery.times, bothSeenAt);
}

/// Names the clue with which, in the file's order, the last pairing goes.
Diagnostic contradictionIn(const Mystery& mystery)
{
    std::vector<Clue> clues;
    for (const Clue& clue : mystery.clues) {
        clues.push_back(clue);
        if (pairingsAllowedBy(clues, mystery).empty())
            break;
    }
    return {clues.back().where,
            RK_PHRASE("Mystery", "the clues allow no answer: with '%1' and those above it, the "
                                 "faces cannot be paired")
                .arg(clues.back().id)};
}

Diagnostic doubtAmong(const std::vector<Pairing>& pairings, const Mystery& mystery)
{
    const auto [one, other] = std::ranges::mismatch(pairings[0], pairings[1]);
    return {mystery.where,
            RK_PHRASE("Mystery", "the clues allow %1 pairings: '%2' could be '%3' or '%4'")
                .arg(pairings.size())
                .arg(one->day)
                .arg(one->evening)
                .arg(other->evening)};
}

std::optional<Phrase> faultOfVerdict(Pairing suspects, const Mystery& mystery)
{
    std::erase_if(suspects, [&](const Guest& guest) {
        return wasSeen(mystery.clues, {guest.day, mystery.death})
               || wasSeen(mystery.clues, {guest.evening, mystery.death});
    });
    if (suspects.empty())
        return RK_PHRASE("Mystery", "the clues allow no answer: every guest is seen at '%1'")
            .arg(mystery.death);
    if (suspects.size() > 1)
        return RK_PHRASE("Mystery", "the clues allow %1 culprits: at '%2' nobody sees '%3', who is "
                                    "'%4', or '%5', who is '%6'")
            .arg(suspects.size())
            .arg(mystery.death)
            .arg(suspects[0].day)
            .arg(suspects[0].evening)
            .arg(suspects[1].day)
            .arg(suspects[1].evening);
    if (suspects.front() != mystery.culprit)
        return RK_PHRASE("Mystery", "by the clues the culprit is '%1', who is '%2'")
            .arg(suspects.front().day)
            .arg(suspects.front().evening);
    return std::nullopt;
}

} // namespace

std::vector<Pairing> pairingsAllowedBy(const std::vector<Clue>& clues, const Mystery& mystery)
{
    std::vector<Pairing> pairings{{}};
    for (const std::string& day : mystery.dayFaces) {
        std::vector<Pairing> longer;
        for (const std::string& evening : mystery.eveningFaces) {
            if (!couldBeOnePerson({day, evening}, clues, mystery))
                continue;
            for (const Pairing& pairing : pairings) {
                if (std::ranges::count(pairing, evening, &Guest::evening) == 0)
                    longer.emplace_back(pairing).push_back({day, evening});
            }
        }
        pairings = std::move(longer);
    }
    return pairings;
}

void checkFairness(const Mystery& mystery, Diagnostics& problems)
{
    const std::vector<Pairing> pairings = pairingsAllowedBy(mystery.clues, mystery);
    if (pairings.empty())
        problems.push_back(contradictionIn(mystery));
    else if (pairings.size() > 1)
        problems.push_back(doubtAmong(pairings, mystery));
    else if (const std::optional<Phrase> fault = faultOfVerdict(pairings.front(), mystery))
        problems.push_back({mystery.where, *fault});

    // The notebook leaves a face blank until a clue names it.
    std::set<std::string> unnamed(mystery.dayFaces.begin(), mystery.dayFaces.end());
    unnamed.insert(mystery.eveningFaces.begin(), mystery.eveningFaces.end());
    for (const Clue& clue : mystery.clues) {
        for (const std::string& face : clue.faces())
            unnamed.erase(face);
    }
    for (const std::string& face : unnamed)
        problems.push_back(
            {mystery.where, RK_PHRASE("Mystery", "no clue names '%1', so it stays blank in the "
                                                 "notebook; add it to a clue's 'about'")
                                .arg(face)});
}

} // namespace ratking::content
