#pragma once

#include "module-format/base/text.hpp"

#include <set>

namespace provost {

/// The names that a piece of Lua uses and defines, found without running it.
struct LuaNames {
    struct Use {
        std::string name;
        int line = 0; ///< counted from 0
        bool is_assigned = false;
    };
    /// A call with ids written out in it, such as chart("combat").
    struct Call {
        std::string function;
        std::size_t argument = 0;
        std::string text;
        int line = 0;
    };

    /// Such as hex.terrain == "woods", either way round.
    struct Comparison {
        std::string name; ///< the last of a.b.c
        bool is_member = false;
        std::string text;
        int line = 0;
    };

    std::vector<Use> globals;
    std::vector<Use> members; ///< after a . or :
    std::vector<Use> texts;
    std::vector<Call> calls;
    std::vector<Comparison> comparisons;
    std::set<std::string> keys;          ///< of table constructors, and every text, which might serve as one
    std::set<std::string> keys_of_texts; ///< of a script's own tables, as in `local plan = { side = "left" }`
    std::set<std::string, std::less<>> assigned_upvalues;
    // These two err towards too many: they take no notice of what is local.
    std::set<std::string> assigned_at_top;
    std::set<std::string> assigned_in_functions;
};

LuaNames find_names(std::string_view source, const Words& params);

} // namespace provost
