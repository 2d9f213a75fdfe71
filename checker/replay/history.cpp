#include "checker/replay/history.hpp"

#include "checker/judge/game.hpp"
#include "checker/replay/vocabulary.hpp"
#include "checker/script/rule_compiler.hpp"
#include "module-format/base/hash.hpp"

#include <fmt/core.h>

namespace provost {
namespace {

const Origin& origin_of(const LogLine& line)
{
    return std::visit([](const auto& each) -> const Origin& { return each.origin; }, line);
}

bool is_skipped_text(const Entry& entry)
{
    return std::holds_alternative<SkippedText>(entry.line);
}

/// One copy of a game, or of its continuation. A file that quotes an earlier mail holds several.
struct Copy {
    Origin origin;
    std::size_t file = 0;
    std::vector<Directive> header;
    std::optional<std::int64_t> after;
    std::vector<LogLine> lines;
};

/// What stands above the first header is a greeting, or a move that nobody can place.
void add_stray(std::vector<SkippedText>& strays, const LogLine& line)
{
    const auto text = std::visit([](const auto& each) { return each.text; }, line);
    strays.push_back({origin_of(line), text});
}

void split_copies(std::vector<LogLine> lines, std::size_t file, std::vector<Copy>& copies, std::vector<SkippedText>& strays)
{
    const auto first = copies.size();
    for (auto& line : lines) {
        const auto* directive = std::get_if<Directive>(&line);
        const bool is_header = directive != nullptr && is_header_line(*directive);
        const bool is_after = directive != nullptr && directive->action == "after";
        const bool is_first = copies.size() == first;
        const auto is_skipped = [](const LogLine& each) { return std::holds_alternative<SkippedText>(each); };
        const bool has_begun = !is_first && (copies.back().after || !std::ranges::all_of(copies.back().lines, is_skipped));
        if (((is_header || is_after) && is_first) || (is_after && has_begun) || (is_header && directive->action == "provost"))
            copies.push_back({origin_of(line), file});
        else if (is_header && has_begun)
            throw Unusable(directive->origin, "The header cannot change after the first move.");
        if (is_after) {
            copies.back().after = parse_integer(word_at(*directive, 0));
            if (copies.back().after.value_or(-1) < 0)
                throw Unusable(directive->origin, "Write @after N, with the number of the last move already sent.");
        } else if (is_header) {
            copies.back().header.push_back(*directive);
        } else if (is_first) {
            add_stray(strays, line);
        } else {
            if (copies.back().lines.empty() && copies.size() == first + 1)
                copies.back().lines.reserve(lines.size());
            copies.back().lines.push_back(std::move(line));
        }
    }
}

std::vector<Copy> read_copies(const std::vector<LogFile>& files, const Vocabulary& vocabulary, std::vector<SkippedText>& strays)
{
    std::vector<Copy> copies;
    for (std::size_t file = 0; file < files.size(); ++file) {
        const auto before = copies.size();
        split_copies(read_log(files[file].bytes, {files[file].name, 1}, vocabulary), file, copies, strays);
        if (copies.size() == before)
            throw Unusable({files[file].name, 1},
                           R"(This is no Provost log: it has no "@provost 1" header, and no "@after N" line.)");
    }
    return copies;
}

std::string canonical_directive(const Directive& line, const Ruleset& rules)
{
    auto text = "@" + line.action;
    for (const auto& term : line.terms) {
        Words values;
        for (const auto& value : term.values)
            values.push_back(quote_if_needed(value));
        text += " " + (term.name.empty() ? "" : term.name + "=") + join(values, ",");
    }
    return line.flaw.empty() ? text + canonical_outcome(line, rules) : line.text;
}

/// Lays each copy over what is already held, and appends what is new in it.
class Merger {
public:
    Merger(Rulesets& rulesets, History& history, std::size_t last_file)
        : rulesets_(rulesets), module_(rulesets.module()), history_(history), rules_(*history.rules),
          header_(canonical_header(history.header, module_, rules_)), last_file_(last_file)
    {
    }

