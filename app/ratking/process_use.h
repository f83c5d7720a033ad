#pragma once

#include <optional>

/// What this process has used, as far as the system tells.
namespace ratking::app::process {

double processorMilliseconds();
/// Where threads are not counted apart, that of them all.
double threadMilliseconds();

/// From the kernel's record, so that loading the libraries counts too. Only Linux gives these two.
std::optional<double> millisecondsSinceLaunch();
std::optional<int> peakMegabytes();

} // namespace ratking::app::process
