#include "checker/vassal/digest.hpp"

#include <fmt/core.h>

#include <array>

namespace provost {
namespace {

using Lines = std::vector<Digest::Line>;

/// How many steps that do something may come between a roll and what follows from it.
constexpr int reach_of_roll = 20;

/// What a step does to a counter, short of where it goes.
enum class Deed : std::uint8_t { moved, removed, created, changed };

Deed deed_of(const vassal::Change& change)
{
    if (change.before.spot.is_on_map() != change.after.spot.is_on_map())
        return change.after.spot.is_on_map() ? Deed::created : Deed::removed;
    return change.is_move() ? Deed::moved : Deed::changed;
}

/// A counter that leaves the grid for another map has mostly gone to a dead pile.
bool leaves_play(const vassal::Step& step, const vassal::Change& change)
{
    const auto is_on_grid = [&](vassal::Spot spot) { return vassal::Record::distance(step, spot, spot).has_value(); };
    return change.is_move() && change.cause != vassal::Change::Cause::recentered && change.before.spot.map != change.after.spot.map &&
           is_on_grid(change.before.spot) && !is_on_grid(change.after.spot);
}

class DigestWriter {
public:
    DigestWriter(const vassal::Record& record, const vassal::GameFile& file, Owners& owners)
        : record_(record), file_(file), owners_(owners), sender_(find_sender())
    {
        // The last file's closing rolls may be carried out in this one.
        int since_roll = reach_of_roll;
        for (const auto& step : &file != record.files.data() ? std::span(std::prev(&file)->steps) : std::span<const vassal::Step>())
            count_step(step, since_roll);
        for (const auto& step : file.steps)
            follows_roll_.push_back(count_step(step, since_roll));
    }

    Digest write()
    {
        auto [on_grid, off_grid] = moves_in(record_, file_);
        const bool has_grid = !on_grid.empty();
        add("Changed since " + (is_first() ? "" : std::prev(&file_)->name), changes_between_files(), 6);
        add("Moves, longest first", std::move(on_grid), 15);
        add(has_grid ? "Moves on to the grid, off it or beside it" : "Moves", std::move(off_grid), has_grid ? 5 : 25);
        add(owners_.is_guess() ? "The other side's counters that were touched (whose they are is a guess)"
                               : "The other side's units that were touched",
            others_touched(), 12);
        add("Removed, created or turned over", deeds(), 10);
        add("Rolls", rolls(), 8);
        add("Rolls that were undone", undone_rolls(), 20);
        add("Typed, and not rolled", chat_of(vassal::Chat::Sort::typed_like_roll), 8);
        add("Scores and other values", values(), 8);
        add("The module's reports", chat_of(vassal::Chat::Sort::report), 8);
        add("Notes", notes(), 6);
        return {file_.name, summary(), std::move(sections_)};
    }

private:
    /// Gives whether the step follows a roll.
    static bool count_step(const vassal::Step& step, int& since_roll)
    {
        if (std::ranges::count(step.rolls, false, &vassal::Roll::is_undone) > 0)
            since_roll = 0;
        else if (std::ranges::count(step.changes, false, &vassal::Change::is_undone) > 0)
            ++since_roll;
        return since_roll < reach_of_roll;
    }

    [[nodiscard]] bool is_first() const { return &file_ == record_.files.data(); }
    [[nodiscard]] int number_of(const vassal::Step& step) const { return static_cast<int>(&step - file_.steps.data()) + 1; }
    [[nodiscard]] bool follows_roll(const vassal::Step& step) const { return follows_roll_[static_cast<std::size_t>(number_of(step)) - 1]; }

    [[nodiscard]] const vassal::Player* find_sender() const
    {
        std::vector<int> counts(record_.players.size());
        for (const auto& step : file_.steps) {
            if (step.player)
                ++counts[*step.player];
        }
        const auto most = std::ranges::max_element(counts);
        return most != counts.end() && *most > 0 ? &record_.players[static_cast<std::size_t>(most - counts.begin())] : nullptr;
    }

    void add(std::string title, Lines lines, std::size_t room)
    {
        // "And 1 more" would take the room of that one.
        if (const auto count = lines.size(); count > 0)
            sections_.push_back({std::move(title), std::move(lines), count <= room + 1 ? count : room});
    }

