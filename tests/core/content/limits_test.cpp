#include "core/base/input_limits.h"
#include "core/content/content_loader.h"
#include "core/lab/journey.h"
#include "tests/support/booth.h"
#include "tests/support/suite.h"

using namespace ratking;

class LimitsTest : public QObject {
    Q_OBJECT

    /// What is said on loading the booth with this file, or else on playing it.
    static QString refusalOf(const std::string& path, const QByteArray& text)
    {
        content::ContentFiles files = test::boothFiles();
        files.mods.push_back({"big", {{path, {"big", text.toStdString()}}}});
        Diagnostics problems;
        if (const auto content = content::loadContent(files, problems)) {
            campaign::Playthrough game(
                *content, campaign::Playthrough::newGame(*content, 1, battle::Difficulty::Easy));
            lab::Traveller bot(lab::BotKind::Mash, 1, lab::Optional::Skipped);
            problems = lab::travel(game, bot).faults;
        }
        return test::english(problems).trimmed();
    }

    static QString refusalOfScript(const QByteArray& body)
    {
        return refusalOf("chapters/booth/story/big.yarn",
                         "title: Start\n---\n<<declare $bold = true>>\nOne.\n<<jump Big>>\n===\n"
                         "title: Big\n---\n"
                             + body + "\n===\n");
    }

    static QByteArray numbered(const QByteArray& before, const QByteArray& after, std::size_t count)
    {
        QByteArray text;
        for (std::size_t i = 0; i < count; ++i)
            text += before + QByteArray::number(static_cast<qulonglong>(i)) + after;
        return text;
    }

private slots:
    void nesting()
    {
        const int depth = limits::nesting + 1;
        QCOMPARE(
            refusalOf("moves/big.toml", "\na = " + QByteArray(depth, '[') + QByteArray(depth, ']')),
            "big:2: this is nested more than 100 deep");
        QVERIFY(refusalOf("moves/big.toml", "a = " + QByteArray(100'000, '[')).startsWith("big:1"));
        QCOMPARE(refusalOf("moves/big.toml", QByteArray("a.").repeated(100'000) + "a = 1"),
                 "big:1: this line has too many dotted parts; split it");
    }

    void roomSize()
    {
        const auto roomOf = [](int width) {
            const QByteArray wall = QByteArray(width, '#') + '\n';
            return refusalOf("chapters/booth/rooms/big.toml",
                             "name = 'Big'\ntiles = 'a'\nbackdrop = 'a'\ngrid = '''\n" + wall + "#a"
                                 + wall.mid(2) + wall
                                 + "'''\n[legend]\na = { kind = 'entrance', id = 'a' }");
        };
        QCOMPARE(roomOf(limits::roomSide), "");
        QCOMPARE(roomOf(limits::roomSide + 1),
                 "big:4: the grid is 101 by 3 cells; the most is 100 by 100");
    }

    void definitions()
    {
        QVERIFY(refusalOf("enemies/zz.toml", numbered("[e", "]\n", limits::definitions))
                    .startsWith("big:1: with this file there are more than 20000 of its kind"));
    }

    void mistakesInAFile()
    {
        const QString said = refusalOf("moves/big.toml", numbered("[m", "]\n", 1000));
        QCOMPARE(said.count('\n'), limits::problemsInAFile);
        QVERIFY(said.endsWith("too many mistakes; the rest is not read"));
    }

    void scripts()
    {
        QCOMPARE(refusalOfScript("{" + QByteArray(100'000, '(')),
                 "big:9: this expression has more than 256 terms");
        QCOMPARE(refusalOfScript("<<set $s to $s + $s + \"x\">>\n<<jump Big>>"),
                 "big:9: a string may not grow past 10000 bytes");
        QCOMPARE(refusalOfScript("<<jump Big>>"),
                 "big:9: the script loops here without ever saying anything");
        QCOMPARE(refusalOfScript("<<goal bow>>\n<<jump Big>>"),
                 "big:7: this node loops and says nothing");
    }
};

RATKING_TEST(LimitsTest)
#include "limits_test.moc"
