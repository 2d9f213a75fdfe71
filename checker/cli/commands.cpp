#include "checker/audit/lint.hpp"
#include "checker/cli/media.hpp"
#include "checker/cli/network.hpp"
#include "checker/cli/options.hpp"
#include "checker/report/report.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/archive/zip.hpp"
#include "module-format/model/variants.hpp"
#include "module-format/xml/grammar.hpp"
#include "module-format/xml/source.hpp"

#include <fmt/core.h>

namespace provost::cli {
namespace {

namespace fs = std::filesystem;

int check(const Arguments& arguments)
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

int explain(const Arguments& arguments)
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

int compare(const Arguments& arguments)
{
    const Words changes{"against", "variants", "add", "remove", "setting"};
    if (std::ranges::none_of(changes, [&](const std::string& option) { return arguments.has(option); }))
        throw Unusable(fmt::format("Say what changes, with --{}.", join(changes, ", --")));
    const auto logs = logs_of(arguments);
    const auto files = files_of(arguments, logs);
    const auto& module = files.module;
    std::vector<fs::path> variants;
    for (const auto& source : std::span(files.sources).subspan(1))
        variants.push_back(source.path);
    const auto other = arguments.has("against") ? open_module(arguments.text("against"), variants) : module;
    const RuleChange change{arguments.has("variants") ? std::optional(ids_in(arguments, "variants")) : std::nullopt,
                            ids_in(arguments, "add"), ids_in(arguments, "remove"), settings_of(arguments)};
    const auto comparison = compare_rules(module, other, logs, change, {arguments.has("trust")});
    print(arguments.has("json") ? json_report::of_comparison(comparison) : text_report().of_comparison(comparison));
    return comparison.gone.empty() && comparison.fresh.empty() ? 0 : 1;
}

int rules(const Arguments& arguments)
{
    const auto module = module_of(arguments);
    const auto page = write_rulebook(
        module, *Ruleset::make(module, {chosen_variants(module, arguments), settings_of(arguments), module.origin}));
    if (arguments.has("output"))
        save_file(output_of(arguments), page);
    else
        print(printable(page, true));
    return 0;
}

int lint_module(const Arguments& arguments)
{
    const auto faults = lint(arguments.operands.front(), variant_files(arguments));
    print(arguments.has("json") ? json_report::of_lint(faults) : text_report().of_lint(faults));
    return faults.empty() ? 0 : 1;
}

int test(const Arguments& arguments)
{
    const auto module = module_of(arguments);
    Ruleset::make(module, {}); // a module that cannot be played at all says so once, not for each example
    const auto report = test_module(module, arguments.has("mutate"));
    print(arguments.has("json") ? json_report::of_test(report) : text_report().of_test(report));
    return report.passed() ? 0 : 1;
}

int selfplay(const Arguments& arguments)
{
    if (arguments.has("mix") && arguments.has("variants"))
        throw Unusable("Give either --mix or --variants.");
    const auto module = module_of(arguments);
    SelfPlayOptions options{
        .scenario = arguments.text("scenario"), .variants = chosen_variants(module, arguments), .mix = arguments.has("mix")};
    options.games = number_of(arguments, "games", options.games);
    options.seed = static_cast<std::uint64_t>(number_of(arguments, "seed", 1));
    options.turn_limit = number_of(arguments, "turns", options.turn_limit);

    const fs::path folder = arguments.has("output") ? output_of(arguments) : fs::path(module.id + "-selfplay");
    const auto report = self_play(module, options, [&](const PlayedGame& game) {
        save_file(folder / fmt::format("game-{:04}.plog", game.seed), game.log);
    });
    if (arguments.has("json"))
        print(json_report::of_self_play(report));
    else
        print(fmt::format("The logs are in {}.\n{}", printable(folder.string()), text_report().of_self_play(report)));
    return report.passed() ? 0 : 1;
}

int pack(const Arguments& arguments)
{
    const auto output = output_of(arguments);
    Faults faults;
    auto source = load_source(arguments.operands.front(), faults);
    if (source.form == Source::Form::single_file) {
        const auto root = source.documents.find(source.main_file);
        const bool is_module = root != source.documents.end() && root->second.root.name == "module";
        source.files = {{is_module ? "module.xml" : "variant.xml", source.files.begin()->second}};
    }
    // An earlier archive in the module's own folder is no part of the module. Any other file there is.
    const auto inner =
        fs::weakly_canonical(fs::absolute(output)).lexically_relative(fs::weakly_canonical(source.path)).generic_string();
    const auto earlier = source.files.extract(inner);
    if ((earlier && !looks_zipped(earlier.mapped())) || (inner == "." && source.form == Source::Form::single_file))
        throw Unusable({output.string()}, "This is one of the files to be packed. Write the archive somewhere else.");
    save_file(output, zip(source.files));
    for (const auto& fault : faults.sorted())
        fmt::print(stderr, "warning: {}\n", printable(to_string(fault)));
    return 0;
}

int unpack(const Arguments& arguments)
{
    const auto folder = output_of(arguments);
    const auto& name = arguments.operands.front();
    const auto files = unzip(read_file(name), name);
    for (const auto& [file, bytes] : files) {
        if (const auto path = folder / file; fs::exists(path) && read_file(path) != bytes)
            throw Unusable({path.string()}, "This file exists and differs, so nothing was written. Unpack into an empty folder.");
    }
    save_folder(files, folder);
    return 0;
}

int tidy(const Arguments& arguments)
{
    Faults faults;
    const auto source = load_source(arguments.operands.front(), faults);
    if (!faults.empty())
        faults.refuse_if_blocking();
    if (!arguments.has("check")) {
        save_source(source);
        return 0;
    }
    const auto tidied = tidy_files(source);
    for (const auto& [name, bytes] : tidied) {
        if (bytes != source.files.at(name))
            print(printable(source.shown_name(name)) + ": not in the tidy layout\n");
    }
    return tidied == source.files ? 0 : 1;
}

int list_installed(const Arguments& arguments)
{
    const auto places = usual_module_places();
    auto items = ModuleShelf(places).items();
    std::ranges::stable_partition(items, [](const ModuleShelf::Item& item) { return item.fits.empty(); });
    if (arguments.has("json")) {
        print(json_report::of_shelf(items));
        return 0;
    }
    for (const auto& item : items) {
        const auto sort = item.fits.empty() ? "module" : "variant of " + (item.fits == "*" ? "any module" : item.fits);
        print(printable(fmt::format("{} {}: {}, {}", item.id, item.version, item.name, sort)) + "\n    " +
              printable(item.path.string()) + "\n");
    }
    print(printable(fmt::format("Put modules in {} and variants in {}.", places[0].string(), places[1].string())) + "\n");
    return 0;
}

int schema(const Arguments& /*unused*/)
{
    print(write_schema());
    return 0;
}

} // namespace

const std::vector<Command>& commands()
{
    static const Option variant{"variant", "FILE", "make a variant file available; may be repeated", true};
    static const Option variants{"variants", "A,B", "put just these variants in force, or none"};
    static const Option setting{"setting", "ID=VALUE", "change a setting; may be repeated", true};
    static const Option extension{"extension", "FILE", "add a VASSAL extension; may be repeated", true};
    static const Option json{"json", "", "write JSON"};
    static const Option trust{"trust", "", "take waivers, rulings, corrections and rewinds as their authors' own"};
    static const Option from{"from", "SIDE", "who sent the last file; a new line in another's name is tampered"};
    static const Option map{"map", "ID", "only this map"};
    static const Option chart{"chart", "ID", "only this chart"};
    static const Option kind{"kind", "ID", "only the counters of this kind"};
    static const Option scenario{"scenario", "ID", "show this scenario's counters on the map"};
    static const Option tournament{"tournament", "FILE", "the tournament file"};
    static const Option journal{"journal", "FILE", "the referee's journal, which shows a roll that was left out"};
    static const Option as{"as", "SIDE", "who you are: a side, SIDE/SEAT or director"};
    static const Option key{"key", "FILE", "your key, if it is not your usual one"};
    static const Option own_lines{"trust", "", "take the unsealed lines in your name as yours"};
    static const Option dice{"dice", "MODE", "table, exchange or referee"};
    static const Option referee{"referee", "URL", "the referee's address"};
    static const Option referee_key{"referee-key", "KEY", "the referee's key.pub, or its digits"};
    static const std::vector<Command> all{
        {"check",
         {"MODULE", "LOG..."},
         "Check a game against the module's rules. VASSAL's modules and logs will do too.",
         {variant,
          json,
          {"state", "", "show the last position"},
          {"html", "FILE", "also write a page with pictures, for anyone to read"},
          trust,
          from,
          variants,
          setting,
          extension,
          tournament,
          journal},
         check},
        {"explain",
         {"MODULE", "LOG..."},
         "Show every rule asked and every modifier applied in one move.",
         {{"line", "N", "the move that starts on this line"},
          {"move", "N", "the move with this number"},
          variant,
          trust,
          from,
          variants,
          setting,
          extension},
         explain},
        {"play",
         {"MODULE", "LOG"},
         "Play moves from a terminal and append them to the log, or start a game in it.",
         {{"scenario", "ID", "the scenario of a new game"},
          variants,
          setting,
          {"player", "SIDE=NAME", "who plays a side, or SIDE/SEAT, in a new game; may be repeated", true},
          variant,
          as,
          key,
          own_lines,
          dice,
          referee,
          referee_key,
          tournament},
         play_game},
        {"key",
         {},
         "Make your key, or show its public half.",
         {{"output,o", "FILE", "make another key, in this file"}},
         make_key},
        {"seal", {"MODULE", "LOG"}, "Sign the game so far, ready to send.", {as, key, own_lines, referee, variant}, seal_game},
        {"audit",
         {"FOLDER"},
         "Check every game in a folder, and weigh each player's dice.",
         {{"modules", "FOLDER", "look for modules here too; may be repeated", true},
          {"jobs", "N", "games at a time; by default one for each core"},
          json,
          {"csv", "FILE", "also write the table for a spreadsheet"},
          {"html", "FOLDER", "also write a report, with a page for each game"},
          tournament,
          journal,
          trust,
          variant,
          setting},
         audit_games},
        {"tournament",
         {"MODULE"},
         "Write a tournament file, which pins the rules, the dice and the keys.",
         {{"output,o", "FILE", "the file to write"},
          {"name", "TEXT", "the tournament's name"},
          {"scenario", "ID", "the scenario, if all play the same"},
          variants,
          setting,
          variant,
          dice,
          referee,
          referee_key,
          {"errors", "POLICY", "stand (once the opponent has played on) or replay"},
          {"player", "NAME=KEY", "a player and his .pub file; may be repeated", true},
          {"director", "KEY", "the director's .pub file, if you are not the director"}},
         make_tournament},
        {"referee",
         {},
         "Run the server that rolls and deals for a director's games.",
         {{"data", "FOLDER", "where its key and its rolls are kept"},
          {"listen", "ADDRESS", "by default 127.0.0.1, which only this computer reaches"},
          {"port", "N", "by default 8737; 0 takes any that is free"},
          {"rate", "N", "the most requests a minute from one address; by default 600"},
          {"tournament", "FILE", "answer only this tournament's players"},
          {"journal", "", "only write out every receipt, for an audit"}},
         run_referee},
        {"compare",
         {"MODULE", "LOG..."},
         "List the verdicts that would change under other variants or another version.",
         {{"add", "A,B", "also put these variants in force", true},
          {"remove", "A,B", "take these variants away", true},
          variants,
          setting,
          {"against", "MODULE", "another version of the module"},
          variant,
          json,
          trust},
         compare},
        {"rules",
         {"MODULE"},
         "Write the rulebook of the chosen variants, with its charts, as one HTML page.",
         {variants, setting, variant, {"output,o", "FILE", "the page to write, instead of standard output"}},
         rules},
        {"lint", {"MODULE"}, "List every fault in a module.", {variant, json}, lint_module},
        {"test",
         {"MODULE"},
         "Run a module's examples.",
         {{"mutate", "", "also knock out each rule clause, and fail if no example notices"}, variant, json},
         test},
        {"selfplay",
         {"MODULE"},
         "Play random legal games; report script errors, dead ends and rules never reached.",
         {{"games", "N", "how many games (20)"},
          {"seed", "N", "the seed of the first game (1)"},
          {"turns", "N", "stop a game after this turn (30)"},
          {"scenario", "ID", "play only this scenario"},
          variants,
          {"mix", "", "draw each game's variants and settings at random"},
          {"output,o", "FOLDER", "where to write the logs (ID-selfplay)"},
          variant,
          json},
         selfplay},
        {"counters",
         {"MODULE"},
         "Import a module's counters from a spreadsheet's CSV, or export them.",
         {{"import", "FILE", "add and update counters, keeping their ids"},
          {"prune", "", "also delete those that the file lacks"},
          {"dry-run", "", "only say what would change"},
          {"export", "FILE", "the CSV to write"}},
         exchange_counters},
        {"print",
         {"MODULE"},
         "Write counter sheets, maps tiled over pages and charts as one PDF.",
         {{"output,o", "FILE", "the PDF to write"},
          {"counters", "", "print counters; with none of these three, all are printed"},
          {"maps", "", "print maps"},
          {"charts", "", "print charts"},
          kind,
          map,
          chart,
          scenario,
          {"paper", "SIZE", "a4 (the default) or letter"},
          {"bleed", "MM", "how far a counter's colour runs past its cut (1)"},
          {"cell", "MM", "the width of a hex or square (19)"},
          variants,
          variant},
         draw_components},
        {"render",
         {"MODULE"},
         "Draw a map, a chart or the counters as a PNG.",
         {{"output,o", "FILE", "the PNG to write"},
          map,
          scenario,
          chart,
          {"counters", "", "all counters, fronts and backs"},
          kind,
          {"width", "PIXELS", "the picture's width"},
          variants,
          variant},
         draw_components},
        {"import",
         {"VMOD"},
         "Make a module of a VASSAL module, and list what is left out.",
         {{"output,o", "MODULE", "the .pmod, or the folder, to write"}, extension},
         import_vassal},
        {"export",
         {"MODULE"},
         "Write a module that VASSAL plays, and whose logs this module checks.",
         {{"output,o", "VMOD", "the .vmod to write"}, variants, variant},
         export_vassal},
        {"list", {}, "Show the modules and variants that are installed.", {json}, list_installed},
        {"pack",
         {"FOLDER"},
         "Zip a module or variant into a .pmod or .pvar.",
         {{"output,o", "FILE", "the archive to write"}},
         pack},
        {"unpack", {"FILE"}, "Unzip a .pmod or .pvar.", {{"output,o", "FOLDER", "the folder to write"}}, unpack},
        {"tidy",
         {"MODULE"},
         "Save a module or variant in the tidy layout.",
         {{"check", "", "only list the files that would change"}},
         tidy},
        {"schema", {}, "Write the XML Schema of the module format.", {}, schema},
    };
    return all;
}

} // namespace provost::cli
