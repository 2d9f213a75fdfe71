// The digest's lines on who went where.
#include "checker/vassal/digest.hpp"

#include <fmt/core.h>

namespace provost {
namespace {

/// Counters that went together, or just one, over all their drags in a file.
struct Journey {
    Words names;
    std::set<std::string> starts;
    std::set<std::string> ends;
    std::vector<int> steps;
    std::optional<int> hexes; ///< of the drags that stay on the grid
    std::optional<int> apart; ///< its ends
    bool has_own_way = true;  ///< false if it was only sent or carried
    vassal::Spot start;
};

std::vector<Journey> journeys_in(const vassal::Record& record, const vassal::GameFile& file)
{
    std::vector<Journey> journeys;
    std::map<std::size_t, std::size_t> under_way;
    for (int number = 0; const auto& step : file.steps) {
        ++number;
        for (const auto& change : step.changes) {
            if (change.move == 0 || change.is_undone || change.cause == vassal::Change::Cause::recentered)
                continue;
            const auto length = change.is_drag() ? vassal::Record::length_of(step, change) : std::nullopt;
            auto known = under_way.find(change.counter);
            // A leg off the grid is a journey of its own, such as to the dead pile.
            if (known == under_way.end() || change.before.is_shuffled_in() ||
                journeys[known->second].hexes.has_value() != length.has_value()) {
                known = under_way.insert_or_assign(change.counter, journeys.size()).first;
                journeys.push_back({.names = {record.name_of(change)},
                                    .starts = {record.place_name(step, change.before.spot)},
                                    .has_own_way = false,
                                    .start = change.before.spot});
            }
            auto& journey = journeys[known->second];
            journey.ends = {record.place_name(step, change.after.spot)};
            journey.steps.push_back(number);
            journey.has_own_way = journey.has_own_way || change.is_drag();
            if (length) {
                journey.hexes = journey.hexes.value_or(0) + *length;
                journey.apart = vassal::Record::distance(step, journey.start, change.after.spot);
            }
        }
    }
    // Tidying a stack is no move.
    std::erase_if(journeys,
                  [](const Journey& journey) { return journey.starts == journey.ends && journey.hexes.value_or(0) == 0; });
    return journeys;
}

template <class Key>
void merge_alike(std::vector<Journey>& journeys, Key key_of)
{
    std::vector<Journey> merged;
    std::map<decltype(key_of(journeys.front())), std::size_t> places;
    for (auto& journey : journeys) {
        const auto [place, is_new] = places.try_emplace(key_of(journey), merged.size());
        if (is_new) {
            merged.push_back(std::move(journey));
            continue;
        }
        auto& group = merged[place->second];
        append(group.names, journey.names);
        group.starts.merge(journey.starts);
        group.ends.merge(journey.ends);
        group.hexes = std::max(group.hexes, journey.hexes);
        group.apart = std::max(group.apart, journey.apart);
    }
    journeys = std::move(merged);
}

Digest::Line line_of(const Journey& journey)
{
    constexpr std::size_t most_named = 4;
    const auto places = [](const std::set<std::string>& all) { return names_in_brief({all.begin(), all.end()}, 2); };
    auto text = fmt::format("{}{}: {} to {}", names_in_brief(journey.names, most_named),
                            journey.has_own_way ? "" : ", sent or carried", places(journey.starts), places(journey.ends));
    if (journey.hexes)
        text.insert(0, counted(static_cast<std::size_t>(*journey.hexes), "hex", "hexes") + ": ");
    if (journey.steps.size() > 1 && journey.hexes)
        text += fmt::format(", in {} drags", journey.steps.size());
    if (journey.apart && journey.apart != journey.hexes)
        text += fmt::format(", {} apart", *journey.apart);
    return {text, journey.steps.front()};
}

} // namespace

std::string names_in_brief(Words names, std::size_t most)
{
    std::map<std::string, std::size_t> counts;
    for (auto& name : names)
        ++counts[std::move(name)];
    Words shown;
    std::size_t rest = 0;
    for (const auto& [name, count] : counts) {
        if (shown.size() < most || counts.size() == most + 1)
            shown.push_back(count > 1 ? fmt::format("{} ×{}", name, count) : name);
        else
            rest += count;
    }
    if (rest > 0)
        shown.push_back(fmt::format("{} more", rest));
    return list_in_prose(shown);
}

std::pair<std::vector<Digest::Line>, std::vector<Digest::Line>> moves_in(const vassal::Record& record,
                                                                         const vassal::GameFile& file)
{
    auto journeys = journeys_in(record, file);
    merge_alike(journeys, [](const Journey& each) { return std::tuple(each.steps, each.hexes.has_value(), each.has_own_way); });
    merge_alike(journeys, [](const Journey& each) { return std::tuple(each.starts, each.ends, each.hexes, each.has_own_way); });
    std::ranges::stable_sort(journeys, std::greater{}, &Journey::hexes);
    std::pair<std::vector<Digest::Line>, std::vector<Digest::Line>> lines;
    for (const auto& journey : journeys)
        (journey.hexes ? lines.first : lines.second).push_back(line_of(journey));
    return lines;
}

} // namespace provost
