#include "tests/support/shipped.h"
#include "tests/support/suite.h"
#include "tests/ui/window/proofreading.h"
#include "ui/battle/battle_view.h"
#include "ui/journal/journal_page.h"
#include "ui/journal/notebook_page.h"
#include "ui/menus/chapter_card.h"
#include "ui/menus/curtain_call.h"
#include "ui/menus/outcome_pages.h"
#include "ui/menus/pause_page.h"
#include "ui/stage/theme.h"
#include "ui/story/choice_delegate.h"
#include "ui/story/choice_list.h"
#include "ui/story/dialogue_view.h"
#include "ui/story/speech_box.h"
#include "ui/text/language.h"
#include "ui/text/script_words.h"
#include "ui/window/main_window.h"
#include "ui/world/captions.h"

#include <QTemporaryDir>

namespace ratking::test {

/// Every scene is opened by its name, as the story has it then, in more editions.
const bool readsEverything = qEnvironmentVariableIsSet("RATKING_EVERY_SCENE");

/// The smallest window, and what has been found not to fit in it.
class Proofreader {
public:
    Proofreader() : window(shipped(), {.dataFolder = m_data.path(), .seed = 1, .autosaves = false})
    {
        window.resize(1024, 600);
        window.director().showTitle();
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
    }

    void adopt(const ui::Look& look)
    {
        ui::Preferences wanted = window.settings().current();
        wanted.textScale = look.textScale;
        wanted.readableFace = look.readableFace;
        wanted.battleSpeed = ui::BattleSpeed::Instant;
        window.settings().change(wanted);
    }

    void play(campaign::State state)
    {
        window.director().resume(
            {std::make_unique<campaign::Playthrough>(shipped(), std::move(state))});
    }

    ui::Screen& front() const { return *window.stage().front(); }
    void press(Qt::Key key) const { QTest::keyClick(window.windowHandle(), key); }

    void note(const QString& where, const QStringList& found)
    {
        for (const QString& misfit : found)
            m_misfits.try_emplace(misfit, where);
    }

    /// What is in front, or the sheet that it has laid over itself.
    void read(const QString& where)
    {
        if (ui::Play* playing = window.director().play())
            playing->settle();
        ui::Screen* sheet = &front();
        for (ui::Screen* part : front().findChildren<ui::Screen*>()) {
            if (part->isVisible() && part->size() == sheet->size())
                sheet = part;
        }
        note(where, misfitsOn(*sheet));
    }

    /// Reads again after each of so many presses.
    void readThrough(const QString& where, Qt::Key key, int times)
    {
        for (int time = 0; time < times; ++time) {
            press(key);
            read(where);
        }
    }

    /// Every row, and every tab or shelf that the page turns to.
    void readPage(const QString& where)
    {
        const auto* rows = front().findChild<QListView*>("rows");
        const bool turns = front().findChild<QWidget*>("turnButton")
                           || front().findChild<QWidget*>("nextShelfButton");
        read(where);
        for (int leaf = 0; leaf < (turns ? 7 : 1); ++leaf) {
            const int count = rows && rows->model() ? rows->model()->rowCount() : 0;
            readThrough(where, Qt::Key_Down, readsEverything ? count : std::min(count, 8));
            readThrough(where, Qt::Key_Tab, turns ? 1 : 0);
        }
    }

    /// Takes the page, and reads it over whatever is there.
    void readOnce(ui::MenuPage* page, bool everyRow = false)
    {
        auto* stage = window.findChild<ui::Stage*>();
        stage->open(page);
        if (everyRow)
            readPage(page->objectName());
        else
            read(page->objectName());
        stage->closeTopPage();
    }

    /// Picks, aims, reviews and plays turns, and reads the log of them.
    void readBattle(const QString& where, int presses)
    {
        for (int each = 0; each < presses && qobject_cast<ui::BattleView*>(&front()); ++each) {
            readThrough(where, Qt::Key_Down, each % 3);
            readThrough(where, Qt::Key_Return, 1);
            if (auto* battle = qobject_cast<ui::BattleView*>(&front()))
                battle->advance(1);
        }
        if (!qobject_cast<ui::BattleView*>(&front()))
            return;
        readThrough(where, Qt::Key_L, 1);
        readThrough(where, Qt::Key_Up, 6);
        readThrough(where, Qt::Key_G, 1);
    }

    void verify()
    {
        const std::map<QString, QString> misfits = std::exchange(m_misfits, {});
        for (const auto& [misfit, where] : misfits)
            qWarning().noquote() << where + ": " + misfit;
        QCOMPARE(misfits.size(), 0U);
    }

private:
    QTemporaryDir m_data;
    std::map<QString, QString> m_misfits; ///< Each with where it was first seen.

public:
    ui::MainWindow window;
};

/// Has been everywhere, and has seen all that every enemy can do.
campaign::State wellTravelled()
{
    const content::Content& content = shipped();
    campaign::State state = lab::stockedState(content, battle::Difficulty::Easy);
    for (const auto& [id, room] : content.rooms)
        state.visitedRooms.insert(id);
    for (const auto& [id, recap] : content.recaps)
        state.recaps.push_back(id);
    for (const auto& [id, enemy] : content.enemies)
        state.journal.bestiary[id] = {
            .battles = 12, .hp = 9999, .attack = 100, .moves = {"swipe", "chain_lightning"}};
    return state;
}

/// With the longest of names for whatever is put into it.
story::Line lineOf(const story::code::Say& say)
{
    const story::ScriptLine& line = shipped().story.lines[say.line];
    const std::string filling =
        line.pattern.find("value=") == std::string::npos ? "Bartholomew" : "12";
    return {line.id, line.pattern, std::vector(say.substitutions.size(), filling), line.tags};
}

class ClippingTest : public QObject {
    Q_OBJECT

