#include "core/battle/draft.h"

#include "core/battle/stone.h"

#include <utility>

namespace ratking::battle {
namespace {

bool beginsWith(const Sigils& sigils, const Sigils& start)
{
    return std::ranges::mismatch(start, sigils).in1 == start.end();
}

} // namespace

Sigils Draft::laid() const
{
    Sigils sigils;
    for (const int row : m_laidRows)
        sigils.push_back(dice()[row]);
    return sigils;
}

std::optional<int> Draft::socketOf(int row) const
{
    const auto found = std::ranges::find(m_laidRows, row);
    return found == m_laidRows.end() ? std::nullopt
                                     : std::optional<int>(found - m_laidRows.begin());
}

std::optional<MoveId> Draft::openWord() const
{
    for (const MoveId word : m_stone.words) {
        if (m_laidRows.size() >= openSockets && beginsWith((*m_rules)[word].sigils, laid()))
            return word;
    }
    return std::nullopt;
}

std::optional<MoveId> Draft::spellWith(int row) const
{
    if (row == castRow() || socketOf(row))
        return std::nullopt;
    Sigils sigils = laid();
    sigils.push_back(dice()[row]);
    return spellOf(sigils);
}

bool Draft::toggle()
{
    if (const std::optional<int> socket = socketOf(m_cursor)) {
        m_laidRows.resize(*socket);
        return true;
    }
    if (!spellWith(m_cursor))
        return false;
    m_laidRows.push_back(m_cursor);

    // On to the next die that fits, or with none, to casting.
    const int from = std::exchange(m_cursor, castRow());
    for (int step = castRow(); step > 0; --step) {
        if (const int row = (from + step) % castRow(); spellWith(row))
            m_cursor = row;
    }
    return true;
}

bool Draft::liftLast()
{
    if (m_laidRows.empty())
        return false;
    m_cursor = m_laidRows.back();
    m_laidRows.pop_back();
    return true;
}

std::optional<int> Draft::rowToward(MoveId wanted) const
{
    const Sigils& sigils = (*m_rules)[wanted].sigils;
    if (!beginsWith(sigils, laid()))
        return std::nullopt;
    if (sigils.size() == m_laidRows.size())
        return castRow();
    for (int row = 0; row < castRow(); ++row) {
        if (!socketOf(row) && dice()[row] == sigils[m_laidRows.size()])
            return row;
    }
    return std::nullopt;
}

std::optional<MoveId> Draft::spellOf(const Sigils& sigils) const
{
    for (const MoveId spell : m_rules->stone.spells) {
        if ((*m_rules)[spell].sigils == sigils && canDraft(*m_rules, m_stone, spell))
            return spell;
    }
    return std::nullopt;
}

} // namespace ratking::battle
