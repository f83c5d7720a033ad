#include "core/content/chapter_loader.h"

#include "core/content/cast_loader.h"
#include "core/content/room_legend.h"

namespace ratking::content {
namespace {

/// A table of `id = "text"`, filed as "<kind>.<id>.name".
void readNamed(const Field& table, const std::string& kind, ById<Location>& all, TextTable& texts)
{
    for (const Field& entry : table.entries()) {
        if (!all.emplace(entry.key(), entry.where()).second)
            entry.report(alreadyDefined(entry.key()));
        entry.storeText(texts, kind + '.' + entry.key() + ".name");
    }
}

std::vector<world::Reference> readReferences(const Field& list)
{
    std::vector<world::Reference> all;
    for (const Field& item : list.items())
        all.push_back(readReference(item));
    return all;
}

void readObstacle(const std::string& id, Fields& fields, const Chapter& chapter, Content& content)
{
    fields.required("name").storeText(content.texts, "obstacle." + id + ".name");
    Obstacle obstacle{.chapter = chapter.id, .where = fields.self().where()};
    const Field ways = fields.required("ways");
    for (const Field& way : ways.entries()) {
        obstacle.ways.emplace(way.key(), way.where());
        way.storeText(content.texts, "obstacle." + id + ".ways." + way.key());
    }
    if (ways && obstacle.ways.size() < 2)
        ways.report(RK_PHRASE("Content", "an obstacle needs more than one way past it"));
    if (!content.obstacles.emplace(id, std::move(obstacle)).second)
        fields.self().report(alreadyDefined(id));
}

Queries readQueries(Fields& fields)
{
    const auto some = [&](const char* key) {
        const Field list = fields.required(key);
        if (list.isList() && list.items().empty())
            list.report(RK_PHRASE("Content", "'%1' must not be empty").arg(key));
        return readReferences(list);
    };
    return {some("rooms"), some("encounters"), readNode(fields.optional("opening")),
            readNode(fields.optional("waking"))};
}

void readColours(const Field& list, Chapter& chapter)
{
    const std::vector<Field> items = list.items();
    if (list.isList() && items.size() != chapter.colours.size())
        list.report(RK_PHRASE("Content", "'colours' must be three: dark, mid and light"));
    for (std::size_t i = 0; i < std::min(items.size(), chapter.colours.size()); ++i) {
        const std::string text = items[i].text();
        if (text.size() == 7 && text[0] == '#'
            && text.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string::npos)
            chapter.colours[i] =
                static_cast<std::uint32_t>(std::stoul(text.substr(1), nullptr, 16));
        else if (items[i].isText())
            items[i].report(
                RK_PHRASE("Content", "'%1' is not a colour, such as \"#3a2b57\"").arg(text));
    }
}

} // namespace

void loadChapterFile(const SourceFile& file, Chapter& chapter, Content& content,
                     Diagnostics& problems)
{
    readToml(file, problems, [&](Fields& fields) {
        const auto reference = [](const Field& field) {
            return world::Reference{field.text(), field.where()};
        };
        fields.required("name").storeText(content.texts, "chapter." + chapter.id + ".name");
        chapter.music = readReference(fields.required("music"));
        chapter.start = {reference(fields.required("room")),
                         reference(fields.required("entrance"))};
        chapter.opening = reference(fields.optional("opening"));
        fields.optional("card").storeText(content.texts, "chapter." + chapter.id + ".card");
        readColours(fields.optional("colours"), chapter);

        const Field caches = fields.optional("caches");
        chapter.caches = readReferences(caches);
        chapter.where = caches.where();
        readNamed(fields.optional("goals"), "goal", content.goals, content.texts);
        readNamed(fields.optional("keys"), "key", content.keys, content.texts);
        readNamed(fields.optional("recaps"), "recap", content.recaps, content.texts);
        fields.optional("obstacles").table([&](Fields& obstacles) {
            obstacles.eachById([&](const std::string& id, Fields& obstacle) {
                readObstacle(id, obstacle, chapter, content);
            });
        });
        fields.optional("queries").table(
            [&](Fields& queries) { chapter.queries = readQueries(queries); });
    });
}

void loadScenes(const Definitions& file, Content& content, Diagnostics& problems)
{
    file.forEach(problems, [&](const std::string& id, Fields& fields) {
        Scene scene{{readReference(fields.required("room")), readReference(fields.optional("at"))},
                    readNode(fields.optional("setup")),
                    readNode(fields.optional("node")),
                    readReference(fields.optional("encounter"))};
        if (!content.scenes.emplace(id, std::move(scene)).second)
            fields.self().report(alreadyDefined(id));
    });
}

} // namespace ratking::content