    [[nodiscard]] bool can_place(const Copy& copy) const { return copy.after.value_or(0) <= moves_; }
    /// Of continuations after one move, only their @end lines tell which comes first.
    [[nodiscard]] bool follows_on(const Copy& copy)
    {
        try {
            auto fresh = copy.after && can_place(copy) ? canonical_entries(copy.lines, static_cast<int>(*copy.after))
                                                       : std::vector<Entry>();
            verify_ends(fresh, fresh.empty() ? 0 : start_of(copy, fresh), false);
            return can_place(copy);
        } catch (const Unusable&) {
            return false;
        }
    }
    [[nodiscard]] int moves() const { return moves_; }
    [[nodiscard]] const Words& header() const { return header_; }

    void merge(Copy copy)
    {
        if (!copy.header.empty() && !repeats_header(copy))
            return;
        auto fresh = canonical_entries(std::move(copy.lines), static_cast<int>(copy.after.value_or(0)));
        const auto start = start_of(copy, fresh);
        verify_ends(fresh, start, !copy.after);
        lay_over(std::move(fresh), start, static_cast<int>(copy.after.value_or(0)), copy.file == last_file_);
    }

    [[nodiscard]] RunningHash hash_up_to(std::size_t end) const
    {
        RunningHash hash(header_);
        for (std::size_t index = 0; index < end; ++index) {
            if (const auto& line = history_.entries[index].canonical; !line.empty())
                hash.add(line);
        }
        return hash;
    }

private:
    static const Directive* as_end(const Entry& entry)
    {
        const auto* directive = std::get_if<Directive>(&entry.line);
        return directive != nullptr && directive->action == "end" ? directive : nullptr;
    }

    static bool is_seal(const Entry& entry) { return entry.canonical.starts_with("@seal "); }

    static std::string damage_at(const Directive& end, std::int64_t moves, const RunningHash& hash)
    {
        std::string cause;
        if (parse_integer(word_at(end, 0)) != moves)
            cause = fmt::format("@end counts {} moves, and {} arrived", word_at(end, 0), moves);
        else if (fold(word_at(end, 1)) != hash.digits())
            cause = "what stands above this @end does not match its hash";
        return cause.empty() ? "" : fmt::format("{}: The log is damaged: {}. Ask for it again.", to_string(end.origin), cause);
    }

    void report(Finding::Kind kind, const Origin& origin, int move, std::string message)
    {
        auto& finding = history_.findings.emplace_back(make_finding(rules_, kind, built_in::log, std::move(message)));
        finding.origin = origin;
        finding.move = move;
    }

    bool repeats_header(const Copy& copy)
    {
        if (copy.origin == history_.header.origin)
            return true;
        auto other = read_header(copy.header, module_);
        other.pinned = history_.header.pinned; // both copies' fingerprints are those of the module given
        const auto lines = canonical_header(other, module_, *rulesets_.of(other.choice));
        const auto [theirs, ours] = std::ranges::mismatch(lines, header_, {}, fold, fold);
        if (theirs == lines.end() && ours == header_.end())
            return true;
        history_.divergences.push_back(
            {0, ours == header_.end() ? "" : *ours, theirs == lines.end() ? "" : *theirs, copy.origin});
        report(Finding::Kind::tampered, copy.origin, 0,
               fmt::format(R"(This header has "{}" where {} has "{}". The earlier copy stands, and this one is not checked.)",
                           theirs == lines.end() ? "" : *theirs, history_.header.origin.file,
                           ours == header_.end() ? "" : *ours));
        return false;
    }

    [[nodiscard]] std::vector<Entry> canonical_entries(std::vector<LogLine> lines, int after) const
    {
        auto entries = entries_of(std::move(lines));
        for (auto& entry : entries) {
            entry.number += entry.number > 0 ? after : 0;
            entry.canonical = canonical_line(entry.line, rules_);
        }
        return entries;
    }

    /// A continuation starts after its move, and after any @ lines that follow it and that it does not repeat.
    [[nodiscard]] std::size_t start_of(const Copy& copy, const std::vector<Entry>& fresh) const
    {
        const auto& held = history_.entries;
        if (!copy.after)
            return 0;
        auto place = *copy.after == 0 ? held.begin() : std::ranges::find(held, *copy.after, &Entry::number) + 1;
        const auto first = std::ranges::find_if(fresh, [](const Entry& entry) { return !entry.canonical.empty(); });
        while (place != held.end() && place->number == 0 &&
               (first == fresh.end() || fold(place->canonical) != fold(first->canonical)))
            ++place;
        return static_cast<std::size_t>(place - held.begin());
    }

