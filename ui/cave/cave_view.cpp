#include "ui/cave/cave_view.h"

#include "ui/stage/art.h"
#include "ui/stage/blit.h"
#include "ui/stage/proof.h"
#include "ui/stage/theme.h"

#include <numbers>

namespace ratking::ui {
namespace {

constexpr qreal quarterTurn = std::numbers::pi / 2;
/// The eye is behind the middle of its cell, so that the openings to either side show.
constexpr qreal standingBack = 0.42;

qreal angleOf(world::Direction facing)
{
    return static_cast<int>(facing) * quarterTurn;
}

} // namespace

CaveView::CaveView(const Words& words, QWidget* parent) : Screen(parent), m_words(words)
{
    setObjectName("caveView");
    setAccessibleName(tr("Room, in first person"));
    setScope(Scope::Room);
    setAttribute(Qt::WA_OpaquePaintEvent);
    addButton(Action::Surroundings, "caveWalk", tr("Walk to"), {722, 680, 120, 26},
              Surround::buttonsCorner);
    addButton(Action::Log, "caveLog", tr("Log"), {846, 680, 88, 26}, Surround::buttonsCorner);
    addButton(Action::Journal, "caveJournal", tr("Journal"), {938, 680, 116, 26},
              Surround::buttonsCorner);
    addButton(Action::Party, "caveParty", tr("Party"), {1058, 680, 96, 26},
              Surround::buttonsCorner);
    addButton(Action::Cancel, "caveMenu", tr("Menu"), {1156, 680, 108, 26},
              Surround::buttonsCorner);
    for (int index = 0; index < 6; ++index) {
        const auto step = static_cast<Step>(index);
        auto* button = new StepButton(step, this);
        m_steps << button;
        connect(button, &QAbstractButton::pressed, this, [this, step] { take(step); });
    }
    followLook();
    connect(&m_timer, &FrameTimer::frame, this, &CaveView::advance);
}

/// The arrows make way for the words under them.
void CaveView::followLook()
{
    for (int index = 0; index < m_steps.size(); ++index) {
        const int row = index / 3;
        place(m_steps[index], {1106.0 + 52 * (index % 3) - 6 * row,
                               currentLook().between(556, 518) + 44 * row, 54, 42});
    }
}

void CaveView::showWalk(const world::Walk& walk, const world::Progress& progress,
                        const std::set<world::Cell>& lit)
{
    const bool stepped = m_walk && walk.cell() != m_walk->cell();
    const bool arrived = !m_walk || &walk.room() != &m_walk->room()
                         || (stepped && walk.cell() != m_walk->stride(0).to);
    // Nothing in the room changes in mid-stride but where its figures stand.
    const bool settled = arrived || walk.stride(0).covered == 0;
    m_walk = walk;
    m_idle = walk.isIdle(progress);
    if (arrived) {
        m_angle = angleOf(walk.facing());
        m_dark = isVisible() && !currentLook().noFlashes ? 1 : 0;
    }
    m_scene.dress(walk, progress, settled);
    if (settled)
        m_chart.show(walk, progress, lit);

    m_prompt.reset();
    if (const world::Piece* usable = walk.usable(progress); usable && !walk.goal()) {
        const auto* exit = usable->as<world::Exit>();
        m_prompt = {keyNameOf(Action::Confirm),
                    Prompt::verbFor(*usable, exit && !progress.isOpen(*exit)),
                    m_words.text("room", walk.room().id + "." + usable->id, "name"),
                    {stageRect.center().x(), currentLook().between(660, 600)}};
    }
    if (isVisible())
        m_timer.start();
    update();
    if (stepped && !arrived)
        emit cue("step");
}

void CaveView::advance(std::chrono::nanoseconds elapsed)
{
    constexpr auto tickLength =
        std::chrono::nanoseconds(std::chrono::seconds(1)) / world::ticksPerSecond;
    // Any tick may lead to a conversation, which hides this view and stops its timer.
    for (m_unticked += elapsed; m_unticked >= tickLength && m_timer.isActive();
         m_unticked -= tickLength)
        tick();
    m_unticked %= tickLength;

    const qreal seconds = std::chrono::duration<qreal>(elapsed).count();
    const bool moving = turnToward(seconds) || m_walk->stride(0).covered > 0;
    const bool sharpening = !moving && m_scene.sharpen(eye(), pixels());
    m_dark = std::max(0.0, m_dark - 2 * seconds);
    if (!moving && m_idle && !sharpening && m_dark == 0 && !m_held)
        m_timer.stop();
    update();
}

void CaveView::settle()
{
    m_dark = 0;
    while (m_walk && m_scene.sharpen(eye(), pixels()))
        update();
}

/// True while there is further to turn.
bool CaveView::turnToward(qreal seconds)
{
    constexpr qreal radiansASecond = 8;
    const qreal left = std::remainder(angleOf(m_walk->facing()) - m_angle, 4 * quarterTurn);
    const bool arrives = currentLook().reducedMotion || std::abs(left) <= radiansASecond * seconds;
    m_angle = arrives ? angleOf(m_walk->facing())
                      : m_angle + std::copysign(radiansASecond * seconds, left);
    return !arrives;
}

QPoint CaveView::pixelOf(world::Cell cell) const
{
    return (m_chart.centreOf(cell) * stageScale(this)).toPoint();
}

QPointF CaveView::standing() const
{
    // With reduced motion the eye goes from cell to cell, as in a slide show.
    world::Stride stride = m_walk->stride(0);
    if (currentLook().reducedMotion)
        stride.covered = 0;
    const world::Point point = world::Point::of(stride);
    return QPointF(point.x, point.y) / world::Stride::length;
}

void CaveView::paintStage(QPainter& painter)
{
    if (!m_walk) {
        painter.fillRect(stageRect, theme::ink);
        return;
    }
    stretch(painter, stageRect, m_scene.picture(eye(), pixels()));
    if (m_dark > 0)
        painter.fillRect(stageRect, theme::faded(theme::ink, m_dark));

    const qreal bob =
        (currentLook().reducedMotion ? 0 : 7)
        * std::sin(std::numbers::pi * m_walk->stride(0).covered / world::Stride::length);
    art::paint(painter, "story/match_in_hand", {690, 430 + bob, 260, 300});
    m_captions.room = m_words.name("room", m_walk->room().id);
    m_surround.paintCaptions(painter, m_captions);
    m_chart.paint(painter, standing(), m_angle);
    const QString advice = tr("Hold %1 to step sideways").arg(keyNameOf(Action::Run));
    const QFont font = theme::speechFont(16, true);
    QRectF line({}, theme::labelSize(advice, font).boundedTo({theme::grown(330), 60}));
    line.moveBottomRight({1260, currentLook().between(668, 652)});
    theme::paintGround(painter, line);
    theme::paintLabel(painter, line, advice, font, theme::quiet, Qt::AlignRight);
    if (m_prompt) {
        m_prompt->key = keyNameOf(Action::Confirm); // The device may have changed meanwhile.
        m_prompt->paint(painter);
    }
}

Eye CaveView::eye() const
{
    Eye seeing{standing(), m_angle};
    seeing.at -= seeing.forward() * standingBack;
    return seeing;
}

QSize CaveView::pixels() const
{
    return (stageRect.size() * stageScale(this) * devicePixelRatio()).toSize();
}

} // namespace ratking::ui
