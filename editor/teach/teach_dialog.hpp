#pragma once

#include "checker/binding/binding_draft.hpp"
#include "editor/widgets/widgets.hpp"

namespace provost::editor {

/// Lets a player make a binding, or change the one in `file`. Gives where it was saved; nothing if it was not. Throws Unusable.
std::optional<std::filesystem::path> teach_module(wxWindow* parent, const BindableModule& module, const vassal::Record& record,
                                                  const std::optional<std::filesystem::path>& file);

} // namespace provost::editor
