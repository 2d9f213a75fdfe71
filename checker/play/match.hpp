#pragma once

#include "checker/audit/check.hpp"
#include "checker/play/timeline.hpp"

namespace provost {

/// A game as one player holds it: the text of its log, and what checking that text gives. Each change appends to the text.
/// Whatever is refused throws Unusable, and changes nothing.
class Match {
public:
    struct Terms {
        bool keeps_spelling = true; ///< false writes the log afresh, as is done anyway when it comes in several copies
        bool is_playtest = false;   ///< whether anything can be undone
        Words trusted_lines;
    };

    /// The module must outlive the match.
    Match(const Module& module, std::vector<LogFile> files, Terms terms);
    Match(const Match&) = delete;
    Match& operator=(const Match&) = delete;

    [[nodiscard]] const Module& module() const { return rulesets_.module(); }
    [[nodiscard]] const std::string& text() const { return files_.front().bytes; }
    [[nodiscard]] const History& history() const { return history_; }
    [[nodiscard]] const CheckedGame& checked() const { return checked_; }
    /// Whoever tries moves on it must take them back. It is another object after each change.
    [[nodiscard]] Game& game() const { return *checked_.game; }
    [[nodiscard]] const Timeline& timeline() const { return timeline_; }
    [[nodiscard]] const Terms& terms() const { return terms_; }
    /// Where the files that it was made from disagreed. The earlier stands.
    [[nodiscard]] const std::vector<Divergence>& divergences() const { return divergences_; }
    [[nodiscard]] bool is_taken_back(int move) const { return replay_->is_taken_back(move); }
    /// The side for which this move was answered, if it has yet to accept that.
    [[nodiscard]] std::string answered_for(int move) const;

    /// Text that might be a move keeps the game from going on, since our @end would vouch for its absence.
    [[nodiscard]] bool has_skipped_text() const;
    void drop_skipped_text();

    /// Rolls the dice that it needs and has not, and claims its results. A move that breaks rules is marked so.
    /// Then come the answers that other sides' standing orders give.
    void play(LoggedMove move, const std::string& comment = "");
    /// The declared move that can be rolled for now.
    [[nodiscard]] std::optional<int> awaited_roll() const;
    void roll_awaited();
    /// An @ line, without its @.
    void direct(const std::string& line);
    void comment(int move, const std::string& text);
    void trust(const std::string& line);

    [[nodiscard]] bool can_undo() const { return !undo_lengths_.empty(); }
    [[nodiscard]] bool can_redo() const { return !undone_.empty(); }
    /// Why there is nothing to undo.
    [[nodiscard]] const std::string& undo_stop() const { return undo_stop_; }
    void undo();
    void redo();

    [[nodiscard]] bool has_unsent() const { return history_.ended < history_.entries.size() || can_undo(); }
    /// Ends what has been played with its date and an @end.
    void send(const std::string& author, const std::string& date);
    /// Takes all that it holds as sent.
    void close_sending();
    /// This author's lines since the last of anyone else's, as a continuation; the whole log if there is none such.
    [[nodiscard]] std::string continuation(const std::string& author) const;

private:
    void read();
    [[nodiscard]] ReplayOptions replay_options();
    void begin_change();
    void append_line(const std::string& text, const std::string& comment = "");
    void append_move(LoggedMove move, const std::string& comment);
    void append_comment(int move, const std::string& text, bool is_below_it);
    void stop_undo(std::string reason);

    Rulesets rulesets_;
    std::vector<LogFile> files_;
    Terms terms_;
    History history_;
    std::vector<Divergence> divergences_;
    CheckedGame checked_;
    Timeline timeline_;
    std::unique_ptr<Replay> replay_;
    std::vector<std::size_t> undo_lengths_; ///< of the text
    Words undone_;
    std::string undo_stop_ = "Only what has been played since the game was opened can be undone.";
};

/// The side, or director, in whose name a line stands. Empty for an @roll, which is anyone's.
std::string author_of(const Entry& entry);

/// As 2026-03-14, in UTC.
std::string today();

} // namespace provost
