#include "checker/replay/history.hpp"

#include "checker/judge/game.hpp"
#include "checker/replay/copies.hpp"
#include "checker/script/rule_compiler.hpp"
#include "module-format/base/encoding.hpp"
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
    [[nodiscard]] bool follows_on(const Copy& copy) const
    {
        return can_place(copy) && (!copy.after || damage_in(copy, reading_of(copy, copy.lines)).message.empty());
    }
    [[nodiscard]] int moves() const { return moves_; }
    [[nodiscard]] const Words& header() const { return header_; }

    void merge(Copy copy)
    {
        if (!copy.header.empty() && !repeats_header(copy))
            return;
        auto fresh = reading_of(copy, std::move(copy.lines));
        const auto start = start_of(copy, fresh);
        const auto damage = damage_in(copy, fresh);
        if (copy.is_quoted && !history_.entries.empty() && (!damage.message.empty() || departs(fresh, start))) {
            KnownLines known;
            known.add(history_.entries);
            const auto is_old = [&](const Entry& entry) {
                return is_skipped_text(entry) ||
                       (known.has(entry) && words_of(entry.line)->quotation.depth >= copy.quotation.depth);
            };
            if (std::ranges::all_of(fresh, is_old))
                return; // the sender has cut it down
            if (!damage.message.empty()) {
                report(Finding::Kind::unchecked, copy.origin, 0, "This quoted copy is not whole, and is not checked.");
                return;
            }
        }
        // In a sealed game, the seals have the last word.
        if (!damage.message.empty() && (copy.after || std::ranges::none_of(std::span(fresh).first(damage.place), is_seal)))
            throw Unusable(damage.message);
        // One that departs from an earlier copy adds nothing to it, and cannot spoil it.
        const bool is_spoilt = !damage.message.empty();
        if (is_spoilt && !departs(fresh, start))
            history_.damage = damage.message;
        const auto vouched = fresh.begin() + static_cast<std::ptrdiff_t>(damage.vouched);
        fresh.erase(std::remove_if(fresh.begin(), vouched, is_skipped_text), vouched);
        const bool is_first = history_.entries.empty();
        lay_over(std::move(fresh), start, copy, is_spoilt);
        if (is_first && damage.whole)
            hashed_ = {history_.entries.size(), *damage.whole};
    }

    /// A mailbox may hold other games too.
    bool sets_aside(const Copy& copy, std::size_t own_file)
    {
        const auto& game = history_.header.game;
        const bool is_other =
            !copy.game.empty() && !game.empty() && copy.game != game && (copy.file == own_file || copy.is_quoted);
        if (is_other)
            report(Finding::Kind::unchecked, copy.origin, 0, "This is of another game, and is not checked. Give it on its own.");
        return is_other;
    }

    [[nodiscard]] RunningHash hash_up_to(std::size_t end) const
    {
        if (end < hashed_.first)
            hashed_ = {0, RunningHash(header_)};
        for (const auto& entry : std::span(history_.entries).first(end).subspan(hashed_.first)) {
            if (!entry.canonical.empty())
                hashed_.second.add(entry.canonical);
        }
        hashed_.first = end;
        return hashed_.second;
    }

