#include "module-format/vassal/causes.hpp"

#include "module-format/vassal/sequence.hpp"

#include <cmath>

namespace provost::vassal {
namespace {

/// The trait keeps where it last sent the piece from.
bool was_sent(const Tabletop::Touched& touched)
{
    const auto& before = touched.tracks_before.sent_from;
    const auto& after = touched.tracks_after.sent_from;
    return before != after && before.size() == after.size();
}

bool leaves_where_it_was_sent_from(const Tabletop::Touched& touched)
{
    return std::ranges::any_of(touched.tracks_after.sent_from, [&](const std::string& state) {
        const auto fields = tokens_of(state, ';');
        return !fields.front().empty() &&
               Pixel{number_in(field(fields, 1)), number_in(field(fields, 2))} == touched.before.spot.at;
    });
}

/// It stays as far from the middle of its mat as it was, whether that moves or turns.
bool was_carried(const Tabletop::Touched& cargo, const std::vector<Tabletop::Touched>& all)
{
    constexpr double snap = 50;
    const auto& id = cargo.tracks_before.mat;
    const auto mat = id.empty() || id != cargo.tracks_after.mat ? all.end() : std::ranges::find(all, id, &Tabletop::Touched::id);
    const auto gap = [](Spot a, Spot b) { return std::hypot(a.at.x - b.at.x, a.at.y - b.at.y); };
    return mat != all.end() && (mat->before.spot != mat->after.spot || mat->before.face != mat->after.face) &&
           std::abs(gap(cargo.before.spot, mat->before.spot) - gap(cargo.after.spot, mat->after.spot)) < snap;
}

Pixel shift_of(const Change& change)
{
    return {change.after.spot.at.x - change.before.spot.at.x, change.after.spot.at.y - change.before.spot.at.y};
}

} // namespace

void find_cause(Change& change, const Tabletop::Touched& own, const std::vector<Tabletop::Touched>& all)
{
    if (was_sent(own))
        change.cause = Change::Cause::sent;
    else if (was_carried(own, all))
        change.cause = Change::Cause::carried;
    change.may_be_sent = leaves_where_it_was_sent_from(own);
    change.touches_deck = own.touches_deck;
    change.starts_afresh = !own.tracks_before.is_marked_moved && own.tracks_after.is_marked_moved;
    // Each move adds the point that it leaves to the trail.
    const auto& trail = own.tracks_after.trail;
    const auto fresh = std::ranges::mismatch(own.tracks_before.trail, trail).in2;
    const auto start = std::find(fresh, trail.end(), change.before.spot.at);
    change.leaves_trail = start != trail.end() && change.before.spot.map == change.after.spot.map;
    if (change.leaves_trail)
        change.via.assign(start + 1, trail.end());
}

bool is_recentering(const std::vector<Change>& changes, const BuildFile& build, const Tabletop& tabletop)
{
    if (changes.empty() || !changes.front().is_move())
        return false;
    const auto& first = changes.front();
    const int map = first.before.spot.map;
    const auto is_alike = [&](const Change& change) {
        return change.before.spot.map == map && change.after.spot.map == map && shift_of(change) == shift_of(first);
    };
    const auto is_elsewhere = [&](const Change& change) { return change.before.spot != first.before.spot; };
    const bool has_button = map < std::ssize(build.maps) && build.maps[static_cast<std::size_t>(map)].recenters;
    if (!std::ranges::all_of(changes, is_alike) || (!has_button && std::ranges::none_of(changes, is_elsewhere)))
        return false;
    return std::ssize(changes) >= std::ranges::count_if(tabletop.counters(), [&](const auto& counter) {
               return counter.second.spot.map == map && counter.second.cover == Cover::none;
           });
}

} // namespace provost::vassal
