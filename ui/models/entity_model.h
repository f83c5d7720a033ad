#pragma once

#include "ui/models/card_model.h"
#include "ui/models/moment.h"

#include <QSortFilterProxyModel>

namespace ratking::ui {

/// All that is shown of one entity. There is no field for a hidden number.
struct EntityCard {
    struct Gauge {
        int now = 0;
        int most = 1;
        bool operator==(const Gauge&) const = default;
    };
    /// A party member's pick, or an enemy's intent.
    struct Plan {
        Sentence label;
        QString move;
        QString targetFigure; ///< Empty if it has no single target.
        battle::Side targetSide{};
        Sentence caution; ///< Why it would come to nothing, if it would.
        bool operator==(const Plan&) const = default;
    };
    /// A mark, or an enemy's own passive.
    struct Bearing {
        QString name;
        int turnsLeft = 0; ///< 0 for one that stays.
        bool harmful = false;
        bool innate = false;
        std::optional<battle::Trait> trait;
        std::optional<int> usesLeft;
        bool operator==(const Bearing&) const = default;
    };
    /// Its part in the choosing of a target.
    enum class Aim : std::uint8_t { NotAiming, Barred, Open, Chosen };

    battle::Slot slot{};
    battle::Side side{};
    QString name;
    QString figure;
    battle::Life life{};
    std::optional<Gauge> hp;
    Gauge ap;
    int apToSpend = 0; ///< On its pick, or on the move under the cursor.
    EnumMap<battle::Stat, std::int8_t> levels;
    int priority = 0;
    /// The turns left of each status that it has; 0 for one that lasts until cured.
    EnumMap<battle::Status, std::optional<int>> statuses;
    std::optional<battle::Condition::Prime> prime;
    std::vector<Bearing> passives;
    battle::Sigils dice; ///< Of its sigil stone.
    QString charging;    ///< The name of the move, if any.
    /// An enemy's attack and defense, once they are revealed.
    std::optional<std::pair<int, int>> revealed;
    std::optional<battle::Wear> wear; ///< A boss's, while its HP is hidden.
    /// The name and the figure of the facet whose form she has taken.
    std::optional<std::pair<QString, QString>> form;
    std::optional<battle::Slot> partOf; ///< For a facet that has recombined, and is not shown.
    int phase = 1;
    QString guise;         ///< The puppet that a passive has turned it into, if any.
    bool turned = false;   ///< It fights for the other side just now.
    bool threaded = false; ///< It hangs from the Source.
    QStringList expected;  ///< The names of the moves that the other side expects of it.
    bool leaving = false;
    bool guarding = false;
    bool linked = false;
    std::optional<Plan> plan;
    bool acting = false;
    bool picking = false; ///< It is acting by being at the menu.
    bool announcing = false;
    bool threatened = false;
    bool victorious = false;
    Aim aim = Aim::NotAiming;
    std::optional<battle::PrimeType> wouldDetonate; ///< On it, by the move being considered.

    bool operator==(const EntityCard&) const = default;
};

/// Everyone in a battle: a row for each slot.
class EntityModel : public CardModel<EntityCard> {
    Q_OBJECT

public:
    using CardModel::CardModel;

    void show(const Moment& moment);
};

/// The rows of an EntityModel that are on one side, and to be seen.
class SideFilter : public QSortFilterProxyModel {
    Q_OBJECT

public:
    SideFilter(battle::Side side, QAbstractItemModel* entities, QObject* parent);

    /// Only those of `side` who are among so many of the entities.
    void show(battle::Side side, int firstRow = 0, int rows = battle::maxEntities);

protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override;

private:
    battle::Side m_side;
    int m_firstRow = 0;
    int m_rows = battle::maxEntities;
};

} // namespace ratking::ui
