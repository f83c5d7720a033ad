#include "core/campaign/state.h"

#include <utility>

namespace ratking::campaign {

const Companion* State::companion(std::string_view id) const
{
    const auto found = std::ranges::find(party, id, &Companion::id);
    return found == party.end() ? nullptr : &*found;
}

Companion* State::companion(std::string_view id)
{
    return const_cast<Companion*>(std::as_const(*this).companion(id));
}

} // namespace ratking::campaign
