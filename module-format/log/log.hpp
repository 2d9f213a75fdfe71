#pragma once

#include "module-format/base/fault.hpp"
#include "module-format/base/text.hpp"

#include <map>
#include <variant>

namespace provost {

constexpr int log_format = 1;

/// `value`, `name=value` or `name=a,b`.
struct Term {
    std::string name; ///< folded; empty for one given by its place
    Words values;     ///< without their quotes
};

/// How a line stands in its mail.
struct Quotation {
    int depth = 0;
    bool is_attributed = false; ///< below a line such as "On Monday, Ann wrote:"
    bool is_adrift = false;     ///< in a further mail or attachment, with no header above it there
};

/// A move as it was written. Only the rules can tell what its words name.
struct LoggedMove {
    Origin origin;
    std::string text;
    std::string side;
    std::string seat;
    std::string proxy; ///< the side that answers for `side`
    std::string action;
    std::vector<Term> terms;
    std::vector<int> dice;
    bool declared = false; ///< written with [?]
    std::vector<Term> claims;
    std::string flaw; ///< why it cannot be read whole
    Words comments;   ///< on its line, indented directly below it, or else above it
    Quotation quotation;
    bool may_be_talk = false; ///< as in "Red: move your guards next time!"
};

/// An @ line, with its words read like those of a move. Its keyword is the `action`.
struct Directive : LoggedMove {};

/// Text that is no move, but might be one or the tail of one.
struct SkippedText {
    Origin origin;
    std::string text;
    bool is_tail = false; ///< it may belong to the move before it
    Quotation quotation;
    std::string missing_turn; ///< if it is a sign that the sender's new turn was not read: the message
};

using LogLine = std::variant<LoggedMove, Directive, SkippedText>;

/// What the reader needs to know of a module to tell a log from the mail around it. Words come folded.
class Vocabulary {
public:
    virtual ~Vocabulary() = default;
    [[nodiscard]] virtual bool is_side(const std::string& word) const = 0;
    [[nodiscard]] virtual bool is_action(const std::string& word) const = 0;
    /// Whether it is an action, a slip for one, or the first word of one.
    [[nodiscard]] virtual bool resembles_action(const std::string& word) const = 0;
    /// Whether it names anything that a move or an @ line could hold.
    [[nodiscard]] virtual bool is_name(const std::string& word) const = 0;
    /// Whether it could be a slip of the pen for a counter or space.
    [[nodiscard]] virtual bool resembles_name(const std::string& word) const = 0;
    /// Whether the move still lacks a param that its action requires.
    [[nodiscard]] virtual bool is_unfinished(const LoggedMove& move) const = 0;
    /// Whether one of the action's params is any text.
    [[nodiscard]] virtual bool takes_text(const std::string& action) const = 0;
    /// Whether the action has a place for each of the move's words.
    [[nodiscard]] virtual bool has_room_for(const LoggedMove& move) const = 0;
};

/// Reads one line that has been freed of mail damage. Nothing if it has not the shape `side: action ...`.
std::optional<LoggedMove> parse_move(std::string_view line, const Origin& origin);

/// The same for a line that starts with @.
Directive parse_directive(std::string_view line, const Origin& origin);

/// The words of a move after its action, into `move`.
void parse_terms(std::string_view text, LoggedMove& move);

/// The line up to its comment, and whether that leaves a quote open.
std::pair<std::string_view, bool> without_comment(std::string_view line);

/// Quotes a word if it needs that to be read back as one.
std::string quote_if_needed(const std::string& word);

/// "Move 6: text" is a comment on move 6, wherever it stands. Gives the number and the text, or 0 and all of it.
std::pair<int, std::string> subject_of_comment(std::string_view comment);

/// Enough of it to hold its first header, decoded. All of it if it has none, or more that bears on its rules.
std::string head_of_log(std::string_view bytes, const std::string& file);

/// The lines of a log, as a mail delivers it. `start` is where the bytes begin.
std::vector<LogLine> read_log(std::string_view bytes, const Origin& start, const Vocabulary& vocabulary);

} // namespace provost
