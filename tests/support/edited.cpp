#include "tests/support/edited.h"

#include "core/content/audit.h"
#include "tests/support/shipped.h"
#include "tests/support/suite.h"

namespace ratking::test {

Edited::Edited() : m_files(shippedFiles())
{
    m_files.folder = ".";
    for (auto& [path, file] : m_files.sources)
        file.name = path;
}

Edited& Edited::replace(const std::string& path, const std::string& from, const std::string& to)
{
    std::string& text = m_files.sources.at(path).bytes;
    const std::size_t at = text.find(from);
    if (at == std::string::npos)
        qFatal("%s has no \"%s\"", path.c_str(), from.c_str());
    text.replace(at, from.size(), to);
    return *this;
}

Edited& Edited::write(const std::string& path, const std::string& text)
{
    m_files.sources[path] = {path, text};
    return *this;
}

Edited& Edited::remove(const std::string& path)
{
    m_files.sources.erase(path);
    return *this;
}

Edited& Edited::open(const std::string& yarn)
{
    return write("chapters/mansion/story/test.yarn", "title: Test\n---\n" + yarn + "\n===\n")
        .replace("chapters/mansion/chapter.toml", "\"Opening\"", "\"Test\"");
}

Edited& Edited::offerAnEnding()
{
    const std::string room = R"(name = "Somewhere"
tiles = "parquet"
backdrop = "hall"
grid = '''
#######
#######
#a...t#
#R....#
#######
'''
[legend]
a = { kind = "entrance", id = "start" }
R = { kind = "rest", id = "candle" }
t = { kind = "thing", id = "post", name = "Post", prop = "signpost", talk = "TestChoice" }
)";
    return open("<<go junction start>>")
        .replace("campaign.toml", "epilogues = [", "epilogues = [\"coda\", ")
        .write("chapters/mansion/rooms/junction.toml", room)
        .write("chapters/coda/rooms/coda_room.toml", room)
        .write("chapters/coda/chapter.toml", R"(name = "Coda"
music = "rest"
room = "coda_room"
entrance = "start"
opening = "TestCoda"
)")
        .write("chapters/coda/story/coda.yarn", R"(title: TestChoice
---
-> Go. #line:test_go
    <<ending coda>>
===
title: TestCoda
---
That is all. #line:test_all
<<end_chapter>>
===
)");
}

content::Content Edited::load() const
{
    Diagnostics found;
    std::optional<content::Content> content = content::loadContent(m_files, found);
    if (!content)
        qFatal("%s", qPrintable(english(found)));
    return std::move(*content);
}

std::string Edited::problems() const
{
    Diagnostics found;
    if (const std::optional<content::Content> content = content::loadContent(m_files, found))
        content::audit(*content, m_files, found);
    return english(found).toStdString();
}

} // namespace ratking::test
