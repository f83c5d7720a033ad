#include "ui/menus/curtain_call.h"

#include "ui/menus/menu_look.h"
#include "ui/menus/references.h"
#include "ui/stage/art.h"
#include "ui/stage/leaflet.h"
#include "ui/stage/paper.h"
#include "ui/stage/theme.h"

#include <QMouseEvent>

namespace ratking::ui {
namespace {

constexpr qreal secondsOfACall = 9;
constexpr qreal secondsWalkingOn = 3;
constexpr qreal secondsOfFade = 0.6;
constexpr qreal footlights = 560;
constexpr qreal widestMark = 200;

/// What is left of somebody who was finished: the light on their mark, and a cut thread in it.
void paintEmptyMark(QPainter& painter, const QPointF& mark, const QColor& light)
{
    painter.fillPath(paper::scallopedDisc(mark - QPointF(0, 96), 78), theme::faded(light, 0.55));
    QPainterPath thread(QPointF(mark.x(), 0));
    thread.lineTo(mark - QPointF(0, 150));
    thread.cubicTo(mark - QPointF(0, 120), mark - QPointF(16, 112), mark - QPointF(8, 92));
    painter.strokePath(thread, QPen(theme::thread, 2));
}

/// Names to the left of the middle, and whose they are to the right.
qreal flowCredits(QPainter& painter, qreal width)
{
    const qreal split = width * 0.4;
    const QFont font = theme::speechFont(21);
    qreal top = 0;
    for (const QStringList& row : References::credits().rows) {
        const qreal height = std::max(look::textHeight(row[0], theme::titleFont(22), split - 30),
                                      look::textHeight(row[1], font, width - split));
        look::paintText(painter, {0, top, split - 30, height}, row[0], theme::titleFont(22),
                        theme::paper, Qt::AlignRight);
        look::paintText(painter, {split, top, width - split, height}, row[1], font, theme::quiet);
        top += height + 6;
    }
    return top;
}

} // namespace

CurtainCall::CurtainCall(QList<Bow> company)
    : MenuPage("curtain-call"),
      m_company(std::move(company)),
      m_bill(placeLeaflet({150, 146, 990, 512}))
{
    list()->hide();
    m_bill->setMatter(flowCredits);
    m_bill->hide();
    addButton(Action::Confirm, "next", tr("Next"), {860, 668, 170, 38});
    addButton(Action::Cancel, "skip", tr("Skip"), {1040, 668, 170, 38});
    m_clock.setStartValue(0.0);
    m_clock.setEndValue(secondsOfACall);
    m_clock.setDuration(static_cast<int>(secondsOfACall * 1000));
    connect(&m_clock, &QVariantAnimation::valueChanged, this,
            [this](const QVariant& seconds) { movePuppets(seconds.toReal()); });
    connect(&m_clock, &QVariantAnimation::finished, this, &CurtainCall::callNext);
    callNext();
}

const Bow* CurtainCall::bow() const
{
    return m_call < m_company.size() ? &m_company[m_call] : nullptr;
}

void CurtainCall::act(Action action)
{
    if (action == Action::Cancel || (action == Action::Confirm && !bow()))
        emit dismissed();
    else if (action == Action::Confirm)
        callNext();
    else
        m_bill->turn(action);
}

void CurtainCall::mousePressEvent(QMouseEvent* event)
{
    act(event->button() == Qt::RightButton ? Action::Cancel : Action::Confirm);
}

void CurtainCall::showEvent(QShowEvent* /*event*/)
{
    if (m_clock.state() == QAbstractAnimation::Paused)
        m_clock.resume();
}

void CurtainCall::hideEvent(QHideEvent* /*event*/)
{
    if (m_clock.state() == QAbstractAnimation::Running)
        m_clock.pause();
}

/// The bill stays up until it is dismissed.
void CurtainCall::callNext()
{
    m_clock.stop();
    ++m_call;
    m_seconds = 0;
    m_puppets.clear();
    if (bow()) {
        for (const Artiste& artiste : bow()->artistes)
            m_puppets << Puppet(artiste.puppet);
        m_clock.start();
    } else {
        m_bill->show();
    }
    update();
}

void CurtainCall::movePuppets(qreal seconds)
{
    const bool bowing = seconds > secondsWalkingOn + 1 && seconds < secondsOfACall - 2;
    for (Puppet& puppet : m_puppets) {
        const Pose standing = bowing ? Pose::Victory : Pose::Idle;
        puppet.play(seconds < secondsWalkingOn && !currentLook().reducedMotion ? Pose::Walk
                                                                               : standing);
        puppet.advance(std::max(0.0, seconds - m_seconds));
    }
    m_seconds = seconds;
    update();
}

QPointF CurtainCall::markOf(qsizetype artiste) const
{
    const qreal step = std::min(widestMark, 1080 / qreal(m_puppets.size()));
    return {stageRect.center().x() + step * (qreal(m_puppets.size() - 1) / 2 - qreal(artiste)),
            footlights};
}

void CurtainCall::paintStage(QPainter& painter)
{
    const QRectF everything = stageRect.adjusted(0, 0, 2, 2);
    painter.fillRect(everything, theme::ink);
    if (!bow()) {
        paintBill(painter);
        return;
    }
    paintBow(painter, *bow());
    const qreal fromTheDark = std::min(m_seconds, secondsOfACall - m_seconds) / secondsOfFade;
    if (fromTheDark < 1)
        painter.fillRect(everything, theme::faded(theme::ink, 1 - fromTheDark));
}

void CurtainCall::paintBow(QPainter& painter, const Bow& bow) const
{
    art::paint(painter, "backdrops/" + bow.backdrop, stageRect.translated(0, 30));
    const qreal walked = std::min(1.0, m_seconds / secondsWalkingOn);
    const QPointF toCome(currentLook().reducedMotion ? 0 : markOf(0).x() * (1 - walked) * 1.2, 0);
    for (qsizetype i = 0; i < m_puppets.size(); ++i) {
        // The giants are cut down to the height of the arch.
        const qreal scale = std::min(0.9, 330 / std::max(1.0, m_puppets[i].bounds().height()));
        if (bow.artistes[i].finished)
            paintEmptyMark(painter, markOf(i), bow.light);
        else
            m_puppets[i].paint(painter, markOf(i) - toCome, scale, Facing::Right);
    }
    art::paint(painter, "backdrops/curtain", stageRect);
    painter.fillRect(QRectF(0, footlights, stageRect.width() + 2, 200), theme::ink);

    const QRectF sign(450, 44, 380, 62);
    theme::paintSlip(painter, sign.adjusted(-6, -6, 6, 6), theme::ink, Qt::transparent, 14);
    theme::paintSlip(painter, sign, bow.light, Qt::transparent, 12);
    theme::paintLabel(painter, sign.adjusted(24, 0, -24, 0), bow.name.toUpper(),
                      theme::titleFont(36), theme::ink, Qt::AlignHCenter);
    for (qsizetype i = 0; walked == 1 && i < m_puppets.size(); ++i) {
        const Artiste& artiste = bow.artistes[i];
        look::paintText(painter, {markOf(i).x() - 84, footlights + 14, 168, 90}, artiste.name,
                        theme::speechFont(23, artiste.finished),
                        artiste.finished ? theme::quiet : theme::paper, Qt::AlignHCenter);
    }
}

void CurtainCall::paintBill(QPainter& painter)
{
    art::paint(painter, "backdrops/curtain", stageRect);
    theme::paintLabel(painter, {290, 66, 700, 66}, tr("Thank you for playing").toUpper(),
                      theme::titleFont(44), theme::lamplight, Qt::AlignHCenter);
}

} // namespace ratking::ui
