#include "app/cli/verbs.h"
#include "core/world/route.h"

namespace ratking::cli {

Exit PatrolVerb::run() const
{
    const auto expanded = world::expandRoute(route);
    if (const auto* fault = std::get_if<world::RouteFault>(&expanded))
        return refuse(Diagnostics{{{"patrol", 1, static_cast<int>(fault->at) + 1}, fault->cause}});

    const QString steps = toQString(std::get<world::Route>(expanded));
    if (json)
        print(QJsonObject{{"steps", steps}});
    else
        print(steps);
    return Exit::Success;
}

} // namespace ratking::cli
