#include "module-format/vassal/export_plan.hpp"

#include "module-format/archive/exif.hpp"
#include "module-format/base/lua_tokens.hpp"
#include "module-format/vassal/files.hpp"
#include "module-format/vassal/import_counters.hpp"
#include "module-format/vassal/places.hpp"
#include "module-format/vassal/sequence.hpp"

#include <fmt/core.h>

#include <cmath>
#include <numbers>

namespace provost::vassal {
namespace {

Pixel pixel_on(const Sheet& sheet, Point point)
{
    const auto place = point - origin_of(sheet);
    return {static_cast<int>(std::lround(place.x)), static_cast<int>(std::lround(place.y))};
}

std::vector<Pixel> outline_of(const Sheet& sheet, const Rect& rect)
{
    const auto near = pixel_on(sheet, {rect.x, rect.y});
    const auto far = pixel_on(sheet, {rect.x + rect.width, rect.y + rect.height});
    return {near, {far.x, near.y}, far, {near.x, far.y}};
}

/// VASSAL's numbering for the same pattern, with its offsets still to find. Nothing if it has none such.
std::optional<Numbering> numbering_like(const Grid& grid)
{
    const std::string_view pattern = grid.numbering;
    const auto first_end = std::min(pattern.find_first_not_of(pattern.substr(0, 1)), pattern.size());
    const auto second_start = pattern.find_first_of("CRcr", first_end);
    if (second_start == npos)
        return std::nullopt;
    const auto axis = [](std::string_view run) {
        return Numbering::Axis{run.front() >= 'a', static_cast<int>(run.size()) - 1, 0};
    };
    // A sideways grid's columns run across the screen.
    const bool is_column_first = (fold(pattern.substr(0, 1)) == "c") != (grid.shape == Grid::Shape::pointed_hex);
    Numbering numbering{axis(pattern.substr(0, first_end)),
                        axis(pattern.substr(second_start)),
                        is_column_first,
                        std::string(pattern.substr(first_end, second_start - first_end)),
                        false,
                        false,
                        grid.prefix + "$gridLocation$"};
    if (!is_column_first)
        std::swap(numbering.columns, numbering.rows);
    numbering.columns.descends = grid.columns_descend;
    numbering.rows.descends = grid.rows_descend;
    return numbering;
}

/// A zone with a numbered grid, if VASSAL then gives every cell its own label.
std::optional<Zone> grid_zone(const Sheet& sheet, const Grid& grid, const Lattice& lattice)
{
    const auto numbering = numbering_like(grid);
    // VASSAL's grids are upright, but a fitted one is seldom quite so. A twentieth of a cell does not show.
    const double drift = std::abs(grid.tilt) * std::numbers::pi / 180 * std::max(grid.columns, grid.rows);
    if (!numbering || drift > 0.05)
        return std::nullopt;
    const bool is_sideways = grid.shape == Grid::Shape::pointed_hex;
    const auto step = lattice.center_of({2, 2}) - lattice.center_of({});
    Rect area;
    for (const auto cell : {Cell{},
                            {std::min(1, grid.columns - 1), std::min(1, grid.rows - 1)},
                            {grid.columns - 1, grid.rows - 1},
                            {std::max(grid.columns - 2, 0), std::max(grid.rows - 2, 0)}}) {
        for (const auto corner :
             {cell, {cell.column, 0}, {0, cell.row}, {cell.column, grid.rows - 1}, {grid.columns - 1, cell.row}})
            area = area.with(Rect::around(lattice.center_of(corner), 0.46 * step.x, 0.46 * step.y));
    }
    const auto first = pixel_on(sheet, lattice.center_of({}));
    Zone zone{.name = "Map", .format = "$gridLocation$", .outline = outline_of(sheet, area)};
    for (const bool staggers : {false, true}) {
        CellGrid cells{grid.shape != Grid::Shape::square,
                       is_sideways,
                       grid.diagonals,
                       is_sideways ? Pixel{first.y, first.x} : first,
                       (is_sideways ? step.y : step.x) / 2,
                       (is_sideways ? step.x : step.y) / 2};
        auto own = *numbering;
        own.staggers = staggers;
        const auto printed = printed_numbers(grid, {});
        const auto unshifted = numbers_of(cells, own, {}, bounds_of(zone.outline).size);
        own.columns.offset = (is_sideways ? printed.row : printed.column) - (own.columns.is_lettered ? 1 : 0) - unshifted.column;
        own.rows.offset = (is_sideways ? printed.column : printed.row) - (own.rows.is_lettered ? 1 : 0) - unshifted.row;
        cells.numbering = own;
        zone.pattern.grid = cells;
        const BoardPlan trial{.zones = {zone}};
        const auto is_right = [&](const Sheet::Spot& spot) {
            return spot.shape != Sheet::Spot::Shape::cell ||
                   locate(trial, pixel_on(sheet, spot.bounds.center())).name == sheet.board()[spot.space].id;
        };
        if (std::ranges::all_of(sheet.spots(), is_right))
            return zone;
    }
    return std::nullopt;
}

void add_holes(BoardPlan& board, const Sheet& sheet, const Grid& grid, const Lattice& lattice)
{
    for (Cell cell; cell.column < grid.columns && !grid.omitted.empty(); ++cell.column) {
        for (cell.row = 0; cell.row < grid.rows; ++cell.row) {
            if (!contains(grid.omitted, label_of(grid, cell)))
                continue;
            auto& hole = board.zones.emplace_back(Zone{"offboard"});
            for (const auto corner : lattice.corners())
                hole.outline.push_back(pixel_on(sheet, lattice.center_of(cell) + corner));
        }
    }
}

BoardPlan board_of(const Sheet& sheet)
{
    const auto& map = sheet.map();
    const auto& extent = sheet.extent();
    BoardPlan board{"Board", "provost-map-" + map.id + ".png",
                    pixel_on(sheet, {extent.x + extent.width, extent.y + extent.height})};
    const auto& lattice = sheet.lattice();
    const auto cells = map.grid && lattice ? grid_zone(sheet, *map.grid, *lattice) : std::nullopt;
    for (const auto& spot : sheet.spots()) {
        const auto& space = sheet.board()[spot.space];
        const auto name = plain_name(spot.shape == Sheet::Spot::Shape::cell || space.name.empty() ? space.id : space.name);
        if (cells ? spot.shape != Sheet::Spot::Shape::cell : !space.has_terrain)
            board.zones.push_back({.name = name, .outline = outline_of(sheet, spot.bounds), .provost_id = space.id});
        else if (!cells)
            board.pattern.regions.push_back({name, pixel_on(sheet, spot.bounds.center()), space.id});
    }
    if (cells && map.grid && lattice) {
        add_holes(board, sheet, *map.grid, *lattice);
        board.zones.push_back(*cells);
    }
    return board;
}

void add_arrivals(ExportPlan& plan, const Contents& contents, const Board& board)
{
    constexpr Pixel box{220, 130};
    constexpr int in_a_row = 5;
    for (const auto& scenario : contents.scenarios) {
        for (const auto& placement : scenario.placements) {
            if (placement.turn.value_or(1) > 1)
                plan.arrivals[{placement.turn.value_or(1), placement.at}] = {};
        }
    }
    BoardPlan waiting{"Board", "provost-arrivals.png"};
    for (int place = 0; auto& [arrival, middle] : plan.arrivals) {
        const Pixel near{box.x * (place % in_a_row), box.y * (place / in_a_row)};
        const auto space = board.find(arrival.second);
        middle = {near.x + box.x / 2, near.y + box.y * 3 / 5};
        waiting.zones.push_back(
            {.name = plain_name(fmt::format("Turn {}: {}", arrival.first, space ? board.title_of(*space) : arrival.second)),
             .outline = {near, {near.x + box.x, near.y}, {near.x + box.x, near.y + box.y}, {near.x, near.y + box.y}},
             .provost_id = arrival.second,
             .provost_turn = arrival.first});
        waiting.size = {box.x * in_a_row, near.y + box.y};
        ++place;
    }
    if (!plan.arrivals.empty())
        plan.build.maps.push_back({.name = "Reinforcements", .boards = {waiting}});
}

std::string name_apart(const std::string& name, Words& taken)
{
    auto own = std::string(trim(plain_name(name)));
    for (int number = 2; contains(taken, own); ++number)
        own = fmt::format("{} {}", trim(plain_name(name)), number);
    return taken.emplace_back(own);
}

/// A plain window to put counters in.
MapPlan tray(const std::string& name)
{
    constexpr Pixel size{1100, 260};
    return {.name = name, .boards = {{"Board", "provost-tray.png", size}}};
}

/// A module has only boxes, so their names must tell.
void add_decks_and_hands(ExportPlan& plan, const Contents& contents, const Board& board, Words& map_names)
{
    if (std::ranges::count(contents.kinds, Kind::Shape::card, &Kind::shape) == 0)
        return;
    for (std::size_t index = 0; index < board.spaces().size(); ++index) {
        const auto& box = board.spaces()[index];
        const auto words = box.has_terrain ? Words{} : words_in(box.id + " " + box.name);
        const auto is_owner = [&](const VassalBinding::Tie& side) {
            return contains(words, fold(side.id)) || contains(words, fold(side.name));
        };
        const auto owner = std::ranges::find_if(plan.binding.players, is_owner);
        const auto spot = words.empty() ? Spot{} : plan.spot_of(SpaceId(index));
        if (contains(words, "hand") && owner != plan.binding.players.end()) {
            auto& hand = plan.build.maps.emplace_back(tray(name_apart(owner->name + " Hand", map_names)));
            hand.is_private = hand.is_hand = true;
            hand.owners = {owner->name};
            const auto size = hand.boards.front().size.value_or(Pixel{});
            hand.boards.front().zones = {{.name = plain_name(box.name), .outline = {{0, 0}, {size.x, 0}, size, {0, size.y}}}};
            plan.hands[SpaceId(index)] = {static_cast<int>(plan.build.maps.size()) - 1, {size.y / 2, size.y / 2}};
        } else if ((contains(words, "deck") || contains(words, "draw")) && spot.is_on_map()) {
            plan.build.maps[static_cast<std::size_t>(spot.map)].piles.push_back({plain_name(box.name), true, "Board", spot.at});
        }
    }
}

void add_turn_track(ExportPlan& plan, const Contents& contents)
{
    TurnLevel phases{.property = "Phase"};
    for (const auto& phase : contents.sequence.value_or(Sequence{}).phases) {
        if (!phase.sides.empty() || !phase.acting.empty())
            plan.binding.stages.push_back({phase.origin, phase.id, name_apart(phase.name, phases.values)});
    }
    if (!phases.values.empty())
        plan.build.trackers = {{"Turn",
                                {{.is_counter = true, .property = "Turn", .format = "Turn $value$", .levels = {phases}}},
                                "* &lt;$PlayerId$&gt; Turn Updated from $oldTurn$ to $newTurn$"}};
}

/// One and two of each die that the rules are seen to roll.
std::vector<DiceButton> dice_of(const Contents& contents)
{
    auto lua = contents.scripts;
    for (const auto& action : contents.actions)
        lua.push_back(action.effect);
    for (const auto& rule : contents.rules) {
        for (const auto& clause : rule.clauses)
            lua.push_back(clause.body);
    }
    std::set<int> dice;
    for (const auto& code : lua) {
        const auto tokens = lua_tokens(code.text);
        for (std::size_t place = 0; place + 2 < tokens.size(); ++place) {
            if (tokens[place].text == "roll" && tokens[place + 1].text == "(" && number_in(tokens[place + 2].text) > 1)
                dice.insert(number_in(tokens[place + 2].text));
        }
    }
    std::vector<DiceButton> buttons;
    for (const int sides : dice.empty() ? std::set{6} : dice) {
        for (const int count : {1, 2})
            buttons.push_back(
                {fmt::format("{}d{}", count, sides), count, sides, false, "** $name$ = $result$ *** &lt;$PlayerName$&gt;"});
    }
    return buttons;
}

} // namespace

Point origin_of(const Sheet& sheet)
{
    return {std::floor(sheet.extent().x), std::floor(sheet.extent().y)};
}

Spot ExportPlan::spot_of(SpaceId space) const
{
    if (const auto hand = hands.find(space); hand != hands.end())
        return hand->second;
    for (std::size_t map = 0; map < sheets.size(); ++map) {
        const auto* spot = sheets[map].spot_of(space);
        if (spot == nullptr)
            continue;
        const auto middle = pixel_on(sheets[map], spot->bounds.center());
        const auto* grid = locate(build.maps[map].boards.front(), middle).grid;
        return {static_cast<int>(map), grid != nullptr ? snap_point_of(*grid, raw_cell_at(*grid, middle)) : middle};
    }
    return {};
}

ExportPlan plan_export(const ModuleFiles& files, const Contents& contents, const Board& board)
{
    const auto& module = files.module;
    ExportPlan plan{{plain_name(module.name), module.version.empty() ? "1.0" : module.version, module.about}};
    for (const auto& side : contents.sides)
        plan.binding.players.push_back({side.origin, side.id, name_apart(side.name, plan.build.sides)});
    Words map_names{"Reinforcements", std::string(dead_pile)};
    for (std::size_t map = 0; map < board.maps().size(); ++map) {
        Pixel scan;
        for (const auto* tree : files.trees()) {
            if (const auto image = tree->find(board.maps()[map].image); image != tree->end() && scan == Pixel{}) {
                scan = picture_size(image->second).value_or(Pixel{});
                scan = lies_sideways(image->second) ? Pixel{scan.y, scan.x} : scan;
            }
        }
        const auto& sheet = plan.sheets.emplace_back(board, map, Point{1.0 * scan.x, 1.0 * scan.y});
        plan.build.maps.push_back({.name = name_apart(sheet.map().name, map_names), .boards = {board_of(sheet)}});
    }
    add_arrivals(plan, contents, board);
    plan.build.maps.push_back(tray(std::string(dead_pile)));
    add_decks_and_hands(plan, contents, board, map_names);
    const auto kept = properties_kept(contents);
    for (const auto* property : kept)
        plan.binding.traits.push_back({property->origin, property->id, trait_name_of(*property)});
    for (const auto& counter : contents.counters)
        plan.build.slots.push_back(slot_of({&counter, plan.build.slots.size()}, contents, kept));
    plan.build.dice = dice_of(contents);
    add_turn_track(plan, contents);
    return plan;
}

std::string setup_commands(const ExportPlan& plan, const std::vector<std::pair<Slot, Spot>>& pieces)
{
    constexpr std::int64_t first_id = 1'000'000'000'000;
    auto id = first_id;
    Words commands{"begin_save"};
    std::map<Spot, Words> stacks;
    const auto place = [&](Spot spot) {
        return Words{plan.build.maps.at(static_cast<std::size_t>(spot.map)).name, std::to_string(spot.at.x),
                     std::to_string(spot.at.y)};
    };
    for (const auto& [slot, spot] : pieces) {
        auto states = links_of(slot.state);
        auto basic = place(spot);
        append(basic, {slot.gpid, "0"});
        states.back() = sequence_of(basic, ';');
        commands.push_back("+/" +
                           sequence_of({stacks[spot].emplace_back(std::to_string(++id)), slot.type, chain_of(states)}, '/'));
    }
    for (int map = 0; const auto& own : plan.build.maps) {
        for (const auto& pile : own.piles) {
            const auto cards = stacks.extract({map, pile.at});
            auto state = place({map, pile.at});
            append(state, {"true", sequence_of(cards ? cards.mapped() : Words{}, ',')});
            const auto type = "deck;true;0,0,0;70;100;Always;Always;false;false;false;;;;" + sequence_of({pile.name}, ';');
            commands.push_back("+/" + sequence_of({std::to_string(++id), type, sequence_of(state, ';')}, '/'));
        }
        ++map;
    }
    // Without this VASSAL would lay an empty deck on each of those.
    commands.emplace_back("SETUP_STACK\t");
    for (const auto& [spot, members] : stacks) {
        auto state = place(spot);
        append(state, members);
        commands.push_back("+/" + sequence_of({std::to_string(++id), "stack", sequence_of(state, ';')}, '/'));
    }
    for (const auto& map : plan.build.maps)
        commands.push_back(sequence_of({map.name + "BoardPicker", map.boards.front().name, "0", "0"}, '\t'));
    commands.emplace_back("end_save");
    return sequence_of(commands, '\x1b');
}

} // namespace provost::vassal
