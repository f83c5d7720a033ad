#include "ui/stage/proof.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QWidget>

namespace ratking::ui {
namespace {

QList<Proof::Entry>* proofInHand = nullptr;

} // namespace

QList<Proof::Entry> Proof::of(QWidget& widget)
{
    QList<Entry> entries;
    const QScopedValueRollback taking(proofInHand, &entries);
    // Every widget is asked to paint itself whole, but there is only one pixel to fill.
    QImage speck(1, 1, QImage::Format_ARGB32_Premultiplied);
    widget.render(&speck);
    return entries;
}

bool Proof::isBeingTaken()
{
    return proofInHand != nullptr;
}

bool Proof::wantsOnlyWords(const QPainter& painter)
{
    return proofInHand && painter.device()->devType() == QInternal::Widget;
}

void Proof::note(const QPainter& painter, Entry entry)
{
    if (!wantsOnlyWords(painter) || entry.text.trimmed().isEmpty() || painter.opacity() == 0)
        return;
    entry.widget = static_cast<const QWidget*>(painter.device());
    entry.box = painter.worldTransform().mapRect(entry.box);
    proofInHand->append(std::move(entry));
}

} // namespace ratking::ui
