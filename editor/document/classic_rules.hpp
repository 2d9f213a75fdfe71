#pragma once

#include "module-format/base/text.hpp"
#include "module-format/xml/element.hpp"

namespace provost::editor {

/// The charts and kits of a plain game of odds and zones of control, for a new module's terrain and counters.
std::vector<Element> classic_rules(const Words& sides);

} // namespace provost::editor
