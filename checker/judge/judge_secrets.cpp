// Moves with secret params. Whether or not they are known, they change nothing that the opponent can see.
#include "checker/judge/judge.hpp"

#include <fmt/core.h>

namespace provost {

std::vector<Holder> secret_holders(const Move& move)
{
    std::vector<Holder> holders;
    const auto& params = move.action->definition->params;
    if (std::ranges::none_of(params, &Param::is_secret) || !move.side)
        return holders;
    for (std::size_t index = 0; index < move.args.size(); ++index) {
        for (const auto piece : params[index].is_secret ? std::vector<PieceId>() : pieces_among(std::span(&move.args[index], 1)))
            holders.push_back({Holder::Sort::piece, piece.index()});
    }
    return holders.empty() ? std::vector{Holder{Holder::Sort::side, move.side->index()}} : holders;
}

std::optional<Game::Dealing> Game::deal_for(const Move& move)
{
    const auto& hints = move.action->hints;
    const auto dealt = std::ranges::find_if(hints, [](const CompiledParam& param) { return static_cast<bool>(param.deal); });
    if (dealt == hints.end())
        return std::nullopt;
    Dealing dealing{static_cast<std::size_t>(dealt - hints.begin())};
    auto args = filled_out(move).args;
    args[dealing.param] = absent_value(move.action->definition->params[dealing.param]);
    Interpreter interpreter(state_);
    interpreter.actor = actor_of(move, state_.progress);
    interpreter.actor.asked = {};
    dealing.pool = interpreter.evaluate(dealt->from, args).members();
    const auto count = interpreter.evaluate(dealt->deal, args).number().value_or(0);
    if (count < 1 || count > static_cast<double>(dealing.pool.size()))
        throw ScriptError(fmt::format("{} cannot be dealt from {}", format_number(count), dealing.pool.size()));
    dealing.count = static_cast<std::int64_t>(count);
    return dealing;
}

void Judge::check_deal()
{
    const auto dealing = game_.deal_for(move_);
    if (!dealing)
        return;
    const auto hand = move_.args[dealing->param].members();
    if (std::ssize(hand) != dealing->count)
        add(Finding::Kind::illegal, built_in::params,
            fmt::format("The move draws {}, and must draw {}.", hand.size(), dealing->count));
    for (const auto& card : hand) {
        if (!contains(dealing->pool, card))
            add(Finding::Kind::illegal, built_in::params,
                fmt::format("{} is not there to be drawn.", interpreter_.describe(card)));
    }
}

void Judge::play_veiled()
{
    add(Finding::Kind::unchecked, built_in::secret, "This move is secret, and is judged when it is opened.");
    append(progress_.veiled, secret_holders(move_));
    interpreter_.actor.asked = {};
    agenda_.run();
}

} // namespace provost
