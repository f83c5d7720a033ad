#pragma once

#include <QTimer>

#include <chrono>
#include <optional>

namespace ratking::ui {

/// Says when a conversation should go on by itself: almost at once while skipping, and once a line
/// has had the time to be read while auto-advancing.
class PageTurner : public QObject {
    Q_OBJECT

public:
    PageTurner();

    /// A line is waiting to be advanced. If it may not be skipped, skipping stops here.
    void open(qsizetype characters, bool unread);
    /// Nothing is waiting. Skipping goes on with the next line.
    void close();

    void setSkipsUnread(bool skips) { m_skipsUnread = skips; }
    bool maySkip() const { return m_skipsUnread || !m_unread; }
    void setSkipping(bool skipping);
    bool isSkipping() const { return m_skipping; }
    void setAutomatic(bool automatic);
    bool isAutomatic() const { return m_automatic; }
    /// While the line is out of sight. Afterwards it gets its whole time again.
    void setHeld(bool held);
    /// While a voice is reading, auto-advance waits for it, and afterwards only for a breath.
    void setVoiced(bool speaking);

signals:
    /// Comes again and again until the line is closed.
    void due();
    void skippingChanged(bool skipping);

private:
    void keepTime();

    QTimer m_timer;
    std::optional<std::chrono::milliseconds> m_readingTime; ///< Of the line that is waiting.
    bool m_unread = false;
    bool m_skipsUnread = false;
    bool m_skipping = false;
    bool m_automatic = false;
    bool m_held = false;
    bool m_voiced = false;
};

} // namespace ratking::ui
