#include "tests/core/story/rehearsal.h"
#include "tests/support/suite.h"

using namespace ratking;
using namespace ratking::story;

namespace {

QString played(const std::string& body, const std::vector<int>& choices = {})
{
    return test::transcript(test::startNode(body), choices);
}

/// What a Runner needs, kept between steps.
struct Sitting {
    Memory memory;
    Host host;
    Dice dice;

    QString next(Runner& runner) { return test::describe(runner.next(memory, host, dice)); }
};

} // namespace

class FlowTest : public QObject {
    Q_OBJECT

private slots:
    void linesLoseTheirCommentsTagsAndEscapes()
    {
        QCOMPARE(played("  Wren: Hush.  #face:wry // aside\n// nothing\n\nShown <<if false>>"),
                 "Wren: Hush.|Shown");
        QCOMPARE(played("\\{0\\} {1} \\#5 \\<\\<x\\>\\> \\/\\/ \\\\[b]y[/b] \\[z\\]"),
                 "{0} 1 #5 <<x>> // \\y [z]");
        QCOMPARE(played("- a > b < c / d } ] = $e\n<o>\n--"), "- a > b < c / d } ] = $e|<o>|--");
    }

    void commandsReachTheGame()
    {
        QCOMPARE(played("<< go {\"{1}\"} x{1 + 1}y >> #tag\n<<setting>> <<set-up a > b>>\n"
                        "<<elsewhere>>\n<<stop music>>\n<<say \"a\\b\" // c>>"),
                 "<<go {1} x2y>>|<<setting>>|<<set-up a > b>>|<<elsewhere>>|<<stop music>>|"
                 "<<say \"a\\b\" // c>>");
    }

    void takesTheFirstClauseThatHolds()
    {
        const std::string clauses = "<<if $n == 1>>\none\n<<elseif $n < 3>>\ntwo\n"
                                    "<<elseif($n<4)>>\nthree\n<< else >>\nmany\n<<endif>>\nafter";
        QCOMPARE(played("<<set $n = 1>>\n" + clauses), "one|after");
        QCOMPARE(played("<<set $n = 2>>\n" + clauses), "two|after");
        QCOMPARE(played("<<set $n = 3>>\n" + clauses), "three|after");
        QCOMPARE(played("<<set $n = 4>>\n" + clauses), "many|after");
        QCOMPARE(played("<<if false>>\na\n<<elseif false>>\nb\n<<endif>>\nc"), "c");
        QCOMPARE(played("<<if 2>1>><<if false>> a\n<<else>> b\n<<endif>><<endif>>"), "b");
    }

    void optionsNest()
    {
        const std::string body = "-> A\n\ta\n\t-> C\n\t\tc\n\t-> D\n\tback\n"
                                 "-> B <<if true>> #tag\n  b\n-> N <<if false>>\n  n\nend";
        QCOMPARE(played(body, {0, 0}), "[A, B, -N]|a|[C, D]|c|back|end");
        QCOMPARE(played(body, {0, 1}), "[A, B, -N]|a|[C, D]|back|end");
        QCOMPARE(played(body, {1}), "[A, B, -N]|b|end");
    }

    void optionsAndIfsNestInEachOther()
    {
        const std::string body = "<<if true>>\n-> A\n  <<if false>>\n  x\n\n  <<else>>\n  -> C\n"
                                 "  <<endif>>\n-> B\n<<else>>\n-> Z\n<<endif>>\n-> E";
        QCOMPARE(played(body, {0, 0}), "[A, B]|[C]|[E]");
        QCOMPARE(played(body, {1}), "[A, B]|[E]");
    }

    void anEmptyLineEndsAGroupOfOptions()
    {
        QCOMPARE(played("-> A\n\n-> B", {0}), "[A]|[B]");
        QCOMPARE(played("-> A\n  a\n\n-> B", {0}), "[A]|a|[B]");
        QCOMPARE(played("-> A\n// note\n-> B"), "[A, B]");
        QCOMPARE(played("-> A\n-> B\n  b\n\nall", {0}), "[A, B]|all");
        QCOMPARE(played("-> A\n-> B\n  b\n\n  only b", {0}), "[A, B]");
        QCOMPARE(played("-> A\n-> B\n  b\n  \n  only b", {0}), "[A, B]");
    }

