// The director's part in mods: their page, and the notice of those that are left off.

#include "ui/window/director.h"

#include "ui/menus/mods_page.h"

#include <ranges>

namespace ratking::ui {

void Director::tellOfBroken(const QList<Mod>& mods)
{
    for (const Mod& mod : std::views::reverse(mods)) {
        tell("mod-left-off", {tr("A mod is left off"),
                              tr("“%1” is broken, so the game goes on without it.").arg(mod.name),
                              describeBriefly(mod, 2)});
    }
}

/// For a menu that needs a game under it: a mod's campaign may not have that place.
void Director::standAt(const QString& scene)
{
    if (!jumpTo(scene))
        skipTo(campaign::Activity::Exploring);
}

void Director::openMods()
{
    const ModShelf shelf(m_options.dataFolder, m_options.mods);
    auto* page = new ModsPage(shelf, m_settings);
    connect(page, &ModsPage::reloadRequested, this, &Director::reloadRequested);
    m_stage.open(page);
}

} // namespace ratking::ui