    std::optional<Proofreader> m_reader; ///< One for all, as finding scenes takes a playthrough.

    /// Slow readings leave out German at its usual size, which is shorter than the pseudo-locale.
    static void addEditions(bool slow = false)
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<int>("scale");
        QTest::addColumn<bool>("readable");
        QTest::newRow("pseudo") << "pseudo" << 100 << false;
        if (readsEverything || !slow)
            QTest::newRow("german") << "de" << 100 << false;
        QTest::newRow("german-200") << "de" << 200 << false;
        if (!readsEverything)
            return;
        QTest::newRow("english") << "en" << 100 << false;
        QTest::newRow("english-200") << "en" << 200 << false;
        QTest::newRow("pseudo-125") << "pseudo" << 125 << false;
        QTest::newRow("pseudo-200") << "pseudo" << 200 << false;
        QTest::newRow("dyslexic") << "en" << 100 << true;
        QTest::newRow("dyslexic-200") << "en" << 200 << true;
    }

    /// A line is never set smaller than was asked for, and an answer can be seen whole.
    void layOut(ui::DialogueView& view, const story::Node& node, QSet<QString>& speakers)
    {
        const ui::ScriptWords words(shipped());
        auto* speech = view.findChild<ui::SpeechBox*>();
        auto* answers = view.findChild<ui::ChoiceList*>();
        const int wanted = ui::theme::enlarged(ui::theme::speechFont(25)).pixelSize();
        std::set<std::size_t> options;
        for (std::size_t at = 0; at < node.code.size(); ++at) {
            const auto* say = std::get_if<story::code::Say>(&node.code[at].action);
            if (say && !options.contains(at)) {
                const ui::SpokenLine line = words.line(lineOf(*say));
                speech->showLine(line, Qt::RightEdge);
                speech->settle();
                if (speech->fontSize() < wanted || !speech->sheet().contains(speech->textBox()))
                    m_reader->note("speech", {line.text + " has no room"});
                if (!speakers.contains(line.speakerName))
                    m_reader->note("speech", misfitsOn(view));
                speakers << line.speakerName;
            } else if (const auto* offer = std::get_if<story::code::Offer>(&node.code[at].action)) {
                QList<ui::Choice> choices;
                for (const std::size_t option : offer->options) {
                    options.insert(option);
                    choices << words.choice(
                        {lineOf(std::get<story::code::Say>(node.code[option].action))});
                }
                view.showChoices(choices);
                for (int row = 0; row < choices.size(); ++row) {
                    if (ui::ChoiceDelegate::rowHeight(answers->model()->index(row, 0))
                        > answers->stageSize().height())
                        m_reader->note("answers", {choices[row].text + " has no room"});
                }
                if (speech->fontSize() < wanted / 2 || speech->sheet().top() < 0)
                    m_reader->note("answers", {choices.first().text + " crowds out the line"});
                view.begin({});
            }
        }
    }

private slots:
    void initTestCase() { m_reader.emplace(); }

    void init()
    {
        QFETCH(const QString, language);
        QFETCH(const int, scale);
        QFETCH(const bool, readable);
        QVERIFY(ui::installLanguage(language));
        m_reader->window.director().showTitle();
        m_reader->adopt({.textScale = scale, .readableFace = readable});
    }

    void cleanup() { m_reader->verify(); }

    void cleanupTestCase()
    {
        m_reader.reset();
        ui::setLook({});
        ui::installLanguage("en");
    }

    void everyLineAndAnswerFits_data() { addEditions(); }
    void everyLineAndAnswerFits()
    {
        ui::DialogueView view;
        view.resize(1024, 576);
        view.offerNotebook(true);
        view.offerRollBack(true);
        QSet<QString> speakers;
        for (const auto& [title, node] : shipped().story.nodes)
            layOut(view, node, speakers);
        QVERIFY(speakers.size() > 50);
        for (const battle::MoveId orb : shipped().rules.movesWith(battle::Access::Orb)) {
            const auto [title, description] = ui::ScriptWords(shipped()).notice(
                {campaign::Notice::Kind::OrbGiven, "odile", shipped().rules[orb].id});
            view.showNotice(title, description, {});
            view.settle();
            m_reader->note("notice", misfitsOn(view));
        }
    }

