#pragma once

#include "ui/lab/line_list.h"
#include "ui/menus/menu_page.h"

namespace ratking::ui {

/// A wide page with a list of Lines, and the notes of the one under the cursor beside it. It asks
/// for its lines afresh whenever it is shown, and after any of them has been used.
class LinesPage : public MenuPage {
    Q_OBJECT

public:
    using Source = std::function<QList<Line>()>;

    LinesPage(const QString& name, const QString& heading, QString footnote, Source source);

    /// Does what the line with this id does. There must be one.
    void choose(const QString& id);

signals:
    /// The stage is to take this page, and open it over this one.
    void pageRequested(ratking::ui::MenuPage* page);

protected:
    void refresh();
    /// The heading is the page's accessible name too.
    void setHeading(const QString& heading);
    /// What is said in place of the list while there are no lines.
    void setExcuse(const QString& excuse) { m_excuse = excuse; }
    QString currentId() const { return list()->currentIndex().data(IdRole).toString(); }

    void activate(int row) override;
    void click(int row, qreal x) override;
    void act(Action action) override;
    void paintStage(QPainter& painter) override;
    void followLook() override;
    void showEvent(QShowEvent* event) override;

private:
    void step(int by);
    void showNotes();

    QString m_footnote;
    QString m_excuse;
    Source m_source;
    LineModel* m_lines;
    Leaflet* m_notes = nullptr;
};

} // namespace ratking::ui
