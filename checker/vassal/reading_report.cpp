#include "checker/vassal/reading_report.hpp"

#include "checker/replay/header.hpp"
#include "checker/vassal/move_guesses.hpp"
#include "checker/vassal/move_words.hpp"

#include <fmt/core.h>

namespace provost {
namespace {

using FindingKind = Finding::Kind;

class ReadingReporter {
public:
    ReadingReporter(CheckedVassalGame& checked, const ReadRecord& record, Game start)
        : checked_(checked), record_(record), steps_(record.read.steps), clerk_(checked), game_(std::move(start))
    {
    }

    void report()
    {
        for (auto finding : game_.opening_findings())
            checked_.findings.push_back(std::move(finding));
        for (const auto& [happening, reason] : record_.evidence.uncovered)
            clerk_.leave_unchecked(happening, reason);
        for (const auto place : steps_.chain(record_.read.tally.last))
            take(place);
        end_deed();
        for (const auto& owed : record_.read.tally.owed)
            note_owed(owed.question, owed.words, happening_of(owed.clue).origin());
        if (const auto* question = game_.progress().question())
            note_owed(*question, words_for(*question, game_), {checked_.record.files.back().name});
        clerk_.finish();
        if (record_.is_whole) {
            const auto& rules = *checked_.rules;
            const auto& module = rules.files()->module;
            const auto header = new_header(module, rules.choice(), game_.position().scenario().id);
            checked_.log =
                fmt::format("{}\n{}\n", join(canonical_header(header, module, game_.rules()), "\n"), join(lines_, "\n"));
        }
    }

private:
    [[nodiscard]] const Clue& clue_at(std::size_t place) const { return record_.evidence.clues[place]; }
    [[nodiscard]] const Happening& happening_of(std::size_t clue) const { return clue_at(clue).happening; }

    void note_owed(const std::optional<Question>& question, const std::string& words, const Origin& origin)
    {
        checked_.owed.push_back({origin, question ? spell(question->side, game_.rules(), nullptr) : "",
                                 question ? question->actions.front()->id : "", words});
    }

    void take(std::size_t place)
    {
        const auto& step = steps_[place];
        if (step.flaw && step.flaw->sort == Flaw::Sort::broken_rule)
            breach_ = &*step.flaw;
        else if (step.flaw)
            report_flaw(*step.flaw);
        if (step.move) {
            take_move(place);
            return;
        }
        if (step.passes_question && !record_.read.tally.owed.empty() && game_.progress().question() != nullptr) {
            const auto is_this = [&](const Owed& owed) { return owed.clue == step.clue && owed.question; };
            is_log_held_up_ = is_log_held_up_ || std::ranges::any_of(record_.read.tally.owed, is_this);
        }
        play_again(game_, step);
        log_corrections(step.forced);
    }

    void take_move(std::size_t place)
    {
        const auto& step = steps_[place];
        const auto& move = step.move.value_or(Move{});
        const auto& happening = happening_of(step.clue);
        if (step.opens_deed) {
            end_deed();
            open_deed(place);
        }
        const bool is_wanted = is_to_explain(happening) || std::ranges::any_of(step.rolls, [&](std::size_t roll) {
                                   return is_to_explain(happening_of(roll));
                               });
        const bool is_attack = gesture_of(*move.action->definition) == Gesture::attack;
        Explanation working;
        const auto mark = game_.position().journal_length();
        const auto logged = write_move(move, game_.rules(), game_.position());
        const auto words = words_for(move, game_);
        auto findings =
            play_again(game_, step, is_wanted || is_attack || breach_ != nullptr || !step.dice.empty() ? &working : nullptr);
        tell(step, words, working, mark);
        log(logged, step.dice);
        if (is_wanted)
            checked_.explained.push_back(
                {happening.origin(), fmt::format("{}, read as: {}", happening.text(checked_.record), words), working});
        const auto* way = move.args.size() > 1 ? move.args[1].as<Path>() : nullptr;
        for (auto& finding : findings) {
            if (finding.accuses() && way != nullptr)
                finding.arithmetic.insert(finding.arithmetic.begin(),
                                          "no path is legal; this is the cheapest: " + join(logged.terms.back().values, " "));
            if (finding.accuses() && is_attack)
                finding.message = fmt::format("{}. {}", words, finding.message);
            if (breach_ != nullptr)
                cast_doubt(finding, doubt_about(*breach_));
        }
        // A needless die has been excused, and what follows from a slip that is reported is no news.
        std::erase_if(findings, [&](const Finding& finding) { return finding.accuses() && breach_ == nullptr; });
        breach_ = nullptr;
        report(happening, std::move(findings));
    }

    [[nodiscard]] bool is_to_explain(const Happening& happening) const
    {
        return record_.step_to_explain > 0 && happening.file == &checked_.record.files.back() &&
               happening.number() == record_.step_to_explain;
    }

