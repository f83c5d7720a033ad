#include "core/campaign/history_json.h"

#include "core/base/overloaded.h"
#include "core/campaign/ending.h"

template <>
inline constexpr auto ratking::enumNames<ratking::campaign::Notice::Kind> =
    names("joined", "orb_given", "orb_stowed", "orb_taken", "word_learned", "gear_given",
          "gear_stowed", "rested", "key_found", "unlocked", "locked", "cache_opened", "immune",
          "shared", "can_split", "clue_found");

namespace ratking::campaign {
namespace {

/// Most lines need nothing but their id.
Json lineToJson(const char* key, const story::Line& line)
{
    Json json{{key, line.id}};
    if (!line.substitutions.empty())
        json["with"] = line.substitutions;
    if (std::ranges::count(line.tags, wholeTag) > 0)
        json["whole"] = true;
    return json.size() == 1 && json.contains("line") ? Json(line.id) : json;
}

Json noticeToJson(const Notice& notice)
{
    Json json{{"notice", nameOf(notice.kind)}, {"member", notice.member}, {"thing", notice.thing}};
    if (notice.kind == Notice::Kind::CacheOpened)
        json.update({{"found", notice.found}, {"caches", notice.caches}});
    return json;
}

Conversation::Remark readRemark(const JsonField& json)
{
    if (json.raw().is_string())
        return story::Line{json.text()};
    if (const auto kind = json.optional("notice")) {
        Notice notice{kind->choice<Notice::Kind>(), json["member"].text(), json["thing"].text()};
        if (notice.kind == Notice::Kind::CacheOpened) {
            notice.found = json["found"].count();
            notice.caches = json["caches"].count();
        }
        return notice;
    }
    const auto reply = json.optional("reply");
    story::Line line{reply ? reply->text() : json["line"].text()};
    if (const auto with = json.optional("with")) {
        for (const JsonField& substitution : with->items())
            line.substitutions.push_back(substitution.text());
    }
    if (const auto whole = json.optional("whole"); whole && whole->boolean())
        line.tags.emplace_back(wholeTag);
    return reply ? Conversation::Remark(Reply{line}) : line;
}

story::Line* lineIn(Conversation::Remark& remark)
{
    auto* reply = std::get_if<Reply>(&remark);
    return reply ? &reply->line : std::get_if<story::Line>(&remark);
}

bool canBeTold(const Notice& notice, const content::Content& content)
{
    using enum Notice::Kind;
    switch (notice.kind) {
    case Joined: return content.members.contains(notice.member);
    case OrbGiven:
    case OrbStowed:
    case WordLearned: return content.rules.findMove(notice.thing).has_value();
    case GearGiven:
    case GearStowed: return content.rules.findPassive(notice.thing).has_value();
    default: return true;
    }
}

} // namespace

Json toJson(const History& history)
{
    Json json = Json::array();
    for (const Conversation::Remark& remark : history) {
        json.push_back(
            std::visit(Overloaded{
                           [](const story::Line& line) { return lineToJson("line", line); },
                           [](const Reply& reply) { return lineToJson("reply", reply.line); },
                           [](const Notice& notice) { return noticeToJson(notice); },
                       },
                       remark));
    }
    return json;
}

History readHistory(const JsonField& json, const content::Content& content)
{
    History history;
    std::multimap<std::string_view, story::Line*> lines;
    for (const JsonField& item : json.items()) {
        if (story::Line* line = lineIn(history.emplace_back(readRemark(item))))
            lines.emplace(line->id, line);
    }
    for (const story::ScriptLine& written : content.story.lines) {
        for (auto [found, last] = lines.equal_range(written.id); found != last; ++found) {
            story::Line& line = *found->second;
            line.pattern = written.pattern;
            line.tags.insert(line.tags.begin(), written.tags.begin(), written.tags.end());
        }
    }
    std::erase_if(history, [&](Conversation::Remark& remark) {
        const story::Line* line = lineIn(remark);
        return line ? line->pattern.empty() : !canBeTold(std::get<Notice>(remark), content);
    });
    return history;
}

} // namespace ratking::campaign