private:
    struct Damage {
        std::string message;              ///< empty if every @end is true
        std::size_t place = 0;            ///< of the first that is not
        std::size_t vouched = 0;          ///< the place of the last true one before that
        std::optional<RunningHash> whole; ///< if there is an @end, and all are true
    };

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
        const auto is_ours = [this](const Directive& line) {
            return std::ranges::count(header_, fold(single_spaced(line.text)), fold) > 0;
        };
        if (copy.is_quoted && std::ranges::all_of(copy.header, is_ours))
            return true;
        if (copy.is_quoted && std::ranges::none_of(copy.header, [](const Directive& line) { return line.action == "module"; })) {
            report(Finding::Kind::unchecked, copy.origin, 0, "This quoted copy is not whole, and is not checked.");
            return false;
        }
        // Unless the game is upgraded, both copies' editions are that of the module given.
        auto other = read_header(copy.header, module_, history_.header.is_upgraded || copy.is_quoted);
        if (!history_.header.is_upgraded || other.pinned.empty() || history_.header.pinned.empty())
            std::tie(other.version, other.pinned) = std::tie(history_.header.version, history_.header.pinned);
        const auto lines = canonical_header(other, module_, *rulesets_.of(other.choice));
        const auto [theirs, ours] = std::ranges::mismatch(lines, header_, {}, fold, fold);
        if (theirs == lines.end() && ours == header_.end())
            return true;
        history_.divergences.push_back(
            {0, ours == header_.end() ? "" : *ours, theirs == lines.end() ? "" : *theirs, copy.origin});
        report(copy.is_quoted ? Finding::Kind::unchecked : Finding::Kind::tampered, copy.origin, 0,
               fmt::format(R"(This header has "{}" where {} has "{}". The earlier copy stands, and this one is not checked.)",
                           theirs == lines.end() ? "" : *theirs, history_.header.origin.file,
                           ours == header_.end() ? "" : *ours));
        return false;
    }

    /// What looks like talk or a quotation is a move after all if an @end says so.
    [[nodiscard]] std::vector<Entry> reading_of(const Copy& copy, std::vector<LogLine> lines) const
    {
        auto entries = entries_of(std::move(lines));
        for (auto& entry : entries) {
            entry.number += entry.number > 0 ? static_cast<int>(copy.after.value_or(0)) : 0;
            entry.canonical = canonical_line(entry.line, rules_);
        }
        auto sifted = without_quotations(copy, entries, history_.entries);
        const auto is_sound = [&](const std::vector<Entry>& reading) { return damage_in(copy, reading).message.empty(); };
        return !sifted || (!is_sound(*sifted) && is_sound(entries)) ? std::move(entries) : std::move(*sifted);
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

    /// A continuation may fail only because one before it is missing.
    [[nodiscard]] Damage damage_in(const Copy& copy, const std::vector<Entry>& fresh) const
    {
        Damage damage;
        if (std::ranges::none_of(fresh, is_end))
            return damage;
        const auto start = start_of(copy, fresh);
        auto hash = hash_up_to(start);
        auto moves = std::ranges::count_if(std::span(history_.entries).first(start), &Entry::number);
        for (; damage.place < fresh.size(); ++damage.place) {
            const auto& entry = fresh[damage.place];
            moves += entry.number > 0 ? 1 : 0;
            if (!entry.canonical.empty())
                hash.add(entry.canonical);
            if (!is_end(entry))
                continue;
            damage.message = damage_at(std::get<Directive>(entry.line), moves, hash);
            if (!damage.message.empty())
                break;
            damage.vouched = damage.place;
        }
        if (damage.message.empty())
            damage.whole = hash;
        return damage;
    }

    [[nodiscard]] bool departs(const std::vector<Entry>& fresh, std::size_t start) const
    {
        const auto lines_of = [](std::span<const Entry> entries) {
            Words lines;
            for (const auto& entry : entries) {
                if (!entry.canonical.empty())
                    lines.push_back(fold(entry.canonical));
            }
            return lines;
        };
        const auto theirs = lines_of(fresh);
        const auto ours = lines_of(std::span(history_.entries).subspan(start));
        const auto [their, our] = std::ranges::mismatch(theirs, ours);
        return their != theirs.end() && our != ours.end();
    }

    void lay_over(std::vector<Entry> fresh, std::size_t place, const Copy& copy, bool is_spoilt)
    {
        auto& held = history_.entries;
        const auto old_end = held.size();
        auto move = static_cast<int>(copy.after.value_or(0));
        std::size_t added = 0;
        std::ptrdiff_t known = 0; // how many of the fresh come before the first to be added
        // With no earlier copy, only the @end lines tell where the last sending began.
        auto earlier_sendings =
            old_end == 0 ? std::ranges::count_if(fresh, is_end) - (!fresh.empty() && is_end(fresh.back()) ? 1 : 0) : 0;
        const bool is_damaged = std::ranges::any_of(fresh, is_skipped_text) || std::ranges::any_of(held, is_skipped_text);
        for (auto& entry : fresh) {
            while (place < old_end && held[place].canonical.empty())
                ++place;
            const bool differs =
                place < old_end && !entry.canonical.empty() && fold(entry.canonical) != fold(held[place].canonical);
            if (differs) {
                history_.divergences.push_back({move, held[place].canonical, entry.canonical, origin_of(entry.line), place});
                report_difference(entry, held[place], is_damaged || is_spoilt || copy.is_quoted);
                return;
            }
            move = std::max(move, entry.number);
            keep_comments(entry, move);
            known += place < old_end ? 1 : 0;
            if (is_end(entry)) {
                --earlier_sendings;
                history_.ended = std::max(history_.ended, place < old_end ? place : old_end + added);
            } else if (place >= old_end) {
                entry.is_new = copy.file == last_file_ && earlier_sendings <= 0;
                moves_ = std::max(moves_, entry.number);
                ++added;
            } else if (!is_skipped_text(entry)) {
                ++place;
            }
        }
        fresh.erase(fresh.begin(), fresh.begin() + known);
        std::erase_if(fresh, is_end);
        if (held.empty())
            held = std::move(fresh);
        else
            std::ranges::move(fresh, std::back_inserter(held));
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
        may_be_damage = may_be_damage || (move != nullptr && !move->flaw.empty()) || words_of(theirs.line)->quotation.is_adrift ||
                        words_of(ours.line)->quotation.is_adrift;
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
    mutable std::pair<std::size_t, RunningHash> hashed_{
        0, RunningHash(header_)}; ///< of so many entries, which are only ever added to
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

bool has_upgrade(const Copy& copy)
{
    return std::ranges::any_of(copy.lines, [](const LogLine& line) {
        return std::holds_alternative<Directive>(line) && words_of(line)->action == "upgrade";
    });
}

/// Whether the last line has no line end, so that the file may stop in the middle of it.
bool breaks_off(const History& history, const std::vector<LogFile>& files)
{
    if (history.ended == history.entries.size())
        return false;
    const auto& last = origin_of(history.entries.back().line);
    const auto file = std::ranges::find(files, last.file, &LogFile::name);
    return file != files.end() && std::ranges::count(decode_text(file->bytes), '\n') < last.line;
}

} // namespace

RunningHash::RunningHash(const Words& canonical_header) : hash_(hash_of(fold(join(canonical_header, "\n")))) {}

void RunningHash::add(const std::string& canonical_line)
{
    hash_ = hash_of(hash_.append(1, '\n').append(fold(canonical_line)));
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
        entries.emplace_back(std::move(line), "", number);
    }
    return entries;
}

