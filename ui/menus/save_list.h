#pragma once

#include "ui/menus/menu_look.h"
#include "ui/menus/menu_page.h"
#include "ui/storage/save_shelf.h"

#include <QAbstractListModel>
#include <QPixmap>

namespace ratking::ui {

/// Save slots, one a row. Qt::DisplayRole is the slot's name, and Qt::DecorationRole its thumbnail.
class SaveModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role {
        PlaceRole = MenuPage::IdRole + 1, ///< The room, or why there is none to name.
        DetailRole,                       ///< Chapter and difficulty, or "file:line: cause".
        TimeRole,
        PlayedRole, ///< Empty for a save that did not keep count.
        BackdropRole,
        BrokenRole,
    };

    /// `content` must outlive this.
    SaveModel(QList<SaveSlot> saves, const content::Content& content, QObject* parent);

    const SaveSlot& slot(int row) const { return m_saves[row]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    static QString nameOf(const SaveSlot& save);
    static QString playTimeOf(const SaveSlot& save);
    QString placeOf(const SaveSlot& save) const;
    QString detailOf(const SaveSlot& save) const;

    QList<SaveSlot> m_saves;
    QList<QPixmap> m_thumbnails; ///< By row; null where there is none.
    const content::Content& m_content;
};

/// Paints a slot with a picture of where it was saved.
class SaveDelegate : public StageDelegate {
public:
    explicit SaveDelegate(QObject* parent) : StageDelegate({1, 81}, parent) {}

    qreal heightOf(const QModelIndex& index) const override;

protected:
    void paintItem(QPainter& painter, const QRectF& row, const QModelIndex& index,
                   bool current) const override;
};

} // namespace ratking::ui
