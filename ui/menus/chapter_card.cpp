#include "ui/menus/chapter_card.h"

#include "ui/stage/art.h"
#include "ui/stage/paper.h"
#include "ui/stage/puppet.h"
#include "ui/stage/theme.h"
#include "ui/text/words.h"

namespace ratking::ui {
namespace {

constexpr QPointF vignetteCentre(890, 350);
constexpr qreal boardsLevel = 586;

} // namespace

ChapterCard::ChapterCard(const content::Content& content, const content::Chapter& chapter,
                         QStringList puppets)
    : CommandPage("chapter-card"),
      m_number(content.isEpilogue(chapter.id)
                   ? tr("Epilogue")
                   : tr("Chapter %1").arg(content.orderOf(chapter.id) + 1)),
      m_name(Words(content.texts).name("chapter", chapter.id)),
      m_line(Words(content.texts).text("chapter", chapter.id, "card")),
      m_backdrop(QString::fromStdString(content.rooms.at(chapter.start.room.id).backdrop.id)),
      m_dark(QColor::fromRgb(chapter.colours[0])),
      m_mid(QColor::fromRgb(chapter.colours[1])),
      m_light(QColor::fromRgb(chapter.colours[2])),
      m_puppets(std::move(puppets))
{
    offer({{"begin", tr("Begin"), [this] { emit dismissed(); }}}, {look::columnLeft, 634});
}

void ChapterCard::paintStage(QPainter& painter)
{
    painter.fillRect(stageRect.adjusted(0, 0, 2, 2), m_dark);
    paintVignette(painter);
    art::paint(painter, "backdrops/curtain", stageRect);
    paintBill(painter);
}

/// The chapter's first place, seen in a pool of its light, and the party standing before it.
void ChapterCard::paintVignette(QPainter& painter) const
{
    painter.fillPath(paper::scallopedDisc(vignetteCentre, 520), theme::faded(m_mid, 0.2));
    painter.fillPath(paper::scallopedDisc(vignetteCentre, 410), theme::faded(m_mid, 0.4));
    painter.fillPath(paper::scallopedDisc(vignetteCentre, 335), m_mid);
    painter.fillPath(paper::scallopedDisc(vignetteCentre, 296), m_light);
    painter.save();
    painter.setClipPath(paper::scallopedDisc(vignetteCentre, 280));
    art::paint(painter, "backdrops/" + m_backdrop,
               stageRect.translated(vignetteCentre.x() - stageRect.center().x(), 40));
    painter.restore();
    painter.strokePath(paper::scallopedDisc(vignetteCentre, 280), QPen(m_light, 4));

    const qreal step = std::min(150.0, 420 / std::max<qreal>(1, qreal(m_puppets.size())));
    QPointF feet(vignetteCentre.x() + step * qreal(m_puppets.size() - 1) / 2, boardsLevel + 2);
    for (const QString& id : m_puppets) {
        Puppet(id).paint(painter, feet, 0.85, Facing::Right);
        feet.rx() -= step;
    }
}

void ChapterCard::paintBill(QPainter& painter) const
{
    const QRectF boards(0, boardsLevel, stageRect.width() + 2, stageRect.height());
    painter.fillRect(boards, theme::ink);

    painter.save();
    painter.translate(96, 290);
    painter.rotate(-3);
    const QRectF sign(0, -62, 520, 124);
    painter.setPen(QPen(theme::thread, 1.3));
    for (const qreal x : {70.0, 452.0})
        painter.drawLine(QPointF(x, sign.top()), QPointF(x + 16, -340));
    theme::paintSlip(painter, sign.adjusted(-8, -7, 18, 17), theme::ink, Qt::transparent, 24);
    theme::paintSlip(painter, sign.translated(9, 9), m_mid, Qt::transparent, 22);
    theme::paintSlip(painter, sign, m_light, Qt::transparent, 22);
    theme::paintLabel(painter, sign.adjusted(40, 0, -40, 0), m_name.toUpper(), theme::titleFont(70),
                      theme::ink, Qt::AlignHCenter);
    const QRectF tab(100, sign.top() - 34, 200, 42);
    theme::paintSlip(painter, tab, theme::ink);
    theme::paintLabel(painter, tab.adjusted(16, 0, -16, 0), m_number.toUpper(),
                      theme::titleFont(24), m_light, Qt::AlignHCenter);
    painter.restore();

    const Look& now = currentLook();
    const QRectF line(now.between(112, 50), now.between(392, 376), now.between(410, 520),
                      now.between(150, 208));
    theme::paintGround(painter, line);
    look::paintText(painter, line, m_line, theme::speechFont(28, true), theme::paper);
}

} // namespace ratking::ui
