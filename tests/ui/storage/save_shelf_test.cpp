#include "tests/support/mishaps.h"
#include "tests/support/shipped.h"
#include "tests/support/suite.h"
#include "ui/storage/files.h"
#include "ui/storage/save_shelf.h"

#include <QTemporaryDir>

namespace ratking::ui {

using campaign::Playthrough;

Playthrough gameWithSeed(Seed seed)
{
    return {test::shipped(), Playthrough::newGame(test::shipped(), seed, battle::Difficulty::Easy)};
}

/// A shelf in a folder of its own.
struct Cupboard {
    bool autosave(Seed seed) { return shelf.autosave({gameWithSeed(seed)}, problems).has_value(); }
    bool save(int slot, Seed seed)
    {
        return shelf.save(slot, {gameWithSeed(seed)}, problems).has_value();
    }

    void put(const QString& name, const QByteArray& bytes)
    {
        QVERIFY(QDir().mkpath(shelf.folder()));
        QVERIFY(writeFile(shelf.folder() + '/' + name, bytes, problems));
    }

    /// The newest first, each as "file:seed", or "file:broken".
    QString listing() const
    {
        QStringList entries;
        for (const SaveSlot& slot : shelf.usedSlots())
            entries << QFileInfo(slot.path).baseName() + ':'
                           + (slot.summary ? QString::number(slot.summary->game) : "broken");
        return entries.join(' ');
    }

    QString folderName = "saves";
    QTemporaryDir folder;
    SaveShelf shelf{folder.filePath(folderName), test::shipped()};
    Diagnostics problems;
};

class SaveShelfTest : public QObject {
    Q_OBJECT

private slots:
    void lookingWritesNothing()
    {
        const Cupboard cupboard;
        QCOMPARE(cupboard.listing(), "");
        QCOMPARE(cupboard.shelf.manualSlots().size(), SaveShelf::manualCount);
        QVERIFY(QDir(cupboard.folder.path()).isEmpty());
    }

    void aSlotSaysWhatItHolds()
    {
        Cupboard cupboard;
        const QDateTime before = QDateTime::currentDateTime();
        QVERIFY(cupboard.shelf.save(2, {gameWithSeed(7), 3723}, cupboard.problems));

        QVERIFY(cupboard.shelf.manualSlots()[0].isEmpty());
        const SaveSlot slot = SaveShelf(cupboard.shelf.folder(), test::shipped()).manualSlots()[1];
        QVERIFY(slot.summary);
        QCOMPARE(slot.summary->chapter, "mansion");
        QCOMPARE(slot.summary->room, "gatehouse");
        QCOMPARE(slot.summary->difficulty, battle::Difficulty::Easy);
        QCOMPARE(slot.summary->activity, campaign::Activity::Talking);
        QCOMPARE(slot.summary->secondsPlayed, 3723);
        QVERIFY(slot.savedAt >= before);
    }

    void autosavesTakeTurns()
    {
        Cupboard cupboard;
        for (int i = 0; i < 5; ++i)
            QVERIFY(cupboard.autosave(7));
        QCOMPARE(cupboard.listing(), "autosave-2:7 autosave-1:7 autosave-3:7");
    }

    void everyGameKeepsItsLatestSave()
    {
        Cupboard cupboard;
        for (const Seed seed : {1, 1, 1, 2, 2, 2, 2})
            QVERIFY(cupboard.autosave(seed));
        QCOMPARE(cupboard.listing(), "autosave-2:2 autosave-1:2 autosave-3:1");
        for (const Seed seed : {3, 4, 4})
            QVERIFY(cupboard.autosave(seed));
        QCOMPARE(cupboard.listing(), "autosave-4:4 autosave-1:3 autosave-2:2 autosave-3:1");
    }

    void aBadFileIsFlaggedAndLeftAlone_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("report");
        QByteArray good = QByteArray::fromStdString(campaign::saveGame(gameWithSeed(1)));
        QTest::newRow("empty") << QByteArray() << "autosave-1.json:1";
        QTest::newRow("cut short") << good.left(good.indexOf("checkpoint")) << "autosave-1.json:4";
        QTest::newRow("foreign") << QByteArray("{}") << ":1: this is not a Ratking save";
        QTest::newRow("newer") << good.replace("\"version\": 1", "\"version\": 99")
                               << ":3: this save is from a newer version";
    }

