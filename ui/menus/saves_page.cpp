#include "ui/menus/saves_page.h"

#include "ui/stage/art.h"
#include "ui/stage/theme.h"

namespace ratking::ui {

SavesPage::SavesPage(const SaveShelf& shelf, const content::Content& content, Purpose purpose)
    : MenuPage(purpose == Purpose::Save ? "save" : "load"),
      m_purpose(purpose),
      m_folder(QDir::toNativeSeparators(shelf.folder())),
      m_saves(new SaveModel(purpose == Purpose::Save ? shelf.manualSlots() : shelf.usedSlots(),
                            content, this))
{
    setRows(m_saves, new SaveDelegate(this), look::aboveFoot(look::wideRows));
    addWayBack();
}

void SavesPage::activate(int row)
{
    const QModelIndex index = m_saves->index(row);
    QStringList summary;
    for (const int role : {SaveModel::PlaceRole, SaveModel::DetailRole, SaveModel::TimeRole})
        summary << index.data(role).toString();
    emit cue("confirm");
    emit picked(m_saves->slot(row), summary.join('\n'));
}

void SavesPage::paintStage(QPainter& painter)
{
    look::paintWidePage(painter, m_purpose == Purpose::Save ? tr("Save") : tr("Load"),
                        tr("Saves are kept in %1").arg(m_folder));
    if (m_saves->rowCount() > 0)
        return;
    const QSizeF candle = art::naturalSize("props/rest") * 1.5;
    art::paint(
        painter, "props/rest",
        {QPointF(640 - candle.width() / 2, currentLook().between(400, 300) - candle.height()),
         candle});
    look::paintText(painter,
                    {QPointF(currentLook().between(340, 150), currentLook().between(420, 310)),
                     QPointF(currentLook().between(940, 1130), 556)},
                    tr("Nothing is saved yet.\nThe game saves itself as you go, and you can save "
                       "at any moment from the pause menu."),
                    theme::speechFont(22), theme::paper, Qt::AlignHCenter);
}

} // namespace ratking::ui
