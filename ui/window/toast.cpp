#include "ui/window/toast.h"

#include "ui/menus/menu_look.h"
#include "ui/stage/art.h"
#include "ui/stage/screen.h"
#include "ui/stage/theme.h"

namespace ratking::ui {

using namespace std::chrono_literals;

namespace {

constexpr QMarginsF besideMatch(60, 0, 18, 0);
constexpr QMarginsF besideWarning(78, 8, 20, 10);

QFont toastFont()
{
    return theme::titleFont(16);
}

QFont causeFont()
{
    return theme::figureFont(14);
}

} // namespace

Toast::Toast(QWidget* parent) : QWidget(parent)
{
    setObjectName("toast");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    m_opacity.setKeyValues({{0, 1.0}, {0.85, 1.0}, {1, 0.0}});
    connect(&m_opacity, &QVariantAnimation::valueChanged, this, [this] {
        const qreal scale = stageScale(this);
        update(QTransform::fromScale(scale, scale).mapRect(slip()).toAlignedRect()
               + (QMargins() + 3));
    });
    connect(&m_opacity, &QVariantAnimation::finished, this, &QWidget::hide);
}

void Toast::tell(const QString& text)
{
    appear(text, {}, 1800ms);
}

void Toast::warn(const QString& text, const QString& cause)
{
    appear(text, cause, 9s);
}

void Toast::appear(const QString& text, const QString& cause, std::chrono::milliseconds time)
{
    m_text = text;
    m_cause = cause;
    setAccessibleName(cause.isEmpty() ? text : text + ". " + cause);
    m_opacity.stop();
    m_opacity.setDuration(static_cast<int>(time.count()));
    m_opacity.start();
    show();
    update();
}

QRectF Toast::slip() const
{
    constexpr QRectF room(16, 64, 1248, 560);
    QSizeF words(theme::labelSize(m_text.toUpper(), toastFont()).width(),
                 currentLook().between(30, 52));
    if (!m_cause.isEmpty()) {
        words.setWidth(theme::grown(422));
        words.rheight() += look::textHeight(m_cause, causeFont(), words.width());
    }
    QRectF box(
        {}, words.grownBy(m_cause.isEmpty() ? besideMatch : besideWarning).boundedTo(room.size()));
    box.moveTopRight(room.topRight());
    return box;
}

void Toast::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    enterStageUnits(painter, this, rect());
    painter.setOpacity(m_opacity.currentValue().toReal());
    const QRectF box = slip();
    if (m_cause.isEmpty()) {
        theme::paintSlip(painter, box, theme::ink, theme::rim);
        art::paint(painter, "story/match", {box.left() + 12, box.center().y() - 11, 37.7, 23.4});
        theme::paintLabel(painter, box - besideMatch, m_text.toUpper(), toastFont(),
                          theme::lamplight);
        return;
    }
    theme::paintSlip(painter, box, theme::ink, theme::enemy);
    look::paintWarning(painter, {box.left() + 42, box.center().y()}, 36);
    QRectF words = box - besideWarning;
    const QRectF heading(words.topLeft(), QSizeF(words.width(), currentLook().between(30, 52)));
    theme::paintLabel(painter, heading, m_text.toUpper(), toastFont(), theme::enemy);
    words.setTop(heading.bottom());
    look::paintText(painter, words, m_cause, causeFont(), theme::paper);
}

} // namespace ratking::ui
