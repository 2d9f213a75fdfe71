#include "checker/judge/telling.hpp"

#include "checker/state/wording.hpp"

#include <fmt/core.h>

#include <cmath>
#include <numeric>

namespace provost {
namespace {

Blanks blanks_of(const Question& question)
{
    return [&question](const std::string& name) {
        const auto* fixed = question.fixed().find(name);
        if (fixed != nullptr)
            return *fixed;
        return name == "mover" ? Datum(question.side) : Datum();
    };
}

/// What befell something, which is the pattern's {it}. A user's text goes into blanks, so that its brackets stay text.
struct Fate {
    std::string pattern;
    std::string name;
    std::string now;
    std::string was;

    bool operator==(const Fate&) const = default;
};

Fate change_of_flag(const std::string& name, bool is_set)
{
    if (name.starts_with("has "))
        return {is_set ? "{it} (has|have) {name}" : "{it} no longer (has|have) {name}", name.substr(4)};
    return {is_set ? "{it} (is|are) {name}" : "{it} (is|are) no longer {name}", name.starts_with("is ") ? name.substr(3) : name};
}

/// "retreat or take a loss"
std::string choices_in(const Question& question, const Phrasing& wording)
{
    Words verbs;
    for (const auto* action : question.actions) {
        if (!action->definition->is_aside || verbs.empty())
            verbs.push_back(wording.infinitive(pattern_of(*action->definition), blanks_of(question)));
    }
    return list_in_prose(verbs, "or");
}

std::string dice_in_words(const std::vector<int>& dice)
{
    constexpr std::size_t most_named = 6;
    if (dice.size() > most_named)
        return fmt::format("{} dice", dice.size());
    Words faces;
    for (const int die : dice)
        faces.push_back(std::to_string(die));
    const bool starts_with_vowel = faces.front().starts_with('8') || faces.front() == "11" || faces.front() == "18";
    return dice.size() > 1 ? "dice of " + list_in_prose(faces) : (starts_with_vowel ? "an " : "a ") + faces.front();
}

std::string adjustment_in_words(const Explanation::Adjustment& adjustment)
{
    const auto size = std::abs(adjustment.amount);
    const bool is_down = adjustment.amount < 0;
    const auto words = adjustment.is_shift ? fmt::format("{} {} {}", format_number(size), size == 1 ? "column" : "columns",
                                                         is_down ? "left" : "right")
                                           : fmt::format("{} {}", is_down ? "less" : "plus", format_number(size));
    return std::string(trim(words + " " + adjustment.reason));
}

Fate change_of_steps(const Explanation::Change& change)
{
    const auto lost = change.after.number().value_or(0) - change.before.number().value_or(0);
    return {lost > 0 ? "{it} lose(s) {name}" : "{it} regain(s) {name}",
            counted(static_cast<std::size_t>(std::abs(lost)), "step")};
}

/// Puts into words what judging a move has left in the game and in its explanation.
class Teller {
public:
    Teller(const Game& after, const Move& move, const Explanation& explanation)
        : game_(after), rules_(after.rules()), position_(after.position()), wording_(rules_, position_), move_(move),
          named_(pieces_among(move.args)), explanation_(explanation)
    {
    }

    /// The one that gave the outcome, or else the first that a die picked, or else the last that was read.
    [[nodiscard]] std::optional<Explanation::Cell> cell() const
    {
        const auto& cells = explanation_.cells;
        auto found = std::ranges::find_if(cells, [this](const Explanation::Cell& each) { return gave_outcome(each); });
        if (found == cells.end())
            found = std::ranges::find_if(cells, &Explanation::Cell::is_by_die);
        if (cells.empty())
            return std::nullopt;
        return found != cells.end() ? *found : cells.back();
    }

    /// " at 1:1, less 1 for the river; a 6"
    [[nodiscard]] std::string throw_of(const std::vector<int>& dice) const
    {
        constexpr std::size_t most_named = 4;
        auto words = odds();
        auto adjustments = explanation_.adjustments;
        std::erase_if(adjustments, [](const Explanation::Adjustment& adjustment) { return adjustment.amount == 0; });
        if (adjustments.size() > most_named)
            adjustments.clear();
        double total = std::reduce(dice.begin(), dice.end());
        for (const auto& adjustment : adjustments) {
            words += ", " + adjustment_in_words(adjustment) + whose(adjustment);
            total += adjustment.is_shift ? 0 : adjustment.amount;
        }
        words += "; " + dice_in_words(dice);
        if (const auto asked = cell().value_or(Explanation::Cell{}).asked; asked && *asked != total && dice.size() == 1 &&
                                                                           explanation_.cells.size() == 1 &&
                                                                           gave_outcome(explanation_.cells.front()))
            words += ", which counts as " + format_number(*asked);
        return words;
    }

