#pragma once

#include "module-format/vassal/import.hpp"

namespace provost {

/// With a picture made for each counter that VASSAL shows as several.
vassal::Import import_from_vassal(const vassal::Package& package, const Pulse& pulse = no_pulse);

} // namespace provost
