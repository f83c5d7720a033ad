#pragma once

#include "core/content/content_files.h"

namespace ratking::test {

/// The smallest whole campaign, as a mod: the room "booth", a script that opens with the node
/// "Start", and the encounter "heckler".
content::ModFiles boothCampaign();

/// That campaign over the shipped files, less their chapters, which makes it quick to load.
content::ContentFiles boothFiles();

} // namespace ratking::test
