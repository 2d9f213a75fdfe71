#include "module-format/geometry/kit_answers.hpp"

#include "module-format/base/lua_tokens.hpp"
#include "module-format/model/kit_expansion.hpp"

#include <fmt/core.h>

#include <set>

namespace provost {
namespace {

using AnswerSort = KitOption::Sort;

bool is_of_counters(const Property& property, const Contents& contents)
{
    return property.of == "piece" || find_id(contents.kinds, property.of) != nullptr;
}

bool is_numeric(const Property& property)
{
    return property.type == Type::integer || property.type == Type::number;
}

Words properties_for(AnswerSort sort, const Contents& contents)
{
    Words ids;
    for (const auto& property : contents.properties) {
        const bool fits = sort == AnswerSort::flag
                              ? property.of == "game" && property.type == Type::boolean
                              : is_of_counters(property, contents) &&
                                    (sort != AnswerSort::factor || (is_numeric(property) && !property.is_of_kit));
        if (fits && !property.is_hidden && !contains(ids, property.id))
            ids.push_back(property.id);
    }
    return ids;
}

std::string as_word(std::string_view text)
{
    return join(split_words(fold(text)), "-");
}

/// All that the counters have for a property as a game opens.
Words texts_of(const std::string& property, const Contents& contents)
{
    std::set<std::string> texts;
    const auto take = [&](const auto& holder) {
        for (const auto& assignment : holder.properties) {
            if (assignment.property == property)
                texts.insert(assignment.value);
        }
    };
    std::ranges::for_each(contents.counters, take);
    for (const auto& scenario : contents.scenarios)
        std::ranges::for_each(scenario.placements, take);
    for (const auto& each : contents.properties) {
        if (each.id == property && each.initial && is_of_counters(each, contents))
            texts.insert(*each.initial);
    }
    return {texts.begin(), texts.end()};
}

bool own_lua_mentions(const Contents& contents, std::string_view word)
{
    const auto holds = [&](const Code& code) { return !code.is_shipped && code.text.find(word) != npos; };
    const auto has_clause = [&](const Rule& rule) { return std::ranges::any_of(rule.clauses, holds, &Clause::body); };
    const auto has_set_up = [&](const Scenario& scenario) { return std::ranges::any_of(scenario.setup, holds); };
    return std::ranges::any_of(contents.scripts, holds) || std::ranges::any_of(contents.actions, holds, &Action::effect) ||
           std::ranges::any_of(contents.rules, has_clause) || std::ranges::any_of(contents.scenarios, has_set_up);
}

std::string advice_on_test(const PropertyTest& test, const Contents& contents)
{
    const auto is_it = [&](const Property& each) { return each.id == test.property && is_of_counters(each, contents); };
    const auto property = std::ranges::find_if(contents.properties, is_it);
    if (property == contents.properties.end())
        return "Counters have no such property. " + suggest(test.property, properties_for(AnswerSort::property, contents));
    const auto is_number = [](const std::string& word) { return parse_number(word).has_value(); };
    if (is_numeric(*property)) {
        const bool is_sound =
            contains(Words{"", "=", "<", "<=", ">", ">="}, test.sign) && std::ranges::all_of(test.values, is_number);
        return is_sound ? "" : fmt::format("Compare it with a number, as in {}>=2.", test.property);
    }
    if (property->type != Type::choice && property->type != Type::text)
        return test.sign.empty() ? "" : fmt::format("Write just {}.", test.property);
    if (test.sign != "=")
        return fmt::format("Say which, as in {}={}.", test.property,
                           property->choices.empty() ? "..." : property->choices.front());
    Words choices;
    for (const auto& each : contents.properties)
        append(choices, is_it(each) ? each.choices : Words{});
    for (const auto& value : property->type == Type::choice ? test.values : Words{}) {
        if (!contains(choices, value))
            return suggest(value, choices);
    }
    return "";
}

std::string advice_on_figure(const KitOption& option, const std::string& word)
{
    const auto figure = parse_figure(word, option.sort);
    if (!figure && option.sort == AnswerSort::multiplier)
        return "Write what it is multiplied by, such as x2 or 1/2.";
    if (!figure)
        return option.sort == AnswerSort::integer ? "Write a whole number." : "Write a number, such as 2, -1 or 1/2.";
    if (option.min && *figure < *option.min)
        return fmt::format("It is at least {}.", format_number(*option.min));
    return option.max && *figure > *option.max ? fmt::format("It is at most {}.", format_number(*option.max)) : "";
}

std::string advice_on_word(const KitOption& option, const std::string& word, const Contents& contents, const Board& board)
{
    switch (option.sort) {
    case AnswerSort::integer:
    case AnswerSort::number:
    case AnswerSort::multiplier:
        return advice_on_figure(option, word);
    case AnswerSort::text:
    case AnswerSort::heading:
    case AnswerSort::cell:
        return "";
    case AnswerSort::name:
        return is_lua_name(word) ? "" : "Use one word of letters, digits and _.";
    case AnswerSort::turns:
        return parse_turns(word) ? "" : "Write a turn such as 4, some such as 2-5, or all from one on, such as 6+.";
    case AnswerSort::tests:
        return advice_on_test(PropertyTest(word), contents);
    default:
        break;
    }
    const auto known = possible_answers(option, contents, board);
    if (contains(known, word) || ((option.sort == AnswerSort::place || option.sort == AnswerSort::space) && board.find(word)))
        return "";
    return known.empty() ? "The module has nothing of that name." : suggest(word, known);
}

class AnswerChecker {
public:
    AnswerChecker(const Module& module, const Contents& contents, const Board& board, Faults& faults)
        : module_(module), contents_(contents), board_(board), faults_(faults)
    {
    }

