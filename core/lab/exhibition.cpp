#include "core/lab/exhibition.h"

#include "core/lab/traveller.h"

namespace ratking::lab {

using namespace battle;
using campaign::Fight;

namespace {

/// Whoever goes by an enemy's name is played as that enemy is.
mind::Temperament temperamentOf(const Role& role, const content::Content& content)
{
    for (const auto& [id, enemy] : content.enemies) {
        if (role.nameKey == "enemy." + id + ".name")
            return enemy.temperament;
    }
    return {};
}

} // namespace

Exhibition::Exhibition(const content::Content& content, campaign::Record from, Terms terms)
    : m_content(content),
      m_setup(std::move(from.setup)),
      m_terms(std::move(terms))
{
    m_setup.open = true;
    begin(from.deeds);
}

int Exhibition::turn() const
{
    return campaign::turnsIn(m_fight->record().deeds) - 1;
}

bool Exhibition::waitsForBot() const
{
    return m_terms.seats.partyBot && m_fight->phase() == Fight::Phase::Choosing
           && m_fight->picking() == Side::Party;
}

bool Exhibition::apply(const MenuInput& input)
{
    const bool taken = !waitsForBot() && m_fight->apply(input);
    takeNote();
    return taken;
}

void Exhibition::letBotPick()
{
    Dice dice(m_terms.seed + static_cast<Seed>(turn()), DiceStream::Bot);
    MenuHand hand;
    bool taken = true;
    while (taken && waitsForBot())
        taken = m_fight->apply(hand.next(*m_terms.seats.partyBot, *m_fight, dice));
    takeNote();
}

bool Exhibition::proceed()
{
    const Dice dice = m_fight->mindDice();
    if (!m_fight->proceed())
        return false;
    m_mindDice[turn()] = dice;
    takeNote();
    return true;
}

bool Exhibition::canStepBack() const
{
    return turn() > 0 || m_fight->phase() == Fight::Phase::Resolved;
}

void Exhibition::stepBack()
{
    const campaign::Deeds deeds = m_fight->record().deeds;
    int to = std::max(0, turn() - (m_fight->phase() == Fight::Phase::Choosing ? 1 : 0));
    begin(campaign::deedsBefore(deeds, to));
    while (to > 0 && m_fight->phase() != Fight::Phase::Choosing) {
        --to;
        begin(campaign::deedsBefore(deeds, to));
    }
}

void Exhibition::reseat(const Seats& seats)
{
    m_terms.seats = seats;
    const bool isPlayed = m_fight->phase() == Fight::Phase::Resolved;
    begin(campaign::deedsBefore(m_fight->record().deeds, turn() + (isPlayed ? 1 : 0)));
}

void Exhibition::begin(const campaign::Deeds& past)
{
    const int first = campaign::turnsIn(past);
    std::erase_if(m_thoughts, [first](const Thought& thought) { return thought.index >= first; });

    campaign::Lineup lineup{.setup = m_setup,
                            .script = m_terms.script,
                            .past = past,
                            .enemiesByHand = m_terms.seats.enemiesByHand};
    lineup.mindDice = m_mindDice.try_emplace(first, m_terms.seed, DiceStream::Mind).first->second;
    const std::vector<Creature>& creatures = m_content.rules.creatures;
    for (std::size_t i = 0; i < creatures.size(); ++i)
        lineup.summons[static_cast<CreatureId>(i)] =
            m_content.enemies.at(creatures[i].role.id).temperament;
    for (std::size_t i = 0; i < m_setup.combatants.size() && m_terms.script.empty(); ++i)
        lineup.temperaments.values[i] = temperamentOf(m_setup.combatants[i].role, m_content);

    DifficultyRules rules = m_content.difficulties[Difficulty::Intended];
    rules.handicap = m_terms.handicap;
    rules.intentsShown = !m_terms.script.empty();
    m_fight = std::make_unique<Fight>(m_content.rules, std::move(lineup), rules);
    if (turn() == first)
        takeNote();
}

void Exhibition::takeNote()
{
    if (m_fight->phase() == Fight::Phase::Resolved && !m_terms.seats.enemiesByHand
        && (m_thoughts.empty() || m_thoughts.back().index < turn()))
        m_thoughts.push_back({turn(), m_fight->observation().estimate().turn, m_fight->plan()});
}

} // namespace ratking::lab
