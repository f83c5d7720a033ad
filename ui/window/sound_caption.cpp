#include "ui/window/sound_caption.h"

#include "ui/stage/screen.h"
#include "ui/stage/theme.h"

namespace ratking::ui {

QString SoundCaption::wordsFor(const QString& sound, bool inFight)
{
    const QHash<QString, QString> anywhere{{"alert", tr("a sharp warning")},
                                           {"bell", tr("a bell rings")},
                                           {"boss_enter", tr("something huge arrives")},
                                           {"interrupt", tr("a snap: cut short")}};
    const QHash<QString, QString> inTheStory{{"lost_sight", tr("the chase dies away")},
                                             {"query", tr("a hum rises in the head")},
                                             {"trapdoor", tr("the floor gives way")},
                                             {"door", tr("a door")},
                                             {"unlock", tr("a lock turns")},
                                             {"key", tr("a key clinks")},
                                             {"match", tr("a match is struck")},
                                             {"page", tr("paper rustles")},
                                             {"tear", tr("paper tears")},
                                             {"splash", tr("a splash")},
                                             {"travel", tr("wheels and cables")},
                                             {"fire", tr("flames catch")},
                                             {"chill", tr("frost creaks")},
                                             {"hit", tr("a blow")},
                                             {"hit_heavy", tr("a heavy blow")},
                                             {"detonate", tr("a blast")},
                                             {"knockout", tr("a body falls")},
                                             {"split", tr("one note becomes three")},
                                             {"recombine", tr("three notes become one")}};
    return anywhere.value(sound, inFight ? QString() : inTheStory.value(sound));
}

SoundCaption::SoundCaption(QWidget* parent) : QWidget(parent)
{
    setObjectName("soundCaption");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    m_stay.setSingleShot(true);
    m_stay.setInterval(std::chrono::milliseconds(2500));
    connect(&m_stay, &QTimer::timeout, this, [this] {
        m_sounds.clear();
        hide();
    });
}

void SoundCaption::caption(const QString& words)
{
    if (words.isEmpty())
        return;
    m_sounds.removeAll(words);
    m_sounds = m_sounds.mid(m_sounds.size() - 1) << words;
    m_stay.start();
    raise();
    show();
    update();
}

void SoundCaption::paintEvent(QPaintEvent* /*event*/)
{
    constexpr QMarginsF padding(22, 5, 22, 5);
    QPainter painter(this);
    enterStageUnits(painter, this, rect());
    const QString line = '[' + text() + ']';
    const QFont font = theme::speechFont(20, true);
    QRectF slip({}, theme::labelSize(line, font).grownBy(padding).boundedTo({1200, 80}));
    slip.moveCenter({stageRect.center().x(), 104 + slip.height() / 2});
    theme::paintSlip(painter, slip, theme::ink, theme::rim);
    theme::paintLabel(painter, slip - padding, line, font, theme::paper, Qt::AlignHCenter);
}

} // namespace ratking::ui
