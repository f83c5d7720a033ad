#include "ui/party/party_page.h"

#include "ui/menus/shelf_tab.h"
#include "ui/party/kit_delegate.h"
#include "ui/party/party_sheet.h"
#include "ui/stage/leaflet.h"
#include "ui/stage/theme.h"

#include <QScrollBar>

namespace ratking::ui {
namespace {

constexpr int shelves = 3;
constexpr int rowsInAPage = 11;

} // namespace

PartyPage::PartyPage(const campaign::Playthrough& game)
    : MenuPage("party"),
      m_game(game),
      m_cards(game.content(), game.state())
{
    const auto members = std::ssize(game.state().party);
    for (const campaign::Companion& companion : game.state().party) {
        auto* outfit = new MenuList(this);
        outfit->setObjectName(QString::fromStdString("outfit-" + companion.id));
        outfit->setAccessibleName(Words(game.content().texts).name("member", companion.id));
        addColumn(outfit, PartySheet::column(m_columns.size(), members));
    }
    // The page's own list is the bag, and is one column among the rest.
    list()->disconnect(this);
    addColumn(list(), PartySheet::shelf());

    addTab(Shelf::Orbs, "orbsTab", tr("Orbs"));
    addTab(Shelf::Gear, "gearTab", tr("Gear"));
    addTab(Shelf::Loadouts, "loadoutsTab", tr("Loadouts"));
    addButton(Action::Skip, "nextShelfButton", tr("Next shelf"), {1006, 683, 146, 30});
    addWayBack({1156, 683});

    if (currentLook().isEnlarged())
        m_reading = placeLeaflet(PartySheet::reading);
    m_columns.first().row = 1;
    showShelf(Shelf::Orbs);
}

QString PartyPage::prompt() const
{
    if (!m_refusal.isEmpty())
        return m_refusal;
    if (!m_lifted)
        return tr("Pick something up, then put it down where it should go. Whatever makes a combo "
                  "with it is outlined.");
    if (m_lifted->kind == KitCard::Kind::Member)
        return tr("Who changes places with %1?").arg(m_lifted->name);
    return m_lifted->isEmpty() ? tr("What goes here?")
                               : tr("Where does %1 go?").arg(m_lifted->name);
}

void PartyPage::paintStage(QPainter& painter)
{
    painter.fillRect(stageRect, theme::ink);
    PartySheet::paintShelf(painter, m_columns.last().model->rowCount() == 1);
    if (currentLook().isEnlarged()) {
        theme::paintSlip(painter, PartySheet::reading.adjusted(-22, -6, 18, 6), theme::panel);
    } else {
        QList<KitCard> members;
        for (qsizetype column = 0; column < bagColumn(); ++column)
            members << m_columns[column].model->card(0);
        PartySheet::paintTroupe(painter, QString::fromStdString(m_game.backdrop()), members,
                                current().pocket.member);
        PartySheet::paintDetail(painter, detail());
        PartySheet::paintCombos(painter, m_cards.combos());
    }
    PartySheet::paintPrompt(painter, prompt(), !m_refusal.isEmpty());
}

void PartyPage::act(Action action)
{
    if (m_reading && m_reading->turn(action))
        return;
    const int row = m_columns[m_column].row;
    const int last = m_columns[m_column].model->rowCount() - 1;
    switch (action) {
    case Action::Up: stepRow(-1); break;
    case Action::Down: stepRow(1); break;
    case Action::Left: stepColumn(-1); break;
    case Action::Right: stepColumn(1); break;
    case Action::PageUp: pointAt(m_column, std::max(row - rowsInAPage, 0)); break;
    case Action::PageDown: pointAt(m_column, std::min(row + rowsInAPage, last)); break;
    case Action::Confirm: activate(row); break;
    case Action::Skip:
        emit cue("page");
        showShelf(static_cast<Shelf>((static_cast<int>(m_shelf) + 1) % shelves));
        break;
    case Action::Party: MenuPage::act(Action::Cancel); break;
    case Action::Cancel:
        if (m_lifted) {
            putDown(*m_lifted);
            break;
        }
        [[fallthrough]];
    default: MenuPage::act(action); break;
    }
}

void PartyPage::activate(int row)
{
    const KitCard card = m_columns[m_column].model->card(row);
    m_refusal.clear();
    if (m_lifted && m_lifted->kind == card.kind)
        putDown(card);
    else if (card.kind != KitCard::Kind::Loadout)
        lift(card);
    else if (card.isEmpty())
        askForName();
    else
        askAbout(card);
}

void PartyPage::addColumn(MenuList* list, const QRectF& box)
{
    const qsizetype column = m_columns.size();
    m_columns << Column{list, new KitModel(this)};
    list->setModel(m_columns.last().model);
    list->setItemDelegate(new KitDelegate(this));
    place(list, box);
    connect(list, &MenuList::rowHovered, this, [this, column](int row) { pointAt(column, row); });
    connect(list, &MenuList::rowClickedAt, this, [this, column](int row) {
        pointAt(column, row);
        if (m_columns[column].model->card(row).kind != KitCard::Kind::Gap)
            activate(row);
    });
}

void PartyPage::addTab(Shelf shelf, const QString& name, const QString& label)
{
    auto* tab = new ShelfTab(label, this);
    tab->setObjectName(name);
    const qreal width = PartySheet::tabs.width() / shelves;
    place(tab, {PartySheet::tabs.topLeft() + QPointF(width * static_cast<int>(shelf), 0),
                QSizeF(width + 2, PartySheet::tabs.height())});
    connect(tab, &ShelfTab::clicked, this, [this, shelf] {
        emit cue("page");
        showShelf(shelf);
    });
    m_tabs << tab;
}

KitCard PartyPage::current() const
{
    return m_columns[m_column].model->card(m_columns[m_column].row);
}

void PartyPage::refresh()
{
    QList<QList<KitCard>> cards;
    for (const campaign::Companion& companion : m_game.state().party)
        cards << m_cards.of(companion);
    cards << m_cards.on(m_shelf);
    for (qsizetype i = 0; i < cards.size(); ++i)
        m_columns[i].row = std::min(m_columns[i].row, static_cast<int>(cards[i].size()) - 1);

    const KitCard pointed = cards[m_column][m_columns[m_column].row];
    for (qsizetype i = 0; i < cards.size(); ++i) {
        for (KitCard& card : cards[i])
            card.accent = accentOf(card, pointed);
        const Column& column = m_columns[i];
        const int scrolled = column.list->verticalScrollBar()->value();
        column.model->setCards(cards[i]);
        column.list->doItemsLayout();
        column.list->verticalScrollBar()->setValue(scrolled);
        column.list->setCurrentRow(i == m_column ? column.row : -1);
    }
    if (m_reading) {
        m_reading->setMatter(
            [about = detail(), combos = m_cards.combos()](QPainter& painter, qreal width) {
                return PartySheet::flowReading(painter, width, about, combos);
            });
    }
    update();
}

KitCard::Accent PartyPage::accentOf(const KitCard& card, const KitCard& pointed) const
{
    if (m_lifted && card.isAt(*m_lifted))
        return KitCard::Accent::Lifted;
    if (m_lifted && card.kind != m_lifted->kind)
        return card.kind == KitCard::Kind::Member ? KitCard::Accent::None : KitCard::Accent::Idle;
    return m_cards.makeCombo(card, pointed) ? KitCard::Accent::Partner : KitCard::Accent::None;
}

void PartyPage::pointAt(qsizetype column, int row)
{
    if ((column == m_column && row == m_columns[column].row)
        || m_columns[column].model->card(row).kind == KitCard::Kind::Gap)
        return;
    m_column = column;
    m_columns[column].row = row;
    m_refusal.clear();
    emit cue("cursor");
    refresh();
}

void PartyPage::stepRow(int by)
{
    const KitModel& model = *m_columns[m_column].model;
    int row = m_columns[m_column].row;
    do
        row = (row + by + model.rowCount()) % model.rowCount();
    while (model.card(row).kind == KitCard::Kind::Gap);
    pointAt(m_column, row);
}

void PartyPage::stepColumn(int by)
{
    const qsizetype column = (m_column + by + m_columns.size()) % m_columns.size();
    const bool betweenMembers = column != bagColumn() && m_column != bagColumn();
    int row = m_columns[betweenMembers ? m_column : column].row;
    while (m_columns[column].model->card(row).kind == KitCard::Kind::Gap)
        --row;
    pointAt(column, row);
}

void PartyPage::showShelf(Shelf shelf)
{
    if (std::exchange(m_shelf, shelf) != shelf) {
        m_columns.last().row = 0;
        m_lifted.reset();
        list()->scrollToTop();
    }
    m_tabs[static_cast<int>(shelf)]->setChecked(true);
    refresh();
}

void PartyPage::lift(const KitCard& card)
{
    if (card.kind == KitCard::Kind::Member && m_game.state().party.size() <= battle::maxParty) {
        refuse(tr("Everyone fights until there are more than %1 of you.").arg(battle::maxParty));
        return;
    }
    if (card.kind != KitCard::Kind::Member)
        showShelf(card.kind == KitCard::Kind::Orb ? Shelf::Orbs : Shelf::Gear);
    m_lifted = card;
    m_liftedFrom = m_column;
    // An empty slot is most likely to be filled from the bag.
    if (card.isEmpty() && m_column != bagColumn() && m_columns.last().model->rowCount() > 1) {
        m_column = bagColumn();
        m_columns.last().row = std::max(m_columns.last().row, 1);
    }
    emit cue("confirm");
    refresh();
}

void PartyPage::putDown(const KitCard& card)
{
    const KitCard lifted = *m_lifted;
    const campaign::Kit kit =
        card.kind == KitCard::Kind::Orb ? campaign::Kit::Orb : campaign::Kit::Gear;
    const bool bothInBag = card.pocket.member.empty() && lifted.pocket.member.empty();
    if (card.isAt(lifted)) {
        emit cue("cancel");
    } else if (bothInBag || (card.isEmpty() && lifted.isEmpty())) {
        lift(card);
        return;
    } else if (!(card.kind == KitCard::Kind::Member
                     ? propose(campaign::SwapBench{lifted.id, card.id})
                     : propose(campaign::SwapKit{kit, lifted.pocket, card.pocket}))) {
        return;
    }
    m_lifted.reset();
    if (m_column == bagColumn())
        m_column = m_liftedFrom;
    refresh();
}

bool PartyPage::propose(const campaign::Arrangement& arrangement)
{
    campaign::State trial = m_game.state();
    const std::optional<campaign::Misfit> misfit = arrange(trial, m_game.content(), arrangement);
    if (!misfit) {
        emit arranged(arrangement);
        emit cue("orb");
        refresh();
        return true;
    }
    switch (*misfit) {
    case campaign::Misfit::AlreadyHeld: refuse(tr("Nobody can hold two of the same.")); break;
    case campaign::Misfit::NeedsOneOfEach:
        refuse(tr("One of the two must be on the bench, and the other not."));
        break;
    case campaign::Misfit::TooManyLoadouts:
        refuse(tr("There is no room for another loadout. Forget one first."));
        break;
    case campaign::Misfit::BadName: refuse(tr("That will not do as a name.")); break;
    case campaign::Misfit::NoSuchThing: refuse(tr("There is nothing there.")); break;
    }
    return false;
}

void PartyPage::refuse(const QString& why)
{
    m_refusal = why;
    emit cue("refuse");
    update();
}

} // namespace ratking::ui
