#pragma once

#include "core/duel/rules.h"
#include "ui/menus/command_page.h"
#include "ui/text/words.h"

namespace ratking::ui {

/// The Duel menu: a lesson, and a rival of each strength. It shows the five under the cursor.
class DuelPage : public CommandPage {
    Q_OBJECT

public:
    /// `rules` must outlive this.
    DuelPage(const duel::Rules& rules, Words words);

signals:
    void chosen(const ratking::duel::Rival& rival);

protected:
    void paintStage(QPainter& painter) override;

private:
    void paintRival(QPainter& painter, const duel::Rival& rival) const;

    std::vector<const duel::Rival*> m_rivals;
    Words m_words;
};

} // namespace ratking::ui
