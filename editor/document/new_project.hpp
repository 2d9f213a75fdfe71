#pragma once

#include "editor/document/fields.hpp"

namespace provost::editor {

/// The questions that a new module starts with.
Fields new_module_form();
/// A module with two sides, a sequence, a map, a kind of counter and an empty scenario. Throws Unusable for a bad answer.
Project new_module(const Fields& form);

/// An empty variant file for a module.
Project new_variant(Source base, const std::string& name);

} // namespace provost::editor