    void check(const KitUse& use)
    {
        const auto& kit = *find_kit(module_, use.kit);
        check(use.answers, kit.options, kit.name);
        for (const auto& option : kit.options) {
            if (option.is_required && meets(option.only_if, kit, use))
                demand(option, use.answers, kit.name);
        }
        std::set<Words> seen;
        for (const auto& entry : use.entries) {
            if (const auto* table = entry.table == condition_table ? nullptr : find_id(kit.tables, entry.table))
                check(entry, *table, seen);
            else
                faults_.add(entry.answers.origin, fmt::format("The kit {} takes no <{}>.", kit.id, entry.table),
                            kit.tables.empty() ? "Remove it." : suggest(entry.table, ids_of(kit.tables)));
        }
        for (const auto& wording : use.wordings) {
            if (find_id(kit.contents.rules, wording.rule) == nullptr)
                faults_.add({wording.origin, fmt::format("The kit {} has no rule {}.", kit.id, wording.rule),
                             suggest(wording.rule, ids_of(kit.contents.rules)), false});
        }
    }

private:
    void check(const KitEntry& entry, const KitTable& table, std::set<Words>& seen)
    {
        const auto& origin = entry.answers.origin;
        check(entry.answers, table.options, table.name);
        for (const auto& option : table.options) {
            if (option.is_required)
                demand(option, entry.answers, table.name);
            if (option.id == table.key && !seen.insert({table.id, entry.answers.to(option)}).second)
                faults_.add(origin, fmt::format("{}: \"{}\" is listed twice.", table.name, entry.answers.to(option)),
                            "Remove one.");
        }
        if (!table.takes_conditions && !entry.conditions.empty())
            faults_.add(origin, fmt::format("{}: this takes no condition.", table.name), "Remove the <where>.");
        for (const auto& condition : entry.conditions)
            check(condition, condition_options(module_), "Condition");
    }

    void demand(const KitOption& option, const Answers& answers, const std::string& title)
    {
        if (answers.to(option).empty())
            faults_.add(answers.origin, fmt::format("{}: \"{}\" ({}) is not answered.", title, option.name, option.id),
                        option.help);
    }

