#pragma once

// A VASSAL module does not say whose a counter is. Unless a binding does, this is a guess, and must accuse nobody.

#include "checker/vassal/bound_counters.hpp"
#include "checker/vassal/vassal_check.hpp"

namespace provost {

class Owners {
public:
    /// The game must outlive it.
    explicit Owners(const CheckedVassalGame& checked);

    /// By the name that VASSAL or the binding has for the side. Empty if there is no telling.
    const std::string& of(std::size_t counter, const vassal::CounterState& state);
    const std::string& of(const vassal::Change& change);
    /// Empty for an onlooker.
    [[nodiscard]] std::string side_of(const vassal::Player& player) const;
    [[nodiscard]] bool is_guess() const { return rules_.binding().units.empty(); }

private:
    [[nodiscard]] std::string side_with_id(const std::string& id) const;
    [[nodiscard]] std::string guess(std::size_t counter, const vassal::CounterState& state) const;

    const VassalRules& rules_;
    BoundCounters bound_;
    Words sides_;
    std::map<CounterGroup, std::string> folder_movers_;
    std::map<std::size_t, std::set<std::string>> movers_; ///< by counter
    std::map<std::pair<std::size_t, const vassal::Face*>, std::string> known_;
};

/// The module's armies, or else those of the players.
Words sides_in_play(const vassal::BuildFile& build, const vassal::Record* record);

/// The few groups that seem to hold each side's units, with the sides by name. The record may be null.
std::vector<VassalBinding::Units> guess_units(vassal::Catalog& catalog, const vassal::Record* record);

} // namespace provost
