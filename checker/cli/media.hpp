#pragma once

// What needs pictures or mail. Each program links its own: provost-media does the work, and provost hands over to it.

#include "checker/cli/command.hpp"
#include "checker/replay/history.hpp"

namespace provost::cli {

/// `print` and `render`.
int draw_components(const Arguments& arguments);
int audit_games(const Arguments& arguments);
int import_vassal(const Arguments& arguments);
int export_vassal(const Arguments& arguments);
/// `check --html`.
int check_with_page(const Arguments& arguments);
std::string decode_mail(const Arguments& arguments, const LogFile& file);

} // namespace provost::cli