    /// Whether the outcome is a chart's code, such as NE, and not a word that speaks for itself.
    [[nodiscard]] bool has_coded_outcome() const
    {
        const auto* outcome = result("outcome");
        return outcome != nullptr && std::ranges::count_if(wording_.noun(*outcome), is_small_letter) < 2;
    }

    /// The outcome, or else the other results: "NE", "3 points".
    [[nodiscard]] std::string results() const
    {
        if (const auto* outcome = result("outcome"))
            return wording_.noun(*outcome);
        Words parts;
        for (const auto& [name, datum] : explanation_.results) {
            if (!contains(Words{"roll", "odds", "column"}, name))
                parts.push_back(result_in_words(spoken(name), datum));
        }
        return join(parts, ", ");
    }

    /// What befalls pieces comes first, and `felt` says how many clauses that is.
    [[nodiscard]] Words consequences(const Progress& before, bool has_rolled, std::size_t& felt) const
    {
        std::vector<std::pair<Fate, Table>> fates;
        Words tallies;
        for (const auto& change : net_changes()) {
            const bool is_piece = change.holder.sort == Holder::Sort::piece;
            const auto fate = change.slot ? change_of_property(change, *change.slot) : change_of_place(change, has_rolled);
            if (fate.pattern.empty())
                continue;
            const auto same = std::ranges::find(fates, fate, &std::pair<Fate, Table>::first);
            if (is_piece)
                (same != fates.end() ? *same : fates.emplace_back(fate, Table{})).second.items.push_back(datum_of(change.holder));
            else
                tallies.push_back(told(fate, datum_of(change.holder)));
        }
        Words clauses;
        for (const auto& [fate, pieces] : fates)
            clauses.push_back(told(fate, pieces));
        const auto& progress = game_.progress();
        if (const auto* question = progress.question())
            clauses.push_back(demand_of(*question, rules_, position_));
        if (progress.ending && !before.ending)
            clauses.push_back(progress.ending->winner ? told({"{it} win(s) the game"}, or_nil(progress.ending->winner))
                                                      : "the game ends with no winner");
        felt = clauses.size();
        append(clauses, tallies);
        return clauses;
    }

private:
    [[nodiscard]] std::string told(const Fate& fate, const Datum& subject) const
    {
        const std::map<std::string, Datum> blanks{{"it", subject}, {"name", fate.name}, {"now", fate.now}, {"was", fate.was}};
        return wording_.sentence(fate.pattern, [&](const std::string& name) { return blanks.at(name); });
    }

    /// " (the Union)", where the same modifier was worked out for someone else too.
    [[nodiscard]] std::string whose(const Explanation::Adjustment& adjustment) const
    {
        const bool has_rival = std::ranges::any_of(explanation_.adjustments, [&](const Explanation::Adjustment& other) {
            return other.value == adjustment.value && other.subject != adjustment.subject;
        });
        return has_rival ? " (" + wording_.noun(adjustment.subject) + ")" : "";
    }

    [[nodiscard]] std::string result_in_words(const std::string& name, const Datum& datum) const
    {
        if (const auto* is_so = datum.as<bool>())
            return *is_so ? name : "no " + name;
        // A script may give a side by its id.
        if (const auto side = datum.as<std::string>() != nullptr ? rules_.find_side(datum.get<std::string>()) : std::nullopt)
            return name + " " + wording_.noun(*side);
        const auto count = datum.number() ? as_count(wording_.noun(datum), name) : std::nullopt;
        return count.value_or(name + " " + wording_.noun(datum));
    }

    [[nodiscard]] const Datum* result(std::string_view name) const
    {
        const auto found = std::ranges::find(explanation_.results, name, &std::pair<std::string, Datum>::first);
        return found != explanation_.results.end() ? &found->second : nullptr;
    }

    [[nodiscard]] bool gave_outcome(const Explanation::Cell& cell) const
    {
        const auto& row = rules_.contents().charts[cell.chart].rows[cell.row].cells;
        return result("outcome") != nullptr && cell.column < row.size() && row[cell.column] == wording_.noun(*result("outcome"));
    }

    [[nodiscard]] std::string odds() const
    {
        const auto* lead = is_answer() ? "; the combat is" : "";
        if (const auto* recorded = result("odds"))
            return fmt::format("{} at {}", lead, wording_.noun(*recorded));
        if (const auto* recorded = result("column"))
            return fmt::format("{} on the {} column", lead, wording_.noun(*recorded));
        const auto used = cell();
        const auto* chart = used ? &rules_.contents().charts[used->chart] : nullptr;
        const auto key = used && used->column < chart->columns.size() ? chart->columns[used->column] : "";
        return key.find(':') != npos ? " at " + printed_key(key) : "";
    }

