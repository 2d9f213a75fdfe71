// Finds the lines of a log in a mail: strips quoting, joins what was wrapped, and flags what it had to skip.
#include "module-format/base/encoding.hpp"
#include "module-format/log/log.hpp"
#include "module-format/log/mail_layout.hpp"
#include "module-format/log/saved_mail.hpp"

#include <fmt/core.h>

#include <unordered_set>
#include <utility>

namespace provost {
namespace {

constexpr std::size_t longest_line = 100'000;

/// Decodes it, unless it is too long.
std::string text_of_log(std::string_view bytes, const std::string& file)
{
    constexpr std::size_t most_megabytes = 32;
    constexpr std::ptrdiff_t most_lines = 500'000;
    if (bytes.size() > most_megabytes << 20U)
        throw Unusable({file}, fmt::format("This log is over the limit of {} MB.", most_megabytes));
    if (const auto wrapping = wrapping_of(bytes); wrapping == Wrapping::rich_text || wrapping == Wrapping::html)
        throw Unusable({file}, fmt::format("This is {}. Save it as plain text.",
                                           wrapping == Wrapping::html ? "a web page (HTML)" : "rich text (RTF)"));
    auto text = decode_text(bytes);
    if (std::ssize(text) > most_lines && std::ranges::count(text, '\n') > most_lines)
        throw Unusable({file}, "This log is over the limit of 500,000 lines.");
    return text;
}

/// How many words an @ line needs at least. Nothing for a word that starts no @ line, such as a handle in a signature.
std::optional<std::size_t> words_needed(const std::string& keyword)
{
    static const std::map<std::string, std::size_t> needs{
        {"provost", 1}, {"module", 1}, {"scenario", 1}, {"variants", 1}, {"setting", 1},    {"fingerprint", 2},
        {"player", 2},  {"dice", 1},   {"game", 1},     {"after", 1},    {"end", 2},        {"roll", 1},
        {"waive", 2},   {"ruling", 4}, {"correct", 2},  {"rewind", 2},   {"object", 2},     {"order", 3},
        {"date", 3},    {"seal", 6},   {"key", 3},      {"join", 4},     {"chain", 4},      {"link", 4},
        {"receipt", 8}, {"open", 4},   {"void", 3},     {"agree", 2},    {"refuse", 2},     {"upgrade", 5},
        {"orders", 1},  {"resign", 2}, {"draw", 2},     {"forfeit", 3},  {"adjudicate", 3}, {"substitute", 4},
        {"rekey", 5},   {"warrant", 8}};
    const auto found = needs.find(keyword);
    return found == needs.end() ? std::nullopt : std::optional(found->second);
}

/// Mailers mark bold with stars, and people make lists with dashes.
std::string without_markup(std::string word)
{
    constexpr std::string_view marks = "*_-(\"'";
    word.erase(word.find_last_not_of(marks) + 1);
    return word.erase(0, word.find_first_not_of(marks));
}

bool may_start_line(std::string_view line)
{
    return line.find(':') != npos || line.find('@') != npos;
}

bool has_digit(std::string_view word)
{
    return std::ranges::any_of(word, is_digit);
}

class MailReader {
public:
    MailReader(const Vocabulary& vocabulary, std::size_t lines) : vocabulary_(vocabulary) { lines_.reserve(lines); }

