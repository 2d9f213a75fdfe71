#pragma once

#include "module-format/vassal/record.hpp"

namespace provost::vassal {

/// Takes out of a record all that VASSAL would not show the viewer. `seats` gives each password's places among the players.
/// Throws Unusable if the viewer is no side or player.
void conceal(Record& record, const BuildFile& build, const Keyring& keyring, const std::multimap<std::string, std::size_t>& seats,
             std::string_view viewer);

} // namespace provost::vassal
