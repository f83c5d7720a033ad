#include "ui/menus/captioned.h"

#include "ui/menus/menu_look.h"
#include "ui/stage/theme.h"

namespace ratking::ui {
namespace {

constexpr qreal captionGap = 14;

} // namespace

qreal Captioned::heightIn(qreal width) const
{
    if (isOneLineIn(width))
        return theme::labelSize(name, nameFont).height();
    return look::textHeight(name, nameFont, width) + look::textHeight(aside, asideFont, width);
}

void Captioned::paint(QPainter& painter, const QRectF& box, const QColor& nameColour,
                      const QColor& asideColour) const
{
    if (isOneLineIn(box.width())) {
        const qreal used = theme::paintLabel(painter, box, name, nameFont, nameColour);
        theme::paintLabel(painter, box.adjusted(used + captionGap, 0, 0, 0), aside, asideFont,
                          asideColour, Qt::AlignRight);
        return;
    }
    const qreal needed = heightIn(box.width());
    const qreal height = std::min(needed, box.height());
    const QRectF upper(box.left(), box.center().y() - height / 2, box.width(),
                       look::textHeight(name, nameFont, box.width()) * height / needed);
    look::paintText(painter, upper, name, nameFont, nameColour, Qt::AlignVCenter);
    if (!aside.isEmpty())
        look::paintText(painter, {upper.bottomLeft(), QSizeF(box.width(), height - upper.height())},
                        aside, asideFont, asideColour);
}

bool Captioned::isOneLineIn(qreal width) const
{
    const qreal beside =
        aside.isEmpty() ? 0 : captionGap + theme::labelSize(aside, asideFont).width();
    return theme::labelSize(name, nameFont).width() + beside <= width;
}

} // namespace ratking::ui
