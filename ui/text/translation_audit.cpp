#include "ui/text/translation_audit.h"

#include "ui/text/words.h"

#include <QRegularExpression>
#include <QSet>
#include <QXmlStreamReader>

#include <map>

namespace ratking::ui {
namespace {

struct LinguistMessage {
    enum class State : std::uint8_t { Finished, Unfinished, Vanished };

    int line = 0;
    QString context;
    QString source;
    QString key;
    QStringList forms; ///< One, or one for each plural form.
    State state = State::Finished;

    bool isTranslated() const { return !forms.isEmpty() && !forms.contains(QString()); }
};

void readTranslation(QXmlStreamReader& xml, bool hasPlurals, LinguistMessage& message)
{
    using enum LinguistMessage::State;
    if (const QStringView type = xml.attributes().value("type"); !type.isEmpty())
        message.state = type == u"unfinished" ? Unfinished : Vanished;
    if (!hasPlurals) {
        message.forms << xml.readElementText(QXmlStreamReader::IncludeChildElements);
        return;
    }
    while (xml.readNextStartElement())
        message.forms << xml.readElementText(QXmlStreamReader::IncludeChildElements);
}

LinguistMessage readMessage(QXmlStreamReader& xml, const QString& context)
{
    LinguistMessage message{static_cast<int>(xml.lineNumber()), context};
    const bool hasPlurals = xml.attributes().value("numerus") == u"yes";
    while (xml.readNextStartElement()) {
        if (xml.name() == u"source")
            message.source = xml.readElementText(QXmlStreamReader::IncludeChildElements);
        else if (xml.name() == u"comment")
            message.key = xml.readElementText();
        else if (xml.name() == u"translation")
            readTranslation(xml, hasPlurals, message);
        else
            xml.skipCurrentElement();
    }
    return message;
}

std::vector<LinguistMessage> readMessages(const SourceFile& file, Diagnostics& problems)
{
    std::vector<LinguistMessage> messages;
    QString context;
    QXmlStreamReader xml(QByteArray::fromStdString(file.bytes));
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name")
            context = xml.readElementText();
        else if (xml.name() == u"message")
            messages.push_back(readMessage(xml, context));
    }
    if (xml.hasError()) {
        problems.push_back({{file.name, static_cast<int>(xml.lineNumber())},
                            RK_PHRASE("Translation", "this is not valid XML: %1")
                                .arg(xml.errorString().toStdString())});
    }
    return messages;
}

/// What is filled in or styled: %1, {0}, [i] and [/i]. A plural's %n may be left out of a form.
QStringList marksOf(const QString& text)
{
    static const QRegularExpression mark(R"(%\d+|\{\d+\}|\[/?(?:i|b|struck)\])");
    QStringList marks;
    for (const QRegularExpressionMatch& match : mark.globalMatch(text))
        marks << match.captured();
    return marks;
}

void checkMarks(const std::string& file, const LinguistMessage& message, Diagnostics& problems)
{
    const auto report = [&](const Phrase& cause) {
        problems.push_back({{file, message.line}, cause});
    };
    const QStringList wanted = marksOf(message.source);
    for (const QString& form : message.forms) {
        const QStringList given = marksOf(form);
        for (const QString& mark : wanted) {
            if (!mark.startsWith('[') && !given.contains(mark))
                report(
                    RK_PHRASE("Translation", "the translation lacks %1").arg(mark.toStdString()));
        }
        for (const QString& mark : QSet(given.begin(), given.end())) {
            const QString partner = mark.startsWith("[/") ? '[' + mark.mid(2) : "[/" + mark.mid(1);
            if (mark.startsWith('[') && given.count(mark) > given.count(partner))
                report(RK_PHRASE("Translation", "the translation lacks %1")
                           .arg(partner.toStdString()));
            else if (!mark.startsWith('[') && !wanted.contains(mark))
                report(RK_PHRASE("Translation", "the English has no %1").arg(mark.toStdString()));
        }
    }
}

} // namespace

TranslationGaps auditTranslation(const SourceFile& file, const content::TextTable& texts,
                                 Diagnostics& problems)
{
    using enum LinguistMessage::State;
    TranslationGaps gaps;
    const auto note = [&](const Location& where, const std::string& what, bool translatedOnce) {
        if (translatedOnce)
            gaps.outdated.push_back(
                {where, RK_PHRASE("Translation", "the translation of '%1' is outdated").arg(what)});
        else
            gaps.missing.push_back(
                {where, RK_PHRASE("Translation", "'%1' is not translated").arg(what)});
    };

    const std::vector<LinguistMessage> messages = readMessages(file, problems);
    std::multimap<std::string, const LinguistMessage*> byKey;
    for (const LinguistMessage& message : messages) {
        if (message.state == Finished && message.isTranslated())
            checkMarks(file.name, message, problems);
        if (message.context == Words::context && !message.key.isEmpty()) {
            if (message.isTranslated())
                byKey.emplace(message.key.toStdString(), &message);
        } else if (message.state == Unfinished
                   || (message.state == Finished && !message.isTranslated())) {
            note({file.name, message.line}, message.source.toStdString(), message.isTranslated());
        }
    }

    for (const auto& [key, english] : texts) {
        const auto [first, last] = byKey.equal_range(key);
        const QString source = QString::fromStdString(english.text);
        const auto isCurrent = [&](const auto& entry) {
            return entry.second->state == Finished && entry.second->source == source;
        };
        if (!source.isEmpty() && std::none_of(first, last, isCurrent))
            note(english.where, key, first != last);
    }
    return gaps;
}

} // namespace ratking::ui
