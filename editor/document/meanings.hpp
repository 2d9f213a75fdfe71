#pragma once

// What a word in Lua names.

#include "editor/document/lua_words.hpp"
#include "module-format/model/module.hpp"

namespace provost::editor {

/// The sort of id that a text must be, from where it stands: "chart" in chart("combat"), "terrain" in to.terrain == "woods".
/// It is "key" for a chart's key, "word" for what is no id, and empty if the place does not tell.
std::string meaning_of(const LuaWord& text, const std::vector<Property>& properties);

/// The members and table keys that the engine and the standard library give a meaning.
const Words& built_in_words();

/// Those of the module and of all its variants.
std::vector<const Contents*> all_contents(const Module& module);

} // namespace provost::editor
