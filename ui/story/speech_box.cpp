#include "ui/story/speech_box.h"

#include "ui/stage/art.h"
#include "ui/stage/screen.h"
#include "ui/stage/theme.h"
#include "ui/story/speech_shapes.h"

namespace ratking::ui {
namespace {

constexpr qreal restingBottom = 662;
constexpr qreal restingHeight = 156;
constexpr qreal sideMargin = 40;
constexpr qreal endMargin = 16;
constexpr qreal leastRisenHeight = 84;
constexpr qreal chinLevel = 400; // On a sheet lifted past this, a tail would lie across a face.
constexpr qreal emblemWidth = 104;
constexpr int riseMilliseconds = 160;
constexpr int typingMilliseconds = 16;
constexpr int strikeMilliseconds = 70;

qreal sheetWidth()
{
    return currentLook().between(712, 1210);
}

} // namespace

SpeechBox::SpeechBox(QWidget* parent)
    : QWidget(parent),
      m_bottom(this, riseMilliseconds),
      m_height(this, riseMilliseconds),
      m_typing(this)
{
    setObjectName("speech");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_typing.setInterval(typingMilliseconds);
    connect(&m_typing, &QTimer::timeout, this, &SpeechBox::type);
    m_sinceStruck.start();
    clear();
}

void SpeechBox::clear()
{
    present(Style::Empty, {});
    settle();
}

void SpeechBox::showLine(const SpokenLine& line, std::optional<Qt::Edge> tail)
{
    present(line.isNarration() ? Style::Narration : Style::Speech, line);
    m_tail = tail;
}

void SpeechBox::showNotice(const QString& title, const QString& description, const QString& emblem)
{
    m_emblem = emblem;
    present(Style::Notice, {.speakerName = title, .text = description});
    finishTyping();
}

void SpeechBox::riseAbove(qreal y)
{
    m_risenAbove = y;
    typeset();
    settle(); // At once, as the answers that it makes room for are there at once.
}

void SpeechBox::setTextSpeed(int charactersPerSecond)
{
    m_typewriter.setSpeed(charactersPerSecond);
    update();
}

void SpeechBox::finishTyping()
{
    m_typewriter.finish();
    m_typing.stop();
    update();
}

void SpeechBox::settle()
{
    finishTyping();
    m_bottom.settle();
    m_height.settle();
}

QRectF SpeechBox::sheet() const
{
    return {stageRect.center().x() - sheetWidth() / 2, m_bottom.value() - m_height.value(),
            sheetWidth(), m_height.value()};
}

QRectF SpeechBox::textBox() const
{
    QRectF room = sheet().adjusted(sideMargin, 0, -sideMargin, 0);
    if (m_style == Style::Notice)
        room.adjust(emblemWidth, headingHeight(), 0, 0);
    const qreal height = m_paragraph->height();
    return {room.left(), room.center().y() - height / 2, room.width(), height};
}

void SpeechBox::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    enterStageUnits(painter, this, rect());
    speech::paintApron(painter, sheet());

    switch (m_style) {
    case Style::Empty: return;
    case Style::Speech:
        speech::paintPaper(painter, sheet(), sheet().top() > chinLevel ? m_tail : std::nullopt);
        speech::paintNamePlate(painter, sheet(), m_tail, m_line);
        break;
    case Style::Narration: speech::paintCard(painter, sheet(), theme::rim); break;
    case Style::Notice:
        speech::paintCard(painter, sheet(), theme::lamplight);
        paintNoticeHeading(painter);
        break;
    }

    const bool onPaper = m_style == Style::Speech;
    m_paragraph->paint(painter, textBox().topLeft(), onPaper ? theme::ink : theme::paper,
                       m_typewriter.typed());
    if (!isTyping() && !m_risenAbove)
        speech::paintOnwardMark(painter, sheet(), onPaper ? theme::leather : theme::lamplight);
}

void SpeechBox::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange) {
        typeset();
        settle();
    }
}

void SpeechBox::showEvent(QShowEvent* /*event*/)
{
    resumeTyping();
}

void SpeechBox::hideEvent(QHideEvent* /*event*/)
{
    m_typing.stop();
}

/// The sheet grows upward to hold its text, which is set smaller only once the stage is full.
void SpeechBox::typeset()
{
    const bool notice = m_style == Style::Notice;
    const bool narrated = m_style == Style::Narration;
    QFont font = theme::speechFont(notice ? 21 : 25, narrated);
    if (m_style == Style::Speech)
        font.setWeight(QFont::Medium);
    const qreal bottom = std::min(m_risenAbove.value_or(restingBottom), restingBottom);
    const qreal nameRoom = currentLook().between(62, 92);
    const qreal spare = (notice ? headingHeight() : 0) + (m_risenAbove ? 3 : 2) * endMargin;
    const QSizeF room(sheetWidth() - 2 * sideMargin - (notice ? emblemWidth : 0),
                      bottom - nameRoom - spare);
    m_paragraph = Paragraph::fitted(m_line.text, m_line.spans, font, room,
                                    narrated ? Qt::AlignHCenter : Qt::AlignLeft);

    const qreal least = m_risenAbove && !notice ? leastRisenHeight : restingHeight;
    m_bottom.glideTo(bottom);
    m_height.glideTo(std::max(m_paragraph->height() + spare, least));
    // A sheet that was still growing would leave words outside it.
    if (m_height.target() > m_height.value())
        m_height.settle();
}

qreal SpeechBox::headingHeight() const
{
    const qreal width = sheetWidth() - 2 * sideMargin - emblemWidth;
    const QSizeF line = theme::labelSize(m_line.speakerName, theme::titleFont(27));
    return line.height() * (line.width() > width ? 1.8 : 1) + 4;
}

void SpeechBox::present(Style style, const SpokenLine& line)
{
    m_style = style;
    m_line = line;
    m_tail.reset();
    m_risenAbove.reset();
    typeset();
    setAccessibleName(line.speakerName);
    setAccessibleDescription(legiblePart(line.text, line.spans));

    m_typewriter.start(line.text);
    if (isVisible())
        resumeTyping();
    update();
}

void SpeechBox::resumeTyping()
{
    m_sinceTyped.start();
    if (isTyping())
        m_typing.start();
}

void SpeechBox::type()
{
    const int before = m_typewriter.typed();
    m_typewriter.advance(std::chrono::milliseconds(m_sinceTyped.restart()));
    if (!isTyping())
        m_typing.stop();
    if (m_typewriter.typed() == before)
        return;

    const qreal scale = stageScale(this);
    update(QTransform::fromScale(scale, scale).mapRect(sheet()).toAlignedRect());
    if (m_sinceStruck.hasExpired(strikeMilliseconds)) {
        m_sinceStruck.restart();
        emit keyStruck(m_line.voice.isEmpty() ? QStringLiteral("text") : m_line.voice);
    }
}

void SpeechBox::paintNoticeHeading(QPainter& painter) const
{
    const QRectF text = textBox();
    QRectF emblem(0, 0, 116, 116);
    emblem.moveCenter({sheet().left() + 78, sheet().center().y()});
    art::paint(painter, "story/notice", emblem);
    QRectF picture({}, art::naturalSize(m_emblem).scaled(68, 68, Qt::KeepAspectRatio));
    picture.moveCenter(emblem.center());
    art::paint(painter, m_emblem, picture);
    theme::paintLabel(painter,
                      {text.left(), text.top() - headingHeight(), text.width(), headingHeight()},
                      m_line.speakerName, theme::titleFont(27), theme::lamplight);
}

} // namespace ratking::ui
