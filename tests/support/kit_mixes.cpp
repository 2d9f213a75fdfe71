#include "tests/support/kit_mixes.hpp"

#include "checker/script/rule_compiler.hpp"
#include "module-format/model/kit_expansion.hpp"
#include "module-format/model/variants.hpp"

namespace provost::testing {
namespace {

/// Empty if the option drawn is neither a choice nor a yes or no.
std::vector<KitUse> random_answer(const Kit& kit, Chance& chance)
{
    const auto* option = kit.options.empty() ? nullptr : &kit.options[chance.below(kit.options.size())];
    if (option == nullptr || option->sort > KitOption::Sort::boolean)
        return {};
    const auto answer =
        option->sort == KitOption::Sort::boolean ? "true" : option->choices[chance.below(option->choices.size())].id;
    return {{.kit = kit.id, .amends = true, .answers = {.given = {{option->id, answer}}}}};
}

/// As when units must attack, and must pay to be activated.
bool warns_of_dead_end(const Faults& faults)
{
    return std::ranges::any_of(faults.sorted(), [](const Fault& fault) { return fault.message.find("no points left") != npos; });
}

} // namespace

Module with_random_answers(Module ground, Chance& chance, const Words& variants)
{
    constexpr int tries = 14;
    const auto in_force = with_requirements(ground, variants);
    auto examples = std::exchange(ground.examples, {});
    std::erase_if(examples, [&](const Example& example) {
        return example.variants.empty() != variants.empty() ||
               !std::ranges::all_of(example.variants, [&](const std::string& id) { return contains(in_force, id); });
    });
    // Two variants may not answer one option, so all answers become the module's.
    for (auto& variant : ground.variants) {
        if (contains(in_force, variant.id))
            append(ground.contents.uses, std::exchange(variant.contents.uses, {}));
    }
    const auto used = ground.contents.uses;
    for (int attempt = 0; attempt < tries; ++attempt) {
        auto uses = examples[chance.below(examples.size())].uses;
        for (int more = 0; more < 3; ++more)
            append(uses, random_answer(*find_kit(ground, used[chance.below(used.size())].kit), chance));
        Faults faults;
        const Example trial{.variants = variants, .uses = uses};
        const auto rules = compile_rules(ground, {.variants = in_force, .example = &trial}, faults);
        if (rules->load_errors().empty() && !faults.block_play() && !warns_of_dead_end(faults))
            append(ground.contents.uses, uses);
    }
    return ground;
}

} // namespace provost::testing
