#include "checker/workshop/compare.hpp"

#include "checker/script/rule_compiler.hpp"
#include "module-format/model/variants.hpp"

#include <fmt/core.h>

namespace provost {
namespace {

Findings missing_from(const Findings& findings, const Findings& others)
{
    Findings missing;
    std::ranges::copy_if(findings, std::back_inserter(missing), [&](const Finding& finding) {
        return std::ranges::none_of(others, [&](const Finding& other) {
            return other.origin == finding.origin && other.rule == finding.rule && other.kind == finding.kind;
        });
    });
    return missing;
}

RuleChoice changed_choice(const Module& module, const RuleChoice& choice, const RuleChange& change)
{
    RuleChoice changed{change.variants.value_or(choice.variants), change.settings, module.origin};
    for (const auto& id : change.removed) {
        if (!contains(changed.variants, id))
            throw Unusable(fmt::format("The variant {} is not in force. {}", id, suggest(id, changed.variants)));
    }
    changed.variants = without_variants(module, changed.variants, change.removed);
    append(changed.variants, change.added);
    changed.variants = with_requirements(module, changed.variants);
    // The log's own settings go on, unless they went with their variant.
    Faults reported_later;
    for (const auto& setting : compose(module, changed.variants, reported_later).settings) {
        if (const auto own = choice.settings.find(fold(setting.id)); own != choice.settings.end())
            changed.settings.insert(*own);
    }
    return changed;
}

} // namespace

Comparison compare_rules(const Module& module, const Module& other, const std::vector<LogFile>& files, const RuleChange& change,
                         const ReplayOptions& options)
{
    if (other.id != module.id)
        throw Unusable(other.origin, fmt::format("This is the module {}, not another version of {}.", other.id, module.id));
    // The log is read, and its hashes checked, by the rules that it was written under.
    auto history = read_history(module, files);
    Comparison comparison{check_history(module, history, options)};
    history.rules = compile_rules(other, changed_choice(other, history.header.choice, change));
    comparison.after = check_history(other, history, options);
    comparison.gone = missing_from(comparison.before.findings, comparison.after.findings);
    comparison.fresh = missing_from(comparison.after.findings, comparison.before.findings);
    return comparison;
}

} // namespace provost
