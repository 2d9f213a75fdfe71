// The changes that logic may make to a game: to properties, pieces, dice and the agenda.
#include "checker/script/interpreter.hpp"
#include "checker/script/sandbox.hpp"

#include <fmt/core.h>

#include <utility>

namespace provost {

void Interpreter::demand_effect() const
{
    if (!may_change_)
        throw ScriptError("only an effect or a then clause may change the game or roll dice");
}

/// The journal and the agenda live outside Lua's memory, so they need a limit of their own.
void Interpreter::count_change(bool is_secret)
{
    constexpr std::size_t most_changes = 500'000;
    demand_effect();
    if (!confined_to.empty() && !is_secret)
        throw ScriptError(
            "an action with a secret param may only set the secret properties of the pieces that it names, or else of its side");
    if (++changes_ > most_changes) {
        ScriptError error("it makes more than 500,000 changes in one move");
        error.over_budget = true;
        throw ScriptError(error);
    }
}

void Interpreter::write(Holder holder, std::size_t slot, const Datum& datum)
{
    const auto& property = *position().layout_of(holder).slots[slot].property;
    count_change(property.is_secret && contains(confined_to, holder));
    if (!property.derived.empty())
        throw ScriptError(fmt::format("{} is derived, and cannot be assigned to", property.id));
    auto fitted = fit({property.type, property.choices}, datum);
    if (!fitted)
        throw ScriptError(
            fmt::format("{} is of type {}, and cannot be {}", property.id, name_of(property.type), describe(datum)));
    if (const auto& old = position().properties_of(holder)[slot]; is_explaining() && old != *fitted) {
        note(fmt::format("{}: {} {} -> {}", describe(datum_of(holder)), property.id, describe(old), describe(*fitted)));
        explanation_->changes.push_back({holder, slot, old, *fitted});
    }
    state_.position.set(holder, slot, std::move(*fitted));
}

void Interpreter::move(PieceId piece, std::optional<SpaceId> to)
{
    count_change();
    carry(piece, to);
}

void Interpreter::carry(PieceId piece, std::optional<SpaceId> to)
{
    const auto from = position()[piece].at;
    if (from == to)
        return;
    state_.position.move(piece, to);
    if (is_explaining()) {
        note(describe(piece) + (to ? " moves to " + describe(*to) : " leaves play"));
        explanation_->changes.push_back({{Holder::Sort::piece, piece.index()}, std::nullopt, or_nil(from), or_nil(to)});
    }
    if (setting_up_ || !rules().follows_pieces())
        return;
    if (to)
        emit("piece-moved", {piece, or_nil(from), *to});
    else
        emit("piece-removed", {piece, or_nil(from)});
}

void Interpreter::change_side(PieceId piece, std::optional<SideId> side)
{
    count_change();
    state_.position.set_side(piece, side);
    if (is_explaining())
        note(fmt::format("{} now belongs to {}", describe(piece), describe(or_nil(side))));
}

PieceId Interpreter::create(std::size_t kind, const std::string& id, const std::string& name)
{
    count_change();
    if (position().pieces().size() >= Position::most_pieces)
        throw ScriptError(fmt::format("a game holds at most {} pieces", Position::most_pieces));
    rules().sandbox().charge(position().pieces().size() / 8);
    const auto piece = state_.position.create(kind, id, name);
    note(position()[piece].id + " is created");
    return piece;
}

int Interpreter::roll(int sides)
{
    count_change();
    if (dice_ == nullptr)
        throw ScriptError("no die can be rolled before the first move; ask a side for it with decide");
    const auto die = dice_->roll(sides);
    if (!die) {
        OutOfDice missing;
        missing.rolled = rolled_;
        missing.sides = sides;
        throw OutOfDice(missing);
    }
    ++rolled_;
    unused_die_ = die;
    if (is_explaining())
        note(fmt::format("The {} rolls {}", sides == 6 ? "die" : fmt::format("d{}", sides), *die), true);
    return *die;
}

void Interpreter::count_next_die_from_zero()
{
    count_change();
    if (dice_ != nullptr)
        dice_->count_from_zero();
}

void Interpreter::excuse_dice(std::size_t count)
{
    count_change();
    if (dice_ != nullptr)
        dice_->excuse(count);
}

void Interpreter::record_result(const std::string& name, const Datum& datum)
{
    count_change();
    if (keeps_results)
        results[fold(name)] = datum;
    if (!leeway.empty())
        leeway.erase(fold(name));
    if (!is_explaining())
        return;
    note(fmt::format("result: {} = {}", name, describe(datum)));
    auto& shown = explanation_->results;
    if (const auto same = std::ranges::find(shown, fold(name), &std::pair<std::string, Datum>::first); same != shown.end())
        same->second = datum;
    else
        shown.emplace_back(fold(name), datum);
}

void Interpreter::note_lookup(std::string text, Explanation::Cell cell)
{
    cell.is_by_die = cell.asked && cell.asked == std::exchange(unused_die_, {});
    note(std::move(text), values_open_ == 0);
    if (is_explaining() && values_open_ == 0)
        explanation_->cells.push_back(cell);
}

void Interpreter::add_work(Work work)
{
    constexpr std::size_t longest_agenda = 10'000;
    if (!confined_to.empty())
        count_change();
    if (added_.size() + progress().agenda.size() >= longest_agenda)
        throw ScriptError(fmt::format("the agenda is over its limit of {} items", longest_agenda));
    if (const auto* question = std::get_if<Question>(&work); question != nullptr && is_explaining())
        note(fmt::format("{} is asked: {}", describe(question->side), question->actions.front()->id));
    added_.push_back(std::move(work));
}

void Interpreter::schedule(Date date, Firing firing)
{
    constexpr std::size_t longest_calendar = 10'000;
    if (!confined_to.empty())
        count_change();
    if (progress().calendar.size() >= longest_calendar)
        throw ScriptError(fmt::format("more than {} events are scheduled", longest_calendar));
    state_.progress.calendar.emplace_back(date, std::move(firing));
}

void Interpreter::halt(PieceId piece)
{
    for (auto* list : {&added_, &state_.progress.agenda}) {
        rules().sandbox().charge(list->size());
        for (auto& work : *list) {
            if (auto* walk = std::get_if<Walk>(&work); walk != nullptr && contains(walk->pieces, piece))
                walk->halted = true;
        }
    }
}

bool Interpreter::has_started_walk() const
{
    return std::ranges::any_of(added_, [](const Work& work) { return std::holds_alternative<Walk>(work); });
}

void Interpreter::file_work()
{
    std::ranges::reverse(added_);
    std::ranges::move(added_, std::back_inserter(state_.progress.agenda));
    added_.clear();
}

} // namespace provost
