#include "ui/lab/curtain_page.h"

#include "ui/battle/passage.h"
#include "ui/stage/paper.h"
#include "ui/stage/puppet.h"
#include "ui/text/battle_words.h"

namespace ratking::ui {
namespace {

constexpr qreal boardsTop = 470;

/// Folds that hang to the boards, with a scalloped hem.
void paintDrapes(QPainter& painter)
{
    constexpr int folds = 20;
    constexpr qreal width = stageRect.width() / folds;
    painter.fillRect(stageRect.adjusted(0, 0, 2, 2), theme::ink);
    painter.setPen(Qt::NoPen);
    for (int fold = 0; fold < folds; ++fold) {
        const qreal hem = boardsTop - 6 + 7 * paper::wobble(fold);
        painter.setBrush(fold % 2 == 0 ? theme::raised : theme::panel);
        painter.drawRoundedRect(QRectF(fold * width, -40, width + 1, hem + 40), width / 2, 18);
    }
}

} // namespace

CurtainPage::CurtainPage(battle::Side side, QStringList figures)
    : CommandPage("versus-curtain"),
      m_side(side),
      m_figures(std::move(figures))
{
    setAccessibleName(tr("%1 picks").arg(BattleWords::colourOf(side)));
    offer({{"ready", tr("Raise the curtain"), [this] { emit dismissed(); }}}, {390, 610});
}

void CurtainPage::paintStage(QPainter& painter)
{
    paintDrapes(painter);
    const QPointF centre(640, boardsTop - 130);
    painter.save();
    painter.setClipRect(QRectF(0, 0, stageRect.width(), boardsTop + 4));
    painter.fillPath(paper::scallopedDisc(centre, 270), theme::rim);
    painter.fillPath(paper::scallopedDisc(centre, 232), theme::paper);
    painter.restore();
    theme::paintSlip(painter, {centre.x() - 320, boardsTop, 640, 14}, colourOf(m_side));

    const auto count = static_cast<qreal>(m_figures.size());
    const qreal step = std::min(170.0, 400 / std::max(count, 1.0));
    QPointF feet(centre.x() - step * (count - 1) / 2, boardsTop);
    for (const QString& figure : m_figures) {
        const Puppet puppet(figure);
        puppet.paint(painter, feet, std::min(1.0, 270 / std::max(puppet.bounds().height(), 1.0)),
                     m_side == battle::Side::Party ? Facing::Right : Facing::Left);
        feet.rx() += step;
    }

    theme::paintLabel(painter, {140, 498, 1000, 58}, accessibleName().toUpper(),
                      theme::titleFont(52), colourOf(m_side), Qt::AlignHCenter);
    theme::paintLabel(painter, {140, 558, 1000, 44},
                      tr("%1 is asked to admire the ceiling.")
                          .arg(BattleWords::colourOf(battle::opposite(m_side))),
                      theme::speechFont(23, true), theme::paper, Qt::AlignHCenter);
}

} // namespace ratking::ui
