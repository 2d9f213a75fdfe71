#pragma once

#include "checker/state/ruleset.hpp"
#include "module-format/log/log.hpp"
#include "module-format/log/seat.hpp"

namespace provost {

enum class DiceMode : std::uint8_t { table, exchange, referee };

std::string_view name_of(DiceMode mode);
std::optional<DiceMode> dice_mode_called(std::string_view name);
/// Such as http://example.org:8737, with no path.
bool is_referee_url(std::string_view url);

/// What a log's header says, checked against the module.
struct Header {
    struct Player {
        Seat seat;
        std::string name;
    };

    Origin origin;
    std::string scenario;
    Origin scenario_origin;
    RuleChoice choice;
    Words pinned; ///< the module and variant files whose fingerprints it holds
    std::vector<Player> players;
    std::string game; ///< tells it from other games with the same header
    DiceMode dice = DiceMode::table;
    std::string referee_url;
    std::string referee_key;
    std::map<Seat, std::string> keys;
};

bool is_header_line(const Directive& line);

/// Throws Unusable if the lines are damaged, or are for another module or other rules.
Header read_header(const std::vector<Directive>& lines, const Module& module);

/// The header with which Provost starts a game.
Header new_header(const Module& module, const RuleChoice& choice, const std::string& scenario);

/// Throws Unusable unless the header names one of the scenarios, or there is only one.
const Scenario& scenario_of(const Header& header, const Ruleset& rules);

/// The header as Provost writes it, with which the running hash starts.
Words canonical_header(const Header& header, const Module& module, const Ruleset& rules);

/// The word at this place of an @ line; empty if there is none.
std::string word_at(const Directive& line, std::size_t place);

} // namespace provost
