#include "ui/window/reading_glass.h"

#include "ui/menus/menu_look.h"
#include "ui/stage/theme.h"
#include "ui/story/paragraph.h"

#include <QApplication>
#include <QFontMetricsF>
#include <QMouseEvent>

#include <algorithm>
#include <limits>

namespace ratking::ui {

QList<SmallPrint> SmallPrint::on(Screen& screen)
{
    const qreal scale = stageScale(&screen);
    QList<SmallPrint> texts;
    for (const Proof::Entry& entry : Proof::of(screen)) {
        const QRectF seen = entry.box & entry.widget->rect();
        if (!entry.isReduced() || seen.isEmpty())
            continue;
        const QPointF corner = entry.widget->mapTo(&screen, seen.topLeft());
        texts.append({entry.text, entry.wanted, {corner / scale, seen.size() / scale}});
    }
    return texts;
}

void SmallPrint::paint(QPainter& painter) const
{
    constexpr QMarginsF padding(36, 16, 36, 16);
    constexpr QRectF room = stageRect.adjusted(14, 12, -14, -12);
    const QRectF ring = box.adjusted(-8, -8, 8, 8);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(theme::ink, 7), QPen(theme::lamplight, 3)}) {
        painter.setPen(pen);
        painter.drawRoundedRect(ring, 8, 8);
    }

    const QSizeF most = room.size().shrunkBy(padding);
    const qreal width = std::min(most.width(), QFontMetricsF(font).horizontalAdvance(text) + 8);
    const auto setIn = [&](const QFont& type) { return Paragraph(text, {}, type, width); };
    const Paragraph words = setIn(theme::largestThat(
        font, [&](const QFont& trial) { return setIn(trial).height() <= most.height(); }));
    QRectF slip({}, QSizeF(width, words.height()).grownBy(padding));
    const bool below = ring.center().y() < room.center().y();
    const QPointF wanted(ring.center().x() - slip.width() / 2,
                         below ? ring.bottom() + 14 : ring.top() - 14 - slip.height());
    slip.moveTo(std::max(room.left(), std::min(wanted.x(), room.right() - slip.width())),
                std::max(room.top(), std::min(wanted.y(), room.bottom() - slip.height())));
    theme::paintSlip(painter, slip.adjusted(-7, -6, 7, 6), theme::ink, theme::lamplight, 12);
    theme::paintSlip(painter, slip, theme::paper, Qt::transparent, 11);
    words.paint(painter, (slip - padding).topLeft(), theme::ink);
}

ReadingGlass::ReadingGlass(QPixmap still, QList<SmallPrint> texts)
    : MenuPage("reading-glass"),
      m_still(std::move(still)),
      m_texts(std::move(texts))
{
    list()->hide();
    setMouseTracking(true);
    setAccessibleName(tr("Reading glass"));
    const auto length = [](const SmallPrint& print) { return print.text.size(); };
    moveTo(std::ranges::max_element(m_texts, {}, length) - m_texts.begin());
}

void ReadingGlass::activate(int /*row*/) {}

void ReadingGlass::act(Action action)
{
    switch (action) {
    case Action::Up: moveToward({0, -1}); break;
    case Action::Down: moveToward({0, 1}); break;
    case Action::Left: moveToward({-1, 0}); break;
    case Action::Right: moveToward({1, 0}); break;
    case Action::Skip: moveTo((m_current + 1) % m_texts.size()); break;
    case Action::Confirm:
    case Action::Cancel:
    case Action::Pause: emit dismissed(); break;
    default: break;
    }
}

void ReadingGlass::paintStage(QPainter& painter)
{
    painter.drawPixmap(stageRect, m_still, m_still.rect());
    QPainterPath rest;
    rest.addRect(stageRect.adjusted(0, 0, 2, 2));
    rest.addRoundedRect(current().box.adjusted(-8, -8, 8, 8), 8, 8);
    painter.fillPath(rest, theme::faded(theme::ink, 0.45));
    current().paint(painter);
}

void ReadingGlass::mouseMoveEvent(QMouseEvent* event)
{
    for (qsizetype text = 0; text < m_texts.size(); ++text) {
        if (m_texts[text].box.contains(toStage(event->position())))
            moveTo(text);
    }
}

void ReadingGlass::mousePressEvent(QMouseEvent* /*event*/)
{
    emit dismissed();
}

void ReadingGlass::moveTo(qsizetype text)
{
    m_current = text;
    setAccessibleDescription(current().text);
    update();
}

void ReadingGlass::moveToward(const QPointF& direction)
{
    const QRectF from = current().box;
    qsizetype nearest = m_current;
    qreal least = std::numeric_limits<qreal>::max();
    for (qsizetype text = 0; text < m_texts.size(); ++text) {
        const QRectF to = m_texts[text].box;
        const qreal ahead = QPointF::dotProduct(to.center() - from.center(), direction);
        const QSizeF gap = from.united(to).size() - from.size() - to.size();
        const qreal aside = std::max(0.0, direction.x() == 0 ? gap.width() : gap.height());
        if (const qreal cost = ahead + 6 * aside; ahead > 4 && cost < least) {
            least = cost;
            nearest = text;
        }
    }
    emit cue(nearest == m_current ? "refuse" : "cursor");
    moveTo(nearest);
}

Loupe::Loupe(QWidget* parent) : QWidget(parent)
{
    setObjectName("loupe");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void Loupe::hold(const SmallPrint& text)
{
    m_text = text;
    setAccessibleName(text.text);
    qApp->installEventFilter(this);
    raise();
    show();
    update();
}

bool Loupe::eventFilter(QObject* /*watched*/, QEvent* event)
{
    switch (event->type()) {
    case QEvent::KeyPress:
    case QEvent::MouseMove:
    case QEvent::MouseButtonPress:
    case QEvent::Wheel:
    case QEvent::FocusOut:
        qApp->removeEventFilter(this);
        hide();
        break;
    default: break;
    }
    return false;
}

void Loupe::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    enterStageUnits(painter, this, rect());
    m_text.paint(painter);
}

} // namespace ratking::ui