    void everyMenuFits_data() { addEditions(true); }
    void everyMenuFits()
    {
        for (const QString& scene : ui::Director::sceneNames(shipped())) {
            // The end is a whole playthrough away, so its page is read among the others, below.
            if (scene.contains(':') || (scene == "end" && !readsEverything))
                continue;
            QVERIFY(m_reader->window.director().jumpTo(scene));
            if (qobject_cast<ui::BattleView*>(&m_reader->front())) {
                m_reader->read(scene);
                m_reader->readBattle(scene, 12);
            } else {
                m_reader->readPage(scene);
            }
        }
    }

    void pagesFitWhateverTheStoryPutsOnThem_data() { addEditions(true); }
    void pagesFitWhateverTheStoryPutsOnThem()
    {
        const content::Content& content = shipped();
        const ui::Words words(content.texts);
        const campaign::State state = wellTravelled();
        for (const content::Chapter& chapter : content.chapters)
            m_reader->readOnce(new ui::ChapterCard(content, chapter, {}));
        for (const auto& [id, goal] : content.goals)
            m_reader->readOnce(
                new ui::PausePage({words.name("chapter", "mansion"),
                                   words.name("room", "cloakroom"), words.name("goal", id)}));
        for (const auto& [id, encounter] : content.encounters)
            m_reader->readOnce(new ui::DefeatPage({}, words.text("encounter", id, "hint"), {}));
        m_reader->readOnce(new ui::EndPage({}, {}));
        m_reader->readOnce(new ui::EndPage({}, {words.name("chapter", "mansion"), "dawn", true}));
        m_reader->readOnce(new ui::CurtainCall({}));
        m_reader->readOnce(new ui::JournalPage(state, content, ui::JournalPage::Part::Story), true);
        for (const auto& [chapter, mystery] : content.mysteries) {
            campaign::Notebook notebook;
            for (const content::Clue& clue : mystery.clues)
                notebook.write(clue.id);
            m_reader->readOnce(new ui::NotebookPage(notebook, mystery, words), true);
        }
    }

    void everyEncounterFits_data() { addEditions(true); }
    void everyEncounterFits()
    {
        const campaign::State stocked = lab::stockedState(shipped(), battle::Difficulty::Easy);
        for (const auto& [id, encounter] : shipped().encounters) {
            campaign::State state = stocked;
            state.agenda.push_front({campaign::Task::Kind::Fight, id});
            m_reader->play(state);
            m_reader->read(QString::fromStdString("encounter:" + id));
        }
    }

    void everyRoomsCaptionsFit_data() { addEditions(); }
    void everyRoomsCaptionsFit()
    {
        /// A room's words without the room, which is slow to dress.
        struct Captions : ui::Screen {
            void paintStage(QPainter& painter) override
            {
                ui::Surround().paintCaptions(painter, contents);
                prompt.paint(painter);
            }
            ui::Surround::Contents contents{.cachesFound = 10, .caches = 12};
            ui::Prompt prompt{.key = "E", .anchor = {1200, 400}};
        } captions;
        captions.resize(1024, 576);
        const ui::Words words(shipped().texts);
        for (const auto& [id, room] : shipped().rooms) {
            captions.contents.chapter = words.name("chapter", room.chapter);
            captions.contents.room = words.name("room", id);
            for (const world::Piece& piece : room.pieces) {
                const QString name = words.text("room", id + "." + piece.id, "name");
                if (name.size() > captions.prompt.name.size())
                    captions.prompt = {"E", ui::Prompt::verbFor(piece, true), name, {1200, 400}};
            }
            m_reader->note(QString::fromStdString("room:" + id), misfitsOn(captions));
            captions.prompt.name.clear();
        }
        for (const auto& [id, key] : shipped().keys) {
            captions.contents.keys = {words.name("key", id), words.name("key", id)};
            m_reader->note("keys", misfitsOn(captions));
        }
        for (const auto& [id, goal] : shipped().goals) {
            captions.contents.goal = words.name("goal", id);
            m_reader->note("goals", misfitsOn(captions));
        }
    }

    void everySceneFits_data() { addEditions(); }
    void everySceneFits()
    {
        // The pegs' prompt comes up by the heading, and a passenger is charmed under the ribbons.
        const QStringList oneOfEach{"chapter:mansion",        "room:cloakroom",
                                    "node:CloakroomRest",     "node:Pegs",
                                    "encounter:night_porter", "encounter:dream_four_passengers"};
        for (const QString& scene :
             readsEverything ? ui::Director::sceneNames(shipped()) : oneOfEach) {
            const QString kind = scene.section(':', 0, 0);
            if (kind == scene)
                continue;
            QVERIFY(m_reader->window.director().jumpTo(scene));
            m_reader->read(scene);
            if (kind == "encounter")
                m_reader->readBattle(scene, 12);
            if (kind == "node" && qobject_cast<ui::DialogueView*>(&m_reader->front())) {
                m_reader->readThrough(scene, Qt::Key_Return, 2);
                m_reader->readThrough(scene, Qt::Key_L, 1);
            }
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
    }
};

RATKING_TEST(ClippingTest)

} // namespace ratking::test

#include "clipping_test.moc"
