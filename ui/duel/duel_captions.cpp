#include "ui/duel/duel_captions.h"

#include "ui/battle/badges.h"
#include "ui/battle/passage.h"
#include "ui/duel/duel_look.h"
#include "ui/input/actions.h"
#include "ui/input/controls.h"
#include "ui/menus/menu_look.h"
#include "ui/stage/screen.h"
#include "ui/text/duel_words.h"
#include "ui/text/term_words.h"

namespace ratking::ui {
namespace {

/// Any more would hide a rival's cast.
qreal tallestCaption()
{
    return currentLook().between(62, 136);
}

/// Tall enough for words of this height.
QRectF captionBoxFor(qreal words)
{
    const qreal width = currentLook().between(980, 1240);
    return {stageRect.center().x() - width / 2, currentLook().between(72, 78), width,
            std::clamp(words + 8, 56.0, tallestCaption())};
}

} // namespace

DuelCaptions::DuelCaptions(const RingsideSeat& seat, QWidget* parent)
    : QWidget(parent),
      m_seat(seat)
{
    setObjectName("captions");
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void DuelCaptions::setPaused(bool paused)
{
    m_paused = paused;
    update();
}

void DuelCaptions::explain(std::optional<battle::Slot> who)
{
    m_explained = who;
    update();
}

void DuelCaptions::followShelf(battle::MoveId ability)
{
    m_onShelf = ability;
    update();
}

void DuelCaptions::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_seat)
        return;
    QPainter painter(this);
    enterStageUnits(painter, this, rect());
    paintHeading(painter);
    const duel::Match& match = m_seat->match();
    if (match.phase() == duel::Match::Phase::Over)
        paintVerdict(painter);
    if (m_seat->isAssigning() && currentLook().isEnlarged())
        paintExplanation(painter, m_onShelf, theme::lamplight);
    if (match.phase() != duel::Match::Phase::Running)
        return;

    // Whoever pauses a lesson may well be doing so to read it.
    if (const std::optional<std::size_t> step = match.exercise();
        step && (!m_paused || !m_explained))
        paintLesson(painter, *step);
    else if (const battle::Slot who = m_explained.value_or(match.target()); m_explained || m_paused)
        paintExplanation(painter, m_seat->duel().abilityOf(who), colourOf(duel::sideOf(who)));
    if (m_paused)
        paintPause(painter);
}

void DuelCaptions::paintHeading(QPainter& painter) const
{
    painter.fillRect(QRectF(0, 0, stageRect.width() + 2, 44), theme::ink);
    const QString title = m_seat->isAssigning() ? tr("Assign abilities") : tr("Duel");
    const qreal used = theme::paintLabel(painter, {22, 10, 260, 26}, title.toUpper(),
                                         theme::titleFont(22), theme::paper);
    theme::paintLabel(painter, {38 + used, 10, (m_seat->isAssigning() ? 572 : 396) - used, 26},
                      tr("against %1").arg(m_seat->rivalText("name")), theme::speechFont(19, true),
                      theme::enemy);
    if (m_seat->isAssigning()) {
        theme::paintLabel(painter, {620, 10, 530, 26}, m_seat->rivalText("boast"),
                          theme::speechFont(19, true), theme::quiet, Qt::AlignRight);
        return;
    }
    theme::paintLabel(painter, {440, 10, 130, 26},
                      tr("Healing %1%").arg(m_seat->duel().board().handicap.healing),
                      theme::figureFont(15, QFont::DemiBold), theme::healPrime, Qt::AlignRight);
    theme::paintSlip(painter, {588, 5, 104, 34}, theme::paper, Qt::transparent, 7);
    theme::paintLabel(painter, {596, 5, 88, 34}, terms::clockTime(m_seat->duel().now()).plainText(),
                      theme::figureFont(23, QFont::Bold), theme::ink, Qt::AlignHCenter);
}

