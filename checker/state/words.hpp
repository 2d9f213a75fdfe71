#pragma once

// Between data and the words in which people write and read them.

#include "checker/state/ruleset.hpp"

namespace provost {

class Position;

/// What a property, setting or param may hold.
struct Shape {
    Type type;
    std::span<const std::string> choices;
    bool wants_guess = true; ///< for a word that names no counter or space, which is slow on a large map
};

struct Reading {
    Datum datum;
    std::string problem; ///< a sentence, if the words name nothing
};

Datum empty_value(const Shape& shape);

/// Without a position, only the module's counters are pieces.
Reading read_words(const Shape& shape, const Words& words, const Ruleset& rules, const Position* position);

/// Makes them the canonical words, which do not depend on the position.
void respell(const Shape& shape, Words& words, const Ruleset& rules);

/// The datum in the form that such a property stores, or nothing if it does not fit.
std::optional<Datum> fit(const Shape& shape, const Datum& datum);

/// For people: names, and lists in prose.
std::string describe(const Datum& datum, const Ruleset& rules, const Position* position);

/// For logs: ids, and lists with commas.
std::string spell(const Datum& datum, const Ruleset& rules, const Position* position);

} // namespace provost
