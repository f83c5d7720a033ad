#include "core/content/quoting.h"

#include "core/base/spelling.h"
#include "core/content/references.h"
#include "core/mind/memory.h"

namespace ratking::content {
namespace {

// Control characters, which no name or id holds.
constexpr char standInOpens = '\x02';
constexpr char standInCloses = '\x03';

constexpr std::array<std::string_view, 5> namedKinds{"member", "enemy", "facet", "move", "passive"};
constexpr std::string_view nameSuffix = ".name";

std::vector<std::string> idsWithNames(const TextTable& texts)
{
    std::vector<std::string> ids;
    for (const auto& [key, text] : texts) {
        const std::size_t dot = key.find('.');
        if (key.ends_with(nameSuffix) && std::ranges::count(namedKinds, key.substr(0, dot)) > 0)
            ids.push_back(key.substr(dot + 1, key.size() - dot - 1 - nameSuffix.size()));
    }
    return ids;
}

/// Those that stand by themselves in a sentence: not a habit of aim, nor one move after another.
std::vector<std::string> quotableCues()
{
    std::vector<std::string> cues;
    for (const battle::Cue cue : allOf<battle::Cue>()) {
        if (!isAboutAim(cue) && cue != battle::Cue::After)
            cues.emplace_back(nameOf(cue));
    }
    return cues;
}

} // namespace

bool isQuoting(std::string_view function)
{
    return scriptFunctions().contains(function)
           && (function == "name_of" || function.starts_with("habit")
               || function.starts_with("moment_"));
}

void checkQuoting(const story::CallMention& call, const Content& content, Diagnostics& problems)
{
    const auto check = [&](std::size_t i, const std::vector<std::string>& known,
                           const Phrase& missing) {
        if (i >= call.arguments.size() || !call.arguments[i])
            return;
        if (const std::string word = story::textOf(*call.arguments[i]);
            std::ranges::count(known, word) == 0)
            problems.push_back({call.where, missing.arg(word), nearestName(word, known)});
    };
    if (call.function == "name_of") {
        const std::optional<story::Value>& id = call.arguments.front();
        if (id && nameStandIn(story::textOf(*id), content.texts) == story::textOf(*id))
            check(0, idsWithNames(content.texts),
                  RK_PHRASE("References", "there is no member, enemy, move or gear '%1'"));
    } else if (call.function.starts_with("habit")) {
        check(0, keysOf(content.members), RK_PHRASE("References", "party.toml has no member '%1'"));
        check(1, quotableCues(), RK_PHRASE("References", "there is no cue '%1' to quote"));
    } else {
        check(0, namesOf<mind::Moment::Kind>(),
              RK_PHRASE("References", "there is no kind of moment '%1'"));
    }
}

std::string nameStandIn(const std::string& id, const TextTable& texts)
{
    for (const std::string_view kind : namedKinds) {
        const std::string key = std::string(kind).append(".").append(id).append(nameSuffix);
        if (texts.contains(key))
            return standInOpens + key + standInCloses;
    }
    return id;
}

std::vector<std::string> withNames(std::vector<std::string> values,
                                   const std::function<std::string(const std::string&)>& textFor)
{
    for (std::string& value : values) {
        std::size_t from = value.find(standInOpens);
        while (from != std::string::npos) {
            const std::size_t to = value.find(standInCloses, from);
            if (to == std::string::npos)
                break;
            const std::string name = textFor(value.substr(from + 1, to - from - 1));
            value.replace(from, to - from + 1, name);
            from = value.find(standInOpens, from + name.size());
        }
    }
    return values;
}

} // namespace ratking::content