    void read(std::string_view raw, const Origin& origin)
    {
        const auto words = layout_.read(raw, origin);
        const std::string_view line = words;
        const auto before_comment = without_comment(line).first;
        const auto text = trim(before_comment);
        // A mailer may leave the marks off a wrapped tail, but it adds none.
        const bool follows = std::exchange(adjacent_, false) && (!open_ || layout_.quotation().depth <= open_->quotation.depth);
        const bool follows_prose = std::exchange(was_prose_, false);
        const auto sandwiched = std::exchange(below_prose_, std::nullopt);
        if (line.empty()) {
            is_below_line_ = false;
            return;
        }
        if (text.empty()) {
            is_below_line_ = is_below_line_ && raw.find("  #") == raw.find('#') - 2;
            keep_comment(line);
            // A comment on a line of its own ends the move, and what follows it may be its own wrapped tail.
            open_.reset();
            in_comment_ = true;
            return;
        }
        if (starts_line(text, origin)) {
            open_ = Open{std::string(line), origin, lines_.size() - 1, layout_.quotation(), layout_.is_in_signature()};
            const auto* directive = std::get_if<Directive>(&lines_.back());
            if (follows_prose && directive == nullptr)
                below_prose_ = lines_.size() - 1;
            layout_.note_log_line(directive != nullptr && (directive->action == "after" || directive->action == "provost"));
        } else if (layout_.is_snip(text) || !continue_line(line, text, origin, follows)) {
            // The last word of a wrapped comment may well be "attack".
            const bool is_lone_word = text.find_first_of(" -") == npos;
            if (!in_comment_ || !is_lone_word || layout_.is_snip(text))
                flag_if_suspect(text, origin);
            // "I nearly played / red: move r4 0101 / but thought better of it."
            if (sandwiched)
                std::get<LoggedMove>(lines_[*sandwiched]).may_be_talk = true;
            was_prose_ = !in_comment_ && !text.ends_with(':') && flagged_ != origin.line;
            open_.reset();
            is_below_line_ = false;
            return;
        }
        if (open_)
            place_in_mail(*open_);
        adjacent_ = true;
        is_below_line_ = true;
        if (!comments_.empty())
            comments_.back().line = comments_.back().line.value_or(lines_.size() - 1);
        keep_comment(line.substr(before_comment.size()));
        remember_words(lines_.back());
        in_comment_ = open_ && open_->text.find('#') != npos && without_comment(open_->text).first.size() < open_->text.size();
        if (in_comment_)
            open_.reset();
    }

    std::vector<LogLine> finish()
    {
        for (const auto& comments : comments_) {
            const auto place = comments.line.value_or(lines_.size() - 1);
            if (place >= lines_.size())
                continue;
            if (auto* move = std::get_if<LoggedMove>(&lines_[place]))
                append(move->comments, comments.texts);
            else if (auto* directive = std::get_if<Directive>(&lines_[place]))
                append(directive->comments, comments.texts);
        }
        for (auto& sign : layout_.missing_turns())
            lines_.emplace_back(std::move(sign));
        return std::move(lines_);
    }

private:
    /// The last move or @ line, while more of it may follow.
    struct Open {
        std::string text;
        Origin origin;
        std::size_t place;
        Quotation quotation;
        bool is_in_signature = false;
        int wraps = 0;
    };

    struct Comments {
        std::optional<std::size_t> line; ///< not yet known, for those that stand above it
        Words texts;
    };

    void place_in_mail(const Open& open)
    {
        if (auto* move = std::get_if<LoggedMove>(&lines_[open.place])) {
            move->quotation = open.quotation;
            move->may_be_talk = open.is_in_signature || reads_like_talk(*move);
        } else {
            std::get<Directive>(lines_[open.place]).quotation = open.quotation;
        }
    }

    /// "Red: move your guards next time!", "Blue: attack" or "Red: ouch".
    [[nodiscard]] bool reads_like_talk(const LoggedMove& move) const
    {
        static const Words small_words =
            split_words("a all an and are at but for he i if in is it me my next not now of on or our so "
                        "that the then they this to was we what when with would you your");
        if (!move.dice.empty() || move.declared || !move.claims.empty() || vocabulary_.takes_text(move.action))
            return false;
        if (!has_digit(move.text) && (vocabulary_.is_unfinished(move) || !vocabulary_.resembles_action(move.action)))
            return true;
        const auto is_prose = [&](const std::string& word) {
            if (word.empty() || word.starts_with('?') || has_digit(word.substr(word.size() - 1)))
                return false;
            const bool ends_sentence = word.ends_with('!') || word.ends_with('?') || (word.ends_with('.') && !has_digit(word));
            constexpr std::size_t longest_small = 5;
            const bool is_small = word.size() <= longest_small && contains(small_words, fold(word));
            // Only an @ line has a use for "at".
            return (ends_sentence || is_small) && (word == "at" || !is_log_word(word));
        };
        // "Blue: move b1 to 0504"
        const auto* before_last = move.terms.size() > 2 ? &move.terms[move.terms.size() - 2] : nullptr;
        return std::ranges::any_of(move.terms, [&](const Term& term) {
            const bool leads_to_end =
                &term == before_last && term.values == Words{"to"} && is_log_word(join(move.terms.back().values, ","));
            return !leads_to_end && std::ranges::any_of(term.values, is_prose);
        });
    }

