#pragma once

#include "ui/story/glide.h"
#include "ui/story/paragraph.h"
#include "ui/story/typewriter.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

#include <optional>

namespace ratking::ui {

/// The sheet on which a line types itself, and the apron under it. It lies over the whole stage,
/// and lets the mouse through.
class SpeechBox : public QWidget {
    Q_OBJECT

public:
    enum class Style { Empty, Speech, Narration, Notice };
    Q_ENUM(Style)

    explicit SpeechBox(QWidget* parent);

    void clear();
    /// `tail` is the edge of the stage where the speaker's portrait is, if there is one.
    void showLine(const SpokenLine& line, std::optional<Qt::Edge> tail);
    void showNotice(const QString& title, const QString& description, const QString& emblem);
    /// Finishes the line and lifts it clear of `y`, until the next one.
    void riseAbove(qreal y);

    void setTextSpeed(int charactersPerSecond);
    bool isTyping() const { return m_typewriter.isTyping(); }
    void finishTyping();
    void settle();

    Style sheetStyle() const { return m_style; }
    std::optional<Qt::Edge> tail() const { return m_tail; }
    /// Where the sheet is, in stage units.
    QRectF sheet() const;
    /// Where the whole text is or will be, in stage units.
    QRectF textBox() const;
    /// The size that the text is set in.
    int fontSize() const { return m_paragraph->fontSize(); }

signals:
    /// Now and then while letters appear: the time for the speaker's voice.
    void keyStruck(const QString& voice);

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void present(Style style, const SpokenLine& line);
    void typeset();
    /// Of a notice.
    qreal headingHeight() const;
    void resumeTyping();
    void type();
    void paintNoticeHeading(QPainter& painter) const;

    Style m_style = Style::Empty;
    QString m_emblem;  ///< The picture beside a notice.
    SpokenLine m_line; ///< A notice's title stands in it as the speaker's name.
    std::optional<Qt::Edge> m_tail;
    std::optional<Paragraph> m_paragraph;
    std::optional<qreal> m_risenAbove;
    Glide m_bottom;
    Glide m_height;

    Typewriter m_typewriter;
    QTimer m_typing;
    QElapsedTimer m_sinceTyped;
    QElapsedTimer m_sinceStruck;
};

} // namespace ratking::ui
