#include "ui/stage/leaflet.h"

#include "ui/stage/hint_button.h"
#include "ui/stage/screen.h"
#include "ui/stage/slip_list.h"

#include <QMouseEvent>
#include <QScrollBar>
#include <QtMath>

namespace ratking::ui {

Leaflet::Leaflet(QWidget* parent)
    : QAbstractScrollArea(parent),
      m_more(new HintButton(Action::PageDown, tr("Read on"), this))
{
    setObjectName("leaflet");
    dropStockLook(*this);
    m_more->setObjectName("readOnButton");
    m_more->setFocusPolicy(Qt::NoFocus);
    m_more->hide();
    connect(m_more, &HintButton::clicked, this, [this] { turn(Action::PageDown); });
}

void Leaflet::setMatter(Matter matter)
{
    m_matter = std::move(matter);
    measure();
    verticalScrollBar()->setValue(0);
}

/// From the foot it goes round to the top, so that one key or button reads all of it.
bool Leaflet::turn(Action action)
{
    QScrollBar* bar = verticalScrollBar();
    if (isHidden() || bar->maximum() == 0
        || (action != Action::PageUp && action != Action::PageDown))
        return false;
    if (action == Action::PageUp)
        bar->setValue(bar->value() - bar->pageStep());
    else
        bar->setValue(bar->value() == bar->maximum() ? 0 : bar->value() + bar->pageStep());
    return true;
}

QPointF Leaflet::toMatter(const QPointF& pixel) const
{
    return (pixel + QPointF(0, verticalScrollBar()->value())) / stageScale(this);
}

void Leaflet::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        measure();
    QAbstractScrollArea::changeEvent(event);
}

void Leaflet::mousePressEvent(QMouseEvent* event)
{
    event->ignore();
}

void Leaflet::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_matter)
        return;
    QPainter painter(viewport());
    painter.translate(0, -verticalScrollBar()->value());
    enterStageUnits(painter, this, rect());
    m_matter(painter, matterWidth());
}

void Leaflet::resizeEvent(QResizeEvent* /*event*/)
{
    measure();
}

/// Clear of the scroll bar whether or not it shows, so that lines do not wrap anew when it does.
qreal Leaflet::matterWidth() const
{
    return (width() - 8) / stageScale(this) - 4;
}

void Leaflet::measure()
{
    const qreal scale = stageScale(this);
    QImage speck(1, 1, QImage::Format_ARGB32_Premultiplied);
    QPainter offstage(&speck);
    const int length = m_matter ? qFloor(m_matter(offstage, matterWidth()) * scale) : 0;
    const QSize button = (QSizeF(176, 26) * currentLook().between(1, 1.6) * scale).toSize();
    const int foot = length > height() ? button.height() + 2 : 0;
    m_more->setGeometry({QPoint(width() - button.width(), height() - button.height()), button});
    m_more->setVisible(foot > 0);
    if (viewportMargins().bottom() != foot)
        setViewportMargins(0, 0, 0, foot);

    const int line = qRound(currentLook().between(24, 48) * scale);
    verticalScrollBar()->setRange(0, std::max(0, length - height() + foot));
    verticalScrollBar()->setSingleStep(line / 2);
    verticalScrollBar()->setPageStep(std::max(line, height() - foot - line));
    viewport()->update();
}

} // namespace ratking::ui