    /// One for each thing that is other at the end than it was at the start.
    [[nodiscard]] std::vector<Explanation::Change> net_changes() const
    {
        std::vector<Explanation::Change> net;
        std::map<std::pair<Holder, std::optional<std::size_t>>, std::size_t> places;
        for (const auto& change : explanation_.changes) {
            if (const auto [place, is_new] = places.try_emplace({change.holder, change.slot}, net.size()); is_new)
                net.push_back(change);
            else
                net[place->second].after = change.after;
        }
        // A move that could not be played has been rolled back.
        std::erase_if(net, [&](const Explanation::Change& change) {
            return change.before == change.after ||
                   (change.holder.sort == Holder::Sort::piece && change.holder.index >= position_.pieces().size());
        });
        return net;
    }

    [[nodiscard]] bool is_aimed_at(SpaceId space) const
    {
        return std::ranges::any_of(move_.args, [&](const Datum& arg) {
            const auto* path = arg.as<Path>();
            return path != nullptr ? !path->steps.empty() && path->steps.back() == space : arg == Datum(space);
        });
    }

    [[nodiscard]] Fate change_of_place(const Explanation::Change& change, bool has_rolled) const
    {
        const PieceId piece(change.holder.index);
        const auto* to = change.after.as<SpaceId>();
        const auto& kind = rules_.contents().kinds[position_[piece].kind];
        const bool is_named = contains(named_, piece);
        if (kind.shape == Kind::Shape::card || (to != nullptr && is_named && is_aimed_at(*to)))
            return {};
        if (to == nullptr && is_withdrawn(change.holder))
            return is_named ? Fate() : Fate{"{it} (is|are) withdrawn"};
        const bool is_lost = has_rolled || !is_named || is_answer();
        if (to == nullptr)
            return {is_lost && position_[piece].side ? "{it} (is|are) eliminated" : "{it} leave(s) play"};
        return {change.before.is_nil() ? "{it} arrive(s) in {name}" : "{it} go(es) to {name}", wording_.noun(*to)};
    }

    /// By the kit arrivals, which marks those that it takes off without asking.
    [[nodiscard]] bool is_withdrawn(Holder piece) const
    {
        const auto mark = position_.layout_of(piece).find("withdrawal_unnamed");
        const auto is_marked = [&](const Explanation::Change& change) { return change.holder == piece && change.slot == mark; };
        const bool is_picked = is_answer() && move_.action->id == "withdraw" && contains(named_, PieceId(piece.index));
        return mark && (is_picked || std::ranges::any_of(explanation_.changes, is_marked));
    }

    [[nodiscard]] bool is_answer() const
    {
        return move_.action != nullptr && move_.action->definition->during == Words{"decision"};
    }

    [[nodiscard]] Fate change_of_property(const Explanation::Change& change, std::size_t slot) const
    {
        const auto& property = *position_.layout_of(change.holder).slots[slot].property;
        const bool is_piece = change.holder.sort == Holder::Sort::piece;
        const auto has_arrived = [&](const Explanation::Change& other) {
            return other.holder == change.holder && !other.slot && other.before.is_nil();
        };
        const bool is_new_or_gone =
            is_piece && (!position_[PieceId(change.holder.index)].at || std::ranges::any_of(explanation_.changes, has_arrived));
        // Which counter a counter points to is the rules' own book-keeping.
        const bool is_link = is_list(property.type) || property.type == Type::piece || property.type == Type::space;
        // "turns to face north" has said it.
        const bool is_said = is_piece && property.type == Type::choice && contains(named_, PieceId(change.holder.index)) &&
                             contains(move_.args, change.after);
        if (property.is_hidden || property.is_secret || property.reset != Reset::never || is_link || is_new_or_gone || is_said)
            return {};
        // The kits count losses for each side too, which would say them twice.
        if (property.is_of_kit && property.id.ends_with("_lost"))
            return is_piece ? change_of_steps(change) : Fate();
        return new_value(property, change);
    }

    [[nodiscard]] Fate new_value(const Property& property, const Explanation::Change& change) const
    {
        const auto name = name_in_prose(property);
        const auto now = wording_.noun(as_spoken(change.after, property.type == Type::choice));
        const auto was = wording_.noun(change.before);
        if (change.holder.sort == Holder::Sort::game)
            return {"{name}: {now}", name, now};
        if (property.type == Type::boolean)
            return change_of_flag(name, change.after.is_true());
        if (const auto count = change.after.number() ? as_count(now, name) : std::nullopt)
            return {"{it} now (has|have) {now} (was {was})", "", *count, was};
        if (change.after.number())
            return {"the {name} of {it} is now {now} (was {was})", name, now, was};
        if (ends_with_link(name))
            return change.after.is_nil() ? Fate{"{it} (is|are) no longer {name} {was}", name, "", was}
                                         : Fate{"{it} (is|are) now {name} {now}", name, now};
        return {change.after.is_nil() ? "{it} no longer (has|have) a {name}" : "the {name} of {it} is now {now}", name, now};
    }

