#include "core/campaign/save.h"
#include "core/lab/traveller.h"
#include "tests/support/booth.h"
#include "tests/ui/window/player.h"
#include "ui/menus/mod_list.h"
#include "ui/stage/art.h"
#include "ui/stage/puppet.h"
#include "ui/storage/content_folder.h"
#include "ui/storage/files.h"

#include <QRegularExpression>
#include <QSignalSpy>

namespace ratking::test {

class ModsTest : public QObject {
    Q_OBJECT

    static void install(const QTemporaryDir& data, const QString& place, const QByteArray& bytes)
    {
        const QString path = data.filePath("mods/" + place);
        QDir().mkpath(QFileInfo(path).path());
        Diagnostics ignored;
        ui::writeFile(path, bytes, ignored);
    }

    static void playUntil(Sitting& sitting, const std::function<bool()>& arrived)
    {
        const std::unique_ptr<Player> player = keyboardPlayer();
        player->sitAt(sitting);
        lab::Traveller bot(lab::BotKind::Mash, 1, lab::Optional::Skipped);
        for (int i = 0; i < 300 && !arrived(); ++i)
            player->perform(bot.next(sitting.game()));
        QVERIFY(arrived());
    }

    static void hurry(Sitting& sitting)
    {
        sitting.window.settings().change(
            {.textSpeed = ui::TextSpeed::Instant, .battleSpeed = ui::BattleSpeed::Instant});
    }

    static QString rowsUnder(const QAbstractItemModel& model, const QModelIndex& parent)
    {
        QString rows;
        for (int row = 0; row < model.rowCount(parent); ++row) {
            const QModelIndex index = model.index(row, 0, parent);
            rows += index.data().toString() + '\n' + rowsUnder(model, index);
        }
        return rows;
    }

    /// The text of every row of every list in the window, the combat log among them.
    static QString listedIn(const Sitting& sitting)
    {
        QString rows;
        for (const auto* view : sitting.window.findChildren<QAbstractItemView*>()) {
            if (view->model())
                rows += rowsUnder(*view->model(), {});
        }
        return rows;
    }

private slots:
    void cleanup()
    {
        ui::useMods({});
        ui::art::forget();
    }

    void thePageSwitchesModsAndAsksForAReload()
    {
        const QTemporaryDir data;
        install(data, "good/mod.toml", "name = '<b>%1 & co'");
        install(data, "bad/moves/a.toml", "[a]\nname = 'A'\ntarget = 'slef'");
        Sitting sitting(data);
        const QSignalSpy reloads(&sitting.window.director(), &ui::Director::reloadRequested);
        const auto standing = [&](const QString& id) {
            return sitting.row(id).data(ui::ModModel::StandingRole).toString();
        };

        sitting.choose({"mods", "bad"});
        QCOMPARE(standing("bad"), "Left off");
        QVERIFY(sitting.row("bad")
                    .data(ui::ModModel::ProblemsRole)
                    .toString()
                    .startsWith("bad/moves/a.toml:3: 'target' cannot be 'slef'"));
        sitting.clickRow(sitting.rows(), sitting.row("good").row());
        QCOMPARE(standing("good"), "On");
        QCOMPARE(sitting.row("good").data().toString(), "<b>%1 & co");
        QCOMPARE(sitting.window.settings().current().mods, (QStringList{"bad", "good"}));
        sitting.clickButton("backButton");
        QCOMPARE(reloads.size(), 1);
    }

    void leavingThePageAsItWasReloadsNothing()
    {
        const QTemporaryDir data;
        Sitting sitting(data);
        const QSignalSpy reloads(&sitting.window.director(), &ui::Director::reloadRequested);
        sitting.choose({"mods"});
        sitting.press(Qt::Key_Return);
        sitting.press(Qt::Key_Escape);
        QCOMPARE(sitting.front(), "title");
        QCOMPARE(reloads.size(), 0);
    }

    void theExampleCanBePlayed()
    {
        QVERIFY(!ui::art::exists("faces/dust_bunny"));
        ui::useMods({sourcePath("examples/dust_bunny")});
        ui::art::forget();
        QVERIFY(ui::art::exists("faces/dust_bunny"));
        QVERIFY(ui::Puppet::exists("dust_bunny"));

        Diagnostics problems;
        const content::Content content = ui::loadShippedContent(problems).value();
        const QTemporaryDir data;
        Sitting sitting(data, content);
        hurry(sitting);
        QVERIFY(sitting.window.director().jumpTo("dust-bunny"));
        playUntil(sitting, [&] { return !sitting.game().conversation()->options.empty(); });
        sitting.press(Qt::Key_1);
        playUntil(sitting, [&] { return sitting.game().fight() != nullptr; });
        QCOMPARE(sitting.game().encounter(), "behind_the_rules");
        playUntil(sitting,
                  [&] { return sitting.game().activity() == campaign::Activity::Exploring; });
        const QByteArray save = QByteArray::fromStdString(campaign::saveGame(sitting.game()));
        QVERIFY(save.contains("\"bless_you\"") && save.contains("\"clean_hanky\""));
    }

    /// No widget reads rich text, which scripts/check-layering sees to. That leaves the filling in
    /// of sentences.
    void namesStayText()
    {
        const QString odd = "<b>%1 & \"%2\" [i]{0}";
        content::Content content = [] {
            Diagnostics problems;
            return content::loadContent(boothFiles(), problems).value();
        }();
        for (auto& [key, authored] : content.texts) {
            if (key.ends_with(".name"))
                authored.text = odd.toStdString();
        }
        content.enemies.at("thread_rat").base.hp = 9999;
        const QTemporaryDir data;
        Sitting sitting(data, content);
        hurry(sitting);
        QVERIFY(sitting.window.director().jumpTo("encounter:heckler"));
        playUntil(sitting, [&] {
            const campaign::Fight* fight = sitting.game().fight();
            return fight && fight->observation().estimate().turn == 2;
        });
        QString shown = listedIn(sitting);
        QVERIFY2(shown.contains(odd + " B takes "), qPrintable(shown));
        for (const char* page : {"party", "journal", "save"}) {
            sitting.window.director().jumpTo("room:booth");
            sitting.press(Qt::Key_Escape);
            sitting.choose({page});
            shown += listedIn(sitting);
        }
        QVERIFY2(!shown.remove(odd).contains(QRegularExpression("<b>|%[0-9]|&|\\[i")),
                 qPrintable(shown));
    }
};

RATKING_TEST(ModsTest)

} // namespace ratking::test

#include "mods_test.moc"