void DuelCaptions::paintLesson(QPainter& painter, std::size_t step) const
{
    const QMarginsF margins(currentLook().between(100, 150), 3, 22, 3);
    const QString lesson =
        controls().withPrompts(m_seat->rivalText("lesson_" + std::to_string(step + 1)));
    const QFont font = theme::speechFont(19);
    const QRectF box =
        captionBoxFor(look::textHeight(lesson, font, (captionBoxFor(0) - margins).width()));
    theme::paintSlip(painter, box.adjusted(-5, -4, 5, 4), theme::ink, Qt::transparent, 11);
    theme::paintSlip(painter, box, theme::paper, Qt::transparent, 10);
    theme::paintLabel(painter, {box.left() + 16, box.top(), margins.left() - 30, box.height()},
                      tr("%1 of %2").arg(step + 1).arg(m_seat->match().rival().lesson.size()),
                      theme::titleFont(20), theme::partyDeep, Qt::AlignHCenter);
    look::paintText(painter, box - margins, lesson, font, theme::ink, Qt::AlignVCenter);
}

void DuelCaptions::paintExplanation(QPainter& painter, battle::MoveId ability,
                                    const QColor& colour) const
{
    const QMarginsF margins(currentLook().between(228, 310), 4, 18, 4);
    const Passage words =
        Passage::fitted(m_seat->describe(ability), 15,
                        {(captionBoxFor(0) - margins).width(), tallestCaption() - 8});
    const QRectF box = captionBoxFor(words.size().height());
    theme::paintSlip(painter, box, theme::faded(theme::ink, 0.94), theme::rim, 10);
    ring::paintDial(painter, {box.left() + 44, box.center().y()}, 20,
                    {m_seat->iconOf(ability), colour});
    theme::paintLabel(painter, {box.left() + 80, box.top(), margins.left() - 88, box.height()},
                      m_seat->words().nameOf(ability), theme::titleFont(21), colour);
    words.paint(painter,
                {box.left() + margins.left(), box.center().y() - words.size().height() / 2});
}

void DuelCaptions::paintPause(QPainter& painter) const
{
    const qreal width = currentLook().between(780, 1240);
    const QRectF band(stageRect.center().x() - width / 2, 43, width, currentLook().between(26, 32));
    theme::paintSlip(painter, band, theme::ink, theme::lamplight, 7);
    theme::paintLabel(painter, {band.left() + 18, band.top(), 96, band.height()},
                      tr("Paused").toUpper(), theme::titleFont(19), theme::lamplight);
    theme::paintLabel(
        painter, band.adjusted(122, 0, -16, 0),
        tr("Left and Right aim, Up changes sides, %1 finds their caster. Cast, and time goes on.")
            .arg(keyNameOf(Action::Skip)),
        theme::figureFont(14), theme::paper, Qt::AlignHCenter);
}

void DuelCaptions::paintVerdict(QPainter& painter) const
{
    const duel::Verdict verdict = *m_seat->duel().verdict();
    const bool won = verdict == duel::Verdict::Won;
    const bool drawn = verdict == duel::Verdict::Drawn;
    const QRectF band(360, 70, 560, 72);
    theme::paintSlip(painter, band.adjusted(-14, -6, 10, 78), theme::ink, Qt::transparent, 30);
    theme::paintSlip(painter, band.translated(7, 0),
                     drawn ? theme::paper : (won ? theme::party : theme::enemy), Qt::transparent,
                     14);
    theme::paintLabel(painter, band.adjusted(30, 0, -20, 0),
                      (drawn ? tr("A draw") : (won ? tr("Victory") : tr("Defeat"))).toUpper(),
                      theme::titleFont(48), theme::ink, Qt::AlignHCenter);
    theme::paintLabel(painter, {band.left() + 16, band.bottom() + 4, band.width() - 32, 32},
                      m_seat->words().sentenceFor(m_seat->duel().ledger().back().event).plainText(),
                      theme::speechFont(21, true), theme::paper, Qt::AlignHCenter);
}

} // namespace ratking::ui
