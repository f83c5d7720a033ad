#include "ui/lab/puzzles_page.h"

namespace ratking::ui {

PuzzlesPage::PuzzlesPage(const content::Content& content, QStringList solved)
    : LinesPage("puzzles", tr("Puzzles"),
                tr("One turn each. You are shown what the enemy will do, and every chance fails."),
                [this] { return lines(); }),
      m_content(content),
      m_solved(std::move(solved))
{
    setExcuse(tr("There are no puzzles."));
}

/// The cursor starts on the first that is still to be solved.
void PuzzlesPage::showEvent(QShowEvent* event)
{
    const bool isNew = list()->currentRow() < 0;
    LinesPage::showEvent(event);
    const QList<Line> all = lines();
    if (const auto open = std::ranges::find(all, false, &Line::ticked); isNew && open != all.end())
        list()->setCurrentRow(static_cast<int>(open - all.begin()));
}

QList<Line> PuzzlesPage::lines()
{
    const Words words(m_content.texts);
    QList<Line> all;
    for (const content::Puzzle& puzzle : m_content.lab.puzzles) {
        const QString id = QString::fromStdString(puzzle.id);
        const auto notes = [this, &puzzle, words] {
            return Notes()
                .troupe(puzzle.scenario.setup.roles(),
                        QString::fromStdString(m_content.lab.kit.backdrop))
                .prose(words.text("puzzle", puzzle.id, "goal"))
                .rollCall(puzzle.scenario.setup, m_content.rules, words);
        };
        all.append({.id = id,
                    .label = words.name("puzzle", puzzle.id),
                    .detail = tr("No. %1").arg(all.size() + 1),
                    .notes = notes,
                    .run = [this, &puzzle] { emit chosen(puzzle); },
                    .ticked = m_solved.contains(id)});
    }
    return all;
}

} // namespace ratking::ui