    const Game& game_;
    const Ruleset& rules_;
    const Position& position_;
    Phrasing wording_;
    const Move& move_;
    std::vector<PieceId> named_;
    const Explanation& explanation_;
};

} // namespace

std::string demand_of(const Question& question, const Ruleset& rules, const Position& position)
{
    const Phrasing wording(rules, position);
    const auto blanks = blanks_in(pattern_of(*question.actions.front()->definition));
    auto subject = blanks.empty() ? Datum() : blanks_of(question)(blanks.front());
    // A question for one `unit` may list the `units` that it can be.
    if (subject.is_nil() && !blanks.empty())
        subject = blanks_of(question)(blanks.front() + "s");
    return fmt::format("{} {} {}", wording.noun(subject.is_empty() ? Datum(question.side) : subject),
                       question.is_offer ? "may" : "must", choices_in(question, wording));
}

std::string deed_of(const Move& move, const Ruleset& rules, const Position& position, const Progress& before)
{
    if (move.defect || move.action == nullptr || !move.side)
        return move.text;
    const Phrasing wording(rules, position);
    const auto* question = before.question();
    const auto& params = move.action->definition->params;
    const Blanks blanks = [&](const std::string& name) {
        const auto place = static_cast<std::size_t>(std::ranges::find(params, name, &Param::id) - params.begin());
        if (place < move.args.size())
            return move.is_veiled && params[place].is_secret
                       ? Datum(std::string("something secret"))
                       : as_spoken(move.args[place], !params[place].among.empty() || params[place].type == Type::choice);
        return question != nullptr && name != "mover" ? blanks_of(*question)(name)
                                                      : or_nil(name == "mover" ? move.side : std::nullopt);
    };
    if (move.action == &rules.end_phase() && before.sides.size() == 1 && before.sides.front() == move.side)
        return rules.sequence().phases[before.phase].name + " ends";
    if (move.action == &rules.end_phase())
        return capitalised(wording.sentence("{mover} end(s) the phase", blanks));
    if (move.action == &rules.decline())
        return capitalised(wording.sentence("{mover} decline(s)", blanks)) +
               (question != nullptr && question->side == move.side ? " to " + choices_in(*question, wording) : "");
    return capitalised(wording.sentence(pattern_of(*move.action->definition), blanks));
}

Telling tell(Game& before, const Move& move, const std::vector<int>* dice)
{
    constexpr std::size_t most_in_sentence = 2;
    auto checkpoint = before.checkpoint();
    Telling telling{deed_of(move, before.rules(), before.position(), checkpoint.progress)};
    Explanation explanation;
    AwaitedDice awaited;
    LoggedDice written(dice != nullptr ? *dice : std::vector<int>());
    const auto findings = before.judge(move, dice != nullptr ? static_cast<DiceSource&>(written) : awaited, &explanation);
    for (const auto& line : explanation.lines) {
        if (line.is_arithmetic && (!contains(telling.arithmetic, line.text) || line.text.find(" rolls ") != npos))
            telling.arithmetic.push_back(line.text);
    }
    const bool has_rolled = !written.sides().empty();
    const bool is_played = before.position().journal_length() > checkpoint.journal_length || !before.progress().doubt;
    const Teller teller(before, move, explanation);
    std::size_t felt = 0;
    const auto clauses = is_played ? teller.consequences(checkpoint.progress, has_rolled, felt) : Words{};
    for (const auto& clause : clauses)
        telling.consequences.push_back(capitalised(clause) + ".");
    if (std::ranges::any_of(findings, &Finding::awaits_dice)) {
        telling.sentence += "; the dice are still to come";
        telling.consequences.clear();
    } else if (has_rolled && dice != nullptr) {
        telling.cell = teller.cell();
        telling.sentence += teller.throw_of(*dice);
        const auto named = static_cast<std::ptrdiff_t>(std::min(felt, most_in_sentence));
        if (const auto results = teller.results(); !results.empty())
            telling.sentence += " (" + results + ")";
        if (named > 0)
            telling.sentence += ", and " + join({clauses.begin(), clauses.begin() + named}, "; ");
        else if (clauses.empty() && teller.has_coded_outcome())
            telling.sentence += ", and nothing comes of it";
        telling.consequences.erase(telling.consequences.begin(), telling.consequences.begin() + named);
    }
    telling.sentence += move.defect ? "" : ".";
    before.restore(std::move(checkpoint));
    return telling;
}

} // namespace provost