    [[nodiscard]] std::string summary() const
    {
        std::size_t drags = 0;
        std::size_t rolls = 0;
        std::size_t undos = 0;
        for (const auto& step : file_.steps) {
            drags += static_cast<std::size_t>(std::ranges::count_if(step.changes, &vassal::Change::is_drag));
            rolls += step.rolls.size();
            undos += step.is_undo ? 1 : 0;
        }
        auto text = fmt::format("{}{}, with {}, {} and {}.", sender_ != nullptr ? "From " + sender_->title() + ": " : "",
                                counted(file_.steps.size(), "step"), counted(drags, "counter dragged", "counters dragged"),
                                counted(rolls, "roll"), counted(undos, "undo"));
        if (file_.repeats > 0)
            text += fmt::format(" {} of the steps only repeat {}.", file_.repeats, std::prev(&file_)->name);
        if (const auto& [from, to] = std::tie(file_.opening.moment->text, file_.last().moment->text); from != to)
            text += fmt::format(" The turn track goes from {} to {}.", from, to);
        else if (!from.empty())
            text += fmt::format(" The turn track stays at {}.", from);
        return text;
    }

    [[nodiscard]] Lines changes_between_files() const
    {
        if (is_first())
            return {};
        const auto& earlier = *std::prev(&file_);
        std::map<std::string, std::string> was;
        std::map<std::string, vassal::Entry> is;
        for (const auto& entry : earlier.opening.entries)
            was[entry.name] = entry.value;
        for (const auto& step : earlier.steps) {
            for (const auto& entry : step.entries)
                was[entry.name] = entry.value;
        }
        for (const auto& entry : file_.opening.entries)
            is[entry.name] = entry;
        Lines lines;
        for (auto& [name, entry] : is) {
            if (entry.old_value = was[name]; entry.old_value != entry.value)
                lines.push_back({vassal::words_of(entry)});
        }
        for (auto& difference : differences_between(record_, earlier, file_))
            lines.push_back({std::move(difference)});
        return lines;
    }

    /// One line for the changes of a step that do the same.
    [[nodiscard]] std::string words_for(const vassal::Step& step, const std::vector<const vassal::Change*>& changes) const
    {
        constexpr std::size_t most_named = 4;
        const auto& first = *changes.front();
        Words names;
        std::set<std::string> places;
        for (const auto* change : changes) {
            names.push_back(record_.name_of(*change));
            const auto spot = (change->before.spot.is_on_map() ? change->before : change->after).spot;
            places.insert(spot.is_on_map() ? record_.place_name(step, spot) : "no place");
        }
        const auto where = names_in_brief({places.begin(), places.end()}, 2);
        std::string deed;
        if (first.is_move())
            deed = fmt::format("moved from {} to {}", where, record_.place_name(step, first.after.spot));
        else if (deed_of(first) == Deed::changed)
            deed = fmt::format("in {}, {}", where, first.difference());
        else
            deed = (deed_of(first) == Deed::removed ? "removed from " : "created in ") + where;
        return fmt::format("{}: {}{}", names_in_brief(names, most_named), deed, follows_roll(step) ? "" : ". Follows no roll");
    }

    /// A line for each step and deed. Those that follow no roll come first, and then the gravest deeds.
    template <class Test>
    [[nodiscard]] Lines lines_where(Test is_meant) const
    {
        std::map<std::tuple<bool, Deed, const vassal::Step*, std::string>, std::vector<const vassal::Change*>> groups;
        for (const auto& step : file_.steps) {
            for (const auto& change : step.changes) {
                if (!step.is_undo && !change.is_undone && (change.before.spot.is_on_map() || change.after.spot.is_on_map()) &&
                    is_meant(step, change))
                    groups[{follows_roll(step), deed_of(change), &step, change.is_move() ? "" : change.difference()}].push_back(&change);
            }
        }
        Lines lines;
        for (const auto& [key, changes] : groups)
            lines.push_back({words_for(*std::get<2>(key), changes), number_of(*std::get<2>(key))});
        return lines;
    }

    [[nodiscard]] Lines others_touched() const
    {
        return lines_where([this](const vassal::Step& step, const vassal::Change& change) {
            const auto* player = step.player ? &record_.players[*step.player] : sender_;
            const auto side = player != nullptr ? owners_.side_of(*player) : "";
            const bool is_tidied = change.is_move() && record_.place_name(step, change.before.spot) == record_.place_name(step, change.after.spot);
            return !side.empty() && !is_tidied && change.cause != vassal::Change::Cause::recentered && !owners_.of(change).empty() &&
                   owners_.of(change) != side;
        });
    }

