#include "core/lab/landmarks.h"

#include "core/content/references.h"
#include "core/story/outline.h"

namespace ratking::lab {
namespace {

constexpr const char* variableQuestion = "$";
constexpr const char* roomQuestion = "room";
constexpr auto storyFunctions = std::to_array<std::string_view>(
    {"visited", "visited_count", "has_key", "has_clue", "fate", "solved"});

std::string traceLeftIn(const world::Room& room, const campaign::State& state)
{
    std::string trace = state.visitedRooms.contains(room.id) ? "visited" : "";
    for (const world::Piece& piece : room.pieces) {
        if (state.removed.contains(world::pieceKey(room.id, piece.id)))
            trace.append(" ").append(piece.id);
    }
    return trace;
}

std::string answerTo(const std::string& question, const std::string& subject,
                     const campaign::State& state, const content::Content& content)
{
    if (question == variableQuestion)
        return story::textOf(content.story.valueOf(subject, state.memory).value_or(false));
    if (question == roomQuestion)
        return traceLeftIn(content.rooms.at(subject), state);
    if (question.starts_with("visited")) {
        const auto found = state.memory.visits.find(subject);
        const int visits = found == state.memory.visits.end() ? 0 : found->second;
        return std::to_string(question == "visited" ? std::min(visits, 1) : visits);
    }
    const std::array arguments{story::Value(subject)};
    campaign::ScriptHost host(&content, state, nullptr);
    return story::textOf(std::get<story::Value>(host.call(question, arguments)));
}

/// Where the party stands, who is in it, and what is due.
std::string standingIn(const campaign::State& state)
{
    std::string standing =
        state.room + ' ' + std::to_string(state.cell.x) + ' ' + std::to_string(state.cell.y);
    for (const campaign::Companion& member : state.party)
        standing.append(" ").append(member.id);
    for (const campaign::Task& task : state.agenda)
        standing.append(" ").append(nameOf(task.kind)).append(" ").append(task.id);
    return standing;
}

} // namespace

void Questions::addNode(const story::Node& node)
{
    const story::Outline outline = story::outlineOf(node);
    for (const story::Mention& variable : outline.variablesRead)
        m_asked.emplace(variableQuestion, variable.text);
    for (const story::CallMention& call : outline.calls) {
        if (std::ranges::count(storyFunctions, call.function) > 0 && call.arguments.front())
            m_asked.emplace(call.function, story::textOf(*call.arguments.front()));
    }
}

void Questions::addRoom(const world::Room& room)
{
    m_asked.emplace(roomQuestion, room.id);
    for (const world::Reference& flag : content::flagsOf(room))
        m_asked.emplace(variableQuestion, flag.id);
    for (const world::Piece& piece : room.pieces) {
        if (piece.key())
            m_asked.emplace("has_key", piece.key().id);
    }
}

std::string Questions::answersIn(const campaign::State& state,
                                 const content::Content& content) const
{
    std::string answers;
    for (const auto& [question, subject] : m_asked)
        answers.append("\n").append(answerTo(question, subject, state, content));
    return answers;
}

void Landmarks::add(const campaign::State& start, const Questions& asked)
{
    m_byChapter[start.chapter].push_back(
        {asked, standingIn(start), asked.answersIn(start, m_content)});
}

const Questions* Landmarks::wayOnFrom(const campaign::State& start) const
{
    const auto known = m_byChapter.find(start.chapter);
    if (known == m_byChapter.end())
        return nullptr;
    const std::string standing = standingIn(start);
    for (const Landmark& landmark : known->second) {
        if (landmark.standing == standing
            && landmark.asked.answersIn(start, m_content) == landmark.answers)
            return &landmark.asked;
    }
    return nullptr;
}

} // namespace ratking::lab
