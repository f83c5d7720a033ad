#pragma once

#include <QList>
#include <QMetaType>
#include <QString>

namespace ratking::ui {

/// Whose side a speaker is on, which colours the name.
enum class SpeakerSide { Party, Enemy, Source, Other };

/// A stretch of a text in italic, bold or struck out, counted in QString positions. Spans may
/// overlap.
struct TextSpan {
    enum class Style { Italic, Bold, Struck };

    int start = 0;
    int length = 0;
    Style style = Style::Italic;
};

/// One box of a conversation, already translated. With no speaker's name it is narration.
struct SpokenLine {
    QString speakerId; ///< Names the portrait, if there is one.
    QString speakerName;
    SpeakerSide side = SpeakerSide::Other;
    QString face; ///< The portrait's expression; an empty or unknown one is "plain".
    QString text;
    QList<TextSpan> spans;
    QString voice;              ///< The effect that sounds as it types; if empty, a plain tick.
    bool torn = false;          ///< The speaker's face is torn out.
    bool misremembered = false; ///< Somebody else really said it.
    bool unread = false;        ///< In this playthrough or any other.

    bool isNarration() const { return speakerName.isEmpty(); }
};

/// `text` with an ellipsis for whatever is struck out, for where there can be no scribble.
inline QString legiblePart(QString text, const QList<TextSpan>& spans)
{
    constexpr QChar gap(0x2026);
    for (const TextSpan& span : spans) {
        if (span.style == TextSpan::Style::Struck)
            text.replace(span.start, span.length, QString(span.length, gap));
    }
    while (text.contains(QString(2, gap)))
        text.replace(QString(2, gap), gap);
    return text;
}

/// An answer on offer. A disabled one is shown, and cannot be picked.
struct Choice {
    QString text;
    bool enabled = true;
    QList<TextSpan> spans;
};

} // namespace ratking::ui

Q_DECLARE_METATYPE(ratking::ui::TextSpan)
