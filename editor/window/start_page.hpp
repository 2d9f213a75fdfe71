#pragma once

#include "editor/widgets/widgets.hpp"

namespace provost::editor {

/// Where the packed samples are installed, and the modules there.
std::filesystem::path samples_folder();
std::vector<std::filesystem::path> sample_modules();

/// Its buttons send the window's own commands.
wxWindow* make_start_page(wxWindow* parent, const std::vector<std::filesystem::path>& recent,
                          const std::function<void(const std::filesystem::path&)>& open);

} // namespace provost::editor
