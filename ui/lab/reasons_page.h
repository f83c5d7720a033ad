#pragma once

#include "core/lab/exhibition.h"
#include "ui/lab/lines_page.h"
#include "ui/text/battle_words.h"

namespace ratking::ui {

/// Every pick that the mind has made in an exhibition, the latest turn first: what it predicted,
/// and each option's score and chance.
class ReasonsPage : public LinesPage {
    Q_OBJECT

public:
    ReasonsPage(std::vector<lab::Exhibition::Thought> thoughts, BattleWords words);

private:
    QList<Line> lines() const;
    Notes notesOn(const mind::Plan& plan, battle::Slot who) const;
    void addPredictions(Notes& notes, const mind::Plan& plan, battle::Slot who) const;
    void addOptions(Notes& notes, const mind::Reasoning& reasoning) const;
    static QString nameOfScheme(mind::Scheme scheme);

    std::vector<lab::Exhibition::Thought> m_thoughts;
    BattleWords m_words;
};

} // namespace ratking::ui
