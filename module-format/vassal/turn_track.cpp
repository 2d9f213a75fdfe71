#include "module-format/vassal/turn_track.hpp"

#include "module-format/vassal/sequence.hpp"

namespace provost::vassal {
namespace {

std::string in_a_row(const std::string& first, std::string_view second)
{
    return std::string(trim(first + " " + std::string(trim(second))));
}

/// A state is a value, the level below that is active, two more fields, and then the states of the levels below.
void read_level(const TurnLevel& level, std::string_view state, Moment& moment)
{
    constexpr std::size_t first_below = 4;
    const auto fields = tokens_of(state, ';');
    const int value = number_in(fields.front(), level.is_counter ? level.start : 0);
    const auto shown =
        level.is_counter ? std::to_string(value) : std::string(field(level.values, static_cast<std::size_t>(value)));
    const auto variable = level.format.find("$value$");
    moment.text = in_a_row(
        moment.text,
        variable == npos ? shown : std::string(level.format).replace(variable, std::string_view("$value$").size(), shown));
    moment.phase = level.is_counter ? "" : in_a_row(moment.phase, shown);
    if (level.is_counter && !moment.turn)
        moment.turn = value;
    const auto active = static_cast<std::size_t>(std::max(number_in(field(fields, 1)), 0));
    append(moment.order, {value, static_cast<int>(active)});
    if (active < level.levels.size())
        read_level(level.levels[active], field(fields, first_below + active), moment);
}

void list_phases(const std::vector<TurnLevel>& levels, const std::string& above, Words& phases, int& budget)
{
    if (levels.empty() && !contains(phases, above))
        phases.push_back(above);
    for (const auto& level : levels) {
        for (const auto& value : level.is_counter ? Words{""} : level.values) {
            if (--budget > 0)
                list_phases(level.levels, level.is_counter ? "" : in_a_row(above, value), phases, budget);
        }
    }
}

} // namespace

Moment moment_of(const std::vector<TurnLevel>& levels, std::string_view state)
{
    const auto fields = tokens_of(state, '|');
    const auto active = static_cast<std::size_t>(std::max(number_in(fields.front()), 0));
    Moment moment{.order = {static_cast<int>(active)}};
    if (active < levels.size())
        read_level(levels[active], field(fields, 1 + active), moment);
    return moment;
}

Words phases_of(const std::vector<TurnLevel>& levels)
{
    Words phases;
    int budget = 2000;
    list_phases(levels, "", phases, budget);
    return phases;
}

} // namespace provost::vassal
