#pragma once

#include "core/content/content.h"
#include "ui/lab/lines_page.h"

namespace ratking::ui {

/// The one-turn puzzles, the easiest first, with a tick for each that has been solved.
class PuzzlesPage : public LinesPage {
    Q_OBJECT

public:
    /// `content` must outlive this.
    PuzzlesPage(const content::Content& content, QStringList solved);

signals:
    void chosen(const ratking::content::Puzzle& puzzle);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QList<Line> lines();

    const content::Content& m_content;
    QStringList m_solved;
};

} // namespace ratking::ui
