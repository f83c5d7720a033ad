#pragma once

#include "ui/menus/command_page.h"

namespace ratking::ui {

/// The ways on from a battle that was lost.
class DefeatPage : public CommandPage {
    Q_OBJECT

public:
    /// What is on offer besides a retry.
    struct Ways {
        bool easy = false;
        bool party = false;
        QString rest;             ///< Where the last rest is, if there is one.
        bool restReturns = false; ///< The battle begins again straight after it.
    };

    /// `puppets` are the party's, and `hint` is the encounter's advice, if it has any.
    DefeatPage(QStringList puppets, QString hint, const Ways& ways);

    /// A few lines on what decided the battle.
    void setPostMortem(const QStringList& lines);

signals:
    void retryRequested();
    void partyRequested();
    void easyRetryRequested();
    void restRequested();
    void loadRequested();
    void titleRequested();

protected:
    void paintStage(QPainter& painter) override;

private:
    static QString comfort();

    QStringList m_puppets;
    QString m_hint;
};

/// The ways on from a scenario that was won.
class VictoryPage : public CommandPage {
    Q_OBJECT

public:
    explicit VictoryPage(QStringList puppets);

signals:
    void retryRequested();
    void titleRequested();

protected:
    void paintStage(QPainter& painter) override;

private:
    QStringList m_puppets;
};

/// What is left when the story is over, or has no more chapters.
class EndPage : public CommandPage {
    Q_OBJECT

public:
    /// With no name, the story has only stopped.
    struct Ending {
        QString name;
        QString backdrop;
        bool canTurnBack = false;
    };

    EndPage(QStringList puppets, Ending ending);

signals:
    void restRequested();
    void saveRequested();
    void creditsRequested();
    void titleRequested();

protected:
    void paintStage(QPainter& painter) override;

private:
    QStringList m_puppets;
    Ending m_ending;
};

} // namespace ratking::ui
