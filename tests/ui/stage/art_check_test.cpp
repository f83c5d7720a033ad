#include "tests/support/suite.h"
#include "ui/artwork/art_check.h"
#include "ui/artwork/svg_check.h"
#include "ui/storage/files.h"

#include <QDir>
#include <QTemporaryDir>

using namespace ratking;

class ArtCheckTest : public QObject {
    Q_OBJECT

    static QString faultsOf(const QString& secondLine)
    {
        const QString svg = "<svg xmlns='http://www.w3.org/2000/svg' xmlns:ed='urn:editor' "
                            "xmlns:xlink='http://www.w3.org/1999/xlink'><g id='moon'/>\n"
                            + secondLine + "\n</svg>";
        Diagnostics problems;
        ui::checkSvg({"a.svg", svg.toStdString()}, problems);
        return test::english(problems).trimmed();
    }

private slots:
    void refusesWhatQtIgnores_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("said");
        const std::pair<const char*, const char*> cases[] = {
            {"<clipPath/>", "<clipPath>"},
            {"<pattern/>", "<pattern>"},
            {"<symbol/>", "<symbol>"},
            {"<svg/>", "<svg>"},
            {"<g mask='url(#moon)'\n/>", "'mask'"},
            {"<g style='fill:red; filter : blur(2px)'/>", "'filter'"},
            {"<style>.a { paint-order: stroke }</style>", "'paint-order'"},
            {"<g style='transform:scale(2)'/>", "'transform'"},
            {"<path fill='RGBA(0,0,0,.5)'/>", "black"},
            {"<stop stop-color='#11223344'/>", "black"},
            {"<path id='a' fill='currentColor'/><g color='red'><use xlink:href='#a'/></g>",
             "'currentColor' black"},
            {"<radialGradient/>", "without 'r'"},
            {"<linearGradient href='#moon'/>", "xlink:href"},
            {"<use xlink:href='#mood'/>", "did you mean 'moon'?"},
            {"<path fill='url(#sun)'/>", "the id 'sun'"},
            {"<path d=M0/>", "not valid XML"},
        };
        for (const auto& [line, said] : cases)
            QTest::newRow(line) << QString(line) << QString(said);
    }

    void refusesWhatQtIgnores()
    {
        QFETCH(const QString, line);
        QFETCH(const QString, said);
        const QString faults = faultsOf(line);
        QVERIFY2(faults.startsWith("a.svg:2: ") && faults.contains(said), qPrintable(faults));
    }

    void letsPassWhatDoesNoHarm()
    {
        QCOMPARE(faultsOf("<!-- <mask/> --><title>A mask, rgba(</title><ed:view filter='x'/>"
                          "<metadata><pattern/></metadata><g id='mask' filter='none' ed:mask='y'/>"
                          "<use href='#later' fill='#123'/><g id='later'/>"),
                 "");
    }

    void aModsPuppetIsCheckedWithTheShippedPoses()
    {
        const QTemporaryDir mod;
        QDir(mod.path()).mkpath("art/puppets");
        const auto faultsWith = [&](const QByteArray& parts) {
            Diagnostics problems;
            ui::writeFile(mod.filePath("art/puppets/doll.svg"), "<svg><g id='body'/></svg>",
                          problems);
            ui::writeFile(mod.filePath("art/puppets/doll.toml"),
                          "poses = ['timing']\n[parts]\n" + parts, problems);
            ui::checkArt({ui::resourcePath(), mod.path()}, problems);
            return test::english(problems).trimmed();
        };
        QCOMPARE(faultsWith("body = {}"), "");
        QVERIFY(faultsWith("bodo = {}").contains("doll.toml:3: nothing in the drawing has the id"));
    }
};

RATKING_TEST(ArtCheckTest)
#include "art_check_test.moc"
