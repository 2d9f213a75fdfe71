// What may be played now: the one search that serves self-play and, through Game::options, any board.
#include "checker/game/game.hpp"
#include "checker/game/path_search.hpp"

#include <cmath>
#include <utility>

namespace provost {
namespace {

/// Finds the candidates for the next param of a draft.
class OptionSearch {
public:
    OptionSearch(GameState& state, const Move& draft)
        : state_(state), interpreter_(state), action_(*draft.action), index_(draft.args.size()),
          param_(action_.definition->params.at(index_)), args_(draft.args), named_(pieces_among(draft.args))
    {
        const auto* question = state.progress.question();
        const bool is_asked = question != nullptr && question->side == draft.side && contains(question->actions, draft.action);
        interpreter_.actor = {draft.side, draft.seat, is_asked ? Datum(question->fixed) : Datum()};
        fixed_ = is_asked ? question->fixed.find(param_.id) : nullptr;
        for (auto later = index_; later < action_.params.size(); ++later)
            args_.push_back(absent_value(action_.definition->params[later]));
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
        if (const auto among = action_.hints[index_].among)
            return interpreter_.evaluate(among, args_).members();
        switch (param_.type) {
        case Type::piece:
        case Type::pieces:
            return list_of(state_.position.pieces_by_id()).items;
        case Type::space:
        case Type::spaces:
            return first_ids<SpaceId>(state_.rules.board().spaces().size());
        case Type::side:
            return first_ids<SideId>(state_.rules.contents().sides.size());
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
        constexpr std::size_t most_reached = 20'000;
        const auto& hints = action_.hints[index_];
        const auto start = interpreter_.start_of_path(hints, args_);
        if (!start)
            return {};
        const auto step_cost = [&](SpaceId from, SpaceId to) -> std::optional<double> {
            for (const auto& clause : action_.before) {
                const bool can_be_asked = clause.body && clause.clause->each_step && clause.params_needed == index_ + 1;
                if (can_be_asked && !interpreter_.allows_step(clause, args_, from, to, from == start))
                    return std::nullopt;
            }
            return interpreter_.step_cost(hints, args_, from, to);
        };
        PathSearch search(state_.rules.board(), *start, step_cost, interpreter_.evaluate(hints.limit, args_).number());
        search.next();
        Data found;
        while (const auto reached = search.next()) {
            found.emplace_back(search.path_to(*reached));
            if (found.size() == most_reached) {
                options_.is_complete = false;
                break;
            }
        }
        return found;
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
               (param_.kinds.empty() || contains(param_.kinds, state_.rules.kind_ids()[piece.kind])) &&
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

    GameState& state_;
    Interpreter interpreter_;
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
    auto* probe = std::exchange(state_.probe, nullptr);
    auto options = OptionSearch(state_, draft).find();
    state_.probe = probe;
    const auto& params = draft.action->definition->params;
    const auto type = params.at(draft.args.size()).type;
    if (confirm == Confirm::no || draft.args.size() + 1 < params.size() || (is_list(type) && type != Type::path))
        return options;
    std::erase_if(options.candidates, [&](const Datum& candidate) {
        auto move = draft;
        move.args.push_back(candidate);
        return std::ranges::any_of(try_out(move), &Finding::accuses);
    });
    return options;
}

} // namespace provost
