#pragma once

#include "ui/journal/notebook_models.h"
#include "ui/journal/ruled_table.h"
#include "ui/menus/menu_look.h"

namespace ratking::ui {

/// The grid that the player pencils in. Its cursor is on a day face and an evening face, which the
/// other views pick out, so that what is known of the two can be compared.
class PairingGrid : public RuledTable {
public:
    PairingGrid(PairingModel* model, qreal headingSize, QWidget* parent);

    bool isAbout(const NotebookFace& face) const;

protected:
    void paintCell(QPainter& painter, const QRectF& box, const QModelIndex& index) const override;
    void paintHeading(QPainter& painter, const QRectF& box, Qt::Orientation orientation,
                      int section) const override;
};

class Timetable : public RuledTable {
    Q_OBJECT

public:
    static constexpr QSizeF corner{172, 46};

    Timetable(TimetableModel* model, const PairingGrid& grid, QWidget* parent);

protected:
    void paintCell(QPainter& painter, const QRectF& box, const QModelIndex& index) const override;
    void paintHeading(QPainter& painter, const QRectF& box, Qt::Orientation orientation,
                      int section) const override;

private:
    void paintRow(QPainter& painter, const QRectF& box, int row) const;

    const PairingGrid& m_grid;
};

/// Every face, with Wren's note on it.
class FaceAlbum : public RuledTable {
    Q_OBJECT

public:
    static constexpr qreal headingHeight = 30;

    FaceAlbum(FacesModel* model, const PairingGrid& grid, QWidget* parent);

protected:
    void paintCell(QPainter& painter, const QRectF& box, const QModelIndex& index) const override;
    void paintHeading(QPainter& painter, const QRectF& box, Qt::Orientation orientation,
                      int section) const override;

private:
    const PairingGrid& m_grid;
};

/// Paints a clue, with the faces that it names in the margin.
class ClueDelegate : public StageDelegate {
public:
    ClueDelegate(qreal width, const PairingGrid& grid, QObject* parent);

    qreal heightOf(const QModelIndex& index) const override;

protected:
    void paintItem(QPainter& painter, const QRectF& row, const QModelIndex& index,
                   bool current) const override;

private:
    const PairingGrid& m_grid;
};

} // namespace ratking::ui
