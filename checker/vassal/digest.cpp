#include "checker/vassal/digest.hpp"

#include <fmt/core.h>

#include <array>
#include <ranges>

namespace provost {
namespace {

using Lines = std::vector<Digest::Line>;

class DigestWriter {
public:
    DigestWriter(const vassal::Record& record, const vassal::GameFile& file, Owners& owners)
        : record_(record), file_(file), owners_(owners), sender_(find_sender())
    {
    }

    Digest write()
    {
        auto [on_grid, off_grid] = moves_in(record_, file_);
        auto [others_touched, deeds] = deeds_in(record_, file_, owners_, sender_);
        const bool has_grid = !on_grid.empty();
        add("Changed since " + (is_first() ? "" : std::prev(&file_)->name), changes_between_files(), 6);
        add("Moves, longest first", std::move(on_grid), 20);
        add(has_grid ? "Moves on to the grid, off it or beside it" : "Moves", std::move(off_grid), has_grid ? 5 : 25);
        add(owners_.is_guess() ? "The other side's counters that were touched (whose they are is a guess)"
                               : "The other side's units that were touched",
            std::move(others_touched), 12);
        add("Removed, created or turned over", std::move(deeds), 12);
        add("Rolls", rolls(), 8);
        add("Rolls that were undone", undone_rolls(), 20);
        add("Typed, and not rolled", chat_of(vassal::Chat::Sort::typed_like_roll), 8);
        add("Scores and other values", values(), 8);
        add("The module's reports", chat_of(vassal::Chat::Sort::report), 12);
        add("Notes", notes(), 6);
        return {file_.name, summary(), std::move(sections_)};
    }

private:
    [[nodiscard]] bool is_first() const { return &file_ == record_.files.data(); }
    [[nodiscard]] int number_of(const vassal::Step& step) const { return static_cast<int>(&step - file_.steps.data()) + 1; }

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

    [[nodiscard]] Lines rolls() const
    {
        std::map<std::string, std::pair<int, Words>> by_button;
        for (const auto& step : file_.steps) {
            const auto* player = record_.player_of(step);
            for (const auto& roll : step.rolls) {
                const auto title = roll.button + (player == nullptr || player == sender_ ? "" : " by " + player->name);
                if (!roll.is_undone)
                    by_button.try_emplace(title, number_of(step), Words{}).first->second.second.push_back(roll.result);
            }
        }
        Lines lines;
        for (const auto& [title, rolled] : by_button)
            lines.push_back({fmt::format("{}, {}: {}", title, counted(rolled.second.size(), "time"), join(rolled.second, " ")),
                             rolled.first});
        return lines;
    }

    /// Several that were undone together are replaced in the order in which they were first rolled.
    [[nodiscard]] Lines undone_rolls() const
    {
        Lines lines;
        std::vector<std::pair<const vassal::Roll*, std::size_t>> waiting; // each with its line, the earliest last
        int since_undo = 0;
        const std::string unreplaced = "nothing was rolled in its place";
        for (const auto& step : file_.steps) {
            for (const auto& roll : step.rolls_undone) {
                waiting.emplace_back(&roll, lines.size());
                lines.push_back({fmt::format("{} on {}; {}", roll.result, roll.button, unreplaced), number_of(step)});
                since_undo = 0;
            }
            if (since_undo += step.changes.empty() || step.is_undo ? 0 : 1; since_undo >= reach_of_roll)
                waiting.clear();
            for (const auto& roll : step.rolls) {
                const auto is_same_button = [&](const auto& entry) { return entry.first->button == roll.button; };
                if (const auto entry = std::ranges::find_if(std::views::reverse(waiting), is_same_button);
                    entry != waiting.rend()) {
                    auto& text = lines[entry->second].text;
                    text.replace(text.size() - unreplaced.size(), npos,
                                 fmt::format("{} was rolled in its place, at step {}", roll.result, number_of(step)));
                    waiting.erase(std::next(entry).base());
                }
            }
        }
        return lines;
    }

    [[nodiscard]] Lines chat_of(vassal::Chat::Sort sort) const
    {
        Lines lines;
        for (const auto& step : file_.steps) {
            for (auto line = step.chat.begin(); line != step.chat.end(); ++line) {
                const auto count = std::ranges::count(step.chat, *line);
                if (line->sort == sort && std::ranges::find(step.chat, *line) == line)
                    lines.push_back({count > 1 ? fmt::format("{} (×{})", line->text, count) : line->text, number_of(step)});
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
    std::vector<Digest::Section> sections_;
};

std::vector<Digest::Section> sections_on_reading(const CheckedVassalGame& checked, const vassal::GameFile& file)
{
    std::vector<Digest::Section> sections{
        {"Still owed"}, {"Questions for you"}, {"What was checked"}, {"What the rolls were read as"}};
    for (const auto& fact : checked.facts) {
        if (fact.origin.file == file.name && !fact.answer)
            sections[1].lines.push_back({fact.words, fact.origin.line});
    }
    for (const auto& move : checked.watched) {
        if (move.origin.file == file.name)
            sections[2].lines.push_back({move.words, move.origin.line});
    }
    for (const auto& owed : &file == &checked.record.files.back() ? checked.owed : std::vector<StillOwed>())
        sections.front().lines.push_back({owed.words, owed.origin.file == file.name ? owed.origin.line : 0});
    for (const auto& roll : checked.readings) {
        const auto others = roll.choices.size() > 1
                                ? fmt::format(" The roll also fits {}.", counted(roll.choices.size() - 1, "other attack"))
                                : "";
        if (roll.origin.file == file.name)
            sections.back().lines.push_back({roll.words + others, roll.origin.line});
    }
    for (auto& section : sections)
        section.lead = section.lines.size();
    std::erase_if(sections, [](const Digest::Section& section) { return section.lines.empty(); });
    return sections;
}

} // namespace

std::vector<Digest> digests_of(const CheckedVassalGame& checked)
{
    Owners owners(checked);
    std::vector<Digest> digests;
    digests.reserve(checked.record.files.size());
    for (const auto& file : checked.record.files) {
        auto& sections = digests.emplace_back(DigestWriter(checked.record, file, owners).write()).sections;
        const auto read = sections_on_reading(checked, file);
        sections.insert(sections.begin(), read.begin(), read.end());
    }
    return digests;
}

} // namespace provost
