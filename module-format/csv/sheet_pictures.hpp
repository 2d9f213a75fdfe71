#pragma once

#include "module-format/csv/counter_sheet.hpp"
#include "module-format/csv/counters.hpp"

namespace provost {

/// Turns each cell that names a picture into that picture's name in the module. One in or beneath the folder is read into the
/// summary, and one that is nowhere is listed there.
void take_pictures(CounterSheet& sheet, const std::filesystem::path& folder, const FileTree& module, ImportSummary& summary);

} // namespace provost
