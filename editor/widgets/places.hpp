#pragma once

// Where modules are looked for.

#include "checker/play/module_shelf.hpp"
#include "editor/widgets/widgets.hpp"

namespace provost::editor {

std::vector<std::filesystem::path> sample_modules();

/// The folders and files that the user has named.
Words chosen_module_places();
void choose_module_places(const Words& places);

/// Those, the user's own folder of modules, the samples and the modules lately edited.
std::vector<std::filesystem::path> module_places();

} // namespace provost::editor
