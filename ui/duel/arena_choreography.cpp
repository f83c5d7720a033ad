// How the arena acts out each kind of ledger entry.

#include "ui/battle/passage.h"
#include "ui/battle/repertoire.h"
#include "ui/battle/set_pieces.h"
#include "ui/duel/arena.h"
#include "ui/text/term_words.h"

namespace ratking::ui {

using namespace battle;

void Arena::play(const Event& event)
{
    std::visit([this](const auto& kind) { on(kind); }, event);
}

void Arena::on(const event::MoveUsed& used)
{
    const Move& move = m_seat->words().rules()[used.move];
    m_family = familyOf(move);
    if (repertoire::isHandToHand(m_family))
        perform(used.who, Pose::Strike, 0.45, 46);
    else
        perform(used.who, Pose::Cast, 0.55, 10);
    deliver(used.who, *used.target);
    if (const QString sound = repertoire::soundOf(m_family); !sound.isEmpty())
        emit cue(sound);
    // An instant ability has had no bubble to say what it was.
    if (!move.charges)
        m_flourishes.emblem(heartOf(used.who) - QPointF(0, 110), m_seat->iconOf(used.move));
}

void Arena::on(const event::MoveFailed& failed)
{
    const bool letGo = failed.why == Hindrance::LetGo;
    say(failed.who, letGo ? tr("Let go") : tr("Fails"), theme::quiet);
    emit cue(letGo ? "cancel" : "refuse");
}

void Arena::on(const event::ChargeBegan& /*began*/)
{
    emit cue("cast");
}

void Arena::on(const event::ChargeBroken& broken)
{
    say(broken.who, tr("Interrupted"), theme::paper);
    emit cue("interrupt");
}

void Arena::on(const event::Jumped& jump)
{
    deliver(jump.from, jump.who);
}

void Arena::on(const event::Damaged& hit)
{
    const QPointF at = heartOf(hit.who);
    const QString amount = terms::number(hit.amount).plainText();
    if (hit.kind == DamageKind::Ailment) {
        m_flourishes.pop(at, amount, theme::lamplight, 24);
        emit cue("tick");
        return;
    }
    m_flourishes.slash(at);
    emit cue("hit");
    m_flourishes.pop(at, amount, theme::lamplight, 38);
    // A blow does not break a cast, and must not look as if it had.
    if (hit.amount > 0 && !m_seat->growthOf(hit.who))
        perform(hit.who, Pose::Hurt, 0.3, -18);
}

void Arena::on(const event::Healed& healed)
{
    m_flourishes.pop(heartOf(healed.who), terms::signedNumber(healed.amount).plainText(),
                     theme::healPrime, 30);
    emit cue("heal");
}

void Arena::on(const event::Primed& primed)
{
    setPieces::prime(m_flourishes, primed.type, heartOf(primed.who));
    emit cue("prime");
}

void Arena::on(const event::Detonated& burst)
{
    setPieces::detonate(m_flourishes, burst.type, heartOf(burst.who), 0.7);
    say(burst.who, tr("Detonation"), colourOf(burst.type));
    emit cue("detonate");
}

void Arena::on(const event::StatusGained& gained)
{
    say(gained.who, terms::name(gained.status).plainText(), theme::paper);
    emit cue("status");
}

void Arena::on(const event::PassiveGained& gained)
{
    const Passive& mark = m_seat->words().rules()[gained.passive];
    say(*gained.who, m_seat->words().nameOf(gained.passive), theme::paper);
    emit cue(mark.harmful ? "debuff" : "buff");
}

void Arena::on(const event::KnockedDown& fallen)
{
    say(fallen.who, tr("Down"), theme::paper);
    emit cue("knockout");
}

void Arena::on(const event::Ended& ended)
{
    emit cue(ended.result == Result::Victory ? "victory" : "defeat");
}

/// The move has landed already, so its staging has next to no time to get there.
void Arena::deliver(Slot from, Slot to)
{
    repertoire::perform(m_flourishes, m_family, {heartOf(from), heartOf(to), 0.75}, 0.1);
}

void Arena::perform(Slot who, Pose pose, qreal seconds, qreal lunge)
{
    Player& player = m_players[indexOf(who)];
    player.gesture = pose;
    player.gestureLeft = seconds;
    player.lunge = lunge;
}

QPointF Arena::heartOf(Slot who) const
{
    const QRectF& body = m_players[indexOf(who)].body;
    return {body.center().x(), body.top() + body.height() * 0.42};
}

void Arena::say(Slot who, const QString& text, const QColor& colour)
{
    m_flourishes.pop(heartOf(who), text.toUpper(), colour, 19);
}

} // namespace ratking::ui