    /// Drops the skipped text that a true @end vouches for. A continuation may fail only because one before it is missing.
    void verify_ends(std::vector<Entry>& fresh, std::size_t start, bool is_whole)
    {
        if (std::ranges::none_of(fresh, as_end))
            return;
        auto hash = hash_up_to(start);
        auto moves = std::ranges::count_if(std::span(history_.entries).first(start), &Entry::number);
        std::size_t vouched = 0;
        for (std::size_t index = 0; index < fresh.size(); ++index) {
            moves += fresh[index].number > 0 ? 1 : 0;
            if (!fresh[index].canonical.empty())
                hash.add(fresh[index].canonical);
            const auto* end = as_end(fresh[index]);
            if (end == nullptr)
                continue;
            if (auto damage = damage_at(*end, moves, hash); !damage.empty()) {
                if (!is_whole || std::ranges::none_of(std::span(fresh).first(index), is_seal))
                    throw Unusable(damage);
                history_.damage = std::move(damage);
                break;
            }
            vouched = index;
        }
        const auto end = fresh.begin() + static_cast<std::ptrdiff_t>(vouched);
        fresh.erase(std::remove_if(fresh.begin(), end, is_skipped_text), end);
    }

    void lay_over(std::vector<Entry> fresh, std::size_t place, int move, bool is_last_file)
    {
        auto& held = history_.entries;
        const auto old_end = held.size();
        if (held.empty())
            held.reserve(fresh.size());
        // With no earlier copy, only the @end lines tell where the last sending began.
        auto earlier_sendings =
            old_end == 0 ? std::ranges::count_if(fresh, as_end) - (!fresh.empty() && as_end(fresh.back()) != nullptr ? 1 : 0) : 0;
        const bool is_damaged = std::ranges::any_of(fresh, is_skipped_text) || std::ranges::any_of(held, is_skipped_text);
        for (auto& entry : fresh) {
            while (place < old_end && held[place].canonical.empty())
                ++place;
            const bool differs =
                place < old_end && !entry.canonical.empty() && fold(entry.canonical) != fold(held[place].canonical);
            if (differs) {
                history_.divergences.push_back({move, held[place].canonical, entry.canonical, origin_of(entry.line), place});
                report_difference(entry, held[place], is_damaged);
                return;
            }
            move = std::max(move, entry.number);
            keep_comments(entry, move);
            if (as_end(entry) != nullptr) {
                --earlier_sendings;
                history_.ended = std::max(history_.ended, place < old_end ? place : held.size());
            } else if (place >= old_end) {
                entry.is_new = is_last_file && earlier_sendings <= 0;
                moves_ = std::max(moves_, entry.number);
                held.push_back(std::move(entry));
            } else if (!is_skipped_text(entry)) {
                ++place;
            }
        }
    }

    void keep_comments(const Entry& entry, int move)
    {
        const auto* words = words_of(entry.line);
        for (const auto& comment : words != nullptr ? std::span(words->comments) : std::span<const std::string>()) {
            const auto [subject, text] = subject_of_comment(comment);
            const std::pair<const int, std::string> kept(subject > 0 ? subject : move, text);
            if (const auto [first, end] = history_.comments.equal_range(kept.first); std::find(first, end, kept) == end)
                history_.comments.insert(kept);
        }
    }

    void report_difference(const Entry& theirs, const Entry& ours, bool may_be_damage)
    {
        const auto* move = std::get_if<LoggedMove>(&theirs.line);
        may_be_damage = may_be_damage || (move != nullptr && !move->flaw.empty());
        report(may_be_damage ? Finding::Kind::unchecked : Finding::Kind::tampered, origin_of(theirs.line), theirs.number,
               fmt::format(
                   R"(This copy has "{}" where {} has "{}". The earlier copy stands, and the rest of this one is not checked.)",
                   theirs.canonical, to_string(origin_of(ours.line)), ours.canonical));
    }

