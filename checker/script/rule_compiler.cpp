// Builds a Ruleset. It carries on past faults, so that lint can list them all.
#include "checker/script/rule_compiler.hpp"

#include "checker/state/position.hpp"
#include "checker/state/words.hpp"
#include "module-format/base/lua_tokens.hpp"
#include "module-format/model/kit_expansion.hpp"
#include "module-format/model/references.hpp"
#include "module-format/model/variants.hpp"

#include <fmt/core.h>

#include <array>
#include <utility>

namespace provost {
namespace {

bool mentions(const Code& code, std::string_view name)
{
    return code.text.find(name) != std::string::npos && std::ranges::count(lua_tokens(code.text), name, &LuaToken::text) > 0;
}

/// By its name, or among all as `...`.
bool reads_param(const Code& code, std::string_view name)
{
    return mentions(code, name) || mentions(code, "...");
}

/// The } that closes the { at the start of the text.
std::size_t closing_brace(std::string_view text)
{
    int depth = 0;
    for (const auto& token : lua_tokens(text)) {
        depth += token.text == "{" ? 1 : 0;
        if (token.text == "}" && --depth == 0)
            return static_cast<std::size_t>(token.text.data() - text.data());
    }
    return std::string_view::npos;
}

/// Whether the code names one of the action's paths in any way but `path[#path]`.
bool reads_route(const Code& code, const Action& action)
{
    return std::ranges::any_of(action.params, [&](const Param& param) {
        if (param.type != Type::path)
            return false;
        const auto tokens = lua_tokens(code.text);
        const std::array<std::string_view, 5> last_space{param.id, "[", "#", param.id, "]"};
        for (std::span rest(tokens); !rest.empty();) {
            const auto start = rest.first(std::min(rest.size(), last_space.size()));
            const bool is_last_space = std::ranges::equal(start, last_space, {}, &LuaToken::text);
            if (!is_last_space && (rest.front().text == param.id || rest.front().text == "..."))
                return true;
            rest = rest.subspan(is_last_space ? last_space.size() : 1);
        }
        return false;
    });
}

} // namespace

class RuleCompiler {
public:
    static std::shared_ptr<Ruleset> make(const Module& module, const RuleChoice& choice, Faults& faults)
    {
        std::shared_ptr<Ruleset> rules(new Ruleset(module, choice, faults));
        rules->sandbox_ = std::make_shared<Sandbox>(*rules);
        RuleCompiler(*rules, faults).compile(choice);
        return rules;
    }

    RuleCompiler(Ruleset& rules, Faults& faults) : rules_(rules), contents_(rules.contents_), faults_(faults) {}

    void compile(const RuleChoice& choice)
    {
        index_names();
        choose_settings(choice);
        for (const auto& chart : contents_.charts)
            rules_.charts_.emplace_back(chart);
        lay_out_properties();
        rules_.load_errors_ = rules_.sandbox_->load_scripts(contents_.scripts, faults_);
        compile_sequence();
        for (const auto& value : contents_.values) {
            if (value.base.empty())
                faults_.add(value.origin, fmt::format("The value {} has no base.", value.id),
                            "Put a Lua expression, such as 0, between the tags.");
            rules_.values_.push_back({&value, expression(value.base, value.params)});
        }
        for (const auto* events : {&std::as_const(contents_).events, &built_in_events()}) {
            for (const auto& event : *events) {
                rules_.event_places_.emplace(event.id, rules_.events_.size());
                rules_.events_.push_back({event.id, event.params});
            }
        }
        for (const auto* actions : {&built_in_actions(), &std::as_const(contents_).actions}) {
            for (const auto& action : *actions)
                compile_action(action);
        }
        for (const auto& rule : contents_.rules) {
            for (const auto& clause : rule.clauses)
                attach(rule, clause);
        }
        for (auto& value : rules_.values_)
            std::ranges::stable_sort(value.modifiers, {},
                                     [](const CompiledClause& modifier) { return modifier.clause->operation; });
        rules_.follows_pieces_ =
            !rules_.find_event("piece-moved")->then.empty() || !rules_.find_event("piece-removed")->then.empty();
        compile_scenarios();
    }

private:
    Function expression(const Code& code, const Words& params = {})
    {
        return rules_.sandbox_->compile({code, params, Sandbox::Form::expression}, faults_);
    }

    Function test(const Code& code, const Words& params)
    {
        auto function = expression(code, params);
        function.is_test = true;
        return function;
    }

    Function statements(const Code& code, const Words& params = {})
    {
        return rules_.sandbox_->compile({code, params, Sandbox::Form::statements}, faults_);
    }

