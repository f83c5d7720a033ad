#pragma once

#include "core/campaign/state.h"
#include "ui/menus/command_page.h"

namespace ratking::ui {

/// What can be done at a rest, once the stacks are full and the party has had its talk.
class RestPage : public CommandPage {
    Q_OBJECT

public:
    RestPage(QString place, const QStringList& puppets, bool canTravel);

signals:
    void partyRequested();
    void saveRequested();
    void travelRequested();
    void journalRequested();

protected:
    void paintStage(QPainter& painter) override;

private:
    QString m_place;
    QStringList m_puppets;
};

/// The rests or the stations that the party can go to, and where each lies.
class TravelPage : public CommandPage {
    Q_OBJECT

public:
    /// `stops` are as campaign::stopsInReach() gives them. `content` must outlive this.
    TravelPage(std::vector<std::string> stops, campaign::State state,
               const content::Content& content);

signals:
    void chosen(const std::string& stop);

protected:
    void paintStage(QPainter& painter) override;

private:
    std::vector<std::string> m_stops;
    campaign::State m_state;
    const content::Content& m_content;
};

} // namespace ratking::ui
