#include "checker/state/finding.hpp"

#include <array>

namespace provost {
namespace {

struct BuiltInRule {
    std::string_view id;
    std::string_view text;
};

constexpr auto built_in_rule_texts = std::to_array<BuiltInRule>({
    {"provost/params", "A move gives what its action asks for, and names each piece once."},
    {"provost/in-play", "A move uses only pieces that are in play."},
    {"provost/turn", "A side acts only in its own phases, or when it is asked."},
    {"provost/phase", "An action is taken only in the phases that it belongs to."},
    {"provost/owner", "Each piece in a move belongs to the side that the action asks for."},
    {"provost/path", "A path goes from each space to one next to it."},
    {"provost/decision", "A decision is answered before play goes on, and only when it is asked for."},
    {"provost/dice", "A move shows exactly the dice that it rolls, and they come from where the game's dice mode says."},
    {"provost/claim", "What a player claims is what the rules work out."},
    {"provost/script", "The module's logic runs to its end."},
    {"provost/log", "The log is a whole and faithful record of the game."},
    {"provost/seal", "Each player's lines are under his seal, and all is as it was sealed."},
    {"provost/secret", "What is opened is what was committed, and is judged then."},
    {"provost/tournament", "A game is played as its tournament's file says."},
    {"provost/continuity", "Each VASSAL file starts where the last one ended."},
    {"provost/undone-roll", "A roll that was undone has been seen all the same."},
    {"provost/counter", "A counter in play has the values that the module prints on it."},
    {"provost/repeat", "A VASSAL log that repeats the last one repeats it as it was."},
    {"provost/hidden", "What is hidden from the reviewer is not judged."},
    {"provost/unmapped", "A VASSAL step is checked only if some rule covers it."},
});

} // namespace

std::string_view name_of(Finding::Kind kind)
{
    constexpr auto names = std::to_array<std::string_view>({"illegal", "miscalculated", "tampered", "unchecked", "note"});
    return names.at(static_cast<std::size_t>(kind));
}

std::string built_in_rule_text(std::string_view id)
{
    const auto* rule = find_id(built_in_rule_texts, id);
    return rule != nullptr ? std::string(rule->text) : "";
}

Words built_in_rules()
{
    Words ids;
    for (const auto& rule : built_in_rule_texts)
        ids.emplace_back(rule.id);
    return ids;
}

} // namespace provost
