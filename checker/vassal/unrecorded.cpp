#include "checker/vassal/unrecorded.hpp"

#include "module-format/base/lua_tokens.hpp"

namespace provost {
namespace {

/// The members that the Lua assigns to, as in `a.x, b.y = ...`.
std::set<std::string> members_assigned(const std::string& lua)
{
    const auto tokens = lua_tokens(lua);
    std::set<std::string> members;
    for (std::size_t place = 1; place + 1 < tokens.size(); ++place) {
        const auto follower = tokens[place + 1].text;
        if (tokens[place - 1].text != "." || (follower != "=" && follower != ","))
            continue;
        auto end = place + 1;
        // Further targets may follow, but a name straight after a name starts the next statement.
        while (end + 1 < tokens.size() && (tokens[end].text == "," || tokens[end].text == ".") &&
               tokens[end + 1].type == LuaToken::Type::name)
            end += 2;
        if (end < tokens.size() && tokens[end].text == "=")
            members.emplace(tokens[place].text);
    }
    return members;
}

std::set<std::string> set_by_scenarios(const Contents& contents)
{
    std::set<std::string> names;
    if (std::ranges::count(contents.scenarios, false, &Scenario::is_drill) < 2)
        return names;
    const auto note = [&](const auto& holders) {
        for (const auto& holder : holders) {
            for (const auto& assignment : holder.properties)
                names.insert(assignment.property);
        }
    };
    for (const auto& scenario : contents.scenarios) {
        note(scenario.placements);
        note(scenario.states);
        for (const auto& code : scenario.setup)
            names.merge(members_assigned(code.text));
    }
    return names;
}

} // namespace

std::set<const Property*> unrecorded_properties(const Ruleset& rules, const VassalBinding& binding,
                                                const std::vector<const CompiledAction*>& drags)
{
    const auto& contents = rules.contents();
    const Words starts{"turn-start", "phase-start"};
    Words followed{"step", "piece-moved", "piece-removed", "walk-end"};
    for (const auto* action : drags)
        followed.push_back(action->id);
    append(followed, ids_of(binding.buttons));

    auto unseen = set_by_scenarios(contents);
    std::set<std::string> seen;
    std::set<std::string> renewed;
    for (const auto& script : contents.scripts)
        unseen.merge(members_assigned(script.text));
    for (const auto& action : contents.actions)
        (contains(followed, action.id) ? seen : unseen).merge(members_assigned(action.effect.text));
    for (const auto& rule : contents.rules) {
        for (const auto& clause : rule.clauses) {
            for (const auto& event : clause.sort == Clause::Sort::then ? clause.on : Words{}) {
                auto& writers = contains(followed, event) ? seen : unseen;
                (contains(starts, event) ? renewed : writers).merge(members_assigned(clause.body.text));
            }
        }
    }
    std::set<const Property*> unrecorded;
    for (const auto& property : contents.properties) {
        const bool is_marked =
            find_id(binding.markers, property.id) != nullptr && !contains(Words{"game", "side", "space"}, property.of);
        const bool carries_over = seen.contains(property.id) && property.reset == Reset::never && !renewed.contains(property.id);
        if (!is_marked && (unseen.contains(property.id) || carries_over))
            unrecorded.insert(&property);
    }
    return unrecorded;
}

} // namespace provost
