#include "checker/pictures/vassal_scene.hpp"

#include "checker/pictures/exported_module.hpp"
#include "module-format/vassal/space_finder.hpp"

#include <cmath>
#include <ranges>

namespace provost {
namespace {

constexpr double placeholder_size = 48;

Point center_at(vassal::Spot spot)
{
    return {1.0 * spot.at.x, 1.0 * spot.at.y};
}

/// A counter may lie beside the boards.
VassalStage::Extents extents_of(const vassal::Record& record)
{
    std::map<int, Point> extents;
    const auto reach = [&](int map, Point point) {
        constexpr double farthest = 50'000;
        auto& extent = extents[map];
        extent = {std::clamp(point.x, extent.x, farthest), std::clamp(point.y, extent.y, farthest)};
    };
    const auto reach_counter = [&](vassal::Spot spot) {
        if (spot.is_on_map())
            reach(spot.map, center_at(spot) + Point{placeholder_size, placeholder_size});
    };
    for (const auto& file : record.files) {
        for (int map = 0; const auto& layout : *file.last().layout) {
            for (const auto& [plan, box, is_reversed] : layout.boards())
                reach(map, {1.0 * box.corner.x + box.size.x, 1.0 * box.corner.y + box.size.y});
            ++map;
        }
        for (const auto& [counter, state] : file.start)
            reach_counter(state.spot);
        for (const auto& step : file.steps)
            std::ranges::for_each(step.changes, [&](const vassal::Change& change) { reach_counter(change.after.spot); });
    }
    return {extents.begin(), extents.end()};
}

Board empty_maps(const vassal::Record& record, const VassalStage::Extents& extents)
{
    std::vector<Map> maps;
    for (const auto& [map, size] : extents) {
        auto& own = maps.emplace_back();
        own.id = std::to_string(map);
        own.name = record.maps.at(static_cast<std::size_t>(map));
    }
    Faults none;
    return {maps, none};
}

/// A Provost module has the pictures under other names if it was imported, and draws them if it was exported.
VassalArt art_of(const VassalRules& rules)
{
    if (rules.package() != nullptr)
        return VassalArt(*rules.package());
    if (rules.binding().build.empty())
        return VassalArt(std::make_shared<const ExportedModule>(*rules.files(), *rules.rules()));
    std::map<std::string, std::string> names;
    for (const auto& map : rules.build().maps) {
        for (const auto& board : map.boards) {
            for (const auto& own : rules.rules()->contents().maps) {
                if (own.vassal_board == vassal::board_key(map, board))
                    names.emplace(board.image, own.image);
            }
        }
    }
    for (const auto& counter : rules.rules()->contents().counters)
        names.emplace("slot " + counter.vassal_slot, counter.image);
    return VassalArt([names, album = Album(rules.files()->trees())](const std::string& name) {
        const auto* bytes = names.contains(name) ? album.bytes_of(names.at(name)) : nullptr;
        return bytes != nullptr ? std::optional(*bytes) : std::nullopt;
    });
}

} // namespace

VassalStage::VassalStage(const CheckedVassalGame& checked)
    : checked_(checked), extents_(extents_of(checked.record)), board_(empty_maps(checked.record, extents_)),
      art_(art_of(*checked.rules))
{
    for (const auto& finding : checked.findings) {
        if (finding.accuses() && finding.move > 0)
            faulted_.insert(finding.move);
    }
}

std::optional<std::size_t> VassalStage::sheet_of(vassal::Spot spot) const
{
    const auto found = std::ranges::find(extents_, spot.map, &Extents::value_type::first);
    return found != extents_.end() ? std::optional(static_cast<std::size_t>(found - extents_.begin())) : std::nullopt;
}

const Portrait& VassalStage::portrait_of(const vassal::Face& face)
{
    const auto [known, is_new] = portraits_.try_emplace(&face);
    auto& portrait = known->second;
    if (!is_new)
        return portrait;
    auto stickers = face.stickers();
    if (checked_.rules->package() == nullptr && !checked_.rules->binding().build.empty() &&
        !face.is_hidden(vassal::Trait::Sort::mask) && !(face.type->name + face.type->image + face.gpid).empty())
        stickers = {{"slot " + printable(checked_.rules->catalog().key_of(face))}};
    portrait = art_.portrait_of(stickers);
    if (portrait.bounds.is_empty())
        portrait = {{}, Rect::around({}, placeholder_size, placeholder_size), printable(face.name()) + " "};
    return portrait;
}

void VassalStage::draw_counter(const Pen& pen, const vassal::Face& face, const Rect& room)
{
    const auto& portrait = portrait_of(face);
    const Pen::Scope scope(pen);
    pen.shift(room.center(), std::min(room.width / portrait.bounds.width, room.height / portrait.bounds.height));
    draw_portrait(pen, portrait);
}

void VassalStage::dress(Scene& scene, std::size_t sheet, const vassal::Snapshot& snapshot)
{
    const int map = extents_.at(sheet).first;
    const auto& step = *snapshot.step;
    for (const auto& laid : map < std::ssize(*step.layout) ? std::span((*step.layout)[static_cast<std::size_t>(map)].boards())
                                                           : std::span<const vassal::MapLayout::LaidBoard>())
        scene.tabletop.boards.push_back(
            {{1.0 * laid.box.corner.x, 1.0 * laid.box.corner.y, 1.0 * laid.box.size.x, 1.0 * laid.box.size.y},
             laid.is_reversed,
             art_.find(laid.plan->image),
             laid.plan});
    std::map<vassal::Pixel, int> heights;
    for (const auto& [counter, state] : snapshot.counter_states) {
        if (state.spot.map != map)
            continue;
        constexpr int highest = 6;
        const auto at = center_at(state.spot) + Point{2, -4} * std::min(heights[state.spot.at]++, highest);
        const auto change = std::ranges::find(step.changes, counter, &vassal::Change::counter);
        std::optional<Color> mark;
        if (change != step.changes.end())
            mark = is_faulted(*change) ? Color::of(0xd32f2f) : Color::of(0xffd21f);
        scene.tabletop.counters.push_back({&portrait_of(*state.face), at, mark});
    }
    for (const auto& change : step.changes) {
        if (!change.is_move() || change.before.spot.map != map || change.after.spot.map != map)
            continue;
        const double span = 1.4 * std::clamp(portrait_of(*change.after.face).bounds.width, 30.0, 120.0);
        const auto color = is_faulted(change) ? Color::of(0xd32f2f) : Color::of(0x1f3a6e);
        scene.tabletop.arrows.push_back({center_at(change.before.spot), center_at(change.after.spot), span, color});
    }
}

void VassalStage::show_attack(Scene& scene, std::size_t sheet, const vassal::Snapshot& snapshot, const ReadRoll::Choice& attack)
{
    const auto among = [&](const std::vector<std::size_t>& counters) {
        auto states = snapshot.counter_states;
        std::erase_if(states, [&](const auto& entry) {
            return !contains(counters, entry.first) || entry.second.spot.map != extents_.at(sheet).first;
        });
        return states;
    };
    for (const auto& [target, there] : among(attack.defenders)) {
        for (const auto& [attacker, here] : among(attack.attackers)) {
            const double span = 1.4 * std::clamp(portrait_of(*here.face).bounds.width, 30.0, 120.0);
            scene.tabletop.arrows.push_back({center_at(here.spot), center_at(there.spot), span, Color::of(0xe07b00)});
        }
    }
}

std::vector<vassal::Spot> VassalStage::spots_of(const vassal::Snapshot& snapshot) const
{
    std::vector<vassal::Spot> spots;
    for (const bool faulted : {false, true}) {
        for (const auto& change : snapshot.step->changes) {
            for (const auto* state : {&change.before, &change.after}) {
                if (is_faulted(change) == faulted && state->is_on_show())
                    spots.push_back(state->spot);
            }
        }
    }
    return spots;
}

vassal::CounterStates VassalStage::stack_at(std::size_t sheet, Point point, const vassal::Snapshot& snapshot)
{
    vassal::CounterStates stack;
    for (const auto& entry : std::views::reverse(snapshot.counter_states)) {
        const auto& [spot, face, cover] = entry.second;
        if (stack.empty() ? spot.map == extents_.at(sheet).first && portrait_of(*face).bounds.holds(point - center_at(spot))
                          : spot == stack.front().second.spot)
            stack.push_back(entry);
    }
    return stack;
}

} // namespace provost
