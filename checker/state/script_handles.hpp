#pragma once

// All that the state of a game knows of Lua, which lies above it.

#include "module-format/base/fault.hpp"

#include <cstdint>

namespace provost {

class Sandbox;
class Shortcut;

/// A script failed or passed a limit. Whoever catches it on the way out fills in what is still missing.
struct ScriptError : std::runtime_error {
    using runtime_error::runtime_error;
    Origin origin;
    std::string rule;
    bool over_budget = false;
    bool is_unknown = false; ///< it read a property that the record of the game does not tell
    bool is_counted = false; ///< against the function that ran out of budget

    /// "file:line: cause"
    [[nodiscard]] std::string located() const;
};

/// Compiled Lua. An empty one stands for logic that was left out.
struct Function {
    int reference = 0;
    std::uint32_t unread = 0; ///< a bit for each of its first params that it never names
    const Shortcut* shortcut = nullptr;
    std::uint32_t steps = 0; ///< about what one run through it takes
    bool is_test = false;    ///< whether all that matters of a table that it gives is that it is true

    explicit operator bool() const { return reference != 0; }
};

} // namespace provost
