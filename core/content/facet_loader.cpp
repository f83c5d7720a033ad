#include "core/content/facet_loader.h"

#include "core/battle/facet.h"
#include "core/content/move_loader.h"

namespace ratking::content {
namespace {

constexpr std::size_t mostFacetMoves = 4;

class FacetReader {
public:
    FacetReader(battle::Rulebook& rules, TextTable& texts) : m_rules(rules), m_texts(texts) {}

    void read(const std::string& id, Fields& fields)
    {
        const std::string key = "facet." + id;
        fields.required("name").storeText(m_texts, key + ".name");
        fields.required("leaving").storeText(m_texts, key + ".leaving");
        fields.required("returning").storeText(m_texts, key + ".returning");

        const Field puppet = fields.optional("puppet");
        battle::Facet facet{.role = {id, key + ".name", puppet ? puppet.id() : id}};
        for (const battle::Stat stat : allOf<battle::Stat>())
            facet.statFactors[stat] = fields.required(std::string(nameOf(stat))).factor(1, 400);
        facet.moves = readOwnMoves(fields.required("moves"));

        const auto self = static_cast<battle::FacetId>(m_rules.facets.size());
        facet.split = addMove(id, fields.required("split"), battle::effect::Split{self});
        facet.takeForm = addMove(id, fields.required("form"), battle::effect::TakeForm{self});
        facet.recombine =
            addMove(id, fields.required("recombine"), battle::effect::Recombine{self});
        if (m_rules.facets.size() == battle::maxFacets)
            fields.self().report(
                RK_PHRASE("Facets", "there can be %1 facets at most").arg(battle::maxFacets));
        else
            m_rules.facets.push_back(std::move(facet));
    }

private:
    std::vector<battle::MoveId> readOwnMoves(const Field& list) const
    {
        std::vector<battle::MoveId> moves = readMoveList(list, m_rules, 0);
        if (list.isList() && (list.items().empty() || moves.size() > mostFacetMoves))
            list.report(RK_PHRASE("Facets", "a facet has from 1 to %1 moves").arg(mostFacetMoves));
        for (const battle::MoveId id : moves) {
            const battle::Move& move = m_rules[id];
            if (move.access != battle::Access::Facet)
                list.report(RK_PHRASE("Facets", "'%1' needs access = \"facet\"").arg(move.id));
            else if (facetOf(m_rules, id))
                list.report(RK_PHRASE("Facets", "'%1' belongs to another facet").arg(move.id));
        }
        return moves;
    }

    /// The move is named for its key and its facet, as "split_fight" is.
    battle::MoveId addMove(const std::string& facet, const Field& table,
                           const battle::Effect& effect)
    {
        const std::string id = table.key() + '_' + facet;
        if (m_rules.findMove(id))
            table.report(RK_PHRASE("Moves", "there is already a move '%1'").arg(id));
        table.table([&](Fields& fields) {
            fields.required("name").storeText(m_texts, "move." + id + ".name");
            fields.optional("flavour").storeText(m_texts, "move." + id + ".flavour");
        });
        m_rules.moves.push_back({.id = id, .access = battle::Access::Facet, .steps = {{effect}}});
        return static_cast<battle::MoveId>(m_rules.moves.size() - 1);
    }

    battle::Rulebook& m_rules;
    TextTable& m_texts;
};

} // namespace

void loadFacets(const SourceFile& file, battle::Rulebook& rules, TextTable& texts,
                Diagnostics& problems)
{
    FacetReader reader(rules, texts);
    readToml(file, problems, [&](Fields& top) {
        top.eachById([&](const std::string& id, Fields& fields) { reader.read(id, fields); });
    });
}

} // namespace ratking::content
