#include "ui/audio/voice.h"

#include <QTextToSpeech>

namespace ratking::ui {
namespace {

/// The first engine that starts. Flite goes last: under Qt 6.4 it drops sentences.
QTextToSpeech* startEngine(QObject* parent)
{
    QStringList names = QTextToSpeech::availableEngines();
    std::ranges::stable_partition(names, [](const QString& name) { return name != "flite"; });
    auto* engine = new QTextToSpeech(names.value(0), parent);
    for (qsizetype next = 1; next < names.size() && engine->state() == QTextToSpeech::Error; ++next)
        engine->setEngine(names[next]);
    return engine;
}

} // namespace

void Voice::say(const QString& text)
{
    if (!m_engine) {
        m_engine = startEngine(this);
        connect(
            m_engine, &QTextToSpeech::stateChanged, this,
            [this] {
                m_speaking = m_engine->state() == QTextToSpeech::Speaking;
                goOn();
            },
            Qt::QueuedConnection);
    }
    m_waiting << text;
    goOn();
}

void Voice::hush()
{
    m_waiting.clear();
    if (std::exchange(m_speaking, false))
        m_engine->stop();
}

void Voice::goOn()
{
    if (m_engine->state() == QTextToSpeech::Error && !std::exchange(m_failed, true))
        emit failed(m_engine->errorString());
    if (!m_speaking && !m_waiting.isEmpty())
        sayWhatWaits();
    emit speaking(m_speaking);
}

void Voice::sayWhatWaits()
{
    if (const QLocale wanted; std::exchange(m_locale, wanted) != wanted) {
        const QList<QLocale> known = m_engine->availableLocales();
        const auto alike = std::ranges::find(known, wanted.language(), &QLocale::language);
        if (alike != known.end())
            m_engine->setLocale(known.contains(wanted) ? wanted : *alike);
    }
    m_speaking = m_engine->state() != QTextToSpeech::Error;
    m_engine->say(std::exchange(m_waiting, {}).join(' '));
}

} // namespace ratking::ui
