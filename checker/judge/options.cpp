// What may be played now: the one search that serves self-play and, through Game::options, any board.
#include "checker/judge/game.hpp"
#include "checker/judge/route_search.hpp"

#include <cmath>
#include <utility>

namespace provost {
namespace {

/// Finds the candidates for the next param of a draft.
class OptionSearch {
public:
    OptionSearch(Game& game, GameState& state, const Move& draft)
        : game_(game), state_(state), interpreter_(state), draft_(filled_out(draft)), action_(*draft.action),
          index_(draft.args.size()), param_(action_.definition->params.at(index_)), args_(draft_.args),
          named_(pieces_among(draft.args))
    {
        interpreter_.actor = actor_of(draft, state.progress);
        if (const auto* asked = interpreter_.actor.asked.as<Table>())
            fixed_ = asked->find(param_.id);
    }

    Options find()
    {
        try {
            for (auto& candidate : param_.type == Type::path && fixed_ == nullptr ? paths() : values()) {
                if (is_fit(candidate) && passes_rules(candidate))
                    options_.candidates.push_back(std::move(candidate));
            }
        } catch (const ScriptError& error) {
            options_.failures.push_back(error);
            options_.is_complete = false;
        }
        return std::move(options_);
    }

private:
    template <class Thing>
    static Data first_ids(std::size_t count)
    {
        Data ids;
        for (std::size_t index = 0; index < count; ++index)
            ids.emplace_back(Thing(index));
        return ids;
    }

    Data numbers()
    {
        constexpr double most_listed = 1000;
        constexpr double usual_span = 20;
        const double low = std::ceil(param_.min.value_or(std::min(0.0, param_.max.value_or(0))));
        const double span = param_.max ? *param_.max - low : usual_span;
        options_.is_complete = param_.type == Type::integer && param_.min && param_.max && span < most_listed;
        Data all;
        for (int step = 0; step <= std::min(span, most_listed); ++step)
            all.push_back(number_datum(low + step));
        return all;
    }

    Data values()
    {
        if (fixed_ != nullptr)
            return param_.type == Type::path ? Data{} : fixed_->members();
        if (const auto pool = action_.hints[index_].from)
            return interpreter_.evaluate(pool, args_).members();
        if (const auto among = action_.hints[index_].among)
            return interpreter_.evaluate(among, args_).members();
        switch (param_.type) {
        case Type::piece:
        case Type::pieces:
            return list_of(state_.position.pieces_by_id()).items;
        case Type::space:
        case Type::spaces:
            return first_ids<SpaceId>(state_.rules->board().spaces().size());
        case Type::side:
            return first_ids<SideId>(state_.rules->contents().sides.size());
        case Type::boolean:
            return {false, true};
        case Type::choice:
            return list_of(param_.choices).items;
        case Type::text:
            options_.is_complete = false;
            return {};
        default:
            return numbers();
        }
    }

    Data paths()
    {
        options_ = RouteSearch(game_, draft_, index_, index_ + 1).cheapest();
        return std::exchange(options_.candidates, {});
    }

    [[nodiscard]] bool is_fit(const Datum& candidate) const
    {
        if (param_.type == Type::path)
            return true;
        if (!fit({param_.type, param_.choices}, is_list(param_.type) ? Datum(Table{{candidate}}) : candidate))
            throw ScriptError("among gives " + interpreter_.describe(candidate) + ", which " + param_.id + " cannot be");
        if (const auto number = candidate.number())
            return *number >= param_.min.value_or(*number) && *number <= param_.max.value_or(*number);
        const auto* id = candidate.as<PieceId>();
        if (id == nullptr)
            return true;
        const auto& piece = state_.position[*id];
        const bool is_own = piece.side == interpreter_.actor.side;
        return (piece.at || !param_.in_play) && !contains(named_, *id) &&
               (param_.kinds.empty() || contains(param_.kinds, state_.rules->kind_ids()[piece.kind])) &&
               (param_.owner == Owner::any || (param_.owner == Owner::mover ? is_own : !is_own && piece.side));
    }

