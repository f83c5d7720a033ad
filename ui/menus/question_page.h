#pragma once

#include "ui/menus/command_page.h"

namespace ratking::ui {

/// Something that the game has to tell or ask, on a sheet of paper, with the answers under it.
class QuestionPage : public CommandPage {
    Q_OBJECT

public:
    struct Wording {
        QString heading;
        QString text;
        QString smallPrint; ///< Such as a file, a line and a cause.
    };

    /// Any answer dismisses the page before it runs, and may have nothing to run.
    QuestionPage(const QString& name, Wording wording, QList<MenuCommand> answers);

    const Wording& wording() const { return m_wording; }

protected:
    void paintStage(QPainter& painter) override;

private:
    Wording m_wording;
    QRectF m_sheet;
};

} // namespace ratking::ui
