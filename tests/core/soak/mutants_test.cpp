#include "tests/fuzz/targets.h"
#include "tests/support/suite.h"
#include "ui/storage/files.h"

#include <QDir>

#include <stdexcept>

using namespace ratking;

/// The quick, seeded part of what scripts/fuzz does at length.
class MutantsTest : public QObject {
    Q_OBJECT

    static void addTargets()
    {
        QTest::addColumn<std::size_t>("target");
        for (std::size_t i = 0; i < fuzz::allTargets().size(); ++i)
            QTest::newRow(fuzz::allTargets()[i].name.c_str()) << i;
    }

    static bool accepts(const fuzz::Target& target, const SourceFile& input)
    {
        try {
            return target.read(input);
        } catch (const std::logic_error& broken) {
            qWarning("%s, reading:\n%s", broken.what(), input.bytes.c_str());
            throw;
        }
    }

private slots:
    void damagedInputIsUsedOrRefused_data() { addTargets(); }
    void damagedInputIsUsedOrRefused()
    {
        QFETCH(std::size_t, target);
        const fuzz::Target& reader = fuzz::allTargets()[target];
        const std::vector<std::string> seeds = reader.seeds();
        QVERIFY(std::ranges::any_of(seeds, [&](const std::string& seed) {
            return accepts(reader, {"seed", seed});
        }));

        // A mod is a whole campaign to load, each time.
        const int mutants = std::max(60, qEnvironmentVariableIntValue("RATKING_MUTANTS"))
                            / (reader.name == "mod" ? 10 : 1);
        Dice dice(target);
        int refused = 0;
        for (int i = 0; i < mutants; ++i) {
            const std::string& seed = seeds[dice.below(seeds.size())];
            const std::string& donor = seeds[dice.below(seeds.size())];
            refused += accepts(reader, {"mutant", fuzz::mutated(seed, donor, dice)}) ? 0 : 1;
        }
        QVERIFY(refused > 0);
    }

    /// Each file is an input that once crashed, hung or broke a promise, named for its target.
    void whatFuzzingFoundStaysMended()
    {
        const QDir findings(test::sourcePath("tests/fuzz/findings"));
        if (findings.entryList(QDir::Files).isEmpty())
            QSKIP("Fuzzing has found nothing so far.");
        for (const QFileInfo& finding : findings.entryInfoList(QDir::Files)) {
            const std::string name = finding.fileName().section('-', 0, 0).toStdString();
            const auto reader = std::ranges::find(fuzz::allTargets(), name, &fuzz::Target::name);
            QVERIFY2(reader != fuzz::allTargets().end(), name.c_str());
            Diagnostics problems;
            accepts(*reader, ui::readFile(finding.filePath(), problems).value());
        }
    }
};

RATKING_TEST(MutantsTest)
#include "mutants_test.moc"
