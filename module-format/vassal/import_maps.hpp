#pragma once

#include "module-format/vassal/build_file.hpp"
#include "module-format/xml/element.hpp"

namespace provost::vassal {

/// Gives a picture's file in the new module; empty if there is none.
using TakePicture = std::function<std::string(const std::string& name)>;

/// A <map> for each board, and one more for each further grid on it.
std::vector<Element> import_maps(const BuildFile& build, const TakePicture& take_picture, Words& left_out);

} // namespace provost::vassal
