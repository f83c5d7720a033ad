#pragma once

#include "core/lab/versus.h"
#include "ui/lab/lines_page.h"

namespace ratking::ui {

/// Where the two players of versus take orbs in turn.
class DraftPage : public LinesPage {
    Q_OBJECT

public:
    /// `content` must outlive this.
    DraftPage(lab::VersusDraft draft, const content::Content& content);

signals:
    void drafted(const ratking::battle::Setup& setup);

protected:
    void act(Action action) override;

private:
    QList<Line> lines();
    Line lineFor(battle::MoveId orb);

    lab::VersusDraft m_draft;
    const content::Content& m_content;
};

} // namespace ratking::ui
