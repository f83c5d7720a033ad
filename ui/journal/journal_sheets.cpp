#include "ui/journal/journal_sheets.h"

#include "ui/battle/badges.h"
#include "ui/battle/casting.h"
#include "ui/battle/passage.h"
#include "ui/menus/menu_look.h"
#include "ui/stage/puppet.h"
#include "ui/text/move_words.h"
#include "ui/text/passive_words.h"

#include <QPainter>

namespace ratking::ui {
namespace {

using namespace battle;

/// A figure against the light, as large as `box` allows.
void paintPlate(QPainter& painter, const QRectF& box, const QString& figure)
{
    theme::paintSlip(painter, box, theme::lamplight, Qt::transparent, 12);
    const Puppet puppet(figure);
    const QRectF bounds = puppet.bounds();
    const qreal scale =
        std::min({1.2, (box.width() - 36) / bounds.width(), (box.height() - 20) / bounds.height()});
    puppet.paint(painter,
                 {box.center().x() + bounds.center().x() * scale,
                  box.center().y() - bounds.center().y() * scale},
                 scale, Facing::Left);
}

} // namespace

qreal JournalSheets::flowBattle(QPainter& painter, qreal width,
                                const campaign::Journal::Battle& battle, const BattleWords& words,
                                const QStringList& remarks)
{
    const EnumMap<Result, QString> results{{tr("Unfinished in turn %1"), tr("Won in turn %1"),
                                            tr("Lost in turn %1"), tr("Left in turn %1")}};
    qreal top =
        14
        + look::flowText(painter, 0, width, results[battle.result].arg(battle.turns).toUpper(),
                         theme::titleFont(30),
                         battle.result == Result::Defeat ? theme::enemy : theme::party);

    const SlotMap<QString> figures = castFigures(battle.roles);
    for (const Side side : allOf<Side>()) {
        const auto count = std::ranges::count(battle.roles, side, &Role::side);
        const qreal size = std::min(60.0, width / static_cast<qreal>(count + 1));
        QRectF face(0, top, size, size * 0.9);
        QList<Sentence> names;
        for (std::size_t slot = 0; slot < battle.roles.size(); ++slot) {
            if (battle.roles[slot].side != side)
                continue;
            paintFace(painter, face, figures.values[slot], side);
            face.translate(size + 2, 0);
            names << words.mention(static_cast<Slot>(slot));
        }
        const Passage roll(Sentence::join(names, tr(", ", "between names")),
                           theme::enlarged(theme::figureFont(16)), width);
        roll.paint(painter, {0, face.bottom() + 6});
        top = face.bottom() + roll.size().height() + 24;
    }
    return look::flowText(painter, top, width, remarks.join(u'\n'), theme::speechFont(21),
                          theme::paper);
}

qreal JournalSheets::flowEnemy(QPainter& painter, qreal width, const std::string& id,
                               const campaign::Journal::Sighting& sighting,
                               const content::Content& content)
{
    const Words words(content.texts);
    const QRectF plate(0, 0, currentLook().between(230, 190), 220);
    paintPlate(painter, plate, QString::fromStdString(content.enemies.at(id).puppet.id));

    const QList<std::pair<QString, std::optional<int>>> numbers{
        {tr("HP"), sighting.hp},           {tr("Attack"), sighting.attack},
        {tr("Defense"), sighting.defense}, {tr("Speed"), sighting.speed},
        {tr("Battles"), sighting.battles}, {tr("Felled"), sighting.felled}};
    QRectF line(plate.right() + 26, 2, width - plate.right() - 36, currentLook().between(36, 52));
    for (const auto& [name, number] : numbers) {
        const qreal used =
            theme::paintLabel(painter, line, number ? QString::number(*number) : tr("?", "hidden"),
                              theme::figureFont(20, QFont::Bold),
                              number ? theme::lamplight : theme::quiet, Qt::AlignRight);
        theme::paintLabel(painter, line.adjusted(0, 0, -used - 10, 0), name.toUpper(),
                          theme::titleFont(18), theme::quiet);
        painter.fillRect(QRectF(line.bottomLeft(), QSizeF(line.width(), 1)), theme::raised);
        line.translate(0, line.height());
    }

    const Rulebook& rules = content.rules;
    QList<Sentence> notes;
    const auto note = [&](const char* kind, const auto& thing) {
        notes << Sentence::fill(
            tr("%1: %2", "a name, and what it does"),
            {{words.name(kind, thing.id), Tone::Enemy}, describe(thing, rules, words)});
    };
    for (const std::string& passive : sighting.passives) {
        if (const std::optional<PassiveId> found = rules.findPassive(passive))
            note("passive", rules[*found]);
    }
    for (const std::string& move : sighting.moves) {
        if (const std::optional<MoveId> found = rules.findMove(move))
            note("move", rules[*found]);
    }
    if (notes.isEmpty())
        notes << tr("It has not been seen to make a move.");
    const Passage seen(Sentence::join(notes, QChar(QChar::LineSeparator)),
                       theme::enlarged(theme::figureFont(16)), width);
    seen.paint(painter, {0, line.top() + 18});
    return line.top() + 18 + seen.size().height();
}

} // namespace ratking::ui
