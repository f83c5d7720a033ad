#include "core/campaign/ledger_text.h"
#include "core/campaign/save.h"
#include "core/content/scenario_loader.h"
#include "core/lab/journey.h"
#include "core/lab/scenario_run.h"
#include "core/story/compiler.h"
#include "tests/support/booth.h"
#include "tests/support/shipped.h"
#include "tests/support/suite.h"
#include "ui/storage/files.h"

#include <QRegularExpression>
#include <QStringEncoder>

using namespace ratking;

/// Files as people and their editors write them.
class EditorsTest : public QObject {
    Q_OBJECT

    static std::string savedAs(const QString& way, const std::string& original)
    {
        QString text = QString::fromStdString(original);
        const auto swap = [&](const char* pattern, const char* with) {
            text.replace(QRegularExpression(pattern, QRegularExpression::MultilineOption), with);
        };
        if (way.contains("tabs"))
            swap("    | (?==)", "\t");
        if (way.contains("blank lines")) // But between two options, one means something in Yarn.
            swap("\n(?![ \t]*->)", "\n\n");
        if (way.contains("trailing spaces"))
            swap("$", " \t ");
        if (way.contains("no last newline"))
            text = text.trimmed();
        if (way.contains("CRLF"))
            swap("\n", "\r\n");
        const auto encoding = way.contains("UTF-16LE")   ? QStringEncoder::Utf16LE
                              : way.contains("UTF-16BE") ? QStringEncoder::Utf16BE
                                                         : QStringEncoder::Utf8;
        if (way.contains("BOM"))
            text.prepend(QChar::ByteOrderMark);
        return QByteArray(QStringEncoder(encoding).encode(text)).toStdString();
    }

    static void addWays()
    {
        QTest::addColumn<QString>("way");
        for (const char* way :
             {"BOM", "CRLF", "UTF-16LE", "UTF-16BE BOM", "tabs", "blank lines", "trailing spaces",
              "no last newline", "UTF-16LE BOM, CRLF, tabs, blank lines, no last newline"})
            QTest::newRow(way) << QString(way);
    }

    /// Every text, and the save that a bot leaves at the end, which has all that it read and did.
    static QString outcomeOf(const content::ContentFiles& files)
    {
        Diagnostics problems;
        const std::optional<content::Content> content = content::loadContent(files, problems);
        if (!content)
            return test::english(problems);
        campaign::Playthrough game(
            *content, campaign::Playthrough::newGame(*content, 1, battle::Difficulty::Easy));
        lab::Traveller bot(lab::BotKind::Mash, 1, lab::Optional::Skipped);
        lab::travel(game, bot);
        std::string outcome = campaign::saveGame(game);
        for (const auto& [key, authored] : content->texts)
            outcome.append(key).append(authored.text);
        return QString::fromStdString(outcome);
    }

    static QString outcomeOfScenario(const std::string& bytes)
    {
        const battle::Rulebook& rules = test::shipped().rules;
        Diagnostics problems;
        const auto scenario = content::loadScenario({"s.toml", bytes}, rules, problems);
        if (!scenario)
            return test::english(problems);
        return QString::fromStdString(
            campaign::writeLedger(lab::runScenario(rules, *scenario).ledger, rules));
    }

    static QString faultsOfScript(const std::string& bytes)
    {
        const SourceFile file{"s.yarn", bytes};
        Diagnostics problems;
        story::compile({&file, 1}, {}, problems);
        return test::english(problems).trimmed();
    }

private slots:
    void aModWithItsRoomsAndScriptsReadsTheSame_data() { addWays(); }
    void aModWithItsRoomsAndScriptsReadsTheSame()
    {
        QFETCH(QString, way);
        static const QString expected = outcomeOf(test::boothFiles());
        QVERIFY(expected.contains("ratking-save"));
        content::ContentFiles files = test::boothFiles();
        for (auto* sources : {&files.sources, &files.mods.front().sources}) {
            for (auto& [path, file] : *sources)
                file.bytes = savedAs(way, file.bytes);
        }
        QCOMPARE(outcomeOf(files), expected);
    }

    void aScenarioReadsTheSame_data() { addWays(); }
    void aScenarioReadsTheSame()
    {
        QFETCH(QString, way);
        Diagnostics problems;
        const std::string original =
            ui::readFile(ui::resourcePath("scenarios/combo.toml"), problems).value().bytes;
        QVERIFY(outcomeOfScenario(original).count('\n') > 10);
        QCOMPARE(outcomeOfScenario(savedAs(way, original)), outcomeOfScenario(original));
    }

    void whatIsAmbiguousIsRefusedWithItsCause()
    {
        QCOMPARE(faultsOfScript("title: A\n---\n-> a\n\t-> b\n        Whose?\n===\n"),
                 "s.yarn:5: this line and the one above mix tabs and spaces, so it is unclear "
                 "which option it belongs to");
        QCOMPARE(faultsOfScript("title: A\n---\n<<if true>>\n\tOne.\n  Two.\n<<endif>>\n===\n"),
                 "");
        QCOMPARE(faultsOfScript("title: A\n---\nCaf\xE9.\n===\n"),
                 "s.yarn:3: this is not UTF-8 or UTF-16 text; save the file as UTF-8");
        QVERIFY(outcomeOfScenario("title = 'a'\ntitle = 'b'").startsWith("s.toml:2: "));
    }

    void aSlipSuggestsTheNearest_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("right");
        QTest::addColumn<QString>("wrong");
        const auto slip = [](const char* path, const char* right, const char* wrong) {
            QTest::newRow(wrong) << "chapters/booth/" + QString(path) << right << wrong;
        };
        slip("chapter.toml", "opening", "openning");
        slip("chapter.toml", "start", "strat");
        slip("encounters/booth.toml", "thread_rat", "thread_rta");
        slip("rooms/booth.toml", "scenery", "scenary");
        slip("rooms/booth.toml", "Bow", "Bwo");
        slip("story/booth.yarn", "heckler", "hekler");
        slip("story/booth.yarn", "end_chapter", "endchapter");
    }

    void aSlipSuggestsTheNearest()
    {
        QFETCH(QString, path);
        QFETCH(QString, right);
        QFETCH(QString, wrong);
        content::ContentFiles files = test::boothFiles();
        std::string& text = files.mods.front().sources.at(path.toStdString()).bytes;
        text.replace(text.find(right.toStdString()), right.size(), wrong.toStdString());
        const QString said = outcomeOf(files);
        QVERIFY2(said.contains("(did you mean '" + right + "'?)"), qPrintable(said.left(200)));
    }
};

RATKING_TEST(EditorsTest)
#include "editors_test.moc"