    void aBadFileIsFlaggedAndLeftAlone()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, report);
        Cupboard cupboard;
        cupboard.put("autosave-1.json", bytes);
        for (int i = 0; i < 4; ++i)
            QVERIFY(cupboard.autosave(7));

        QCOMPARE(cupboard.listing(), "autosave-3:7 autosave-2:7 autosave-1:broken");
        const SaveSlot broken = cupboard.shelf.usedSlots().last();
        const QString told = test::english(broken.problems);
        QVERIFY2(told.contains(report), qPrintable(told));
        QCOMPARE(readFile(broken.path, cupboard.problems)->bytes, bytes.toStdString());
    }

    void theLastSaveIsNewestThoughTheClockWasPutBack()
    {
        Cupboard cupboard;
        QVERIFY(cupboard.save(1, 1));
        QFile earlier(cupboard.shelf.manualSlots().first().path);
        QVERIFY(earlier.open(QIODevice::ReadWrite));
        QVERIFY(earlier.setFileTime(QDateTime::currentDateTime().addDays(1),
                                    QFileDevice::FileModificationTime));
        QVERIFY(cupboard.autosave(2));
        QCOMPARE(cupboard.listing(), "autosave-1:2 slot-1:1");
    }

    void aFailedWriteSaysWhy()
    {
        Cupboard cupboard;
        QVERIFY(writeFile(cupboard.shelf.folder(), "a file in the way", cupboard.problems));
        QVERIFY(!cupboard.autosave(7));
        QVERIFY(
            test::english(cupboard.problems).contains("autosave-1.json:1: cannot write the file"));
    }

    void everyGameHasAQuickSlotOfItsOwn()
    {
        Cupboard cupboard;
        for (const Seed seed : {1, 2, 1})
            QVERIFY(cupboard.shelf.quickSave({gameWithSeed(seed)}, cupboard.problems));
        QCOMPARE(cupboard.listing(), "quick-1:1 quick-2:2");
    }

    void aFileThatChangesIsReadAgain()
    {
        Cupboard cupboard;
        QVERIFY(cupboard.save(1, 7));
        QCOMPARE(cupboard.listing(), "slot-1:7");
        cupboard.put("slot-1.json", "{");
        QCOMPARE(cupboard.listing(), "slot-1:broken");
    }

    void aWriteKilledAtAnyStepLeavesAWholeSave()
    {
        using test::mishap::Fate;
        const Playthrough later = gameWithSeed(2);
        std::set<QString> outcomes;
        for (int call = 0;; ++call) {
            Cupboard cupboard;
            cupboard.put("slot-1.json", QByteArray::fromStdString(saveGame(gameWithSeed(1))));
            const Fate fate = test::mishap::killAt(
                call, [&] { cupboard.shelf.save(1, {later}, cupboard.problems); });
            if (fate == Fate::Untraceable)
                QSKIP("a child process cannot be stepped through here");
            if (fate == Fate::Finished)
                break;
            outcomes.insert(cupboard.listing());
            // The dead copy's lock, whole or half-written, keeps nobody out.
            QTRY_VERIFY(cupboard.autosave(3));
        }
        QCOMPARE(outcomes, (std::set<QString>{"slot-1:1", "slot-1:2"}));
    }

    void aFullDiskLeavesTheLastSaveWholeAndSaysSo()
    {
        if (!test::mishap::available)
            QSKIP("the disk cannot be filled here");
        Cupboard cupboard;
        QVERIFY(cupboard.save(1, 1));
        const auto size = static_cast<int>(saveGame(gameWithSeed(2)).size());
        for (const int room : {0, 1, size / 2, size - 1}) {
            bool saved = true;
            cupboard.problems.clear();
            test::mishap::withFullDisk(room, [&] { saved = cupboard.save(1, 2); });
            QVERIFY(!saved);
            QVERIFY(test::english(cupboard.problems).contains("cannot write the file"));
            QCOMPARE(cupboard.listing(), "slot-1:1");
        }
    }

    void aSecondCopyReadsButCannotWriteUntilTheFirstHasGone()
    {
        Cupboard second;
        {
            SaveShelf first(second.shelf.folder(), test::shipped());
            QVERIFY(first.save(1, {gameWithSeed(1)}, second.problems));
            // However old it is, the lock of a copy that is running holds.
            QFile lock(first.folder() + "/in-use.lock");
            QVERIFY(lock.open(QIODevice::ReadOnly));
            QVERIFY(lock.setFileTime(QDateTime::currentDateTime().addDays(-1),
                                     QFileDevice::FileModificationTime));
            QVERIFY(!second.save(1, 2) && !second.autosave(2));
            QVERIFY(test::english(second.problems).contains("another copy of Ratking"));
            QCOMPARE(second.listing(), "slot-1:1");
        }
        QVERIFY(second.save(2, 2));
        QCOMPARE(second.listing(), "slot-2:2 slot-1:1");
    }

    void anyFolderNameWorks()
    {
        for (const char* name : {"my saved games", "Сохранения/игры", "存档 セーブ", "[a]*%1&"}) {
            Cupboard cupboard{QString::fromUtf8(name)};
            QVERIFY2(cupboard.save(1, 1) && cupboard.autosave(2), name);
            const SaveShelf nextRun(cupboard.shelf.folder(), test::shipped());
            QCOMPARE(nextRun.usedSlots().size(), 2);
            QVERIFY(readSave(nextRun.usedSlots()[0].path, test::shipped(), cupboard.problems));
        }
    }
};

RATKING_TEST(SaveShelfTest)

} // namespace ratking::ui

#include "save_shelf_test.moc"
