#include "tests/app/program.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

using namespace ratking;

/// What `simulate` and `balance` share: progress, resuming, shards and their merging.
class LongRunsTest : public QObject {
    Q_OBJECT

private slots:
    void anInterruptedRunGoesOn()
    {
        const QString words = m_battles + " --resume " + path("kept");
        const test::Run whole = run(words + " --jobs 1");
        QVERIFY2(whole.err.contains("battle 7 of 7"), qPrintable(whole.err));

        QFile kept(path("kept"));
        QVERIFY(kept.open(QIODevice::ReadOnly));
        const QByteArrayList lines = kept.readAll().split('\n');
        write("kept", lines.first(4).join('\n') + '\n' + lines[4].left(5));
        const test::Run resumed = run(words + " --jobs 3");
        QVERIFY2(resumed.err.contains("Battles on file: 3"), qPrintable(resumed.err));
        QCOMPARE(untimed(resumed.json()), untimed(whole.json()));
        QVERIFY(run(words).err.contains("Battles on file: 7"));

        // What is on file is believed, and not fought again.
        write("kept", lines[0] + "\n[0,1,1,5000,0,0,0]\n");
        QCOMPARE_GT(run(words).json()["turns"].toInt(), 5000);
    }

    void anotherRunsFileIsRefusedAndLeftAlone()
    {
        write("letter", "Dear Odile,\n");
        QCOMPARE(run(m_battles + " --resume " + path("letter")).status, 2);
        QCOMPARE(QFile(path("letter")).size(), 12);
        QCOMPARE(run(m_battles + " --resume " + path("first")).status, 0);
        QCOMPARE(run(m_battles + " --seed 2 --resume " + path("first")).status, 2);
    }

    void mergeWantsEachShardOfOneRunOnce()
    {
        write("1", run(m_battles + " --shard 1/2").out.toUtf8());
        write("2", run(m_battles + " --shard 2/2").out.toUtf8());
        write("other", run(m_battles + " --shard 2/2 --seed 2").out.toUtf8());
        write("junk", "[]");
        const QString merge = "merge --json " + path("1");
        QCOMPARE(run(merge + ' ' + path("2")).json()["battles"].toInt(), 7);
        for (const auto& [more, says] : {std::pair(QString(), "2/2 is missing"),
                                         {' ' + path("1"), "already"},
                                         {' ' + path("other"), "another run"},
                                         {' ' + path("junk"), "junk:1"}}) {
            const test::Run refused = run(merge + more);
            QCOMPARE(refused.status, 2);
            QVERIFY2(refused.err.contains(says), qPrintable(refused.err));
        }
    }

    void theRecipeSimulatesAsOneRunDoes()
    {
        const QJsonObject merged = inShards("3", m_battles);
        QCOMPARE(merged["battles"].toInt(), 7);
        QCOMPARE(untimed(merged), untimed(run(m_battles).json()));
    }

    void theRecipeBalancesAsOneRunDoes()
    {
        const QString words = "balance --chapter mansion";
        const QJsonObject report = run(words + " --json --jobs 3 --report " + path("page")).json();
        QCOMPARE_GT(report["viable"].toInt(), 0);
        QCOMPARE_GE(report["loadouts"].toInt(), report["viable"].toInt());
        QVERIFY(report["dominant"].isArray() && report["nerfs"].isArray());
        QCOMPARE(untimed(inShards("2", words)), untimed(report));
        QVERIFY(read("page").contains("<svg"));
        QCOMPARE(read("in 2 shards/balance.html"), read("page"));
    }

    void thePageHasIntervalsAndEscapesNames()
    {
        write("made", R"({"run": {"verb": "balance"}, "shard": "1/1", "chapters": [{
            "name": "<b>&%1", "encounters": ["e"], "unused": ["x"],
            "names": {"parts": {"x": "<script>"}, "members": {"m": "<i>"}},
            "tried": [{"members": {"m": {"orbs": ["x"]}}, "wins": [8], "tries": [10]}]}]})");
        QCOMPARE(run("merge " + path("made") + " --report " + path("made.html")).status, 0);
        const QByteArray page = read("made.html");
        QVERIFY(page.contains("<h2>&lt;b&gt;&amp;%1</h2>"));
        QVERIFY(page.contains("<li>&lt;script&gt;</li>") && !page.contains("<script>"));
        QVERIFY(page.contains("e: 80% (49% to 94%)"));
    }

    void anUnknownChapterIsExitTwo()
    {
        const test::Run refused = run("balance --chapter slth");
        QCOMPARE(refused.status, 2);
        QVERIFY2(refused.err.contains("did you mean 'sloth'"), qPrintable(refused.err));
    }

private:
    static test::Run run(const QString& words) { return test::runCli(words.split(' ')); }

    static QJsonObject untimed(QJsonObject report)
    {
        report.remove("cpu_seconds");
        return report;
    }

    QJsonObject inShards(const QString& count, const QString& words) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("RATKING_CLI",
                           QCoreApplication::applicationDirPath() + "/../bin/ratking-cli");
        environment.insert("PARALLEL_HOME", m_folder.path());
        QProcess recipe;
        recipe.setProcessEnvironment(environment);
        recipe.start(test::sourcePath("scripts/in-shards"),
                     QStringList{count, path("in " + count + " shards")} + words.split(' '));
        recipe.waitForFinished(240'000);
        return QJsonDocument::fromJson(recipe.readAllStandardOutput()).object();
    }

    QString path(const QString& name) const { return m_folder.filePath(name); }

    QByteArray read(const QString& name) const
    {
        QFile file(path(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    void write(const QString& name, const QByteArray& bytes) const
    {
        QFile file(path(name));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(bytes);
    }

    QTemporaryDir m_folder;
    const QString m_battles = "simulate --encounter hall_dusters --bot mash --battles 7 --json";
};

RATKING_TEST(LongRunsTest)
#include "long_runs_test.moc"
