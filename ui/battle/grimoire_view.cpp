#include "ui/battle/grimoire_view.h"

#include "ui/battle/badges.h"
#include "ui/battle/passage.h"
#include "ui/battle/sigil_dice.h"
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
        return {1, m_view->height() / spellsShown};
    }

private:
    QAbstractItemView* m_view;
};

} // namespace

GrimoireView::GrimoireView(QWidget* parent) : Screen(parent), m_list(new SlipList(this))
{
    setObjectName("grimoire");
    setScope(Scope::Battle);
    m_list->setObjectName("spells");
    m_list->setItemDelegate(new SpellDelegate(m_list));
    m_list->setModel(&m_spells);
    place(m_list, spellsPage.adjusted(12, 12, -10, -12));
    connect(m_list, &SlipList::rowHovered, m_list, &SlipList::setCurrentRow);
    connect(m_list, &SlipList::rowClicked, m_list, &SlipList::setCurrentRow);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            qOverload<>(&QWidget::update));
    addButton(Action::Cancel, "closeGrimoireButton", tr("Back"), {1130, 676, 110, 30});
    hide();
}

void GrimoireView::open(const campaign::Grimoire& grimoire, const BattleWords& words)
{
    m_words = words.words();
    m_spellsInAll = words.rules().stone.spells.size();
    m_spells.show(grimoire, words);
    m_list->setCurrentRow(0);
    show();
    raise();
    setFocus();
    emit cue("page");
}

void GrimoireView::act(Action action)
{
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
    if (m_list->currentRow() >= 0)
        paintSpell(painter, m_spells.cards()[m_list->currentRow()]);
    else
        theme::paintLabel(painter, spellsPage, tr("Each spell that you cast is written here."),
                          theme::speechFont(22, true), theme::quiet, Qt::AlignHCenter);
    paintKey(painter);
}

void GrimoireView::paintSpell(QPainter& painter, const SpellCard& card) const
{
    const QRectF inner = spellPage.adjusted(28, 20, -28, 0);
    QPointF at = inner.topLeft() + QPointF(32, 36);
    for (const battle::Sigil sigil : card.sigils) {
        paintDie(painter, sigil, at, 62, theme::paper);
        at.rx() += 76;
    }
    theme::paintLabel(painter, {inner.left(), inner.top(), inner.width(), 68},
                      tr("%1% of AP").arg(card.apCost), theme::figureFont(18, QFont::Bold),
                      theme::lamplight, Qt::AlignRight);
    theme::paintLabel(painter, {inner.left(), inner.top() + 82, inner.width(), 42}, card.name,
                      theme::titleFont(36), theme::paper);
    const Passage text = Passage::fitted(card.description, 18, {inner.width(), 104});
    text.paint(painter, {inner.left(), inner.top() + 128});
    theme::paintLabel(painter,
                      {inner.left(), inner.top() + 132 + text.size().height(), inner.width(), 26},
                      card.flavour, theme::speechFont(19, true), theme::quiet);
}

/// A row for each sigil, and a column for each socket.
void GrimoireView::paintKey(QPainter& painter) const
{
    QRectF row(spellPage.left() + 20, 392, spellPage.width() - 40, 40);
    const auto cellFor = [&row](std::size_t socket) {
        return QRectF(row.left() + 150 + 144 * static_cast<qreal>(socket), row.top(), 138,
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
}

} // namespace ratking::ui
