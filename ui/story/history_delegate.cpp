#include "ui/story/history_delegate.h"

#include "ui/stage/art.h"
#include "ui/stage/screen.h"
#include "ui/stage/theme.h"
#include "ui/story/history_model.h"
#include "ui/story/paragraph.h"
#include "ui/story/speech_shapes.h"

namespace ratking::ui {
namespace {

using Kind = HistoryModel::Kind;

constexpr qreal entryPadding = 8;

/// What is left of a row beside the margin, where the speakers' names are.
QMarginsF aroundWords()
{
    return {currentLook().between(192, 272), entryPadding, 30, entryPadding};
}

Kind kindOf(const QModelIndex& index)
{
    return index.data(HistoryModel::KindRole).value<Kind>();
}

Paragraph entryOf(const QModelIndex& index)
{
    QString text = index.data().toString();
    auto spans = index.data(HistoryModel::SpansRole).value<QList<TextSpan>>();
    if (kindOf(index) == Kind::Notice) {
        const QString title = index.data(HistoryModel::HeadingRole).toString();
        text = (title + '\n' + text).trimmed();
        spans = {{0, static_cast<int>(title.size()), TextSpan::Style::Bold}};
    }
    return {text, spans, theme::enlarged(theme::speechFont(21, kindOf(index) == Kind::Narration)),
            HistoryDelegate::rowWidth() - aroundWords().left() - aroundWords().right()};
}

} // namespace

qreal HistoryDelegate::rowWidth()
{
    return currentLook().between(888, 1170);
}

void HistoryDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                            const QModelIndex& index) const
{
    painter->save();
    const QRectF row = enterStageUnits(*painter, option.widget, option.rect);
    const QRectF words = QRectF(row.topLeft(), QSizeF(rowWidth(), row.height())) - aroundWords();
    const QRectF margin(row.left(), words.top(), aroundWords().left() - 22, theme::grown(27));

    QColor lettering = theme::paper;
    switch (kindOf(index)) {
    case Kind::Speech:
        theme::paintLabel(*painter, margin,
                          index.data(HistoryModel::HeadingRole).toString().toUpper(),
                          theme::titleFont(18),
                          speech::colourOf(index.data(HistoryModel::SideRole).value<SpeakerSide>()),
                          Qt::AlignRight);
        break;
    case Kind::Narration: lettering = theme::quiet; break;
    case Kind::Notice:
        lettering = theme::lamplight;
        art::paint(*painter, "story/notice",
                   {margin.right() - 34, margin.center().y() - 18, 36, 36});
        break;
    case Kind::Choice:
        theme::paintSlip(*painter, words.adjusted(-16, -4, 14, 4), theme::partyDeep);
        art::paint(*painter, "story/match",
                   {margin.right() - 58, margin.center().y() - 20, 58, 36});
        break;
    }
    entryOf(index).paint(*painter, words.topLeft(), lettering);
    painter->restore();
}

QSize HistoryDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    return {1, qRound((entryOf(index).height() + 2 * entryPadding) * stageScale(option.widget))};
}

} // namespace ratking::ui
