#include "module-format/csv/sheet_set_up.hpp"

#include <fmt/core.h>

#include <cmath>

namespace provost {
namespace {

std::size_t column_among(const CounterSheet& sheet, std::string_view headings)
{
    const auto found = std::ranges::find_if(sheet.columns, [known = split_words(headings)](const CounterSheet::Column& column) {
        return contains(known, join(split(id_from(column.heading), '-'), ""));
    });
    return found == sheet.columns.end() ? npos : static_cast<std::size_t>(found - sheet.columns.begin());
}

std::string cell_at(const CsvRow& row, std::size_t column)
{
    const auto cell = column < row.cells.size() ? row.cells[column] : "";
    return contains(Words{"-", "–", "—"}, cell) ? "" : cell;
}

/// 3, 3.0, GT3, "Turn 3", or a word for the start.
std::optional<std::int64_t> turn_in(const std::string& cell)
{
    if (contains(Words{"", "0", "start", "at-start", "setup", "set-up"}, id_from(cell)))
        return 1;
    constexpr double latest = 100'000;
    const auto figures = std::string_view(cell).substr(std::min(cell.find_first_of("0123456789"), cell.size()));
    const auto turn = parse_number(figures).value_or(0);
    return turn > 0 && turn <= latest && turn == std::floor(turn) ? std::optional(static_cast<std::int64_t>(turn)) : std::nullopt;
}

} // namespace

SheetSetUp::SheetSetUp(CounterSheet& sheet, const Contents& contents)
{
    const auto hexes = column_among(sheet, "hex setup setuphex start starthex startinghex starts startsin startsat location "
                                           "position entry entryhex deployment placement space");
    if (hexes == npos)
        return;
    Faults reported_by_lint;
    board_.emplace(contents.maps, reported_by_lint);
    int lead = 0; // of the cells that name a space over those that do not
    for (const auto& row : sheet.rows) {
        if (const auto places = places_in(cell_at(row, hexes)); !places.empty())
            lead += space_called(places.front()) ? 1 : -1;
    }
    if (lead < 0)
        sheet.assumptions.push_back(fmt::format("Most of the column \"{}\" is not on the map, so no counter was set up from it.",
                                                sheet.columns[hexes].heading));
    if (lead < 0 || board_->spaces().empty())
        return;
    hex_column_ = hexes;
    turn_column_ =
        column_among(sheet, "turn gt gameturn arrives arrival arrivalturn arrivesonturn turnofarrival enters entryturn "
                            "turnofentry reinforcement reinforcementturn");
    for (const auto column : {hex_column_, turn_column_}) {
        if (column != npos && sheet.columns[column].sort == CounterSheet::Column::Sort::new_property)
            sheet.columns[column].sort = CounterSheet::Column::Sort::set_up;
    }
}

std::optional<SpaceId> SheetSetUp::space_called(const std::string& word) const
{
    if (!board_)
        return std::nullopt;
    // A spreadsheet makes 304 of 0304.
    for (const auto& id : {word, "0" + word, "00" + word}) {
        if (const auto space = board_->find(id))
            return space;
    }
    const auto& spaces = board_->spaces();
    const auto named = std::ranges::find_if(
        spaces, [name = fold(word)](const Space& space) { return !space.name.empty() && fold(space.name) == name; });
    return named == spaces.end() ? std::nullopt : std::optional(SpaceId(static_cast<std::size_t>(named - spaces.begin())));
}

Words SheetSetUp::places_in(const std::string& cell) const
{
    return !cell.empty() && space_called(cell) ? Words{cell} : split_words(join(split(cell, ','), " "));
}

std::optional<Placement> SheetSetUp::read(const CsvRow& row, std::size_t copy, const std::string& file, Faults& faults) const
{
    const auto places = places_in(cell_at(row, hex_column_));
    const auto turn = turn_in(cell_at(row, turn_column_));
    const Origin origin{file, row.line};
    if (!turn)
        faults.add(origin, fmt::format("\"{}\" is no turn.", cell_at(row, turn_column_)), "Write its number.");
    else if (places.empty() && turn > 1)
        faults.add(origin, fmt::format("This counter arrives on turn {}, but nowhere.", *turn), "Give its hex or box.");
    if (places.empty() || !turn || !board_)
        return std::nullopt;
    const auto& place = places[(copy - 1) % places.size()];
    const auto space = space_called(place);
    if (!space) {
        faults.add_unknown_among(origin, "space", place, board_->spaces());
        return std::nullopt;
    }
    return Placement{.origin = origin, .at = (*board_)[*space].id, .turn = static_cast<int>(*turn)};
}

std::string write_set_up(Source& source, const Address& parent, const Contents& contents,
                         const std::vector<Placement>& placements)
{
    const auto first = std::ranges::find(contents.scenarios, false, &Scenario::is_drill);
    const bool exists = first != contents.scenarios.end();
    const auto id = exists ? first->id : unused_id("opening", ids_in_use(source, {"scenario"}));
    auto address = find_child(source, parent, "scenario", id);
    if (!address)
        address = add_element(source, parent, make_element("scenario", {{"id", id}, {"amends", exists ? "true" : ""}}));
    std::map<std::string, Address> old;
    for (const auto& place : children_of(source, *address, "place"))
        old.emplace(element_at(source, place).get("counter"), place);
    auto& scenario = element_at(source, *address);
    for (const auto& placement : placements) {
        auto& place = old.contains(placement.counter)
                          ? element_at(source, old.at(placement.counter))
                          : scenario.children.emplace_back(make_element("place", {{"counter", placement.counter}}));
        set_attribute(place, "at", placement.at);
        set_attribute(place, "turn", placement.turn > 1 ? std::to_string(placement.turn.value_or(1)) : "");
    }
    return fmt::format("{} set up in the scenario {}.", counted(placements.size(), "counter"), exists ? first->name : id);
}

} // namespace provost
