#include "editor/document/kit_forms.hpp"

#include "module-format/geometry/kit_answers.hpp"
#include "module-format/model/kit_expansion.hpp"
#include "module-format/model/kit_words.hpp"
#include "module-format/xml/grammar.hpp"

#include <fmt/core.h>

namespace provost::editor {
namespace {

using QuestionSort = KitOption::Sort;

const KitUse* use_in(const World& world, const Kit& kit)
{
    const auto found = std::ranges::find(world.contents.uses, kit.id, &KitUse::kit);
    return found == world.contents.uses.end() ? nullptr : &*found;
}

/// Such as disrupted and arm=cavalry.
Words tests_on_offer(const World& world)
{
    Words tests;
    for (const auto& id : possible_answers({.sort = QuestionSort::property}, world.contents, world.board)) {
        const auto& property = *find_id(world.contents.properties, id);
        auto values = property.choices;
        for (const auto& counter :
             property.type == Type::text ? std::span(world.contents.counters) : std::span<const Counter>()) {
            for (const auto& given : counter.properties)
                append(values, given.property == id && is_id(given.value) && !contains(values, given.value) ? Words{given.value}
                                                                                                            : Words{});
        }
        for (const auto& value : values)
            tests.push_back(fmt::format("{}={}", id, value));
        if (property.type == Type::boolean)
            tests.push_back(id);
    }
    return tests;
}

/// The headings of all charts, or their short cells.
Words chart_words(const Contents& contents, QuestionSort sort)
{
    constexpr std::size_t longest_result = 5;
    std::set<std::string> words;
    for (const auto& chart : contents.charts) {
        if (sort == QuestionSort::heading)
            words.insert(chart.columns.begin(), chart.columns.end());
        for (const auto& row : sort == QuestionSort::cell ? std::span(chart.rows) : std::span<const ChartRow>())
            std::ranges::copy_if(row.cells, std::inserter(words, words.end()),
                                 [](const auto& cell) { return cell.size() <= longest_result; });
    }
    std::erase_if(words, [](const std::string& word) { return word.find_first_not_of("0123456789+-:./") == npos; });
    return {words.begin(), words.end()};
}

Field field_for(const KitOption& option, const World& world, std::string value)
{
    using enum Field::Control;
    Field field{.key = option.id,
                .label = option.name,
                .value = std::move(value),
                .help = option.help,
                .choices = possible_answers(option, world.contents, world.board),
                .is_required = option.is_required || !option.initial.empty(),
                .home = Field::Home::answer};
    if (option.sort == QuestionSort::tests)
        field.choices = tests_on_offer(world);
    if (option.sort == QuestionSort::heading || option.sort == QuestionSort::cell)
        field.choices = chart_words(world.contents, option.sort);
    const bool is_listed =
        option.sort == QuestionSort::choice || (option.sort >= QuestionSort::chart && option.sort < QuestionSort::place);
    if (option.sort == QuestionSort::boolean)
        field.control = flag;
    else if (option.takes_several)
        field.control = field.choices.empty() ? line : several;
    else if (is_listed)
        field.control = choice;
    else
        field.control = field.choices.empty() ? line : open_choice;
    for (const auto& id : field.control == choice || field.control == several ? field.choices : Words{}) {
        if (const auto* own = find_id(option.choices, id))
            field.captions.push_back(own->name);
        else
            field.captions.push_back(option.sort == QuestionSort::tests ? id : answer_as_prose(option, id, world.contents));
    }
    return field;
}

Field own_field(const Element& element, const std::string& key, Field::Control control = Field::Control::line)
{
    Field field{.key = key, .control = control, .value = element.get(key)};
    describe_field("entry", field);
    return field;
}

/// Ticking two arms means either of them.
std::string merged_tests(const std::string& answer)
{
    Words tests;
    for (const auto& word : split_words(answer)) {
        const PropertyTest test(word);
        const auto like =
            std::ranges::find_if(tests, [&](const std::string& other) { return other.starts_with(test.property + "="); });
        if (test.sign == "=" && like != tests.end())
            *like += "," + join(test.values, ",");
        else
            tests.push_back(word);
    }
    return join(tests, " ");
}

Fields options_of_use(const Element& element, const Kit& kit, const World& world)
{
    const auto* in_force = use_in(world, kit);
    auto use = in_force != nullptr ? *in_force : KitUse{};
    for (const auto& option : kit.options) {
        if (const auto own = assignment_of(element, option.id))
            use.answers.given.push_back({option.id, *own});
    }
    Fields fields;
    for (const auto& option : kit.options) {
        if (meets(option.only_if, kit, use))
            fields.push_back(field_for(option, world, use.answers.to(option)));
    }
    return fields;
}

Fields options_of_entry(const Element* element, std::span<const KitOption> options, const World& world)
{
    Fields fields;
    for (const auto& option : options) {
        const auto own = element != nullptr ? single_spaced(element->get(option.id)) : "";
        fields.push_back(field_for(option, world, own.empty() ? option.initial : own));
    }
    return fields;
}

/// So that they can be emptied.
void add_strays(Fields& fields, const Element& holder, std::span<const KitOption> options)
{
    for (const auto& attribute : holder.attributes) {
        if (find_id(options, attribute.name) == nullptr && !contains(Words{"id", "cite", "drop"}, attribute.name))
            fields.push_back({.key = attribute.name,
                              .label = attribute.name,
                              .value = attribute.value,
                              .help = "The kit has no such option. Empty it to remove it.",
                              .home = Field::Home::answer});
    }
}

} // namespace

std::optional<Questions> questions_of(const Module& module, const Source& source, const Address& address)
{
    const auto& element = element_at(source, address);
    if (element.name == "use") {
        const auto* kit = find_kit(module, element.get("kit"));
        return kit != nullptr ? std::optional(Questions{kit, nullptr, kit->options, kit->name, kit->about}) : std::nullopt;
    }
    const auto parent =
        element.name == condition_table || rule_for(element.name) == nullptr ? parent_of(source, address) : std::nullopt;
    auto questions = parent ? questions_of(module, source, *parent) : std::nullopt;
    if (!questions)
        return std::nullopt;
    const auto* holder = element.name == condition_table ? find_kit(module, basic_kit) : questions->kit;
    const auto* table = holder != nullptr ? find_id(holder->tables, element.name) : nullptr;
    if (table == nullptr)
        return std::nullopt;
    return Questions{questions->kit, table, table->options, table->name, table->help};
}

Fields kit_fields(const Project& project, const Part& part, const Questions& questions)
{
    const auto& element = project[part];
    const auto world = project.world(part);
    const bool is_use = questions.table == nullptr;
    auto fields =
        is_use ? options_of_use(element, *questions.kit, *world) : options_of_entry(&element, questions.options, *world);
    for (const auto& set : is_use ? project.children_of(part, "set") : std::vector{part})
        add_strays(fields, project[set], questions.options);
    if (element.name == condition_table)
        return fields;
    if (const auto* use = is_use ? nullptr : use_in(*world, *questions.kit)) {
        std::erase_if(fields, [&](const Field& field) {
            const auto* option = find_id(questions.options, field.key);
            return option != nullptr && element.find(field.key) == nullptr && !meets(option->only_if, *questions.kit, *use);
        });
    }
    fields.push_back(own_field(element, "cite"));
    if (is_use)
        return fields;
    const auto texts = project.children_of(part, "text");
    fields.push_back(own_field(element, "id"));
    auto& words = fields.emplace_back(own_field(element, "text", Field::Control::prose));
    words.value = texts.empty() ? "" : single_spaced(project[texts.front()].text);
    words.home = Field::Home::child;
    if (const auto use = project.parent_of(part); use && project[*use].get("amends") == "true")
        fields.push_back(own_field(element, "drop", Field::Control::flag));
    for (auto& field : fields)
        field.home = field.home == Field::Home::attribute ? Field::Home::answer : field.home;
    return fields;
}

Fields condition_fields(const Project& project, const Part& beside, const Element* condition)
{
    return options_of_entry(condition, condition_options(*project.module()), *project.world(beside));
}

void set_answer(Transaction& transaction, const Address& address, const Field& field, const std::string& value)
{
    const auto questions = questions_of(transaction.module(), transaction.source(), address).value_or(Questions{});
    const auto* option = find_id(questions.options, field.key);
    auto answer = option != nullptr && option->sort == QuestionSort::tests ? merged_tests(value) : single_spaced(value);
    if (option != nullptr && option->takes_several && option->sort != QuestionSort::tests)
        answer = single_spaced(join(split(answer, ','), " "));
    const auto& world = transaction.world();
    if (const auto fault = option != nullptr ? fault_in_answer(*option, answer, world.contents, world.board) : std::nullopt)
        throw Unusable(fault->message + " " + fault->suggestion);
    if (field.key == "id" && !answer.empty() && !is_id(answer))
        throw Unusable(fmt::format("\"{}\" cannot be an id. Use letters, digits and hyphens.", answer));
    auto& element = transaction[address];
    const auto usual = option != nullptr ? option->initial : "";
    const bool is_usual = answer.empty() || answer == (usual.empty() && field.control == Field::Control::flag ? "false" : usual);
    if (element.name != "use") {
        set_attribute(element, field.key, is_usual ? "" : answer);
        return;
    }
    // An amendment must say even the usual answer, or the module's would hold.
    const bool goes_unsaid = is_usual && (option == nullptr || element.get("amends") != "true");
    assign(element, field.key, goes_unsaid ? std::nullopt : std::optional(answer));
    std::ranges::stable_partition(element.children, [](const Element& child) { return child.name == "set"; });
}

std::string condition_in_words(const Project& project, const Part& condition)
{
    Answers answers;
    for (const auto& attribute : project[condition].attributes)
        answers.given.push_back({attribute.name, attribute.value});
    const auto words = conditions_as_prose({answers}, *project.module(), project.world(condition)->contents);
    return words.empty() ? "It asks nothing yet." : words.substr(words.find_first_not_of(", "));
}

std::vector<Rule> rules_made_by(const Project& project, const Part& use)
{
    std::vector<Rule> rules;
    std::ranges::copy_if(project.world(use)->contents.rules, std::back_inserter(rules),
                         [kit = project[use].get("kit")](const Rule& rule) { return rule.kit == kit && !rule.text.empty(); });
    return rules;
}

} // namespace provost::editor
