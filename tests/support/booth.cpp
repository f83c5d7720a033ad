#include "tests/support/booth.h"

#include "tests/support/shipped.h"

namespace ratking::test {

content::ModFiles boothCampaign()
{
    content::ModFiles mod{"booth"};
    const auto write = [&](const std::string& path, const std::string& text) {
        mod.sources[path] = {"booth/" + path, text};
    };
    write("campaign.toml", "chapters = ['booth']\nparty = ['wren']\n");
    write("chapters/booth/chapter.toml", R"(name = "The Booth"
music = "rest"
room = "booth"
entrance = "start"
opening = "Start"

[goals]
bow = "Take a bow."
)");
    write("chapters/booth/encounters/booth.toml", R"([heckler]
enemies = ["thread_rat"]
music = "battle"
)");
    write("chapters/booth/rooms/booth.toml", R"(name = "The Booth"
tiles = "parquet"
backdrop = "hall"
grid = '''
#######
#######
#a.p.t#
#R....#
#######
'''

[legend]
a = { kind = "entrance", id = "start" }
R = { kind = "rest", id = "candle" }
p = { kind = "scenery", prop = "crate" }
t = { kind = "thing", id = "post", name = "Post", prop = "signpost", talk = "Bow" }
)");
    write("chapters/booth/story/booth.yarn", R"(title: Start
---
<<declare $bold = false>>
<<goal bow>>
Wren: Is this on? #line:booth_1
-> Louder. #line:booth_2
    <<set $bold to true>>
    -> Louder still. #line:booth_3
        Somebody coughs. #line:booth_4
    -> That will do. #line:booth_5
-> Softer. #line:booth_6
    Nobody stirs. #line:booth_7
<<battle heckler>>
===

title: Bow
---
<<if $bold>>
    Wren: Thank you, [i]both[/i] of you. #line:booth_8
<<endif>>
<<end_chapter>>
===
)");
    return mod;
}

content::ContentFiles boothFiles()
{
    content::ContentFiles files = shippedFiles();
    std::erase_if(files.sources,
                  [](const auto& file) { return file.first.starts_with("chapters/"); });
    files.mods = {boothCampaign()};
    return files;
}

} // namespace ratking::test