    void index_names()
    {
        for (std::size_t index = 0; index < contents_.counters.size(); ++index) {
            const auto& counter = contents_.counters[index];
            rules_.counters_.emplace(fold(counter.id), PieceId(index));
            rules_.counter_names_.emplace(single_spaced(fold(counter.name)), counter.id);
        }
        for (const auto& space : rules_.board_.spaces()) {
            if (!space.name.empty())
                rules_.space_names_.emplace(single_spaced(fold(space.name)), space.id);
        }
    }

    Datum initial_value(const Named& item, const Shape& shape, const std::optional<std::string>& text, const Origin& origin)
    {
        if (!text)
            return empty_value(shape);
        auto reading = read_words(shape, shape.type == Type::text ? Words{*text} : split_words(*text), rules_, nullptr);
        if (!reading.problem.empty())
            faults_.add(origin, fmt::format("{} cannot be \"{}\".", item.id, *text), reading.problem);
        return reading.datum;
    }

    void choose_settings(const RuleChoice& choice)
    {
        auto chosen = choice.settings;
        for (const auto& setting : contents_.settings) {
            const Shape shape{setting.type, setting.choices};
            const auto usual = initial_value(setting, shape, setting.initial, setting.origin);
            const auto own = chosen.extract(fold(setting.id));
            rules_.settings_.push_back(own ? initial_value(setting, shape, own.mapped(), choice.origin) : usual);
        }
        for (const auto& unknown : chosen)
            faults_.add_unknown(choice.origin, "setting in force called", unknown.first, ids_of(contents_.settings));
    }

    void lay_out_properties()
    {
        Words holders{"game", "side", "space"};
        const auto first_kind = holders.size();
        append(holders, rules_.kind_ids_);
        rules_.layouts_.resize(holders.size() + 1); // and one for a counter whose kind is unknown
        for (const auto& property : contents_.properties) {
            const Layout::Slot slot{&property,
                                    initial_value(property, {property.type, property.choices}, property.initial, property.origin),
                                    expression(property.derived, {"self"})};
            for (std::size_t index = 0; index < holders.size(); ++index) {
                auto& layout = rules_.layouts_[index];
                const bool applies = property.of == holders[index] || (property.of == "piece" && index >= first_kind);
                if (applies && layout.places.emplace(property.id, layout.slots.size()).second)
                    layout.slots.push_back(slot);
            }
        }
    }

    void compile_sequence()
    {
        for (const auto& phase : rules_.sequence_.phases) {
            CompiledPhase compiled{{}, expression(phase.acting), expression(phase.when)};
            for (const auto& id : phase.sides)
                compiled.sides.push_back(rules_.find_side(id).value_or(SideId{}));
            rules_.phases_.push_back(std::move(compiled));
        }
        for (const auto& round : rules_.sequence_.rounds)
            rules_.round_conditions_.push_back(expression(round.condition));
    }

    void compile_action(const Action& action)
    {
        CompiledAction compiled{{action.id, ids_of(action.params)}, &action};
        auto with_step = compiled.params;
        append(with_step, {"from", "to"});
        for (const auto& param : action.params) {
            compiled.hints.push_back({expression(param.of, compiled.params), expression(param.cost, with_step),
                                      expression(param.limit, compiled.params), expression(param.among, compiled.params),
                                      expression(param.deal, compiled.params), expression(param.from, compiled.params),
                                      expression(param.stops, with_step)});
        }
        compiled.effect = statements(action.effect, compiled.params);
        compiled.effect_reads_route = reads_route(action.effect, action);
        rules_.actions_.push_back(std::move(compiled));
    }

    std::vector<CompiledClause::MessagePart> compile_message(const Code& message, const Words& params)
    {
        std::vector<CompiledClause::MessagePart> parts(1);
        const auto text = single_spaced(message.text);
        for (std::string_view rest = text; !rest.empty();) {
            if (!rest.starts_with('{') || rest.starts_with("{{")) {
                parts.back().text += rest.front();
                rest.remove_prefix(rest.starts_with("{{") || rest.starts_with("}}") ? 2 : 1);
            } else if (const auto end = closing_brace(rest); end != std::string_view::npos) {
                parts.back().expression =
                    expression({std::string(rest.substr(1, end - 1)), message.origin, message.is_shipped}, params);
                parts.emplace_back();
                rest.remove_prefix(end + 1);
            } else {
                faults_.add(message.origin, "A { in this message is not closed.", "Close it, or write {{ for a plain brace.");
                break;
            }
        }
        return parts;
    }

