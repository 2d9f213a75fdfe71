#include "checker/judge/habits.hpp"

#include "checker/state/wording.hpp"

#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <utility>

namespace provost {
namespace {

bool is_place(const Param& param)
{
    return param.type == Type::path || param.type == Type::space;
}

bool names_pieces(const Param& param)
{
    return param.type == Type::piece || param.type == Type::pieces;
}

/// Such as whether to retreat or to take a loss.
bool is_choice_of_results(const Action& action)
{
    return action.params.size() == 1 && action.params.front().type == Type::text;
}

/// The ways of answering the question that waits with one action.
class AnswerSearch {
public:
    AnswerSearch(Game& game, const Move& blank) : game_(game)
    {
        auto draft = blank;
        extend(draft);
    }

    /// Not yet held to the rules that need all of their params. Of lists, the longer come first.
    std::vector<Move> candidates;
    bool is_complete = true;

    bool is_legal(const Move& answer)
    {
        const auto findings = game_.try_out(answer);
        const bool is_faulty = std::ranges::any_of(findings, &Finding::accuses);
        const bool is_open = std::ranges::count(findings, Finding::Kind::unchecked, &Finding::kind) > 0;
        is_complete = is_complete && (is_faulty || !is_open);
        return !is_faulty && !is_open;
    }

private:
    static constexpr std::size_t most_candidates = 600;

    Data lists_of(const Data& members)
    {
        constexpr std::size_t most_mixed = 8;
        Data lists;
        if (members.size() > most_mixed) {
            is_complete = false;
            for (auto end = members.end(); end != members.begin() + 1; --end)
                lists.emplace_back(Table{{members.begin(), end}});
            for (const auto& member : members)
                lists.emplace_back(Table{{member}});
            return lists;
        }
        std::vector<unsigned> sets;
        for (unsigned set = 1; set < 1U << members.size(); ++set)
            sets.push_back(set);
        std::ranges::stable_sort(sets, std::greater{}, [](unsigned set) { return std::popcount(set); });
        for (const unsigned set : sets) {
            Table list;
            for (std::size_t place = 0; place < members.size(); ++place) {
                if (((set >> place) & 1U) != 0)
                    list.items.push_back(members[place]);
            }
            lists.emplace_back(std::move(list));
        }
        return lists;
    }

    void extend(Move& draft)
    {
        const auto& params = draft.action->definition->params;
        if (draft.args.size() == params.size()) {
            candidates.push_back(draft);
            return;
        }
        const auto& param = params[draft.args.size()];
        auto options = game_.options(draft, param.type == Type::path ? Game::Confirm::yes : Game::Confirm::no);
        is_complete = is_complete && options.is_complete && options.undecided.empty();
        auto choices =
            is_list(param.type) && param.type != Type::path ? lists_of(options.candidates) : std::move(options.candidates);
        if (param.optional)
            choices.insert(choices.begin(), absent_value(param));
        for (auto& choice : choices) {
            if (candidates.size() >= most_candidates || ++steps_ > 4 * most_candidates) {
                is_complete = false;
                return;
            }
            draft.args.push_back(std::move(choice));
            extend(draft);
            draft.args.pop_back();
        }
    }

    Game& game_;
    std::size_t steps_ = 0;
};

/// Orders a side's answers by a habit, the lowest first.
class Preference {
public:
    Preference(Game& game, SideId side, Habit habit) : game_(game), position_(game.position()), side_(side), habit_(habit) {}

