#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace provost {

/// A word of Lua source. Fingerprints and lint read these; only Lua itself decides what compiles.
struct LuaToken {
    enum class Type : std::uint8_t { name, keyword, string, number, symbol };
    Type type;
    std::string_view text; ///< as written, with a string's quotes
    int line;              ///< counted from 0
};

/// Leaves out comments and white space, and accepts any text.
std::vector<LuaToken> lua_tokens(std::string_view source);

bool is_lua_name(std::string_view word);

} // namespace provost
