#pragma once

#include "checker/play/timeline.hpp"
#include "checker/replay/check.hpp"
#include "checker/script/rule_compiler.hpp"
#include "checker/trust/request.hpp"

namespace provost {

/// A game as one player holds it: the text of its log, and what checking that text gives. Each change appends to the text.
/// Whatever is refused throws Unusable, and changes nothing.
class Match {
public:
    struct Identity {
        std::string signer; ///< "blue", "north/alice" or "director"
        SigningKey key;
    };

    struct Terms {
        bool keeps_spelling = true; ///< false writes the log afresh, as is done anyway when it comes in several copies
        bool is_playtest = false;   ///< whether anything can be undone, and every line is trusted
        bool undoes_rolls = false;
        Words trusted_lines;
        std::optional<Identity> identity; ///< with none, nothing is sealed
        std::filesystem::path secrets;    ///< the folder where his are kept; with none, secret params are logged in the open
        RefereeLine referee;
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
    /// The declared move, or the referee's deal, whose turn it is.
    [[nodiscard]] std::optional<int> awaited_roll() const;
    /// Whether its dice can be had without another mail.
    [[nodiscard]] bool can_roll() const;
    void roll_awaited();
    /// Whether more moves can be declared behind those that await an exchange.
    [[nodiscard]] bool can_declare_more() const;
    /// Those that are not open, by number, with their true words.
    [[nodiscard]] std::map<int, std::string> own_secrets() const;
    /// Opens one of his secret moves.
    void reveal(int move);
    void equip(std::optional<Identity> identity, std::filesystem::path secrets, RefereeLine referee);
    /// Must put the text on disk.
    std::function<void()> before_asking;
    /// An @ line, without its @.
    void direct(const std::string& line);
    void comment(int move, const std::string& text);
    void trust(const std::string& line);

    [[nodiscard]] bool can_undo() const { return !undo_lengths_.empty(); }
    [[nodiscard]] bool can_redo() const { return !undone_.empty(); }
    void undo();
    void redo();

    [[nodiscard]] bool has_unsent() const { return history_.ended < history_.entries.size() || can_undo() || owes_proof(); }
    /// Ends what has been played with whatever he owes, its date, his seal and an @end.
    void send(const std::string& author, const std::string& date);
    /// The same, even if he has played nothing.
    void seal(const std::string& author, const std::string& date);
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
    void give_ordered_answers(const std::string& author);
    void prepare(LoggedMove& move);
    /// Puts the text back if it throws, unless the referee has been asked.
    void all_or_nothing(const std::function<void()>& change);

    // match_proofs.cpp
    /// Throws Unusable unless he has one, and its key is the one that the game has for him.
    [[nodiscard]] const Identity& identity() const;
    [[nodiscard]] bool owes_proof() const;
    [[nodiscard]] bool owes_first_link() const;
    [[nodiscard]] std::string own_link(int number) const;
    void refuse_to_vouch() const;
    void refuse_before_all_have_sealed() const;
    void append_proof(const std::string& keyword, const std::string& digits);
    void join_game();
    void give_second_link();
    void pay_debts();
    void append_seal();
    RefereeAnswer ask_referee(RefereeRequest request);
    std::vector<int> proven_dice(int number);
    [[nodiscard]] std::optional<int> awaited_deal() const;
    void ask_for_deal(int number);
    void veil(LoggedMove& logged, const Move& move);
    void keep_secret(const std::string& commitment, const std::string& opening) const;
    [[nodiscard]] std::string kept_opening(int move) const;
    void recall_secrets();
    void open_secret(int move);
    void open_what_it_shows(const std::map<Holder, bool>& secrets_read);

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
    std::size_t fixed_length_ = 0; ///< of the text that nothing may take back
    std::string undo_stop_ = "Only what has been played since the game was opened can be undone.";
};

/// As 2026-03-14, in UTC.
std::string today();

} // namespace provost