    void nestsToAnyDepth()
    {
        const QByteArray body = QByteArray("<<if true>>\n").repeated(5000) + "deep\n"
                                + QByteArray("<<endif>>\n").repeated(5000);
        QCOMPARE(played(body.toStdString()), "deep");
    }

    void waitsForAnEnabledOption()
    {
        const Program program =
            test::compiled(test::startNode("-> A <<if false>>\n-> B\n  b\n-> C\n  c"));
        Sitting sitting;
        Runner runner(program, "Start");
        QVERIFY(!runner.choose(1));
        QCOMPARE(sitting.next(runner), "[-A, B, C]");
        QVERIFY(!runner.choose(0));
        QVERIFY(!runner.choose(3));
        QCOMPARE(sitting.next(runner), "[-A, B, C]");

        Runner copy = runner;
        QVERIFY(runner.choose(1));
        QVERIFY(!runner.choose(2));
        QVERIFY(copy.choose(2));
        QCOMPARE(sitting.next(runner), "b");
        QCOMPARE(sitting.next(copy), "c");
    }

    void goesPastOptionsThatAreAllDisabled()
    {
        const Program program = test::compiled(test::startNode("-> A <<if false>>\n  a\nafter"));
        Sitting sitting;
        Runner runner(program, "Start");
        QCOMPARE(sitting.next(runner), "[-A]");
        QVERIFY(!runner.choose(0));
        QCOMPARE(sitting.next(runner), "after");
    }

    void countsVisitsOnLeavingButNotOnStopping()
    {
        const Program program = test::compiled(
            test::startNode("{visited(\"Start\")}\n<<jump {\"Hall\" + \"way\"}>>\nnever")
            + "title: Hallway\ntracking: never\n---\n<<jump Yard>>\n===\n"
              "title: Yard\n---\n{visited_count(\"Start\")}\n<<stop>>\nnever\n===\n"
              "title: Empty\n---\n===");
        Sitting sitting;
        Runner runner(program, "Start");
        QCOMPARE(sitting.next(runner), "False");
        QCOMPARE(sitting.next(runner), "1");
        QCOMPARE(runner.node(), "Yard");
        QCOMPARE(sitting.next(runner), "");
        QCOMPARE(sitting.next(runner), "");

        runner = Runner(program, "Empty");
        QCOMPARE(sitting.next(runner), "");
        QCOMPARE(sitting.next(runner), "");
        QCOMPARE(sitting.memory, (Memory{.visits = {{"Start", 1}, {"Empty", 1}}}));
    }

    void memoryOutranksADefaultUnlessItsTypeIsStale()
    {
        const Program program = test::compiled(test::startNode(
            "<<declare $a = 1>>\n<<declare $b = 2>>\n<<declare $c = 3>>\n{$a} {$b} {$c}"));
        Sitting sitting;
        sitting.memory.variables = {{"$a", 9.0F}, {"$b", true}};
        Runner runner(program, "Start");
        QCOMPARE(sitting.next(runner), "9 2 3");
        QVERIFY(!sitting.memory.variables.contains("$c"));
        QVERIFY(!program.valueOf("$d", sitting.memory));
    }

    void aMissingStartIsAFault()
    {
        const Program program = test::compiled(test::startNode("Hello"));
        Sitting sitting;
        Runner runner(program, "start");
        QCOMPARE(sitting.next(runner),
                 "!s.yarn:1: there is no node 'start' (did you mean 'Start'?)");
        QCOMPARE(sitting.next(runner), "");
    }

    void readsWhatAnyEditorSaves()
    {
        QCOMPARE(test::transcript("\xEF\xBB\xBFtitle:Start \r\n---\r\n-> A\r\n\ta\r\n===", {0}),
                 "[A]|a");
    }
};

RATKING_TEST(FlowTest)
#include "flow_test.moc"
