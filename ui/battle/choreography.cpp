#include "ui/battle/choreography.h"

#include "ui/battle/badges.h"
#include "ui/battle/pacing.h"
#include "ui/battle/passage.h"
#include "ui/battle/repertoire.h"
#include "ui/battle/set_pieces.h"
#include "ui/text/term_words.h"

namespace ratking::ui {

using namespace battle;

Choreography::Choreography(const Presenter& presenter, Troupe& troupe, Flourishes& flourishes)
    : m_presenter(presenter),
      m_troupe(troupe),
      m_flourishes(flourishes)
{
}

void Choreography::play(const Entry& entry)
{
    if (!entry.cause)
        m_move = nullptr;
    if (!m_landing.isEmpty() && !entry.as<event::Paid>())
        emit cue(std::exchange(m_landing, {}));
    std::visit([this](const auto& event) { on(event); }, entry.event);
}

void Choreography::on(const event::MoveUsed& used)
{
    const Move& move = m_presenter.moment()->seen.rules()[used.move];
    const Family family = familyOf(move);
    m_move = &move;
    m_landing = repertoire::soundOf(family);
    m_blowFrom = heartOf(used.who);
    m_proclaimed = false;

    if (const Entity& user = m_presenter.moment()->board()[used.who];
        user.home == Side::Enemies && !user.threadless)
        m_troupe.twitch(used.who, pacing::impact);
    if (family == Family::Ward)
        m_troupe.perform(used.who, {{Pose::Guard, 0.7}});
    else if (repertoire::isHandToHand(family) || family == Family::Throw || family == Family::Sweep)
        m_troupe.perform(used.who, {{Pose::WindUp, pacing::windUp, -14},
                                    {Pose::Strike, 0.42,
                                     used.target && repertoire::isHandToHand(family)
                                         ? reachTo(used.who, *used.target)
                                         : 24}});
    else
        m_troupe.perform(used.who, {{Pose::WindUp, pacing::windUp / 2}, {Pose::Cast, 0.6, 12}});

    if (move.aim == Aim::Everyone)
        deliver({640, 280}, 1.8, pacing::impact);
    const Slots targets = targetsOf(used);
    for (const Slot target : targets)
        deliver(heartOf(target), sizeOf(target) * (targets.size() > 4 ? 0.66 : 1), pacing::impact);
}

/// Whom the move is seen to go to. What it does to them comes in later entries.
Slots Choreography::targetsOf(const event::MoveUsed& used) const
{
    const Board& board = m_presenter.moment()->board();
    const auto reaches = [&](Slot other) {
        const bool ally = board[other].side == board[used.who].side;
        switch (m_move->aim) {
        case Aim::AllEnemies: return !ally && board[other].up();
        case Aim::AllAllies: return ally && board[other].up();
        case Aim::EveryoneElse: return other != used.who && board[other].up();
        case Aim::Everyone: return false;
        default: return other == used.target.value_or(used.who);
        }
    };
    Slots targets;
    for (const Slot slot : board.allSlots()) {
        if (reaches(slot))
            targets.push_back(slot);
    }
    return targets;
}

void Choreography::deliver(QPointF to, qreal size, qreal landsIn)
{
    repertoire::perform(m_flourishes, familyOf(*m_move),
                        {m_blowFrom, to, size, QString::fromStdString(m_move->token)}, landsIn);
}

qreal Choreography::sizeOf(Slot who) const
{
    return std::clamp(m_troupe.markOf(who).body.height() / 200, 0.7, 1.1);
}

void Choreography::on(const event::MoveFailed& failed)
{
    m_troupe.perform(failed.who, {{Pose::WindUp, pacing::windUp}});
    say(failed.who, tr("Fails"), theme::quiet);
    emit cue("refuse");
}

void Choreography::on(const event::Skipped& skipped)
{
    if (skipped.status)
        m_flourishes.emblem(heartOf(skipped.who), iconOf(*skipped.status));
}

void Choreography::on(const event::Announced& announced)
{
    m_flourishes.emblem(heartOf(announced.who), "icons/announced");
    emit cue("bell");
}

void Choreography::on(const event::Jumped& jump)
{
    m_blowFrom = heartOf(jump.from);
    if (m_move)
        deliver(heartOf(jump.who), sizeOf(jump.who), pacing::jump);
}

void Choreography::on(const event::Damaged& hit)
{
    constexpr int heavyBlow = 120;
    const QPointF at = heartOf(hit.who);
    if (hit.ailment) {
        m_flourishes.emblem(at + QPointF(0, 50), iconOf(*hit.ailment));
        emit cue("status");
    } else {
        m_flourishes.slash(at);
        emit cue(hit.amount >= heavyBlow ? "hit_heavy" : "hit");
    }
    m_flourishes.pop(at, terms::number(hit.amount).plainText(),
                     hit.braced || hit.amount == 0 ? theme::paper : theme::lamplight,
                     hit.amount >= heavyBlow ? 58 : 40);
    if (hit.amount > 0)
        m_troupe.perform(hit.who, {{hit.braced ? Pose::Guard : Pose::Hurt, 0.3, -22}});
}

void Choreography::on(const event::Healed& healed)
{
    say(healed.who, terms::signedNumber(healed.amount).plainText(), colourOf(PrimeType::Heal));
    emit cue(healed.amount > 0 ? "heal" : "refuse");
}

void Choreography::on(const event::ChargeBegan& began)
{
    say(began.who, tr("Charging"), theme::lamplight);
    emit cue("buff");
}

void Choreography::on(const event::PassiveGained& gained)
{
    const BattleWords& words = m_presenter.moment()->words;
    if (gained.who && !words.rules()[gained.passive].puppet.empty())
        repertoire::perform(m_flourishes, Family::Summon, {{}, heartOf(*gained.who)}, 0);
    if (gained.who)
        say(*gained.who, words.nameOf(gained.passive), theme::paper);
    emit cue(words.rules()[gained.passive].harmful ? "debuff" : "buff");
}

void Choreography::on(const event::Reacted& reacted)
{
    m_blowFrom = heartOf(reacted.who);
    say(reacted.who, m_presenter.moment()->words.nameOf(reacted.passive), theme::quiet);
}

void Choreography::on(const event::Primed& primed)
{
    setPieces::prime(m_flourishes, primed.type, heartOf(primed.who));
    emit cue("prime");
}

void Choreography::on(const event::Detonated& burst)
{
    const bool first = !std::exchange(m_proclaimed, true);
    setPieces::detonate(m_flourishes, burst.type, heartOf(burst.who), first ? 1 : 0.45);
    if (!first)
        return;
    setPieces::spotlight(m_flourishes, heartOf(burst.who), 190, 0.9);
    m_troupe.hold(pacing::heldFrame);
    const EnumMap<PrimeType, QString> titles{{tr("Offense detonation"), tr("Buff detonation"),
                                              tr("Heal detonation"), tr("Status detonation")}};
    const BattleWords& words = m_presenter.moment()->words;
    const std::optional<MoveId> primer = m_presenter.primerOf(burst.who);
    m_flourishes.proclaim(titles[burst.type],
                          primer ? tr("%1 into %2", "a combo: the primer, then the detonator")
                                       .arg(words.nameOf(*primer), words.nameOf(burst.move))
                                 : words.nameOf(burst.move),
                          colourOf(burst.type));
    emit cue("detonate");
}

void Choreography::on(const event::StatusGained& gained)
{
    say(gained.who, terms::name(gained.status).plainText(), theme::paper);
    emit cue("status");
}

void Choreography::on(const event::LevelChanged& change)
{
    if (change.to == change.from)
        return;
    const bool raised = change.to > change.from;
    say(change.who,
        tr("%1 %2", "a stat, then its change")
            .arg(terms::abbreviation(change.stat),
                 terms::signedNumber(change.to - change.from).plainText()),
        raised ? theme::party : theme::enemy);
    emit cue(raised ? "buff" : "debuff");
}

void Choreography::on(const event::ApChanged& change)
{
    if (change.to == change.from)
        return;
    say(change.who, tr("%1 AP").arg(terms::signedNumber(change.to - change.from).plainText()),
        theme::lamplight);
    emit cue(change.to > change.from ? "heal" : "debuff");
}

void Choreography::on(const event::Braced& braced)
{
    if (braced.brace != Brace::Guard || !m_move || familyOf(*m_move) != Family::Ward)
        m_flourishes.emblem(heartOf(braced.who),
                            "icons/" + QString::fromUtf8(nameOf(braced.brace)));
    emit cue("guard");
}

void Choreography::on(const event::Boosted& /*boosted*/)
{
    emit cue("buff");
}

void Choreography::on(const event::Noticed& noticed)
{
    m_troupe.twitch(noticed.who);
    say(noticed.who, tr("It has noticed"), theme::thread);
    emit cue("status");
}

void Choreography::on(const event::Covered& cover)
{
    m_troupe.perform(cover.who, {{Pose::Guard, 0.6, 60}});
    m_flourishes.emblem(heartOf(cover.ward), "icons/covered");
    emit cue("guard");
}

void Choreography::on(const event::ChargeBroken& broken)
{
    say(broken.who, tr("Interrupted"), theme::paper);
    emit cue("interrupt");
}

void Choreography::on(const event::Resisted& resisted)
{
    say(resisted.who, tr("Resists"), theme::quiet);
}

void Choreography::on(const event::PassiveRefused& refused)
{
    say(refused.who, tr("No hold"), theme::quiet);
}

void Choreography::on(const event::ChangedSides& change)
{
    say(change.who, tr("Changes sides"), colourOf(change.side));
}

void Choreography::on(const event::Summoned& summoned)
{
    say(summoned.who, tr("Summoned"), theme::lamplight);
}

void Choreography::on(const event::Revealed& revealed)
{
    m_flourishes.emblem(heartOf(revealed.who), "icons/revealed");
}

void Choreography::on(const event::Leaving& leaving)
{
    say(leaving.who, tr("Leaving"), theme::paper);
}

void Choreography::on(const event::PhaseBegan& began)
{
    m_flourishes.proclaim(tr("Phase %1").arg(began.phase),
                          m_presenter.moment()->words.nameOf(began.who), theme::enemy);
    emit cue("bell");
}

void Choreography::on(const event::SplitOff& split)
{
    const Moment& moment = *m_presenter.moment();
    m_troupe.perform(split.by, {{Pose::Hurt, 0.3, -22}});
    m_troupe.emerge(split.who, split.by);
    m_flourishes.slash(heartOf(split.by));
    m_flourishes.speak(m_troupe.markOf(split.who).crown, moment.words.lineOf(split));
    emit cue("split");
}

void Choreography::on(const event::FormTaken& taken)
{
    // A replay that is only acted out has no splitter on its board.
    if (const auto form = m_presenter.moment()->board().splitter.value_or(Splitter{}).form)
        m_flourishes.emblem(
            heartOf(taken.who),
            "faces/"
                + QString::fromStdString(m_presenter.moment()->seen.rules()[*form].role.puppet));
    emit cue("buff");
}

void Choreography::on(const event::Recombined& joined)
{
    const Moment& moment = *m_presenter.moment();
    m_flourishes.speak(m_troupe.markOf(joined.by).crown, moment.words.lineOf(joined));
    emit cue("recombine");
}

void Choreography::on(const event::PartTaken& taken)
{
    const BattleWords& words = m_presenter.moment()->words;
    repertoire::perform(m_flourishes, Family::Summon, {{}, heartOf(taken.who)}, 0);
    m_flourishes.proclaim(taken.target ? tr("As %1").arg(words.nameOf(*taken.target))
                                       : tr("As itself"),
                          words.nameOf(taken.who), theme::enemy);
    emit cue("split");
}

void Choreography::on(const event::MoveCopied& copied)
{
    say(copied.who, tr("Picks up %1").arg(m_presenter.moment()->words.nameOf(copied.move)),
        theme::paper);
}

void Choreography::on(const event::TakenBack& taken)
{
    repertoire::perform(m_flourishes, Family::Time, {heartOf(taken.by), heartOf(taken.who)}, 0);
    if (taken.amount != 0)
        m_flourishes.pop(heartOf(taken.who), terms::signedNumber(taken.amount).plainText(),
                         theme::paper, 40);
    if (taken.who != taken.by)
        return;
    m_flourishes.proclaim(tr("Taken back"), m_presenter.moment()->words.nameOf(taken.by),
                          theme::enemy);
    emit cue("recombine");
}

void Choreography::on(const event::Foreseen& foreseen)
{
    m_troupe.perform(foreseen.by, {{Pose::Guard, 0.6}});
    say(foreseen.who, tr("Expected"), theme::thread);
}

void Choreography::on(const event::Unforeseen& surprise)
{
    m_troupe.twitch(surprise.by, 0.5);
    say(surprise.who, tr("A surprise"), theme::lamplight);
}

void Choreography::on(const event::KnockedDown& fallen)
{
    say(fallen.who, tr("Down"), theme::paper);
    emit cue("knockout");
}

void Choreography::on(const event::Died& dead)
{
    say(dead.who, tr("Dead"), theme::paper);
    emit cue("death");
}

void Choreography::on(const event::Revived& risen)
{
    say(risen.who, tr("Up again"), theme::healPrime);
    emit cue("revive");
}

/// How far a figure must fly at the other side to be within arm's length of its target.
qreal Choreography::reachTo(Slot who, Slot target) const
{
    constexpr qreal armsLength = 170;
    const battle::Board& board = m_presenter.moment()->board();
    if (board[who].side == board[target].side)
        return 0;
    return std::max(0.0, std::abs(heartOf(target).x() - heartOf(who).x()) - armsLength);
}

QPointF Choreography::heartOf(Slot who) const
{
    const QRectF& body = m_troupe.markOf(who).body;
    return {body.center().x(), body.top() + body.height() * 0.42};
}

void Choreography::say(Slot who, const QString& text, const QColor& colour)
{
    m_flourishes.pop(heartOf(who), text.toUpper(), colour, 21);
}

} // namespace ratking::ui
