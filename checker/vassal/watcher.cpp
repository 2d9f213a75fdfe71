#include "checker/vassal/watcher.hpp"

#include "checker/vassal/happening.hpp"
#include "checker/vassal/mirror.hpp"
#include "module-format/base/hash.hpp"
#include "module-format/vassal/report_format.hpp"

#include <fmt/core.h>

namespace provost {
namespace {

using Watch = VassalBinding::Watch;

/// Each undo takes back the last step that still stands.
std::vector<bool> steps_that_stand(const vassal::GameFile& file)
{
    std::vector<bool> stands(file.steps.size());
    std::vector<std::size_t> standing;
    for (std::size_t place = 0; place < file.steps.size(); ++place) {
        if (!file.steps[place].is_undo)
            standing.push_back(place);
        else if (!standing.empty())
            standing.pop_back();
    }
    for (const auto place : standing)
        stands[place] = true;
    return stands;
}

vassal::ReportFormat format_of(const Watch& watch)
{
    auto text = watch.text;
    std::ranges::replace_if(text, [](char c) { return c == '{' || c == '}'; }, '$');
    return vassal::ReportFormat(text);
}

class Watcher {
public:
    Watcher(CheckedVassalGame& checked, const Picks& picks, int step_to_explain)
        : checked_(checked), record_(checked.record), picks_(picks), step_to_explain_(step_to_explain),
          mirror_(*checked.rules, record_), game_(mirror_.game())
    {
    }

    void run()
    {
        for (const auto& file : record_.files) {
            mirror_.show(file);
            masked_.clear();
            for (const auto& [counter, state] : file.start)
                note_mask(counter, file.opening, state);
            steps_.push_back({&file, &file.opening});
            tell(&file == record_.files.data() ? Watch::Sight::start : Watch::Sight::step);
            const auto stands = steps_that_stand(file);
            for (std::size_t place = 0; place < file.steps.size(); ++place)
                take({&file, &file.steps[place]}, stands[place]);
        }
        tell(Watch::Sight::end);
    }

private:
    void note_mask(std::size_t counter, const vassal::Step& step, const vassal::CounterState& state)
    {
        if (const auto space = state.cover == vassal::Cover::mask ? mirror_.space_at(step, state.spot) : std::nullopt)
            masked_[counter] = *space;
        else
            masked_.erase(counter);
    }

    /// The rules see each report and move with the table as it was, and then the step with the table as it is.
    void take(const Happening& happening, bool stands)
    {
        const auto& step = *happening.step;
        steps_.push_back(happening);
        if (stands) {
            tell_reports(step);
            tell_moves(step);
        }
        for (const auto& change : step.changes) {
            mirror_.put(change.counter, step, change.after);
            note_mask(change.counter, step, change.after);
        }
        if (stands)
            tell(Watch::Sight::step);
        game_.position_to_set().forget_journal();
    }

    void tell_reports(const vassal::Step& step)
    {
        for (const auto& line : step.chat) {
            for (const auto& watch : checked_.rules->binding().watches) {
                const bool may_fit = watch.sight == Watch::Sight::report && line.sort == vassal::Chat::Sort::report;
                if (const auto values = may_fit ? format_of(watch).values_in(line.text) : std::nullopt)
                    tell_report(watch, *values);
            }
        }
    }

    /// A report whose words do not fit the params is some other one.
    void tell_report(const Watch& watch, const std::map<std::string, std::string>& values)
    {
        Table facts;
        for (const auto& param : game_.rules().find_action(watch.action)->definition->params) {
            const auto value = values.find(fold(param.id));
            if (value == values.end())
                continue;
            auto reading = read_words({param.type, param.choices, false}, {value->second}, game_.rules(), &game_.position());
            if (!reading.problem.empty())
                return;
            facts.put(param.id, std::move(reading.datum));
        }
        tell(watch, std::move(facts));
    }

    void tell_moves(const vassal::Step& step)
    {
        struct Passage {
            std::optional<PieceId> unit;
            std::optional<SpaceId> from;
            std::optional<SpaceId> to;
        };
        std::vector<Passage> passages;
        for (const auto& change : step.changes) {
            const auto& seen = change.before.face && change.before.cover == vassal::Cover::none ? change.before : change.after;
            const Passage passage{mirror_.piece_for(change.counter, seen), mirror_.space_at(step, change.before.spot),
                                  mirror_.space_at(step, change.after.spot)};
            if (passage.from != passage.to && change.cause != vassal::Change::Cause::recentered)
                passages.push_back(passage);
        }
        for (const auto& passage : passages) {
            // No stack is so high, and a step that clears the table would otherwise cost the square of its counters.
            constexpr std::size_t most_along = 100;
            Table along;
            for (auto other = passages.begin(); other != passages.end() && along.items.size() < most_along; ++other) {
                if (other->unit && other->unit != passage.unit && other->from == passage.from)
                    along.items.push_back(or_nil(other->unit));
            }
            Table facts;
            facts.put("unit", or_nil(passage.unit));
            facts.put("from", or_nil(passage.from));
            facts.put("to", or_nil(passage.to));
            facts.put("along", std::move(along));
            tell(Watch::Sight::move, facts);
        }
    }

