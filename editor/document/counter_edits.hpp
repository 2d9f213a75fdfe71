#pragma once

#include "editor/document/project.hpp"
#include "module-format/base/pulse.hpp"

namespace provost::editor {

/// The pictures in a folder and in those within it, by their paths from it. Throws Unusable for one that is damaged.
FileTree read_pictures(const std::filesystem::path& folder, const Pulse& pulse = no_pulse);

/// Makes a counter of each picture. "x-back" is the back of "x", a folder named for a side gives its counters that side, and
/// a counter that already has the picture's name as its id takes the new picture.
void import_pictures(Transaction& transaction, const Address& parent, const FileTree& pictures, const std::string& kind,
                     const std::string& folder = "");

/// Puts counters in a space of a scenario, from wherever they were. Those not yet placed arrive on the turn, if one is given.
/// The focus moves to the last placement.
void place_counters(Transaction& transaction, const Address& scenario, const Words& counters, const std::string& space,
                    const std::string& turn = "");
void unplace_counters(Transaction& transaction, const Address& scenario, const Words& counters);
std::optional<Address> placement_of(const Source& source, const Address& scenario, const std::string& counter);

} // namespace provost::editor
