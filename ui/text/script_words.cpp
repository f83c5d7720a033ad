#include "ui/text/script_words.h"

#include "core/campaign/ending.h"
#include "core/content/quoting.h"
#include "core/content/script_interface.h"
#include "core/story/compose.h"
#include "ui/text/language.h"
#include "ui/text/move_words.h"
#include "ui/text/passive_words.h"
#include "ui/text/sigil_words.h"
#include "ui/text/words.h"

#include <QLocale>

namespace ratking::ui {
namespace {

story::Composed inCurrentLanguage(const story::Line& line, const Words& words)
{
    const QString translation = words.text(line.id);
    const auto nameFor = [&](const std::string& key) { return words.text(key).toStdString(); };
    return story::compose(translation.isEmpty() ? line.pattern : translation.toStdString(),
                          content::withNames(line.substitutions, nameFor),
                          currentLanguage().toStdString());
}

/// The text from byte `start` on. The core counts UTF-8 bytes, and a QString counts UTF-16 units.
std::pair<QString, QList<TextSpan>> styledFrom(const story::Composed& composed, std::size_t start)
{
    const std::string_view text = std::string_view(composed.text).substr(start);
    const auto positionOf = [&](std::size_t byte) {
        return static_cast<int>(
            QString::fromUtf8(text.substr(0, std::max(byte, start) - start)).size());
    };
    static const std::map<std::string, TextSpan::Style> styles{{"i", TextSpan::Style::Italic},
                                                               {"b", TextSpan::Style::Bold},
                                                               {"struck", TextSpan::Style::Struck}};
    QList<TextSpan> spans;
    for (const story::Span& span : composed.spans) {
        const int from = positionOf(span.start);
        const int length = positionOf(span.start + span.length) - from;
        if (const auto style = styles.find(span.name); length > 0 && style != styles.end())
            spans.append({from, length, style->second});
    }
    return {QString::fromUtf8(text), spans};
}

SpeakerSide sideOfSpeaker(const content::Content& content, std::string_view speaker)
{
    const auto found = content.speakers.find(speaker);
    switch (found == content.speakers.end() ? content::Allegiance::Other : found->second.side) {
    case content::Allegiance::Party: return SpeakerSide::Party;
    case content::Allegiance::Enemy: return SpeakerSide::Enemy;
    case content::Allegiance::Source: return SpeakerSide::Source;
    case content::Allegiance::Other: break;
    }
    return SpeakerSide::Other;
}

QString voiceOf(const content::Content& content, std::string_view speaker)
{
    const auto found = content.speakers.find(speaker);
    return found == content.speakers.end() ? QString()
                                           : QString::fromStdString(found->second.voice.id);
}

} // namespace

SpokenLine ScriptWords::line(const story::Line& line) const
{
    const Words words(m_content.texts);
    const story::Composed composed = inCurrentLanguage(line, words);
    // The source says who speaks: a translation may spell the name otherwise, or put a colon into
    // narration.
    const std::string speaker = content::speakerOf(line.pattern, line.substitutions);

    const bool whole = std::ranges::count(line.tags, campaign::wholeTag) > 0;
    const std::string mistaken = speaker.empty() || whole ? "" : content::tagValue(line.tags, "as");
    const std::string& shown = m_content.speakers.contains(mistaken) ? mistaken : speaker;
    SpokenLine spoken{QString::fromStdString(shown)};
    std::tie(spoken.text, spoken.spans) =
        styledFrom(composed, speaker.empty() ? 0 : composed.speechStart);
    if (whole)
        spoken.spans.removeIf(
            [](const TextSpan& span) { return span.style == TextSpan::Style::Struck; });
    if (speaker.empty())
        return spoken;
    spoken.speakerName = m_content.speakers.contains(shown)
                             ? words.name("speaker", shown)
                             : QString::fromStdString(composed.speaker);
    spoken.side = sideOfSpeaker(m_content, shown);
    spoken.face = QString::fromStdString(content::tagValue(line.tags, "face"));
    spoken.voice = voiceOf(m_content, speaker); // The ear remembers who it really was.
    spoken.torn = !whole && std::ranges::count(line.tags, "torn") > 0;
    spoken.misremembered = shown != speaker;
    return spoken;
}

Choice ScriptWords::choice(const story::Option& option) const
{
    auto [text, spans] = styledFrom(inCurrentLanguage(option.line, Words(m_content.texts)), 0);
    return {std::move(text), option.enabled, std::move(spans)};
}

SpokenLine ScriptWords::reply(const campaign::Reply& reply, std::string_view member) const
{
    const Choice taken = choice({reply.line});
    return {.speakerId = QString::fromUtf8(member),
            .speakerName = Words(m_content.texts).name("member", member),
            .side = SpeakerSide::Party,
            .text = taken.text,
            .spans = taken.spans,
            .voice = voiceOf(m_content, member)};
}

ScriptWords::Announcement ScriptWords::notice(const campaign::Notice& notice) const
{
    const Words words(m_content.texts);
    const QString member = words.name("member", notice.member);
    const battle::Rulebook& rules = m_content.rules;
    const auto aboutOrb = [&](const QString& title) -> Announcement {
        return {title, describe(rules[*rules.findMove(notice.thing)], rules, words).plainText()};
    };
    const auto aboutGear = [&](const QString& title) -> Announcement {
        return {title, describe(rules[*rules.findPassive(notice.thing)], rules, words).plainText()};
    };
    const QString move = words.name("move", notice.thing);
    const QString key = words.name("key", notice.thing);
    const QString gear = words.name("passive", notice.thing);

    switch (notice.kind) {
    case campaign::Notice::Kind::Joined: {
        QStringList orbs;
        for (const battle::MoveId orb : m_content.members.at(notice.member).orbs)
            orbs << words.name("move", m_content.rules[orb].id);
        return {tr("%1 joins the party").arg(member),
                orbs.isEmpty() ? QString()
                               : tr("Orbs: %1.").arg(QLocale().createSeparatedList(orbs))};
    }
    case campaign::Notice::Kind::OrbGiven:
        return aboutOrb(tr("%1 gains an orb: %2").arg(member, move));
    case campaign::Notice::Kind::OrbStowed:
        return aboutOrb(tr("A spare orb is put away: %1").arg(move));
    case campaign::Notice::Kind::WordLearned:
        return aboutOrb(
            tr("A secret word: %1 (%2)")
                .arg(move, listOf(rules[*rules.findMove(notice.thing)].sigils, words).plainText()));
    case campaign::Notice::Kind::OrbTaken:
        return {tr("An orb is given up: %1").arg(move), tr("The party no longer has it.")};
    case campaign::Notice::Kind::GearGiven:
        return aboutGear(tr("%1 gains gear: %2").arg(member, gear));
    case campaign::Notice::Kind::GearStowed:
        return aboutGear(tr("Spare gear is put away: %1").arg(gear));
    case campaign::Notice::Kind::KeyFound:
        return {tr("A key: %1").arg(key), tr("Walk up to the lock that it fits.")};
    case campaign::Notice::Kind::Unlocked: return {tr("Unlocked"), tr("%1 fits.").arg(key)};
    case campaign::Notice::Kind::Locked: return {tr("Locked"), tr("The key is somewhere else.")};
    case campaign::Notice::Kind::CacheOpened:
        return {tr("A cache"),
                tr("That makes %1 of this chapter's %2.").arg(notice.found).arg(notice.caches)};
    case campaign::Notice::Kind::Immune:
        return {tr("Walked out"), tr("No patrol can query the party again in this chapter.")};
    case campaign::Notice::Kind::Shared:
        return {tr("The Source has had time to think"),
                tr("Every enemy in this chapter now knows what the others have seen.")};
    case campaign::Notice::Kind::CanSplit:
        return {tr("%1 can split").arg(member),
                tr("In battle each of her facets has a page beside her orbs. She can take its "
                   "form, or let it out to fight.")};
    case campaign::Notice::Kind::ClueFound:
        return {tr("In the notebook"), words.text("clue", notice.thing, "text")};
    case campaign::Notice::Kind::Rested: break;
    }
    return {tr("The party rests"), tr("Every orb has all of its stacks again.")};
}

} // namespace ratking::ui
