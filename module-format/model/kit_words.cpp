#include "module-format/model/kit_words.hpp"

#include "module-format/model/kit_expansion.hpp"

#include <fmt/core.h>

#include <map>

namespace provost {
namespace {

using OptionSort = KitOption::Sort;

std::string lua_text(std::string_view text)
{
    std::string literal = "\"";
    for (const char c : text) {
        const bool is_plain = static_cast<unsigned char>(c) >= ' ' && c != '"' && c != '\\';
        literal += is_plain ? std::string(1, c) : fmt::format("\\{:03}", static_cast<int>(c));
    }
    return literal + '"';
}

std::string lua_table(const Words& members)
{
    return "{" + join(members, ",") + "}";
}

std::string word_as_lua(OptionSort sort, const std::string& word)
{
    switch (sort) {
    case OptionSort::boolean:
        return word == "true" ? "true" : "false";
    case OptionSort::integer:
    case OptionSort::number:
    case OptionSort::multiplier:
        return fmt::format("({})", parse_figure(word, sort).value_or(0));
    case OptionSort::turns: {
        const auto [first, last] = parse_turns(word).value_or(std::pair(0, 0));
        return fmt::format("{{first={},last={}}}", first, last);
    }
    case OptionSort::tests: {
        auto test = PropertyTest(word);
        std::ranges::transform(test.values, test.values.begin(), lua_text);
        return fmt::format("{{property={},sign={},values={}}}", lua_text(test.property), lua_text(test.sign),
                           lua_table(test.values));
    }
    default:
        return lua_text(word);
    }
}

Words answers_as_fields(const std::vector<KitOption>& options, const Answers& answers, Contents& contents)
{
    contents.answer_origins.push_back(answers.origin);
    Words fields{fmt::format("origin={}", contents.answer_origins.size())};
    for (const auto& option : options)
        fields.push_back(fmt::format("[{}]={}", lua_text(lua_name_of(option.id)), answer_as_lua(option, answers.to(option))));
    return fields;
}

std::string entry_as_lua(const KitTable& table, const KitEntry& entry, const Module& module, Contents& contents)
{
    auto fields = answers_as_fields(table.options, entry.answers, contents);
    if (!entry.id.empty())
        fields.push_back("id=" + lua_text(entry.id));
    Words conditions;
    for (const auto& condition : entry.conditions)
        conditions.push_back(lua_table(answers_as_fields(condition_options(module), condition, contents)));
    fields.push_back("where=" + lua_table(conditions));
    return lua_table(fields);
}

template <class Items>
std::string name_among(const Items& items, const std::string& id)
{
    const auto* item = find_id(items, id);
    return item != nullptr ? item->name : id;
}

std::string test_as_prose(const PropertyTest& test, const Contents& contents)
{
    static const std::map<std::string, std::string> relations{
        {"<", "under "}, {"<=", "at most "}, {">", "over "}, {">=", "at least "}};
    auto name = name_among(contents.properties, test.property);
    std::ranges::replace(name, '_', ' '); // where there is only an id
    if (test.sign.empty())
        return name.starts_with("Has ") ? fold(name) : "is " + fold(name);
    const auto values = list_in_prose(test.values, "or");
    return fmt::format("has {}{} as its {}", relations.contains(test.sign) ? relations.at(test.sign) : "", values, fold(name));
}

std::string word_as_prose(const KitOption& option, const std::string& word, const Contents& contents)
{
    switch (option.sort) {
    case OptionSort::boolean:
        return ""; // it only says whether its sentence is there
    case OptionSort::choice: {
        const auto* choice = find_id(option.choices, word);
        return choice != nullptr ? choice->text : word;
    }
    case OptionSort::multiplier:
        return word.substr(std::min(word.find_first_of("0123456789."), word.size()));
    case OptionSort::turns:
        return word.ends_with('+') ? word.substr(0, word.size() - 1) + " or later" : join(split(word, '-'), " to ");
    case OptionSort::tests:
        return test_as_prose(PropertyTest(word), contents);
    case OptionSort::chart:
        return name_among(contents.charts, word);
    case OptionSort::factor:
    case OptionSort::property:
    case OptionSort::flag:
        return fold(name_among(contents.properties, word));
    case OptionSort::phase:
        return contents.sequence ? name_among(contents.sequence->phases, word) : word;
    case OptionSort::side:
        return name_among(contents.sides, word);
    case OptionSort::kind:
        return name_among(contents.kinds, word);
    case OptionSort::counter:
        return name_among(contents.counters, word);
    case OptionSort::scenario:
        return name_among(contents.scenarios, word);
    case OptionSort::feature:
    case OptionSort::place:
    case OptionSort::space:
        return name_on_maps(contents, word);
    default:
        return word;
    }
}

} // namespace

std::string name_on_maps(const Contents& contents, const std::string& id)
{
    for (const auto& map : contents.maps) {
        for (const auto& name : {name_among(map.terrains, id), name_among(map.regions, id), name_among(map.features, id),
                                 name_among(map.spaces, id)}) {
            if (name != id)
                return name;
        }
    }
    return id;
}

std::string lua_name_of(std::string id)
{
    std::ranges::replace_if(id, [](char c) { return c == '-' || c == '.'; }, '_');
    return id;
}

std::string answer_as_lua(const KitOption& option, const std::string& answer)
{
    if (!option.takes_several)
        return answer.empty() && option.sort != OptionSort::boolean ? "nil" : word_as_lua(option.sort, answer);
    Words members;
    for (const auto& word : split_words(answer))
        members.push_back(word_as_lua(option.sort, word));
    return lua_table(members);
}

Code answers_as_script(const Module& module, Contents& contents)
{
    Words kits;
    for (const auto& use : contents.uses) {
        const auto& kit = *find_kit(module, use.kit);
        auto fields = answers_as_fields(kit.options, use.answers, contents);
        Words tables;
        for (const auto& table : kit.tables) {
            Words entries;
            for (const auto& entry : use.entries) {
                if (entry.table == table.id)
                    entries.push_back(entry_as_lua(table, entry, module, contents));
            }
            tables.push_back(fmt::format("[{}]={}", lua_text(lua_name_of(table.id)), lua_table(entries)));
        }
        kits.push_back(
            fmt::format("[{}]={{options={},entries={}}}", lua_text(lua_name_of(kit.id)), lua_table(fields), lua_table(tables)));
    }
    return {"kits = " + lua_table(kits), contents.uses.front().origin, true};
}

std::string answer_as_prose(const KitOption& option, const std::string& answer, const Contents& contents)
{
    Words parts;
    for (const auto& word : option.takes_several ? split_words(answer) : Words{answer})
        parts.push_back(word_as_prose(option, word, contents));
    const bool is_all =
        option.sort == OptionSort::tests || option.sort == OptionSort::choice || option.sort == OptionSort::counter;
    return list_in_prose(parts, is_all ? "and" : "or");
}

std::string conditions_as_prose(const std::vector<Answers>& conditions, const Module& module, const Contents& contents)
{
    const auto& options = condition_options(module);
    Words wanted;
    Words unwanted;
    for (const auto& condition : conditions) {
        Words phrases;
        const auto fill = [&](const std::string& name) -> std::optional<std::string> {
            const auto* option = find_id(options, name);
            if (option == nullptr || condition.to(*option).empty() || condition.to(*option) == "false")
                return std::nullopt;
            const auto answer = condition.to(*option);
            auto prose = answer_as_prose(*option, answer, contents);
            // One condition asks all of one unit, and two may be met by different ones.
            const bool is_named_again = name == "who" && (answer == "attacker" || answer == "defender") &&
                                        std::ranges::any_of(phrases, [&](const auto& said) { return said.find(prose) != npos; });
            return is_named_again ? "that " + answer : prose;
        };
        for (const auto& option : options) {
            if (auto phrase = option.says.empty() ? std::nullopt : fill_blanks(option.says, fill))
                phrases.push_back(std::move(*phrase));
        }
        const auto* denial = condition.find("not");
        if (!phrases.empty())
            (denial != nullptr && denial->value == "true" ? unwanted : wanted).push_back(join(phrases, " and "));
    }
    return (wanted.empty() ? "" : " if " + join(wanted, " and ")) +
           (unwanted.empty() ? "" : ", unless " + join(unwanted, ", or "));
}

std::optional<std::string> fill_blanks(std::string_view pattern, const Filler& fill)
{
    std::string filled;
    for (auto sign = pattern.find('$'); sign != npos; sign = pattern.find('$')) {
        const auto end = std::min(pattern.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-", sign + 1), pattern.size());
        const auto filling = fill(std::string(pattern.substr(sign + 1, end - sign - 1)));
        if (!filling)
            return std::nullopt;
        filled.append(pattern.substr(0, sign)).append(*filling);
        pattern.remove_prefix(end);
    }
    return filled.append(pattern);
}

} // namespace provost
