#pragma once

#include "editor/widgets/places.hpp"

namespace provost::editor {

/// Its buttons send the window's own commands.
wxWindow* make_start_page(wxWindow* parent, const std::vector<std::filesystem::path>& recent,
                          const std::function<void(const std::filesystem::path&)>& open);

} // namespace provost::editor
