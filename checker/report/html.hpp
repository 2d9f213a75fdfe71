#pragma once

#include <string>
#include <string_view>

namespace provost::html {

// The only ways in which a module's or a player's text reaches a page.
std::string escaped(std::string_view text);
/// Nothing for an empty paragraph.
std::string tag(std::string_view name, std::string_view text);

} // namespace provost::html
