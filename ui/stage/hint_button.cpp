#include "ui/stage/hint_button.h"

#include "ui/input/controls.h"
#include "ui/stage/prompt.h"
#include "ui/stage/screen.h"
#include "ui/stage/theme.h"

namespace ratking::ui {

HintButton::HintButton(Action action, const QString& label, QWidget* parent)
    : QAbstractButton(parent),
      m_action(action)
{
    setText(label);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
}

void HintButton::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QRectF box = enterStageUnits(painter, this, rect());
    const bool lit = underMouse() || isChecked();
    const std::tuple shown(text(), keyNameOf(m_action), controls().device == Device::Pad, lit);
    if (std::exchange(m_shown, shown) != shown)
        m_face.forget();
    m_face.paint(painter, box, [&](QPainter& own) { paintFace(own, box, lit); });
}

void HintButton::paintFace(QPainter& painter, const QRectF& box, bool lit) const
{
    theme::paintSlip(painter, box, lit ? theme::raised : theme::panel, Qt::transparent, 5);

    const QString label = text().toUpper();
    // A pad's button is drawn about as wide as three letters.
    const QString key = controls().device == Device::Pad ? "MMM" : keyNameOf(m_action).toUpper();
    const QString both = label + "  " + key;
    const QFont font = theme::titleFont(13);
    const QRectF inner = theme::evenBox(box.adjusted(9, 0, -9, 0), {both}, font);
    // Where they do not both fit, each gives up its share.
    const qreal keyShare =
        theme::labelSize(key, font).width() / theme::labelSize(both, font).width();
    const qreal used =
        prompt::paint(painter, inner.adjusted(inner.width() * (1 - keyShare), 0, 0, 0), m_action,
                      font, theme::lamplight, Qt::AlignRight);
    theme::paintLabel(painter, inner.adjusted(0, 0, -used - 4, 0), label, font,
                      lit ? theme::paper : theme::quiet);
}

} // namespace ratking::ui
