#pragma once

#include "ui/lab/setup_page.h"
#include "ui/storage/lab_shelf.h"

namespace ratking::ui {

/// The Battle Lab's first menu, and the two lists from which a battle can be put on its bench.
class LabPage : public LinesPage {
    Q_OBJECT

public:
    /// All three references must outlive this.
    LabPage(LabBench& bench, const lab::Acquaintance& met, const LabShelf& shelf);

signals:
    /// The bench holds the battle that is to be set up.
    void setupRequested();
    void puzzlesRequested();

private:
    QList<Line> lines();
    void openEncounters();
    void openScenarios();
    Line encounterLine(const std::string& id);
    Line scenarioLine(const QString& path);
    QString backdropOf(const std::string& encounter) const;

    LabBench& m_bench;
    const lab::Acquaintance& m_met;
    const LabShelf& m_shelf;
};

} // namespace ratking::ui
