#pragma once

// A module's answers to a kit, as Lua for the kit's scripts and as prose for its rules.

#include "module-format/model/module.hpp"

#include <functional>

namespace provost {

/// "zones_of_control" of "zones-of-control".
std::string lua_name_of(std::string id);
std::string answer_as_lua(const KitOption& option, const std::string& answer);
/// The script that defines `kits`. It adds the origins that it refers to.
Code answers_as_script(const Module& module, Contents& contents);

/// Of a terrain, a region, a feature or a space. It is the id where they have none.
std::string name_on_maps(const Contents& contents, const std::string& id);
/// With the names of things in place of their ids.
std::string answer_as_prose(const KitOption& option, const std::string& answer, const Contents& contents);
/// Such as " if the defender is in Town, unless it is turn 1"; empty for none.
std::string conditions_as_prose(const std::vector<Answers>& conditions, const Module& module, const Contents& contents);

/// Puts what `fill` gives in the place of each $name. Nothing if it gives nothing for one.
using Filler = std::function<std::optional<std::string>(const std::string& name)>;
std::optional<std::string> fill_blanks(std::string_view pattern, const Filler& fill);

} // namespace provost
