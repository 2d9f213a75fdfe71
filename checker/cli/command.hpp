#pragma once

#include "module-format/base/text.hpp"

#include <map>

namespace provost::cli {

/// A command line, once it has been read.
struct Arguments {
    Words words; ///< as given, from the command's name on
    Words operands;
    std::map<std::string, Words> options;

    [[nodiscard]] bool has(const std::string& option) const { return options.contains(option); }
    [[nodiscard]] Words all(const std::string& option) const { return has(option) ? options.at(option) : Words{}; }
    [[nodiscard]] std::string text(const std::string& option) const { return all(option).empty() ? "" : all(option).back(); }
};

struct Option {
    std::string name;  ///< "output,o" also gives it a letter
    std::string value; ///< what help calls its value; empty for a flag
    std::string help;
    bool repeats = false;
};

struct Command {
    std::string name;
    Words operands; ///< the last may end in "...", and be in brackets if it can be left out
    std::string summary;
    std::vector<Option> options;
    int (*run)(const Arguments&) = nullptr;
};

const std::vector<Command>& commands();

int check_game(const Arguments& arguments);
int explain_move(const Arguments& arguments);
int compare_verdicts(const Arguments& arguments);
int upgrade_game(const Arguments& arguments);
int write_rules(const Arguments& arguments);
int lint_module(const Arguments& arguments);
int test_examples(const Arguments& arguments);
int play_itself(const Arguments& arguments);
int pack_module(const Arguments& arguments);
int unpack_module(const Arguments& arguments);
int tidy_module(const Arguments& arguments);
int list_installed(const Arguments& arguments);
int describe_kits(const Arguments& arguments);
int show_schema(const Arguments& arguments);
int exchange_counters(const Arguments& arguments);
int play_game(const Arguments& arguments);
int make_key(const Arguments& arguments);
int back_up(const Arguments& arguments);
int restore(const Arguments& arguments);
int seal_game(const Arguments& arguments);
int make_tournament(const Arguments& arguments);
int pair_round(const Arguments& arguments);
int amend_tournament(const Arguments& arguments);
int bind_module(const Arguments& arguments);
int audit_games(const Arguments& arguments);
int run_referee(const Arguments& arguments);
/// `print` and `render`.
int draw_components(const Arguments& arguments);
int import_vassal(const Arguments& arguments);
int export_vassal(const Arguments& arguments);

/// Throws Unusable for anything that the command does not take.
Arguments parse_arguments(const Command& command, const Words& words);

std::string help_for(const Command& command);

/// Made from the commands, so that neither can fall behind them.
std::string manual_page();
std::string bash_completion();

void print(std::string_view text);

} // namespace provost::cli
