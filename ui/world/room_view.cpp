#include "ui/world/room_view.h"

#include "ui/stage/hint_button.h"
#include "ui/stage/theme.h"
#include "ui/world/query_meter.h"
#include "ui/world/room_backdrop.h"
#include "ui/world/room_layout.h"

namespace ratking::ui {

RoomView::RoomView(const Words& words, const world::Rooms& rooms, QWidget* parent)
    : Screen(parent),
      m_words(words),
      m_diorama(rooms),
      m_partyButton(addButton(Action::Party, "roomParty", tr("Party"), {1058, 680, 96, 26},
                              Surround::buttonsCorner)),
      m_journalButton(addButton(Action::Journal, "roomJournal", tr("Journal"), {938, 680, 116, 26},
                                Surround::buttonsCorner)),
      m_logButton(addButton(Action::Log, "roomLog", tr("Log"), {846, 680, 88, 26},
                            Surround::buttonsCorner)),
      m_walkButton(addButton(Action::Surroundings, "roomWalk", tr("Walk to"), {722, 680, 120, 26},
                             Surround::buttonsCorner)),
      m_skipButton(addButton(Action::Skip, "roomSkip", tr("Skip scene"), {1004, 680, 150, 26},
                             Surround::buttonsCorner))
{
    setObjectName("roomView");
    setAccessibleName(tr("Room"));
    setScope(Scope::Room);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);

    auto* menu = new HintButton(Action::Cancel, tr("Menu"), this);
    menu->setObjectName("roomMenu");
    place(menu, {1156, 680, 108, 26}, Surround::buttonsCorner);
    connect(menu, &HintButton::clicked, this, &Screen::pauseRequested);
    m_skipButton->hide();

    connect(&m_timer, &FrameTimer::frame, this, &RoomView::runFrame);
}

void RoomView::setHeading(const QString& chapter, const QString& goal)
{
    if (chapter == m_captions.chapter && goal == m_captions.goal)
        return;
    m_captions.chapter = chapter;
    m_captions.goal = goal;
    update();
}

void RoomView::setParty(const QStringList& members)
{
    if (members == std::exchange(m_captions.party, members))
        return;
    m_diorama.setParty(members);
    update();
}

void RoomView::setFindings(const QStringList& keys, int cachesFound, int caches)
{
    const Surround::Contents before = m_captions;
    m_captions.keys = keys;
    m_captions.cachesFound = cachesFound;
    m_captions.caches = caches;
    if (m_captions != before)
        update();
}

void RoomView::showWalk(const world::Walk& walk, const world::Progress& progress,
                        const Happening& happening)
{
    const bool ticked =
        m_exploring && happening.exploring && happening.events.empty() && !m_diorama.isEmpty()
        && m_diorama.scene().dressing() == Dressing::of(walk.room(), progress, happening.colouring);
    m_diorama.show(walk, progress, happening, m_timer.isActive());
    m_usable = walk.usable(progress);
    m_idle = walk.isIdle(progress);
    m_exploring = happening.exploring;
    m_partyButton->setVisible(m_exploring);
    m_journalButton->setVisible(m_exploring);
    m_logButton->setVisible(m_exploring);
    m_walkButton->setVisible(m_exploring);
    m_skipButton->setVisible(happening.beat.has_value());
    // Whoever has just fallen should not be walked straight back to the hole.
    if (m_diorama.isPlunging())
        m_keys.releaseAll();
    if (m_timer.isActive())
        wake();
    if (!ticked)
        update();
    playSounds();
}

void RoomView::settle()
{
    m_diorama.settle();
    update();
}

QWidget* RoomView::makeBackdrop()
{
    return new RoomBackdrop(m_diorama, m_surround);
}

QPoint RoomView::pixelOf(world::Cell cell) const
{
    QPointF middle = layout::boxOf(cell).center();
    middle += layout::lapNearest(m_diorama.walk().room(), middle, m_diorama.leaderFeet());
    return (m_diorama.lens().map(middle) * stageScale(this)).toPoint();
}

std::optional<Prompt> RoomView::prompt() const
{
    if (!m_exploring || isPlayingOut())
        return std::nullopt;
    if (const world::Piece* pointed = pointedAt(); pointed && pointed != m_usable)
        return promptFor(*pointed, {});
    if (m_usable && !m_diorama.walk().goal())
        return promptFor(*m_usable, keyNameOf(Action::Confirm));
    return std::nullopt;
}

void RoomView::paintStage(QPainter& painter)
{
    if (m_diorama.isEmpty()) {
        painter.fillRect(stageRect, theme::ink);
        return;
    }
    m_diorama.paint(painter);
    m_surround.paintVignette(painter);
    m_diorama.paintFrame(painter);

    m_captions.room = m_words.name("room", m_diorama.seemingRoom().id);
    if (const qreal shown = 1 - m_diorama.cutscene().letterboxing(); shown > 0) {
        painter.setOpacity(shown);
        m_surround.paintCaptions(painter, m_captions);
        painter.setOpacity(1);
    }
    if (const std::optional<Prompt> slip = prompt())
        slip->paint(painter);
    if (m_exploring)
        QueryMeter::paint(painter,
                          qreal(m_diorama.walk().tableau().watched) / world::Tableau::fullMeter);
}

void RoomView::playSounds()
{
    for (const QString& sound : m_diorama.takeSounds())
        emit cue(sound);
}

Prompt RoomView::promptFor(const world::Piece& piece, const QString& key) const
{
    const RoomScene& scene = m_diorama.scene();
    const QRectF box =
        scene.boxOf(piece, key.isEmpty() ? toRoom(*m_pointer) : m_diorama.leaderFeet());
    QPointF anchor(box.center().x(), box.top());
    // Beside a low piece the slip would lie across the leader's face.
    if (&piece == m_usable)
        anchor.setY(std::min(anchor.y(), m_diorama.leaderFeet().y() - 112));
    return {key, Prompt::verbFor(piece, scene.dressing().isShut(piece)),
            m_words.text("room", scene.room().id + "." + piece.id, "name"),
            m_diorama.lens().map(anchor), m_surround.captionBoxes()};
}

} // namespace ratking::ui