    CompiledClause compile_clause(const Rule& rule, const Clause& clause, Words params, const Action* action = nullptr)
    {
        CompiledClause compiled{&rule, &clause, expression(clause.each_list, params)};
        for (std::size_t index = 0; index < params.size(); ++index) {
            const bool is_walked = clause.each_step && action != nullptr && action->params[index].type == Type::path;
            const bool is_read = reads_param(clause.body, params[index]) || reads_param(clause.when, params[index]);
            if (is_walked || is_read || reads_param(clause.each_list, params[index])) {
                compiled.params_needed = index + 1;
                compiled.tests_members = !is_read && clause.each_list.text == params[index];
            }
            if (is_walked) {
                compiled.path = index;
                params[index] = "_";
            }
        }
        if (clause.each_step)
            append(params, {"from", "to", "first"});
        else if (!clause.each_name.empty())
            params.push_back(clause.each_name);
        compiled.when = test(clause.when, params);
        if (clause.sort == Clause::Sort::then)
            compiled.body = statements(clause.body, params);
        else
            compiled.body = clause.sort == Clause::Sort::modify ? expression(clause.body, params) : test(clause.body, params);
        compiled.message = compile_message(clause.message, params);
        compiled.reads_cost = mentions(clause.body, "cost");
        compiled.reads_route = action != nullptr && (clause.each_step || reads_route(clause.body, *action) ||
                                                     reads_route(clause.when, *action) || reads_route(clause.each_list, *action));
        const auto reads = [&](std::string_view name) {
            return reads_param(clause.body, name) || reads_param(clause.when, name);
        };
        compiled.reads_step_start = clause.each_step && (reads("from") || reads("first"));
        if (!clause.during.empty()) {
            for (const auto& phase : rules_.sequence_.phases)
                compiled.phases.push_back(contains(clause.during, phase.id));
        }
        return compiled;
    }

    void attach(const Rule& rule, const Clause& clause)
    {
        for (const auto& id : clause.on) {
            if (clause.sort == Clause::Sort::modify) {
                if (const auto* value = find_id(contents_.values, id)) {
                    auto& modifiers = rules_.values_[static_cast<std::size_t>(value - contents_.values.data())].modifiers;
                    modifiers.push_back(compile_clause(rule, clause, value->params));
                }
            } else if (auto* action = find_id(rules_.actions_, id)) {
                auto& afterwards = clause.sort == Clause::Sort::then ? action->then : action->ensure;
                const bool is_before = clause.sort == Clause::Sort::require || clause.sort == Clause::Sort::judgment;
                (is_before ? action->before : afterwards)
                    .push_back(compile_clause(rule, clause, action->params, action->definition));
            } else if (auto* event = find_id(rules_.events_, id)) {
                event->then.push_back(compile_clause(rule, clause, event->params));
            }
        }
    }

    /// Setting each one up is what finds the faults in it, and in the counters and spaces.
    void compile_scenarios()
    {
        for (const auto& scenario : contents_.scenarios) {
            auto& setup = rules_.setups_.emplace_back();
            for (const auto& code : scenario.setup)
                setup.push_back(statements(code));
            const Position trial(rules_, scenario, faults_);
        }
        if (contents_.scenarios.empty())
            const Position trial(rules_, Scenario{}, faults_);
    }

    Ruleset& rules_;
    Contents& contents_;
    Faults& faults_;
};

std::shared_ptr<Ruleset> compile_rules(const Module& module, const RuleChoice& choice, Faults& faults)
{
    return RuleCompiler::make(module, choice, faults);
}

std::shared_ptr<Ruleset> compile_rules(const Module& module, const RuleChoice& choice)
{
    Faults faults;
    check_choice(module, choice.variants, choice.origin, faults);
    faults.refuse_if_blocking();
    auto rules = compile_rules(module, choice, faults);
    faults.refuse_if_blocking();
    return rules;
}

const Vocabulary& Rulesets::vocabulary(const Ruleset* rules)
{
    if (!kit_parts_)
        kit_parts_ = std::make_shared<const Contents>(made_by_kits(*module_));
    auto& known = vocabularies_[rules];
    if (!known)
        known = std::make_shared<const ModuleVocabulary>(*module_, rules, *kit_parts_);
    return *known;
}

std::shared_ptr<Ruleset> Rulesets::of(const RuleChoice& choice)
{
    constexpr std::size_t most_kept = 16;
    if (made_.size() >= most_kept && !made_.contains({choice.variants, choice.settings})) {
        made_.clear();
        vocabularies_.clear();
    }
    auto& rules = made_[{choice.variants, choice.settings}];
    if (!rules)
        rules = compile_rules(*module_, choice);
    return rules;
}

} // namespace provost
