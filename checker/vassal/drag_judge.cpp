#include "checker/vassal/drag_judge.hpp"

#include "checker/vassal/drag_trial.hpp"
#include "checker/vassal/mirror.hpp"
#include "checker/vassal/unrecorded.hpp"
#include "module-format/model/references.hpp"

#include <fmt/core.h>

namespace provost {
namespace {

/// A change or a roll, where the record has it.
struct Happening {
    const vassal::GameFile* file = nullptr;
    const vassal::Step* step = nullptr;
    const vassal::Change* change = nullptr;
    const vassal::Roll* roll = nullptr;

    [[nodiscard]] int number() const { return static_cast<int>(step - file->steps.data()) + 1; }
    [[nodiscard]] Origin origin() const { return {file->name, number()}; }
};

/// All the drags of one counter in a phase.
struct March {
    std::vector<SpaceId> stops; ///< the first is where it started
    std::size_t first = 0;      ///< among the phase's happenings
    std::size_t last = 0;
    std::optional<std::size_t> player;
};

class DragJudge {
public:
    DragJudge(CheckedVassalGame& checked, int step_to_explain)
        : checked_(checked), record_(checked.record), binding_(checked.rules->binding()), mirror_(*checked.rules),
          game_(mirror_.game()), drags_(drag_actions(game_.rules(), binding_)),
          unrecorded_(unrecorded_properties(game_.rules(), binding_, drags_)), step_to_explain_(step_to_explain),
          // With no phases on the track, two drags of a counter may well be two turns.
          adds_up_(vassal::phases_of(checked.rules->build().turn_levels) != Words{""})
    {
        game_.set_unknown(unrecorded_);
    }

    void run()
    {
        for (const auto& file : record_.files) {
            if (&file == record_.files.data() || !follows_on(file)) {
                judge_phase();
                mirror_.show(file);
                if (moment_ == nullptr || *moment_ != *file.opening.moment)
                    open_phase(*file.opening.moment);
            }
            for (const auto& step : file.steps)
                take(file, step);
        }
        judge_phase();
        for (auto& [key, gap] : gaps_) {
            auto& [finding, count] = gap;
            finding.message +=
                count > 1 ? fmt::format(" The same goes for {} more, up to step {}.", count - 1, last_steps_[key]) : "";
            checked_.findings.push_back(std::move(finding));
        }
    }

private:
    [[nodiscard]] bool follows_on(const vassal::GameFile& file) const
    {
        return std::ranges::none_of(checked_.findings, [&](const Finding& finding) {
            return finding.rule == "provost/continuity" && finding.origin.file == file.name;
        });
    }

    void open_phase(const vassal::Moment& moment)
    {
        moment_ = &moment;
        knows_phase_ = mirror_.go_to(moment);
    }

    void take(const vassal::GameFile& file, const vassal::Step& step)
    {
        for (const auto& change : step.changes) {
            if (!change.is_undone)
                phase_.push_back({&file, &step, &change});
        }
        for (const auto& roll : step.rolls) {
            if (!roll.is_undone)
                phase_.push_back({&file, &step, nullptr, &roll});
        }
        const bool ends_phase = step.turns_track && !step.is_track_undone;
        if (!ends_phase && (adds_up_ || phase_.empty()))
            return;
        judge_phase();
        if (ends_phase)
            judge_its_end({&file, &step});
        open_phase(ends_phase ? *step.moment : *moment_);
    }

    void judge_its_end(const Happening& happening)
    {
        const auto& next = *happening.step->moment;
        if (next.turn && next.order < moment_->order)
            leave_unchecked(happening, "The turn track is set back, so that what was spent in a phase may be spent again.");
        const auto& ending = game_.rules().end_phase();
        for (const auto side : knows_phase_ && !ending.before.empty() ? game_.progress().acting : std::vector<SideId>())
            report(happening, game_.try_out({.side = side, .action = &ending}));
    }

    void leave_unchecked(const Happening& happening, std::string message)
    {
        report(happening, {vassal_finding(Finding::Kind::unchecked, "provost/unmapped", {}, std::move(message))});
    }

    /// What is unchecked for one reason is one finding a file.
    void report(const Happening& happening, Findings findings)
    {
        for (auto& finding : findings) {
            const auto key = finding.accuses() ? Gap{} : Gap{happening.file, finding.rule, finding.message};
            if (const auto known = gaps_.find(key); known != gaps_.end()) {
                ++known->second.second;
                last_steps_[key] = happening.number();
                continue;
            }
            finding.origin = happening.origin();
            finding.move = happening.change != nullptr ? happening.change->move : 0;
            finding.move_text = text_of(happening);
            if (finding.accuses())
                checked_.findings.push_back(std::move(finding));
            else
                gaps_.emplace(key, std::pair(std::move(finding), 1));
        }
    }

