#pragma once

#include "checker/play/match.hpp"
#include "module-format/xml/element.hpp"

namespace provost {

/// An <example> of the moves from the start of a phase up to this step, with the position that they start from, the rules that
/// they break and what they change. It starts earlier where it must, to pass. Throws Unusable if it cannot be made to.
Element make_example(const Match& match, std::size_t last_step);

} // namespace provost
