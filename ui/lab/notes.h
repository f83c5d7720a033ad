#pragma once

#include "core/battle/setup.h"
#include "ui/stage/leaflet.h"
#include "ui/text/sentence.h"
#include "ui/text/words.h"

#include <QCoreApplication>

namespace ratking::ui {

/// What stands beside a list, about the row under the cursor: pieces, one under another.
class Notes {
    Q_DECLARE_TR_FUNCTIONS(Notes)

public:
    Notes& heading(const QString& text);
    Notes& caption(const QString& text);
    Notes& prose(const QString& text);
    Notes& remark(const QString& text);
    Notes& facts(const Sentence& sentence);
    /// A small stage, with the party on its left and the enemies on its right.
    Notes& troupe(const std::vector<battle::Role>& roles, const QString& backdrop,
                  qreal height = 196);
    /// A sentence beside somebody's face, on a lit slip if it is `marked`.
    Notes& portrait(const QString& figure, battle::Side side, const Sentence& sentence,
                    bool marked = false);
    /// A sentence and a figure, over a bar that is `share` full.
    Notes& odds(const Sentence& sentence, const QString& figure, qreal share, bool marked);

    Notes& move(battle::MoveId id, const battle::Rulebook& rules, Words words);
    Notes& passive(battle::PassiveId id, const battle::Rulebook& rules, Words words);
    /// Everyone's name and moves, less those that all of the party has.
    Notes& rollCall(const battle::Setup& setup, const battle::Rulebook& rules, Words words,
                    std::optional<battle::Slot> marked = {});

    Leaflet::Matter matter() const;
    /// All of its words, for those who hear the screen.
    QString plainText() const { return m_words.join('\n'); }

private:
    Notes& add(const QString& words, Leaflet::Matter piece);
    Notes& flow(const QString& text, const QFont& font, const QColor& colour);

    QList<Leaflet::Matter> m_pieces;
    QStringList m_words;
};

/// "Duster ×2, Clerk": those of one side.
QString namesOn(battle::Side side, const std::vector<battle::Role>& roles, Words words);
QString nameOfRole(const battle::Role& role, Words words);

} // namespace ratking::ui