    std::pair<double, double> operator()(const Move& answer) const
    {
        if (habit_ == Habit::away || habit_ == Habit::nearest)
            return is_choice_of_results(*answer.action->definition) ? by_ground_given(answer) : by_place(answer);
        const auto pieces = pieces_among(answer.args);
        const auto count = static_cast<double>(pieces.size());
        double strength = 0;
        for (const auto piece : pieces)
            strength += position_[piece].side == side_ ? printed_strength(piece) : -printed_strength(piece);
        // He who picks the enemy's losses takes the strongest, and no more than the rules ask.
        if (habit_ == Habit::weakest && strength >= 0)
            return {strength, count};
        return habit_ == Habit::always ? std::pair(0.0, 0.0) : std::pair(count, -std::abs(strength));
    }

private:
    /// The first figure on its face.
    [[nodiscard]] double printed_strength(PieceId piece) const
    {
        const Holder holder{Holder::Sort::piece, piece.index()};
        for (const auto& marking : game_.rules().contents().kinds[position_[piece].kind].front.markings) {
            for (const auto& name : blanks_in(marking.text)) {
                const auto slot = position_.layout_of(holder).find(name);
                if (const auto figure = slot ? position_.properties_of(holder)[*slot].number() : std::nullopt)
                    return *figure;
            }
        }
        return 1;
    }

    [[nodiscard]] std::pair<double, double> by_ground_given(const Move& answer) const
    {
        const auto* measure = game_.rules().find_value("ground-given");
        const auto ground = measure != nullptr ? game_.value(*measure, answer.args).number().value_or(0) : 0;
        return {habit_ == Habit::away ? -ground : ground, 0};
    }

    /// An enemy that the victor moves is put next to his own units, whatever the habit.
    [[nodiscard]] std::pair<double, double> by_place(const Move& answer) const
    {
        std::optional<SpaceId> end;
        for (const auto& arg : answer.args) {
            if (const auto members = arg.members(); !members.empty() && members.back().as<SpaceId>() != nullptr)
                end = *members.back().as<SpaceId>();
        }
        const auto named = pieces_among(answer.args);
        const auto owner = named.empty() ? side_ : position_[named.front()].side.value_or(side_);
        const auto& board = game_.rules().board();
        double nearest = std::numeric_limits<int>::max();
        double pressure = 0;
        for (const auto& piece : position_.pieces()) {
            const auto at = piece.at;
            if (!end || !at || !piece.side || piece.side == owner || !board[*at].has_terrain)
                continue;
            if (const auto distance = board.distance(*end, *at)) {
                nearest = std::min<double>(nearest, *distance);
                pressure += std::max(4 - *distance, 0);
            }
        }
        if (owner != side_)
            return {nearest, -pressure};
        return {habit_ == Habit::away ? -nearest : nearest, pressure};
    }

