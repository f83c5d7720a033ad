#include "tests/core/story/rehearsal.h"
#include "tests/support/suite.h"

using namespace ratking;
using namespace ratking::story;

namespace {

QString problemsIn(const std::string& script)
{
    Diagnostics problems;
    const SourceFile file{"s.yarn", script};
    const Signatures functions{{"times_down", {{Type::String}, Type::Number}}};
    if (compile({&file, 1}, functions, problems))
        return "(it compiles)";
    return test::english(problems).remove("s.yarn:");
}

/// A row of a table: some script, and how the one message about it begins.
void mistake(const QString& script, const QString& message)
{
    QTest::newRow(qPrintable(script.left(60).replace('\n', '|'))) << script << message;
}

void addMistakeColumns()
{
    QTest::addColumn<QString>("script");
    QTest::addColumn<QString>("message");
}

void compareOnlyMessage(const QString& found)
{
    QFETCH(QString, message);
    QCOMPARE(found.left(message.size()), message);
    QVERIFY2(!found.contains('\n'), qPrintable(found));
}

} // namespace

class MistakesTest : public QObject {
    Q_OBJECT

private slots:
    void inAFile_data()
    {
        addMistakeColumns();
        mistake("// only this\n", "1: this file has no nodes");
        mistake("Hello there", "1: expected a header");
        mistake("title: A\n", "1: this node has no '---'");
        mistake("\ntitle: A\n---\nHello\n", "2: this node has no '==='");
        mistake("tags: x\n---\n===", "1: this node has no 'title:'");
        mistake("title: A B\n---\n===", "1: 'A B' cannot be a title");
        mistake("title:\n---\n===", "1: '' cannot be a title");
        mistake("title: A\ntitle: B\n---\n===", "2: this node already has a title");
        mistake("title: A\n---\n===\ntitle: A\n---\n===", "4: there is already a node 'A', at 1");
        mistake("title: A\n---\n===\n#late", "4: a file's tags go before");
        mistake("title: A\n--- Hello\n===", "2: 'Hello' needs a line of its own");
    }

    void inAFile()
    {
        QFETCH(QString, script);
        compareOnlyMessage(problemsIn(script.toStdString()));
    }

    void inSyntax_data()
    {
        addMistakeColumns();
        mistake("a \\n", "3: '\\n' is not an escape");
        mistake("a \\", "3: '\\' is not an escape");
        mistake("a {1", "3: '}' is missing at the end");
        mistake("a {}", "3: expected a value before '}'");
        mistake("a {1 +", "3: a value is missing");
        mistake("a {(1 2)}", "3: expected ')' before '2)}'");
        mistake("a {\"b}", "3: this string has no closing quote");
        mistake("a {\"\\n\"}", "3: in a string, only a quote or a backslash");
        mistake("a {1.2.3}", "3: '1.2.3' is not a number");
        mistake("a {" + QString(50, '9') + "}", "3: '99999");
        mistake("a {null}", "3: 'null' is not a value");
        mistake("a {$1}", "3: a variable's name starts with a letter");
        mistake("{" + QString(9000, '('), "3: this expression has more than 256 terms");
        mistake("{1" + QString("+1").repeated(9000) + "}", "3: this expression has more than");
        mistake("Peg #4 is bare", "3: 'is' is out of place");
        mistake("a #", "3: this tag is empty");
        mistake("#tag", "3: this line has no text");
        mistake("->", "3: this line has no text");
        mistake("a #line:x #line:y", "3: this line has more than one #line:");
        mistake("a #line:x\n-> b #line:x", "4: #line:x is already used at 3");
        mistake("a <<jump B>>", "3: a command after text needs a line of its own");
        mistake("-> a <<if>>", "3: expected a value before '>>'");
        mistake("-> a\n    \nb", "4: this line is indented under an option");
        mistake("<<wait 1", "3: '>>' is missing");
        mistake("<< >>", "3: this command is empty");
        mistake("<<enum Keys>>", "3: 'enum' is reserved");
        mistake("<<if true>>\na", "3: this <<if>> has no <<endif>>");
        mistake("-> a\n  <<if true>>\n-> b", "4: this <<if>> has no <<endif>>");
        mistake("<<if 1 +>>\n<<else>>\n<<endif>>", "3: expected a value");
        mistake("<<if true>>\n<<else>>\n<<elseif true>>\n<<endif>>", "5: this <<if>> has already");
        mistake("<<if true>>\n<<else if true>>\n<<endif>>", "4: 'else if' is written as one word");
        mistake("<<else>>", "3: there is no <<if>> for this to continue");
        mistake("<<endif>>", "3: there is no <<if>> for this to end");
        mistake("<<set a = 1>>", "3: expected '$' before 'a'");
        mistake("<<set $a>>", "3: expected '=' before '>>'");
        mistake("<<call 1>>", "3: <<call>> takes a function");
        mistake("<<jump $a>>", "3: <<jump>> takes a node's title");
        mistake("<<jump A B>>", "3: expected '>>' before 'B>>'");
        mistake("<<declare $a = 1 + 1>>", "3: <<declare>> takes a plain number");
        mistake("<<declare $a = 1 as bool>>",
                "3: $a is declared as a bool, but its value is a number");
        mistake("<<declare $a = 1 as numbr>>",
                "3: 'numbr' is not a type: use number, string or bool (did you mean 'number'?)");
        mistake("<<declare $a = 1>>\n<<declare $a = 1>>", "4: $a is already declared at 3");
    }

