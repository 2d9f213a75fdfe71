#include "checker/play/move_draft.hpp"

namespace provost {
namespace {

bool takes_pieces(Type type)
{
    return type == Type::piece || type == Type::pieces;
}

/// True wherever the search cannot tell.
bool may_lead_somewhere(Game& game, Move& draft, int& budget)
{
    const auto& params = draft.action->definition->params;
    if (--budget < 0)
        return true;
    if (draft.args.size() == params.size())
        return std::ranges::none_of(game.try_out(draft), &Finding::accuses);
    const auto& param = params[draft.args.size()];
    if (param.type == Type::path)
        return true;
    auto options = game.options(draft, Game::Confirm::no);
    budget -= static_cast<int>(options.candidates.size()) / 10;
    if (!options.is_complete || (is_list(param.type) && !options.candidates.empty()))
        return true;
    if (param.optional)
        options.candidates.insert(options.candidates.begin(), absent_value(param));
    return std::ranges::any_of(options.candidates, [&](const Datum& candidate) {
        draft.args.push_back(candidate);
        const bool may = may_lead_somewhere(game, draft, budget);
        draft.args.pop_back();
        return may;
    });
}

} // namespace

bool is_on_board(Type type)
{
    return takes_pieces(type) || type == Type::space || is_list(type);
}

std::vector<Move> possible_actions(Game& game)
{
    auto drafts = game.open_actions();
    std::erase_if(drafts, [&](Move& draft) {
        int budget = 150;
        return !draft.action->is_dealt() && !may_lead_somewhere(game, draft, budget);
    });
    return drafts;
}

Options promising_options(Game& game, const Move& draft)
{
    const auto& params = draft.action->definition->params;
    const auto type = params.at(draft.args.size()).type;
    auto options = game.options(draft, type == Type::path || draft.args.size() + 1 == params.size() ? Game::Confirm::yes
                                                                                                    : Game::Confirm::no);
    int budget = 1000;
    if (!is_list(type) && draft.args.size() + 1 < params.size()) {
        std::erase_if(options.candidates, [&](const Datum& candidate) {
            auto longer = draft;
            longer.args.push_back(candidate);
            return !may_lead_somewhere(game, longer, budget);
        });
    }
    // `among` may name one twice.
    Data distinct;
    std::erase_if(options.candidates, [&](const Datum& candidate) {
        const bool is_repeat = candidate.number() && contains(distinct, candidate);
        distinct.push_back(candidate.number() ? candidate : Datum());
        return is_repeat;
    });
    return options;
}

MoveDraft::MoveDraft(Game& game, Move blank) : game_(&game), move_(filled_out(std::move(blank)))
{
    fill_in();
}

std::optional<std::size_t> MoveDraft::first_missing() const
{
    for (std::size_t param = 0; param < params().size(); ++param) {
        if (!params()[param].optional && !is_given(param))
            return param;
    }
    return std::nullopt;
}

const Options& MoveDraft::options(std::size_t param)
{
    const auto [entry, is_new] = options_.try_emplace(param);
    if (!is_new || first_missing().value_or(param) < param)
        return entry->second;
    const auto is_ready = [&](std::size_t other) { return other == param || params()[other].optional || is_given(other); };
    bool has_all_others = true;
    for (std::size_t other = 0; other < params().size(); ++other)
        has_all_others = has_all_others && is_ready(other);
    auto draft = move_;
    draft.args.resize(param);
    entry->second =
        params()[param].type == Type::path && has_all_others ? game_->routes(move_, param) : promising_options(*game_, draft);
    return entry->second;
}

void MoveDraft::fill_in()
{
    const auto asked = actor_of(move_, game_->progress()).asked;
    for (auto next = first_missing(); next; next = first_missing()) {
        const auto& param = params()[*next];
        focus_ = is_on_board(param.type) ? next : focus_;
        if (param.type == Type::path)
            return;
        const auto candidates = options(*next).candidates;
        const bool is_fixed = asked.as<Table>() != nullptr && asked.as<Table>()->find(param.id) != nullptr;
        const bool board_waits =
            !is_on_board(param.type) && std::ranges::any_of(std::span(params()).subspan(*next), [](const Param& later) {
                return !later.optional && is_on_board(later.type);
            });
        const bool is_only =
            candidates.size() == 1 && options(*next).is_complete && !is_list(param.type) && param.type != Type::space;
        if (candidates.empty() || (!is_fixed && !is_only && !board_waits))
            return;
        has_guessed_ = has_guessed_ || (!is_fixed && !is_only);
        move_.args[*next] =
            is_list(param.type) ? Datum(Table{candidates}) : *std::ranges::max_element(candidates, {}, &Datum::number);
        options_.erase(options_.upper_bound(*next), options_.end());
    }
}

void MoveDraft::give(std::size_t param, Datum value)
{
    const auto type = params().at(param).type;
    const bool is_taken_away = value.members().empty();
    move_.args[param] = is_taken_away ? absent_value(params()[param]) : std::move(value);
    for (auto later = param + 1; later < params().size() && (type == Type::piece || type == Type::space); ++later)
        move_.args[later] = absent_value(params()[later]);
    // A path's options depend on all params, and the others' on those before them.
    std::erase_if(options_, [&](const auto& entry) { return entry.first > param || params()[entry.first].type == Type::path; });
    if (is_on_board(type))
        focus_ = param;
    if (!is_taken_away && !is_list(type))
        fill_in();
}

void MoveDraft::toggle(std::size_t param, const Datum& member)
{
    auto members = move_.args[param].members();
    if (std::erase(members, member) == 0)
        members.push_back(member);
    give(param, Table{members});
}

bool MoveDraft::pick_for(std::size_t param, std::optional<SpaceId> space, const std::vector<PieceId>& pieces, bool only_options)
{
    const auto type = params()[param].type;
    if (type == Type::path) {
        const auto longer = space && param == focus_ ? path_to(*space, true) : std::nullopt;
        if (longer)
            give(param, *longer);
        return longer.has_value();
    }
    const auto own = move_.args[param].members();
    const auto named = list_of(pieces_among(move_.args)).items;
    auto choices = takes_pieces(type) ? list_of(pieces).items : or_nil(space).members();
    std::erase_if(choices, [&](const Datum& choice) {
        return !contains(own, choice) &&
               (contains(named, choice) || (only_options && !contains(options(param).candidates, choice)));
    });
    const auto& kinds = params()[param].kinds;
    std::erase_if(choices, [&](const Datum& choice) {
        const auto* piece = choice.as<PieceId>();
        return piece != nullptr && !kinds.empty() && !contains(kinds, game_->rules().kind_ids()[game_->position()[*piece].kind]);
    });
    if (choices.empty() || !is_on_board(type))
        return false;
    // Clicking a stack again takes its next piece.
    const auto is_own = [&](const Datum& choice) { return contains(own, choice); };
    const auto fresh =
        std::find_if_not(is_list(type) ? choices.begin() : std::ranges::find_if(choices, is_own), choices.end(), is_own);
    const auto& choice = fresh != choices.end() ? *fresh : choices.front();
    if (is_list(type))
        toggle(param, choice);
    else if (!is_own(choice))
        give(param, choice);
    return true;
}

bool MoveDraft::pick(std::optional<SpaceId> space, const std::vector<PieceId>& pieces)
{
    const auto first = focus_;
    return first && (pick_option(space, pieces) || pick_for(*first, space, pieces, false));
}

bool MoveDraft::can_reach(SpaceId space)
{
    const auto ends_there = [space](const Datum& candidate) { return candidate.get<Path>().steps.back() == space; };
    return focus_ && path() != nullptr && std::ranges::any_of(options(focus_.value_or(0)).candidates, ends_there);
}

bool MoveDraft::pick_option(std::optional<SpaceId> space, const std::vector<PieceId>& pieces)
{
    if (!focus_)
        return false;
    const auto first = *focus_;
    for (std::size_t turn = 0; turn < params().size(); ++turn) {
        const auto param = (first + turn) % params().size();
        if (params()[param].type == Type::path && param > first && is_given(first))
            focus_ = param;
        if (pick_for(param, space, pieces, true))
            return true;
    }
    return false;
}

const Path* MoveDraft::path() const
{
    return focus_ ? move_.args[*focus_].as<Path>() : nullptr;
}

std::optional<Path> MoveDraft::path_to(SpaceId space, bool steps_straight)
{
    const auto* so_far = path();
    if (so_far == nullptr || !focus_)
        return std::nullopt;
    const auto param = *focus_;
    auto any = game_->any_route(move_, param, space);
    const auto& legal = options(param).candidates;
    const auto way = std::ranges::find(legal, space, [](const Datum& each) { return each.get<Path>().steps.back(); });
    const auto end = any && so_far->steps.empty() ? any->start : std::nullopt;
    if (const auto from = so_far->steps.empty() ? end : so_far->steps.back();
        any && steps_straight && from && game_->rules().board().is_next_to(*from, space)) {
        auto straight = move_;
        Path steps{so_far->steps, any->start};
        steps.steps.push_back(space);
        straight.args[param] = steps;
        const auto is_barred = [](const Finding& finding) { return finding.accuses() && finding.rule != built_in::params; };
        // The way to the next hex may be round by a bridge.
        if (way == legal.end() || std::ranges::none_of(game_->try_out(straight), is_barred))
            return steps;
    }
    return way != legal.end() ? way->get<Path>() : any;
}

bool MoveDraft::take_step_back()
{
    if (!focus_ || path() == nullptr || path()->steps.empty())
        return false;
    Path shorter{path()->steps, path()->start};
    shorter.steps.pop_back();
    give(*focus_, shorter);
    return true;
}

std::optional<MoveDraft> draft_to_move(Game& game, PieceId piece, const std::vector<Move>& actions, bool only_if_legal)
{
    const auto& kind = game.rules().kind_ids()[game.position()[piece].kind];
    for (auto blank : actions) {
        const auto& params = blank.action->definition->params;
        const bool is_asked = !actor_of(blank, game.progress()).asked.is_nil();
        const bool moves = std::ranges::any_of(
            params, [&](const Param& param) { return param.type == Type::path || (is_asked && param.type == Type::space); });
        if (!moves || !takes_pieces(params.front().type) ||
            !(params.front().kinds.empty() || contains(params.front().kinds, kind)))
            continue;
        if (only_if_legal && !contains(game.options(blank, Game::Confirm::no).candidates, Datum(piece)))
            continue;
        blank.args = {is_list(params.front().type) ? Datum(Table{{piece}}) : Datum(piece)};
        return MoveDraft(game, std::move(blank));
    }
    return std::nullopt;
}

std::optional<MoveDraft> draft_to_set_out(Game& game, PieceId piece, const std::vector<Move>& actions)
{
    constexpr int throws = 4;
    const auto has_path = [](const CompiledAction* action) {
        return std::ranges::count(action->definition->params, Type::path, &Param::type) > 0;
    };
    for (auto blank : actions) {
        const auto& params = blank.action->definition->params;
        if (params.empty() || params.front().type != Type::piece ||
            !std::ranges::all_of(std::span(params).subspan(1), &Param::optional) ||
            !contains(game.options(blank, Game::Confirm::no).candidates, Datum(piece)))
            continue;
        blank.args = {piece};
        Chance chance(1);
        for (int trial = 0; trial < throws; ++trial) {
            auto before = game.checkpoint();
            RandomDice dice(chance);
            game.judge(filled_out(blank), dice);
            const auto* question = game.progress().question();
            const bool may_go =
                question != nullptr && question->side == blank.side && std::ranges::any_of(question->actions, has_path);
            game.restore(std::move(before));
            if (may_go)
                return MoveDraft(game, std::move(blank));
        }
    }
    return std::nullopt;
}

} // namespace provost