    void open_deed(std::size_t place)
    {
        const auto& step = steps_[place];
        deed_ = {.origin = happening_of(step.clue).origin()};
        announced_.clear();
        const auto& move = step.move.value_or(Move{});
        is_combat_ = gesture_of(*move.action->definition) == Gesture::attack;
        if (is_combat_)
            announced_ = objections_to_the_rest(move, clue_at(step.clue).declared);
        else if (clue_at(step.clue).sort == Clue::Sort::place && move.action != &game_.rules().end_phase())
            ++checked_.judged;
        const auto& forks = record_.read.forks;
        const auto fork = std::ranges::find(forks, place, [](const ReadGame::Fork& each) { return each.ways.front(); });
        for (const auto way : fork != forks.end() ? fork->ways : std::vector<std::size_t>())
            deed_.choices.push_back(choice_of(steps_[way]));
        if (is_combat_ && fork == forks.end())
            deed_.choices.push_back(choice_of(step));
        deed_.is_picked = record_.picks.contains(step.clue);
        if (fork == forks.end() || !fork->matters)
            return;
        deed_.is_open = true;
        Words choices;
        for (const auto& choice : deed_.choices)
            choices.push_back(fmt::format("{}. {}", choices.size() + 1, choice.words));
        auto finding = vassal_finding(
            FindingKind::unchecked, built_in::reading, {},
            fmt::format("This roll fits {} attacks. Each is legal, and they leave different positions.", choices.size()));
        finding.arithmetic = choices;
        report(happening_of(step.clue), {finding});
    }

    /// With the roll of the best reading.
    ReadRoll::Choice choice_of(const ReadStep& step)
    {
        const auto& move = step.move.value_or(Move{});
        ReadRoll::Choice choice{words_for(move, game_),
                                canonical_form(write_move(move, game_.rules(), game_.position()), game_.rules())};
        for (const auto piece : pieces_among(move.args)) {
            if (const auto counter = record_.evidence.counters.find(piece); counter != record_.evidence.counters.end())
                (game_.position()[piece].side == move.side ? choice.attackers : choice.defenders).push_back(counter->second);
        }
        const auto before = game_.checkpoint();
        Explanation working;
        play_again(game_, step, &working);
        choice.words += step.dice.empty() ? "" : ": " + results_in(working, game_);
        game_.restore(before);
        return choice;
    }

    /// What the judge would say of those who were announced and are left out.
    Words objections_to_the_rest(const Move& attack, const Declaration& declared)
    {
        Words objections;
        const auto named = pieces_among(attack.args);
        const auto list = std::ranges::find_if(attack.args.rbegin(), attack.args.rend(),
                                               [](const Datum& arg) { return arg.as<Table>() != nullptr; });
        for (const auto& mention : list != attack.args.rend() ? declared.mentions : std::vector<Declaration::Mention>()) {
            const auto piece = mention.pieces.front();
            if (mention.is_hex || game_.position()[piece].side != attack.side ||
                std::ranges::find_first_of(named, mention.pieces) != named.end())
                continue;
            auto pieces = list->get<Table>();
            pieces.items.emplace_back(piece);
            auto fuller = attack;
            fuller.args[static_cast<std::size_t>(attack.args.rend() - list) - 1] = std::move(pieces);
            for (const auto& finding : game_.try_out(fuller))
                objections.push_back(fmt::format("{} was announced too, against rule {}: {}", game_.position()[piece].name,
                                                 finding.rule_title(), finding.message));
        }
        return objections;
    }

    void tell(const ReadStep& step, const std::string& words, const Explanation& working, std::size_t mark)
    {
        if (!step.rolls.empty() && !is_rolled_) {
            is_rolled_ = true;
            deed_.origin = happening_of(step.rolls.front()).origin();
        }
        const auto& move = step.move.value_or(Move{});
        if (move.action != &game_.rules().decline() && move.action != &game_.rules().end_phase())
            told_.push_back(words + ".");
        if (!step.dice.empty() || (is_combat_ && !working.results.empty())) {
            const auto rolled = step.dice.empty()
                                    ? "With no roll"
                                    : "Rolled " + describe(list_of(std::vector<std::int64_t>(step.dice.begin(), step.dice.end())),
                                                           game_.rules(), nullptr);
            told_.push_back(fmt::format("{}: {}.", rolled, results_in(working, game_)));
            for (const auto& line : working.lines) {
                if (line.is_arithmetic && !contains(deed_.arithmetic, line.text))
                    deed_.arithmetic.push_back(line.text);
            }
        }
        if (is_combat_ || is_rolled_)
            append(told_, losses_since(mark, game_));
    }

    void end_deed()
    {
        if (is_combat_ || is_rolled_) {
            deed_.words = join(told_, " ");
            checked_.readings.push_back(std::move(deed_));
        }
        told_.clear();
        is_combat_ = is_rolled_ = false;
    }