    void tell(Watch::Sight sight, const Table& facts = {})
    {
        for (const auto& watch : checked_.rules->binding().watches) {
            if (watch.sight == sight)
                tell(watch, facts);
        }
    }

    void tell(const Watch& watch, Table facts)
    {
        const auto& step = *steps_.back().step;
        Table hidden;
        for (const auto& [counter, space] : masked_)
            hidden.items.emplace_back(space);
        facts.put("hidden", std::move(hidden));
        facts.put("step", std::ssize(steps_));
        facts.put("turn", or_nil<std::int64_t>(step.moment->turn));
        const auto side = step.player ? mirror_.side_of(record_.players[*step.player]) : std::nullopt;
        judge(side.value_or(SideId()), *game_.rules().find_action(watch.action), facts, false);
        // An answer may ask for another, and so on for ever.
        constexpr int most_decisions = 100;
        for (int decisions = 0; game_.progress().question() != nullptr && decisions < most_decisions; ++decisions) {
            const auto question = *game_.progress().question();
            judge(question.side, *question.actions.front(), question.fixed(), true);
        }
        if (game_.progress().question() != nullptr) {
            game_.drop_agenda();
            game_.cast_doubt(origin_of(steps_.back()));
            checked_.findings.push_back(vassal_finding(Finding::Kind::unchecked, built_in::script, origin_of(steps_.back()),
                                                       "The binding's rules ask for decisions that do not come to an end."));
        }
    }

    [[nodiscard]] static Origin origin_of(const Happening& happening)
    {
        return happening.step == &happening.file->opening ? Origin{happening.file->name} : happening.origin();
    }

    /// The one that the rules say a move is about, or else the latest.
    [[nodiscard]] const Happening& step_of(const Table& facts) const
    {
        const auto* given = facts.find("step");
        const auto number = given != nullptr ? given->number().value_or(0) : 0;
        return number >= 1 && number <= static_cast<double>(steps_.size()) ? steps_[static_cast<std::size_t>(number) - 1]
                                                                           : steps_.back();
    }

    void judge(SideId side, const CompiledAction& action, const Table& facts, bool is_decision)
    {
        const auto& happening = step_of(facts);
        Move move{.side = side, .action = &action, .origin = origin_of(happening), .text = action.definition->name};
        for (const auto& param : action.definition->params) {
            const auto* fact = facts.find(param.id);
            move.args.push_back(fact != nullptr ? fit({param.type, param.choices}, *fact).value_or(absent_value(param))
                                                : absent_value(param));
        }
        const auto judge_once = [&](Explanation* explanation) {
            LoggedDice none({});
            return game_.judge(move, none, explanation);
        };
        // Keeping the working is slow, and most steps are nothing to the rules.
        auto before = game_.checkpoint();
        if (!is_decision && judge_once(nullptr).empty())
            return;
        game_.restore(std::move(before));
        Explanation explanation;
        for (auto& finding : judge_once(&explanation))
            report(std::move(finding), happening);
        if (is_decision)
            keep(move, explanation);
        if (happening.file == &record_.files.back() && step_to_explain_ > 0 && move.origin.line == step_to_explain_)
            checked_.explained.push_back({move.origin, move.text, std::move(explanation)});
    }

    void keep(const Move& move, const Explanation& explanation)
    {
        WatchedMove watched{move.origin, spell(or_nil(move.side), game_.rules(), nullptr), move.action->id, move.text};
        for (const auto& [name, value] : explanation.results)
            (name == "summary" ? watched.words : watched.results[name]) = describe(value, game_.rules(), &game_.position());
        checked_.watched.push_back(std::move(watched));
        ++checked_.judged;
    }

    void report(Finding finding, const Happening& happening)
    {
        if (finding.awaits_ruling) {
            finding.message.resize(finding.message.size() - ruling_notice.size());
            const Picks::key_type key{hash_of(happening.file->hash + finding.message), finding.origin.line};
            const auto answer = answer_to(key, picks_);
            checked_.facts.push_back({finding.origin, finding.message, key, answer});
            if (answer) {
                finding.kind = *answer ? Finding::Kind::note : Finding::Kind::illegal;
                finding.message += *answer ? " You answered yes." : " You answered no.";
            }
        }
        checked_.findings.push_back(std::move(finding));
    }

    CheckedVassalGame& checked_;
    const vassal::Record& record_;
    const Picks& picks_;
    int step_to_explain_;
    Mirror mirror_;
    Game& game_;
    std::vector<Happening> steps_;          ///< so far, with each file's start
    std::map<std::size_t, SpaceId> masked_; ///< by counter
};

} // namespace

void watch_steps(CheckedVassalGame& checked, const Picks& picks, int step_to_explain)
{
    Watcher(checked, picks, step_to_explain).run();
}

} // namespace provost
