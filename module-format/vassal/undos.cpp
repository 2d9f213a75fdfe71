#include "module-format/vassal/undos.hpp"

#include "module-format/vassal/sequence.hpp"

#include <ranges>

namespace provost::vassal {

void take_back_moves(Step& step, GameFile& file)
{
    const auto is_live = [](const Step& earlier) {
        return (earlier.turns_track && !earlier.is_track_undone) ||
               std::ranges::count(earlier.changes, false, &Change::is_undone) > 0;
    };
    auto earlier_steps = std::views::reverse(file.steps);
    const auto last = std::ranges::find_if(earlier_steps, is_live);
    if (last == earlier_steps.end())
        return;
    const auto reverses = [](const Change& later, const Change& earlier) {
        return !earlier.is_undone && later.counter == earlier.counter && later.before.spot == earlier.after.spot &&
               later.after.spot == earlier.before.spot;
    };
    const auto is_reversal = [&](const Change& change) {
        return change.is_move() &&
               std::ranges::any_of(last->changes, [&](const Change& earlier) { return reverses(change, earlier); });
    };
    if (!step.is_undo && (step.changes.empty() || !std::ranges::all_of(step.changes, is_reversal)))
        return;
    step.is_undo = true;
    for (auto& change : step.changes) {
        const auto earlier = std::ranges::find_if(last->changes, [&](const Change& each) { return reverses(change, each); });
        if (earlier != last->changes.end())
            change.is_undone = earlier->is_undone = true;
    }
    const auto& before_it = std::next(last) == earlier_steps.end() ? file.opening : *std::next(last);
    if (step.turns_track && last->turns_track && *before_it.moment == *step.moment)
        step.is_track_undone = last->is_track_undone = true;
}

void take_back_rolls(Step& undo, const Words& chat, GameFile& file)
{
    for (const auto& line : chat) {
        const auto is_meant = [&](const Roll& roll) {
            const auto prefix = std::string_view(line).substr(0, line.size() - std::min(roll.report.size(), line.size()));
            return !roll.is_undone && line.ends_with(roll.report) && line.empty() == roll.report.empty() &&
                   prefix.find("> - ") == npos;
        };
        const auto is_its_report = [plain = plain_report(line)](const Chat& said) {
            return said.sort == Chat::Sort::report && plain.ends_with(said.text);
        };
        for (auto& earlier : std::views::reverse(file.steps)) {
            if (const auto roll = std::ranges::find_if(earlier.rolls, is_meant); roll != earlier.rolls.end()) {
                roll->is_undone = true;
                undo.rolls_undone.push_back(*roll);
                undo.player = earlier.player;
                break;
            }
            if (const auto report = std::ranges::find_if(earlier.chat, is_its_report); report != earlier.chat.end()) {
                report->text += " (undone later)";
                break;
            }
        }
    }
}

} // namespace provost::vassal
