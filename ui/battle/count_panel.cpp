#include "ui/battle/count_panel.h"

#include "core/battle/key_presses.h"
#include "ui/battle/badges.h"
#include "ui/battle/passage.h"
#include "ui/stage/screen.h"

namespace ratking::ui {

CountPanel::CountPanel(Presenter& presenter, QWidget* parent)
    : QWidget(parent),
      m_presenter(presenter)
{
    setObjectName("count");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(&presenter, &Presenter::changed, this, &CountPanel::follow);
    follow();
}

void CountPanel::follow()
{
    const Moment* moment = m_presenter.moment();
    const std::optional<campaign::InputCount>& count = m_presenter.count();
    setVisible(moment && count && m_presenter.state() != Presenter::State::Over);
    if (isHidden())
        return;
    if (count->made > m_count.made && count->left() == 1)
        emit cue("alert");
    m_count = *count;
    m_clickCost = 0;
    if (moment->glance) {
        const battle::Menu& menu = *moment->menu;
        m_clickCost =
            1
            + std::abs(battle::stepsBetween(menu.cursor(), moment->glance->cursor(), menu.rows()));
    }
    m_caption = captionFor(*moment);
    update();
}

Sentence CountPanel::captionFor(const Moment& moment) const
{
    const Sentence keeper = moment.words.mention(m_count.keeper);
    if (m_count.left() == 0)
        return Sentence::fill(tr("%1 strikes!"), {keeper});
    if (!moment.menu)
        return Sentence::fill(tr("%1 waits for your next press."), {keeper});

    const std::optional<battle::Slot> exposed = moment.menu->actor();
    const Sentence whom = exposed ? moment.words.mention(*exposed) : Sentence(tr("anyone"));
    const Sentence blow = m_count.coming ? moment.words.mention(*m_count.coming)
                                         : Sentence(tr("a strike"), Tone::Enemy);
    if (m_count.left() == 1)
        return Sentence::fill(tr("The next press brings %1 on %2."), {blow, whom});
    if (isImminent())
        return Sentence::fill(tr("This click brings %1 on %2."), {blow, whom});
    if (m_clickCost > 0)
        return tr("This click counts as %n presses.", nullptr, m_clickCost);
    return Sentence::fill(tr("In %n presses: %1 on whoever is choosing.", nullptr, m_count.left()),
                          {blow});
}

void CountPanel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QRectF box = enterStageUnits(painter, this, rect()).adjusted(2, 2, -2, -2);
    const bool warning = isImminent();
    theme::paintSlip(painter, box, warning ? theme::thread : theme::enemy, Qt::transparent, 12);
    const qreal rim = warning ? 5 : 2;
    theme::paintSlip(painter, box.adjusted(rim, rim, -rim, -rim), theme::ink, Qt::transparent, 11);

    const QRectF figure(22, 12, 72, 70);
    theme::paintSlip(painter, figure, warning ? theme::thread : theme::paper, Qt::transparent, 7);
    theme::paintLabel(painter, figure, QString::number(m_count.made), theme::titleFont(72),
                      theme::ink, Qt::AlignHCenter);
    const QRectF heading(104, 14, box.right() - 122, 24);
    const qreal used = theme::paintLabel(painter, heading, tr("of %1").arg(m_count.every).toUpper(),
                                         theme::titleFont(26), theme::paper);
    theme::paintLabel(painter, heading.adjusted(used + 10, 2, 0, 0), tr("presses, counted"),
                      theme::speechFont(17, true), theme::quiet);
    paintPlates(painter, {100, 42, box.right() - 116, 40});

    const QRectF foot(20, 85, box.width() - 38, 35);
    const Passage caption = Passage::fitted(m_caption, 15, foot.size());
    caption.paint(painter, {foot.left(), foot.center().y() - caption.size().height() / 2});
}

/// A plate is laid for each press made, and ringed for each that the click would add.
void CountPanel::paintPlates(QPainter& painter, const QRectF& box) const
{
    constexpr qreal bellWidth = 40;
    const qreal pitch = (box.width() - bellWidth) / (m_count.every - 1);
    const qreal radius = std::min(pitch / 2 - 2, 16.0);
    for (int press = 1; press < m_count.every; ++press) {
        const QPointF centre(box.left() + (press - 0.5) * pitch, box.center().y());
        const bool laid = press <= m_count.made;
        const bool coming = !laid && press <= m_count.made + m_clickCost;
        painter.setPen(coming ? QPen(theme::lamplight, 2.5, Qt::DotLine) : QPen(theme::rim, 1.5));
        painter.setBrush(laid ? theme::paper : theme::panel);
        painter.drawEllipse(centre, radius, radius);
        if (laid) {
            painter.setPen(QPen(theme::enemy, radius / 6));
            painter.drawEllipse(centre, radius * 0.6, radius * 0.6);
        }
    }
    painter.setOpacity(isImminent() ? 1 : 0.55);
    paintIcon(painter, "icons/announced", {box.right() - bellWidth / 2, box.center().y()},
              bellWidth - 2);
    painter.setOpacity(1);
}

} // namespace ratking::ui
