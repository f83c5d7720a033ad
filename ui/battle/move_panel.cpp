#include "ui/battle/move_panel.h"

#include "ui/battle/move_delegate.h"
#include "ui/battle/move_notes.h"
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
        const qreal key =
            prompt::paint(painter, box.adjusted(box.width() * 0.7, 0, -28, 0), Action::Confirm,
                          theme::titleFont(17), theme::partyDeep, Qt::AlignRight);
        theme::paintLabel(painter, box.adjusted(28, 0, -40 - key, 0), text().toUpper(),
                          theme::titleFont(24), theme::ink);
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
    m_pages->setAccessibleName(tr("Pages of moves"));
    m_pages->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_pages->setItemDelegate(new PageDelegate(m_pages));
    m_pages->setModel(&presenter.pages());
    connect(m_pages, &SlipList::rowClicked, this,
            [this](int row) { emit pageClicked(m_presenter.pages().cards()[row].firstRow); });
    m_moves->setObjectName("moves");
    m_moves->setAccessibleName(tr("Moves"));
    m_moves->setFlow(QListView::LeftToRight);
    m_moves->setWrapping(true);
    m_moves->setItemDelegate(new MoveDelegate(m_moves));
    m_moves->setModel(&presenter.moves());
    m_go->setObjectName("goButton");
    m_go->setAccessibleName(tr("Play the turn"));

    connect(m_moves, &SlipList::rowHovered, this, &MovePanel::moveHovered);
    connect(m_moves, &SlipList::rowClicked, this, &MovePanel::moveClicked);
    connect(m_go, &QAbstractButton::clicked, this, &MovePanel::goClicked);
    connect(&presenter, &Presenter::changed, this, &MovePanel::follow);
    follow();
}

void MovePanel::dropGoButton()
{
    m_offersGo = false;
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
    m_go->setVisible(m_offersGo && (over || (menu && !menu->actor())));
    const bool partyIsToPick = menu && moment->seen.viewer() == battle::Side::Enemies;
    m_go->setText(over ? tr("Go on") : partyIsToPick ? tr("Done picking") : tr("Play the turn"));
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
        if (!currentLook().isEnlarged()) // Then they hang over the field.
            paintNotes(painter);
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

void MovePanel::paintNotes(QPainter& painter) const
{
    const MoveNotes notes = MoveNotes::on(m_presenter);
    const QRectF slip = notesBox.adjusted(tabsWidth(), 0, 0, 0);
    theme::paintSlip(painter, slip, theme::panel, Qt::transparent, 5);
    const QRectF inner(slip.topLeft() + QPointF(14, 2), notesRoom - QSizeF(tabsWidth(), 0));
    const QRectF first(inner.topLeft(), QSizeF(inner.width(), 20));
    const QSizeF rest = inner.size() - QSizeF(0, first.height());

    // A long description takes the flavour's line. Under a warning, it is set smaller instead.
    const Passage description = Passage::fitted(notes.description, 13, inner.size());
    if (description.size().height() > rest.height() && notes.caution.isEmpty()
        && notes.aiming.isEmpty()) {
        description.paint(painter,
                          {inner.left(), inner.center().y() - description.size().height() / 2});
        return;
    }
    const QFont bold = theme::figureFont(13, QFont::Bold);
    if (!notes.caution.isEmpty())
        theme::paintLabel(painter, first, notes.caution, bold, theme::enemy);
    else if (!notes.aiming.isEmpty())
        theme::paintLabel(painter, first, notes.aiming, bold, theme::lamplight);
    else
        theme::paintLabel(painter, first, notes.flavour, theme::speechFont(15, true), theme::quiet);
    Passage::fitted(notes.description, 13, rest).paint(painter, first.bottomLeft());
}

void MovePanel::leaveEvent(QEvent* /*event*/)
{
    m_presenter.glanceAt(std::nullopt);
}

void MovePanel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        layOut();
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
    // In large type the list has the notes' room as well, and the button the forecast's.
    const bool enlarged = currentLook().isEnlarged();
    const bool reviewing = m_presenter.moment() && m_presenter.moment()->menu;
    const QRectF list = enlarged ? listBox.united(notesBox) : listBox;
    m_moves->setGeometry(toPixels.mapRect(list.adjusted(tabsWidth(), 0, 0, 0)).toRect());
    m_go->setGeometry(
        toPixels.mapRect(enlarged && reviewing ? list.adjusted(6, 56, -6, -56) : goBox).toRect());
}

} // namespace ratking::ui
