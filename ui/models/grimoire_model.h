#pragma once

#include "core/campaign/grimoire.h"
#include "ui/models/card_model.h"
#include "ui/text/battle_words.h"

namespace ratking::ui {

/// A page of the grimoire.
struct SpellCard {
    QString name;
    battle::Sigils sigils;
    Hundredths apCost = 0;
    Sentence description;
    QString flavour;

    bool operator==(const SpellCard&) const = default;
};

/// The spells that have been found: the secret words, and then the rest by their sigils.
class GrimoireModel : public CardModel<SpellCard> {
    Q_OBJECT

public:
    using CardModel::CardModel;

    void show(const campaign::Grimoire& grimoire, const BattleWords& words);
};

} // namespace ratking::ui
