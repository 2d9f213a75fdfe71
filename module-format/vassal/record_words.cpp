// A record's counters, places and steps in words.
#include "module-format/vassal/record.hpp"

#include "module-format/vassal/sequence.hpp"

#include <fmt/core.h>

namespace provost::vassal {
namespace {

/// The middle of the hex that it lies in, if VASSAL would name another.
Spot true_spot(const Step& step, Spot spot, const Location& location)
{
    if (location.grid == nullptr ||
        true_cell_at(*location.grid, location.on_board) == raw_cell_at(*location.grid, location.on_board))
        return spot;
    return {spot.map, Record::map_at(step, spot)->cell_center(spot.at).value_or(spot.at)};
}

std::string move_in_words(const Change& change, const std::string& who, const std::string& name)
{
    switch (change.cause) {
    case Change::Cause::sent:
        return who.empty() ? name + " is sent" : who + " sends " + name;
    case Change::Cause::carried:
        return name + " is carried";
    case Change::Cause::recentered:
        return "The map is recentered, which takes " + name;
    case Change::Cause::drag:
        break;
    }
    return who.empty() ? name + " moves" : who + " moves " + name;
}

} // namespace

std::string Change::difference() const
{
    if (!before.face || !after.face || before.face == after.face || before.is_shuffled_in() || after.is_shuffled_in())
        return "";
    if (before.cover != after.cover)
        return after.cover == Cover::mask ? "hidden" : "revealed";
    auto words = difference_between(*before.face, *after.face);
    if (after.cover != Cover::mask || words.empty())
        return words;
    return before.face->name() == after.face->name() ? "marked anew" : "now " + after.face->name();
}

bool Change::shows() const
{
    return before.spot != after.spot || !before.face != !after.face || before.cover != after.cover || !difference().empty();
}

const MapLayout* Record::map_at(const Step& step, Spot spot)
{
    return spot.is_on_map() && spot.map < std::ssize(*step.layout) ? &(*step.layout)[static_cast<std::size_t>(spot.map)]
                                                                   : nullptr;
}

Location Record::locate(const Step& step, Spot spot)
{
    const auto* map = map_at(step, spot);
    return map != nullptr ? map->locate(spot.at) : Location{"offboard"};
}

std::optional<int> Record::distance(const Step& step, Spot from, Spot to)
{
    const auto* map = from.map == to.map ? map_at(step, from) : nullptr;
    return map != nullptr ? map->distance(from.at, to.at) : std::nullopt;
}

std::optional<int> Record::length_of(const Step& step, const Change& change)
{
    if (change.touches_deck || change.before.is_shuffled_in() || change.after.is_shuffled_in())
        return std::nullopt;
    int length = 0;
    auto from = change.before.spot;
    for (const auto pixel : change.via) {
        if (const auto leg = distance(step, from, {from.map, pixel})) {
            length += *leg;
            from.at = pixel;
        }
    }
    const auto last = distance(step, from, change.after.spot);
    return last ? std::optional(length + *last) : std::nullopt;
}

std::string Record::place_name(const Step& step, Spot spot) const
{
    const auto& map = maps.at(static_cast<std::size_t>(spot.map));
    if (const auto* layout = map_at(step, spot); layout != nullptr && layout->plan().is_private && spot.at == Pixel{})
        return map;
    auto location = locate(step, spot);
    if (const auto middle = true_spot(step, spot, location); middle != spot)
        location = locate(step, middle);
    if (!location.is_named || trim(location.name).empty() || location.name == "offboard")
        return fmt::format("{} ({}, {})", map, spot.at.x, spot.at.y);
    const auto name =
        location.copy > 0 ? fmt::format("{} on {} #{}", location.name, location.board->name, location.copy + 1) : location.name;
    return spot.map == 0 ? name : fmt::format("{} ({})", name, map);
}

std::string Record::name_of(std::size_t counter, const CounterState& state) const
{
    if (state.is_shuffled_in())
        return "a hidden card";
    const std::string name(trim(state.face->name()));
    if (state.cover == Cover::mask)
        return name.empty() || name == "?" ? "a hidden counter" : name;
    const auto& [stand_in, suffix] = tags.at(counter);
    if (name.empty() && stand_in.empty())
        return "a counter with no name" + suffix;
    return (name.empty() ? stand_in : name) + suffix;
}

std::string Record::name_of(const Change& change) const
{
    const bool is_revealed = change.after.face && change.after.cover == Cover::none && change.before.cover != Cover::none;
    return name_of(change.counter, !change.before.face || is_revealed ? change.after : change.before);
}

std::string words_of(const Record& record, const Step& step, const Change& change)
{
    const auto& [before, after] = std::tie(change.before, change.after);
    const auto who = step.player ? record.players[*step.player].title() : "";
    const auto name = record.name_of(change);
    const auto place = [&](const char* word, Spot spot) {
        return spot.is_on_map() ? fmt::format(" {} {}", word, record.place_name(step, spot)) : "";
    };
    const auto difference = change.difference();
    const auto also = difference.empty() ? "" : ": " + difference;
    if (change.is_move()) {
        auto way = place("from", before.spot);
        for (const auto pixel : change.via)
            way += place("by", {before.spot.map, pixel});
        const auto named = Record::locate(step, after.spot);
        const auto middle = true_spot(step, after.spot, named);
        const bool is_misnamed = middle != after.spot && named.name != Record::locate(step, middle).name;
        return move_in_words(change, who, name) + way + place("to", after.spot) +
               (is_misnamed ? fmt::format(" (in a corner that VASSAL calls {})", named.name) : "") + also;
    }
    if (before.spot == after.spot && before.face && after.face)
        return fmt::format("{}{}{}", name, place("in", after.spot), also);
    if (after.face && (after.spot.is_on_map() || !before.face))
        return fmt::format("{} is placed{}{}", name, place("in", after.spot), who.empty() ? "" : " by " + who);
    return fmt::format("{} is removed{}", name, place("from", before.spot));
}

std::string words_of(const Entry& entry)
{
    if (!entry.is_note) {
        const auto shown = [](const std::string& value) {
            return trim(value).empty() ? "blank" : single_spaced(without_html(value));
        };
        return fmt::format("{} goes from {} to {}", entry.name, shown(entry.old_value), shown(entry.value));
    }
    const auto lacked = [](const std::string& text, const std::string& other) {
        auto lines = split(text, '\n');
        std::erase_if(lines,
                      [others = split(other, '\n')](const auto& line) { return trim(line).empty() || contains(others, line); });
        return join(lines, " / ");
    };
    const auto added = lacked(entry.value, entry.old_value);
    const auto struck = lacked(entry.old_value, entry.value);
    return fmt::format("{}: {}{}{}", entry.name, added, added.empty() || struck.empty() ? "" : "; ",
                       struck.empty() ? "" : "struck out: " + struck);
}

Words words_of(const Record& record, const Step& step)
{
    Words lines;
    for (const auto& change : step.changes)
        lines.push_back(words_of(record, step, change) + (change.is_undone && !step.is_undo ? " (undone later)" : ""));
    for (const auto& roll : step.rolls)
        lines.push_back(fmt::format("{} rolls {}: {}{}", step.player ? record.players[*step.player].title() : "Someone",
                                    roll.button, roll.result, roll.is_undone ? " (undone later)" : ""));
    for (const auto& roll : step.rolls_undone)
        lines.push_back(fmt::format("the roll of {} on {}", roll.result, roll.button));
    if (step.turns_track)
        lines.push_back("The turn track goes to " + step.moment->text);
    std::ranges::transform(step.chat, std::back_inserter(lines), &Chat::text);
    for (const auto& entry : step.entries)
        lines.push_back(words_of(entry));
    if (lines.empty() && step.is_undo)
        lines.emplace_back("a step that moved nothing");
    for (auto& line : lines)
        line.insert(0, step.is_undo ? "Undo: " : "");
    return lines;
}

} // namespace provost::vassal
