#pragma once

#include "core/campaign/state.h"
#include "ui/menus/command_page.h"

namespace ratking::ui {

/// Reminds a player who has come back of where the party is, what last happened and what is next.
class RecapPage : public CommandPage {
    Q_OBJECT

public:
    /// In the current language.
    struct Recap {
        QString chapter;
        QString place;
        QString backdrop; ///< An id.
        QString goal;
        QStringList events; ///< The last few, in the order that they happened.

        bool isEmpty() const { return goal.isEmpty() && events.isEmpty(); }
    };

    static Recap recapOf(const campaign::State& state, const content::Content& content);

    explicit RecapPage(Recap recap);

    const Recap& recap() const { return m_recap; }

signals:
    void journalRequested();

protected:
    void paintStage(QPainter& painter) override;

private:
    qreal flow(QPainter& painter, qreal width) const;
    void paintEvents(QPainter& painter) const;

    Recap m_recap;
};

} // namespace ratking::ui
