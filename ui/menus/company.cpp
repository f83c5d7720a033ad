#include "ui/menus/company.h"

#include "core/campaign/hosts.h"
#include "ui/text/words.h"

#include <QCoreApplication>

namespace ratking::ui {
namespace {

constexpr qsizetype mostInABow = 6;

/// Calls each puppet once, in the first chapter that it has a part in.
class CallBoy {
public:
    CallBoy(const campaign::State& state, const content::Content& content)
        : m_state(state),
          m_content(content),
          m_words(content.texts)
    {
    }

    Bow callParty()
    {
        Bow bow = emptyBow(*m_content.chapter(m_state.chapter));
        bow.name = QCoreApplication::translate("Company", "The party");
        for (const campaign::Companion& member : m_state.party)
            call(bow, m_content.members.at(member.id).puppet.id, m_words.name("member", member.id));
        return bow;
    }

    Bow callChapter(const content::Chapter& chapter)
    {
        Bow bow = emptyBow(chapter);
        for (const auto& [id, encounter] : m_content.encounters) {
            if (encounter.chapter == chapter.id)
                callNamedEnemies(bow, encounter);
        }
        for (const auto& [id, room] : m_content.rooms) {
            if (room.chapter == chapter.id && m_state.visitedRooms.contains(id))
                callPeople(bow, room);
        }
        return bow;
    }

private:
    Bow emptyBow(const content::Chapter& chapter) const
    {
        return {m_words.name("chapter", chapter.id),
                QString::fromStdString(m_content.rooms.at(chapter.start.room.id).backdrop.id),
                QColor::fromRgb(chapter.colours[2])};
    }

    void callNamedEnemies(Bow& bow, const content::Encounter& encounter)
    {
        for (const std::string& id : encounter.enemies) {
            const content::Enemy& enemy = m_content.enemies.at(id);
            const auto fate = m_state.fates.find(id);
            if (enemy.beaten)
                call(bow, enemy.puppet.id, m_words.name("enemy", id),
                     fate != m_state.fates.end() && fate->second == campaign::Fate::Finished);
        }
    }

    void callPeople(Bow& bow, const world::Room& room)
    {
        for (const world::Piece& piece : room.pieces) {
            const auto* person = piece.as<world::Person>();
            // Whoever the story has taken out of their room may be dead.
            if (person && m_content.speakers.contains(person->puppet.id)
                && campaign::StoryProgress(m_content, m_state).isPresent(room, piece))
                call(bow, person->puppet.id, m_words.name("speaker", person->puppet.id));
        }
    }

    void call(Bow& bow, const std::string& puppet, const QString& name, bool finished = false)
    {
        if (bow.artistes.size() < mostInABow && m_called.insert(puppet).second)
            bow.artistes.append({QString::fromStdString(puppet), name, finished});
    }

    const campaign::State& m_state;
    const content::Content& m_content;
    Words m_words;
    std::set<std::string> m_called;
};

} // namespace

QList<Bow> companyOf(const campaign::State& state, const content::Content& content)
{
    CallBoy callBoy(state, content);
    const Bow party = callBoy.callParty(); // First, so that no chapter claims a member.
    QList<Bow> company;
    for (const content::Chapter& chapter : content.chapters) {
        if (const Bow bow = callBoy.callChapter(chapter); !bow.artistes.isEmpty())
            company << bow;
    }
    return company << party;
}

} // namespace ratking::ui
