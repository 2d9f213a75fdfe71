// The commands that judge a game.
#include "checker/cli/media.hpp"
#include "checker/cli/options.hpp"
#include "checker/report/report.hpp"

#include <fmt/core.h>

namespace provost::cli {
namespace {

/// Of several files, the last that has a move on the line.
int move_on_line(const History& history, int line)
{
    int number = 0;
    for (const auto& entry : history.entries) {
        if (const auto* move = std::get_if<LoggedMove>(&entry.line); move != nullptr && move->origin.line == line)
            number = entry.number;
    }
    if (number == 0)
        throw Unusable({history.header.origin.file, line}, "No move starts on this line.");
    return number;
}

} // namespace

int check_game(const Arguments& arguments)
{
    if (arguments.has("html"))
        return check_with_page(arguments);
    auto logs = logs_of(arguments);
    if (is_for_vassal(arguments, logs))
        return report_check(arguments, check_vassal_files(arguments, std::move(logs)));
    const auto module = module_of(arguments, logs);
    return report_check(arguments,
                        oversight_of(arguments, true).check(module, read_history(module, logs), replay_options(arguments)));
}

int explain_move(const Arguments& arguments)
{
    if (arguments.has("line") == arguments.has("move"))
        throw Unusable("Say which move to explain, with either --line N or --move N.");
    auto logs = logs_of(arguments);
    if (is_for_vassal(arguments, logs))
        return explain_vassal_step(arguments, std::move(logs));
    const auto module = module_of(arguments, logs);
    const auto history = read_history(module, logs);
    const int move =
        arguments.has("move") ? number_of(arguments, "move", 0) : move_on_line(history, number_of(arguments, "line", 0));
    auto checked = check_history(module, history, {arguments.has("trust"), arguments.text("from"), {move}});
    if (move > checked.moves)
        throw Unusable(fmt::format("There is no move {}: the game has {}.", move, checked.moves));
    print(text_report().of_explanation(checked, move));
    std::erase_if(checked.findings, [move](const Finding& finding) { return finding.move != move; });
    return static_cast<int>(checked.verdict());
}

int compare_verdicts(const Arguments& arguments)
{
    const Words changes{"against", "variants", "add", "remove", "setting"};
    if (std::ranges::none_of(changes, [&](const std::string& option) { return arguments.has(option); }))
        throw Unusable(fmt::format("Say what changes, with --{}.", join(changes, ", --")));
    const auto logs = logs_of(arguments);
    const auto files = files_of(arguments, logs);
    const auto& module = files.module;
    std::vector<std::filesystem::path> variants;
    for (const auto& source : std::span(files.sources).subspan(1))
        variants.push_back(source.path);
    const auto other = arguments.has("against") ? open_module(arguments.text("against"), variants) : module;
    const RuleChange change{arguments.has("variants") ? std::optional(ids_in(arguments, "variants")) : std::nullopt,
                            ids_in(arguments, "add"), ids_in(arguments, "remove"), settings_of(arguments)};
    const auto comparison = compare_rules(module, other, logs, change, {arguments.has("trust")});
    print(arguments.has("json") ? json_report::of_comparison(comparison) : text_report().of_comparison(comparison));
    return comparison.gone.empty() && comparison.fresh.empty() ? 0 : 1;
}

} // namespace provost::cli
