#pragma once

#include "core/campaign/journal.h"
#include "core/content/content.h"
#include "ui/text/battle_words.h"

class QPainter;

namespace ratking::ui {

/// The journal's right-hand side, for whichever row the cursor is on.
class JournalSheets {
    Q_DECLARE_TR_FUNCTIONS(JournalSheets)

public:
    static qreal flowBattle(QPainter& painter, qreal width, const campaign::Journal::Battle& battle,
                            const BattleWords& words, const QStringList& remarks);
    static qreal flowEnemy(QPainter& painter, qreal width, const std::string& id,
                           const campaign::Journal::Sighting& sighting,
                           const content::Content& content);
};

} // namespace ratking::ui
