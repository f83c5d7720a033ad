#include "core/base/input_limits.h"
#include "tests/support/suite.h"
#include "ui/artwork/svg_check.h"
#include "ui/mods/mod_shelf.h"
#include "ui/storage/files.h"

#include <QTemporaryDir>

#include <sys/stat.h>

using namespace ratking;

class ModFolderTest : public QObject {
    Q_OBJECT

    QString write(const QString& place, const QByteArray& bytes) const
    {
        const QString path = m_data->filePath(place);
        QDir().mkpath(QFileInfo(path).path());
        Diagnostics ignored;
        ui::writeFile(path, bytes, ignored);
        return path;
    }

    QString faultsOf(const QString& id) const
    {
        content::ContentFiles files;
        Diagnostics problems;
        ui::readMod(m_data->filePath("mods/" + id), files, problems);
        return test::english(problems).remove(m_data->filePath("mods/")).trimmed();
    }

    std::optional<QTemporaryDir> m_data;

private slots:
    void init() { m_data.emplace(); }
    void cleanup() { ui::useMods({}); }

    void aBrokenModIsNamedAndTheOthersLoad()
    {
        write("mods/good/moves/a.toml", "[hop]\nname = 'Hop'\ntarget = 'self'");
        const QString bad = write("mods/bad/moves/a.toml", "[a]\nname = 'A'\ntarget = 'slef'");
        write("mods/off/moves/a.toml", "[skip]\nname = 'Skip'\ntarget = 'self'");
        Diagnostics problems;
        const ui::ModdedGame game =
            ui::ModShelf(m_data->path(), {}).load({"bad", "gone", "../mods/off", "good"}, problems);
        QCOMPARE(game.content.value().mods, std::vector<std::string>{"good"});
        QCOMPARE(game.leftOff.size(), 1);
        QVERIFY(test::english(game.leftOff[0].problems).startsWith(bad + ":3: 'target' cannot"));
    }

    void linksAndPipesAreRefusedUnopened()
    {
        const QString outside = write("outside/moves/a.toml", "not even TOML");
        const QString refusal = ":1: a mod holds only plain files and folders, and no links";
        for (const char* id : {"file", "folder", "pipe"})
            write(QString("mods/%1/README").arg(id), "");
        QVERIFY(QFile::link(outside, m_data->filePath("mods/file/mod.toml")));
        QCOMPARE(faultsOf("file"), "file/mod.toml" + refusal);
        QVERIFY(
            QFile::link(m_data->filePath("outside/moves"), m_data->filePath("mods/folder/moves")));
        QCOMPARE(faultsOf("folder"), "folder/moves" + refusal);
        QCOMPARE(mkfifo(qPrintable(m_data->filePath("mods/pipe/mod.toml")), 0600), 0);
        QCOMPARE(faultsOf("pipe"), "pipe/mod.toml" + refusal);

        QVERIFY(QFile::link(m_data->filePath("outside"), m_data->filePath("mods/whole")));
        const ui::Mod whole = ui::ModShelf(m_data->path(), {}).installed().last();
        QVERIFY(test::english(whole.problems).contains("whole" + refusal));
    }

    void picturesAndSoundsAreFoundInTheLastModThatHasThem()
    {
        write("mods/a/art/icon.svg", "");
        const QString icon = write("mods/b/art/icon.svg", "");
        const QString tune = write("mods/a/audio/music/title.ogg", "");
        write("mods/secret.svg", "");
        write("mods/a/art/.unchecked/x.svg", "");
        const QString shipped = ui::resourcePath("art/lights.toml");
        ui::useMods({m_data->filePath("mods/a"), m_data->filePath("mods/b")});
        QCOMPARE(ui::resourcePath("art/icon.svg"), icon);
        QCOMPARE(ui::modPath("audio/music/title.ogg"), tune);
        QCOMPARE(ui::resourcePath("art/lights.toml"), shipped);
        QCOMPARE(ui::resourcePath("art/../../secret.svg"), "");
        QCOMPARE(ui::modPath("art/.unchecked/x.svg"), "");
    }

    void aSoundOrFileThatCannotBeUsedIsNamed()
    {
        write("mods/a/audio/music/title.ogg", "ID3");
        QCOMPARE(faultsOf("a"),
                 "a/audio/music/title.ogg:1: a sound must be Ogg Vorbis, in stereo, at 44.1 kHz");
        QVERIFY(QFile::resize(write("mods/b/rules.toml", ""), (limits::fileMiB << 20) + 1));
        QCOMPARE(faultsOf("b"), "b/rules.toml:1: the file is larger than 16 MiB");
        for (int i = 0; i <= limits::modTextMiB / limits::fileMiB; ++i)
            QFile::resize(write(QString("mods/c/%1.yarn").arg(i), ""), limits::fileMiB << 20);
        QCOMPARE(faultsOf("c"), "c:1: a mod has 64 MiB of text at most");
    }

    void aDrawingKeepsToItself_data()
    {
        QTest::addColumn<QString>("svg");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QString& inside, const char* expected) {
            QTest::newRow(name) << "<svg xmlns:x='x'>\n" + inside + "</svg>" << expected;
        };
        const char* outward = "d.svg:2: a drawing may not refer to another file";
        row("image", "<image x:href='../a.png'/>", outward);
        row("in metadata", "<metadata><x:image href='/a.png'/></metadata>", outward);
        row("use", "<use href='b.svg#a'/>", outward);
        row("paint", "<g fill='url( \"b.svg#a\")'/>", outward);
        row("import", "<style>@import 'a.css';</style>", outward);
        row("style sheet", "<?xml-stylesheet type='text/css' href='a.css'?>", outward);
        row("embedded drawing", "<image href='data:image/png;base64,PHN2Zy8+'/>", outward);
        row("small bitmap",
            "<image href='data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAAB'/>", "");
        row("large bitmap",
            "<image href='data:image/png;base64,iVBORw0KGgoAAAANSUhEUgABAAAAAAAB'/>",
            "d.svg:2: a picture is 4096 by 4096 at most");
        row("deep", QString("<g>").repeated(100), "d.svg:2: this is nested more than 100 deep");
        row("ring", "<g id='a'><use href='#a'/></g>", "d.svg:2: this is nested more than 100 deep");
        QString doublings = "<g id='a0'/>";
        for (int i = 0; i < 40; ++i)
            doublings +=
                QString("<g id='a%2'><use href='#a%1'/><use href='#a%1'/></g>").arg(i).arg(i + 1);
        row("doublings", doublings, "d.svg:2: a drawing has 50000 elements at most");
        QTest::newRow("large") << "<svg viewBox='0 0 1e5 9'/>"
                               << "d.svg:1: a picture is 4096 by 4096 at most";
        QTest::newRow("entity") << "<!DOCTYPE svg [<!ENTITY a SYSTEM 'a.txt'>]><svg/>"
                                << "d.svg:1: a drawing may not declare entities";
    }

    void aDrawingKeepsToItself()
    {
        QFETCH(QString, svg);
        QFETCH(QString, expected);
        Diagnostics problems;
        ui::checkSvg({"d.svg", svg.toStdString()}, problems);
        QCOMPARE(problems.empty(), expected.isEmpty());
        QCOMPARE(test::english(problems).left(expected.size()), expected);
    }
};

RATKING_TEST(ModFolderTest)
#include "mod_folder_test.moc"
