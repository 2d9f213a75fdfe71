#include "checker/vassal/move_guesses.hpp"

#include <bit>

namespace provost {
namespace {

bool names_pieces(const Param& param)
{
    return param.type == Type::piece || param.type == Type::pieces;
}

} // namespace

Gesture gesture_of(const Action& action)
{
    if (action.is_aside || action.id == plain_drag || action.during == Words{"decision"})
        return Gesture::none;
    const auto& params = action.params;
    const auto is_hidden = [](const Param& param) { return param.is_secret || !param.deal.empty(); };
    const auto is_enemy = [](const Param& param) { return names_pieces(param) && param.owner == Owner::enemy; };
    const auto ends_with = [&](std::size_t count) {
        return std::ranges::all_of(std::span(params).subspan(count), &Param::optional);
    };
    if (std::ranges::any_of(params, is_hidden))
        return Gesture::unseen;
    if (std::ranges::any_of(params, is_enemy)) {
        const auto is_plain = [](const Param& param) {
            return names_pieces(param) || param.type == Type::choice || param.optional;
        };
        return std::ranges::all_of(params, is_plain) ? Gesture::attack : Gesture::unseen;
    }
    if (params.size() >= 2 && names_pieces(params[0]) && params[1].type == Type::path && ends_with(2))
        return Gesture::drag;
    if (params.size() >= 2 && params[0].type == Type::piece && params[1].type == Type::space && ends_with(2))
        return Gesture::placing;
    return params.empty() || (params.size() == 1 && params[0].type == Type::piece) ? Gesture::touch : Gesture::unseen;
}

bool MoveGuesser::complete(const Move& draft)
{
    const auto& params = draft.action->definition->params;
    if (draft.args.size() == params.size()) {
        ++visits_;
        return visit_(draft);
    }
    const auto& param = params[draft.args.size()];
    if (param.optional && !go_on(draft, absent_value(param)))
        return false;
    if (param.type == Type::pieces)
        return try_groups(draft);
    Data choices;
    if (param.type == Type::piece)
        choices = ranked_pieces(draft);
    else if ((param.type == Type::path || param.type == Type::space) && !pieces_among(draft.args).empty())
        choices = destinations(draft);
    else
        choices = options_for(draft);
    has_tried_all = has_tried_all && param.type != Type::spaces;
    return param.type == Type::spaces || std::ranges::all_of(choices, [&](const Datum& choice) { return go_on(draft, choice); });
}

bool MoveGuesser::go_on(const Move& draft, Datum arg)
{
    auto longer = draft;
    longer.args.push_back(std::move(arg));
    return complete(longer);
}

Data MoveGuesser::options_for(const Move& draft)
{
    auto options = game_.options(draft, Game::Confirm::no);
    // A text has no list of all its values, but its `among` gives those that mean anything.
    const bool is_listed = options.is_complete || draft.action->hints[draft.args.size()].among;
    has_tried_all = has_tried_all && is_listed && options.failures.empty();
    return std::move(options.candidates);
}

Data MoveGuesser::ranked_pieces(const Move& draft)
{
    std::vector<std::pair<std::size_t, PieceId>> ranked;
    for (const auto piece : pieces_among(options_for(draft))) {
        if (const auto own = rank(piece))
            ranked.emplace_back(*own, piece);
    }
    std::ranges::stable_sort(ranked, {}, &std::pair<std::size_t, PieceId>::first);
    Data pieces;
    for (const auto& entry : ranked)
        pieces.emplace_back(entry.second);
    return pieces;
}

bool MoveGuesser::try_groups(const Move& draft)
{
    auto members = ranked_pieces(draft);
    if (std::ranges::any_of(std::span(draft.action->definition->params).subspan(draft.args.size() + 1), names_pieces)) {
        for (std::size_t first = 0; first < members.size(); ++first) {
            if (!grow(draft, members, {{members[first]}}, first + 1))
                return false;
        }
        return true;
    }
    constexpr std::size_t most_members = 10;
    has_tried_all = has_tried_all && members.size() <= most_members;
    members.resize(std::min(members.size(), most_members));
    // Players throw in all that they can.
    for (auto size = static_cast<int>(members.size()); size > 0; --size) {
        for (unsigned bits = 1; bits < 1U << members.size(); ++bits) {
            Table group;
            for (std::size_t place = 0; place < members.size() && std::popcount(bits) == size; ++place)
                append(group.items, (bits >> place & 1U) != 0 ? Data{members[place]} : Data{});
            if (!group.items.empty() && !go_on(draft, std::move(group)))
                return false;
        }
    }
    return true;
}

/// Such as defenders. Where none can attack a group, none can attack a larger one.
bool MoveGuesser::grow(const Move& draft, const Data& members, Table group, std::size_t next)
{
    const auto visits_before = visits_;
    if (!go_on(draft, group))
        return false;
    const auto place_of = [this](const Datum& piece) { return game_.position()[piece.get<PieceId>()].at; };
    const auto first = place_of(group.items.front());
    for (; visits_ > visits_before && next < members.size(); ++next) {
        // One unit can stand next to hexes that are two apart. Wider attacks are not sought.
        const auto at = place_of(members[next]);
        if (!at || !first || game_.rules().board().distance(*first, *at).value_or(0) > 2)
            continue;
        auto larger = group;
        larger.items.push_back(members[next]);
        if (!grow(draft, members, std::move(larger), next + 1))
            return false;
    }
    return true;
}

Data MoveGuesser::destinations(const Move& draft)
{
    const auto index = draft.args.size();
    const bool is_path = draft.action->definition->params[index].type == Type::path;
    const auto move = filled_out(draft);
    Data found;
    bool leaves_map = false;
    for (const auto clue : matcher_.upcoming(pieces_among(draft.args).front(), Clue::Sort::place)) {
        const auto to = evidence_.clues[clue].to;
        leaves_map = !to;
        if (!to)
            break;
        if (!is_path)
            found.emplace_back(*to);
        else if (const auto way = follows_record ? game_.any_route(move, index, *to) : std::nullopt)
            found.emplace_back(*way);
        else
            append(found, game_.routes(move, index, to).candidates);
    }
    // Nobody drags a counter along a way at whose end it is eliminated.
    if (leaves_map && !follows_record) {
        constexpr std::size_t most_unseen = 40;
        auto unseen = game_.options(draft).candidates;
        unseen.resize(std::min(unseen.size(), most_unseen));
        append(found, unseen);
    }
    return found;
}

} // namespace provost
