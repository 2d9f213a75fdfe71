#pragma once

// One page on a VASSAL file: what a careful opponent looks for. Most of it is read from the record alone, and needs no rules.

#include "checker/vassal/owners.hpp"

namespace provost {

struct Digest {
    struct Line {
        std::string text;
        int step = 0; ///< the first that it is about; 0 for none
    };

    struct Section {
        std::string title;
        std::vector<Line> lines; ///< those most worth a look first
        std::size_t lead = 0;    ///< how many of them the one page has room for
    };

    std::string file;
    std::string summary;
    std::vector<Section> sections; ///< none is empty
};

/// One for each file.
std::vector<Digest> digests_of(const CheckedVassalGame& checked);

/// How many steps that do something may come between a roll and what follows from it.
constexpr int reach_of_roll = 20;

// digest_deeds.cpp
/// What was done to the other side's counters; and what was removed, created or turned over. The sender may be null.
std::pair<std::vector<Digest::Line>, std::vector<Digest::Line>>
deeds_in(const vassal::Record& record, const vassal::GameFile& file, Owners& owners, const vassal::Player* sender);

// digest_moves.cpp
/// A line for each stack or formation, longest first: those on the grid, and then the others.
std::pair<std::vector<Digest::Line>, std::vector<Digest::Line>> moves_in(const vassal::Record& record,
                                                                         const vassal::GameFile& file);
/// "A, B ×2 and 5 more"
std::string names_in_brief(Words names, std::size_t most);

} // namespace provost
