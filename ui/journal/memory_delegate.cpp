#include "ui/journal/memory_delegate.h"

#include "ui/stage/art.h"
#include "ui/stage/paper.h"
#include "ui/stage/theme.h"
#include "ui/story/paragraph.h"

#include <QPainter>

namespace ratking::ui {
namespace {

constexpr QColor printPaper{0xe9, 0xd6, 0xae};
constexpr QColor printInk{0x3b, 0x25, 0x18};

qreal memoryWordsLeft()
{
    return look::matchRoom + 36 + currentLook().between(98, 160);
}

} // namespace

void MemoryDelegate::paintPrint(QPainter& painter, const QRectF& box)
{
    const QPolygonF print = paper::torn(box.adjusted(look::matchRoom, -10, 8, 6), 2.5, 4);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::leather);
    painter.drawPolygon(print.translated(6, 5));
    painter.setBrush(printPaper);
    painter.drawPolygon(print);
}

qreal MemoryDelegate::heightOf(const QModelIndex& index) const
{
    const auto line = index.data(LineRole).value<SpokenLine>();
    const Paragraph words(line.text, line.spans,
                          theme::enlarged(theme::speechFont(18, line.isNarration())),
                          rowWidth() - memoryWordsLeft());
    return std::max(StageDelegate::heightOf(index), words.height() + 10);
}

void MemoryDelegate::paintItem(QPainter& painter, const QRectF& row, const QModelIndex& index,
                               bool current) const
{
    const auto line = index.data(LineRole).value<SpokenLine>();
    if (current)
        art::paint(painter, "story/match", {row.left(), row.center().y() - 18, 58, 36});

    const QRectF name(row.left() + look::matchRoom + 16, row.top(), currentLook().between(98, 160),
                      row.height());
    if (line.torn) {
        // The name stands in the hole where the face was.
        painter.setPen(Qt::NoPen);
        painter.setBrush(printInk);
        painter.drawPolygon(paper::torn(name.adjusted(-6, 7, 7, -7), 3, index.row()));
    }
    theme::paintLabel(painter, name, line.speakerName.toUpper(), theme::titleFont(16),
                      line.torn ? printPaper : theme::leather, Qt::AlignRight);

    const QRectF room(row.left() + memoryWordsLeft(), row.top(), rowWidth() - memoryWordsLeft(),
                      row.height());
    const Paragraph words = Paragraph::fitted(
        line.text, line.spans, theme::speechFont(18, line.isNarration()), room.size());
    words.paint(painter, {room.left(), room.center().y() - words.height() / 2}, printInk);
}

} // namespace ratking::ui
