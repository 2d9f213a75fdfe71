#include "module-format/vassal/build_file.hpp"
#include "module-format/vassal/export_traits.hpp"
#include "module-format/vassal/sequence.hpp"

#include <fmt/format.h>
#include <pugixml.hpp>

#include <set>
#include <sstream>

namespace provost::vassal {
namespace {

constexpr const char* vassal_version = "3.7.0";
constexpr const char* clear_moved = "57358,0,ClearMoved";

using Attributes = std::vector<std::pair<const char*, std::string>>;

template <class Value>
std::string spelt(Value value)
{
    return fmt::format("{}", value);
}

pugi::xml_node add_node(pugi::xml_node parent, const std::string& name, const Attributes& attributes = {})
{
    auto node = parent.append_child(name.starts_with("VASSAL.") ? name.c_str() : ("VASSAL.build.module." + name).c_str());
    for (const auto& [attribute, value] : attributes) {
        if (!std::string_view(attribute).starts_with("provost") || !value.empty())
            node.append_attribute(attribute) = value.c_str();
    }
    return node;
}

void write_pattern(pugi::xml_node parent, const Pattern& pattern)
{
    const std::string package = "map.boardPicker.board.";
    if (const auto& grid = pattern.grid) {
        const std::string sort = grid->is_hex ? "HexGrid" : "SquareGrid";
        auto node = add_node(parent, package + sort,
                             {{"x0", spelt(grid->origin.x)},
                              {"y0", spelt(grid->origin.y)},
                              {"dy", spelt(grid->dy)},
                              {"dx", spelt(grid->dx)},
                              {"snapTo", "true"},
                              {"visible", "false"}});
        node.append_attribute(grid->is_hex ? "sideways" : "range") =
            grid->is_hex ? spelt(grid->is_sideways).c_str() : "Manhattan";
        if (!grid->is_hex && grid->has_diagonals)
            node.attribute("range") = "Metric";
        if (const auto& numbering = grid->numbering) {
            const auto& [columns, rows] = std::tie(numbering->columns, numbering->rows);
            add_node(node, package + "mapgrid." + (numbering->is_oblique ? "Oblique" : "") + sort + "Numbering",
                     {{"first", numbering->is_column_first ? "H" : "V"},
                      {"sep", numbering->separator},
                      {"hType", columns.is_lettered ? "A" : "N"},
                      {"hLeading", spelt(columns.leading_zeros)},
                      {"hOff", spelt(columns.offset)},
                      {"hDescend", spelt(columns.descends)},
                      {"vType", rows.is_lettered ? "A" : "N"},
                      {"vLeading", spelt(rows.leading_zeros)},
                      {"vOff", spelt(rows.offset)},
                      {"vDescend", spelt(rows.descends)},
                      {"stagger", spelt(numbering->staggers)},
                      {"locationFormat", numbering->format},
                      {"visible", "false"}});
        }
    } else if (!pattern.regions.empty()) {
        const auto node = add_node(parent, package + "RegionGrid", {{"snapto", "true"}, {"visible", "false"}});
        for (const auto& region : pattern.regions)
            add_node(node, package + "Region",
                     {{"name", region.name},
                      {"originx", spelt(region.at.x)},
                      {"originy", spelt(region.at.y)},
                      {"provostId", region.provost_id}});
    }
}

void write_board(pugi::xml_node picker, const BoardPlan& board)
{
    auto node = add_node(picker, "map.boardPicker.Board", {{"name", board.name}, {"reversible", spelt(board.is_reversible)}});
    if (!board.image.empty())
        node.append_attribute("image") = board.image.c_str();
    if (board.size) {
        node.append_attribute("width") = board.size->x;
        node.append_attribute("height") = board.size->y;
        node.append_attribute("provostSized") = true;
    }
    if (!board.zones.empty())
        node = add_node(node, "map.boardPicker.board.ZonedGrid");
    write_pattern(node, board.pattern);
    for (const auto& zone : board.zones) {
        Words corners;
        for (const auto corner : zone.outline)
            corners.push_back(fmt::format("{},{}", corner.x, corner.y));
        write_pattern(add_node(node, "map.boardPicker.board.mapgrid.Zone",
                               {{"name", zone.name},
                                {"locationFormat", zone.format},
                                {"path", join(corners, ";")},
                                {"useParentGrid", spelt(zone.uses_parent)},
                                {"provostId", zone.provost_id},
                                {"provostTurn", zone.provost_turn > 0 ? spelt(zone.provost_turn) : ""}}),
                      zone.pattern);
    }
}

void write_map(pugi::xml_node root, const MapPlan& map, bool is_main)
{
    const auto* private_sort = map.is_hand ? "PlayerHand" : "PrivateMap";
    auto node = add_node(root, map.is_private ? private_sort : "Map",
                         {{"mapName", map.name},
                          {"edgeWidth", spelt(map.edge.x)},
                          {"edgeHeight", spelt(map.edge.y)},
                          {"markMoved", map.is_private || map.name == dead_pile ? "Never" : "Always"},
                          {"markUnmovedText", is_main ? "Clear Moved" : ""},
                          {"markUnmovedTooltip", "Clear all Moved marks"},
                          {"markUnmovedHotkey", clear_moved},
                          {"launch", spelt(!is_main)},
                          {"buttonName", map.name},
                          {"icon", ""},
                          {"allowMultiple", "false"},
                          {"moveWithinFormat", "$pieceName$ moves $previousLocation$ &rarr; $location$ *"},
                          {"moveToFormat", "$pieceName$ moves $previousLocation$ &rarr; $location$ *"},
                          {"createFormat", "$pieceName$ created in $location$ *"}});
    for (std::size_t place = 0; const auto* format : {"moveWithinFormat", "moveToFormat", "createFormat"}) {
        if (place < map.move_reports.size())
            node.attribute(format) = map.move_reports[place++].c_str();
    }
    if (map.is_private)
        node.append_attribute("side") = sequence_of(map.owners, ',').c_str();
    if (map.recenters)
        add_node(node, "map.PieceRecenterer");
    auto picker = add_node(node, "map.BoardPicker");
    if (!map.usual_boards.empty())
        picker.append_child("setup").text() = map.usual_boards.c_str();
    for (const auto& board : map.boards)
        write_board(picker, board);
    add_node(node, "map.StackMetrics", {{"disabled", spelt(!map.stacks)}});
    for (const auto& helper : split_words(
             "ForwardToKeyBuffer Scroller ForwardToChatter MenuDisplayer MapCenterer StackExpander PieceMover KeyBufferer "
             "Zoomer CounterDetailViewer HighlightLastMoved"))
        add_node(node, "map." + helper);
    if (!map.layer_property.empty())
        add_node(node, "map.LayeredPieceCollection",
                 {{"property", map.layer_property}, {"layerOrder", sequence_of(map.layers, ',')}});
    for (const auto& pile : map.piles) {
        if (pile.is_deck)
            add_node(node, "map.DrawPile",
                     {{"name", pile.name},
                      {"owningBoard", pile.board},
                      {"x", spelt(pile.at.x)},
                      {"y", spelt(pile.at.y)},
                      {"width", "70"},
                      {"height", "100"},
                      {"faceDown", "Always"},
                      {"shuffle", "Always"},
                      {"draw", "true"},
                      {"color", "0,0,0"}});
    }
}

void write_levels(pugi::xml_node parent, const std::vector<TurnLevel>& levels)
{
    for (const auto& level : levels) {
        Attributes attributes{{"property", level.property}, {"turnFormat", level.format}};
        append(attributes, level.is_counter ? Attributes{{"start", spelt(level.start)}, {"incr", spelt(level.step)}}
                                            : Attributes{{"list", sequence_of(level.values, ',')}});
        write_levels(add_node(parent, level.is_counter ? "turn.CounterTurnLevel" : "turn.ListTurnLevel", attributes),
                     level.levels);
    }
}

void write_tracker(pugi::xml_node root, const Tracker& tracker)
{
    const auto node = add_node(root, "turn.TurnTracker",
                               {{"name", tracker.name},
                                {"buttonText", tracker.name},
                                {"turnFormat", "$level1$ $level2$"},
                                {"lengthStyle", "Maximum"},
                                {"reportFormat", tracker.report}});
    write_levels(node, tracker.levels);
    add_node(node, "turn.TurnGlobalHotkey",
             {{"name", "Clear Moved"}, {"hotkey", clear_moved}, {"match", R"({Turn_command=="Next"})"}, {"reportFormat", ""}});
}

void write_dice(pugi::xml_node root, const DiceButton& button)
{
    if (button.faces.empty()) {
        add_node(root, "DiceButton",
                 {{"name", button.name},
                  {"text", button.name},
                  {"tooltip", "Roll " + button.name},
                  {"nDice", spelt(button.dice)},
                  {"nSides", spelt(button.sides)},
                  {"reportTotal", spelt(button.shows_total)},
                  {"reportFormat", button.report},
                  {"plus", spelt(button.plus)},
                  {"addToTotal", spelt(button.total_plus)},
                  {"keepDice", spelt(button.drops_dice)},
                  {"prompt", spelt(button.asks)}});
        return;
    }
    const auto node =
        add_node(root, "SpecialDiceButton", {{"name", button.name}, {"text", button.name}, {"format", button.report}});
    for (const auto& faces : button.faces) {
        const auto die = add_node(node, "SpecialDie");
        for (const auto& face : faces)
            add_node(die, "SpecialDieFace", {{"text", face}});
    }
}

void write_palette(pugi::xml_node root, const std::vector<Slot>& slots)
{
    const auto tabs = add_node(
        add_node(root, "PieceWindow",
                 {{"name", "Counters"}, {"text", "Counters"}, {"hidden", "false"}, {"icon", ""}, {"defaultWidth", "250"}}),
        "VASSAL.build.widget.TabWidget");
    std::map<std::string, pugi::xml_node> lists;
    for (const auto& slot : slots) {
        const auto folder = join(slot.folders, "/");
        if (!lists.contains(folder))
            lists[folder] = add_node(tabs, "VASSAL.build.widget.ListWidget", {{"entryName", folder}});
        add_node(lists[folder], "VASSAL.build.widget.PieceSlot", {{"entryName", slot.name}, {"gpid", slot.gpid}}).text() =
            ("+/" + sequence_of({"null", slot.type, slot.state}, '/')).c_str();
    }
}

std::string text_of(const pugi::xml_document& document)
{
    std::ostringstream text;
    text << "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"no\"?>\n";
    document.save(text, "    ", pugi::format_indent | pugi::format_no_declaration);
    return text.str();
}

} // namespace

std::string write_build_file(const BuildFile& build)
{
    pugi::xml_document document;
    const auto root = add_node(document, "VASSAL.build.GameModule",
                               {{"name", build.name},
                                {"version", build.version},
                                {"description", build.description},
                                {"VassalVersion", vassal_version},
                                {"nextPieceSlotId", spelt(build.slots.size() + 1)}});
    add_node(root, "BasicCommandEncoder");
    add_node(root, "Documentation");
    auto roster = add_node(root, "PlayerRoster", {{"buttonText", "Retire"}});
    for (const auto& side : build.sides)
        roster.append_child("entry").text() = side.c_str();
    add_node(root, "GlobalOptions",
             {{"autoReport", "Always"}, {"chatterHTMLSupport", "Always"}, {"playerIdFormat", "$PlayerName$"}});
    add_node(root, "Chatter");
    for (const auto& map : build.maps)
        write_map(root, map, &map == build.maps.data());
    write_palette(root, build.slots);
    for (const auto& button : build.dice)
        write_dice(root, button);
    // So that the phase shows in the toolbar.
    add_node(add_node(root, "properties.GlobalProperties"), "properties.GlobalProperty",
             {{"name", "TurnTracker.defaultDocked"}, {"initialValue", "true"}, {"isNumeric", "false"}});
    for (const auto& tracker : build.trackers)
        write_tracker(root, tracker);
    if (!build.charts.empty()) {
        const auto tabs = add_node(add_node(root, "ChartWindow", {{"name", "Charts"}, {"text", "Charts"}, {"tooltip", "Charts"}}),
                                   "VASSAL.build.widget.TabWidget");
        for (const auto& chart : build.charts)
            add_node(tabs, "VASSAL.build.widget.Chart", {{"chartName", chart.name}, {"fileName", chart.file}});
    }
    for (const auto& setup : build.setups)
        add_node(root, "PredefinedSetup", {{"name", setup.name}, {"file", setup.file}, {"useFile", "true"}, {"isMenu", "false"}});
    return text_of(document);
}

std::string write_metadata(const BuildFile& build)
{
    pugi::xml_document document;
    auto data = document.append_child("data");
    data.append_attribute("version") = "1";
    for (const auto& [name, value] : Attributes{{"version", build.version},
                                                {"VassalVersion", vassal_version},
                                                {"dateSaved", "0"},
                                                {"description", build.description},
                                                {"name", build.name}})
        data.append_child(name).text() = value.c_str();
    return text_of(document);
}

} // namespace provost::vassal
