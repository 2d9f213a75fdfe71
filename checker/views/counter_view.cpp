#include "checker/views/counter_view.hpp"

#include "checker/pictures/game_scene.hpp"
#include "checker/replay/summary.hpp"
#include "checker/state/wording.hpp"
#include "checker/state/words.hpp"
#include "checker/views/prose.hpp"

#include <fmt/core.h>

namespace provost {
namespace {

/// Its properties, without those that are empty or false.
std::string facts_of(Game& game, Holder holder)
{
    const auto& slots = game.position().layout_of(holder).slots;
    Words facts;
    for (std::size_t slot = 0; const auto& [id, datum] : properties_of(game, holder)) {
        const auto& [property, initial] = std::tie(*slots[slot].property, slots[slot].initial);
        ++slot;
        const auto name = name_in_prose(property);
        const auto value = describe(as_spoken(datum, property.type == Type::choice), game.rules(), &game.position());
        const bool is_idle = (datum.number() == 0 || value == "none" || value == "no") && datum == initial;
        const bool is_kept_back = property.is_hidden || (property.is_secret && holder.sort == Holder::Sort::side);
        const auto count = datum.number() ? as_count(value, name) : std::nullopt;
        if (datum.is_true() && !datum.members().empty() && !value.empty() && !is_idle && !is_kept_back)
            facts.push_back(datum == Datum(true) ? name : count.value_or(fmt::format("{} {}", name, value)));
    }
    return join(facts, ", ");
}

CounterRow row_of(Game& game, PieceId piece)
{
    const auto& contents = game.rules().contents();
    const auto counter = counter_of(game, piece);
    CounterRow row{counter.name, facts_of(game, {Holder::Sort::piece, piece.index()}),
                   look_of(contents, counter, Showing::side_up)};
    if (auto text = text_of_card(game, piece); !text.empty())
        row.details = std::move(text);
    if (has_back(contents, counter)) {
        auto front = look_of(contents, counter, Showing::front);
        row.other_side = front.key() == look_of(contents, counter, Showing::side_up).key()
                             ? look_of(contents, counter, Showing::back)
                             : std::move(front);
    }
    return row;
}

Words facts_at(Game& game, SpaceId space)
{
    const auto& board = game.rules().board();
    const auto* terrain = find_id(board.map_of(space).terrains, board[space].terrain);
    Words facts{board.title_of(space), terrain != nullptr ? terrain->name : board[space].terrain,
                facts_of(game, {Holder::Sort::space, space.index()})};
    std::erase(facts, "");
    return facts;
}

CounterView hand_and_sides(const BoardLogic& logic)
{
    auto& game = logic.shown();
    const auto& sides = game.rules().contents().sides;
    const auto own = logic.held().plays_all_sides() ? game.progress().phasing_side() : game.rules().find_side(logic.author());
    std::vector<CounterRow> rows;
    const auto listed = own ? hand_of(game, *own, true) : std::vector<PieceId>();
    rows.reserve(listed.size() + sides.size());
    for (const auto card : listed)
        rows.push_back(row_of(game, card));
    for (std::size_t side = 0; side < sides.size(); ++side)
        rows.push_back(
            {sides[side].name, facts_of(game, {Holder::Sort::side, side}), Look{.size = {1, 1}, .color = sides[side].color}});
    return {listed.empty() ? "The sides" : "Your hand, and the sides", std::move(rows), listed};
}

} // namespace

CounterView counter_view(BoardLogic& logic, std::size_t map)
{
    auto& game = logic.shown();
    const auto& board = game.rules().board();
    auto* draft = logic.draft();
    const auto focus = draft != nullptr ? draft->focus() : std::nullopt;
    const auto is_out_of_sight = [&](PieceId piece) {
        const auto at = game.position()[piece].at;
        return !at || board[*at].map != map;
    };
    std::string heading;
    std::vector<CounterRow> rows;
    auto listed = focus ? pieces_among(draft->options(*focus).candidates) : std::vector<PieceId>();
    const auto side = draft != nullptr ? draft->move().side : std::nullopt;
    const auto hand = side ? hand_of(game, *side, true) : std::vector<PieceId>();
    const auto is_in_hand = [&](PieceId piece) { return contains(hand, piece); };
    // The rules cannot rule out a card that nobody has seen, but he knows what he holds.
    if (!logic.match().own_secrets().empty() && std::ranges::any_of(listed, is_in_hand))
        std::erase_if(listed, std::not_fn(is_in_hand));
    const auto inspected = logic.inspected();
    const bool picks_from_stack =
        inspected && logic.is_present() && draft != nullptr && game.position().pieces_at(*inspected).size() > 1;
    if (focus && std::ranges::any_of(listed, [&](PieceId piece) { return is_out_of_sight(piece) || is_in_hand(piece); })) {
        heading = "Choose the " + draft->params()[*focus].name;
    } else if (const auto used = chart_in_use(logic); used && !picks_from_stack) {
        return {.heading = used->row && used->column ? "The chart, at the last roll" : "The chart for this roll", .chart = used};
    } else if (inspected) {
        listed = from_the_top(game.position().pieces_at(*inspected), game.position());
        heading = join(facts_at(game, *inspected), ", ");
    } else {
        return hand_and_sides(logic);
    }
    if (listed.size() > CounterView::most_rows)
        listed.erase(listed.begin() + CounterView::most_rows, listed.end());
    const auto chosen = pieces_among(draft != nullptr ? draft->move().args : Data{or_nil(logic.selected())});
    rows.reserve(listed.size());
    for (const auto piece : listed)
        rows.emplace_back(row_of(game, piece)).is_chosen = contains(chosen, piece);
    return {heading, std::move(rows), std::move(listed)};
}

void choose_counter(BoardLogic& logic, PieceId piece)
{
    if (const auto* draft = logic.draft(); draft != nullptr && draft->path() == nullptr)
        logic.edit_draft([piece](MoveDraft& picking) { picking.pick(std::nullopt, {piece}); });
    else
        logic.select(logic.shown().position()[piece].at, piece);
}

std::optional<Forecast::Line> chart_in_use(const BoardLogic& logic)
{
    if (const auto* forecast = logic.forecast(); forecast != nullptr && !forecast->chart_lines.empty())
        return forecast->chart_lines.front();
    const auto last = logic.last_step();
    if (!last || logic.briefing() != nullptr || (logic.inspected() && logic.step() == nullptr))
        return std::nullopt;
    const auto cell = logic.telling(*last).cell;
    return cell ? std::optional(Forecast::Line{cell->chart, cell->row, cell->column}) : std::nullopt;
}

std::string all_about(Game& game, SpaceId space)
{
    auto facts = facts_at(game, space);
    for (const auto piece : from_the_top(game.position().pieces_at(space), game.position()))
        facts.push_back(game.position()[piece].name);
    return join(facts, "  ·  ");
}

std::vector<std::pair<std::string, std::string>> status_of(Game& game)
{
    std::vector<std::pair<std::string, std::string>> rows;
    const auto add = [&](const std::string& owner, Holder holder) {
        for (std::size_t slot = 0; const auto& [id, datum] : properties_of(game, holder)) {
            if (const auto& property = *game.position().layout_of(holder).slots[slot++].property; !property.is_hidden)
                rows.emplace_back(owner, fmt::format("{}: {}", property.name, datum.is_nil() ? "none" : label_of(datum, game)));
        }
    };
    for (std::size_t side = 0; side < game.rules().contents().sides.size(); ++side)
        add(game.rules().contents().sides[side].name, {Holder::Sort::side, side});
    add("The game", {});
    for (const auto piece : game.position().pieces_by_id()) {
        if (!game.position()[piece].at)
            rows.emplace_back("Out of play", game.position()[piece].name);
    }
    return rows;
}

} // namespace provost
