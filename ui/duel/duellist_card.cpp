#include "ui/duel/duellist_card.h"

#include "core/base/overloaded.h"
#include "ui/battle/badges.h"
#include "ui/battle/passage.h"
#include "ui/stage/screen.h"
#include "ui/text/term_words.h"

namespace ratking::ui {

DuellistCard::DuellistCard(const RingsideSeat& seat, battle::Slot who, QWidget* parent)
    : QAbstractButton(parent),
      m_seat(seat),
      m_who(who)
{
    setObjectName(QStringLiteral("card%1").arg(indexOf(who)));
    setCursor(Qt::PointingHandCursor);
    setCheckable(true);
}

void DuellistCard::follow()
{
    const battle::Entity& entity = m_seat->duel().board()[m_who];
    const bool aimedAt = m_seat->match().target() == m_who;
    if (std::exchange(m_aimedAt, aimedAt) != aimedAt || !m_effects.empty())
        update();
    setAccessibleName(m_seat->words().nameOf(m_who));
    setChecked(aimedAt);
    m_effects = duel::effectBarsOf(m_seat->words().rules(), entity);
    m_hp.glideTo(static_cast<qreal>(entity.hp) / entity.base.hp);
    if (!m_effects.empty())
        update();
}

void DuellistCard::advance(qreal seconds)
{
    if (m_hp.advance(seconds))
        update();
}

void DuellistCard::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_seat)
        return;
    QPainter painter(this);
    const QRectF box = enterStageUnits(painter, this, rect());
    const battle::Entity& entity = m_seat->duel().board()[m_who];
    const battle::Side side = duel::sideOf(m_who);
    painter.fillRect(box, m_aimedAt ? theme::paper : theme::panel);
    const QRectF well = box.adjusted(3, 53, -3, -3);
    painter.fillRect(well, m_aimedAt ? theme::raised : theme::panel);
    if (!entity.up())
        painter.setOpacity(0.4);

    const QColor text = m_aimedAt ? theme::ink : theme::paper;
    paintFace(painter, {3, 3, 38, 32}, m_seat->figureOf(m_who), side);
    theme::paintLabel(painter, {43, 3, box.width() - 46, 17},
                      m_seat->words().nameOf(m_who).toUpper(), theme::titleFont(14), text);
    theme::paintLabel(painter, {43, 19, box.width() - 46, 16},
                      entity.up() ? QStringLiteral("%1/%2").arg(entity.hp).arg(entity.base.hp)
                                  : tr("down"),
                      theme::figureFont(13, QFont::DemiBold), text);
    m_hp.paint(painter, {4, 37, box.width() - 8, 13}, colourOf(side));
    paintEffects(painter, well);
}

void DuellistCard::paintEffects(QPainter& painter, const QRectF& well) const
{
    constexpr qreal tallest = 21;
    const auto count = static_cast<qreal>(m_effects.size());
    const qreal height = std::min(tallest, well.height() / std::max(count, 1.0));
    for (std::size_t i = 0; i < m_effects.size(); ++i) {
        const auto row = static_cast<qreal>(i);
        const qreal top = m_effects[i].harmful ? well.top() + row * height
                                               : well.bottom() - (count - row) * height;
        paintEffect(painter, {well.left() + 1, top + 1, well.width() - 2, height - 1},
                    m_effects[i]);
    }
}

void DuellistCard::paintEffect(QPainter& painter, const QRectF& row,
                               const duel::EffectBar& bar) const
{
    constexpr QColor harmful(0xa8, 0x3a, 0x78);
    constexpr QColor helpful(0x1d, 0x7a, 0x5c);
    const Overloaded nameOf{
        [this](battle::PassiveId mark) { return m_seat->words().nameOf(mark); },
        [](battle::Status status) { return terms::name(status).plainText().toUpper(); }};
    const auto* status = std::get_if<battle::Status>(&bar.what);
    const QString markIcon = bar.harmful ? "icons/harmful_mark" : "icons/helpful_mark";

    painter.fillRect(row, theme::ink);
    painter.fillRect(
        QRectF(row.topLeft(), QSizeF(row.width() * bar.left / bar.whole, row.height())),
        bar.harmful ? harmful : helpful);
    paintIcon(painter, status ? iconOf(*status) : markIcon, {row.left() + 9, row.center().y()},
              std::min(15.0, row.height()));
    theme::paintLabel(painter, row.adjusted(19, 0, -2, 0), std::visit(nameOf, bar.what),
                      theme::figureFont(std::min(12, qRound(row.height())), QFont::DemiBold),
                      theme::paper);
}

} // namespace ratking::ui