    [[nodiscard]] std::string doubt_about(const Flaw& flaw) const
    {
        const auto& clue = clue_at(flaw.clue);
        const auto* change = clue.happening.change;
        if (!flaw.doubt.empty())
            return flaw.doubt;
        if (change != nullptr && clue.to &&
            (is_unsure(*clue.happening.step, change->after.spot) ||
             (change->is_move() && is_unsure(*clue.happening.step, change->before.spot))))
            return "the counter lies at the edge of a hex";
        const auto earlier = std::span(record_.evidence.clues).first(flaw.clue);
        const bool may_end_combat = clue.sending == 0 && (flaw.sort == Flaw::Sort::stray || clue.sort == Clue::Sort::place) &&
                                    std::ranges::count(earlier, Clue::Sort::roll, &Clue::sort) == 0 && is_in_contact(clue.piece);
        return !record_.is_whole && may_end_combat ? "it may finish a combat of an earlier file" : "";
    }

    /// As the first file starts.
    [[nodiscard]] bool is_in_contact(PieceId piece) const
    {
        const auto& start = record_.evidence.start;
        const auto at = start[piece.index()].value_or(Evidence::Look{}).at;
        for (std::size_t other = 0; at && other < start.size(); ++other) {
            const auto there = start[other].value_or(Evidence::Look{}).at;
            if (there && game_.position().pieces()[other].side != game_.position()[piece].side &&
                game_.rules().board().distance(*at, *there).value_or(0) <= 2)
                return true;
        }
        return false;
    }

    [[nodiscard]] Finding finding_for(const Flaw& flaw) const
    {
        using enum Flaw::Sort;
        const auto& clue = clue_at(flaw.clue);
        const auto phase = game_.rules().sequence().phases[game_.progress().phase].name;
        const auto say = [](FindingKind kind, const BuiltInRule& rule, std::string message) {
            return vassal_finding(kind, rule, {}, std::move(message));
        };
        switch (flaw.sort) {
        case wrong_result:
            return finding_on_result(flaw);
        case stray:
            return say(FindingKind::illegal, built_in::result, words_for(clue, game_) + ", and no roll or rule calls for that.");
        case spare_roll:
            return say(FindingKind::unchecked, built_in::unmapped, "No attack or other action fits this roll.");
        case other_attack:
            return say(FindingKind::unchecked, built_in::reading,
                       "What follows this roll fits another attack than the one that was announced.");
        case late:
            return say(FindingKind::note, built_in::reading,
                       fmt::format("This belongs to {}, although the turn track had moved on.", phase));
        case passed_over:
            return say(FindingKind::unchecked, built_in::reading,
                       "This takes it that the opponent passed, and the log holds no step of his.");
        default:
            return say(FindingKind::unchecked, built_in::unmapped,
                       "This step is not judged: the steps around it could be read in more ways than can be tried.");
        }
    }

    [[nodiscard]] Finding finding_on_result(const Flaw& flaw) const
    {
        Words sentences = told_;
        append(sentences, flaw.undone);
        for (const auto stray : flaw.strays)
            sentences.push_back(words_for(clue_at(stray), game_) + ", which the result does not call for.");
        append(sentences, announced_);
        auto finding = vassal_finding(FindingKind::illegal, built_in::result, {}, join(sentences, " "));
        finding.arithmetic = deed_.arithmetic;
        return finding;
    }

    void report_flaw(const Flaw& flaw)
    {
        auto finding = finding_for(flaw);
        cast_doubt(finding, doubt_about(flaw));
        report(happening_of(flaw.clue), {std::move(finding)});
    }

    void report(const Happening& happening, Findings findings)
    {
        const auto* change = happening.change;
        if (change != nullptr && change->is_move()) {
            clerk_.report(happening, std::move(findings), checked_.record.place_name(*happening.step, change->before.spot),
                          vassal::Record::distance(*happening.step, change->before.spot, change->after.spot));
        } else {
            clerk_.report(happening, std::move(findings));
        }
    }

    /// What comes after a decision that is still owed waits as comments.
    void write(const std::string& line) { lines_.push_back((is_log_held_up_ ? "# " : "") + line); }

    void log(LoggedMove logged, const std::vector<int>& dice)
    {
        logged.dice = dice;
        last_side_ = logged.side;
        ++moves_;
        write(canonical_form(logged, game_.rules()));
    }

    void log_corrections(const std::vector<Position::Entry>& changes)
    {
        for (const auto& [change, holder, slot, value] : changes) {
            const auto name =
                change == Position::Entry::Change::place ? "at" : game_.position().layout_of(holder).slots[slot].property->id;
            write(fmt::format("@correct {} {} {} {}={}", last_side_.empty() ? "director" : last_side_, moves_,
                              spell(datum_of(holder), game_.rules(), &game_.position()), name,
                              quote_if_needed(spell(value, game_.rules(), &game_.position()))));
        }
    }

    CheckedVassalGame& checked_;
    const ReadRecord& record_;
    const ReadSteps& steps_;
    FindingClerk clerk_;
    Game game_;
    const Flaw* breach_ = nullptr; ///< of the next move
    ReadRoll deed_;
    Words told_;
    Words announced_;
    bool is_combat_ = false;
    bool is_rolled_ = false;
    Words lines_;
    std::string last_side_;
    int moves_ = 0;
    bool is_log_held_up_ = false;
};

} // namespace

void report_reading(CheckedVassalGame& checked, const ReadRecord& record, Game start)
{
    ReadingReporter(checked, record, std::move(start)).report();
}

} // namespace provost
