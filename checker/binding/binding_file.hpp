#pragma once

#include "checker/binding/binding_draft.hpp"

namespace provost {

/// Whether it is a variant that `save_binding` wrote.
bool is_binding(const Source& variant);

/// Throws Unusable if the file is no binding, or is one for another module.
BindingDraft read_binding(const std::filesystem::path& path, const BindableModule& module);

/// Throws Unusable, and then leaves any old file as it was.
void save_binding(const BindingDraft& draft, const BindableModule& module, const std::filesystem::path& path);

/// The module's maps with the draft's terrain on them.
std::vector<Map> painted_maps(const BindingDraft& draft, const BindableModule& module);

} // namespace provost
