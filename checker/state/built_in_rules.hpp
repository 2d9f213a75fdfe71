#pragma once

#include "module-format/base/text.hpp"

#include <array>

namespace provost {

/// A rule of every game. It stands wherever the id of a module's rule can.
struct BuiltInRule {
    std::string_view id;
    std::string_view text;

    operator std::string() const { return std::string(id); }
    bool operator==(const BuiltInRule&) const = default;
    bool operator==(const std::string& other) const { return id == other; }
};

namespace built_in {

constexpr BuiltInRule params{"provost/params", "A move gives what its action asks for, and names each piece once."};
constexpr BuiltInRule in_play{"provost/in-play", "A move uses only pieces that are in play."};
constexpr BuiltInRule turn{"provost/turn", "A side acts only in its own phases, or when it is asked."};
constexpr BuiltInRule phase{"provost/phase", "An action is taken only in the phases that it belongs to."};
constexpr BuiltInRule owner{"provost/owner", "Each piece in a move belongs to the side that the action asks for."};
constexpr BuiltInRule path{"provost/path", "A path goes from each space to one next to it."};
constexpr BuiltInRule decision{"provost/decision", "A decision is answered before play goes on, and only when it is asked for."};
constexpr BuiltInRule dice{"provost/dice",
                           "A move shows exactly the dice that it rolls, and they come from where the game's dice mode says."};
constexpr BuiltInRule claim{"provost/claim", "What a player claims is what the rules work out."};
constexpr BuiltInRule arrival{"provost/arrival", "A reinforcement arrives when and where its scenario says."};
constexpr BuiltInRule script{"provost/script", "The module's logic runs to its end."};
constexpr BuiltInRule log{"provost/log", "The log is a whole and faithful record of the game."};
constexpr BuiltInRule seal{"provost/seal", "Each player's lines are under his seal, and all is as it was sealed."};
constexpr BuiltInRule secret{"provost/secret", "What is opened is what was committed, and is judged then."};
constexpr BuiltInRule tournament{"provost/tournament", "A game is played as its tournament's file says."};
constexpr BuiltInRule continuity{"provost/continuity", "Each VASSAL file starts where the last one ended."};
constexpr BuiltInRule undone_roll{"provost/undone-roll", "A roll that was undone has been seen all the same."};
constexpr BuiltInRule counter{"provost/counter", "A counter in play has the values that the module prints on it."};
constexpr BuiltInRule repeat{"provost/repeat", "A VASSAL log that repeats the last one repeats it as it was."};
constexpr BuiltInRule hidden{"provost/hidden", "What is hidden from the reviewer is not judged."};
constexpr BuiltInRule result{"provost/result", "What a roll or a rule brings about is carried out, and nothing else."};
constexpr BuiltInRule reading{"provost/reading", "A VASSAL log is taken for the legal moves that fit it."};
constexpr BuiltInRule unmapped{"provost/unmapped", "A VASSAL step is checked only if some rule covers it."};

constexpr std::array all{params,      in_play, turn,   phase,  owner,    path,   decision,   dice,
                         claim,       arrival, script, log,    seal,     secret, tournament, continuity,
                         undone_roll, counter, repeat, hidden, unmapped, result, reading};

} // namespace built_in

/// Null for a module's rule.
inline const BuiltInRule* find_built_in(std::string_view id)
{
    return find_id(built_in::all, id);
}

} // namespace provost
