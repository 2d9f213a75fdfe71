// The digest's lines on what was done to counters, other than a side's moving its own.
#include "checker/vassal/digest.hpp"

#include <fmt/core.h>

namespace provost {
namespace {

struct Deed {
    /// The gravest first.
    enum class Sort : std::uint8_t { moved, removed, taken_off, created, changed, peeked };

    const vassal::Step* step = nullptr;
    const vassal::Change* change = nullptr;
    int number = 0;
    Sort sort = Sort::moved;
    bool follows_roll = false;
    bool has_owner = false;
    bool is_others = false;
    const vassal::Player* player = nullptr;
};

Deed::Sort sort_of(const vassal::Step& step, const vassal::Change& change)
{
    using enum Deed::Sort;
    const auto& [from, to] = std::tie(change.before.spot, change.after.spot);
    const auto is_on_grid = [&](vassal::Spot spot) { return vassal::Record::distance(step, spot, spot).has_value(); };
    if (from.is_on_map() != to.is_on_map())
        return to.is_on_map() ? created : removed;
    // A counter that leaves the grid for another map has often gone to a dead pile.
    if (from.map != to.map && is_on_grid(from) && !is_on_grid(to))
        return taken_off;
    return change.is_move() ? moved : changed;
}

/// Gives whether the step follows a roll.
bool count_since_roll(const vassal::Step& step, int& since_roll)
{
    if (std::ranges::count(step.rolls, false, &vassal::Roll::is_undone) > 0)
        since_roll = 0;
    else if (std::ranges::count(step.changes, false, &vassal::Change::is_undone) > 0)
        ++since_roll;
    return since_roll < reach_of_roll;
}

bool is_idle(const vassal::Record& record, const vassal::Step& step, const vassal::Change& change)
{
    const auto& [from, to] = std::tie(change.before.spot, change.after.spot);
    return step.is_undo || change.is_undone || change.cause == vassal::Change::Cause::recentered ||
           (!from.is_on_map() && !to.is_on_map()) ||
           (change.is_move() && change.difference().empty() && record.place_name(step, from) == record.place_name(step, to));
}

/// Players turn a counter over to read its back, and at once turn it again.
bool puts_back(const Deed& deed, const Deed& earlier)
{
    constexpr int at_once = 2;
    return deed.sort == Deed::Sort::changed && earlier.sort == deed.sort && deed.number - earlier.number <= at_once &&
           deed.change->counter == earlier.change->counter &&
           !vassal::Change{0, earlier.change->before, deed.change->after}.shows();
}

std::vector<Deed> all_deeds(const vassal::Record& record, const vassal::GameFile& file, Owners& owners,
                            const vassal::Player* player)
{
    // The last file's closing rolls may be carried out in this one.
    int since_roll = reach_of_roll;
    for (const auto& step : &file != record.files.data() ? std::span(std::prev(&file)->steps) : std::span<const vassal::Step>())
        count_since_roll(step, since_roll);
    std::vector<Deed> deeds;
    for (int number = 0; const auto& step : file.steps) {
        ++number;
        const bool follows_roll = count_since_roll(step, since_roll);
        // Only a drag, a roll or a typed line says who made it.
        player = step.player ? &record.players[*step.player] : player;
        const auto side = player != nullptr ? owners.side_of(*player) : "";
        for (const auto& change : step.changes) {
            if (is_idle(record, step, change))
                continue;
            const auto& owner = owners.of(change);
            const Deed deed{&step,
                            &change,
                            number,
                            sort_of(step, change),
                            follows_roll,
                            !owner.empty(),
                            !owner.empty() && !side.empty() && owner != side,
                            player};
            if (!deeds.empty() && puts_back(deed, deeds.back()))
                deeds.back().sort = Deed::Sort::peeked;
            else
                deeds.push_back(deed);
        }
    }
    return deeds;
}

/// What is the same in all the deeds of one line.
std::string words_for(const vassal::Record& record, const Deed& deed)
{
    const auto& change = *deed.change;
    switch (deed.sort) {
    case Deed::Sort::moved:
        return "Moved to " + record.place_name(*deed.step, change.after.spot);
    case Deed::Sort::taken_off:
        return "Taken off to " + record.maps.at(static_cast<std::size_t>(change.after.spot.map));
    case Deed::Sort::removed:
        return "Removed";
    case Deed::Sort::created:
        return "Created";
    case Deed::Sort::peeked:
        return "Changed, and changed back at once";
    case Deed::Sort::changed:
        break;
    }
    auto difference = change.difference();
    return difference.starts_with("turned") ? difference.replace(0, 1, "T") : "Changed (" + difference + ")";
}

/// Empty for the sender.
std::string author_of(const Deed& deed, const vassal::Player* sender)
{
    if (deed.player == nullptr || deed.player == sender)
        return "";
    return (deed.step->player ? " by " : ", seemingly by ") + deed.player->name;
}

/// Like deeds in a run of steps share a line. Those that follow no roll come first, and units come before markers.
std::vector<Digest::Line> lines_of(const vassal::Record& record, const std::vector<Deed>& deeds, const vassal::Player* sender)
{
    constexpr std::size_t most_named = 5;
    constexpr int longest_pause = 10;
    std::map<std::tuple<bool, bool, bool, Deed::Sort, std::string, std::string>, std::vector<std::vector<const Deed*>>> kinds;
    for (const auto& deed : deeds) {
        auto& runs = kinds[{deed.sort == Deed::Sort::peeked, !deed.has_owner, deed.follows_roll, deed.sort,
                            words_for(record, deed), author_of(deed, sender)}];
        if (runs.empty() || deed.number - runs.back().back()->number > longest_pause)
            runs.emplace_back();
        runs.back().push_back(&deed);
    }
    std::vector<Digest::Line> lines;
    for (const auto& [kind, runs] : kinds) {
        const auto& [is_peek, is_marker, follows_roll, sort, words, author] = kind;
        for (const auto& run : runs) {
            Words names;
            for (const auto* deed : run) {
                const auto& change = *deed->change;
                names.push_back(fmt::format(
                    "{} {} {}", record.name_of(change), change.is_move() ? "from" : "in",
                    record.place_name(*deed->step, (sort == Deed::Sort::created ? change.after : change.before).spot)));
            }
            lines.push_back({fmt::format("{}{}{}: {}", words, author, follows_roll || is_peek ? "" : ", after no roll",
                                         names_in_brief(names, most_named)),
                             run.front()->number});
        }
    }
    return lines;
}

} // namespace

std::pair<std::vector<Digest::Line>, std::vector<Digest::Line>>
deeds_in(const vassal::Record& record, const vassal::GameFile& file, Owners& owners, const vassal::Player* sender)
{
    auto deeds = all_deeds(record, file, owners, sender);
    auto others = deeds;
    std::erase_if(others, [](const Deed& deed) { return !deed.is_others; });
    // A nudge after some roll must not sink below the markers that were cleared away.
    const auto rest =
        std::ranges::stable_partition(others, [](const Deed& deed) { return deed.sort == Deed::Sort::moved; }).begin();
    auto touched = lines_of(record, {others.begin(), rest}, sender);
    append(touched, lines_of(record, {rest, others.end()}, sender));
    std::erase_if(deeds, [](const Deed& deed) { return deed.sort == Deed::Sort::moved || deed.sort == Deed::Sort::peeked; });
    return {std::move(touched), lines_of(record, deeds, sender)};
}

} // namespace provost
