#include "core/content/chapter_check.h"

#include "core/content/references.h"
#include "core/content/room_check.h"

namespace ratking::content {
namespace {

void checkCaches(const Chapter& chapter, const Content& content, Diagnostics& problems)
{
    std::set<std::string> listed;
    for (const world::Reference& thing : chapter.caches) {
        checkId(thing,
                content.rules.findPassive(thing.id) && !content.rules.findMove(thing.id)
                    ? Kind::Gear
                    : Kind::Orb,
                content, problems);
        if (!listed.insert(thing.id).second)
            problems.push_back(
                {thing.where, RK_PHRASE("References", "'%1' is listed twice").arg(thing.id)});
    }
    if (const std::size_t spots = content.piecesOf<world::Cache>(chapter.id).size();
        spots != chapter.caches.size())
        problems.push_back(
            {chapter.where,
             RK_PHRASE("References", "the chapter's rooms have %1 caches, and 'caches' lists %2")
                 .arg(spots)
                 .arg(chapter.caches.size())});
}

void checkQueries(const Queries& queries, const Content& content, Diagnostics& problems)
{
    const auto leadsOnward = [](const world::Piece& piece) {
        return piece.is<world::Swap>()
               || (piece.is<world::Exit>() && !piece.as<world::Exit>()->to.room);
    };
    for (const world::Reference& room : queries.rooms) {
        checkDestination({room, {std::string(Queries::wayIn), room.where}}, content.rooms,
                         problems);
        if (content.rooms.contains(room.id)
            && std::ranges::none_of(content.rooms.at(room.id).pieces, leadsOnward))
            problems.push_back(
                {room.where,
                 RK_PHRASE("References", "'%1' needs an exit with onward = true, or a swap")
                     .arg(room.id)});
    }
    for (const world::Reference& encounter : queries.encounters)
        checkId(encounter, Kind::Encounter, content, problems);
    checkId(queries.opening, Kind::Node, content, problems);
    checkId(queries.waking, Kind::Node, content, problems);
}

} // namespace

void checkChapter(const Chapter& chapter, const Content& content, Diagnostics& problems)
{
    checkDestination(chapter.start, content.rooms, problems);
    checkId(chapter.opening, Kind::Node, content, problems);
    checkCaches(chapter, content, problems);
    if (chapter.queries)
        checkQueries(*chapter.queries, content, problems);
}

} // namespace ratking::content
