#include "module-format/vassal/turn_track.hpp"

#include "module-format/vassal/sequence.hpp"

namespace provost::vassal {
namespace {

std::string in_a_row(const std::string& first, std::string_view second)
{
    return std::string(trim(first + " " + std::string(trim(second))));
}

std::string plain(std::string_view html)
{
    return single_spaced(without_html(html));
}

/// How many steps a level is from its first value, and how many it has in a round.
std::pair<int, int> progress_of(const TurnLevel& level, int value, const Words& fields)
{
    if (level.is_counter) {
        const int step = level.step != 0 ? level.step : 1;
        const bool loops = field(fields, 2) == "true";
        return {(value - level.start) * (step < 0 ? -1 : 1), loops ? number_in(field(fields, 3)) - level.start + step : 0};
    }
    const int count = std::max(static_cast<int>(level.values.size()), 1);
    return {((value - number_in(field(fields, 2))) % count + count) % count, count};
}

/// A state is a value, the level below that is active, two more fields, and then the states of the levels below.
void read_level(const TurnLevel& level, std::string_view state, Moment& moment)
{
    constexpr std::size_t first_below = 4;
    const auto fields = tokens_of(state, ';');
    const int value = number_in(fields.front(), level.is_counter ? level.start : 0);
    const auto shown = level.is_counter ? std::to_string(value) : plain(field(level.values, static_cast<std::size_t>(value)));
    auto format = level.format.find('<') == npos ? level.format : plain(level.format);
    const auto variable = format.find("$value$");
    moment.text =
        in_a_row(moment.text, variable == npos ? shown : format.replace(variable, std::string_view("$value$").size(), shown));
    moment.phase = level.is_counter ? "" : in_a_row(moment.phase, shown);
    if (level.is_counter && !moment.turn)
        moment.turn = value;
    const auto active = static_cast<std::size_t>(std::max(number_in(field(fields, 1)), 0));
    const auto [steps, round] = progress_of(level, value, fields);
    moment.round = moment.order.size() == 1 ? round : moment.round;
    append(moment.order, {steps, static_cast<int>(active)});
    if (active < level.levels.size())
        read_level(level.levels[active], field(fields, first_below + active), moment);
}

bool mentions(const std::string& text, const Words& stems)
{
    return std::ranges::any_of(words_in(text), [&](const std::string& word) {
        return std::ranges::any_of(stems, [&](const std::string& stem) { return word.starts_with(stem); });
    });
}

void gather_words(const std::vector<TurnLevel>& levels, std::string& titles, std::string& values)
{
    for (const auto& level : levels) {
        titles += " " + level.format + " " + level.property;
        values += join(level.values, " ");
        gather_words(level.levels, titles, values);
    }
}

const Words& words_for_phases()
{
    static const Words words = split_words("mov combat phase fire melee attack action rally impulse segment");
    return words;
}

/// Nothing in a module says what a tracker is for, so its words must.
int likeness_to_clock(const Tracker& tracker)
{
    static const Words times = split_words("turn phase round impulse segment year month day hour date time season");
    static const Words amounts = split_words("point vp score suppl weather money treasur moral replacement victory");
    auto titles = tracker.name;
    std::string values;
    gather_words(tracker.levels, titles, values);
    return (mentions(values, words_for_phases()) ? 4 : 0) + (mentions(titles, times) ? 2 : 0) + (values.empty() ? 0 : 1) -
           (mentions(tracker.name, amounts) && !mentions(tracker.name, times) ? 4 : 0);
}

void list_phases(const std::vector<TurnLevel>& levels, const std::string& above, Words& phases, int& budget)
{
    if (levels.empty() && !contains(phases, above))
        phases.push_back(above);
    for (const auto& level : levels) {
        for (const auto& value : level.is_counter ? Words{""} : level.values) {
            if (--budget > 0)
                list_phases(level.levels, level.is_counter ? "" : in_a_row(above, plain(value)), phases, budget);
        }
    }
}

} // namespace

std::optional<std::size_t> clock_of(const BuildFile& build)
{
    const auto best = std::ranges::max_element(build.trackers, {}, likeness_to_clock);
    return best != build.trackers.end() && likeness_to_clock(*best) >= 0
               ? std::optional(static_cast<std::size_t>(best - build.trackers.begin()))
               : std::nullopt;
}

bool tells_time(const Tracker& tracker)
{
    return likeness_to_clock(tracker) > 1;
}

bool names_phases(const BuildFile& build)
{
    const auto phases = join(phases_of(build), " ");
    return mentions(phases, words_for_phases()) || mentions(phases, words_in(join(build.armies(), " ")));
}

Moment moment_of(const Tracker& tracker, std::string_view state)
{
    const auto fields = tokens_of(state, '|');
    const auto active = static_cast<std::size_t>(std::max(number_in(fields.front()), 0));
    Moment moment{.order = {static_cast<int>(active)}, .tops = static_cast<int>(tracker.levels.size())};
    if (active < tracker.levels.size())
        read_level(tracker.levels[active], field(fields, 1 + active), moment);
    return moment;
}

bool is_set_back(const Moment& before, const Moment& after)
{
    if (after.order >= before.order)
        return false;
    if (after.order[0] != before.order[0])
        return 2 * (before.order[0] - after.order[0]) < before.tops;
    return before.round <= 0 || 2 * (before.order[1] - after.order[1]) < before.round;
}

Words phases_of(const BuildFile& build)
{
    Words phases;
    int budget = 2000;
    const auto clock = clock_of(build);
    list_phases(clock ? build.trackers[*clock].levels : std::vector<TurnLevel>(), "", phases, budget);
    return phases;
}

} // namespace provost::vassal
