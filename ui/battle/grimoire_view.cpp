#include "ui/battle/grimoire_view.h"

#include "ui/battle/badges.h"
#include "ui/battle/passage.h"
#include "ui/battle/sigil_dice.h"
#include "ui/stage/leaflet.h"
#include "ui/stage/slip_list.h"
#include "ui/text/sigil_words.h"

#include <QMouseEvent>
#include <QStyledItemDelegate>

namespace ratking::ui {
namespace {

constexpr QRectF spellsPage{56, 100, 520, 548};
constexpr QRectF spellPage{600, 100, 624, 548};
constexpr int spellsShown = 13;

/// A spell's sigils, and its name.
class SpellDelegate : public QStyledItemDelegate {
public:
    explicit SpellDelegate(QAbstractItemView* view) : QStyledItemDelegate(view), m_view(view) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const auto card = cardAt<SpellCard>(index);
        painter->save();
        const QRectF box = enterStageUnits(*painter, m_view, option.rect);
        if (index == m_view->currentIndex())
            theme::paintSlip(*painter, box.adjusted(1, 1, -3, -1), theme::raised, theme::party, 5);
        QPointF at(box.left() + 28, box.center().y());
        for (const battle::Sigil sigil : card.sigils) {
            paintIcon(*painter, iconOf(sigil), at, 28);
            at.rx() += 33;
        }
        theme::paintLabel(*painter, box.adjusted(158, 0, -12, 0), card.name, theme::titleFont(22),
                          card.sigils.size() > battle::openSockets ? theme::lamplight
                                                                   : theme::paper);
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& /*index*/) const override
    {
        return {1, m_view->height() / qRound(currentLook().between(spellsShown, 9))};
    }

private:
    QAbstractItemView* m_view;
};

} // namespace

GrimoireView::GrimoireView(QWidget* parent)
    : Screen(parent),
      m_list(new SlipList(this)),
      m_page(new Leaflet(this))
{
    setObjectName("grimoire");
    setScope(Scope::Battle);
    m_list->setObjectName("spells");
    m_list->setAccessibleName(tr("Spells"));
    m_list->setItemDelegate(new SpellDelegate(m_list));
    m_list->setModel(&m_spells);
    place(m_list, spellsPage.adjusted(12, 12, -10, -12));
    place(m_page, spellPage.adjusted(24, 20, -14, -10));
    connect(m_list, &SlipList::rowHovered, m_list, &SlipList::setCurrentRow);
    connect(m_list, &SlipList::rowClicked, m_list, &SlipList::setCurrentRow);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &GrimoireView::readSpell);
    addButton(Action::Cancel, "closeGrimoireButton", tr("Back"), {1130, 676, 110, 30});
    hide();
}

void GrimoireView::open(const campaign::Grimoire& grimoire, const BattleWords& words)
{
    m_words = words.words();
    m_spellsInAll = words.rules().stone.spells.size();
    m_spells.show(grimoire, words);
    m_list->setCurrentRow(0);
    readSpell();
    show();
    raise();
    setFocus();
    emit cue("page");
}

void GrimoireView::act(Action action)
{
    if (m_page->turn(action))
        return;
    switch (action) {
    case Action::Up: return m_list->stepCursor(-1);
    case Action::Down: return m_list->stepCursor(1);
    case Action::PageUp:
        return m_list->setCurrentRow(std::max(0, m_list->currentRow() - spellsShown));
    case Action::PageDown:
        return m_list->setCurrentRow(
            std::min(m_spells.rowCount() - 1, m_list->currentRow() + spellsShown));
    case Action::Cancel:
    case Action::Glossary:
        parentWidget()->setFocus();
        hide();
        emit cue("page");
        emit closed();
        break;
    default: break;
    }
}

void GrimoireView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::RightButton)
        act(Action::Cancel);
}

