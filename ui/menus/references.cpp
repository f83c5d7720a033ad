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
             {"libvorbis", tr("The Xiph.Org Foundation"), "BSD 3-Clause"}},
            tr("The music is rendered with abcMIDI, FluidSynth and SoX. The scripts are written in "
               "the language of Yarn Spinner.")};
}

ReferenceSheet References::controls()
{
    return {"controls",
            tr("Controls"),
            {{tr("Walk"), tr("Arrows, or W A S D"), tr("Click where to go")},
             {tr("Run"), tr("Hold Shift"), tr("Double-click")},
             {tr("Talk, use, confirm"), tr("E, Enter or Space"), tr("Click")},
             {tr("Pick from a list"), tr("Up and Down"), tr("Point, and click")},
             {tr("Answer, move, target"), tr("1 to 9"), tr("Click it")},
             {tr("Take back"), tr("Esc, Backspace or Q"), tr("Right-click")},
             {tr("Skip text or a turn"), keyNameOf(Action::Skip), tr("The Skip button")},
             {tr("Read the log"), tr("L, Page Up and Page Down"), tr("The wheel")},
             {tr("Repeat last turn’s picks"), keyNameOf(Action::Repeat), tr("The Repeat button")},
             {tr("Battle speed"), keyNameOf(Action::Speed), tr("The Speed button")},
             {tr("Aim and cast in a duel"), tr("Arrows, and hold 1 to 5"),
              tr("Click a bar, hold an ability")},
             {tr("Party, journal"), keyNameOf(Action::Party) + ", " + keyNameOf(Action::Journal),
              tr("Their buttons")},
             {tr("Pause"), tr("P, F10, or Esc with nothing to take back"), tr("The Menu button")}},
            tr("The keyboard alone plays everything, and so does the mouse.")};
}

} // namespace ratking::ui
