#pragma once

#include "ui/journal/journal_rows.h"
#include "ui/journal/room_map.h"
#include "ui/menus/menu_page.h"
#include "ui/models/log_model.h"

class QStandardItemModel;

namespace ratking::ui {

class LogReader;

/// The goal and the story so far, the map, the ways that were taken, the last battles, each of
/// which opens into its log, and the bestiary; in time also the memory, and the notebook.
class JournalPage : public MenuPage {
    Q_OBJECT

public:
    enum class Part : std::uint8_t { Story, Map, Ways, Battles, Bestiary, Memory, Notebook };

    /// `content` must outlive this.
    JournalPage(campaign::State state, const content::Content& content, Part part);

signals:
    void exportRequested(const QString& text);
    void notebookRequested();

protected:
    void paintStage(QPainter& painter) override;
    void act(Action action) override;
    void activate(int row) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Wording {
        QString name;
        QString footnote;
        QString empty;
    };
    static Wording wordingOf(Part part);

    JournalRows::Rows rowsOf(Part part) const;
    void turnTo(Part part);
    void readRow(int row);
    void readBattle(const campaign::Journal::Battle& battle);
    QRectF tabOf(qsizetype place) const;
    void paintTabs(QPainter& painter) const;
    std::string idAt(int row) const;

    campaign::State m_state;
    const content::Content& m_content;
    JournalRows m_lists;
    QList<Part> m_parts{Part::Story, Part::Map, Part::Ways, Part::Battles, Part::Bestiary};
    Part m_part = Part::Story;
    QStandardItemModel* m_rows;
    Leaflet* m_sheet;

    // Of the row under the cursor.
    std::optional<RoomMap> m_map;
    std::optional<BattleWords> m_words;
    battle::Ledger m_ledger;
    QStringList m_remarks;

    LogModel* m_log;
    LogReader* m_reader;
};

} // namespace ratking::ui
