#include "core/lab/prospects.h"

#include "core/story/outline.h"

namespace ratking::lab {

std::vector<std::string> answersOf(const story::Node& node, const story::Program& program)
{
    std::vector<std::string> answers;
    for (const story::code::Instruction& instruction : node.code) {
        const auto* offer = std::get_if<story::code::Offer>(&instruction.action);
        for (std::size_t row = 0; offer && row < offer->options.size(); ++row) {
            const auto& say = std::get<story::code::Say>(node.code[offer->options[row]].action);
            answers.push_back(program.lines[say.line].id);
        }
    }
    return answers;
}

std::string nodeOf(const world::Piece& piece)
{
    if (const auto* person = piece.as<world::Person>())
        return person->talk.id;
    if (const auto* thing = piece.as<world::Thing>())
        return thing->talk.id;
    const auto* enemy = piece.as<world::Enemy>();
    return enemy ? enemy->before.id : std::string();
}

Prospects::Prospect& Prospects::prospectOf(const std::string& node)
{
    const auto [known, isNew] = m_byNode.try_emplace(node);
    Prospect& prospect = known->second;
    if (!isNew)
        return prospect;
    std::vector titles{node};
    for (std::size_t next = 0; next < titles.size(); ++next) {
        const auto found = m_content.story.nodes.find(titles[next]);
        if (found == m_content.story.nodes.end())
            continue;
        std::ranges::move(answersOf(found->second, m_content.story),
                          std::back_inserter(prospect.answers));
        prospect.asked.addNode(found->second);
        for (const story::Mention& jump : story::outlineOf(found->second).jumps) {
            if (std::ranges::count(titles, jump.text) == 0)
                titles.push_back(jump.text);
        }
    }
    return prospect;
}

bool Prospects::liesBehind(const std::string& node)
{
    return std::ranges::any_of(prospectOf(node).answers, [this](const std::string& answer) {
        return !m_seen.contains({Detour::Kind::Answer, answer});
    });
}

bool Prospects::isNewApproach(const std::string& node, const std::string& place,
                              const campaign::State& state)
{
    constexpr std::size_t mostApproaches = 24; // A script that counts has no end of them.
    if (!liesBehind(node))
        return false;
    Prospect& prospect = prospectOf(node);
    std::set<std::string>& approaches = prospect.approaches[place];
    return approaches.size() < mostApproaches
           && approaches.insert(prospect.asked.answersIn(state, m_content)).second;
}

} // namespace ratking::lab
