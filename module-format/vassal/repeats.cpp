#include "module-format/vassal/repeats.hpp"

#include "module-format/vassal/playback.hpp"

#include <span>
#include <utility>

namespace provost::vassal {
namespace {

bool is_mere_talk(const Step& step)
{
    return step.changes.empty() && step.rolls.empty() && step.entries.empty() && !step.turns_track && !step.is_undo;
}

/// They handle the same counters and press the same buttons.
bool have_one_shape(const Step& a, const Step& b)
{
    return a.is_undo == b.is_undo && a.turns_track == b.turns_track && a.player == b.player &&
           std::ranges::is_permutation(a.changes, b.changes, {}, &Change::counter, &Change::counter) &&
           std::ranges::equal(a.rolls, b.rolls, {}, &Roll::button, &Roll::button);
}

bool do_the_same(const Step& a, const Step& b)
{
    const auto end_alike = [](const Change& first, const Change& second) {
        const auto& [one, other] = std::tie(first.after, second.after);
        return first.counter == second.counter && one.spot == other.spot &&
               (one.face && other.face ? difference_between(*one.face, *other.face).empty() : one.face == other.face);
    };
    return have_one_shape(a, b) && *a.moment == *b.moment && std::ranges::is_permutation(a.changes, b.changes, end_alike) &&
           std::ranges::equal(a.rolls, b.rolls, {}, &Roll::result, &Roll::result) &&
           std::ranges::equal(a.entries, b.entries, {}, &Entry::value, &Entry::value) && (!is_mere_talk(a) || a.chat == b.chat);
}

struct Overlap {
    std::vector<std::size_t> same;                            ///< of the later file's steps
    std::vector<std::pair<std::size_t, std::size_t>> altered; ///< of each file's
    bool moves_something = false;
};

Overlap overlap_from(std::size_t old, const std::vector<Step>& earlier, const std::vector<Step>& later)
{
    Overlap overlap;
    for (std::size_t fresh = 0; old < earlier.size() && fresh < later.size();) {
        if (do_the_same(earlier[old], later[fresh])) {
            overlap.moves_something = overlap.moves_something || !later[fresh].changes.empty() || later[fresh].turns_track;
            overlap.same.push_back(fresh++);
            ++old;
        } else if (is_mere_talk(later[fresh])) {
            ++fresh; // he comments as he steps through
        } else if (have_one_shape(earlier[old], later[fresh])) {
            overlap.altered.emplace_back(old++, fresh++);
        } else if (is_mere_talk(earlier[old]) || (old + 1 < earlier.size() && do_the_same(earlier[old + 1], later[fresh]))) {
            ++old;
        } else {
            break;
        }
    }
    return overlap;
}

/// The numbers of steps after which the earlier file has every counter where the later one starts.
std::vector<std::size_t> meetings_of(const GameFile& earlier, const GameFile& later)
{
    std::map<std::size_t, Spot> wanted;
    for (const auto& [counter, state] : later.start) {
        if (state.spot.is_on_map())
            wanted.emplace(counter, state.spot);
    }
    const auto misfit = [&](std::size_t counter, Spot spot) {
        const auto goal = wanted.find(counter);
        if (goal == wanted.end())
            return spot.is_on_map() ? 1 : 0;
        return goal->second == spot ? -1 : 0;
    };
    auto misfits = std::ssize(wanted);
    for (const auto& [counter, state] : earlier.start)
        misfits += misfit(counter, state.spot);
    std::vector<std::size_t> meetings;
    for (std::size_t done = 0; done <= earlier.steps.size(); ++done) {
        const auto& step = done > 0 ? earlier.steps[done - 1] : earlier.opening;
        for (const auto& change : step.changes)
            misfits += misfit(change.counter, change.after.spot) - misfit(change.counter, change.before.spot);
        if (misfits == 0 && *step.moment == *later.opening.moment)
            meetings.push_back(done);
    }
    return meetings;
}

Overlap best_overlap(const GameFile& earlier, const GameFile& later)
{
    constexpr std::size_t most_tried = 50;
    constexpr std::size_t beyond_chance = 4;
    auto meetings = meetings_of(earlier, later);
    // Where the file could as well start at the other's end, nothing less than a whole repeat shows that it does not.
    const bool may_follow = !meetings.empty() && meetings.back() == earlier.steps.size();
    meetings.resize(std::min(meetings.size(), most_tried));
    Overlap best;
    for (const auto done : meetings) {
        auto overlap = overlap_from(done, earlier.steps, later.steps);
        const auto count = overlap.same.size();
        const bool is_enough = (may_follow ? count : 2 * count) >= earlier.steps.size() - done;
        if (is_enough && count > best.same.size() && ((overlap.moves_something && !may_follow) || count >= beyond_chance))
            best = std::move(overlap);
    }
    return best;
}

} // namespace

void drop_repeats(const GameFile& earlier, GameFile& later)
{
    auto [repeated, altered, moves_something] = best_overlap(earlier, later);
    if (repeated.empty())
        return;
    for (const auto& [old, fresh] : altered) {
        later.alterations.push_back({static_cast<int>(fresh) + 1, static_cast<int>(old) + 1, later.steps[fresh]});
        repeated.push_back(fresh);
    }
    const auto count = std::ranges::max(repeated) + 1;
    later.start = states_after(later, count);
    later.repeats = static_cast<int>(repeated.size());
    auto& opening = later.opening;
    for (const auto& step : std::span(later.steps).first(count))
        append(opening.entries, step.entries);
    std::tie(opening.moment, opening.layout) = std::tie(later.steps[count - 1].moment, later.steps[count - 1].layout);
    for (const auto place : repeated)
        later.steps[place] = {};
    for (auto& step : std::span(later.steps).first(count))
        std::tie(step.moment, step.layout) = std::tie(opening.moment, opening.layout);
}

} // namespace provost::vassal