    [[nodiscard]] std::string text_of(const Happening& happening) const
    {
        const auto lines = vassal::words_of(record_, *happening.step);
        const auto place = happening.change != nullptr
                               ? static_cast<std::size_t>(happening.change - happening.step->changes.data())
                               : happening.step->changes.size();
        return place < lines.size() ? lines[place] : "";
    }

    std::optional<SideId> side_of(std::optional<std::size_t> player)
    {
        if (!player)
            return std::nullopt;
        const auto [known, is_new] = sides_.try_emplace(*player);
        if (is_new || !known->second)
            known->second = mirror_.side_of(record_.players[*player]);
        return known->second;
    }

    /// By the place of each of its drags among the happenings.
    std::vector<std::shared_ptr<March>> find_marches()
    {
        const auto& board = game_.rules().board();
        std::vector<std::shared_ptr<March>> marches(phase_.size());
        std::map<std::size_t, std::shared_ptr<March>> under_way;
        for (std::size_t place = 0; place < phase_.size(); ++place) {
            const auto& [file, step, change, roll] = phase_[place];
            if (change == nullptr || change->before.spot == change->after.spot)
                continue;
            const auto from = mirror_.space_at(*step, change->before.spot);
            const auto to = mirror_.space_at(*step, change->after.spot);
            auto& march = under_way[change->counter];
            if (!from || !to || !change->is_move() || board[*from].neighbors.empty() || board[*to].neighbors.empty()) {
                march.reset();
            } else if (from != to) {
                if (!march || march->stops.back() != from || march->player != step->player)
                    march = std::make_shared<March>(March{{*from}, place, place, step->player});
                march->stops.push_back(*to);
                march->last = place;
                marches[place] = march;
            }
        }
        return marches;
    }

    void judge_phase()
    {
        const auto marches = find_marches();
        std::vector<PieceId> midway;
        std::map<std::optional<SideId>, std::size_t> last_stirred;
        for (std::size_t place = 0; place < phase_.size(); ++place) {
            const auto& happening = phase_[place];
            if (happening.roll != nullptr) {
                judge_roll(happening);
                continue;
            }
            const auto& change = *happening.change;
            const auto& march = marches[place];
            const auto piece = mirror_.piece_for(change.counter, change.after.face);
            const auto to = mirror_.space_at(*happening.step, change.after.spot);
            if (!march || !piece || !mirror_.is_covered(change.counter)) {
                note_uncovered(happening, march != nullptr, to);
            } else if (std::erase(midway, *piece); march->last != place) {
                midway.push_back(*piece);
            } else {
                const auto is_others = [&](const auto& entry) {
                    return entry.first != game_.position()[*piece].side && entry.second > march->first;
                };
                judge_march(happening, *piece, *march, midway, std::ranges::any_of(last_stirred, is_others));
            }
            if (piece) {
                mirror_.place(*piece, to);
                last_stirred[game_.position()[*piece].side] = place;
            }
        }
        phase_.clear();
    }

    void note_uncovered(const Happening& happening, bool is_drag, std::optional<SpaceId> to)
    {
        const auto& change = *happening.change;
        if (is_drag)
            leave_unchecked(
                happening,
                "No rule covers this move: the counter is not one that the rules know, or lacks a marker that they need.");
        else if (!change.is_move() && change.before.spot != change.after.spot)
            leave_unchecked(happening, "No rule covers placing or removing a counter.");
        else if (change.is_move() && (!to || to != mirror_.space_at(*happening.step, change.before.spot) ||
                                      game_.rules().board()[*to].name == vassal::elsewhere))
            leave_unchecked(happening, "No rule covers a move to or from a place that has no neighbours on the map.");
        else if (change.before.face != change.after.face)
            leave_unchecked(happening, "No rule covers turning or changing a counter.");
    }

    Explanation* explanation_for(const Happening& happening)
    {
        if (happening.file != &record_.files.back() || happening.number() != step_to_explain_)
            return nullptr;
        return &checked_.explained.emplace_back(Replay::Explained{happening.origin(), text_of(happening)}).explanation;
    }

