#include "checker/workshop/selfplay.hpp"

#include <utility>

namespace provost {

std::optional<LoggedMove> RandomPlayer::play()
{
    // A quick look at each action usually finds a move; only a thorough one may call it a dead end.
    constexpr int quick = 40;
    constexpr int thorough = 20'000;
    const auto moment = [this] { return std::tuple(game_.progress().turn, game_.progress().round, game_.progress().phase); };
    const auto before = moment();
    played_.reset();
    awaiting_rulings_.clear();
    has_avoided_ = false;
    for (const auto& [budget, is_wary] : {std::pair(quick, true), {thorough, true}, {thorough, false}}) {
        if (!is_wary && !has_avoided_)
            break;
        is_wary_ = is_wary;
        is_thorough_ = has_tried_all_ = budget == thorough;
        for (auto& draft : drafts_in_random_order()) {
            budget_ = budget;
            if (complete(draft)) {
                moves_in_phase_ = moment() == before ? moves_in_phase_ + 1 : 0;
                return played_;
            }
        }
    }
    return std::nullopt;
}

std::vector<Move> RandomPlayer::drafts_in_random_order()
{
    // Ending the phase starts unlikely and grows likelier, so that phases are neither empty nor endless.
    constexpr double first_urge = 0.1;
    constexpr double growth = 0.03;
    std::vector<std::pair<double, Move>> ranked;
    for (auto& draft : game_.open_actions()) {
        const auto* question = game_.progress().question();
        if (draft.action->definition->is_aside && (question == nullptr || question->actions != std::vector{draft.action}))
            continue; // these are always open, and would hide every dead end
        const bool ends = draft.action == &game_.rules().end_phase();
        const double weight = ends ? first_urge + (growth * moves_in_phase_) : draft.action->definition->weight;
        ranked.emplace_back(weight * chance_.fraction() / chance_.fraction(), std::move(draft));
    }
    std::ranges::stable_sort(ranked, std::greater{}, &std::pair<double, Move>::first);
    std::vector<Move> drafts;
    drafts.reserve(ranked.size());
    for (auto& entry : ranked)
        drafts.push_back(std::move(entry.second));
    return drafts;
}

Data RandomPlayer::choices_for(const Move& draft)
{
    const auto& param = draft.action->definition->params[draft.args.size()];
    auto options = game_.options(draft, is_thorough_ && param.type == Type::path ? Game::Confirm::yes : Game::Confirm::no);
    has_tried_all_ = has_tried_all_ && options.is_complete && options.undecided.empty() && param.deal.empty();
    for (const auto& error : options.failures)
        script_errors_.insert(error.located());
    auto choices = std::move(options.candidates);
    chance_.shuffle(choices);
    if (!param.deal.empty() && options.failures.empty()) {
        if (is_so("referee-deals"))
            put_other_hands_last(choices, draft.side);
        try {
            choices.resize(static_cast<std::size_t>(game_.deal_for(draft).value_or(Game::Dealing{}).count));
        } catch (const ScriptError& error) {
            script_errors_.insert(error.located());
        }
        return {Table{choices}};
    }
    if (param.type == Type::text && choices.empty())
        choices.emplace_back(std::string("words"));
    if (is_list(param.type) && param.type != Type::path && !choices.empty()) {
        // Lists of every length, and then each member alone.
        const auto members = std::exchange(choices, {});
        for (auto end = members.begin() + 1; end != members.end(); ++end)
            choices.emplace_back(Table{{members.begin(), end + 1}});
        choices.emplace_back(Table{{members.front()}});
        chance_.shuffle(choices);
        for (auto member = members.begin() + 1; member != members.end(); ++member)
            choices.emplace_back(Table{{*member}});
        if (is_thorough_)
            append(choices, subsets_of(members));
    }
    if (param.optional)
        choices.insert(chance_.below(2) == 0 ? choices.begin() : choices.end(), absent_value(param));
    return choices;
}

/// Those of two or more, smallest first, for as long as the budget could try them.
Data RandomPlayer::subsets_of(const Data& members)
{
    Data subsets;
    for (std::size_t size = 2; size < members.size(); ++size) {
        std::vector<int> is_in(members.size());
        std::fill_n(is_in.begin(), size, 1);
        for (bool has_more = true; has_more; has_more = std::ranges::prev_permutation(is_in).found) {
            if (std::ssize(subsets) > budget_) {
                has_tried_all_ = false;
                return subsets;
            }
            Table subset;
            for (std::size_t place = 0; place < members.size(); ++place) {
                if (is_in[place] != 0)
                    subset.items.push_back(members[place]);
            }
            subsets.emplace_back(std::move(subset));
        }
    }
    return subsets;
}

bool RandomPlayer::complete(Move& draft)
{
    if (--budget_ < 0) {
        has_tried_all_ = false;
        return false;
    }
    if (draft.args.size() == draft.action->params.size())
        return attempt(draft);
    for (auto& choice : choices_for(draft)) {
        draft.args.push_back(std::move(choice));
        if (complete(draft))
            return true;
        draft.args.pop_back();
    }
    return false;
}

/// A referee deals no card that another side holds in secret, though the rules cannot leave those out.
void RandomPlayer::put_other_hands_last(Data& cards, std::optional<SideId> side) const
{
    const auto& slots = game_.rules().layout(Holder::Sort::side).slots;
    Data held;
    for (std::size_t other = 0; other < game_.rules().contents().sides.size(); ++other) {
        for (std::size_t slot = 0; slot < slots.size(); ++slot) {
            if (side != SideId(other) && slots[slot].property->is_secret)
                append(held, game_.position().properties_of({Holder::Sort::side, other})[slot].members());
        }
    }
    std::ranges::stable_partition(cards, [&](const Datum& card) { return !contains(held, card); });
}

bool RandomPlayer::is_so(std::string_view value)
{
    const auto* compiled = game_.rules().find_value(value);
    try {
        return compiled != nullptr && game_.value(*compiled).is_true();
    } catch (const ScriptError& error) {
        script_errors_.insert(error.located());
        return false;
    }
}

bool RandomPlayer::attempt(const Move& move)
{
    auto before = game_.checkpoint();
    auto logged = write_move(move, game_.rules(), game_.position());
    RandomDice dice(chance_);
    const auto findings = game_.judge(move, dice);
    if (std::ranges::any_of(findings, &Finding::accuses)) {
        has_tried_all_ = has_tried_all_ && dice.rolled().empty(); // other dice might have done
        game_.restore(std::move(before));
        return false;
    }
    if (const auto failure = std::ranges::find_if(findings, &Finding::is_script_failure); failure != findings.end()) {
        script_errors_.insert(failure->rule + ": " + failure->message);
        game_.restore(std::move(before));
        return false;
    }
    // A player takes back a move that leaves him no way to end the phase. Self-play cannot, so the rules may warn it.
    if (is_wary_ && is_so("self-play-avoids")) {
        has_avoided_ = true;
        game_.restore(std::move(before));
        return false;
    }
    logged.dice = dice.rolled();
    played_ = std::move(logged);
    for (const auto& finding : findings) {
        if (finding.kind == Finding::Kind::unchecked)
            awaiting_rulings_.push_back(finding.rule);
    }
    return true;
}

} // namespace provost
