#include "ui/story/page_turner.h"

#include <utility>

namespace ratking::ui {
namespace {

constexpr std::chrono::milliseconds skippedLineTime(60);
constexpr std::chrono::milliseconds glanceTime(1200);
constexpr std::chrono::milliseconds characterTime(55); // About 190 words a minute.

} // namespace

PageTurner::PageTurner()
{
    connect(&m_timer, &QTimer::timeout, this, &PageTurner::due);
}

void PageTurner::open(qsizetype characters, bool unread)
{
    m_readingTime = glanceTime + characters * characterTime;
    m_unread = unread;
    setSkipping(m_skipping);
}

void PageTurner::close()
{
    m_readingTime.reset();
    m_unread = false;
    keepTime();
}

void PageTurner::setSkipping(bool skipping)
{
    const bool before = std::exchange(m_skipping, skipping && maySkip());
    keepTime();
    if (m_skipping != before)
        emit skippingChanged(m_skipping);
}

void PageTurner::setAutomatic(bool automatic)
{
    if (std::exchange(m_automatic, automatic) != automatic)
        keepTime();
}

void PageTurner::setHeld(bool held)
{
    if (std::exchange(m_held, held) != held)
        setSkipping(false);
}

void PageTurner::setVoiced(bool speaking)
{
    if (std::exchange(m_voiced, speaking) == speaking)
        return;
    if (m_readingTime && !speaking)
        m_readingTime = glanceTime;
    keepTime();
}

void PageTurner::keepTime()
{
    if (m_readingTime && !m_held && (m_skipping || (m_automatic && !m_voiced)))
        m_timer.start(m_skipping ? skippedLineTime : *m_readingTime);
    else
        m_timer.stop();
}

} // namespace ratking::ui