    /// Comment lines in a row are one comment, unless they name their moves.
    void keep_comment(std::string_view comment)
    {
        const auto text = trim(comment.substr(std::min(comment.find_first_not_of('#'), comment.size())));
        if (text.empty())
            return;
        const auto line = is_below_line_ ? std::optional(lines_.size() - 1) : std::nullopt;
        if (comments_.empty() || comments_.back().line != line)
            comments_.push_back({line});
        if (auto& texts = comments_.back().texts; texts.empty() || subject_of_comment(text).first > 0)
            texts.emplace_back(text);
        else
            texts.back().append(" ").append(text);
    }

    /// The module cannot know the id of a piece that is made in play, but an earlier move may have named it.
    void remember_words(const LogLine& line)
    {
        if (const auto* move = std::get_if<LoggedMove>(&line); move != nullptr && move->flaw.empty()) {
            for (const auto& term : move->may_be_talk ? std::span<const Term>() : std::span(move->terms)) {
                for (const auto& word : term.values)
                    words_to_learn_.append(word).append(1, '\n');
            }
        }
    }

    [[nodiscard]] bool is_log_word(const std::string& word) const
    {
        if (parse_number(word) || vocabulary_.is_name(fold(word)))
            return true;
        // A log with no prose in it never comes here.
        if (!words_to_learn_.empty()) {
            words_to_learn_.pop_back();
            for (const auto& used : split(std::exchange(words_to_learn_, {}), '\n'))
                words_used_.insert(fold(used));
        }
        return words_used_.contains(fold(word));
    }

    /// A tail with a slip of the pen in it, or with a word that only the game's position could explain.
    [[nodiscard]] bool is_partly_log_words(const Words& words) const
    {
        constexpr std::size_t short_line = 3;
        const auto is_close = [&](const std::string& word) {
            return is_log_word(word) || has_digit(word) || vocabulary_.resembles_name(word);
        };
        const auto close = static_cast<std::size_t>(std::ranges::count_if(words, is_close));
        return (!words.empty() && is_log_word(words.front())) || 2 * close > words.size() ||
               (close > 0 && words.size() <= short_line);
    }

    [[nodiscard]] bool holds_log_words(const LoggedMove& move) const
    {
        return !move.dice.empty() || move.declared || !move.claims.empty() ||
               std::ranges::any_of(move.terms, [&](const Term& term) {
                   return std::ranges::any_of(
                       term.values, [&](const std::string& word) { return vocabulary_.is_name(fold(word)) && has_digit(word); });
               });
    }

    bool starts_line(std::string_view text, const Origin& origin)
    {
        if (text.starts_with('@')) {
            auto directive = parse_directive(text, origin);
            if (!words_needed(directive.action))
                return false;
            lines_.emplace_back(std::move(directive));
            return true;
        }
        auto move = parse_move(text, origin);
        if (!move)
            return false;
        // One slip, in the side or the action, still makes a move, which the judge then asks about.
        const bool side = vocabulary_.is_side(move->side);
        const bool action = vocabulary_.is_action(move->action);
        const auto word = move->action.substr(0, move->action.find_first_of("!?"));
        const bool is_chatter = word != move->action && !vocabulary_.is_action(word); // "Red: beware!"
        const bool terse = move->terms.empty() && move->flaw.empty() && !is_chatter;
        if ((side && (action || terse || holds_log_words(*move))) || (action && (terse || holds_log_words(*move)))) {
            lines_.emplace_back(std::move(*move));
            return true;
        }
        return false;
    }

    /// Whether the open line cannot end where it does.
    [[nodiscard]] bool breaks_off(const Open& open) const
    {
        const std::string_view text = open.text;
        const auto bracket = text.rfind('[');
        if (without_comment(text).second || (bracket != npos && text.find(']', bracket) == npos) || text.ends_with("=>") ||
            text.ends_with('=') || text.ends_with(',') || text.ends_with(':'))
            return true;
        const auto* directive = std::get_if<Directive>(&lines_[open.place]);
        return directive != nullptr && directive->terms.size() < words_needed(directive->action).value_or(0);
    }

