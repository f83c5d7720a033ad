#include "ui/battle/move_panel.h"

#include "ui/battle/move_delegate.h"
#include "ui/battle/page_delegate.h"
#include "ui/battle/passage.h"
#include "ui/stage/prompt.h"
#include "ui/stage/slip_list.h"
#include "ui/text/move_words.h"

#include <QAbstractButton>

namespace ratking::ui {
namespace {

constexpr QRectF listBox{0, 0, 512, 135};
constexpr QRectF notesBox{0, 138, 512, 64};
constexpr QRectF tabsBox{0, 0, 54, 202};
constexpr QRectF goBox{96, 142, 320, 52};

class GoButton : public QAbstractButton {
public:
    explicit GoButton(QWidget* parent) : QAbstractButton(parent)
    {
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::NoFocus);
        setCursor(Qt::PointingHandCursor);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        const QRectF box = enterStageUnits(painter, this, rect());
        theme::paintSlip(painter, box, theme::party, Qt::transparent, 12);
        theme::paintSlip(painter, box.adjusted(5, 4, -5, -4),
                         underMouse() ? theme::lamplight : theme::paper, Qt::transparent, 10);
        theme::paintLabel(painter, box.adjusted(28, 0, -60, 0), text().toUpper(),
                          theme::titleFont(24), theme::ink);
        prompt::paint(painter, box.adjusted(0, 0, -28, 0), Action::Confirm, theme::titleFont(17),
                      theme::partyDeep, Qt::AlignRight);
    }
};

} // namespace

MovePanel::MovePanel(Presenter& presenter, QWidget* parent)
    : QWidget(parent),
      m_presenter(presenter),
      m_pages(new SlipList(this)),
      m_moves(new SlipList(this)),
      m_go(new GoButton(this))
{
    m_pages->setObjectName("pages");
    m_pages->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_pages->setItemDelegate(new PageDelegate(m_pages));
    m_pages->setModel(&presenter.pages());
    connect(m_pages, &SlipList::rowClicked, this,
            [this](int row) { emit pageClicked(m_presenter.pages().cards()[row].firstRow); });
    m_moves->setObjectName("moves");
    m_moves->setFlow(QListView::LeftToRight);
    m_moves->setWrapping(true);
    m_moves->setItemDelegate(new MoveDelegate(m_moves));
    m_moves->setModel(&presenter.moves());
    m_go->setObjectName("goButton");

    connect(m_moves, &SlipList::rowHovered, this, &MovePanel::moveHovered);
    connect(m_moves, &SlipList::rowClicked, this, &MovePanel::moveClicked);
    connect(m_go, &QAbstractButton::clicked, this, &MovePanel::goClicked);
    connect(&presenter, &Presenter::changed, this, &MovePanel::follow);
    follow();
}

void MovePanel::follow()
{
    const Moment* moment = m_presenter.moment();
    const battle::Menu* menu = moment ? moment->menu : nullptr;
    const bool over = m_presenter.state() == Presenter::State::Over;
    m_moves->setVisible(menu && menu->actor() && menu->stage() != battle::Menu::Stage::Draft);
    m_pages->setVisible(tabsWidth() > 0);
    layOut();
    if (menu && menu->actor()) {
        turnPage();
        m_moves->setCurrentRow(menu->moveCursor());
    }
    m_go->setVisible(over || (menu && !menu->actor()));
    m_go->setText(over ? tr("Go on") : tr("Play the turn"));
    update();
}

void MovePanel::turnPage()
{
    for (const PageCard& page : m_presenter.pages().cards()) {
        for (int row = page.firstRow; row < page.firstRow + page.rows; ++row)
            m_moves->setRowHidden(row, !page.open);
    }
}

qreal MovePanel::tabsWidth() const
{
    return m_presenter.pages().rowCount() > 1 && !m_presenter.moment()->menu->draft()
               ? tabsBox.width()
               : 0;
}

void MovePanel::paintEvent(QPaintEvent* /*event*/)
{
    const Moment* moment = m_presenter.moment();
    if (!moment)
        return;
    QPainter painter(this);
    enterStageUnits(painter, this, rect());
    if (moment->menu && moment->menu->actor()) {
        paintNotes(painter, *moment->previewed());
        return;
    }
    if (moment->menu)
        return; // The forecast stands here, for the review.
    theme::paintSlip(painter, listBox.adjusted(0, 2, 0, 0), theme::panel);
    const Passage headline =
        Passage::fitted(moment->words.sentenceFor(m_presenter.headline().event), 24,
                        listBox.size() - QSizeF(60, 20));
    headline.paint(painter, listBox.center() - QRectF({}, headline.size()).center());
}

void MovePanel::paintNotes(QPainter& painter, const battle::Menu& menu) const
{
    const MoveCard& card = m_presenter.moves().cards()[menu.moveCursor()];
    const Moment& moment = *m_presenter.moment();
    const QRectF notes = notesBox.adjusted(tabsWidth(), 0, 0, 0);
    theme::paintSlip(painter, notes, theme::panel, Qt::transparent, 5);
    const QRectF inner(notes.topLeft() + QPointF(14, 2), notesRoom - QSizeF(tabsWidth(), 0));
    const QRectF first(inner.topLeft(), QSizeF(inner.width(), 20));

    Sentence caution = card.caution;
    QString aiming;
    if (menu.stage() == battle::Menu::Stage::Target) {
        const battle::TargetOption& target = menu.targets()[menu.targetCursor()];
        const battle::MoveId move = menu.moves()[menu.moveCursor()].move;
        caution = cautionAbout(target.prospect, moment.seen.rules()[move]);
        aiming = (target.prospect.detonates.empty() ? tr("On whom? %1")
                                                    : tr("On whom? %1: it detonates!"))
                     .arg(moment.words.nameOf(target.target));
    }
    // A long description takes the flavour's line. Under a warning, it is set smaller instead.
    const Passage description = Passage::fitted(card.description, 13, inner.size());
    const bool isLong = description.size().height() > inner.height() - first.height();
    if (isLong && caution.isEmpty() && aiming.isEmpty()) {
        description.paint(painter,
                          {inner.left(), inner.center().y() - description.size().height() / 2});
        return;
    }

    const QFont bold = theme::figureFont(13, QFont::Bold);
    if (!caution.isEmpty())
        theme::paintLabel(painter, first, caution.plainText(), bold, theme::enemy);
    else if (!aiming.isEmpty())
        theme::paintLabel(painter, first, aiming, bold, theme::lamplight);
    else
        theme::paintLabel(painter, first, card.flavour, theme::speechFont(15, true), theme::quiet);
    Passage::fitted(card.description, 13, inner.size() - QSizeF(0, first.height()))
        .paint(painter, first.bottomLeft());
}

void MovePanel::leaveEvent(QEvent* /*event*/)
{
    m_presenter.glanceAt(std::nullopt);
}

void MovePanel::resizeEvent(QResizeEvent* /*event*/)
{
    layOut();
}

void MovePanel::layOut()
{
    const qreal scale = stageScale(this);
    const QTransform toPixels = QTransform::fromScale(scale, scale);
    m_pages->setGeometry(toPixels.mapRect(tabsBox).toRect());
    m_moves->setGeometry(toPixels.mapRect(listBox.adjusted(tabsWidth(), 0, 0, 0)).toRect());
    m_go->setGeometry(toPixels.mapRect(goBox).toRect());
}

} // namespace ratking::ui
