#pragma once

// The patterns in which actions and values are told: "{unit} march(es) to {path}[ with {escort}]".

#include "checker/state/ruleset.hpp"

#include <functional>

namespace provost {

class Position;

/// What stands for a blank. Nil if nothing does.
using Blanks = std::function<Datum(const std::string&)>;

class Phrasing {
public:
    Phrasing(const Ruleset& rules, const Position& position) : rules_(rules), position_(position) {}

    /// As it stands within a sentence: "the Guards", "1st and 2nd Foot", or of a path its end.
    [[nodiscard]] std::string noun(const Datum& datum) const;
    /// A pattern whose verbs agree with its first blank.
    [[nodiscard]] std::string sentence(std::string_view pattern, const Blanks& blanks) const;
    /// What follows its first blank, as far as the blanks are known, to stand after "must" or "may".
    [[nodiscard]] std::string infinitive(std::string_view pattern, const Blanks& blanks) const;

private:
    [[nodiscard]] bool is_plural(const Datum& datum) const;

    const Ruleset& rules_;
    const Position& position_;
};

/// The module's own, or else one made from the name and the params.
std::string pattern_of(const Action& action);
std::string pattern_of(const Value& value, bool is_yes_or_no);

Words blanks_in(std::string_view pattern);

/// "for the river", by the modifier's own words or else by its rule's name.
std::string reason_for(const CompiledClause& modifier);

/// A word from a list is an id, such as lose-1 or ne. Any other text is the player's own.
Datum as_spoken(const Datum& datum, bool is_from_list);
/// "3 victory points", "1 wagon", "14 SP". Nothing if the name is not of something that is counted, such as "morale".
std::optional<std::string> as_count(const std::string& number, const std::string& name);
/// As "held by" does.
bool ends_with_link(const std::string& name);

/// Its name, or where it has none its id as words.
std::string name_in_prose(const Named& named);

} // namespace provost
