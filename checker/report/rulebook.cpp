// The rules in force, as one HTML page that needs no other file.
#include "checker/report/html.hpp"
#include "checker/report/report.hpp"

#include <fmt/core.h>

namespace provost {
namespace {

using html::escaped;
using html::tag;

constexpr std::string_view style = R"css(
body { font: 17px/1.5 Georgia, serif; max-width: 52em; margin: 2em auto; padding: 0 1em; color: #222; background: #fffdf7 }
h1, h2, h3, nav, th, caption { font-family: system-ui, sans-serif }
h2 { border-bottom: 1px solid #bbb; margin-top: 2em }
nav a { margin-right: 1em }
dl { display: grid; grid-template-columns: minmax(4em, 11em) 1fr; gap: .5em 1em }
dt { font-weight: bold; overflow-wrap: anywhere } dd { margin: 0 }
code, small { color: #666; font-size: .8em }
table { border-collapse: collapse; margin: 1.5em 0 .5em; break-inside: avoid }
caption { font-weight: bold; text-align: left; white-space: nowrap }
th, td { border: 1px solid #bbb; padding: .2em .7em; text-align: center } th { background: #eee9d8; font-size: .85em }
@media print { nav { display: none } }
)css";

std::string entry(std::string_view term, std::string_view text, std::string_view code)
{
    return fmt::format("{}<dd>{} {}</dd>\n", tag("dt", term), escaped(text), tag("code", code));
}

std::string list_of_entries(const std::string& entries)
{
    return entries.empty() ? "" : "<dl>\n" + entries + "</dl>\n";
}

std::string sequence_of(const Ruleset& rules)
{
    std::string items;
    for (std::size_t index = 0; index < rules.phases().size(); ++index) {
        const auto& phase = rules.sequence().phases[index];
        const auto& sides = rules.phases()[index].sides;
        Words notes;
        if (phase.acting.empty())
            notes.push_back(sides.empty() ? "automatic" : describe(list_of(sides), rules, nullptr));
        if (phase.round)
            notes.push_back("repeated in " + rules.sequence().rounds[*phase.round].name);
        if (!phase.when.empty())
            notes.emplace_back("when it applies");
        items += fmt::format("<li>{} {}</li>\n", escaped(phase.name), tag("small", join(notes, "; ")));
    }
    return "<ol>\n" + items + "</ol>\n";
}

std::string actions_of(const Ruleset& rules)
{
    std::string entries;
    for (const auto& action : rules.contents().actions) {
        Words times;
        for (const auto& id : action.during) {
            const auto* phase = find_id(rules.sequence().phases, id);
            times.push_back(phase != nullptr ? phase->name : "when asked");
        }
        const auto when = times.empty() ? "any phase" : join(times, "; ");
        entries += entry(action.name, trim(fmt::format("{} ({})", action.text, when)), usage_of(action));
    }
    return list_of_entries(entries);
}

/// The rules and settings of the module or of one variant, as far as they are in force.
std::string rules_of(const Contents& contents, const Ruleset& rules, bool with_kits = false)
{
    std::string entries;
    for (const auto& rule : with_kits ? std::span(rules.contents().rules) : std::span<const Rule>()) {
        if (!rule.kit.empty() && !rule.text.empty())
            entries += entry(rule.cite, rule.text, rule.id);
    }
    for (const auto& rule : contents.rules) {
        const auto* in_force = find_id(rules.contents().rules, rule.id);
        if (in_force != nullptr && in_force->origin == rule.origin)
            entries += entry(rule.cite, rule.text, rule.replaces.empty() ? rule.id : rule.id + ", in place of " + rule.replaces);
    }
    for (const auto& deletion : contents.deletions)
        entries += entry("Deleted", "This rule does not apply:", deletion.rule);
    const auto& settings = rules.contents().settings;
    for (const auto& setting : contents.settings) {
        const auto& chosen = rules.settings()[static_cast<std::size_t>(find_id(settings, setting.id) - settings.data())];
        entries += entry("Setting", setting.text.empty() ? setting.name : setting.text,
                         setting.id + "=" + spell(chosen, rules, nullptr));
    }
    return list_of_entries(entries);
}

std::string table_of(const Chart& chart)
{
    auto html = "<table>" + tag("caption", chart.name) + "\n";
    if (!chart.column_heading.empty())
        html +=
            fmt::format("<tr><th></th><th colspan=\"{}\">{}</th></tr>\n", chart.columns.size(), escaped(chart.column_heading));
    html += "<tr>" + tag("th", chart.row_heading);
    for (const auto& key : chart.columns)
        html += tag("th", key);
    html += "</tr>\n";
    for (const auto& row : chart.rows) {
        html += "<tr>" + tag("th", row.key);
        for (const auto& cell : row.cells)
            html += tag("td", cell);
        html += "</tr>\n";
    }
    html += "</table>\n";
    for (const auto& note : chart.notes)
        html += tag("p", note);
    return html;
}

} // namespace

std::string write_rulebook(const Module& module, const Ruleset& rules)
{
    std::string variants;
    for (const auto& variant : module.variants) {
        if (contains(rules.variants(), variant.id)) {
            variants += fmt::format("<h3>{} {}</h3>\n{}{}", escaped(variant.name), tag("code", variant.id),
                                    tag("p", variant.about), rules_of(variant.contents, rules));
        }
    }
    std::string charts;
    for (const auto& chart : rules.contents().charts)
        charts += table_of(chart);
    const std::vector<std::pair<std::string, std::string>> sections{
        {"Sequence of play", sequence_of(rules)},
        {"Actions", actions_of(rules)},
        {"Rules", rules_of(module.contents, rules, true)},
        {"Variants in force", variants.empty() ? tag("p", "None.") : variants},
        {"Charts", charts}};
    std::string links;
    std::string body;
    for (std::size_t number = 0; number < sections.size(); ++number) {
        links += fmt::format("<a href=\"#part{}\">{}</a> ", number, sections[number].first);
        body += fmt::format("<h2 id=\"part{}\">{}</h2>\n{}", number, sections[number].first, sections[number].second);
    }
    return fmt::format("<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
                       "<meta name=\"viewport\" content=\"width=device-width\">{}<style>{}</style></head>\n"
                       "<body>{}{}\n<p>{}</p>\n<nav>{}</nav>\n{}</body></html>\n",
                       tag("title", module.name), style, tag("h1", module.name), tag("p", module.about),
                       tag("small", fmt::format("Version {}, fingerprint {}", module.version, module.fingerprint)), links, body);
}

} // namespace provost