    Game& game_;
    const Position& position_;
    SideId side_;
    Habit habit_;
};

/// A blank for each action that may answer. Nothing if one takes a secret, or the position is in doubt.
std::optional<std::vector<Move>> blanks_for_question(const Game& game)
{
    if (game.progress().question() == nullptr || game.progress().doubt)
        return std::nullopt;
    std::vector<Move> blanks;
    for (const auto& blank : game.open_actions()) {
        const auto& action = *blank.action->definition;
        if (std::ranges::any_of(action.params, &Param::is_secret))
            return std::nullopt;
        if (!action.is_aside && blank.action != &game.rules().decline() &&
            std::ranges::count(blanks, blank.action, &Move::action) == 0)
            blanks.push_back({blank.side, blank.action});
    }
    return blanks;
}

/// Only its owner's computer knows a secret, so no answer may hang on one.
std::optional<Move> unless_secret(Game& game, std::optional<Move> answer)
{
    return game.take_secrets_read().empty() ? std::move(answer) : std::nullopt;
}

} // namespace

std::vector<const Action*> answerable_actions(const Ruleset& rules)
{
    std::vector<const Action*> actions;
    for (const auto& action : rules.contents().actions) {
        if (contains(action.during, "decision") && !action.is_aside && std::ranges::none_of(action.params, &Param::is_secret))
            actions.push_back(&action);
    }
    return actions;
}

Habit usual_habit(const Action& action)
{
    if (action.usually)
        return *action.usually;
    if (std::ranges::any_of(action.params, is_place))
        return Habit::away;
    return std::ranges::any_of(action.params, names_pieces) ? Habit::weakest : Habit::never;
}

Habit habit_for(const Action& action, const Habits& habits)
{
    const auto own = habits.find(action.id);
    return own != habits.end() ? own->second : usual_habit(action);
}

std::vector<Habit> habits_open_to(const Action& action)
{
    using enum Habit;
    const auto usual = usual_habit(action);
    std::vector open{ask, never, always};
    if (usual == away || usual == nearest)
        open = {away, nearest, ask};
    else if (usual == weakest || usual == strongest)
        open = {weakest, strongest, ask};
    std::ranges::stable_partition(open, [usual](Habit habit) { return habit == usual; });
    return open;
}

std::optional<Habit> habit_called(std::string_view name)
{
    const auto found = std::ranges::find(habit_names, name) - habit_names.begin();
    return found < std::ssize(habit_names) ? std::optional(static_cast<Habit>(found)) : std::nullopt;
}

std::string_view name_of(Habit habit)
{
    return habit_names.at(static_cast<std::size_t>(habit));
}

std::string_view in_words(Habit habit, const Action& action)
{
    if (is_choice_of_results(action) && habit == Habit::always)
        return "the first choice that the rules allow";
    if (is_choice_of_results(action) && (habit == Habit::away || habit == Habit::nearest))
        return habit == Habit::away ? "give ground rather than take losses" : "take losses rather than give ground";
    constexpr auto words = std::to_array<std::string_view>(
        {"ask me", "never, where I may decline", "whenever the rules allow it", "as far from the enemy as the rules allow",
         "as near to the enemy as the rules allow", "my weakest units first", "my strongest units first"});
    return words.at(static_cast<std::size_t>(habit));
}

std::optional<Move> forced_answer(Game& game)
{
    const auto blanks = blanks_for_question(game);
    if (!blanks)
        return std::nullopt;
    game.take_secrets_read();
    const auto question = *game.progress().question();
    std::optional<Move> only;
    if (question.is_offer)
        only = Move{question.side, &game.rules().decline()};
    for (const auto& blank : *blanks) {
        AnswerSearch search(game, blank);
        for (const auto& candidate : search.candidates) {
            if (search.is_legal(candidate) && std::exchange(only, candidate))
                return std::nullopt;
        }
        if (!search.is_complete)
            return std::nullopt;
    }
    return unless_secret(game, std::move(only));
}

std::optional<Move> habitual_answer(Game& game, const Habits& habits)
{
    const auto blanks = blanks_for_question(game);
    if (auto only = forced_answer(game); only || !blanks)
        return only;
    game.take_secrets_read();
    const auto question = *game.progress().question();
    std::optional<Move> best;
    for (const auto& blank : *blanks) {
        const auto habit = habit_for(*blank.action->definition, habits);
        const bool is_wanted = question.is_offer ? habit == Habit::always : habit != Habit::never;
        if (habit != Habit::ask && (best || !is_wanted))
            continue;
        AnswerSearch search(game, blank);
        const Preference preference(game, question.side, habit);
        std::vector<std::pair<std::pair<double, double>, std::size_t>> ranks;
        ranks.reserve(search.candidates.size());
        try {
            for (const auto& candidate : search.candidates)
                ranks.emplace_back(preference(candidate), ranks.size());
        } catch (const ScriptError&) {
            // The module cannot say what his orders come to, so he is asked.
            return std::nullopt;
        }
        std::ranges::sort(ranks);
        const auto first =
            std::ranges::find_if(ranks, [&](const auto& rank) { return search.is_legal(search.candidates[rank.second]); });
        if (habit == Habit::ask && (first != ranks.end() || !search.is_complete))
            return std::nullopt;
        if (first != ranks.end())
            best = search.candidates[first->second];
    }
    if (!best && question.is_offer)
        best = Move{question.side, &game.rules().decline()};
    return unless_secret(game, std::move(best));
}

} // namespace provost
