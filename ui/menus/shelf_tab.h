#pragma once

#include <QAbstractButton>

namespace ratking::ui {

/// The label of one shelf of a page. It is checked while that shelf is shown.
class ShelfTab : public QAbstractButton {
    Q_OBJECT

public:
    ShelfTab(const QString& label, QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace ratking::ui
