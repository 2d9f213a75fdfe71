#include "checker/play/timeline.hpp"

namespace provost {

void Timeline::record(const Game& game, const Move& move, const std::vector<int>* dice)
{
    // A large position is copied seldom, so that memory grows with the moves or with the map, and not with their product.
    constexpr std::size_t fewest_between = 250;
    const auto between_landmarks =
        std::max(fewest_between, (game.position().pieces().size() + game.rules().board().spaces().size()) / 8);
    const auto number = steps_.size();
    const bool follows_on = latest_.has_value();
    auto& step = steps_.emplace_back(Step{move, dice != nullptr ? std::optional(*dice) : std::nullopt, game.progress()});
    if (latest_) {
        step.changes = game.position().changes_since(journal_length_);
        latest_->catch_up(step.changes);
    } else {
        latest_.emplace(game.position()).forget_journal();
    }
    if (!follows_on || number - landmarks_.rbegin()->first >= between_landmarks)
        landmarks_.emplace(number, *latest_);
    rules_ = &game.rules();
    journal_length_ = game.position().journal_length();
}

std::optional<std::size_t> Timeline::step_of(int move) const
{
    const auto found = std::ranges::find(steps_, move, [](const Step& step) { return step.move.number; });
    return found != steps_.end() ? std::optional(static_cast<std::size_t>(found - steps_.begin())) : std::nullopt;
}

Game Timeline::before(std::size_t step) const
{
    const auto& progress = steps_.at(step).progress;
    const auto landmark = std::prev(landmarks_.upper_bound(step));
    auto position = landmark->second;
    for (auto next = landmark->first + 1; next <= step; ++next)
        position.catch_up(steps_[next].changes);
    return {*rules_, std::move(position), progress};
}

Timeline::Visit Timeline::visit(std::size_t step) const
{
    auto game = before(step);
    Visit visit{game, std::move(game)};
    const auto& dice = steps_[step].dice;
    AwaitedDice awaited;
    LoggedDice written(dice.value_or(std::vector<int>()));
    visit.after.judge(steps_[step].move, dice ? static_cast<DiceSource&>(written) : awaited, &visit.explanation);
    return visit;
}

Telling Timeline::telling(std::size_t step) const
{
    auto game = before(step);
    const auto& dice = steps_[step].dice;
    return tell(game, steps_[step].move, dice ? &*dice : nullptr);
}

} // namespace provost
