#include "checker/script/lua_names.hpp"
#include "checker/script/sandbox.hpp"
#include "checker/workshop/lint.hpp"
#include "module-format/model/kit_expansion.hpp"
#include "module-format/model/kit_words.hpp"
#include "module-format/model/references.hpp"

#include <fmt/core.h>

#include <array>

namespace provost {
namespace {

constexpr auto known_id_arguments = std::to_array<IdArgument>({
    {"piece", 0, "piece"},
    {"space", 0, "space"},
    {"side", 0, "side"},
    {"chart", 0, "chart"},
    {"value", 0, "value"},
    {"setting", 0, "setting"},
    {"variant", 0, "variant"},
    {"emit", 0, "event"},
    {"later", 0, "event"},
    {"schedule", 1, "event"},
    {"decide", 1, "action"},
    {"offer", 1, "action"},
    {"create", 0, "kind"},
    {"has", 0, "property"},
    {"has_edge", 1, "feature"},
    {"in_region", 0, "region"},
    {"has_feature", 0, "feature"},
});

void add_all(std::set<std::string>& known, const Words& more)
{
    known.insert(more.begin(), more.end());
}

Words words_of(const std::set<std::string>& known)
{
    return {known.begin(), known.end()};
}

} // namespace

std::span<const IdArgument> id_arguments()
{
    return known_id_arguments;
}

NameLint::NameLint(const Module& module)
{
    for (const auto& argument : known_id_arguments)
        ids_[std::string(argument.what)];
    add_all(ids_["variant"], ids_of(module.variants));
    add_all(ids_["event"], ids_of(built_in_events()));
    add_all(ids_["action"], ids_of(built_in_actions()));
    learn(module.contents);
    if (module.drill_ground)
        learn(*module.drill_ground);
    for (const auto& variant : module.variants)
        learn(variant.contents);
    for (const auto* kit : kits_of(module)) {
        add_all(members_, {"property", "sign", "values", "first", "last"}); // of answers that are tests or turns
        learn(kit->contents);
        members_.insert(lua_name_of(kit->id));
        for (const auto& option : kit->options)
            members_.insert(lua_name_of(option.id));
        for (const auto& table : kit->tables) {
            for (const auto& option : table.options)
                members_.insert(lua_name_of(option.id));
        }
    }
    learn(made_by_kits(module));
}

void NameLint::learn(const Contents& contents)
{
    add_all(ids_["piece"], ids_of(contents.counters));
    add_all(ids_["side"], ids_of(contents.sides));
    add_all(ids_["chart"], ids_of(contents.charts));
    add_all(ids_["value"], ids_of(contents.values));
    add_all(ids_["setting"], ids_of(contents.settings));
    add_all(ids_["event"], ids_of(contents.events));
    add_all(ids_["event"], ids_of(contents.actions));
    add_all(ids_["action"], ids_of(contents.actions));
    add_all(ids_["kind"], ids_of(contents.kinds));
    add_all(ids_["property"], ids_of(contents.properties));
    add_all(properties_, ids_of(contents.properties));
    // A table that is keyed by these ids can be read with a dot.
    add_all(members_, ids_of(contents.sides));
    add_all(members_, ids_of(contents.kinds));
    for (const auto& property : contents.properties) {
        add_all(members_, property.choices);
        if (property.type == Type::text)
            free_members_.insert(property.id);
        else
            add_all(texts_[property.id], property.choices);
    }
    add_all(texts_["kind"], ids_of(contents.kinds));
    add_all(texts_["scenario"], ids_of(contents.scenarios));
    if (contents.sequence)
        add_all(texts_["phase"], ids_of(contents.sequence->phases));
}

void NameLint::add(const Ruleset& rules)
{
    add_all(globals_, rules.sandbox().global_names());
    add_all(properties_, rules.sandbox().built_in_members());
    add_all(ids_["space"], ids_of(rules.board().spaces()));
    add_all(ids_["feature"], rules.board().features());
    add_all(ids_["region"], rules.board().regions());
    add_all(texts_["terrain"], rules.board().terrains());
    for (const auto& chunk : rules.sandbox().chunks()) {
        const auto key = fmt::format("{}\n{}\n{}", to_string(chunk.code.origin), join(chunk.params, " "), chunk.code.text);
        if (!chunks_.emplace(key, chunk).second)
            continue;
        const auto names = find_names(chunk.code.text, chunk.params);
        members_.insert(names.keys.begin(), names.keys.end());
        free_members_.insert(names.keys_of_texts.begin(), names.keys_of_texts.end());
        // `force.losses = 0` may add to a table of the script's own, but `unit.movd = true` is a slip.
        for (const auto& member : names.members) {
            if (member.is_assigned && !nearest(member.name, words_of(ids_["property"])) &&
                chunk.code.text.find('{') != std::string::npos)
                members_.insert(member.name);
        }
        if (names.keys.contains("id") && chunk.code.text.find("create") != std::string::npos)
            names_own_pieces_ = true;
    }
}

void NameLint::check(Faults& faults) const
{
    for (const auto& entry : chunks_) {
        if (!entry.second.code.origin.file.starts_with(shipped_kits_folder))
            check_chunk(entry.second, faults);
    }
}

/// Such a slip is no error to Lua. It only makes a rule hold always, or never.
void NameLint::check_comparison(const LuaNames::Comparison& comparison, const Origin& origin, Faults& faults) const
{
    const auto& [name, is_member, text, line] = comparison;
    const auto known = texts_.find(is_member ? name : "side");
    if (known == texts_.end() || free_members_.contains(name) || known->second.contains(text))
        return;
    if (!known->second.empty()) {
        faults.add_unknown(origin, name, text, words_of(known->second));
        return;
    }
    std::string advice = "Leave out the quotes, or compare it with what it can be.";
    for (const auto* what : {"piece", "space", "side"})
        advice = ids_.at(what).contains(text) ? fmt::format("Write {}(\"{}\").", what, text) : advice;
    faults.add(origin, fmt::format("{} is no text, so it never equals \"{}\".", name, text), advice);
}

void NameLint::check_chunk(const Sandbox::Chunk& chunk, Faults& faults) const
{
    const auto names = find_names(chunk.code.text, chunk.params);
    const auto at = [&](int line) { return Origin{chunk.code.origin.file, chunk.code.origin.line + line}; };
    for (const auto& use : names.globals) {
        if (use.is_assigned && chunk.form != Sandbox::Form::script) {
            faults.add(at(use.line), fmt::format("This assigns to the global \"{}\".", use.name),
                       "Put local before it, or use a declared property.");
        } else if (!globals_.contains(use.name)) {
            auto known = words_of(globals_);
            append(known, chunk.params);
            faults.add(at(use.line), fmt::format("The name \"{}\" is unknown here.", use.name), suggest(use.name, known));
        }
    }
    for (const auto& use : names.members) {
        if (!properties_.contains(use.name) && !members_.contains(use.name))
            faults.add_unknown(at(use.line), "property or method", use.name, words_of(properties_));
    }
    for (const auto& comparison : names.comparisons) {
        const auto is_it = [&](const LuaNames::Use& use) { return use.name == "mover"; };
        if (comparison.is_member || (comparison.name == "mover" && std::ranges::any_of(names.globals, is_it)))
            check_comparison(comparison, at(comparison.line), faults);
    }
    for (const auto& call : names.calls) {
        const auto argument = std::ranges::find_if(known_id_arguments, [&](const IdArgument& each) {
            return each.function == call.function && each.place == call.argument;
        });
        if (argument == known_id_arguments.end())
            continue;
        const auto& known = ids_.at(std::string(argument->what));
        const auto stem = call.text.substr(0, call.text.rfind('-'));
        const bool is_created = argument->what == "piece" && (names_own_pieces_ || ids_.at("kind").contains(stem));
        if (!known.contains(call.text) && !is_created)
            faults.add_unknown(at(call.line), argument->what, call.text, words_of(known));
    }
}

} // namespace provost
