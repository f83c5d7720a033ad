#pragma once

#include <QVariantAnimation>
#include <QWidget>

namespace ratking::ui {

/// A word in the corner of the stage that goes away by itself, and never holds up play.
/// It lies over the whole stage, and lets the mouse through.
class Toast : public QWidget {
    Q_OBJECT

public:
    explicit Toast(QWidget* parent);

    void tell(const QString& text);
    /// Stays long enough for `cause` to be read.
    void warn(const QString& text, const QString& cause);
    QString text() const { return m_text; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void appear(const QString& text, const QString& cause, std::chrono::milliseconds time);

    /// Where it is, in stage units: as large as its words need.
    QRectF slip() const;

    QString m_text;
    QString m_cause;
    QVariantAnimation m_opacity;
};

} // namespace ratking::ui
