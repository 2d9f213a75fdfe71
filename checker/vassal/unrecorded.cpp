#include "checker/vassal/unrecorded.hpp"

namespace provost {
namespace {

/// The properties that a counter is printed with, and that no scenario sets.
std::set<std::string> printed_on_counters(const Contents& contents)
{
    std::set<std::string> printed;
    for (const auto& property : contents.properties) {
        if (find_id(contents.kinds, property.of) != nullptr && property.initial)
            printed.insert(property.id);
    }
    for (const auto& counter : contents.counters) {
        for (const auto& assignment : counter.properties)
            printed.insert(assignment.property);
    }
    for (const auto& scenario : contents.scenarios) {
        for (const auto& placement : scenario.placements) {
            for (const auto& assignment : placement.properties)
                printed.erase(assignment.property);
        }
    }
    return printed;
}

bool is_given_by(const VassalBinding& binding, const Property& property)
{
    const auto gives = [&](const VassalBinding::Factors& face) {
        return std::ranges::count(face.values, property.id, &Assignment::property) > 0;
    };
    return !contains(Words{"game", "side", "space"}, property.of) &&
           (find_id(binding.markers, property.id) != nullptr || contains(binding.needs, property.id) ||
            std::ranges::any_of(binding.factors, gives));
}

bool share_a_phase(const Action& one, const Action& other)
{
    return one.during.empty() || other.during.empty() || contains(one.during, "decision") ||
           std::ranges::find_first_of(one.during, other.during) != one.during.end();
}

} // namespace

std::set<const Property*> unrecorded_properties(const Ruleset& rules, const VassalBinding& binding,
                                                const std::vector<const CompiledAction*>& drags)
{
    const auto& contents = rules.contents();
    bool has_unseen = false;
    bool has_unseen_beside_drags = false;
    for (const auto& action : contents.actions) {
        if (action.is_aside || std::ranges::count(drags, &action, &CompiledAction::definition) > 0 ||
            find_id(binding.buttons, action.id) != nullptr)
            continue;
        has_unseen = true;
        has_unseen_beside_drags = has_unseen_beside_drags || std::ranges::any_of(drags, [&](const CompiledAction* drag) {
                                      return share_a_phase(action, *drag->definition);
                                  });
    }
    const auto printed = printed_on_counters(contents);
    std::set<const Property*> unrecorded;
    for (const auto& property : contents.properties) {
        const bool is_known = property.reset == Reset::phase
                                  ? !has_unseen_beside_drags
                                  : !has_unseen && (property.reset != Reset::never || printed.contains(property.id));
        if (!is_known && property.derived.empty() && !is_given_by(binding, property))
            unrecorded.insert(&property);
    }
    return unrecorded;
}

std::set<const Property*> lasting_properties(const Ruleset& rules, const VassalBinding& binding)
{
    std::set<const Property*> lasting;
    const auto printed = printed_on_counters(rules.contents());
    for (const auto& property : rules.contents().properties) {
        // The steps that a kit's unit has lost show by its other side, or by a figure.
        const bool shows = printed.contains(property.id) || is_given_by(binding, property) ||
                           (property.is_of_kit && property.id == "steps_lost");
        if (property.reset != Reset::phase && property.derived.empty() && !shows)
            lasting.insert(&property);
    }
    return lasting;
}

} // namespace provost
