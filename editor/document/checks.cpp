#include "editor/document/checks.hpp"

#include "checker/script/lua_names.hpp"
#include "checker/script/rule_compiler.hpp"
#include "checker/workshop/examples.hpp"
#include "checker/workshop/lint.hpp"
#include "editor/document/meanings.hpp"
#include "editor/document/sorts.hpp"
#include "module-format/base/lua_tokens.hpp"
#include "module-format/model/references.hpp"

namespace provost::editor {
namespace {

Words params_of_event(const Contents& contents, const std::string& id)
{
    if (const auto* action = find_id(contents.actions, id))
        return ids_of(action->params);
    const auto* event = find_id(contents.events, id);
    event = event != nullptr ? event : find_id(built_in_events(), id);
    return event != nullptr ? event->params : Words{};
}

Words script_globals(const Contents& contents)
{
    Words names;
    for (const auto& script : contents.scripts) {
        for (const auto& use : find_names(script.text, {}).globals) {
            if (use.is_assigned)
                names.push_back(use.name);
        }
    }
    return names;
}

Words member_choices(const LuaWord& word, const Contents& contents)
{
    static const std::map<std::string, std::string> members{
        {"game", "turn round phase side scenario last_turn over winner"},
        {"math", "abs ceil floor fmod huge max min pi sqrt tointeger type"},
        {"wargame", "friends enemies holds_enemy in_zone stacked step_cost odds_column supply_path turned can_see"},
        {":",
         "move_to remove has pieces neighbors is_next_to distance within has_edge has_feature in_region neighbor direction_to "
         "line_to lookup rows columns"}};
    const bool is_known = members.contains(word.owner);
    auto names =
        split_words(is_known ? members.at(word.owner) : "id name kind side at map terrain column row on_edge cost seats");
    for (const auto& property : contents.properties) {
        if (word.owner == "game" ? property.of == "game" : !is_known && property.of != "game")
            names.push_back(property.id);
    }
    return names;
}

Words text_choices(const LuaWord& word, const Module& module, const World& world)
{
    const auto meaning = meaning_of(word, world.contents.properties);
    if (const auto* property = find_id(world.contents.properties, word.owner))
        return property->choices;
    if (meaning != "key")
        return known_ids(module, world, meaning);
    Words keys;
    for (const auto& chart : world.contents.charts) {
        for (const auto& row : chart.rows)
            keys.push_back(word.argument == 0 ? row.key : "");
        append(keys, word.argument == 0 ? Words{} : chart.columns);
    }
    return keys;
}

} // namespace

std::vector<Fault> find_problems(const Module& module, Faults faults, const Pulse& pulse)
{
    lint(module, faults, pulse);
    return faults.sorted();
}

std::vector<ExampleOutcome> run_examples(const Module& module, const Pulse& pulse)
{
    compile_rules(module, {}); // a module that cannot be played at all says so once, not for each example
    ExampleRunner runner(module);
    std::vector<ExampleOutcome> outcomes;
    for (const auto& example : module.examples) {
        pulse(static_cast<double>(outcomes.size()) / static_cast<double>(module.examples.size()));
        outcomes.push_back({example.name, example.origin, runner.run(example).failures});
    }
    return outcomes;
}

std::optional<Fault> syntax_fault(const Field& field, const std::string& lua)
{
    auto code = lua;
    if (const auto tokens = lua_tokens(lua); field.key == "each" && tokens.size() > 2 && tokens[1].text == "in")
        code = lua.substr(static_cast<std::size_t>(tokens[2].text.data() - lua.data()));
    Faults of_an_empty_module;
    const Module empty;
    const auto compiled = compile_rules(empty, {}, of_an_empty_module);
    const auto& rules = *compiled;
    Faults faults;
    const auto form = field.control == Field::Control::expression ? Sandbox::Form::expression : Sandbox::Form::statements;
    rules.sandbox().compile({{trim(code).empty() ? "" : code, {"", 1}}, {}, form}, faults);
    return faults.empty() ? std::nullopt : std::optional(faults.sorted().front());
}

std::vector<Fault> problems_in(const Field& field, const std::vector<Fault>& problems)
{
    const auto lines = split(field.value, '\n');
    std::vector<Fault> found;
    for (auto fault : problems) {
        const int line = fault.origin.line - field.origin.line;
        if (field.value.empty() || fault.origin.file != field.origin.file || line < 0 || line >= std::ssize(lines))
            continue;
        // Several fields may share a line of the file. The word that the fault quotes tells whose it is.
        const auto quoted = split(fault.message, '"');
        const bool is_own =
            quoted.size() > 2 ? lines[static_cast<std::size_t>(line)].find(quoted[1]) != std::string::npos : lines.size() > 1;
        fault.origin.line = line + 1;
        if (is_own)
            found.push_back(std::move(fault));
    }
    return found;
}

const Words& built_in_globals()
{
    static const auto names = [] {
        Faults of_an_empty_module;
        const Module empty;
        return compile_rules(empty, {}, of_an_empty_module)->sandbox().global_names();
    }();
    return names;
}

Words names_in_scope(const Project& project, const Part& part)
{
    const auto& element = project[part];
    const auto world = project.world(part);
    auto names = split_words(element.get("params"));
    if (const auto action = project.enclosing(part, {"action"})) {
        for (const auto& param : project.children_of(*action, "param"))
            names.push_back(project[param].get("id"));
    }
    for (const auto& event : split_words(element.get("on")))
        append(names, params_of_event(world->contents, event));
    if (const auto* value = find_id(world->contents.values, element.get("value")))
        append(names, value->params);
    if (const auto each = split_words(element.get("each")); !each.empty())
        append(names, each.front() == "step" ? Words{"from", "to", "first"} : Words{each.front()});
    if (element.name == "property" || element.get("type") == "path")
        append(names, element.name == "property" ? Words{"self"} : Words{"from", "to"});
    return names;
}

Completion complete(const Project& project, const Part& part, const std::string& lua)
{
    const auto world = project.world(part);
    const auto word = word_at_end(lua);
    Words words;
    if (word.role == LuaWord::Role::text) {
        words = text_choices(word, *project.module(), *world);
    } else if (word.role == LuaWord::Role::member) {
        words = member_choices(word, world->contents);
    } else {
        words = names_in_scope(project, part);
        append(words, built_in_globals());
        append(words, script_globals(world->contents));
        rewrite_lua(lua.substr(0, lua.size() - word.word.size()), [&](const LuaWord& earlier) {
            if (earlier.role == LuaWord::Role::variable)
                words.push_back(earlier.word);
            return earlier.word;
        });
    }
    std::erase_if(words, [&](const std::string& each) { return !each.starts_with(word.word) || each == word.word; });
    const std::set<std::string> distinct(words.begin(), words.end());
    return {word.word.size(), {distinct.begin(), distinct.end()}};
}

} // namespace provost::editor
