// A record in words that are safe to show.
#include "module-format/vassal/record.hpp"

#include <fmt/core.h>

namespace provost::vassal {
namespace {

constexpr std::string_view blot = "(hidden)";

std::string blotted(std::string text, const Words& passwords, bool only_as_words)
{
    const auto is_in_word = [&](std::size_t place) {
        return place < text.size() && std::isalnum(static_cast<unsigned char>(text[place])) != 0;
    };
    for (const auto& password : passwords) {
        for (auto place = text.find(password); place != npos; place = text.find(password, place)) {
            const bool is_spared = only_as_words && (is_in_word(place - 1) || is_in_word(place + password.size()));
            if (!is_spared)
                text.replace(place, password.size(), blot);
            place += is_spared ? 1 : blot.size();
        }
    }
    return text;
}

std::string change_in_words(const Record& record, const Step& step, const Change& change, const std::string& who)
{
    const auto& [before, after] = std::tie(change.before, change.after);
    const auto& face = *(before.face ? before.face : after.face);
    const auto name = counter_name(face);
    const auto place = [&](const char* word, Spot spot) {
        return spot.is_on_map() && !face.is_hidden(Trait::Sort::invisible)
                   ? fmt::format(" {} {}", word, record.place_name(step, spot))
                   : "";
    };
    const auto difference =
        before.face && after.face && before.face != after.face ? difference_between(*before.face, *after.face) : "";
    const auto also = difference.empty() ? "" : ": " + difference;
    if (change.is_move())
        return fmt::format("{} {}{}{}{}", who.empty() ? name + " moves" : who + " moves", who.empty() ? "" : name,
                           place("from", before.spot), place("to", after.spot), also);
    if (before.spot == after.spot && before.face && after.face)
        return fmt::format("{}{}{}", name, place("in", after.spot), also);
    if (after.face && (after.spot.is_on_map() || !before.face))
        return fmt::format("{} is placed{}{}", name, place("in", after.spot), who.empty() ? "" : " by " + who);
    return fmt::format("{} is removed{}", name, place("from", before.spot));
}

} // namespace

std::string counter_name(const Face& face)
{
    const auto name = face.name();
    if (face.is_hidden(Trait::Sort::invisible))
        return "an invisible counter";
    return trim(name).empty() ? "a counter with no name" : name;
}

Censor::Censor(const std::set<std::string>& passwords, const BuildFile& build)
{
    constexpr std::size_t shortest_distinct = 4;
    auto own_words = build.name + " " + join(build.sides, " ");
    for (const auto& map : build.maps)
        own_words += " " + map.name;
    for (const auto& slot : build.slots)
        own_words += " " + slot.name;
    for (const auto& password : passwords) {
        const bool is_common = password.size() < shortest_distinct || own_words.find(password) != npos;
        if (!trim(password).empty() && password != "null")
            (is_common ? common_ : distinct_).push_back(password);
    }
    // One may hold another.
    std::ranges::stable_sort(distinct_, std::greater{}, &std::string::size);
}

std::string Censor::operator()(std::string text) const
{
    return blotted(std::move(text), distinct_, false);
}

std::string Censor::typed(std::string text) const
{
    return blotted((*this)(std::move(text)), common_, true);
}

Location Record::locate(const Step& step, Spot spot)
{
    return spot.is_on_map() && spot.map < std::ssize(*step.layout)
               ? (*step.layout)[static_cast<std::size_t>(spot.map)].locate(spot.at)
               : Location{"offboard"};
}

std::string Record::place_name(const Step& step, Spot spot) const
{
    const auto location = locate(step, spot);
    const auto& map = maps.at(static_cast<std::size_t>(spot.map));
    if (!location.is_named || trim(location.name).empty() || location.name == "offboard")
        return fmt::format("{} ({}, {})", map, spot.at.x, spot.at.y);
    return spot.map == 0 ? location.name : fmt::format("{} ({})", location.name, map);
}

Words words_of(const Record& record, const Step& step)
{
    const auto* player = step.player ? &record.players[*step.player] : nullptr;
    std::string who;
    if (player != nullptr)
        who = player->side.empty() ? player->name : fmt::format("{} ({})", player->name, player->side);
    Words lines;
    for (const auto& change : step.changes) {
        auto line = change_in_words(record, step, change, who);
        if (const auto gap = line.find("  "); gap != npos)
            line.erase(gap, 1);
        lines.push_back(line + (change.is_undone && !step.is_undo ? " (undone later)" : ""));
    }
    for (const auto& roll : step.rolls)
        lines.push_back(fmt::format("{} rolls {}: {}{}", who.empty() ? "Someone" : who, roll.button, roll.result,
                                    roll.is_undone ? " (undone later)" : ""));
    for (const auto& roll : step.rolls_undone)
        lines.push_back(fmt::format("the roll of {} on {}", roll.result, roll.button));
    if (step.turns_track)
        lines.push_back("The turn track goes to " + step.moment->text);
    if (lines.empty() && step.is_undo)
        lines.emplace_back("a step that moved nothing");
    append(lines, step.chat);
    for (auto& line : lines)
        line = record.censor(step.is_undo ? fmt::format("Undo: {}", line) : std::move(line));
    return lines;
}

} // namespace provost::vassal
