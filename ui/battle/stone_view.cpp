#include "ui/battle/stone_view.h"

#include "ui/battle/badges.h"
#include "ui/battle/passage.h"
#include "ui/battle/sigil_dice.h"
#include "ui/stage/art.h"
#include "ui/stage/screen.h"
#include "ui/text/move_words.h"
#include "ui/text/sigil_words.h"

#include <QMouseEvent>

namespace ratking::ui {
namespace {

/// The stone is laid out in the units of its picture.
constexpr QRectF slabBox{0, 0, 620, 330};
constexpr qreal slabScale = StoneView::area.width() / slabBox.width();
constexpr qreal laidDieSize = 66;

/// As stone/slab.svg has them.
QPointF socketCentre(std::size_t socket)
{
    return {110 + 135 * static_cast<qreal>(socket), 91};
}

} // namespace

StoneView::StoneView(Presenter& presenter, QWidget* parent)
    : QWidget(parent),
      m_presenter(presenter)
{
    setObjectName("stone");
    connect(&presenter, &Presenter::changed, this, &StoneView::follow);
    follow();
}

void StoneView::follow()
{
    const Moment* moment = m_presenter.moment();
    setVisible(moment && moment->menu && moment->menu->stage() == battle::Menu::Stage::Draft);
    if (!isHidden())
        m_inscription = inscriptionFor(*moment);
    update();
}

StoneView::Inscription StoneView::inscriptionFor(const Moment& moment) const
{
    const battle::MoveOption& option = moment.menu->moves()[moment.menu->moveCursor()];
    const battle::Rulebook& rules = moment.seen.rules();
    const battle::Move& spell = rules[option.move];
    if (spell.drafts)
        return {tr("The stone is empty"),
                {},
                tr("Lay one die, two or three. Their order makes the spell, and the dice that you "
                   "leave stay for next turn.")};
    const QString note = m_presenter.grimoire().contains(spell.id) ? tr("%1 AP") : tr("New! %1 AP");
    return {moment.words.nameOf(option.move), note.arg(option.apCost),
            describe(spell, rules, moment.words.words())};
}

void StoneView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    enterStageUnits(painter, this, rect());
    painter.scale(slabScale, slabScale);
    art::paint(painter, "stone/slab", slabBox);
    paintSockets(painter, *m_presenter.moment());
    paintInscription(painter);
}

void StoneView::paintSockets(QPainter& painter, const Moment& moment) const
{
    const battle::Draft& draft = *moment.previewed()->draft();
    const battle::Sigils laid = draft.laid();
    const std::optional<battle::MoveId> word = draft.openWord();
    if (word)
        art::paint(painter, "stone/fourth_socket",
                   {socketCentre(battle::openSockets) - QPointF(90, 66), QSizeF(156, 132)});

    for (std::size_t socket = 0; socket < battle::openSockets + (word ? 1 : 0); ++socket) {
        const QPointF centre = socketCentre(socket);
        const bool filled = socket < laid.size();
        const bool secret = socket == battle::openSockets;
        if (filled && socket > 0 && !secret) {
            painter.setPen(QPen(theme::lamplight, 4));
            painter.drawLine(socketCentre(socket - 1) + QPointF(48, 0), centre - QPointF(48, 0));
        }
        if (filled) {
            paintDie(painter, laid[socket], centre, laidDieSize, theme::lamplight);
        } else if (secret || (socket == laid.size() && draft.spellWith(draft.cursor()))) {
            // The ghost of the sigil that the word wants, or of the die under the cursor.
            painter.setOpacity(0.35);
            paintIcon(painter,
                      iconOf(secret ? moment.seen.rules()[*word].sigils[socket]
                                    : draft.dice()[draft.cursor()]),
                      centre, 50);
            painter.setOpacity(1);
        }
        const QString label = filled && !secret
                                  ? meaningOf(laid[socket], socket, moment.words.words())
                                  : purposeOfSocket(socket);
        theme::paintLabel(painter, {centre.x() - 66, 150, 132, 24}, label.toUpper(),
                          theme::titleFont(17), filled ? theme::lamplight : theme::paper,
                          Qt::AlignHCenter);
    }
}

void StoneView::paintInscription(QPainter& painter) const
{
    const QRectF heading(58, 186, 504, 36);
    const qreal note =
        theme::paintLabel(painter, heading, m_inscription.note, theme::figureFont(16, QFont::Bold),
                          theme::lamplight, Qt::AlignRight);
    theme::paintLabel(painter, heading.adjusted(0, 0, -note - 12, 0), m_inscription.name,
                      theme::titleFont(30),
                      m_inscription.note.isEmpty() ? theme::quiet : theme::paper);
    Passage::fitted(m_inscription.text, 16, {heading.width(), 70})
        .paint(painter, heading.bottomLeft() + QPointF(0, 1));
}

void StoneView::mousePressEvent(QMouseEvent* event)
{
    event->setAccepted(event->button() == Qt::LeftButton);
    if (!event->isAccepted())
        return;
    const QPointF at = event->position() / stageScale(this) / slabScale;
    const battle::Draft& draft = *m_presenter.moment()->menu->draft();
    for (int row = 0; row < draft.castRow(); ++row) {
        const std::optional<int> socket = draft.socketOf(row);
        if (socket && QLineF(at, socketCentre(*socket)).length() < laidDieSize * 0.7) {
            emit rowClicked(row);
            return;
        }
    }
}

} // namespace ratking::ui
