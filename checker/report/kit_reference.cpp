// The manual's page on the kits, made from the kits so that it cannot fall behind them.
#include "checker/report/report.hpp"
#include "module-format/model/kit_expansion.hpp"
#include "module-format/model/names.hpp"

#include <fmt/core.h>

namespace provost {
namespace {

constexpr std::string_view reference_opening = R"md(# The kits

`provost kits` writes this page from the kits themselves. [The designer's guide](designers-guide.md#rules) shows them at work, and
[Using and writing kits](kit-format.md) has the XML. The editor shows each option by its name, and the XML by its id.
)md";

std::string answers_of(const KitOption& option)
{
    Words parts;
    for (const auto& choice : option.sort == KitOption::Sort::choice ? option.choices : std::vector<KitOption::Choice>())
        parts.push_back(fmt::format("`{}`: {}", choice.id, choice.name));
    const auto sort =
        option.sort == KitOption::Sort::boolean ? "yes or no" : option_sort_names.at(static_cast<std::size_t>(option.sort));
    auto text = (option.takes_several ? "any of: " : "") + (parts.empty() ? std::string(sort) : join(parts, "; "));
    if (!option.initial.empty())
        text += fmt::format(". By default `{}`", option.initial);
    return text + (option.is_required ? ". Needed" : "");
}

std::string table_of_options(const std::vector<KitOption>& options)
{
    std::string rows;
    for (const auto& option : options) {
        const auto proviso =
            option.only_if.empty() ? "" : fmt::format(" Only with `{}`.", join(split(option.only_if, '|'), "` or `"));
        rows += fmt::format("| {} | `{}` | {}.{}{}{} |\n", option.name, option.id, answers_of(option),
                            option.help.empty() ? "" : " ", option.help, proviso);
    }
    return rows.empty() ? "" : "\n| Option | Id | Answer |\n|---|---|---|\n" + rows;
}

template <class Parts>
std::string line_of_ids(std::string_view title, const Parts& parts)
{
    return parts.empty() ? "" : fmt::format("- {}: `{}`\n", title, join(ids_of(parts), "`, `"));
}

std::string parts_of(const Contents& contents)
{
    Words usages;
    for (const auto& action : contents.actions)
        usages.push_back(usage_of(action));
    auto properties = contents.properties;
    std::erase_if(properties, [](const Property& property) { return property.is_hidden || property.id.starts_with('$'); });
    const auto calls = [](const auto& parts) {
        std::vector<Named> named;
        named.reserve(parts.size());
        for (const auto& part : parts)
            named.push_back({fmt::format("{}({})", part.id, join(part.params, ", "))});
        return named;
    };
    return "\n" + (usages.empty() ? "" : "- Players log: `" + join(usages, "`, `") + "`\n") +
           line_of_ids("Rules", contents.rules) + line_of_ids("Properties", properties) +
           line_of_ids("Values", calls(contents.values)) + line_of_ids("Events", calls(contents.events));
}

std::string section_on(const Kit& kit)
{
    auto text = fmt::format("\n## {}\n\n`{}`, version {}. {}{}\n{}{}", kit.name, kit.id, kit.version, kit.about,
                            kit.needs.empty() ? "" : " It needs `" + join(kit.needs, "` and `") + "`.",
                            table_of_options(kit.options), parts_of(kit.contents));
    for (const auto& table : kit.tables) {
        text += fmt::format("\n### {}\n\n`<{}>`{}.{}{}\n{}", table.name, table.id,
                            table.takes_conditions ? ", with any [conditions](#condition)" : "", table.help.empty() ? "" : " ",
                            table.help, table_of_options(table.options));
    }
    return text;
}

} // namespace

std::string write_kit_reference(std::span<const ShippedKit> kits)
{
    std::string contents;
    std::string body;
    for (const auto& family : by_family(kits_of(kits, {}))) {
        Words links;
        for (const auto* kit : family.kits) {
            links.push_back(fmt::format("[{}](#{})", kit->name, join(split_words(fold(kit->name)), "-")));
            body += section_on(*kit);
        }
        contents += fmt::format("- **{}:** {}\n", family.name, join(links, " · "));
    }
    return fmt::format("{}\n{}{}", reference_opening, contents, body);
}

} // namespace provost
