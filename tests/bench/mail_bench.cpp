// Counts the mails of self-played games: mail-bench GAMES TURNS [SAMPLE...]
#include "module-format/xml/source.hpp"
#include "tests/support/mailed_play.hpp"
#include "tests/support/support.hpp"

#include <fmt/core.h>

using namespace provost;
using namespace provost::testing;

// NOLINTNEXTLINE(bugprone-exception-escape): a failure ends the benchmark, with its message.
int main(int count, char** arguments)
{
    const Words words(arguments + 1, arguments + count);
    auto names = words.size() > 2 ? Words(words.begin() + 2, words.end()) : sample_names;
    if (words.size() <= 2 && std::filesystem::exists("../shared/games/waterloo"))
        names.emplace_back("waterloo");
    fmt::print(
        "Sendings a player-turn: table dice with no orders, and with; a referee, with; an exchange with no orders, and with\n");
    for (const auto& name : names) {
        const auto module = name == "waterloo" ? open_waterloo() : open_module("samples/" + name);
        fmt::print("{:<20}", name);
        for (const auto& [dice, has_orders] : {std::pair(DiceMode::table, false),
                                               {DiceMode::table, true},
                                               {DiceMode::referee, true},
                                               {DiceMode::exchange, false},
                                               {DiceMode::exchange, true}}) {
            const auto mails = play_by_mail(module, {dice, has_orders, std::stoi(words.at(0)), std::stoi(words.at(1))});
            fmt::print("  {:.2f} of {}", mails.sendings_a_turn(), mails.player_turns);
            if (const auto& found = mails.findings; !found.empty())
                fmt::print(" ({}, of which {} accuse: {})", counted(found.size(), "finding"),
                           std::ranges::count_if(found, &Finding::accuses), found.front().message);
            std::fflush(stdout);
        }
        fmt::print("\n");
    }
}