    void check(const Answers& answers, const std::vector<KitOption>& options, const std::string& title)
    {
        for (const auto& given : answers.given) {
            const auto* option = find_id(options, given.property);
            if (option == nullptr) {
                faults_.add(given.origin, fmt::format("{}: there is no option \"{}\".", title, given.property),
                            options.empty() ? "Remove it." : suggest(given.property, ids_of(options)));
            } else if (const auto fault = fault_in_answer(*option, single_spaced(given.value), contents_, board_)) {
                faults_.add(given.origin, fmt::format("{}: {}", title, fault->message), fault->suggestion);
            } else if (option->sort == AnswerSort::tests) {
                for (const auto& word : split_words(given.value))
                    check_texts(PropertyTest(word), given.origin);
            }
        }
    }

    /// A property that takes any text has no list to hold a word to, but for what the counters have.
    void check_texts(const PropertyTest& test, const Origin& origin)
    {
        const auto is_it = [&](const Property& each) { return each.id == test.property && is_of_counters(each, contents_); };
        const auto is_printed = [&](const Property& each) {
            return !is_it(each) || (each.type == Type::text && each.derived.empty() && !each.is_of_kit);
        };
        if (!std::ranges::all_of(contents_.properties, is_printed))
            return;
        auto known = texts_of(test.property, contents_);
        std::ranges::transform(known, known.begin(), as_word);
        for (const auto& value : known.empty() ? Words() : test.values) {
            if (!contains(known, as_word(value)) && !own_lua_mentions(contents_, value))
                faults_.add({origin, fmt::format("No counter has {} as its {}.", value, test.property),
                             suggest(value, known) + " If counters get it only in play, make the property a choice.", false});
        }
    }

    const Module& module_;
    const Contents& contents_;
    const Board& board_;
    Faults& faults_;
};

} // namespace

Words possible_answers(const KitOption& option, const Contents& contents, const Board& board)
{
    Words ids;
    switch (option.sort) {
    case AnswerSort::choice:
    case AnswerSort::text:
        return ids_of(option.choices);
    case AnswerSort::boolean:
        return {"true", "false"};
    case AnswerSort::chart:
        return ids_of(contents.charts);
    case AnswerSort::factor:
    case AnswerSort::property:
    case AnswerSort::flag:
        return properties_for(option.sort, contents);
    case AnswerSort::phase:
        return contents.sequence ? ids_of(contents.sequence->phases) : Words{};
    case AnswerSort::side:
        return ids_of(contents.sides);
    case AnswerSort::kind:
        return ids_of(contents.kinds);
    case AnswerSort::counter:
        return ids_of(contents.counters);
    case AnswerSort::scenario:
        return ids_of(contents.scenarios);
    case AnswerSort::feature:
        return board.features();
    case AnswerSort::place:
        ids = board.terrains();
        append(ids, board.regions());
        return ids;
    case AnswerSort::space:
        for (const auto& map : contents.maps)
            append(ids, ids_of(map.spaces));
        return ids;
    default:
        return ids;
    }
}

std::optional<Fault> fault_in_answer(const KitOption& option, const std::string& answer, const Contents& contents,
                                     const Board& board)
{
    for (const auto& word : option.takes_several || answer.empty() ? split_words(answer) : Words{answer}) {
        if (auto advice = advice_on_word(option, word, contents, board); !advice.empty())
            return Fault{{}, fmt::format(R"("{}" cannot be "{}".)", option.name, word), std::move(advice)};
    }
    return std::nullopt;
}

Words texts_meant_by(const std::string& word, const std::string& property, const Contents& contents)
{
    auto texts = texts_of(property, contents);
    std::erase_if(texts, [&](const std::string& text) { return as_word(text) != as_word(word); });
    return texts;
}

bool own_logic_mentions(const Contents& contents, std::string_view word)
{
    const auto sets_it = [&](const auto& holder) {
        return std::ranges::count(holder.properties, word, &Assignment::property) > 0;
    };
    return own_lua_mentions(contents, word) || std::ranges::any_of(contents.scenarios, [&](const Scenario& scenario) {
               return std::ranges::any_of(scenario.placements, sets_it) || std::ranges::any_of(scenario.states, sets_it);
           });
}

void check_kit_answers(const Module& module, const Contents& contents, const Board& board, Faults& faults)
{
    AnswerChecker checker(module, contents, board, faults);
    for (const auto& use : contents.uses)
        checker.check(use);
}

} // namespace provost
