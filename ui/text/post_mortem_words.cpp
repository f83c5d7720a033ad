#include "ui/text/post_mortem_words.h"

#include "core/battle/post_mortem.h"
#include "ui/text/term_words.h"

namespace ratking::ui {
namespace {

using namespace battle;

class Inquest {
    Q_DECLARE_TR_FUNCTIONS(Inquest)

public:
    Inquest(const Ledger& ledger, const BattleWords& words)
        : m_found(postMortem(ledger, words.roles())),
          m_words(words)
    {
    }

    QString harm() const
    {
        if (!m_found.worst)
            return tr("Nobody in the party was hurt.");
        return tr("The worst harm was %1: %2 of the %3 damage taken.")
            .arg(nameOf(*m_found.worst), QString::number(m_found.worstDamage),
                 QString::number(m_found.allDamage));
    }

    QString fall() const
    {
        if (m_found.outOfTurns)
            return tr("The enemy was still standing when turn %1 ended.")
                .arg(m_words.rules().lastTurn);
        if (m_found.gaveUp)
            return tr("The fight was given up.");
        if (!m_found.fall)
            return tr("No blow brought anyone down.");
        const PostMortem::Fall& fall = *m_found.fall;
        return (fall.died ? tr("%1 died in turn %2, of %4 damage from %3.")
                          : tr("%1 fell first, in turn %2, to %4 damage from %3."))
            .arg(m_words.nameOf(fall.who), QString::number(fall.turn), nameOf(fall.source),
                 QString::number(fall.blow));
    }

    QString play() const
    {
        const int ours = m_found.detonations[Side::Party];
        const int theirs = m_found.detonations[Side::Enemies];
        if (m_found.movesLost > std::max({1, ours, theirs}))
            return tr("%n of the party’s moves failed, or were lost to a status.", nullptr,
                      m_found.movesLost);
        if (ours == 0 && theirs == 0)
            return tr("The party never detonated a prime.");
        return tr("Primes detonated: %1 by the party, %2 by the enemy.").arg(ours).arg(theirs);
    }

private:
    QString nameOf(const PostMortem::Source& source) const
    {
        if (source.ailment)
            return tr("being %1").arg(terms::name(*source.ailment).plainText());
        if (source.move)
            return tr("%1’s %2").arg(m_words.nameOf(*source.who), m_words.nameOf(*source.move));
        return source.passive ? m_words.nameOf(*source.passive) : tr("mischance");
    }

    PostMortem m_found;
    const BattleWords& m_words;
};

} // namespace

QStringList whatDecidedIt(const Ledger& ledger, const BattleWords& words)
{
    const Inquest inquest(ledger, words);
    return {inquest.harm(), inquest.fall(), inquest.play()};
}

} // namespace ratking::ui
