#include "checker/workshop/examples.hpp"

#include <fmt/core.h>

namespace provost {
namespace {

void check_row(const std::string& row, const std::string& kind, const Origin& origin, const TestReport& report, Faults& faults)
{
    const auto fail = [&](std::string_view lack, std::string_view holder) {
        faults.add(origin, fmt::format("The row {} {}.", row, lack), fmt::format("Put covers=\"{}\" on such {}.", row, holder));
    };
    std::vector<const Example*> playing;
    bool is_named = false;
    for (const auto& result : report.examples) {
        const bool covers = contains(result.example->covers, row);
        is_named = is_named || covers;
        if (covers && result.moves > 0)
            playing.push_back(result.example);
    }
    if (!is_named)
        fail("has no example", "an example");
    if (!is_named || kind == "data")
        return;
    const auto encodes = [&](const Mutant& mutant) { return contains(mutant.rule->covers, row); };
    const auto is_proved = [&](const Mutant& mutant) {
        return encodes(mutant) && std::ranges::find_first_of(mutant.noticed_by, playing) != mutant.noticed_by.end();
    };
    if (std::ranges::none_of(report.mutants, encodes))
        fail("has no rule", "a rule");
    else if (std::ranges::none_of(report.mutants, is_proved))
        fail("has no example that plays moves and fails without its rule", "an example");
    const auto legal = std::ranges::count_if(playing, [](const Example* example) { return example->breaks.empty(); });
    if (kind == "limit" && (legal == 0 || legal == std::ssize(playing)))
        fail(legal == 0 ? "is a limit, and has no legal example" : "is a limit, and has no example that breaks a rule",
             "an example");
}

} // namespace

void check_checklist(const Module& module, TestReport& report)
{
    if (!module.checklist)
        return;
    Faults faults;
    Words rows;
    auto origin = module.checklist->origin;
    for (const auto& line : split(module.checklist->text, '\n')) {
        auto cells = split(line, '\t');
        cells.resize(2);
        const std::string row(trim(cells[0]));
        if (!row.empty() && fold(row) != "id") {
            rows.push_back(row);
            check_row(row, fold(trim(cells[1])), origin, report, faults);
        }
        ++origin.line;
    }
    const auto check_covers = [&](const Origin& where, const Words& covers) {
        for (const auto& row : covers) {
            if (!contains(rows, row))
                faults.add_unknown(where, "row in the checklist called", row, rows);
        }
    };
    for (const auto& rule : module.contents.rules)
        check_covers(rule.origin, rule.covers);
    for (const auto& variant : module.variants) {
        // A variant file has a source of its own.
        for (const auto& rule : variant.contents.rules)
            check_covers(rule.origin, variant.fingerprint.empty() ? rule.covers : Words{});
    }
    report.checklist_rows = rows.size();
    report.checklist_faults = faults.sorted();
}

} // namespace provost
