#pragma once

#include "ui/journal/notebook_models.h"
#include "ui/menus/menu_page.h"

namespace ratking::ui {

class PairingGrid;

/// The notebook, lying open: what has been found on the left, and the player's guesses at who is
/// who on the right. It draws no conclusions.
class NotebookPage : public MenuPage {
    Q_OBJECT

public:
    /// `notebook` must outlive this.
    NotebookPage(const campaign::Notebook& notebook, const content::Mystery& mystery,
                 const Words& words);

signals:
    /// See PairingModel::pencilled().
    void pencilled(const ratking::campaign::Pencil& pencil);

protected:
    void paintStage(QPainter& painter) override;
    void act(Action action) override;
    void activate(int row) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    enum class Leaf : std::uint8_t { Timetable, Clues, Faces };

    void addGrid(const campaign::Notebook& notebook);
    void addLeaves();
    void showLeaf(Leaf leaf);
    void pointAt(int day, int evening);
    void pointAtFace(bool evening, int place);
    void changeMark();
    void paintTabs(QPainter& painter) const;
    void paintPair(QPainter& painter) const;

    Findings m_findings;
    PairingGrid* m_grid = nullptr;
    Leaf m_leaf = Leaf::Timetable;
    std::vector<std::pair<Leaf, QWidget*>> m_onLeaves;
};

} // namespace ratking::ui
