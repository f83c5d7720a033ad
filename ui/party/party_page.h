#pragma once

#include "core/campaign/playthrough.h"
#include "ui/menus/menu_page.h"
#include "ui/party/kit_cards.h"

class QAbstractButton;

namespace ratking::ui {

/// The party screen: a column for each member and one for the bag. The player lifts a thing in one
/// place and puts it down in another, and the two change places.
class PartyPage : public MenuPage {
    Q_OBJECT

public:
    /// `game` must outlive this, and nobody may join it meanwhile.
    explicit PartyPage(const campaign::Playthrough& game);

    KitCards::Detail detail() const { return m_cards.detailOf(current()); }
    /// What to do next, or why the last thing could not be done.
    QString prompt() const;

signals:
    /// To be applied at once. It is never one that would be refused.
    void arranged(const ratking::campaign::Arrangement& arrangement);
    /// The receiver takes the page, and opens it over this one.
    void pageRequested(ratking::ui::MenuPage* page);

protected:
    void paintStage(QPainter& painter) override;
    void act(Action action) override;
    void activate(int row) override;

private:
    struct Column {
        MenuList* list;
        KitModel* model;
        int row = 0; ///< Where the cursor is, or was last.
    };

    void addColumn(MenuList* list, const QRectF& box);
    void addTab(Shelf shelf, const QString& name, const QString& label);
    qsizetype bagColumn() const { return m_columns.size() - 1; }
    KitCard current() const;
    void refresh();
    KitCard::Accent accentOf(const KitCard& card, const KitCard& pointed) const;

    void pointAt(qsizetype column, int row);
    void stepRow(int by);
    void stepColumn(int by);
    void showShelf(Shelf shelf);

    void lift(const KitCard& card);
    void putDown(const KitCard& card);
    bool propose(const campaign::Arrangement& arrangement);
    void refuse(const QString& why);

    // In party_page_loadouts.cpp.
    void askForName();
    void askAbout(const KitCard& loadout);

    const campaign::Playthrough& m_game;
    KitCards m_cards;
    QList<Column> m_columns;
    QList<QAbstractButton*> m_tabs;
    Leaflet* m_reading = nullptr; ///< Only in large type.
    qsizetype m_column = 0;
    Shelf m_shelf = Shelf::Orbs;
    std::optional<KitCard> m_lifted;
    qsizetype m_liftedFrom = 0;
    QString m_refusal;
};

} // namespace ratking::ui
