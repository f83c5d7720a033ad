#include "ui/window/narrator.h"

#include "ui/stage/proof.h"
#include "ui/story/dialogue_view.h"

#include <QAccessible>
#include <QApplication>

namespace ratking::ui {

Narrator::Narrator(Stage& stage) : m_stage(stage)
{
    nameScreensByTheirHeadings();
    m_breath.setSingleShot(true);
    m_breath.setInterval(std::chrono::milliseconds(120));
    connect(&m_breath, &QTimer::timeout, this, &Narrator::catchUp);
    qApp->installEventFilter(this);
}

void Narrator::setAloud(bool aloud)
{
    if (std::exchange(m_aloud, aloud) == aloud)
        return;
    m_screen = nullptr;
    if (aloud)
        m_breath.start();
    else
        emit spoken(tr("Reading aloud is off."), Turn::Interrupts);
}

void Narrator::catchUp()
{
    if (!hasListener() || !m_stage.front())
        return;
    Screen& screen = m_stage.beingRead();
    if (std::exchange(m_screen, &screen) != &screen)
        m_told.clear();
    setSpeaking(m_speaking); // The conversation may be a new one.

    QList<Remark> account = accountOf(screen);
    if (m_stage.toast().isVisible())
        account.prepend({m_stage.toast().accessibleName()});
    const QList<Remark> told = std::exchange(m_told, account);
    QStringList news;
    for (const Remark& remark : std::as_const(account)) {
        if (!told.contains(remark) && !remark.text.isEmpty())
            news << remark.text + (remark.text.back().isLetterOrNumber() ? "." : "");
    }
    if (news.isEmpty())
        return;
    if (m_aloud)
        emit spoken(news.join(' '), std::exchange(m_turn, Turn::Waits));
    else // A screen reader reads the description of what has the focus.
        screen.setAccessibleDescription(news.join(' '));
}

void Narrator::setSpeaking(bool speaking)
{
    m_speaking = speaking;
    for (DialogueView* talk : m_stage.findChildren<DialogueView*>(Qt::FindDirectChildrenOnly))
        talk->setVoiced(speaking);
}

bool Narrator::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::KeyPress || type == QEvent::MouseButtonPress)
        m_turn = Turn::Interrupts;
    else if (type == QEvent::Paint && hasListener() && !m_breath.isActive()
             && !Proof::isBeingTaken())
        m_breath.start();
    return false;
}

bool Narrator::hasListener() const
{
    return m_aloud || QAccessible::isActive();
}

} // namespace ratking::ui