    /// Asks the rules that this param is the last to matter to. A member of a list faces only those that test each member alone.
    bool passes_rules(const Datum& candidate)
    {
        const bool is_member = is_list(param_.type) && param_.type != Type::path;
        args_[index_] = is_member ? Datum(Table{{candidate}}) : candidate;
        return std::ranges::all_of(action_.before, [&](const CompiledClause& clause) {
            const bool is_due = clause.params_needed == index_ + 1 || (index_ == 0 && clause.params_needed == 0);
            const bool fits_member = !is_member || clause.tests_members || clause.params_needed == 0;
            return !is_due || !fits_member || !clause.body || clause.clause->each_step || interpreter_.holds(clause, args_);
        });
    }

    Game& game_;
    GameState& state_;
    Interpreter interpreter_;
    Move draft_;
    const CompiledAction& action_;
    std::size_t index_;
    const Param& param_;
    Data args_;
    std::vector<PieceId> named_;
    const Datum* fixed_ = nullptr;
    Options options_;
};

} // namespace

std::vector<Move> Game::open_actions() const
{
    std::vector<Move> drafts;
    const auto add = [&](SideId side, const CompiledAction& action) {
        const auto& seats = rules().contents().sides[side.index()].seats;
        for (const auto& seat : seats.empty() ? Words{""} : seats)
            drafts.push_back({side, &action, {}, seat});
    };
    if (const auto* question = progress().question()) {
        for (const auto* action : question->actions)
            add(question->side, *action);
        if (question->is_offer)
            add(question->side, rules().decline());
        for (const auto& action : rules().actions()) {
            if (action.definition->is_aside && action.definition->during.empty() && !contains(question->actions, &action))
                add(question->side, action);
        }
        return drafts;
    }
    if (progress().ending)
        return drafts;
    const auto& phase = rules().sequence().phases[progress().phase].id;
    for (std::size_t index = 0; index < rules().contents().sides.size(); ++index) {
        for (const auto& action : rules().actions()) {
            const auto& definition = *action.definition;
            const bool may_act = definition.by_any_side || contains(progress().acting, SideId(index));
            if (may_act && (definition.during.empty() || contains(definition.during, phase)))
                add(SideId(index), action);
        }
    }
    return drafts;
}

Options Game::options(const Move& draft, Confirm confirm)
{
    const auto index = draft.args.size();
    const auto& params = draft.action->definition->params;
    const auto type = params.at(index).type;
    const bool completes = confirm == Confirm::yes && std::ranges::all_of(std::span(params).subspan(index + 1), &Param::optional);
    if (completes && type == Type::path)
        return routes(filled_out(draft), index);
    auto* probe = std::exchange(state_.probe, nullptr);
    auto options = OptionSearch(*this, state_, draft).find();
    state_.probe = probe;
    if (!completes || is_list(type))
        return options;
    std::erase_if(options.candidates, [&](const Datum& candidate) {
        auto move = draft;
        move.args.push_back(candidate);
        return std::ranges::any_of(try_out(filled_out(move)), &Finding::accuses);
    });
    return options;
}

Options Game::routes(const Move& move, std::size_t param, std::optional<SpaceId> goal)
{
    try {
        return RouteSearch(*this, move, param, move.args.size()).accepted(goal);
    } catch (const ScriptError& error) {
        return {.is_complete = false, .failures = {error}};
    }
}

std::optional<Path> Game::any_route(const Move& move, std::size_t param, SpaceId to, Breach breach)
{
    try {
        return RouteSearch(*this, move, param, move.args.size()).any_way_to(to, breach);
    } catch (const ScriptError&) {
        return std::nullopt;
    }
}

void Game::find_way(Move& move)
{
    const auto param = std::exchange(move.open_path, std::nullopt);
    if (!param || move.defect)
        return;
    const auto end = move.args[*param].get<Path>().steps.back();
    auto blank = move;
    blank.args[*param] = Path{};
    blank.claims.clear();
    const auto legal = routes(blank, *param, end);
    const auto way = std::ranges::find(legal.candidates, end, [](const Datum& each) { return each.get<Path>().steps.back(); });
    if (way != legal.candidates.end())
        move.args[*param] = *way;
    else if (!legal.failures.empty() || contains(legal.undecided, end))
        move.defect = {Finding::Kind::unchecked,
                       "No legal way there was found, and not all could be tried. Give the whole path."};
    else if (const auto any = any_route(blank, *param, end))
        move.args[*param] = *any;
}

} // namespace provost
