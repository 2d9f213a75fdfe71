#include "editor/document/meanings.hpp"

#include "checker/script/rule_compiler.hpp"
#include "checker/workshop/lint.hpp"

namespace provost::editor {

std::string meaning_of(const LuaWord& text, const std::vector<Property>& properties)
{
    if (!text.owner.empty()) {
        if (const auto* property = find_id(properties, text.owner))
            return property->type == Type::choice ? "word" : "";
        if (contains(Words{"terrain", "kind", "phase", "scenario", "map", "region", "action"}, text.owner))
            return text.owner;
        if (contains(Words{"side.id", "mover.id"}, text.owner))
            return "side";
        return text.owner == "name" ? "word" : "";
    }
    if (!text.is_whole_argument)
        return "";
    for (const auto& argument : id_arguments()) {
        if (argument.function == text.function && argument.place == text.argument)
            return std::string(argument.what == "piece" ? "counter" : argument.what);
    }
    if (text.function == "lookup")
        return "key";
    return contains(Words{"result", "show", "error"}, text.function) && text.argument == 0 ? "word" : "";
}

const Words& built_in_words()
{
    static const auto words = [] {
        Faults of_an_empty_module;
        const Module empty;
        auto all = compile_rules(empty, {}, of_an_empty_module)->sandbox().built_in_members();
        append(all, split_words("from to cost limit region in_play source blocks roads barriers"));
        return all;
    }();
    return words;
}

std::vector<const Contents*> all_contents(const Module& module)
{
    std::vector all{&module.contents};
    for (const auto& variant : module.variants)
        all.push_back(&variant.contents);
    return all;
}

} // namespace provost::editor