    void judge_march(const Happening& happening, PieceId piece, const March& march, const std::vector<PieceId>& midway,
                     bool have_others_stirred)
    {
        auto mover = side_of(march.player);
        if (!knows_phase_ || (!mover && !game_.position()[piece].side)) {
            leave_unchecked(happening,
                            knows_phase_
                                ? "No rule covers this move: neither the player nor the counter has a side."
                                : fmt::format("No rule covers this move: \"{}\" is none of the rules' phases.", moment_->phase));
            return;
        }
        if (!mover) {
            leave_unchecked(happening, "The log does not say which side made this move, so it is taken for the counter's own.");
            mover = game_.position()[piece].side;
        }
        mirror_.place(piece, march.stops.front());
        const auto mark = game_.position().journal_length();
        Drag drag{piece, mover, std::span(march.stops).subspan(1), midway};
        drag.is_doubtful = have_others_stirred;
        drag.explanation = explanation_for(happening);
        const auto before = unrecorded_.empty() ? std::nullopt : std::optional(game_.checkpoint());
        auto findings = try_drag(game_, drags_, drag);
        if (before && std::ranges::any_of(findings, &Finding::wants_unknown) &&
            std::ranges::none_of(findings, &Finding::accuses)) {
            game_.restore(*before);
            append(findings, suspicions_of(drag));
        }
        report(happening, std::move(findings));
        checked_.judged += static_cast<int>(march.stops.size()) - 1;
        mirror_.place(piece, march.stops.back());
        mirror_.undo_strays(mark);
    }

    /// The faults that it has if nothing has changed that the log does not record. They are worth a look, but accuse no one.
    Findings suspicions_of(Drag drag)
    {
        drag.explanation = nullptr;
        game_.set_unknown({});
        auto findings = try_drag(game_, drags_, drag);
        game_.set_unknown(unrecorded_);
        std::erase_if(findings, [](const Finding& finding) { return !finding.accuses(); });
        for (auto& finding : findings) {
            finding.kind = Finding::Kind::unchecked;
            finding.message += " This may be no fault: it takes what the log does not record to be as the game starts.";
        }
        return findings;
    }

    void judge_roll(const Happening& happening)
    {
        const auto& roll = *happening.roll;
        const auto tie = std::ranges::find(binding_.buttons, roll.button, &VassalBinding::Tie::name);
        const auto side = side_of(happening.step->player);
        const auto button = std::ranges::find(checked_.rules->build().dice, roll.button, &vassal::DiceButton::name);
        const bool hides_dice = button != checked_.rules->build().dice.end() && button->shows_total && button->dice > 1;
        const auto* action = tie != binding_.buttons.end() ? game_.rules().find_action(tie->id) : nullptr;
        if (action == nullptr || !std::ranges::all_of(action->definition->params, &Param::optional)) {
            leave_unchecked(happening, "No rule covers this roll.");
        } else if (!side || !knows_phase_ || hides_dice || roll.dice().empty()) {
            leave_unchecked(happening, "This roll cannot be judged: its side, its phase or its single dice are not in the log.");
        } else {
            const auto mark = game_.position().journal_length();
            LoggedDice dice(roll.dice());
            report(happening, game_.judge(filled_out({side, action}), dice, explanation_for(happening)));
            game_.drop_agenda();
            mirror_.undo_strays(mark);
        }
    }

    using Gap = std::tuple<const vassal::GameFile*, std::string, std::string>;

    CheckedVassalGame& checked_;
    const vassal::Record& record_;
    const VassalBinding& binding_;
    Mirror mirror_;
    Game& game_;
    std::vector<const CompiledAction*> drags_;
    std::set<const Property*> unrecorded_;
    int step_to_explain_;
    bool adds_up_;
    const vassal::Moment* moment_ = nullptr;
    bool knows_phase_ = false;
    std::vector<Happening> phase_;
    std::map<std::size_t, std::optional<SideId>> sides_; ///< by player
    std::map<Gap, std::pair<Finding, int>> gaps_;
    std::map<Gap, int> last_steps_;
};

} // namespace

std::vector<const CompiledAction*> drag_actions(const Ruleset& rules, const VassalBinding& binding)
{
    std::vector<const CompiledAction*> actions;
    for (const auto& action : rules.actions()) {
        const auto& definition = *action.definition;
        if (binding.drags.empty() ? can_be_dragged(definition) && definition.during != Words{"decision"}
                                  : contains(binding.drags, action.id))
            actions.push_back(&action);
    }
    return actions;
}

void judge_drags(CheckedVassalGame& checked, int step_to_explain)
{
    DragJudge(checked, step_to_explain).run();
}

} // namespace provost
