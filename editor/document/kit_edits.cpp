#include "editor/document/kit_edits.hpp"

#include "editor/document/kit_forms.hpp"
#include "module-format/geometry/kit_answers.hpp"
#include "module-format/model/kit_expansion.hpp"
#include "module-format/model/kit_words.hpp"

namespace provost::editor {
namespace {

/// "Movement phases" suggests Blue Movement, and "Defence factor" a property called defense.
bool is_suggested_by(const KitOption& option, const std::string& name)
{
    constexpr std::size_t stem = 4;
    const auto words = split(id_from(name), '-');
    return std::ranges::any_of(split(id_from(option.name), '-'), [&](const std::string& word) {
        return word.size() >= stem &&
               std::ranges::any_of(words, [&](const std::string& own) { return own.starts_with(word.substr(0, stem)); });
    });
}

std::string guess_at(const KitOption& option, const World& world)
{
    const auto known = possible_answers(option, world.contents, world.board);
    Words likely;
    std::ranges::copy_if(known, std::back_inserter(likely), [&](const std::string& id) {
        return is_suggested_by(option, id + " " + answer_as_prose(option, id, world.contents));
    });
    if (likely.empty() && (option.sort == KitOption::Sort::factor || option.sort == KitOption::Sort::side) && !known.empty())
        return known.front();
    return likely.empty() || option.takes_several ? join(likely, " ") : likely.front();
}

bool uses(const Source& source, const Address& holder, const std::string& kit)
{
    return std::ranges::any_of(children_of(source, holder, "use"),
                               [&](const Address& use) { return element_at(source, use).get("kit") == kit; });
}

/// The basic kit is in force whether or not it is written down.
bool is_in_force(const Transaction& transaction, const Address& holder, const Kit& kit)
{
    const auto& in_force = transaction.world().contents.uses;
    return transaction[holder].name != "module" && std::ranges::count(in_force, kit.id, &KitUse::kit) > 0;
}

} // namespace

std::vector<const Kit*> kits_to_add(const Module& module, const Source& source, const Address& holder)
{
    // A module that uses no kit yet has not taken in the shipped ones.
    auto kits = kits_of(shipped_kits(), module.kits);
    std::erase_if(kits, [&](const Kit* kit) { return uses(source, holder, kit->id); });
    return kits;
}

Address add_kit(Transaction& transaction, const Address& holder, const Kit& kit)
{
    const bool amends = is_in_force(transaction, holder, kit);
    auto use = make_element(
        "use", {{"kit", kit.id}, {"version", amends ? "" : std::to_string(kit.version)}, {"amends", amends ? "true" : ""}});
    for (const auto& option : kit.options) {
        if (const auto guess =
                !amends && option.is_required && meets(option.only_if, kit, {}) ? guess_at(option, transaction.world()) : "";
            !guess.empty())
            assign(use, option.id, guess);
    }
    const auto address = add_element(transaction.source(), holder, std::move(use));
    for (const auto& id : kit.needs) {
        const auto lacking = kits_to_add(transaction.module(), transaction.source(), holder);
        const auto need = std::ranges::find(lacking, id, &Kit::id);
        if (need != lacking.end() && !is_in_force(transaction, holder, **need)) {
            add_kit(transaction, holder, **need);
            transaction.remarks.push_back(kit.name + " needs " + (*need)->name + ", so that kit has been added too.");
        }
    }
    return transaction.focus = address;
}

Address add_entry(Transaction& transaction, const Address& use, const KitTable& table)
{
    auto entry = make_element(table.id);
    for (const auto& option : table.options)
        set_attribute(entry, option.id, option.is_required ? guess_at(option, transaction.world()) : "");
    return transaction.focus = add_element(transaction.source(), use, std::move(entry));
}

void set_condition(Transaction& transaction, const Address& entry_or_condition, const Fields& answers)
{
    const auto condition =
        transaction[entry_or_condition].name == condition_table
            ? entry_or_condition
            : add_element(transaction.source(), entry_or_condition, make_element(std::string(condition_table)));
    for (const auto& field : answers)
        set_answer(transaction, condition, field, field.value);
    const auto is_a_test = [](const Attribute& answer) { return answer.name != "who" && answer.name != "not"; };
    if (std::ranges::none_of(transaction[condition].attributes, is_a_test))
        throw Unusable("This condition asks nothing. Fill in what it is to ask.");
    transaction.focus = condition;
}

void visit_answers(const Module& module, Element& use, const std::function<void(const KitOption&, std::string&)>& visit)
{
    const auto* kit = find_kit(module, use.get("kit"));
    const auto visit_all = [&](Element& holder, const std::vector<KitOption>& options) {
        for (auto& attribute : holder.attributes) {
            if (const auto* option = find_id(options, attribute.name))
                visit(*option, attribute.value);
        }
    };
    for (auto& child : kit != nullptr ? std::span(use.children) : std::span<Element>()) {
        const auto* table = find_id(kit->tables, child.name);
        if (child.name == "set" || table != nullptr)
            visit_all(child, table != nullptr ? table->options : kit->options);
        for (auto& condition : child.children)
            visit_all(condition, condition_options(module));
    }
}

} // namespace provost::editor
