#pragma once

// Common rules, made from the answers to a form.

#include "editor/document/fields.hpp"

namespace provost::editor {

struct Recipe {
    std::string name;
    std::string summary;
    /// The questions, with answers that suit the module.
    Fields (*form)(const World& world);
    /// Adds the rules to a module or variant, with whatever action, values and charts they need. What the recipe added before is
    /// replaced. Throws Unusable for an answer that does not fit.
    void (*add)(Transaction& transaction, const Address& parent, const Fields& answers);
};

const std::vector<Recipe>& gallery();

// The rest serves the recipes.
std::vector<Recipe> movement_recipes();
std::vector<Recipe> combat_recipes();

Field cite_question();
/// Asks for a numeric property of counters. It offers the first of the likely ones that they have, or else their first.
Field property_question(const World& world, const std::string& key, const std::string& label, const Words& likely);
std::string lua_list(const Words& ids);

} // namespace provost::editor
