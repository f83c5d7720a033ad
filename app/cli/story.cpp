#include "app/cli/verbs.h"
#include "core/base/spelling.h"
#include "core/campaign/hosts.h"
#include "core/content/script_interface.h"
#include "core/story/compiler.h"
#include "core/story/compose.h"
#include "core/story/runner.h"
#include "ui/storage/files.h"

#include <QJsonArray>

namespace ratking::cli {
namespace {

constexpr qsizetype mostSteps = 100'000;

/// The game's functions, for a party that has done nothing, and assert() for trying scripts out.
class RehearsalHost : public campaign::ScriptHost {
public:
    using ScriptHost::ScriptHost;

    static story::Signatures signatures()
    {
        story::Signatures all = content::scriptFunctions();
        all["assert"] = {{story::Type::Bool}, story::Type::Bool};
        return all;
    }

    story::Answer call(std::string_view name, std::span<const story::Value> arguments) override
    {
        if (name != "assert")
            return ScriptHost::call(name, arguments);
        if (!std::get<bool>(arguments[0]))
            return RK_PHRASE("StoryVerb", "the assertion does not hold");
        return story::Value(true);
    }
};

/// Runs a script until it ends, breaks, or offers options when no choices are left.
class Rehearsal {
public:
    Rehearsal(const story::Program& program, const std::string& start, const StoryVerb& verb,
              Diagnostics& problems)
        : m_program(program),
          m_runner(program, start),
          m_choices(verb.choices),
          m_problems(problems)
    {
        RehearsalHost host(nullptr, m_state);
        Dice dice(verb.seed, DiceStream::Story);
        const auto take = [this](const auto& step) { return this->goesOnAfter(step); };
        while (std::visit(take, m_runner.next(m_state.memory, host, dice)) && problems.empty()) {
            if (steps.size() > mostSteps)
                problems.push_back(
                    {program.nodes.at(m_runner.node()).where,
                     RK_PHRASE("StoryVerb", "the script has not ended after %1 steps")
                         .arg(mostSteps)});
        }
    }

    QJsonArray steps;
    QStringList transcript;

private:
    bool goesOnAfter(const story::Line& line)
    {
        transcript << shown(line);
        steps.append(QJsonObject{{"line", transcript.last()}});
        return true;
    }

    bool goesOnAfter(const story::Command& command)
    {
        transcript << "<<" + toQString(command.text) + ">>";
        steps.append(QJsonObject{{"command", toQString(command.text)}});
        return true;
    }

    bool goesOnAfter(const story::Options& offer)
    {
        QJsonArray options;
        for (const story::Option& option : offer.options) {
            const QString text = shown(option.line);
            options.append(QJsonObject{{"text", text}, {"enabled", option.enabled}});
            transcript << (option.enabled ? QStringLiteral("  %1. %2")
                                          : StoryVerb::tr("  %1. %2 (unavailable)"))
                              .arg(QString::number(options.size()), text);
        }
        steps.append(QJsonObject{{"options", options}});
        if (std::ranges::none_of(offer.options, &story::Option::enabled))
            return true;
        if (m_chosen == m_choices.size())
            return false;

        const int choice = m_choices[m_chosen++];
        transcript << QStringLiteral("> %1").arg(choice);
        if (choice < 1 || !m_runner.choose(choice - 1))
            m_problems.push_back(
                {placeOf(offer.options.front().line),
                 RK_PHRASE("StoryVerb", "--choose asks for option %1, which is not on offer here")
                     .arg(choice)});
        return true;
    }

    bool goesOnAfter(const story::Fault& fault)
    {
        m_problems.push_back(fault.problem);
        return false;
    }

    static bool goesOnAfter(story::End /*end*/) { return false; }

    QString shown(const story::Line& line)
    {
        const story::Composed composed = story::compose(line.pattern, line.substitutions, "en");
        if (composed.fault)
            m_problems.push_back({placeOf(line), *composed.fault});
        return toQString(composed.text);
    }

    Location placeOf(const story::Line& line) const
    {
        return std::ranges::find(m_program.lines, line.id, &story::ScriptLine::id)->where;
    }

    const story::Program& m_program;
    campaign::State m_state;
    story::Runner m_runner;
    const std::vector<int>& m_choices;
    std::size_t m_chosen = 0;
    Diagnostics& m_problems;
};

std::string defaultStart(const story::Program& program, const std::string& firstFile)
{
    const auto first = std::ranges::min_element(program.nodes, {}, [&](const auto& node) {
        const Location& where = node.second.where;
        return std::tuple(node.first != "Start", where.file != firstFile, where.line);
    });
    return first == program.nodes.end() ? "Start" : first->first;
}

} // namespace

Exit StoryVerb::run() const
{
    Diagnostics problems;
    std::vector<SourceFile> sources;
    for (const std::string& file : files) {
        if (std::optional<SourceFile> source = ui::readFile(toQString(file), problems))
            sources.push_back(std::move(*source));
    }
    if (!problems.empty())
        return refuse(problems);
    const std::optional<story::Program> program =
        story::compile(sources, RehearsalHost::signatures(), problems);
    if (!program)
        return refuse(problems);

    const std::string node = start.empty() ? defaultStart(*program, files.front()) : start;
    if (!program->nodes.contains(node))
        return refuse(Diagnostics{{{files.front()},
                                   RK_PHRASE("References", "no script has a node '%1'").arg(node),
                                   nearestName(node, keysOf(program->nodes))}});
    const Rehearsal rehearsal(*program, node, *this, problems);
    if (!json && !rehearsal.transcript.isEmpty())
        print(rehearsal.transcript.join('\n'));
    if (!problems.empty())
        return refuse(problems);
    if (json)
        print(QJsonObject{{"steps", rehearsal.steps}});
    return Exit::Success;
}

} // namespace ratking::cli
