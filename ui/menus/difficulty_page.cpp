#include "ui/menus/difficulty_page.h"

#include "ui/menus/difficulty_cards.h"
#include "ui/stage/leaflet.h"

namespace ratking::ui {

DifficultyPage::DifficultyPage(const content::Difficulties& rules, battle::Difficulty present,
                               Occasion occasion)
    : MenuPage("difficulty"),
      m_occasion(occasion)
{
    list()->setFlow(QListView::LeftToRight);
    list()->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto inForce = occasion == Occasion::Switching ? std::optional(present) : std::nullopt;
    auto* cards = new DifficultyDelegate(this);
    const QRectF rows(168, 152, 2 * DifficultyDelegate::cardSize.width() + 2,
                      cards->heightOf({}) + 2);
    setRows(new DifficultyModel(rules, inForce, this), cards, rows);
    if (currentLook().isEnlarged()) {
        Leaflet* facts = placeLeaflet(
            look::aboveFoot({rows.bottomLeft() + QPointF(8, 4), rows.size() + QSizeF(-10, 400)}));
        const auto read = [facts](const QModelIndex& card) {
            facts->setMatter([card](QPainter& painter, qreal width) {
                return DifficultyDelegate::flowFacts(painter, width, card);
            });
        };
        connect(list()->selectionModel(), &QItemSelectionModel::currentChanged, this, read);
        read(list()->currentIndex());
    }
    list()->setCurrentRow(static_cast<int>(present));
    addWayBack();
}

void DifficultyPage::activate(int row)
{
    emit cue("confirm");
    emit chosen(static_cast<battle::Difficulty>(row));
}

void DifficultyPage::act(Action action)
{
    if (action == Action::Left)
        moveCursorTo(0);
    else if (action == Action::Right)
        moveCursorTo(list()->model()->rowCount() - 1);
    else
        MenuPage::act(action);
}

void DifficultyPage::paintStage(QPainter& painter)
{
    if (m_occasion == Occasion::NewGame)
        look::paintWidePage(painter, tr("Choose a difficulty"),
                            tr("You can switch at any moment from the pause menu, even in battle. "
                               "There is no penalty, and the story is the same."));
    else
        look::paintWidePage(painter, tr("Difficulty"),
                            tr("A switch holds at once, or in a battle from the next turn. There "
                               "is no penalty, and the story is the same."));
}

} // namespace ratking::ui
