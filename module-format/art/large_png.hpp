#pragma once

#include "module-format/art/pen.hpp"

namespace provost {

/// An opaque picture that may be too large to hold. It is drawn a band at a time, so `draw` is called for each.
std::string png_in_bands(int width, int height, const std::function<void(const Pen&)>& draw);

std::string png_of(const Sketch& sketch);

} // namespace provost
