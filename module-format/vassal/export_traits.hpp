#pragma once

// An exported counter: what it shows, and the commands of its menu.

#include "module-format/model/module.hpp"
#include "module-format/vassal/build_file.hpp"

namespace provost::vassal {

constexpr std::string_view dead_pile = "Eliminated";

/// Names are read as formats, in which a dollar sign would start a variable.
std::string plain_name(std::string name);

/// The properties of pieces that the rules or the scenarios seem to change, and that no other part of a counter shows.
std::vector<const Property*> properties_kept(const Contents& contents);
/// VASSAL's name for one of those.
std::string trait_name_of(const Property& property);

struct PieceToExport {
    const Counter* counter = nullptr;
    std::size_t number = 0; ///< its place in the palette
    std::string image;
    std::string back_image; ///< empty if it has no back
    bool is_turned = false;
    std::optional<int> facing; ///< in sixths of a turn
    Words arrows;              ///< the pictures that show each facing
    Assignments values;        ///< where they are not the counter's own; the last counts
};

Slot slot_of(const PieceToExport& piece, const Contents& contents, const std::vector<const Property*>& kept);

/// The id of the counter that a report of the command "Declare in the Next Attack" names. Empty for any other report.
std::string counter_declared_in(std::string_view report);

} // namespace provost::vassal
