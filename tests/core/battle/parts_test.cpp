#include "core/battle/combos.h"
#include "core/content/fields.h"
#include "tests/support/shipped.h"
#include "tests/support/sparring.h"
#include "tests/support/suite.h"
#include "ui/storage/files.h"
#include "ui/text/move_words.h"
#include "ui/text/passive_words.h"

#include <QDir>

#include <set>

using namespace ratking;
using namespace ratking::battle;

namespace cases {

/// One entry of the tables in cases/, which explain themselves.
struct WorkedCase {
    std::string subject;
    std::string scenario;
    QStringList turns;
    QString after;
    int line = 0;
};

const Rulebook& shippedRules()
{
    return test::shipped().rules;
}

std::string movesUsedBy(const QString& who, const QStringList& turns)
{
    QStringList moves;
    for (const QString& pick : turns.join(", ").split(", ", Qt::SkipEmptyParts)) {
        if (pick.section(' ', 0, 0) == who)
            moves << '\'' + pick.section(' ', 1, 1) + '\'';
    }
    return "\nmoves = [" + moves.join(", ").toStdString() + ']';
}

WorkedCase readCase(const std::string& subject, content::Fields& fields)
{
    WorkedCase worked{subject, fields.optional("top").text()};
    worked.after = QString::fromStdString(fields.required("after").text());
    worked.line = fields.self().where().line;
    for (const content::Field& turn : fields.required("turns").items())
        worked.turns << QString::fromStdString(turn.text());
    worked.scenario += "\nluck = 'never'";
    for (const std::string id : {"a", "b", "x", "y"}) {
        std::string lines = fields.optional(id).text();
        const std::optional<PassiveId> passive = shippedRules().findPassive(subject);
        const bool isGear = passive && shippedRules()[*passive].kind == PassiveKind::Gear;
        if (id == "a" && isGear && !lines.starts_with("gear"))
            lines += "\ngear = ['" + subject + "']";
        lines += movesUsedBy(QString::fromStdString(id), worked.turns);
        worked.scenario += id < "x" ? test::member(id, lines) : test::enemy(id, lines);
    }
    return worked;
}

std::vector<WorkedCase> readCases()
{
    std::vector<WorkedCase> cases;
    Diagnostics problems;
    const QDir folder(test::sourcePath("tests/core/battle/cases"));
    for (const QString& name : folder.entryList({"*.toml"}, QDir::Files)) {
        const QString path = folder.filePath(name);
        content::readToml(ui::readFile(path, problems).value(), problems,
                          [&](content::Fields& top) {
                              top.ignoreTheRest();
                              for (const content::Field& subject : top.self().entries()) {
                                  for (const content::Field& item : subject.items())
                                      item.table([&](auto& one) {
                                          cases.push_back(readCase(subject.key(), one));
                                      });
                              }
                          });
    }
    if (!problems.empty())
        qFatal("%s", qPrintable(test::english(problems)));
    return cases;
}

template <typename Enum>
QString idOf(Enum value)
{
    return QString::fromStdString(std::string(nameOf(value)));
}

QStringList passingOnes(const Holdings& holdings)
{
    QStringList ids;
    for (const Held& held : holdings) {
        if (const Passive& passive = shippedRules()[held.passive];
            passive.kind >= PassiveKind::Mark)
            ids << QString::fromStdString(passive.id);
    }
    return ids;
}

QStringList differences(const Entity& entity)
{
    QStringList words;
    const auto add = [&words](bool applies, const QString& word) {
        if (applies)
            words << word;
    };
    add(entity.summoned.has_value(), "summoned");
    if (entity.facet)
        words << (entity.rejoined() ? "rejoined" : "apart " + QString::number(entity.base.hp));
    if (entity.rejoined())
        return words;
    add(entity.hp != entity.base.hp, "hp " + QString::number(entity.hp));
    add(entity.ap != entity.base.ap, "ap " + QString::number(entity.ap));
    add(!entity.up(), idOf(entity.life));
    for (const Stat stat : allOf<Stat>())
        add(entity.levels[stat] != 0, idOf(stat) + QString::asprintf("%+d", entity.levels[stat]));
    for (const Status status : allOf<Status>())
        add(entity.statuses[status], idOf(status));
    if (entity.prime)
        words << "primed:" + idOf(entity.prime->type);
    add(entity.priority != 0, QString::asprintf("priority%+d", entity.priority));
    words << passingOnes(entity.passives);
    add(entity.charging.has_value(), "charging");
    add(entity.revealed, "revealed");
    add(entity.side != entity.home, "turned");
    return words;
}

QString differences(const test::Sparring& fight)
{
    const Board& board = fight.board();
    std::vector<Role> roles{{"a"}, {"b"}, {"x"}, {"y"}};
    addSummonedRoles(roles, shippedRules(), board);
    QStringList lines;
    const auto add = [&lines](const std::string& heading, const QStringList& words) {
        if (!words.isEmpty())
            lines << QString::fromStdString(heading) + ": " + words.join(' ');
    };
    for (const Slot slot : board.allSlots())
        add(roles[indexOf(slot)].id, differences(board[slot]));
    add("field", passingOnes(board.field.hazards[Side::Party])
                     + passingOnes(board.field.hazards[Side::Enemies])
                     + passingOnes(board.field.weather));
    for (const Entry& entry : fight.ledger()) {
        if (const auto* talked = entry.as<event::Talked>())
            add("talked", {QString::fromStdString(roles[indexOf(talked->target)].id)});
    }
    if (board.result != Result::Ongoing)
        add("result", {idOf(board.result)});
    return lines.join("; ");
}

} // namespace cases

