#include "checker/judge/judge.hpp"

#include "checker/state/path_search.hpp"

#include <fmt/core.h>

#include <cmath>
#include <utility>

namespace provost {
namespace {

using enum Finding::Kind;

/// Charts print odds as 3:2 or 3-2, and players write either.
std::optional<std::pair<double, double>> odds_in(std::string_view text)
{
    const auto sign = text.find_first_of(":-", 1);
    const auto attack = parse_number(text.substr(0, sign));
    const auto defence = sign != npos ? parse_number(text.substr(sign + 1)) : std::nullopt;
    return attack && defence && *defence >= 0 ? std::optional(std::pair(*attack, *defence)) : std::nullopt;
}

bool matches(const Datum& result, const Words& claim, const Ruleset& rules, const Position& position)
{
    const auto members = result.members();
    if (members.empty())
        return claim.size() == 1 && (fold(claim.front()) == "none" || fold(claim.front()) == "nil");
    // A column may be headed +2,3.
    const auto words = members.size() == 1 && result.as<std::string>() != nullptr ? Words{join(claim, ",")} : claim;
    return std::ranges::equal(members, words, [&](const Datum& member, const std::string& word) {
        const auto odds = odds_in(word);
        if (const auto number = member.number()) {
            // A player who writes 0.67 for two thirds has not miscalculated.
            constexpr double two_decimals = 0.005;
            const auto claimed = odds ? odds->first / odds->second : parse_number(word);
            return claimed && std::abs(*claimed - *number) <= (*number == std::floor(*number) ? 0 : two_decimals);
        }
        for (const auto type : {Type::piece, Type::space, Type::side, Type::boolean}) {
            if (fit({type}, member))
                return read_words({type}, {word}, rules, &position).datum == member;
        }
        const auto text = spell(member, rules, &position);
        return fold(text) == fold(word) || (odds && odds == odds_in(text));
    });
}

/// Whether it is one figure within the bounds. Only odds are written as 8:4, 2-1, 2/1 or 200%: elsewhere, 4-5 is a heading.
bool falls_within(const Words& claim, bool are_odds, std::pair<double, double> bounds)
{
    auto word = join(claim, ",");
    std::ranges::replace(word, '/', ':');
    if (word.ends_with('%'))
        word.replace(word.size() - 1, 1, ":100");
    const auto odds = are_odds ? odds_in(word) : std::nullopt;
    const auto figure = odds ? odds->first / odds->second : parse_number(word);
    constexpr double margin = 1e-9;
    return figure && bounds.first <= *figure + margin && *figure + margin < bounds.second;
}

/// In `outcome=A back 2` the last two words are no claims of their own.
std::vector<Term> with_spaced_words_joined(std::vector<Term> claims, const std::map<std::string, Datum>& results)
{
    for (std::size_t place = 0; place < claims.size(); ++place) {
        const auto result = results.find(claims[place].name);
        const auto* text = result != results.end() ? result->second.as<std::string>() : nullptr;
        for (auto missing = text != nullptr ? std::ranges::count(*text, ' ') : 0; missing > 0; --missing) {
            const auto next = claims.begin() + static_cast<std::ptrdiff_t>(place) + 1;
            if (next == claims.end() || !next->name.empty() || fold(join(claims[place].values, ",")) == fold(*text))
                break;
            claims[place].values = {join(claims[place].values, ",") + " " + join(next->values, ",")};
            claims.erase(next);
        }
    }
    return claims;
}

} // namespace

Findings Game::judge(const Move& move, DiceSource& dice, Explanation* explanation)
{
    return judge_from(checkpoint(), move, dice, explanation);
}

Findings Game::judge_from(const Checkpoint& now, const Move& move, DiceSource& dice, Explanation* explanation)
{
    return Judge(*this, move, dice, explanation).judge(now);
}

Judge::Judge(Game& game, Move move, DiceSource& dice, Explanation* explanation)
    : game_(game), rules_(game.rules()), progress_(game.state_.progress), move_(std::move(move)), dice_(dice),
      explanation_(explanation), interpreter_(game.state_, &dice, explanation),
      agenda_(game.state_, interpreter_, [this](const Unfinished& work) { finish(work); })
{
    interpreter_.actor = {move_.side, move_.seat};
    interpreter_.keeps_results = !move_.claims.empty();
}

Findings Judge::judge(const Game::Checkpoint& before)
{
    const auto doubt = progress_.doubt;
    bool is_played = false;
    try {
        is_played = play();
    } catch (const OutOfDice& missing) {
        report_missing_dice(missing);
    } catch (const ScriptError& error) {
        if (dice_.is_impossible())
            add(illegal, built_in::dice, dice_.complaint().value_or(""));
        // That the effect of an illegal move cannot run is no fault of the module's.
        if (!has_accusation() || error.over_budget)
            add(make_finding(rules_, error), move_);
    }
    for (const auto& error : interpreter_.failures)
        add(make_finding(rules_, error), move_);
    if (is_played && !interpreter_.crowded_arrivals.empty())
        add(note, built_in::arrival, join(interpreter_.crowded_arrivals, " "));
    if (!is_played) {
        game_.restore(before);
        interpreter_.note("the move cannot be played, so it is rolled back and the position is in doubt");
    }
    if (!is_played || !interpreter_.failures.empty())
        game_.cast_doubt(move_.origin);
    progress_.last_move = move_.number;
    for (auto& finding : findings_) {
        if (doubt && finding.accuses())
            finding.put_in_doubt("the position has been in doubt since " + to_string(*doubt));
    }
    return std::move(findings_);
}

Findings Judge::try_out(const Game::Checkpoint& before)
{
    is_trial_ = true;
    return judge(before);
}

bool Judge::play()
{
    if (move_.side && move_.action != nullptr) {
        if (!move_.defect && declines_nothing())
            return true;
        const bool answers = progress_.question() != nullptr && could_answer(*progress_.question());
        if ((answers || !move_.action->definition->is_aside) && !settle_questions()) {
            check_dice();
            check_claims(0);
            return true;
        }
        if (!check_timing())
            return false;
    }
    if (!check_params())
        return false;
    const auto& action = *move_.action;
    if (move_.is_veiled) {
        play_veiled();
        return true;
    }
    interpreter_.minds_unknown = true;
    check_deal();
    interpreter_.before_effect([this] {
        price_paths();
        ask_rules(move_.action->before, move_);
    });
    if (is_trial_ && action.ensure.empty())
        return true;

    const auto first_line = lines_so_far();
    interpreter_.confined_to = secret_holders(move_);
    interpreter_.under("effect", [&] {
        interpreter_.execute(action.effect, move_.args);
        return "";
    });
    if (&action == &rules_.end_phase())
        std::erase(progress_.acting, move_.side);
    interpreter_.emit(action, move_.args);
    interpreter_.confined_to.clear();
    if (interpreter_.has_started_walk() && !action.ensure.empty())
        interpreter_.add_work(Unfinished{move_, interpreter_.actor.asked});
    else
        ask_rules(action.ensure, move_);
    interpreter_.actor.asked = {};
    agenda_.run();

    check_dice();
    check_claims(first_line);
    return true;
}

void Judge::check_dice()
{
    auto complaint = dice_.complaint();
    if (!complaint)
        return;
    if (const auto* question = progress_.question(); question != nullptr && !dice_.is_impossible())
        *complaint += fmt::format(" It is now for {}.", describe(*question, rules_, game_.position()));
    // A failed script, or a decision that lapsed, may be all that is wrong with the dice.
    add(interpreter_.failures.empty() && !has_skipped_ ? illegal : unchecked, built_in::dice, std::move(*complaint));
}

void Judge::price_paths()
{
    for (std::size_t index = 0; index < move_.args.size(); ++index) {
        if (move_.args[index].as<Path>() == nullptr)
            continue;
        auto path = move_.args[index].get<Path>();
        const auto& param = move_.action->hints[index];
        const auto first_line = lines_so_far();
        try {
            path.start = interpreter_.start_of_path(param, move_.args);
            check_path(path);
            Words costs;
            double total = 0;
            auto from = path.start;
            StepArgs step(move_.args);
            for (const auto to : path.steps) {
                const double cost = from ? interpreter_.step_cost(param, step.at(*from, to)) : 0;
                total = without_rounding_error(total + cost);
                from = to;
                if (interpreter_.is_explaining())
                    costs.push_back(format_number(cost));
            }
            path.cost = total;
            if (costs.size() > 1)
                interpreter_.note(fmt::format("The path costs {} = {}", join(costs, " + "), format_number(total)), true);
        } catch (const ScriptError& error) {
            add(make_finding(rules_, error), move_);
        }
        move_.args[index] = std::move(path);
        append(path_arithmetic_, arithmetic_since(first_line));
    }
}

void Judge::ask_rules(const std::vector<CompiledClause>& clauses, const Move& move)
{
    interpreter_.minds_unknown = true;
    for (const auto& clause : clauses) {
        const auto first_line = lines_so_far();
        try {
            const auto message = interpreter_.objection(clause, move.args);
            if (!message)
                continue;
            const bool needs_ruling = clause.clause->sort == Clause::Sort::judgment;
            auto finding = make_finding(rules_, needs_ruling ? unchecked : illegal, clause.rule->id,
                                        needs_ruling ? *message + std::string(ruling_notice) : *message);
            finding.awaits_ruling = needs_ruling;
            finding.space = interpreter_.objected_step;
            finding.pieces = interpreter_.objected_pieces;
            if (clause.reads_cost && &move == &move_)
                finding.arithmetic = path_arithmetic_;
            append(finding.arithmetic, arithmetic_since(first_line));
            add(std::move(finding), move);
        } catch (const ScriptError& error) {
            if (!is_misplaced_)
                add(make_finding(rules_, error), move);
        }
    }
    interpreter_.minds_unknown = false;
}

void Judge::finish(const Unfinished& unfinished)
{
    const auto& move = unfinished.move;
    auto actor = std::exchange(interpreter_.actor, {move.side, move.seat, unfinished.asked});
    ask_rules(move.action->ensure, move);
    interpreter_.actor = std::move(actor);
}

void Judge::check_claims(std::size_t first_line)
{
    const auto& results = interpreter_.results;
    Words wrong;
    for (const auto& claim : with_spaced_words_joined(move_.claims, results)) {
        const auto fits = [&](const auto& result) {
            // Without its name, a figure may be a wrong claim of the outcome.
            const auto leeway = interpreter_.leeway.find(claim.name);
            return matches(result.second, claim.values, rules_, game_.position()) ||
                   (leeway != interpreter_.leeway.end() && falls_within(claim.values, result.first == "odds", leeway->second));
        };
        if (claim.name.empty() && std::ranges::any_of(results, fits))
            continue;
        const auto result = claim.name.empty() && results.size() == 1 ? results.begin() : results.find(claim.name);
        if (result == results.end()) {
            Words names;
            for (const auto& each : results)
                names.push_back(each.first);
            add(unchecked, built_in::claim,
                fmt::format("The claim {}={} matches no result; the move gives {}.", claim.name, join(claim.values, ","),
                            names.empty() ? "none" : list_in_prose(names)));
        } else if (!fits(*result)) {
            wrong.push_back(fmt::format("The log claims {0}={1}, and the rules give {0}={2}.", result->first,
                                        join(claim.values, ","), spell(result->second, rules_, &game_.position())));
        }
    }
    if (wrong.empty())
        return;
    if (auto* finding = add(interpreter_.failures.empty() ? miscalculated : unchecked, built_in::claim, join(wrong, " ")))
        finding->arithmetic = arithmetic_since(first_line);
    constexpr std::size_t most_remembered = 16;
    if (progress_.wrong_claims.size() == most_remembered)
        progress_.wrong_claims.erase(progress_.wrong_claims.begin());
    progress_.wrong_claims.push_back(
        {move_.number, move_.origin, move_.side, pieces_among(move_.args), progress_.turn, progress_.phase});
}

void Judge::report_missing_dice(const OutOfDice& missing)
{
    if (dice_.is_awaited()) {
        if (auto* finding = add(unchecked, built_in::dice,
                                fmt::format("The move is declared, and awaits its dice: @roll {} [...].", move_.number)))
            finding->awaits_dice = true;
        return;
    }
    add(has_skipped_ ? unchecked : illegal, built_in::dice,
        fmt::format("The move shows {}, and needs {} d{}.{}",
                    missing.rolled == 0 ? "no dice" : counted(missing.rolled, "die", "dice"),
                    missing.rolled == 0 ? "a" : "a further", missing.sides,
                    dice_.is_impossible() ? " Each die is written by itself, as in [1 6]." : ""));
}

/// A rule gives one finding of a kind for a move. Null if it has already given this one.
Finding* Judge::add(Finding finding, const Move& move)
{
    const auto is_same = [&](const Finding& other) {
        return other.rule == finding.rule && other.move == move.number && other.kind == finding.kind;
    };
    if (std::ranges::any_of(findings_, is_same))
        return nullptr;
    if (find_built_in(finding.rule) != nullptr)
        interpreter_.note(fmt::format("{}: {}. {}", finding.rule, name_of(finding.kind), finding.message));
    finding.origin = move.origin;
    finding.move = move.number;
    finding.side = move.side ? rules_.contents().sides[move.side->index()].id : "";
    finding.move_text = move.text;
    return &findings_.emplace_back(std::move(finding));
}

Finding* Judge::add(Finding::Kind kind, const std::string& rule, std::string message)
{
    return add(make_finding(rules_, kind, rule, std::move(message)), move_);
}

bool Judge::has_accusation() const
{
    return is_misplaced_ || std::ranges::any_of(findings_, &Finding::accuses);
}

Words Judge::arithmetic_since(std::size_t first_line) const
{
    constexpr std::size_t most_lines = 20;
    Words lines;
    for (auto index = first_line; index < lines_so_far(); ++index) {
        const auto& line = explanation_->lines[index];
        if (!line.is_arithmetic || (contains(lines, line.text) && line.text.find(" rolls ") == std::string::npos))
            continue;
        if (lines.size() == most_lines) {
            lines.emplace_back("... (provost explain shows the rest)");
            break;
        }
        lines.push_back(line.text);
    }
    return lines;
}

} // namespace provost
