#include "tests/core/soak/monkey.h"

#include "core/campaign/ledger_text.h"
#include "core/campaign/travel.h"
#include "core/lab/journey.h"
#include "core/lab/scenes.h"
#include "tests/support/shipped.h"
#include "tests/support/suite.h"

#include <set>

using namespace ratking;
using namespace ratking::campaign;

/// Deals out places to start from, without playing up to them: in turn one of the content's own
/// scenes, which show every form of play, and any room, node and encounter.
class StartingPlaces {
public:
    State next()
    {
        const std::size_t round = m_dealt / 4;
        const std::size_t kind = m_dealt++ % 4;
        if (kind == 0)
            return scene(std::next(m_content.scenes.begin(),
                                   static_cast<int>(round % m_content.scenes.size()))
                             ->first);

        State state = m_stocked;
        state.battleDice = Dice(m_dice.next());
        const world::Room& room = any(m_content.rooms).second;
        beginChapter(state, m_content, *m_content.chapter(room.chapter));
        enterRoom(state, m_content, room.id, {});
        state.agenda.clear();
        if (kind == 2)
            state.agenda.push_back({Task::Kind::Talk, any(m_content.story.nodes).first});
        if (kind == 3)
            state.agenda.push_back({Task::Kind::Fight, any(m_content.encounters).first});
        return state;
    }

    bool isAtScene() const { return m_dealt % 4 == 1; }

private:
    template <typename Map>
    const typename Map::value_type& any(const Map& map)
    {
        return *std::next(map.begin(), static_cast<int>(m_dice.below(map.size())));
    }

    State scene(std::string id)
    {
        std::ranges::replace(id, '_', '-');
        return m_finder.stateAt(id, battle::Difficulty::Intended).value();
    }

    const content::Content& m_content = test::shipped();
    State m_stocked = lab::stockedState(m_content, battle::Difficulty::Intended);
    lab::SceneFinder m_finder{m_content};
    Dice m_dice{1};
    std::size_t m_dealt = 0;
};

/// What is on, with a battle told apart by its form.
std::string formOf(const Playthrough& game)
{
    if (game.activity() != Activity::Fighting)
        return game.match() ? "duel" : game.conversation() ? "talk" : "room";
    if (game.fight()->count())
        return "counted";
    return game.fight()->observation().estimate().tempo ? "tempo" : "turns";
}

void compareTwins(const Playthrough& game, const Playthrough& twin)
{
    QCOMPARE(game.activity(), twin.activity());
    QCOMPARE(game.sceneNumber(), twin.sceneNumber());
    QVERIFY(game.state() == twin.state());
    QVERIFY(game.checkpoint() == twin.checkpoint());
    QCOMPARE(game.sinceCheckpoint().size(), twin.sinceCheckpoint().size());
    if (const Fight* fight = game.fight()) {
        const battle::Rulebook& rules = game.content().rules;
        QVERIFY(fight->observation() == twin.fight()->observation());
        QVERIFY(fight->menu().picks() == twin.fight()->menu().picks());
        QCOMPARE(fight->menu().cursor(), twin.fight()->menu().cursor());
        QVERIFY(writeLedger(fight->ledger(), rules) == writeLedger(twin.fight()->ledger(), rules));
    }
    if (const duel::Match* match = game.match()) {
        QVERIFY(match->duel().board() == twin.match()->duel().board());
        QCOMPARE(match->duel().now(), twin.match()->duel().now());
        QCOMPARE(match->target(), twin.match()->target());
    }
}

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    /// A twin is given only the commands that the game takes. If a refused one changed anything,
    /// seen or unseen, the two would part.
    void randomCommandsBreakNothingAndRefusedOnesChangeNothing()
    {
        constexpr int usualCommands = 30'000;
        constexpr int commandsFromAPlace = 300;
        const int commands =
            std::max(usualCommands, qEnvironmentVariableIntValue("RATKING_MONKEY_COMMANDS"));
        StartingPlaces places;
        std::set<std::string> forms;
        int refused = 0;
        for (int sent = 0; sent < commands; sent += commandsFromAPlace) {
            const State start = places.next();
            Playthrough game(test::shipped(), start, Audience::None);
            Playthrough twin(test::shipped(), start, Audience::None);
            // Few monkeys would talk their way into a duel.
            for (Playthrough* each : {&game, &twin}) {
                lab::Traveller bot(lab::BotKind::Mash, 1, lab::Optional::Visited);
                travel(*each, bot, [&](const Playthrough& now) {
                    return !places.isAtScene() || !now.conversation();
                });
            }
            test::Monkey monkey(sent);
            for (int i = 0; i < commandsFromAPlace; ++i) {
                if (i % 20 == 0)
                    forms.insert(formOf(game));
                const Command command = monkey.next(game);
                if (game.apply(command).refusal)
                    ++refused;
                else
                    QVERIFY2(!twin.apply(command).refusal, qPrintable(QString::number(sent + i)));
            }
            compareTwins(game, twin);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString::number(sent)));
        }
        for (const char* form : {"room", "talk", "turns", "tempo", "counted", "duel"})
            QVERIFY2(forms.contains(form), form);
        QVERIFY(refused > commands / 4 && refused < commands / 4 * 3);
    }
};

RATKING_TEST(MonkeyTest)
#include "monkey_test.moc"
