#include "ui/menus/references.h"

namespace ratking::ui {

ReferenceSheet References::credits()
{
    const QString openFont = "SIL Open Font License 1.1";
    return {"credits",
            tr("Credits"),
            {{"Ratking", tr("The Ratking contributors"), "MIT"},
             {tr("Made by"), tr("AI models: code, story, art and music"), {}},
             {"League Spartan", tr("Type, by The League of Moveable Type"), openFont},
             {"Vollkorn", tr("Type, by Friedrich Althausen"), openFont},
             {"Inter", tr("Type, by Rasmus Andersson"), openFont},
             {"OpenDyslexic", tr("Type, by Abbie Gonzalez"), "CC BY 3.0, Bitstream Vera"},
             {"TimGM6mb", tr("Soundfont, by Tim Brechbill and David Bolton"), "GPL 2"},
             {"Qt", tr("The Qt Company and the Qt Project"), "LGPL 3"},
             {"toml++", "Mark Gillard", "MIT"},
             {"JSON for Modern C++", "Niels Lohmann", "MIT"},
             {"CLI11", tr("Henry Schreiner and contributors"), "BSD 3-Clause"},
             {"SDL", tr("Sam Lantinga and contributors"), "zlib"},
             {"xkbcommon", tr("Daniel Stone and contributors"), "MIT"},
             {"libvorbis", tr("The Xiph.Org Foundation"), "BSD 3-Clause"}},
            tr("The music is rendered with abcMIDI, FluidSynth and SoX. The scripts are written in "
               "the language of Yarn Spinner.")};
}

} // namespace ratking::ui
