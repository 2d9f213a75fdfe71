#include "checker/state/ground.hpp"

namespace provost {

Ground::Ground(const Board& board, const std::vector<Terrain>& terrains, std::vector<Effect> features)
    : board_(&board), terrains_(terrains), features_(std::move(features))
{
    terrains_.emplace_back();
    terrain_of_.reserve(board.spaces().size());
    for (const auto& space : board.spaces())
        terrain_of_.push_back(
            static_cast<std::uint16_t>(std::ranges::find(board.terrains(), space.terrain) - board.terrains().begin()));
}

Ground::Step Ground::step(SpaceId from, SpaceId to) const
{
    using enum Effect::Sort;
    const auto& left = terrains_[terrain_of_[from.index()]];
    const auto& entered = terrains_[terrain_of_[to.index()]];
    if (!entered.cost)
        return {};
    const auto& edges = (*board_)[from].edges;
    if (edges.empty() && !left.is_road_only && !entered.is_road_only)
        return {entered.cost, none, entered.stops, entered.takes_all};
    std::optional<double> by_road;
    Step by_bridge{.way = bridge};
    Step across{0};
    bool is_barred = false;
    for (const auto& edge : edges) {
        if (edge.to != to)
            continue;
        const auto& effect = features_[edge.feature];
        if (effect.sort == road) {
            by_road = std::min(by_road.value_or(effect.cost), effect.cost);
        } else if (effect.sort == bridge || effect.sort == hexside) {
            auto& way = effect.sort == bridge ? by_bridge : across;
            way.cost = effect.sort == bridge ? std::min(way.cost.value_or(effect.cost), effect.cost)
                                             : way.cost.value_or(0) + effect.cost;
            way.stops = way.stops || effect.stops;
            way.takes_all = way.takes_all || effect.takes_all;
        }
        is_barred = is_barred || effect.sort == barrier;
    }
    const bool is_open = !left.is_road_only && !entered.is_road_only && (!is_barred || by_bridge.cost);
    const auto& way = by_bridge.cost ? by_bridge : across;
    const double cost = *entered.cost + way.cost.value_or(0);
    const bool stops = entered.stops || way.stops;
    const bool takes_all = entered.takes_all || way.takes_all;
    // Nobody has to keep to a trail that is slower than the fields beside it.
    if (by_road)
        return {is_open && !stops && !takes_all ? std::min(*by_road, cost) : *by_road, road};
    return is_open ? Step{cost, way.way, stops, takes_all} : Step{};
}

} // namespace provost
