#pragma once

#include <QLocale>
#include <QObject>
#include <QStringList>

class QTextToSpeech;

namespace ratking::ui {

/// Reads aloud through the system's speech engine, which is started only when first needed.
class Voice : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Speaks in the default locale, after whatever is being said.
    void say(const QString& text);
    /// Drops what is being said, and all that waits.
    void hush();

signals:
    /// There is no engine that works. It comes once.
    void failed(const QString& cause);
    /// Whether anything is left to say.
    void speaking(bool still);

private:
    void goOn();
    void sayWhatWaits();

    QTextToSpeech* m_engine = nullptr;
    QLocale m_locale = QLocale::c();
    QStringList m_waiting;
    bool m_speaking = false;
    bool m_failed = false;
};

} // namespace ratking::ui
