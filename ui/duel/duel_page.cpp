#include "ui/duel/duel_page.h"

#include "ui/battle/badges.h"
#include "ui/stage/theme.h"
#include "ui/text/duel_words.h"

namespace ratking::ui {

DuelPage::DuelPage(const duel::Rules& rules, Words words)
    : CommandPage("duel-menu"),
      m_rivals(rules.menuRivals()),
      m_words(words)
{
    QList<MenuCommand> commands;
    for (const duel::Rival* rival : m_rivals) {
        commands << MenuCommand{
            QString::fromStdString(rival->id),
            rival->lesson.empty() ? DuelWords::nameOf(rival->strength) : tr("Lesson"),
            [this, rival] { emit chosen(*rival); }, words.name("rival", rival->id)};
    }
    offerWithin(commands, {look::columnLeft, 142, look::columnWidth,
                           currentLook().isEnlarged() ? 500.0 : 372.0});
    const QPointF corner(look::columnLeft + look::matchRoom, 664);
    addWayBack(corner, corner + QPointF(0, 12));
    connect(list()->selectionModel(), &QItemSelectionModel::currentChanged, this,
            qOverload<>(&QWidget::update));
}

void DuelPage::paintStage(QPainter& painter)
{
    look::paintNarrowPage(painter, tr("Duel"), 0.35);
    const QString about =
        tr("Five against five, in real time. You can pause it at any moment, or slow "
           "it to a half or a quarter.");
    const QFont font = theme::speechFont(20, true);
    QRectF box(look::columnLeft + look::matchRoom, 520, 360, 124);
    if (currentLook().isEnlarged()) {
        box = {668, 44, 560, look::textHeight(about, font, 560)};
        theme::paintSlip(painter, box.adjusted(-30, -14, 28, 14), theme::ink, theme::rim, 14);
    }
    look::paintText(painter, box, about, font, theme::quiet);
    if (list()->currentRow() >= 0)
        paintRival(painter, *m_rivals[list()->currentRow()]);
}

/// A bill for the fight, pasted over the foot of the title's picture.
void DuelPage::paintRival(QPainter& painter, const duel::Rival& rival) const
{
    const QRectF bill(620, 478, 630, 214);
    theme::paintSlip(painter, bill.adjusted(-7, -6, 7, 6), theme::ink, Qt::transparent, 18);
    theme::paintSlip(painter, bill, theme::paper, Qt::transparent, 17);
    const QRectF line(bill.left() + 40, bill.top() + 14, bill.width() - 80, 36);
    theme::paintLabel(painter, line, m_words.name("rival", rival.id).toUpper(),
                      theme::titleFont(30), theme::ink, Qt::AlignHCenter);
    theme::paintLabel(painter, line.translated(0, 32), m_words.text("rival", rival.id, "boast"),
                      theme::speechFont(21, true), theme::leather, Qt::AlignHCenter);
    QRectF face(line.left(), bill.top() + 92, 106, 82);
    for (const duel::Duellist& member : rival.team) {
        paintFace(painter, face, QString::fromStdString(member.role.puppet), battle::Side::Enemies);
        theme::paintLabel(painter, {face.left() - 6, face.bottom() + 4, face.width(), 24},
                          m_words.text(member.role.nameKey), theme::titleFont(17), theme::ink,
                          Qt::AlignHCenter);
        face.translate(110, 0);
    }
}

} // namespace ratking::ui
