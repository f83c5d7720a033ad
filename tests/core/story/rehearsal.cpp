#include "tests/core/story/rehearsal.h"

#include "core/base/overloaded.h"
#include "core/story/compose.h"
#include "tests/support/suite.h"

#include <stdexcept>

namespace ratking::test {

using namespace story;

std::string startNode(const std::string& body)
{
    return "title: Start\n---\n" + body + "\n===\n";
}

Program compiled(const std::string& script, const Signatures& functions)
{
    Diagnostics problems;
    const SourceFile file{"s.yarn", script};
    std::optional<Program> program = compile({&file, 1}, functions, problems);
    if (!program)
        throw std::runtime_error(english(problems).toStdString());
    return std::move(*program);
}

QString describe(const Step& step)
{
    const auto read = [](const Line& line) {
        return compose(line.pattern, line.substitutions, "en").text;
    };
    const auto list = [&](const Options& group) {
        std::string text;
        for (const Option& option : group.options) {
            text += text.empty() ? "[" : ", ";
            text += (option.enabled ? "" : "-") + read(option.line);
        }
        return text + ']';
    };
    return QString::fromStdString(std::visit(
        Overloaded{read, list, [](const Command& command) { return "<<" + command.text + ">>"; },
                   [](const Fault& fault) { return '!' + fault.problem.english(); },
                   [](End) { return std::string(); }},
        step));
}

QString transcript(const Program& program, Host& host, const std::vector<int>& choices)
{
    Runner runner(program, "Start");
    Memory memory;
    Dice dice;
    QStringList steps;
    auto choice = choices.begin();
    for (Step step = runner.next(memory, host, dice); !std::holds_alternative<End>(step);
         step = runner.next(memory, host, dice)) {
        steps << describe(step);
        if (!std::holds_alternative<Options>(step))
            continue;
        if (choice == choices.end() || !runner.choose(*choice))
            break;
        ++choice;
    }
    return steps.join('|');
}

QString transcript(const std::string& script, const std::vector<int>& choices)
{
    Host host;
    return transcript(compiled(script), host, choices);
}

} // namespace ratking::test
