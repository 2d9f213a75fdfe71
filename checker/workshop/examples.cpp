#include "checker/workshop/examples.hpp"

#include "checker/script/rule_compiler.hpp"
#include "module-format/model/variants.hpp"

#include <fmt/core.h>

#include <utility>

namespace provost {
namespace {

void compare(const Words& expected, const Findings& findings, bool accusing, Words& failures)
{
    const auto is_of_sort = [accusing](const Finding& finding) {
        return accusing ? finding.accuses() : finding.kind == Finding::Kind::unchecked;
    };
    for (const auto& rule : expected) {
        if (std::ranges::none_of(findings, [&](const Finding& finding) { return is_of_sort(finding) && finding.rule == rule; }))
            failures.push_back(
                fmt::format("It should {}, and does not.", accusing ? "break " + rule : "leave " + rule + " unchecked"));
    }
    for (const auto& finding : findings) {
        if (is_of_sort(finding) && !contains(expected, finding.rule))
            failures.push_back(fmt::format("{}: {} under {}: {}", to_string(finding.origin), name_of(finding.kind), finding.rule,
                                           finding.message));
    }
}

std::vector<const Clause*> clauses_with_key(const Ruleset& rules, const std::string& key)
{
    std::vector<const Clause*> found;
    for (const auto& rule : key.empty() ? std::span<const Rule>() : rules.contents().rules) {
        for (const auto& clause : rule.clauses) {
            if ((!rule.kit.empty() || key.find(rule.id) != npos) && key_of(rule, clause) == key)
                found.push_back(&clause);
        }
    }
    return found;
}

void check_names(const Module& module, const Ruleset& in_force, const Example& example, Faults& faults)
{
    Words rules(built_in::all.begin(), built_in::all.end());
    append(rules, ids_of(in_force.contents().rules));
    for (const auto* rule : all_rules(module))
        rules.push_back(rule->id);
    for (const auto& ids : {example.breaks, example.unchecked, split_words(example.rule)}) {
        for (const auto& id : ids) {
            if (!contains(rules, id))
                faults.add_unknown(example.origin, "rule", id, rules);
        }
    }
    for (const auto& id : example.without) {
        if (find_id(module.variants, id) == nullptr)
            faults.add_unknown(example.origin, "variant", id, ids_of(module.variants));
    }
    if (example.moves.empty() && example.asserts.empty())
        faults.add(example.origin, "This example has no moves and asserts nothing.", "Add <moves> or <assert>.");
}

} // namespace

std::vector<const Rule*> all_rules(const Module& module)
{
    std::vector<const Rule*> rules;
    rules.reserve(module.contents.rules.size());
    for (const auto& rule : module.contents.rules)
        rules.push_back(&rule);
    for (const auto& variant : module.variants) {
        for (const auto& rule : variant.contents.rules)
            rules.push_back(&rule);
    }
    for (const auto& kit : module.kits) {
        for (const auto& rule : kit.contents.rules)
            rules.push_back(&rule);
    }
    return rules;
}

const ExampleRunner::Compiled& ExampleRunner::compile(const Example& example, Faults& faults)
{
    RuleChoice choice{variants_of(module_, example), {}, example.origin, &example};
    check_choice(module_, choice.variants, example.origin, faults);
    for (const auto& setting : example.settings) {
        const auto parts = split(setting, '=');
        if (parts.size() == 2)
            choice.settings[fold(parts[0])] = parts[1];
        else
            faults.add(example.origin, fmt::format("\"{}\" is no setting.", setting), "Write id=value.");
    }
    const auto own = example.uses.empty() ? "" : to_string(example.origin) + example.name;
    const auto* ground = example.on_drill_ground ? "" : "own";
    auto& compiled = rulesets_[join({join(choice.variants, " "), join(example.settings, " "), own, ground}, "\n")];
    if (!compiled.rules) {
        compiled.rules = compile_rules(module_, choice, compiled.faults);
        compiled.vocabulary = std::make_shared<ModuleVocabulary>(module_, compiled.rules.get());
    }
    return compiled;
}

const ExampleRunner::Prepared* ExampleRunner::prepare(const Example& example, Faults& faults)
{
    if (const auto found = prepared_.find(&example); found != prepared_.end())
        return &found->second;
    Faults own;
    const auto& compiled = compile(example, own);
    const auto& rules = *compiled.rules;
    check_names(module_, rules, example, own);
    const auto& scenarios = rules.contents().scenarios;
    const auto& phases = rules.sequence().phases;
    Prepared prepared{&rules,
                      example.scenario.empty() && !scenarios.empty() ? scenarios.data() : find_id(scenarios, example.scenario),
                      {example.turn}};
    if (prepared.scenario == nullptr)
        own.add_unknown(example.origin, "scenario", example.scenario, ids_of(scenarios));
    if (const auto* phase = find_id(phases, example.phase))
        prepared.start.phase = static_cast<std::size_t>(phase - phases.data());
    else if (!example.phase.empty())
        own.add_unknown(example.origin, "phase", example.phase, ids_of(phases));
    for (const auto& code : example.setup)
        prepared.start.setup.push_back(rules.sandbox().compile({code, {}, Sandbox::Form::statements}, own));
    for (const auto& code : example.asserts)
        prepared.asserts.push_back(rules.sandbox().compile({code, {}, Sandbox::Form::expression}, own));
    prepared.entries = entries_of(read_log(example.moves.text, example.moves.origin, *compiled.vocabulary));
    for (const auto* found : {&std::as_const(own), &compiled.faults}) {
        // An example's own answers to a kit need not make a whole game.
        for (const auto& fault : found->sorted()) {
            if (fault.blocks_play || found == &own || example.uses.empty())
                faults.add(fault);
        }
    }
    return own.block_play() || compiled.faults.block_play() ? nullptr
                                                            : &prepared_.emplace(&example, std::move(prepared)).first->second;
}

ExampleResult ExampleRunner::run(const Example& example, const std::string& knocked_out)
{
    ExampleResult result{&example};
    Faults faults;
    const auto* prepared = prepare(example, faults);
    if (prepared == nullptr) {
        for (const auto& fault : faults.sorted())
            result.failures.push_back(to_string(fault));
        return result;
    }
    Probe probe{clauses_with_key(*prepared->rules, knocked_out)};
    Game game(*prepared->rules, *prepared->scenario, prepared->start, &probe);
    Replay replay(game, nullptr, {.trust = true});
    replay.play(prepared->entries);
    result.findings = replay.findings();
    result.moves = replay.moves();
    if (result.moves == 0 && !example.moves.empty())
        result.failures.emplace_back("Its <moves> holds no move. Write each as \"side: action ...\".");
    compare(example.breaks, result.findings, true, result.failures);
    compare(example.unchecked, result.findings, false, result.failures);
    for (std::size_t index = 0; index < example.asserts.size(); ++index) {
        const auto& code = example.asserts[index];
        try {
            if (!game.evaluate(prepared->asserts[index]).is_true())
                result.failures.push_back(fmt::format("{}: this is false: {}", to_string(code.origin), single_spaced(code.text)));
        } catch (const ScriptError& error) {
            result.failures.push_back(error.located());
        }
    }
    if (knocked_out.empty()) {
        for (const auto* clause : probe.reached)
            result.reached.insert(key_of(*clause->rule, *clause->clause));
        const auto& at_load = prepared->rules->sandbox().cells_read_at_load;
        probe.cells_read.insert(at_load.begin(), at_load.end());
        for (const auto& [chart, row, column] : probe.cells_read)
            result.reached.insert(key_of_cell(prepared->rules->contents().charts[chart].rows[row], column));
    }
    return result;
}

std::vector<const Ruleset*> ExampleRunner::rulesets() const
{
    std::vector<const Ruleset*> all;
    all.reserve(rulesets_.size());
    for (const auto& entry : rulesets_)
        all.push_back(entry.second.rules.get());
    return all;
}

bool TestReport::passed() const
{
    return std::ranges::all_of(examples, &Words::empty, &ExampleResult::failures) && checklist_faults.empty() &&
           std::ranges::none_of(mutants, [](const Mutant& mutant) { return mutant.noticed_by.empty(); });
}

TestReport test_module(const Module& module, bool mutate)
{
    TestReport report;
    ExampleRunner runner(module);
    for (const auto& example : module.examples)
        report.examples.push_back(runner.run(example));
    report.is_mutated = mutate && report.passed();
    if (!report.is_mutated)
        return report;
    for (const auto* rule : all_rules(module)) {
        for (const auto& clause : rule->clauses) {
            auto& mutant = report.mutants.emplace_back(Mutant{rule, &clause});
            const auto key = key_of(*rule, clause);
            for (const auto& result : report.examples) {
                // The checklist needs to know of every example that shares a row with the rule; otherwise one is enough.
                const auto& covers = result.example->covers;
                const bool is_wanted =
                    mutant.noticed_by.empty() || std::ranges::find_first_of(covers, rule->covers) != covers.end();
                if (is_wanted && result.reached.contains(key) && !runner.run(*result.example, key).failures.empty())
                    mutant.noticed_by.push_back(result.example);
            }
        }
    }
    report.figures = change_figures(module, report.examples);
    check_checklist(module, report);
    return report;
}

} // namespace provost
