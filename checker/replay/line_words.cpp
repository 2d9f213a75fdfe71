#include "checker/replay/line_words.hpp"

#include "checker/judge/habits.hpp"

#include <fmt/format.h>

namespace provost {
namespace {

std::string seat_in_words(const std::string& word, const Ruleset& rules)
{
    const auto side = rules.find_side(Seat::named(word).side);
    if (side)
        return rules.contents().sides[side->index()].name;
    return Seat::named(word).is_director() ? "The director" : word;
}

std::string order_in_words(const Directive& line, const Ruleset& rules)
{
    const auto word = fold(word_at(line, 2));
    const auto* action = rules.find_action(line.terms.size() > 2 ? line.terms[2].name : "");
    const auto habit = habit_called(word);
    if (action != nullptr && habit && line.terms.size() == 3)
        return fmt::format("orders for {}: {}", action->definition->name, in_words(*habit, *action->definition));
    if (word == "none")
        return "withdraws all standing orders";
    return word == "usual" ? "leaves the usual standing orders" : "leaves a standing order";
}

} // namespace

std::string line_in_words(const Directive& line, const Ruleset& rules)
{
    // 0 is the move's number, 1 to 3 are the words after it, and 4 is the first of those as a side.
    static const std::map<std::string, std::string_view> deeds{{"waive", "lets move {0} stand"},
                                                               {"ruling", "rules move {0} {2}. {3}"},
                                                               {"correct", "sets the position right"},
                                                               {"rewind", "takes the game back to before move {0}"},
                                                               {"object", "rejects the answer in move {0}"},
                                                               {"agree", "agrees"},
                                                               {"refuse", "refuses"},
                                                               {"upgrade", "moves the game to version {2} of {1}"},
                                                               {"date", "sent the game on {1}"},
                                                               {"open", "opens move {0}"},
                                                               {"void", "voids the referee's answer {1}"},
                                                               {"resign", "resigns. {1}"},
                                                               {"draw", "offers or accepts a draw"},
                                                               {"forfeit", "declares a forfeit by {4}. {2}"},
                                                               {"adjudicate", "decides the game: {4}. {2}"},
                                                               {"substitute", "seats {2} as a substitute for {4}"},
                                                               {"rekey", "gives {4} a new key"}};
    if (!line.flaw.empty())
        return line.text;
    if (line.action == "roll")
        return line.dice.empty() ? "" : fmt::format("Dice for move {}: {}", word_at(line, 0), fmt::join(line.dice, ", "));
    const auto author = seat_in_words(word_at(line, 0), rules);
    if (line.action == "order")
        return author + " " + order_in_words(line, rules);
    const auto deed = deeds.find(line.action);
    if (deed == deeds.end())
        return "";
    const auto words = fmt::format(fmt::runtime(deed->second), word_at(line, 1), word_at(line, 2), word_at(line, 3),
                                   word_at(line, 4), seat_in_words(word_at(line, 2), rules));
    return author + " " + std::string(trim(words));
}

} // namespace provost
