#pragma once

#include "ui/models/grimoire_model.h"
#include "ui/stage/screen.h"

namespace ratking::ui {

class Leaflet;
class SlipList;

/// The grimoire, open over the battle: the spells found, and a key to what each sigil says.
class GrimoireView : public Screen {
    Q_OBJECT

public:
    explicit GrimoireView(QWidget* parent);

    void open(const campaign::Grimoire& grimoire, const BattleWords& words);

signals:
    void closed();

protected:
    void paintStage(QPainter& painter) override;
    void act(Action action) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void readSpell();
    /// These give where they end.
    static qreal flowSpell(QPainter& painter, qreal width, const SpellCard& card);
    qreal flowKey(QPainter& painter, qreal top, qreal width) const;

    GrimoireModel m_spells{this};
    SlipList* m_list;
    Leaflet* m_page;
    std::optional<Words> m_words;
    std::size_t m_spellsInAll = 0;
};

} // namespace ratking::ui