    Rulesets& rulesets_;
    const Module& module_;
    History& history_;
    const Ruleset& rules_;
    Words header_;
    std::size_t last_file_;
    int moves_ = 0;
};

const Copy& first_with_header(const std::vector<Copy>& copies)
{
    const auto found = std::ranges::find_if(copies, [](const Copy& copy) { return !copy.header.empty(); });
    if (found == copies.end())
        throw Unusable(copies.front().origin,
                       "This continues a game. Give the earlier files too, starting with the one that has the header.");
    return *found;
}

} // namespace

RunningHash::RunningHash(const Words& canonical_header) : hash_(hash_of(fold(join(canonical_header, "\n")))) {}

void RunningHash::add(const std::string& canonical_line)
{
    hash_ = hash_of(hash_ + "\n" + fold(canonical_line));
}

std::string RunningHash::digits() const
{
    constexpr std::size_t shown = 16;
    return hash_.substr(0, shown);
}

std::vector<Entry> entries_of(std::vector<LogLine> lines)
{
    std::vector<Entry> entries;
    entries.reserve(lines.size());
    int moves = 0;
    for (auto& line : lines) {
        const int number = std::holds_alternative<LoggedMove>(line) ? ++moves : 0;
        entries.push_back({std::move(line), "", number});
    }
    return entries;
}

const LoggedMove* words_of(const LogLine& line)
{
    const auto* move = std::get_if<LoggedMove>(&line);
    return move != nullptr ? move : std::get_if<Directive>(&line);
}

std::string author_of(const Entry& entry)
{
    if (const auto* move = std::get_if<LoggedMove>(&entry.line))
        return move->proxy.empty() ? move->side : move->proxy;
    const auto* directive = std::get_if<Directive>(&entry.line);
    const bool has_author = directive != nullptr && directive->action != "roll" && directive->action != "receipt";
    return has_author ? Seat::named(word_at(*directive, 0)).side : "";
}

std::string canonical_line(const LogLine& line, const Ruleset& rules)
{
    if (const auto* move = std::get_if<LoggedMove>(&line))
        return canonical_form(*move, rules);
    const auto* directive = std::get_if<Directive>(&line);
    return directive != nullptr && directive->action != "end" ? canonical_directive(*directive, rules) : "";
}

std::map<int, std::vector<int>> dice_by_move(const History& history)
{
    std::map<int, std::vector<int>> dice;
    std::set<std::int64_t> declared;
    for (const auto& entry : history.entries) {
        const auto* move = std::get_if<LoggedMove>(&entry.line);
        const auto* roll = std::get_if<Directive>(&entry.line);
        if (move != nullptr && move->declared)
            declared.insert(entry.number);
        else if (move != nullptr && !move->dice.empty())
            dice[entry.number] = move->dice;
        else if (const auto number = roll != nullptr && roll->action == "roll" ? parse_integer(word_at(*roll, 0)) : std::nullopt;
                 number && declared.erase(*number) > 0)
            dice[static_cast<int>(*number)] = roll->dice;
    }
    return dice;
}

History read_history(const Module& module, const std::vector<LogFile>& files)
{
    Rulesets rulesets(module);
    return read_history(rulesets, files);
}

History read_history(Rulesets& rulesets, const std::vector<LogFile>& files)
{
    const auto& module = rulesets.module();
    // Which words can continue a wrapped move depends on the rules that the header names, so that is read first.
    History history;
    std::vector<SkippedText> strays;
    std::vector<LogFile> heads;
    heads.reserve(files.size());
    for (const auto& file : files)
        heads.push_back({file.name, head_of_log(file.bytes, file.name)});
    history.header = read_header(first_with_header(read_copies(heads, ModuleVocabulary(module, nullptr), strays)).header, module);
    history.rules = rulesets.of(history.header.choice);
    strays.clear();
    auto copies = read_copies(files, ModuleVocabulary(module, history.rules.get()), strays);

    history.copies = copies.size();
    Merger merger(rulesets, history, files.size() - 1);
    while (!copies.empty()) {
        auto next = std::ranges::find_if(copies, [&](const Copy& copy) { return merger.follows_on(copy); });
        if (next == copies.end())
            next = std::ranges::find_if(copies, [&](const Copy& copy) { return merger.can_place(copy); });
        if (next == copies.end()) {
            throw Unusable(copies.front().origin,
                           fmt::format("This continues after move {}, and the other files end at move {}. One is missing.",
                                       copies.front().after.value_or(0), merger.moves()));
        }
        merger.merge(std::move(*next));
        copies.erase(next);
    }
    history.hash = merger.hash_up_to(history.entries.size());
    history.proofs = read_proofs(history, merger.header());
    if (!history.damage.empty() &&
        !(history.proofs.broken_from && std::ranges::any_of(history.proofs.findings, &Finding::accuses)))
        throw Unusable(history.damage);
    for (auto& stray : strays)
        history.entries.push_back({std::move(stray)});
    return history;
}

} // namespace provost
