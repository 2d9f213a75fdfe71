#include "checker/steps/supply_line.hpp"

#include "checker/state/path_search.hpp"
#include "checker/steps/usual_lines.hpp"

#include <utility>

namespace provost {

LineSearch::LineSearch(const SupplyLine& line, GameReader& game, SideId side, Sources sources)
    : line_(line), game_(game), side_(side), sources_(std::move(sources)), marks_(game.board().spaces().size())
{
    constexpr std::size_t spaces_per_step = 256;
    game.charge(marks_.size() / spaces_per_step);
    constexpr std::size_t usual_search = 64;
    seen_.reserve(usual_search);
    depots_.reserve(usual_search);
}

bool LineSearch::has_line(SpaceId hex)
{
    if (sources_.usual != nullptr && follows_usual_line(hex))
        return true;
    if (const bool is_linked = is_depot(hex); is_linked || !line_.range)
        return is_linked;
    const auto cost = [this](SpaceId from, SpaceId to) {
        return lets_pass(from, to) ? line_.ground->step(from, to).cost : std::nullopt;
    };
    PathSearch search(game_.board(), hex, cost, line_.range);
    while (const auto reached = search.next()) {
        if (is_depot(*reached))
            return true;
    }
    return false;
}

std::vector<SpaceId> LineSearch::with_lines(std::vector<SpaceId> hexes)
{
    // A few units soon find their ways back. For an army it is quicker to spread out from the sources.
    constexpr std::size_t few = 32;
    if (hexes.size() <= few) {
        std::erase_if(hexes, [&](SpaceId hex) { return !has_line(hex); });
    } else if (!line_.range) {
        std::erase_if(hexes, [&](SpaceId hex) { return !spreads_to(hex); });
    } else {
        auto all = all_with_lines();
        std::ranges::sort(all);
        std::erase_if(hexes, [&](SpaceId hex) { return !std::ranges::binary_search(all, hex); });
    }
    return hexes;
}

std::vector<SpaceId> LineSearch::all_with_lines()
{
    while (spread()) {
    }
    if (!line_.range)
        return depots_;
    const auto cost = [this](SpaceId to, SpaceId from) {
        return lets_pass(from, to) ? line_.ground->step(from, to).cost : std::nullopt;
    };
    PathSearch search(game_.board(), depots_, cost, line_.range);
    std::vector<SpaceId> hexes;
    while (const auto reached = search.next())
        hexes.push_back(*reached);
    return hexes;
}

bool LineSearch::follows_usual_line(SpaceId start)
{
    seen_.clear();
    for (auto hex = start; !marks_[hex.index()].is_depot;) {
        const auto& step = sources_.usual->from(hex);
        if (!step.next || !(step.next == hex ? sources_.has(hex) : lets_pass(hex, *step.next)))
            return false;
        if (step.is_unlimited)
            seen_.push_back({hex});
        if (std::exchange(hex, *step.next) == *step.next)
            break;
    }
    for (const auto& each : seen_)
        add_depot(each.hex);
    return true;
}

void LineSearch::add_depot(SpaceId hex)
{
    if (!marks_[hex.index()].is_depot)
        depots_.push_back(hex);
    marks_[hex.index()].is_depot = true;
}

/// Whether a line of any length leads from the hex to a source. A search from the hex sees little of a large map, but several
/// go over the same ground, and then it is quicker to spread out from the sources.
bool LineSearch::is_depot(SpaceId hex)
{
    if (constexpr std::size_t share = 4; hexes_searched_ > marks_.size() / share)
        return spreads_to(hex);
    const auto& mark = marks_[hex.index()];
    if (!mark.is_depot && !mark.is_seen && (sources_.has(hex) || leads_to_source(hex)))
        add_depot(hex);
    return mark.is_depot;
}

/// It is `spread` the other way round.
bool LineSearch::leads_to_source(SpaceId start)
{
    marks_[start.index()].is_seen = true;
    seen_.assign(1, {start});
    std::optional<std::size_t> end; // of a line, among those seen
    const auto go_on_to = [&](std::size_t from, SpaceId to) {
        auto& mark = marks_[to.index()];
        if (end || mark.is_seen || !lets_pass(seen_[from].hex, to))
            return;
        if (mark.is_depot || sources_.has(to))
            end = seen_.size();
        mark.is_seen = true;
        seen_.push_back({to, from});
    };
    for (std::size_t next = 0; next < seen_.size() && !end; ++next) {
        const auto hex = seen_[next].hex;
        for (const auto onward : line_.range ? std::span<const SpaceId>() : game_.board().ways_into(hex)) {
            if (!marks_[onward.index()].is_seen && line_.ground->step(hex, onward).cost)
                go_on_to(next, onward);
        }
        for (const auto& edge : game_.board()[hex].edges) {
            if (line_.roads.has(edge.feature))
                go_on_to(next, edge.to);
        }
    }
    hexes_searched_ += seen_.size();
    if (!end)
        return false;
    for (const auto& each : seen_)
        marks_[each.hex.index()].is_seen = false;
    // The next search may stop where it meets this line.
    for (auto place = *end; place != 0; place = seen_[place].from)
        add_depot(seen_[place].hex);
    return true;
}

/// Whether a line of any length leads to the hex, by spreading out from the sources until it does.
bool LineSearch::spreads_to(SpaceId hex)
{
    while (!marks_[hex.index()].is_depot && spread()) {
    }
    return marks_[hex.index()].is_depot;
}

/// Goes on from the next depot, if one is left. A line of any length needs no measuring, so there open country is as good as a
/// road.
bool LineSearch::spread()
{
    if (!std::exchange(has_all_sources_, true)) {
        for (const auto source : sources_.all())
            add_depot(source);
    }
    if (spread_ == depots_.size())
        return false;
    const auto hex = depots_[spread_++];
    if (!is_open(hex))
        return true;
    for (const auto next : line_.range ? std::span<const SpaceId>() : game_.board()[hex].neighbors) {
        if (!marks_[next.index()].is_depot && line_.ground->step(next, hex).cost && lets_pass(next, hex))
            add_depot(next);
    }
    for (const auto& edge : game_.board()[hex].edges) {
        if (line_.roads.has(edge.feature) && lets_pass(edge.to, hex))
            add_depot(edge.to);
    }
    return true;
}

bool LineSearch::is_lost(SpaceId hex)
{
    const auto holder = line_.contested.has(hex) ? line_.control.holder(game_, hex) : Datum();
    return holder.is_true() && holder != Datum(side_);
}

void LineSearch::look_at(SpaceId hex)
{
    auto& mark = marks_[hex.index()];
    mark.is_known = true;
    if (constexpr std::size_t batch = 32; ++hexes_seen_ % batch == 0)
        game_.charge(batch);
    mark.is_at_front = (line_.is_in_zone || line_.is_cut) && line_.roster.is_next_to_enemy(game_, hex, side_);
    mark.is_open = !line_.barriers.has(hex) && !is_lost(hex) && !line_.roster.holds_enemy(game_, hex, side_) &&
                   !(mark.is_at_front && line_.is_in_zone && ask(line_.is_in_zone, game_, hex, side_).is_true());
}

bool LineSearch::lets_pass(SpaceId from, SpaceId to)
{
    return is_open(to) &&
           !(line_.is_cut && marks_[to.index()].is_at_front && ask(line_.is_cut, game_, from, to, side_).is_true());
}

} // namespace provost
