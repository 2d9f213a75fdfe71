#include "module-format/model/names.hpp"
#include "module-format/xml/fields.hpp"
#include "module-format/xml/grammar.hpp"
#include "module-format/xml/source.hpp"

#include <embedded_kits.hpp>
#include <fmt/core.h>

#include <memory>
#include <mutex>

namespace provost::fields {
namespace {

KitOption read_option(const Element& e)
{
    return {named(e),
            member<KitOption::Sort>(e.get("type"), option_sort_names),
            flag(e, "several"),
            flag(e, "required"),
            e.get("default"),
            parse_number(e.get("min")),
            parse_number(e.get("max")),
            each(e, "choice", [](const Element& choice) { return KitOption::Choice{named(choice), single_spaced(choice.text)}; }),
            prose(e, "text"),
            e.get("if"),
            e.get("says")};
}

KitTable read_table(const Element& e, Faults& faults)
{
    if (rule_for(e.get("id")) != nullptr && e.get("id") != condition_table)
        faults.add(e.origin, fmt::format("<{}> already means something else in a module.", e.get("id")),
                   "Give the table another id.");
    return {named(e), prose(e, "text"), e.get("key"), flag(e, "conditions"), each(e, "option", read_option)};
}

Answers read_answers(const Element& element, const Words& others = {})
{
    Answers answers{element.origin};
    for (const auto& attribute : element.attributes) {
        if (!contains(others, attribute.name))
            answers.given.push_back({attribute.name, attribute.value, {element.origin.file, attribute.line}});
    }
    return answers;
}

void check_proviso(const Proviso& proviso, const Origin& origin, const Kit& kit, Faults& faults)
{
    auto known = ids_of(kit.tables);
    if (!proviso.for_each.empty() && !contains(known, proviso.for_each))
        faults.add_unknown(origin, "table", proviso.for_each, known);
    append(known, ids_of(kit.options));
    for (const auto& word : split_words(join(split(proviso.only_if, '|'), " "))) {
        const PropertyTest test(word.substr(word.starts_with('!') ? 1 : 0));
        const auto* option = find_id(kit.options, test.property);
        if (!contains(known, split(test.property, '.').front()))
            faults.add_unknown(origin, "option", test.property, known);
        for (const auto& value : option != nullptr ? test.values : Words{}) {
            if (find_id(option->choices, value) == nullptr)
                faults.add_unknown(origin, "choice", value, ids_of(option->choices));
        }
    }
}

} // namespace

Proviso read_proviso(const Element& element)
{
    return {element.get("if"), element.get("for")};
}

KitUse read_use(const Element& element)
{
    KitUse use{element.origin,      element.get("kit"),      integer(element, "version"),
               element.get("cite"), flag(element, "amends"), {element.origin, read_assignments(element)}};
    for (const auto& child : element.children) {
        if (child.name == "wording") {
            use.wordings.push_back({child.origin, child.get("rule"), child.get("cite"), single_spaced(child.text)});
        } else if (rule_for(child.name) == nullptr) {
            use.entries.push_back({child.name, child.get("id"), child.get("cite"), prose(child, "text"), flag(child, "drop"),
                                   read_answers(child, {"id", "cite", "drop"}),
                                   each(child, "where", [](const Element& where) { return read_answers(where); })});
        }
    }
    return use;
}

Kit read_kit(const Element& element, Faults& faults)
{
    Kit kit{named(element),
            integer(element, "version").value_or(1),
            element.get("family"),
            prose(element, "about"),
            words(element, "needs"),
            each(element, "option", read_option),
            each(element, "table", [&](const Element& table) { return read_table(table, faults); })};
    read_components(element, kit.contents, faults);
    read_logic(element, kit.contents, faults);
    for (const auto& option : kit.options)
        check_proviso({option.only_if}, option.origin, kit, faults);
    for (const auto& property : kit.contents.properties)
        check_proviso(property.proviso, property.origin, kit, faults);
    for (const auto& action : kit.contents.actions)
        check_proviso(action.proviso, action.origin, kit, faults);
    for (auto& rule : kit.contents.rules) {
        rule.kit = kit.id;
        check_proviso(rule.proviso, rule.origin, kit, faults);
        for (const auto& clause : rule.clauses)
            check_proviso(clause.proviso, clause.origin, kit, faults);
    }
    return kit;
}

} // namespace provost::fields

namespace provost {
namespace {

void mark_as_shipped(Contents& contents)
{
    const auto mark = [](auto&... codes) { ((codes.is_shipped = true), ...); };
    std::ranges::for_each(contents.scripts, mark);
    for (auto& property : contents.properties)
        mark(property.derived);
    for (auto& value : contents.values)
        mark(value.base);
    for (auto& action : contents.actions) {
        mark(action.effect);
        for (auto& param : action.params)
            mark(param.of, param.cost, param.limit, param.among, param.deal, param.from, param.stops);
    }
    for (auto& rule : contents.rules) {
        for (auto& clause : rule.clauses)
            mark(clause.each_list, clause.when, clause.message, clause.body);
    }
}

Kit read_shipped_kit(const std::string& file)
{
    Source source{.path = std::string(shipped_kits_folder), .main_file = "module.xml"};
    source.files = {{"module.xml", fmt::format(R"(<module format="1" id="kits"><include file="{}"/></module>)", file)}};
    for (const auto& [name, text] : embedded_kit_files)
        source.files.emplace(name, text);
    Faults faults;
    parse_documents(source, faults);
    auto kits = fields::each(expand(source, faults).value_or(Element{}), "kit",
                             [&](const Element& kit) { return fields::read_kit(kit, faults); });
    faults.refuse_if_blocking();
    mark_as_shipped(kits.at(0).contents);
    return std::move(kits.front());
}

/// Each is in a file of its own name.
ShippedKit shipped_kit(const Element& include)
{
    struct Shelf {
        std::once_flag filled;
        Kit kit;
    };
    const auto file = include.get("file");
    return {file.substr(0, file.rfind('.')), [file, shelf = std::make_shared<Shelf>()]() -> const Kit& {
                std::call_once(shelf->filled, [&] { shelf->kit = read_shipped_kit(file); });
                return shelf->kit;
            }};
}

} // namespace

std::span<const ShippedKit> shipped_kits()
{
    static const auto kits = [] {
        const auto list = std::ranges::find_if(embedded_kit_files, [](const auto& file) { return file.first == "kits.xml"; });
        Faults faults;
        return fields::each(parse_xml(list->second, "kits.xml", faults).value_or(Document{}).root, "include", shipped_kit);
    }();
    return kits;
}

} // namespace provost
