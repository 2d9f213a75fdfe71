#pragma once

// What the driver does in one way under GTK, in gtk.cpp, and in another under Wine, in wine.cpp.

#include <functional>
#include <string>

namespace provost::testing {

/// Before the editor starts.
void prepare_toolkit();
/// A script is so quick that two drags from one place would make one.
void forbid_double_clicks();
/// Until the window has taken the events, and has done and drawn all that it put off.
void settle();

// The driver has these for both.
void keep_asking(const std::string& what, const std::function<bool()>& is_so);
bool title_holds(const std::string& text);

} // namespace provost::testing
