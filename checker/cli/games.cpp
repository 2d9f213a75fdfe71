// The commands that judge a game.
#include "checker/cli/options.hpp"
#include "checker/pictures/game_page.hpp"
#include "checker/report/report.hpp"
#include "module-format/archive/disk.hpp"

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
    const std::filesystem::path page = arguments.text("html");
    std::error_code missing;
    const auto is_page = [&](const std::string& input) { return equivalent(page, input, missing); };
    if (arguments.has("html") && (page.empty() || std::ranges::any_of(arguments.operands, is_page)))
        throw Unusable("--html takes the name of the page to write, which cannot be one of the files being checked.");
    auto logs = logs_of(arguments);
    if (is_for_vassal(arguments, logs)) {
        const auto checked = check_vassal_files(arguments, std::move(logs));
        if (!page.empty())
            save_file(page, write_game_page(checked));
        return report_check(arguments, checked);
    }
    const auto loaded = files_of(arguments, logs);
    const auto history = read_history(loaded.module, logs);
    const auto checked = oversight_of(arguments, true).check(loaded.module, history, replay_options(arguments));
    if (!page.empty()) {
        Album album(loaded.trees());
        save_file(page, write_game_page(loaded.module, history, checked, replay_options(arguments), album));
    }
    return report_check(arguments, checked);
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