    void inSyntax()
    {
        QFETCH(QString, script);
        compareOnlyMessage(problemsIn(test::startNode(script.toStdString())));
    }

    void inTypes_data()
    {
        addMistakeColumns();
        mistake("<<set $a = \"x\">>\n<<declare $a = 1>>",
                "3: $a is a number and cannot be set to a string");
        mistake("<<set $a = 1>>\n<<set $a = true>>",
                "4: $a is a number and cannot be set to a bool");
        mistake("<<if 1>>\n<<endif>>", "3: a condition must be a bool, not a number");
        mistake("<<if true>>\n<<elseif \"\">>\n<<endif>>", "4: a condition must be a bool");
        mistake("-> a <<if 1>>", "3: a condition must be a bool");
        mistake("<<jump {1}>>", "3: a jump needs a string, not a number");
        mistake("{\"a\" + 1}", "3: '+' needs one type on both sides, not a string and a number");
        mistake("<<go {1 is true}>>", "3: 'is' needs one type on both sides");
        mistake("{$a + $a}\n<<set $a = true>>", "3: bools cannot be added");
        mistake("{\"a\" < 1}", "3: '<' needs a number, not a string");
        mistake("{-true}", "3: '-' needs a number, not a bool");
        mistake("{not 1}", "3: 'not' needs a bool, not a number");
        mistake("<<set $a = \"x\">>\n<<set $a -= 1>>", "4: '-=' needs a number, not a string");
        mistake("{dice()}", "3: the number of arguments to 'dice' must be 1, not 0");
        mistake("{times_down(1)}", "3: argument 1 of 'times_down' must be a string, not a number");
        mistake("<<call f(1)>>\n<<call f(1, 2)>>", "4: the number of arguments to 'f' must be 1");
        mistake("<<call f(1)>>\n<<call f(true)>>", "4: argument 1 of 'f' must be a number");
        mistake("{f() * 2}\n{not f()}", "4: 'not' needs a bool, not a number");
        mistake("<<declare $keys = 0>>\n{$kyes}",
                "4: nothing shows the type of $kyes; <<declare>> it (did you mean '$keys'?)");
        mistake("{time_down(\"wren\")}", "3: 'time_down' is not a known function, and nothing "
                                         "shows its type (did you mean 'times_down'?)");
    }

    void inTypes() { inSyntax(); }

    void whenRun_data()
    {
        addMistakeColumns();
        mistake("<<jump Strat>>", "3: there is no node 'Strat' (did you mean 'Start'?)");
        mistake("<<call ring()>>\nnever", "3: there is no function 'ring'");
        mistake("-> a\n-> {1 % 0}", "4: there is no remainder after dividing by zero");
        mistake("{1 % 0.2}", "3: there is no remainder");
        mistake("<<set $a = 1 / 0>>", "3: $a cannot hold Infinity");
        mistake("{number(\"few\")}", "3: 'few' is not a number");
        mistake("{bool(\"yes\")}", "3: 'yes' is not a bool");
        mistake("{dice(0)}", "3: expected a number from 1 to 16777216, not 0");
        mistake("{random_range(0, 1 / 0)}", "3: expected a number from");
        mistake("{round_places(1, 0 / 0)}", "3: expected a number from 0 to 15, not NaN");
        mistake("{format(\"{1}\", 1)}", "3: '{1}' is not a known format");
        mistake("\na[/b]", "4: [/b] closes nothing");
        mistake("<<jump Start>>", "3: the script loops here without ever saying anything");
        mistake("<<set $s += $s + \"x\">>\n<<jump Start>>", "3: a string may not grow past");
    }

    void whenRun()
    {
        QFETCH(QString, script);
        const QString steps = test::transcript(test::startNode(script.toStdString()));
        QVERIFY2(steps.startsWith("!s.yarn:") && !steps.contains('|'), qPrintable(steps));
        compareOnlyMessage(steps.section(':', 1));
    }

    void reportsEveryLineUpToALimit()
    {
        QCOMPARE(problemsIn(test::startNode("{\nfine\n<<endif>>")),
                 "3: a value is missing at the end of the line\n"
                 "5: there is no <<if>> for this to end");
        QVERIFY(problemsIn(QByteArray("?\n").repeated(500).toStdString())
                    .endsWith("\n51: too many mistakes; the rest is not read"));
    }
};

RATKING_TEST(MistakesTest)
#include "mistakes_test.moc"
