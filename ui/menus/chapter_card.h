#pragma once

#include "core/content/content.h"
#include "ui/menus/command_page.h"

namespace ratking::ui {

/// The playbill that opens a chapter, in that chapter's colours. Going on dismisses it.
class ChapterCard : public CommandPage {
    Q_OBJECT

public:
    /// `puppets` are the party's.
    ChapterCard(const content::Content& content, const content::Chapter& chapter,
                QStringList puppets);

protected:
    void paintStage(QPainter& painter) override;

private:
    void paintVignette(QPainter& painter) const;
    void paintBill(QPainter& painter) const;

    QString m_number;
    QString m_name;
    QString m_line;
    QString m_backdrop;
    QColor m_dark;
    QColor m_mid;
    QColor m_light;
    QStringList m_puppets;
};

} // namespace ratking::ui
