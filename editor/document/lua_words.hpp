#pragma once

// The words of some Lua with what stands around each, as far as that shows without running it.

#include "module-format/base/text.hpp"

#include <functional>

namespace provost::editor {

struct LuaWord {
    enum class Role : std::uint8_t { variable, member, key, text };
    Role role = Role::variable;
    std::string word; ///< a text's has no quotes
    int line = 0;
    std::string
        owner; ///< of a member: the name before its dot. Of a text: the member or key that it is compared with or given to.
    std::string function; ///< the innermost call that it stands in
    std::size_t argument = 0;
    bool is_whole_argument = false;
    bool is_joined = false; ///< whether .. stands beside it
    Words texts_of_call;    ///< the texts that came before it in that call
};

/// Puts what `change` gives in each word's place, in the spelling that the place needs.
std::string rewrite_lua(const std::string& lua, const std::function<std::string(const LuaWord&)>& change);

/// The same for each {expression} of a message.
std::string rewrite_message(const std::string& message, const std::function<std::string(const LuaWord&)>& change);

/// The place at the end of unfinished Lua, as the word that would stand there.
LuaWord word_at_end(const std::string& lua);

} // namespace provost::editor
