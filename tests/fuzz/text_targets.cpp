#include "core/campaign/command_text.h"
#include "core/story/command_words.h"
#include "core/story/compiler.h"
#include "core/story/compose.h"
#include "core/story/runner.h"
#include "core/world/route.h"
#include "tests/fuzz/targets.h"
#include "ui/artwork/rig_reader.h"
#include "ui/artwork/svg_check.h"
#include "ui/storage/files.h"

#include <QFile>
#include <QTemporaryDir>

namespace ratking::fuzz {
namespace {

using Seeds = std::vector<std::string>;

bool readEncoded(const SourceFile& file)
{
    Diagnostics problems;
    const std::optional<std::string> text = decodeText(file, problems);
    if (text)
        require(QByteArrayView(*text).isValidUtf8() && text->find('\r') == std::string::npos,
                "decoded text is UTF-8, with plain line ends");
    return verdict(text.has_value(), problems);
}

bool composeLine(const std::string& pattern, const std::vector<std::string>& values)
{
    const story::Composed line = story::compose(pattern, values, "en");
    require(line.speechStart <= line.text.size(), "speech starts inside its line");
    for (const story::Span& span : line.spans)
        require(span.start + span.length <= line.text.size(), "a span lies inside its line");
    return !story::markupFault(pattern);
}

bool readYarn(const SourceFile& file)
{
    Diagnostics problems;
    const std::optional<story::Program> program = story::compile({&file, 1}, {}, problems);
    if (!verdict(program.has_value(), problems))
        return false;
    story::Runner runner(*program, program->nodes.begin()->first);
    story::Memory memory;
    story::Host host;
    Dice dice(1);
    for (int steps = 0; steps < 30; ++steps) {
        const story::Step step = runner.next(memory, host, dice);
        if (const auto* group = std::get_if<story::Options>(&step))
            runner.choose(dice.below(group->options.size()));
        else if (const auto* line = std::get_if<story::Line>(&step))
            composeLine(line->pattern, line->substitutions);
        else if (const auto* command = std::get_if<story::Command>(&step))
            story::commandWords(command->text);
    }
    return true;
}

Seeds yarnSeeds()
{
    return {
        "#tag\ntitle: A\ntracking: never\n---\n<<declare $n = 2 as number>>\n"
        "Wren: [b]{$n}[/b] [plural value={$n} one=\"% key\" other=\"% keys\"/] \\# #line:a\n"
        "-> Up <<if not visited(\"B\") and $n >= 1>> #x\n  <<set $n %= dice(6) + 1>>\n"
        "  -> In\n    <<go {$n * -2} \"x y\">>\n-> Down // Or not.\n"
        "<<if $n < 1>>\nLow.\n<<elseif bool($n)>>\n<<jump {\"B\"}>>\n<<else>>\n<<stop>>\n"
        "<<endif>>\n===\ntitle: B\n---\n<<set $s to string($n)>>\n{$s}\n<<call inc(1)>>\n===\n"};
}

bool readExpression(const SourceFile& file)
{
    return readYarn({file.name, "title: A\n---\n<<declare $n = 3>>\n{" + file.bytes + "}\n===\n"});
}

Seeds expressionSeeds()
{
    return {"(1 + $n) * -2.5 / 4 % 3 - dice(6) + random_range(1, 9) * random()",
            "not visited(\"A\") and $n gte 1 || true xor visited_count(\"A\") == 2",
            "format(\"{0:N2} {0:00.00} {0:F1}\", round_places($n / 7, 3)) + format_invariant(2)",
            "int(1.5) + decimal(2) + floor(3) + ceil(4) + inc(5) + dec(6) + round(number(\"7\"))"};
}

Seeds markupSeeds()
{
    return {"W: [a b={1} c=\"d e\"]\u00e9[c/] [ordinal value={0} two=\"%nd\" other=\"%th\"/][/a]",
            "[nomarkup]\\{[[/] [select value={1} wren=\"her\"/] [p=1.5 trimwhitespace=false/]",
            "[plural value={0} one=\"a key\" other=\"% keys\"/]\\: [i]so[b]on[/i]ly[/b]"};
}

bool readPatrol(const SourceFile& file)
{
    const auto expanded = world::expandRoute(file.bytes);
    const auto* route = std::get_if<world::Route>(&expanded);
    if (route && !route->empty()) {
        require(world::writtenAt(file.bytes, route->size() - 1) < file.bytes.size(),
                "every step comes from a written letter");
        world::cellsAlong(*route, {});
    }
    return route != nullptr;
}

bool readCommand(const SourceFile& file)
{
    const std::optional<campaign::Command> command = campaign::commandFrom(file.bytes);
    if (command) {
        const std::string words = campaign::wordsFor(*command);
        const std::optional<campaign::Command> again = campaign::commandFrom(words);
        require(again && campaign::wordsFor(*again) == words, "a command reads back as written");
    }
    return command.has_value();
}

Seeds commandSeeds()
{
    using namespace campaign;
    Seeds seeds;
    for (const Command& command :
         {Command(Advance{}), Command(Choose{2}), Command(Retry{}), Command(SetDifficulty{}),
          Command(battle::MenuInput{}), Command(duel::Command{}), Command(Pencil{}),
          Command(Arrangement{})})
        seeds.push_back(wordsFor(command));
    return seeds;
}

bool readDrawing(const SourceFile& file)
{
    Diagnostics problems;
    ui::checkSvg(file, problems);
    return verdict(problems.empty(), problems);
}

Seeds drawingSeeds()
{
    Seeds seeds = shippedSeeds("art/icons", "*.svg");
    seeds.emplace_back("<svg xmlns:xlink='x' viewBox='0 0 9 9'><style>.a{fill:url(#p)}</style>\n"
                       "<linearGradient id='p'/>\n<g id='a' color='#123'><path/></g>\n"
                       "<g id='b'><use xlink:href='#a'/></g>\n<use href='#b'/>\n</svg>");
    return seeds;
}

/// Whatever a rig calls a part counts as drawn.
bool readRigFile(const SourceFile& file)
{
    static const QTemporaryDir folder;
    QFile rig(folder.filePath("rig.toml"));
    require(rig.open(QIODevice::WriteOnly), "the rig can be written");
    rig.write(file.bytes.data(), std::ssize(file.bytes));
    rig.close();

    std::vector<std::string> drawn;
    for (const QByteArray& line : QByteArray::fromStdString(file.bytes).split('\n'))
        drawn.push_back(line.left(line.indexOf(' ')).toStdString());
    Diagnostics problems;
    return verdict(
        ui::readRig(rig.fileName(), drawn, {ui::resourcePath("art/puppets/poses")}, problems)
            .has_value(),
        problems);
}

} // namespace

std::vector<Target> textTargets()
{
    using namespace std::string_literals;
    return {
        {"text",
         [] {
             return Seeds{"\xEF\xBB\xBFt = '\u00e9'\r\n", "\xFF\xFEt\0\r\0\x3D\xD8\x00\xDE"s};
         },
         readEncoded},
        {"yarn", yarnSeeds, readYarn},
        {"expression", expressionSeeds, readExpression},
        {"markup", markupSeeds,
         [](const SourceFile& file) {
             return composeLine(file.bytes, {"2", "[x"});
         }},
        {"patrol",
         [] {
             return Seeds{"RRRJDDLTFN", "UPKTYYLLTNY"};
         },
         readPatrol},
        {"command", commandSeeds, readCommand},
        {"svg", drawingSeeds, readDrawing},
        {"rig", [] { return shippedSeeds("art/puppets", "b*.toml"); }, readRigFile},
    };
}

} // namespace ratking::fuzz
