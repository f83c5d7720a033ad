#include "ui/lab/notes.h"

#include "ui/battle/badges.h"
#include "ui/battle/casting.h"
#include "ui/battle/passage.h"
#include "ui/menus/menu_look.h"
#include "ui/stage/art.h"
#include "ui/stage/puppet.h"
#include "ui/text/battle_words.h"
#include "ui/text/move_words.h"
#include "ui/text/passive_words.h"
#include "ui/text/term_words.h"

#include <QPainter>

namespace ratking::ui {

using namespace battle;

namespace {

Passage notePassage(const Sentence& sentence, qreal width)
{
    return {sentence, theme::enlarged(theme::figureFont(15)), width};
}

/// In a row from the middle of `box` outward, the further ones behind.
void paintRank(QPainter& painter, const QRectF& box, const QList<Puppet>& rank, Side side,
               bool alone)
{
    const qreal outward = side == Side::Party ? -1 : 1;
    const auto count = static_cast<qreal>(rank.size());
    const qreal step = std::min(92.0, (box.width() / 2 - 40) / std::max(count, 1.0));
    const qreal gap = alone ? -step * count / 2 : 22;
    for (qsizetype i = rank.size() - 1; i >= 0; --i) {
        const qreal tallest = box.height() - 30;
        const qreal scale = std::min(alone       ? 0.7
                                     : count > 4 ? 0.4
                                                 : 0.55,
                                     tallest / std::max(rank[i].bounds().height(), 1.0));
        const qreal x = box.center().x() + outward * (gap + step * (static_cast<qreal>(i) + 0.5));
        rank[i].paint(painter, {x, box.bottom() - (i % 2 == 0 ? 12 : 20)}, scale,
                      side == Side::Party ? Facing::Right : Facing::Left);
    }
}

} // namespace

Notes& Notes::add(const QString& words, Leaflet::Matter piece)
{
    m_words << words;
    m_pieces << std::move(piece);
    return *this;
}

Notes& Notes::flow(const QString& text, const QFont& font, const QColor& colour)
{
    if (text.isEmpty())
        return *this;
    return add(text, [text, font, colour](QPainter& painter, qreal width) {
        return look::flowText(painter, 0, width, text, font, colour);
    });
}

Notes& Notes::heading(const QString& text)
{
    return flow(text, theme::titleFont(28), theme::paper);
}

Notes& Notes::caption(const QString& text)
{
    add({}, [](QPainter& /*painter*/, qreal /*width*/) { return 0.0; });
    return flow(text.toUpper(), theme::titleFont(16), theme::lamplight);
}

Notes& Notes::prose(const QString& text)
{
    return flow(text, theme::speechFont(20), theme::paper);
}

Notes& Notes::remark(const QString& text)
{
    return flow(text, theme::speechFont(18, true), theme::quiet);
}

Notes& Notes::facts(const Sentence& sentence)
{
    return add(sentence.plainText(), [sentence](QPainter& painter, qreal width) {
        const Passage passage = notePassage(sentence, width);
        passage.paint(painter, {0, 0});
        return passage.size().height();
    });
}

Notes& Notes::troupe(const std::vector<Role>& roles, const QString& backdrop, qreal height)
{
    const SlotMap<QString> figures = castFigures(roles);
    EnumMap<Side, QList<Puppet>> ranks;
    for (std::size_t slot = 0; slot < roles.size(); ++slot) {
        Puppet& puppet = ranks[roles[slot].side].emplace_back(figures.values[slot]);
        for (const QString& other : std::span(figures.values).first(roles.size()))
            puppet.leaveOut(other);
    }
    return add({}, [ranks, backdrop, height](QPainter& painter, qreal width) {
        const QRectF box(0, 0, width, height);
        QPainterPath frame;
        frame.addPolygon(theme::slip(box, 14));
        painter.setClipPath(frame, Qt::IntersectClip);
        painter.fillRect(box, theme::rim);
        const qreal tall = height / 0.62;
        const QRectF picture(0, 0, tall * 16 / 9, tall);
        art::paint(painter, "backdrops/" + backdrop,
                   picture.translated((width - picture.width()) / 2,
                                      box.height() - picture.height() * 0.7));
        for (const Side side : allOf<Side>())
            paintRank(painter, box, ranks[side], side, ranks[opposite(side)].isEmpty());
        painter.setClipping(false);
        theme::paintSlip(painter, box, Qt::transparent, theme::raised, 14);
        return box.height() + 4;
    });
}

Notes& Notes::portrait(const QString& figure, Side side, const Sentence& sentence, bool marked)
{
    return add(sentence.plainText(), [=](QPainter& painter, qreal width) {
        const Passage passage = notePassage(sentence, width - 68);
        const QRectF box(0, 0, width, std::max(42.0, passage.size().height() + 4));
        theme::paintSlip(painter, box, marked ? theme::raised : theme::panel,
                         marked ? theme::lamplight : QColor(Qt::transparent), 6);
        paintFace(painter, {2, box.center().y() - 20, 48, 40}, figure, side);
        passage.paint(painter, {58, box.center().y() - passage.size().height() / 2});
        return box.height() - 3;
    });
}

Notes& Notes::odds(const Sentence& sentence, const QString& figure, qreal share, bool marked)
{
    return add(sentence.plainText() + ' ' + figure, [=](QPainter& painter, qreal width) {
        const QFont font = theme::figureFont(16, QFont::Bold);
        const qreal room = theme::labelSize(QStringLiteral("100 %"), font).width();
        const Passage passage = notePassage(sentence, width - room - 34);
        const QRectF box(0, 0, width, passage.size().height() + 12);
        theme::paintSlip(painter, box, marked ? theme::raised : theme::panel,
                         marked ? theme::lamplight : QColor(Qt::transparent), 6);
        painter.fillRect(QRectF(12, box.bottom() - 7, (width - 26) * share, 4), theme::enemy);
        passage.paint(painter, {12, 3});
        theme::paintLabel(painter, {width - room - 14, 0, room, box.height() - 6}, figure, font,
                          share > 0 ? theme::lamplight : theme::quiet, Qt::AlignRight);
        return box.height() - 3;
    });
}

Notes& Notes::move(MoveId id, const Rulebook& rules, Words words)
{
    const Move& move = rules[id];
    const Sentence cost =
        move.stacks ? Sentence::fill(tr("AP: %1. Stacks: %2."),
                                     {terms::percent(move.apCost), terms::number(*move.stacks)})
                    : Sentence::fill(tr("AP: %1."), {terms::percent(move.apCost)});
    return heading(words.name("move", move.id))
        .facts(Sentence::join({cost, describe(move, rules, words)}))
        .remark(words.text("move", move.id, "flavour"));
}

Notes& Notes::passive(PassiveId id, const Rulebook& rules, Words words)
{
    return heading(words.name("passive", rules[id].id))
        .facts(describe(rules[id], rules, words))
        .remark(words.text("passive", rules[id].id, "flavour"));
}

Notes& Notes::rollCall(const Setup& setup, const Rulebook& rules, Words words,
                       std::optional<Slot> marked)
{
    const BattleWords names(rules, setup.roles(), words);
    const SlotMap<QString> figures = castFigures(names.roles());
    for (const Slot slot : std::span(everySlot).first(setup.combatants.size())) {
        const Combatant& one = setup.combatants[indexOf(slot)];
        QList<Sentence> moves;
        for (const Orb& orb : one.orbs) {
            if (rules[orb.move].access != Access::Basic)
                moves << names.nameOf(orb.move);
        }
        portrait(figures[slot], one.side,
                 Sentence::join({names.mention(slot), Sentence::join(moves, ", ")}, "  "),
                 slot == marked);
    }
    return *this;
}

Leaflet::Matter Notes::matter() const
{
    return [pieces = m_pieces](QPainter& painter, qreal width) {
        constexpr qreal gap = 7;
        qreal top = 0;
        for (const Leaflet::Matter& piece : pieces) {
            painter.save();
            painter.translate(0, top);
            top += piece(painter, width) + gap;
            painter.restore();
        }
        return top;
    };
}

QString nameOfRole(const Role& role, Words words)
{
    const QString name = words.text(role.nameKey);
    return name.isEmpty() ? QString::fromStdString(role.id) : name;
}

QString namesOn(Side side, const std::vector<Role>& roles, Words words)
{
    QStringList all;
    for (const Role& role : roles) {
        if (role.side == side)
            all << nameOfRole(role, words);
    }
    QStringList names = all;
    names.removeDuplicates();
    for (QString& name : names) {
        if (const qsizetype count = all.count(name); count > 1)
            name += QStringLiteral(" ×") + QString::number(count);
    }
    return names.join(", ");
}

} // namespace ratking::ui