    /// The text may itself break off, in a list, a quote or its dice.
    [[nodiscard]] bool is_all_log_words(std::string_view text, bool among_claims) const
    {
        LoggedMove tail;
        parse_terms(text, tail);
        const bool in_quote = without_comment(text).second;
        if (!tail.flaw.empty() && !in_quote && !text.ends_with(',') && !text.ends_with('=') && text.find('[') == npos)
            return false;
        if (in_quote && !tail.terms.empty())
            tail.terms.pop_back();
        if (in_quote && tail.terms.empty())
            return split_words(text).size() <= 2; // the start of a name, and not of a motto
        return std::ranges::all_of(tail.terms, [&](const Term& term) {
            if (!term.name.empty())
                return among_claims || vocabulary_.is_name(term.name);
            return std::ranges::all_of(term.values, [&](const std::string& word) { return word.empty() || is_log_word(word); });
        });
    }

    void flag_tail(std::string_view text, const Origin& origin)
    {
        lines_.emplace_back(SkippedText{origin, std::string(text), true, open_ ? open_->quotation : layout_.quotation()});
        flagged_ = origin.line;
    }

    bool continue_line(std::string_view line, std::string_view text, const Origin& origin, bool follows)
    {
        if (!open_) {
            if (in_comment_ && (text.starts_with("=>") || (text.starts_with('[') && is_all_log_words(text, false))))
                flag_tail(text, origin);
            return false;
        }
        const auto joined = open_->text + " " + std::string(line);
        const auto whole = trim(without_comment(joined).first);
        const bool is_directive = std::holds_alternative<Directive>(lines_[open_->place]);
        Open& open = *open_;
        if (!(is_directive ? continue_directive(open, whole, text, origin, follows)
                           : continue_move(open, whole, text, origin, follows)))
            return false;
        open.text = joined;
        // Each wrap has the whole line read again.
        constexpr int most_wraps = 200;
        if (++open.wraps > most_wraps || open.text.size() > longest_line)
            throw Unusable(open.origin,
                           "With what is wrapped below it, this line is over the limit of 200 lines or 100,000 bytes.");
        return true;
    }

    bool continue_directive(const Open& open, std::string_view whole, std::string_view text, const Origin& origin, bool follows)
    {
        const auto keyword = std::get<Directive>(lines_[open.place]).action;
        const bool is_open_ended = !contains(Words{"end",    "after",   "provost", "scenario", "fingerprint", "game",    "dice",
                                                   "seal",   "key",     "join",    "chain",    "link",        "receipt", "agree",
                                                   "refuse", "upgrade", "orders",  "draw",     "rekey",       "warrant"},
                                             keyword);
        const bool plain = is_all_log_words(text, open.text.find("=>") != npos);
        // To lose even an unknown variant would be to judge by other rules.
        const bool lists_ids = keyword == "variants" &&
                               text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_, ") == npos &&
                               !could_be_bare_move(text);
        if (follows && (breaks_off(open) || (plain && is_open_ended) || lists_ids)) {
            lines_[open.place] = parse_directive(whole, open.origin);
            return true;
        }
        if (plain && (keyword == "variants" || keyword == "setting"))
            flag_tail(text, origin);
        return false;
    }

    bool continue_move(const Open& open, std::string_view whole, std::string_view text, const Origin& origin, bool follows)
    {
        auto move = parse_move(whole, open.origin);
        const bool plain = is_all_log_words(text, open.text.find("=>") != npos);
        const bool has_dice_twice = text.starts_with('[') && open.text.find(']') != npos; // as with a footnote mark
        const bool fits = move && vocabulary_.has_room_for(*move) && !has_dice_twice;
        const bool is_unfinished = vocabulary_.is_unfinished(std::get<LoggedMove>(lines_[open.place]));
        if (follows && move && (breaks_off(open) || (fits && (plain || is_unfinished)))) {
            lines_[open.place] = std::move(*move);
            return true;
        }
        const bool ends_like_tail = text.find("=>") != npos || (text.ends_with(']') && has_digit(text));
        if ((plain && fits) ||
            (follows && ((plain && has_digit(text)) || ends_like_tail || (fits && is_partly_log_words(split_words(text))))))
            flag_tail(text, origin);
        return false;
    }

