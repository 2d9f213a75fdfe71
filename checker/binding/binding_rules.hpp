#pragma once

// The action, rules and chart that every binding has. They are ordinary ones, which the one judge runs.

#include "checker/binding/binding_draft.hpp"
#include "checker/vassal/move_guesses.hpp"

namespace provost::binding_rules {

constexpr const char* action = plain_drag;
constexpr const char* distance = "binding-distance";
constexpr const char* owner = "binding-owner";
constexpr const char* terrain = "binding-terrain";
constexpr const char* chart = "binding-costs";
constexpr const char* unpainted = "best-case";
constexpr const char* factor_prefix = "factor_";
constexpr const char* allowance = "factor_move";

/// One for each of the draft's terrains.
Words terrain_ids(const BindingDraft& draft);
std::vector<Element> elements_for(const BindingDraft& draft);
/// Whether `elements_for` may have made it.
bool is_own(const Element& element);

} // namespace provost::binding_rules
