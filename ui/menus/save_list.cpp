#include "ui/menus/save_list.h"

#include "ui/menus/captioned.h"
#include "ui/menus/difficulty_cards.h"
#include "ui/stage/art.h"
#include "ui/stage/theme.h"
#include "ui/text/diagnostic_text.h"
#include "ui/text/words.h"

namespace ratking::ui {
namespace {

/// What a row leaves for words, between its picture and its end.
constexpr qreal saveWordsLeft = look::matchRoom + 154;
constexpr qreal saveWordsWidth = look::wideRows.width() - saveWordsLeft - 44;

Captioned headOfSave(const QModelIndex& index)
{
    const bool empty = index.data(SaveModel::DetailRole).toString().isEmpty();
    return {index.data(SaveModel::PlaceRole).toString(),
            empty ? theme::speechFont(22, true) : theme::titleFont(25),
            index.data().toString().toUpper(), theme::titleFont(17)};
}

Captioned footOfSave(const QModelIndex& index)
{
    QStringList times{index.data(SaveModel::PlayedRole).toString(),
                      index.data(SaveModel::TimeRole).toString()};
    times.removeAll(QString());
    return {index.data(SaveModel::DetailRole).toString(), theme::figureFont(15),
            times.join(QStringLiteral("  ·  ")), theme::figureFont(15)};
}

/// A painter alone would shrink it by dropping pixels.
void paintThumbnail(QPainter& painter, const QRectF& box, const QPixmap& thumbnail)
{
    const QPixmap fitted = thumbnail.scaled(painter.deviceTransform().mapRect(box).size().toSize(),
                                            Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    painter.drawPixmap(box, fitted, fitted.rect());
}

} // namespace

SaveModel::SaveModel(QList<SaveSlot> saves, const content::Content& content, QObject* parent)
    : QAbstractListModel(parent),
      m_saves(std::move(saves)),
      m_content(content)
{
    for (const SaveSlot& save : std::as_const(m_saves))
        m_thumbnails << QPixmap::fromImage(save.summary ? QImage(thumbnailPathOf(save.path), "PNG")
                                                        : QImage());
}

int SaveModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_saves.size());
}

QVariant SaveModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const SaveSlot& save = slot(index.row());
    switch (role) {
    case Qt::DisplayRole: return nameOf(save);
    case Qt::DecorationRole: return m_thumbnails[index.row()];
    case MenuPage::IdRole: return QFileInfo(save.path).baseName();
    case PlaceRole: return placeOf(save);
    case DetailRole: return detailOf(save);
    case TimeRole:
        //: When a game was saved, as a QDateTime format.
        return QLocale().toString(save.savedAt, tr("d MMM yyyy, HH:mm"));
    case PlayedRole: return playTimeOf(save);
    case BackdropRole:
        return save.summary
                   ? QString::fromStdString(m_content.rooms.at(save.summary->room).backdrop.id)
                   : QString();
    case BrokenRole: return save.isBroken();
    default: return {};
    }
}

QString SaveModel::nameOf(const SaveSlot& save)
{
    switch (save.kind) {
    case SaveSlot::Kind::Manual: return tr("Slot %1").arg(save.number);
    case SaveSlot::Kind::Automatic: return tr("Autosave");
    case SaveSlot::Kind::Quick: return tr("Quick save");
    case SaveSlot::Kind::Crossroads: break;
    }
    return tr("Before the end");
}

QString SaveModel::playTimeOf(const SaveSlot& save)
{
    if (!save.summary || save.summary->secondsPlayed == 0)
        return {};
    const int minutes = std::max(save.summary->secondsPlayed / 60, 1);
    if (minutes < 60)
        return tr("%1 min played").arg(minutes);
    return tr("%1 h %2 min played").arg(minutes / 60).arg(minutes % 60);
}

QString SaveModel::placeOf(const SaveSlot& save) const
{
    if (save.summary)
        return Words(m_content.texts).name("room", save.summary->room);
    return save.isBroken() ? tr("Cannot be read") : tr("Empty");
}

QString SaveModel::detailOf(const SaveSlot& save) const
{
    if (save.isBroken()) {
        // The page names the folder, which leaves the row for the cause.
        Diagnostic problem = save.problems.front();
        problem.where.file = QFileInfo(save.path).fileName().toStdString();
        return describe(problem);
    }
    if (!save.summary)
        return {};
    QStringList parts{Words(m_content.texts).name("chapter", save.summary->chapter),
                      DifficultyModel::nameOf(save.summary->difficulty)};
    switch (save.summary->activity) {
    case campaign::Activity::Exploring: break;
    case campaign::Activity::Talking: parts << tr("In conversation"); break;
    case campaign::Activity::Fighting:
    case campaign::Activity::Defeated: parts << tr("In battle"); break;
    case campaign::Activity::Duelling: parts << tr("In a duel"); break;
    case campaign::Activity::Finished:
        parts << (m_content.isEpilogue(save.summary->chapter) ? tr("The end")
                                                              : tr("Chapter complete"));
        break;
    }
    return parts.join(QStringLiteral("  ·  "));
}

qreal SaveDelegate::heightOf(const QModelIndex& index) const
{
    return std::max(StageDelegate::heightOf(index),
                    24 + headOfSave(index).heightIn(saveWordsWidth)
                        + footOfSave(index).heightIn(saveWordsWidth));
}

void SaveDelegate::paintItem(QPainter& painter, const QRectF& row, const QModelIndex& index,
                             bool current) const
{
    const QRectF slip = look::paintRow(painter, row, current);
    const QColor lettering = current ? theme::ink : theme::paper;
    const QColor accent = current ? theme::partyDeep : theme::quiet;
    const bool broken = index.data(SaveModel::BrokenRole).toBool();
    const QString backdrop = index.data(SaveModel::BackdropRole).toString();
    const auto thumbnail = index.data(Qt::DecorationRole).value<QPixmap>();

    const QRectF picture(slip.left() + 22, slip.center().y() - 31.5, 112, 63);
    painter.fillRect(picture, theme::ink);
    if (broken)
        look::paintWarning(painter, picture.center(), 40);
    else if (!thumbnail.isNull())
        paintThumbnail(painter, picture, thumbnail);
    else if (!backdrop.isEmpty())
        art::paint(painter, "backdrops/" + backdrop, picture);

    const Captioned head = headOfSave(index);
    const Captioned foot = footOfSave(index);
    const bool empty = foot.name.isEmpty();
    QRectF upper(row.left() + saveWordsLeft, slip.top() + 8, saveWordsWidth, slip.height() - 16);
    if (!empty) {
        const qreal below = std::min(foot.heightIn(saveWordsWidth) + 4, upper.height() * 0.7);
        upper.setBottom(upper.bottom() - below);
        foot.paint(painter, {upper.bottomLeft(), QSizeF(saveWordsWidth, below)},
                   broken && !current ? theme::enemy : accent, accent);
    }
    head.paint(painter, upper, empty ? accent : lettering,
               current ? theme::leather : theme::lamplight);
}

} // namespace ratking::ui
