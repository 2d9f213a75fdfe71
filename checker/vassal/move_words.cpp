#include "checker/vassal/move_words.hpp"

#include "checker/vassal/move_guesses.hpp"

#include <fmt/core.h>

#include <array>

namespace provost {
namespace {

void add_pieces_in(const Table& table, std::vector<PieceId>& pieces)
{
    for (const auto* data : {&table.items, &table.entries}) {
        for (const auto& datum : *data) {
            if (const auto* piece = datum.as<PieceId>(); piece != nullptr && !contains(pieces, *piece))
                pieces.push_back(*piece);
            else if (const auto* inner = datum.as<Table>())
                add_pieces_in(*inner, pieces);
        }
    }
}

std::string names_of(const std::vector<PieceId>& pieces, const Game& game)
{
    Words names;
    for (const auto piece : pieces)
        names.push_back(game.position()[piece].name);
    return list_in_prose(names);
}

} // namespace

std::vector<PieceId> pieces_concerned(const Question& question)
{
    std::vector<PieceId> pieces;
    add_pieces_in(question.fixed(), pieces);
    return pieces;
}

std::string words_for(const Move& move, const Game& game)
{
    const auto& action = *move.action->definition;
    const auto named = pieces_among(move.args);
    Words details;
    for (const auto& arg : move.args) {
        const auto* path = arg.as<Path>();
        if (arg.is_empty() || !pieces_among(std::span(&arg, 1)).empty())
            continue;
        const auto last = path != nullptr ? Datum(path->steps.back()) : arg;
        details.push_back((last.as<SpaceId>() != nullptr ? "to " : "") + describe(last, game.rules(), &game.position()));
    }
    if (gesture_of(action) != Gesture::attack) {
        const auto what = single_spaced(names_of(named, game) + " " + join(details, " "));
        return action.name + (what.empty() ? "" : ": " + what);
    }
    std::array<std::vector<PieceId>, 2> sides;
    for (const auto piece : named)
        sides.at(game.position()[piece].side == move.side ? 0 : 1).push_back(piece);
    return fmt::format("{} {} {}{}",
                       sides[0].empty() ? describe(or_nil(move.side), game.rules(), nullptr) : names_of(sides[0], game),
                       sides[0].size() > 1 ? "attack" : "attacks", names_of(sides[1], game),
                       details.empty() ? "" : " (" + join(details, ", ") + ")");
}

std::string words_for(const Question& question, const Game& game)
{
    const auto pieces = pieces_concerned(question);
    return fmt::format("{} to {}{}", describe(question.side, game.rules(), nullptr),
                       fold(question.actions.front()->definition->name),
                       pieces.empty() ? "" : " (" + names_of(pieces, game) + ")");
}

std::string words_for(const Clue& clue, const Game& game)
{
    const auto& name = game.position()[clue.piece].name;
    if (clue.sort == Clue::Sort::place)
        return clue.to ? fmt::format("{} is moved to {}", name, game.rules().board().title_of(*clue.to))
                       : name + " is taken off the map";
    const auto& property = *game.position().layout_of({Holder::Sort::piece, clue.piece.index()}).slots[clue.slot].property;
    return clue.shown.as<bool>() != nullptr
               ? name + " is turned over"
               : fmt::format("{}'s {} is set to {}", name, fold(property.name), describe(clue.shown, game.rules(), nullptr));
}

std::string results_in(const Explanation& working, const Game& game)
{
    Words parts;
    // A kit gives its column as a result. Otherwise it is the last key of a chart that was used.
    for (const auto& cell : working.results.size() < 2 ? std::span(working.cells) : std::span<const Explanation::Cell>()) {
        if (const auto& chart = game.rules().contents().charts[cell.chart]; chart.columns.size() > 1 && chart.rows.size() > 1)
            parts = {fold((chart.column_heading.empty() ? "column" : chart.column_heading) + " " + chart.columns[cell.column])};
    }
    for (const auto& [name, result] : working.results)
        parts.push_back((name == "outcome" ? "result" : name) + " " + describe(result, game.rules(), &game.position()));
    return parts.empty() ? "no result is named" : join(parts, ", ");
}

Words losses_since(std::size_t journal_length, Game& game)
{
    Words losses;
    for (const auto piece : pieces_touched(game.position(), journal_length)) {
        const auto& own = game.position()[piece];
        const Holder holder{Holder::Sort::piece, piece.index()};
        const auto& slots = game.position().layout_of(holder).slots;
        Words changes;
        for (const auto& entry : game.position().journal_since(journal_length)) {
            const auto* property = entry.holder == holder && entry.change == Position::Entry::Change::property
                                       ? slots[entry.slot].property
                                       : nullptr;
            if (entry.holder == holder && entry.change == Position::Entry::Change::place && !own.at)
                changes = {"is eliminated"};
            else if (property != nullptr && own.at && property->is_of_kit && property->id == "steps_lost")
                changes = {"is now " +
                           counted(static_cast<std::size_t>(own.properties[entry.slot].number().value_or(0)), "step") + " down"};
            else if (property != nullptr && own.at && property->reset == Reset::never && !property->is_hidden &&
                     entry.value.number())
                changes = {fmt::format("now has {} {}", fold(property->name),
                                       describe(own.properties[entry.slot], game.rules(), nullptr))};
        }
        if (!changes.empty())
            losses.push_back(fmt::format("{} {}.", own.name, changes.front()));
    }
    return losses;
}

} // namespace provost
