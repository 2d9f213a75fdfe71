#pragma once

// What renaming an id and renaming a param share.

#include "editor/document/lua_words.hpp"
#include "editor/document/project.hpp"

namespace provost::editor {

using WordChange = std::function<std::string(const std::string& word, std::size_t start)>;

/// Changes each run of the characters that ids are made of.
std::string rewrite_words(const std::string& text, const WordChange& change);

/// Applies `change` to all the Lua that an element holds itself, in attributes, text or a script's file.
void rewrite_logic(Transaction& transaction, Element& element,
                   const std::function<std::string(const LuaWord&, const Origin&)>& change);

/// Tells the designer of a place, once.
void remark(Transaction& transaction, const Origin& origin, const std::string& message);
/// That a word was left, though it may mean this sort of part.
void remark_on(Transaction& transaction, const Origin& origin, const std::string& word, std::string_view sort);

void rename_param(Transaction& transaction, const Address& action, const std::string& old, const std::string& fresh);

} // namespace provost::editor
