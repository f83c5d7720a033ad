#pragma once

#include "ui/lab/notes.h"
#include "ui/menus/menu_look.h"

#include <QAbstractListModel>

namespace ratking::ui {

/// One row of a LinesPage: a command, a value that is stepped through, or a thing to tick.
struct Line {
    QString id;
    QString label;
    QString detail; ///< Small print, or the value.
    std::function<Notes()> notes;
    std::function<void()> run;
    std::function<void(int by)> step;
    std::optional<bool> ticked;
    QString figure; ///< Whose face it wears, if anyone's.
    battle::Side side = battle::Side::Party;
    QString icon;
};

class LineModel : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    /// If they have the ids that they had, views keep their place.
    void setLines(QList<Line> lines);
    const Line& line(int row) const { return m_lines[row]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    QList<Line> m_lines;
};

class LineDelegate : public StageDelegate {
public:
    static constexpr qreal width = 580;

    /// `lines` must outlive this.
    LineDelegate(const LineModel& lines, QObject* parent);

    /// Which way a click at `x` steps a value: -1, 1, or 0 if it is on the label.
    static int stepAt(qreal x);
    qreal heightOf(const QModelIndex& index) const override;

protected:
    void paintItem(QPainter& painter, const QRectF& row, const QModelIndex& index,
                   bool current) const override;

private:
    const LineModel& m_lines;
};

} // namespace ratking::ui
