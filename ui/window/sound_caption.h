#pragma once

#include <QTimer>
#include <QWidget>

namespace ratking::ui {

/// Says in words what has just been heard. It lies over the whole stage, and lets the mouse
/// through.
class SoundCaption : public QWidget {
    Q_OBJECT

public:
    /// Empty for a sound that only goes with what the player did, such as a step or a click.
    /// In a fight there is none for blows either, since the log has them.
    static QString wordsFor(const QString& sound, bool inFight);

    explicit SoundCaption(QWidget* parent);

    void caption(const QString& words);
    QString text() const { return m_sounds.join(QStringLiteral("  ·  ")); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QStringList m_sounds; ///< Those that came close together, the latest last.
    QTimer m_stay;
};

} // namespace ratking::ui
