#pragma once

#include "ui/menus/command_page.h"

class QLineEdit;

namespace ratking::ui {

/// Asks for a loadout's name. It comes with one filled in, so the mouse alone can answer.
class NamePage : public CommandPage {
    Q_OBJECT

public:
    /// The answer says so if the name is one of those `taken`.
    NamePage(const QString& suggestion, QStringList taken);

signals:
    /// Comes after dismissed().
    void named(const QString& name);

protected:
    void paintStage(QPainter& painter) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QString name() const;
    void offerAnswers();

    QStringList m_taken;
    QLineEdit* m_edit;
};

} // namespace ratking::ui