    /// A move that has lost its side or its colon.
    [[nodiscard]] bool could_be_bare_move(std::string_view text) const
    {
        auto words = split_words(fold(text));
        const bool has_side =
            words.size() > 1 && vocabulary_.is_side(words.front().substr(0, words.front().find_first_of(";.,/")));
        if (has_side)
            words.erase(words.begin());
        if (words.empty() || !vocabulary_.is_action(words.front()))
            return false;
        words.erase(words.begin());
        return is_all_log_words(join(words, " "), false);
    }

    /// `side: action` anywhere, as when a mailer has run lines together or numbered them.
    [[nodiscard]] bool holds_move(std::string_view text) const
    {
        for (auto colon = text.find(':'); colon != npos; colon = text.find(':', colon + 1)) {
            constexpr std::size_t reach = 80;
            const auto before = split_words(fold(text.substr(colon - std::min(colon, reach), std::min(colon, reach))));
            const auto rest = text.substr(std::min(text.find_first_not_of("*_", colon + 1), text.size()));
            const auto after = split_words(fold(rest.substr(0, reach)));
            if (before.empty() || after.empty())
                continue;
            const auto side = without_markup(before.back());
            const auto action = without_markup(after.front());
            const auto ids = std::count_if(after.begin() + 1, after.end(),
                                           [&](const std::string& word) { return has_digit(word) && vocabulary_.is_name(word); });
            const bool is_side = vocabulary_.is_side(side.substr(0, side.find('/')));
            const bool is_named = after.size() > 1 && vocabulary_.is_name(after[1]);
            const bool is_like_action = vocabulary_.resembles_action(action);
            if ((is_side && (is_like_action || is_named || ids > 0)) || (is_named && is_like_action))
                return true;
        }
        return false;
    }

    void flag_if_suspect(std::string_view text, const Origin& origin)
    {
        // "@waiv red 3" matters, and "@bob" in a signature does not.
        const auto words = split_words(text);
        const bool like_directive = text.starts_with('@') && words.size() > 1 && is_log_word(words[1]);
        if (flagged_ != origin.line && (like_directive || holds_move(text) || could_be_bare_move(text) || layout_.is_snip(text)))
            lines_.emplace_back(SkippedText{origin, std::string(text), false, layout_.quotation()});
    }

    const Vocabulary& vocabulary_;
    MailLayout layout_;
    std::vector<LogLine> lines_;
    std::optional<Open> open_;
    mutable std::unordered_set<std::string> words_used_;
    mutable std::string words_to_learn_; ///< a line for each that is not yet among those
    std::vector<Comments> comments_;
    bool adjacent_ = false;
    bool was_prose_ = false;
    std::optional<std::size_t> below_prose_; ///< the last line, if it is a move that stands directly below a sentence
    bool is_below_line_ = false;             ///< whether only indented comments have come since the last move or @ line
    bool in_comment_ = false;
    int flagged_ = -1;
};

} // namespace

std::string head_of_log(std::string_view bytes, const std::string& file)
{
    auto text = text_of_log(bytes, file);
    const auto start = text.find("@module ");
    if (start == npos || start != text.rfind("@module ") || text.find("@upgrade") != npos)
        return text;
    const auto past_colons = [&](std::size_t place, int colons) {
        for (; colons > 0 && place != npos; --colons)
            place = text.find('\n', text.find(':', place));
        return place;
    };
    // Each move has a colon. No header has so many, and no @ line that is wrapped has more than a few.
    constexpr int in_header = 40;
    constexpr int in_line = 4;
    const auto end = past_colons(start, in_header);
    text.resize(std::min({end, past_colons(text.rfind('@', end), in_line), text.size()}));
    return text;
}

std::vector<LogLine> read_log(std::string_view bytes, const Origin& start, const Vocabulary& vocabulary)
{
    const auto text = plain_punctuation(text_of_log(bytes, start.file));
    if (text.find('\0') != npos)
        throw Unusable({start.file}, "This is not a log: it is no text file.");
    const auto lines = split(text, '\n');
    MailReader reader(vocabulary, static_cast<std::size_t>(std::ranges::count_if(lines, may_start_line)));
    auto origin = start;
    for (const auto& line : lines) {
        if (line.size() > longest_line)
            throw Unusable(origin, "This line is over the limit of 100,000 bytes.");
        reader.read(line, origin);
        ++origin.line;
    }
    return reader.finish();
}

} // namespace provost