bool History::may_be_cut_off() const
{
    const auto is_line = [](const Entry& entry) { return words_of(entry.line) != nullptr; };
    return !header.pinned.empty() && !header.game.empty() && std::ranges::any_of(std::span(entries).subspan(ended), is_line);
}

bool is_end(const Entry& entry)
{
    const auto* directive = std::get_if<Directive>(&entry.line);
    return directive != nullptr && directive->action == "end";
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
    const auto headed = read_copies(heads, rulesets.vocabulary(nullptr), strays);
    const auto& first = first_with_header(headed);
    history.header = read_header(first.header, module, std::ranges::any_of(headed, has_upgrade));
    history.rules = rulesets.of(history.header.choice);
    strays.clear();
    auto copies = read_copies(files, rulesets.vocabulary(history.rules.get()), strays);

    history.copies = copies.size();
    Merger merger(rulesets, history, files.size() - 1);
    std::erase_if(copies, [&](const Copy& copy) { return merger.sets_aside(copy, first.file); });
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
    history.breaks_off = history.may_be_cut_off() && breaks_off(history, files);
    history.requests = read_requests(history);
    if (history.header.is_upgraded)
        check_editions(first.header, history.entries, module);
    history.proofs = read_proofs(history, merger.header());
    if (!history.damage.empty() &&
        !(history.proofs.broken_from && std::ranges::any_of(history.proofs.findings, &Finding::accuses)))
        throw Unusable(history.damage);
    KnownLines known;
    known.add(strays.empty() ? std::span<const Entry>() : history.entries);
    for (auto& stray : strays) {
        const bool is_quoted = stray.quotation.depth > 0;
        if (Entry entry{std::move(stray)}; !is_quoted || !known.has(entry))
            history.entries.push_back(std::move(entry));
    }
    return history;
}

} // namespace provost
