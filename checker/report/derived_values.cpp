#include "checker/report/derived_values.hpp"

#include "checker/script/interpreter.hpp"
#include "checker/script/rule_compiler.hpp"

namespace provost {
namespace {

Words derived_and_shown(const Contents& contents)
{
    std::string shown;
    for (const auto& kind : contents.kinds) {
        const auto back = kind.back.value_or(Face{});
        shown += "{" + back.when + "}{" + kind.facing + "}";
        for (const auto* face : {&kind.front, &back}) {
            for (const auto& marking : face->markings)
                shown += marking.text + marking.echelon;
        }
    }
    Words ids;
    for (const auto& property : contents.properties) {
        if (!property.derived.empty() && shown.find("{" + property.id + "}") != std::string::npos)
            ids.push_back(property.id);
    }
    return ids;
}

} // namespace

void assign_derived_values(const Module& module, const Words& variants, Contents& contents)
{
    const auto ids = derived_and_shown(contents);
    if (ids.empty())
        return;
    Faults faults;
    const auto compiled = compile_rules(module, {variants}, faults);
    const auto& rules = *compiled;
    if (faults.block_play())
        return;
    const Scenario empty;
    GameState state{&rules, Position(rules, empty, faults)};
    for (std::size_t place = 0; place < contents.counters.size(); ++place) {
        const Holder holder{Holder::Sort::piece, place};
        for (const auto& id : ids) {
            const auto slot = state.position.layout_of(holder).find(id);
            std::string value;
            try {
                const auto datum = slot ? Interpreter(state).read(holder, *slot) : Datum();
                value = datum.is_nil() ? "" : spell(datum, rules, &state.position);
            } catch (const ScriptError&) {
                value.clear();
            }
            contents.counters[place].properties.push_back({id, value});
        }
    }
}

} // namespace provost
