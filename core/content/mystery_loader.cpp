#include "core/content/mystery_loader.h"

#include "core/base/spelling.h"
#include "core/content/cast_loader.h"
#include "core/content/fields.h"

#include <algorithm>

namespace ratking::content {
namespace {

/// Reads the times and the faces first, as everything else names them.
class MysteryReading {
public:
    MysteryReading(const std::string& chapter, Content& content)
        : m_content(content),
          m_mystery{chapter}
    {
    }

    Mystery read(Fields& fields)
    {
        fields.required("name").storeText(m_content.texts, m_mystery.nameKey());
        readTimes(fields.required("times"));
        readFaces(fields.required("faces"));
        m_mystery.death = readTime(fields.required("death"));
        const Field culprit = fields.required("culprit");
        m_mystery.culprit = readGuest(culprit);
        m_mystery.where = culprit.where();
        fields.required("clues").table([&](Fields& clues) {
            clues.eachById([&](const std::string& id, Fields& clue) { readClue(id, clue); });
        });
        return std::move(m_mystery);
    }

private:
    void readTimes(const Field& list)
    {
        const std::vector<Field> items = list.items();
        for (const Field& item : items) {
            item.table([&](Fields& time) {
                const std::string id = time.required("id").id();
                if (!id.empty() && std::ranges::count(m_mystery.times, id) > 0)
                    item.report(RK_PHRASE("References", "'%1' is listed twice").arg(id));
                m_mystery.times.push_back(id);
                time.required("name").storeText(m_content.texts, m_mystery.timeKey(id));
            });
        }
        if (list.isList()
            && (items.size() < Mystery::fewestTimes || items.size() > Mystery::mostTimes))
            list.report(RK_PHRASE("Mystery", "a mystery has from %1 to %2 times, not %3")
                            .arg(Mystery::fewestTimes)
                            .arg(Mystery::mostTimes)
                            .arg(items.size()));
    }

    void readFaces(const Field& table)
    {
        table.table([&](Fields& faces) {
            faces.eachById([&](const std::string& id, Fields& face) { readFace(id, face); });
        });
        const std::size_t guests = m_mystery.dayFaces.size();
        if (!table.isTable() || m_faces.size() != guests + m_mystery.eveningFaces.size())
            return;
        if (guests != m_mystery.eveningFaces.size())
            table.report(RK_PHRASE("Mystery", "there are %1 day faces and %2 evening faces; every "
                                              "guest has one of each")
                             .arg(guests)
                             .arg(m_mystery.eveningFaces.size()));
        else if (guests < Mystery::fewestGuests || guests > Mystery::mostGuests)
            table.report(RK_PHRASE("Mystery", "a mystery has from %1 to %2 guests, not %3")
                             .arg(Mystery::fewestGuests)
                             .arg(Mystery::mostGuests)
                             .arg(guests));
    }

    void readFace(const std::string& id, Fields& face)
    {
        if (!m_content.speakers.contains(id))
            face.self().report(RK_PHRASE("References", "cast.toml has no speaker '%1'").arg(id),
                               nearestName(id, keysOf(m_content.speakers)));
        m_faces.push_back(id);
        if (const std::optional<std::size_t> kind = face.required("kind").oneOf({"day", "evening"}))
            (*kind == 0 ? m_mystery.dayFaces : m_mystery.eveningFaces).push_back(id);
        face.required("note").storeText(m_content.texts, m_mystery.noteKey(id));
    }

    /// Empty if it is not among them.
    static std::string readOneOf(const Field& field, const std::vector<std::string>& known,
                                 const Phrase& missing)
    {
        std::string id = field.text();
        if (std::ranges::count(known, id) > 0)
            return id;
        if (field.isText())
            field.report(missing.arg(id), nearestName(id, known));
        return {};
    }

    std::string readTime(const Field& field) const
    {
        return readOneOf(field, m_mystery.times,
                         RK_PHRASE("Mystery", "this mystery has no time '%1'"));
    }

    std::string readKnownFace(const Field& field) const
    {
        return readOneOf(field, m_faces, RK_PHRASE("Mystery", "this mystery has no face '%1'"));
    }

    /// The two faces may come in either order.
    Guest readGuest(const Field& pair) const
    {
        if (!pair)
            return {};
        const std::vector<Field> items = pair.isList() ? pair.items() : std::vector<Field>();
        if (items.size() != 2) {
            pair.report(RK_PHRASE("Mystery", "a pair in '%1' is written [\"day_face\", "
                                             "\"evening_face\"]")
                            .arg(pair.key()));
            return {};
        }
        Guest guest{readKnownFace(items[0]), readKnownFace(items[1])};
        const auto bothAmong = [&](const std::vector<std::string>& faces) {
            return std::ranges::count(faces, guest.day) > 0
                   && std::ranges::count(faces, guest.evening) > 0;
        };
        if (bothAmong(m_mystery.dayFaces) || bothAmong(m_mystery.eveningFaces))
            pair.report(RK_PHRASE("Mystery", "'%1' and '%2' are not a day face and an evening face")
                            .arg(guest.day)
                            .arg(guest.evening));
        if (std::ranges::count(m_mystery.eveningFaces, guest.day) > 0)
            std::swap(guest.day, guest.evening);
        return guest;
    }

    void readClue(const std::string& id, Fields& fields)
    {
        if (!m_content.clues.emplace(id, fields.self().where()).second)
            fields.self().report(alreadyDefined(id));
        Clue clue{.id = id, .where = fields.self().where()};
        fields.required("text").storeText(m_content.texts, "clue." + id + ".text");
        for (const Field& item : fields.optional("seen").items())
            item.table([&](Fields& sighting) { readSighting(sighting, clue); });
        if (const Field same = fields.optional("same"))
            clue.same.push_back(readGuest(same));
        for (const Field& pair : fields.optional("apart").items())
            clue.apart.push_back(readGuest(pair));
        for (const Field& face : fields.optional("about").items())
            clue.about.push_back(readKnownFace(face));
        m_mystery.clues.push_back(std::move(clue));
    }

    void readSighting(Fields& fields, Clue& clue)
    {
        const Clue::Sighting sighting{readKnownFace(fields.required("face")),
                                      readTime(fields.required("time"))};
        const Field place = fields.required("place");
        place.storeText(m_content.texts, clue.placeKey(sighting));
        if (sighting.face.empty() || sighting.time.empty() || !place.isText())
            return;
        clue.seen.push_back(sighting);
        const std::string& before =
            m_places.try_emplace({sighting.face, sighting.time}, place.text()).first->second;
        if (before != place.text())
            place.report(RK_PHRASE("Mystery", "at '%1', '%2' has already been seen in \"%3\"")
                             .arg(sighting.time)
                             .arg(sighting.face)
                             .arg(before));
    }

    Content& m_content;
    Mystery m_mystery;
    std::vector<std::string> m_faces; ///< Those whose kind could not be read too.
    std::map<std::pair<std::string, std::string>, std::string> m_places; ///< By face and time.
};

} // namespace

void loadMystery(const SourceFile& file, const std::string& chapter, Content& content,
                 Diagnostics& problems)
{
    readToml(file, problems, [&](Fields& fields) {
        content.mysteries[chapter] = MysteryReading(chapter, content).read(fields);
    });
}

} // namespace ratking::content