    [[nodiscard]] Lines deeds() const
    {
        return lines_where([](const vassal::Step& step, const vassal::Change& change) { return !change.is_move() || leaves_play(step, change); });
    }

    [[nodiscard]] Lines rolls() const
    {
        std::map<std::string, std::pair<int, Words>> by_button;
        for (const auto& step : file_.steps) {
            for (const auto& roll : step.rolls) {
                const bool is_senders = !step.player || &record_.players[*step.player] == sender_;
                const auto title = roll.button + (is_senders ? "" : " by " + record_.players[*step.player].name);
                if (!roll.is_undone)
                    by_button.try_emplace(title, number_of(step), Words{}).first->second.second.push_back(roll.result);
            }
        }
        Lines lines;
        for (const auto& [title, rolled] : by_button)
            lines.push_back({fmt::format("{}, {}: {}", title, counted(rolled.second.size(), "time"), join(rolled.second, " ")), rolled.first});
        return lines;
    }

    /// The first roll of that button after the undo, within reach.
    [[nodiscard]] std::string replacement_for(const vassal::Roll& undone, const vassal::Step& undo) const
    {
        int since = 0;
        for (const auto& step : std::span(file_.steps).subspan(static_cast<std::size_t>(number_of(undo)))) {
            if (const auto roll = std::ranges::find(step.rolls, undone.button, &vassal::Roll::button); roll != step.rolls.end())
                return fmt::format("{} was rolled in its place, at step {}", roll->result, number_of(step));
            if (since += step.changes.empty() || step.is_undo ? 0 : 1; since >= reach_of_roll)
                break;
        }
        return "nothing was rolled in its place";
    }

    [[nodiscard]] Lines undone_rolls() const
    {
        Lines lines;
        for (const auto& step : file_.steps) {
            for (const auto& roll : step.rolls_undone)
                lines.push_back({fmt::format("{} on {}; {}", roll.result, roll.button, replacement_for(roll, step)), number_of(step)});
        }
        return lines;
    }

    [[nodiscard]] Lines chat_of(vassal::Chat::Sort sort) const
    {
        Lines lines;
        for (const auto& step : file_.steps) {
            for (const auto& line : step.chat) {
                if (line.sort == sort)
                    lines.push_back({line.text, number_of(step)});
            }
        }
        return lines;
    }

    /// Each from its first value to its last. Those that sound like scores come first.
    [[nodiscard]] Lines values() const
    {
        std::map<std::string, std::pair<vassal::Entry, int>> by_name;
        for (const auto& step : file_.steps) {
            for (const auto& entry : step.entries) {
                if (!entry.is_note)
                    by_name.try_emplace(entry.name, entry, number_of(step)).first->second.first.value = entry.value;
            }
        }
        Lines scores;
        Lines others;
        for (const auto& [name, both] : by_name) {
            const auto is_in_name = [folded = fold(name)](const char* word) { return folded.find(word) != npos; };
            if (const auto& [entry, step] = both; entry.value != entry.old_value)
                (std::ranges::any_of(std::array{"vp", "score", "point", "victory"}, is_in_name) ? scores : others)
                    .push_back({vassal::words_of(entry), step});
        }
        append(scores, others);
        return scores;
    }

    [[nodiscard]] Lines notes() const
    {
        Lines lines;
        for (const auto& step : file_.steps) {
            for (const auto& entry : step.entries) {
                if (entry.is_note)
                    lines.push_back({vassal::words_of(entry), number_of(step)});
            }
        }
        return lines;
    }

    const vassal::Record& record_;
    const vassal::GameFile& file_;
    Owners& owners_;
    const vassal::Player* sender_; ///< who made most of its steps
    std::vector<bool> follows_roll_;
    std::vector<Digest::Section> sections_;
};

} // namespace

std::vector<Digest> digests_of(const CheckedVassalGame& checked)
{
    Owners owners(checked);
    std::vector<Digest> digests;
    digests.reserve(checked.record.files.size());
    for (const auto& file : checked.record.files)
        digests.push_back(DigestWriter(checked.record, file, owners).write());
    return digests;
}

} // namespace provost
