#pragma once

// Telling a module's counters by what a player sees of them: folders, prototypes, markers, names and pictures.

#include "module-format/model/logic.hpp"
#include "module-format/vassal/piece.hpp"

namespace provost::vassal {

/// `slot` is where the piece came from, or null.
bool is_in_group(const CounterGroup& group, const Face& face, const Slot* slot, Catalog& catalog);

/// From the outermost in.
std::vector<CounterGroup> folders_of(const Slot& slot);
/// Its prototypes, and its markers that hold words.
std::vector<CounterGroup> groups_of(const Face& face);
/// Both.
std::vector<CounterGroup> groups_of(const Slot& slot, Catalog& catalog);

/// "the folder German/2 Pz"
std::string words_of(const CounterGroup& group);

/// What is the same in a picture's name when a module's version changes its format.
std::string picture_key(std::string_view picture);

} // namespace provost::vassal