void GrimoireView::paintStage(QPainter& painter)
{
    painter.fillRect(stageRect.adjusted(0, 0, 2, 2), theme::ink);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::leather);
    painter.drawRoundedRect(spellsPage.united(spellPage).adjusted(-16, -14, 16, 14), 12, 12);
    painter.fillRect(spellsPage, theme::panel);
    painter.fillRect(spellPage, theme::panel);
    painter.setPen(QPen(theme::lamplight, 2, Qt::DashLine));
    const qreal spine = (spellsPage.right() + spellPage.left()) / 2;
    painter.drawLine(QLineF(spine, spellPage.top(), spine, spellPage.bottom()));

    theme::paintLabel(painter, {44, 24, 500, 44}, tr("Grimoire").toUpper(), theme::titleFont(34),
                      theme::paper);
    theme::paintLabel(painter, {740, 24, 496, 44},
                      tr("Spells found: %1 of %2").arg(m_spells.rowCount()).arg(m_spellsInAll),
                      theme::speechFont(22, true), theme::lamplight, Qt::AlignRight);
    if (m_spells.rowCount() == 0)
        theme::paintLabel(painter, spellsPage.adjusted(20, 0, -20, 0),
                          tr("Each spell that you cast is written here."),
                          theme::speechFont(22, true), theme::quiet, Qt::AlignHCenter);
}

void GrimoireView::readSpell()
{
    m_page->setMatter([this](QPainter& painter, qreal width) {
        const int row = m_list->currentRow();
        const qreal spell = row < 0 ? 0 : flowSpell(painter, width, m_spells.cards()[row]);
        return flowKey(painter, std::max(spell + 8, 272.0), width);
    });
}

qreal GrimoireView::flowSpell(QPainter& painter, qreal width, const SpellCard& card)
{
    QPointF at(36, 36);
    for (const battle::Sigil sigil : card.sigils) {
        paintDie(painter, sigil, at, 62, theme::paper);
        at.rx() += 76;
    }
    theme::paintLabel(painter, {at.x() - 30, 0, width - at.x() + 30, 68},
                      tr("%1% of AP").arg(card.apCost), theme::figureFont(18, QFont::Bold),
                      theme::lamplight, Qt::AlignRight);
    const QRectF name(4, 82, width - 4, currentLook().between(42, 66));
    theme::paintLabel(painter, name, card.name, theme::titleFont(36), theme::paper);
    const Passage text(card.description, theme::enlarged(theme::figureFont(18)), name.width());
    const Passage flavour(card.flavour, theme::enlarged(theme::speechFont(19, true)), name.width(),
                          theme::quiet);
    text.paint(painter, name.bottomLeft() + QPointF(0, 4));
    flavour.paint(painter, name.bottomLeft() + QPointF(0, text.size().height() + 10));
    return name.bottom() + text.size().height() + flavour.size().height() + 10;
}

/// A row for each sigil, and a column for each socket.
qreal GrimoireView::flowKey(QPainter& painter, qreal top, qreal width) const
{
    QRectF row(0, top, width, 40);
    const auto cellFor = [&row](std::size_t socket) {
        return QRectF(row.left() + 150 + 141 * static_cast<qreal>(socket), row.top(), 135,
                      row.height());
    };
    theme::paintSlip(painter, row.adjusted(0, 5, 0, -5), theme::raised, Qt::transparent, 5);
    for (std::size_t socket = 0; socket < battle::openSockets; ++socket)
        theme::paintLabel(painter, cellFor(socket), purposeOfSocket(socket).toUpper(),
                          theme::titleFont(16), theme::lamplight);
    for (const battle::Sigil sigil : allOf<battle::Sigil>()) {
        row.translate(0, row.height());
        paintIcon(painter, iconOf(sigil), {row.left() + 26, row.center().y()}, 32);
        theme::paintLabel(painter, {row.left() + 52, row.top(), 92, row.height()},
                          sigilName(sigil, *m_words), theme::titleFont(20), theme::paper);
        for (std::size_t socket = 0; socket < battle::openSockets; ++socket)
            theme::paintLabel(painter, cellFor(socket), meaningOf(sigil, socket, *m_words),
                              theme::figureFont(17), theme::paper);
    }
    return row.bottom();
}

} // namespace ratking::ui
