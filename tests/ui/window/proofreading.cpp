#include "tests/ui/window/proofreading.h"

#include "ui/stage/hint_button.h"
#include "ui/stage/proof.h"
#include "ui/stage/theme.h"

#include <QAbstractScrollArea>
#include <QScrollBar>

namespace ratking::test {
namespace {

using ui::Proof;

constexpr QMarginsF hairline(1, 1, 1, 1);

QString quoted(const Proof::Entry& entry)
{
    return '"' + entry.text.simplified().left(60) + '"';
}

/// All of the widget that can be brought into sight.
QRectF reachOf(const QWidget& widget)
{
    const auto* area = qobject_cast<QAbstractScrollArea*>(widget.parentWidget());
    if (!area || area->viewport() != &widget || area->verticalScrollBar()->maximum() == 0)
        return widget.rect();
    constexpr qreal endless = 1e6;
    return QRectF(widget.rect()).adjusted(0, -endless, 0, endless);
}

QRectF seenOn(const ui::Screen& screen, const Proof::Entry& entry)
{
    return (entry.box & entry.widget->rect()).translated(entry.widget->mapTo(&screen, QPoint()));
}

bool collide(const QRectF& one, const QRectF& other)
{
    const QRectF shared = one & other;
    return shared.width() > 1.5 && shared.height() > 1.5;
}

} // namespace

QStringList misfitsOn(ui::Screen& screen)
{
    const QList<Proof::Entry> entries = Proof::of(screen);
    const QList<ui::HintButton*> buttons = screen.findChildren<ui::HintButton*>();
    QStringList misfits;
    for (qsizetype i = 0; i < entries.size(); ++i) {
        const Proof::Entry& entry = entries[i];
        const QRectF seen = seenOn(screen, entry);
        if (entry.size < ui::theme::figureFont(smallestReadable).pixelSize())
            misfits << quoted(entry) + QStringLiteral(" is set at %1").arg(entry.size);
        if (!(reachOf(*entry.widget) + hairline).contains(entry.box)
            || (!seen.isEmpty() && !(QRectF(screen.rect()) + hairline).contains(seen)))
            misfits << quoted(entry) + " is cut off";
        for (const Proof::Entry& other : entries.first(i)) {
            if (collide(seen, seenOn(screen, other)))
                misfits << quoted(entry) + " runs into " + quoted(other);
        }
        for (const ui::HintButton* button : buttons) {
            const QRectF slip(button->mapTo(&screen, QPoint()), button->size());
            if (button != entry.widget && button->isVisibleTo(&screen) && collide(seen, slip))
                misfits << quoted(entry) + " is under " + button->objectName();
        }
    }
    return misfits;
}

} // namespace ratking::test
