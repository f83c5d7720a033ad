#pragma once

#include "ui/battle/presenter.h"

#include <QWidget>

namespace ratking::ui {

/// What this turn's picks, with the one under the cursor, would do if the enemy did nothing.
/// While somebody picks it shows that pick alone, and leaves the log its room.
class ForecastPanel : public QWidget {
    Q_OBJECT

public:
    struct Row {
        int place;
        Sentence words;
        bool picking; ///< It is the pick under the cursor.
    };

    /// There must be a menu in the moment.
    static QList<Row> rowsFor(const Moment& moment);
    /// The pick under the cursor alone, if there is one.
    static QList<Row> shownOf(const QList<Row>& rows);

    explicit ForecastPanel(QWidget* parent);

    /// With no moment, or no menu in it, the forecast is empty.
    void follow(const Moment* moment);
    const QList<Row>& rows() const { return m_rows; }
    /// In stage units, for type of the usual size.
    qreal heightWanted(qreal width) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    qreal heightAt(int textSize, qreal width) const;

    QList<Row> m_rows;
};

} // namespace ratking::ui