using namespace cases;

class PartsTest : public QObject {
    Q_OBJECT

private slots:
    void worksOutAsOnPaper_data()
    {
        QTest::addColumn<int>("index");
        for (int i = 0; i < std::ssize(m_cases); ++i)
            QTest::addRow("%s:%d", m_cases[i].subject.c_str(), m_cases[i].line) << i;
    }

    void worksOutAsOnPaper()
    {
        QFETCH(int, index);
        test::Sparring fight(m_cases[index].scenario);
        for (const QString& turn : m_cases[index].turns)
            fight.play(turn);
        QCOMPARE(differences(fight), m_cases[index].after);
    }

    void everyMoveAndPieceOfGearHasACase()
    {
        const auto hasCase = [this](const std::string& id) {
            return std::ranges::count(m_cases, id, &WorkedCase::subject) > 0;
        };
        // Of these, each part has a case, and stone_test casts every one.
        const auto isBuiltFromParts = [](const Move& move) {
            return move.access == Access::Spell && !move.isWord();
        };
        for (const Move& move : shippedRules().moves)
            QVERIFY2(move.access == Access::Practice || isBuiltFromParts(move) || hasCase(move.id),
                     move.id.c_str());
        for (const PassiveId gear : m_gear)
            QVERIFY2(hasCase(shippedRules()[gear].id), shippedRules()[gear].id.c_str());
    }

    void thereIsEnoughToChooseFrom()
    {
        QVERIFY(m_orbs.size() >= 60);
        QVERIFY(m_gear.size() >= 24);
        for (const PrimeType type : allOf<PrimeType>()) {
            const auto count = [&](std::optional<PrimeType> Move::*role) {
                return std::ranges::count_if(
                    m_orbs, [&](MoveId move) { return shippedRules()[move].*role == type; });
            };
            QVERIFY2(count(&Move::primes) >= 4, nameOf(type).data());
            QVERIFY2(count(&Move::detonates) >= 4, nameOf(type).data());
        }
    }

    void swipeIsTheOnlyPlainDamage()
    {
        for (const MoveId id : m_orbs) {
            const Move& move = shippedRules()[id];
            const bool plain = move.steps.size() == 1 && move.has<effect::Damage>() && !move.primes
                               && !move.detonates && move.aim == Aim::OneEnemy;
            QCOMPARE(plain, move.id == "swipe");
        }
    }

    void everyOrbIsInAComboWithAnother()
    {
        std::set<Part> combined;
        for (const Combo& combo : combosAmong(shippedRules(), m_orbs))
            combined.insert({combo.first, combo.second});
        for (const MoveId move : m_orbs)
            QVERIFY2(combined.contains(move), shippedRules()[move].id.c_str());
    }

    void aLoadoutListsItsCombosAndNoOthers()
    {
        const auto move = [](const char* id) { return shippedRules().findMove(id).value(); };
        const PassiveId pick = shippedRules().findPassive("ice_pick").value();
        // Ice Bucket primes status too, but on an enemy, where Cheer On cannot reach it.
        const std::vector moves{move("ice_bucket"), move("drop_the_trunk"), move("recover_ap"),
                                move("cheer_on")};
        const std::vector<Combo> expected{
            {move("recover_ap"), move("cheer_on"), PrimeType::Status},
            {move("ice_bucket"), move("drop_the_trunk"), Status::Frozen},
            {move("ice_bucket"), pick, Status::Chilled},
            {move("cheer_on"), move("drop_the_trunk"), Combo::Knack::Power}};
        QVERIFY(combosAmong(shippedRules(), moves, std::array{pick}) == expected);
    }

    void noTwoPartsReadAlikeButForTheirNumbers()
    {
        const ui::Words words(test::shipped().texts);
        std::set<QString> read;
        const auto isNew = [&read](const ui::Sentence& description) {
            QString bare;
            for (const ui::Sentence::Run& run : description.runs())
                bare += run.tone == ui::Tone::Number ? QString() : run.text;
            return !bare.isEmpty() && read.insert(bare).second;
        };
        for (const MoveId id : m_orbs) {
            const Move& move = shippedRules()[id];
            QVERIFY2(isNew(ui::describe(move, shippedRules(), words)), move.id.c_str());
            QVERIFY2(!words.text("move", move.id, "flavour").isEmpty(), move.id.c_str());
        }
        for (const PassiveId id : m_gear) {
            const Passive& gear = shippedRules()[id];
            QVERIFY2(isNew(ui::describe(gear, shippedRules(), words)), gear.id.c_str());
            QVERIFY2(!words.text("passive", gear.id, "flavour").isEmpty(), gear.id.c_str());
        }
    }

private:
    std::vector<WorkedCase> m_cases = readCases();
    std::vector<MoveId> m_orbs = shippedRules().movesWith(Access::Orb);
    std::vector<PassiveId> m_gear = shippedRules().passivesOf(PassiveKind::Gear);
};

RATKING_TEST(PartsTest)
#include "parts_test.moc"
