#pragma once

#include "checker/play/forecast.hpp"
#include "checker/play/roller.hpp"

namespace provost {

/// A game as one player holds it. Each change appends to its log. Whatever is refused throws Unusable, and changes nothing.
class Match {
public:
    /// The module must outlive the match.
    Match(const Module& module, std::vector<LogFile> files, MatchTerms terms);
    Match(const Match&) = delete;
    Match& operator=(const Match&) = delete;

    [[nodiscard]] const Module& module() const { return log_.module(); }
    [[nodiscard]] const std::string& text() const { return log_.text(); }
    [[nodiscard]] const History& history() const { return log_.history(); }
    [[nodiscard]] const CheckedGame& checked() const { return log_.checked(); }
    /// Whoever tries moves on it must take them back. It is another object after each change.
    [[nodiscard]] Game& game() const { return log_.game(); }
    [[nodiscard]] const Timeline& timeline() const { return log_.timeline(); }
    [[nodiscard]] const MatchTerms& terms() const { return terms_; }
    /// Where the files that it was made from disagreed. The earlier stands.
    [[nodiscard]] const std::vector<Divergence>& divergences() const { return log_.divergences(); }
    [[nodiscard]] bool is_taken_back(int move) const { return log_.replay().is_taken_back(move); }
    /// The side for which this move was answered, if it has yet to accept that.
    [[nodiscard]] std::string answered_for(int move) const;

    /// Text that might be a move keeps the game from going on, since our @end would vouch for its absence.
    [[nodiscard]] bool has_skipped_text() const { return log_.has_skipped_text(); }
    void drop_skipped_text() { log_.rewrite(); }

    /// The move's forecast. If it only sets off the dice of answers that are given by themselves, it takes those in.
    [[nodiscard]] Forecast outlook(const Move& move, const std::string& holder) const;
    /// Rolls the dice that it needs and has not, and claims its results. A move that breaks rules is marked so.
    /// Then come the answers that standing orders give, and the forced ones.
    void play(LoggedMove move, const std::string& comment = "");
    /// The declared move, or the referee's deal, whose turn it is.
    [[nodiscard]] std::optional<int> awaited_roll() const { return roller_.awaited_roll(); }
    /// Whether its dice can be had without another mail.
    [[nodiscard]] bool can_roll() const { return roller_.can_roll(); }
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
    /// What others have asked in a sending, and this side must answer before it plays or seals.
    [[nodiscard]] std::vector<Request> requests_to(const std::string& side) const;
    /// An @ line, without its @.
    void direct(const std::string& line);
    /// The same, of the present move. Words with spaces are quoted, and empty ones left out.
    void write_line(const std::string& keyword, const std::string& author, const Words& words = {});
    /// Seats a substitute, or with no name replaces a lost key. It takes effect with the author's seal.
    void hand_over(const std::string& author, const Seat& seat, const std::string& name, const std::string& key);
    /// Null if the side has none in force.
    [[nodiscard]] const Habits* habits_of(SideId side) const { return log_.replay().habits_of(side); }
    /// Writes those that are other than the ones in force.
    void give_orders(SideId side, const Habits& habits);
    void comment(int move, const std::string& text);
    void trust(const std::string& line);

    [[nodiscard]] bool can_undo() const { return undo_.can_undo(); }
    [[nodiscard]] bool can_redo() const { return undo_.can_redo(); }
    void undo() { undo_.undo(); }
    void redo() { undo_.redo(); }
    [[nodiscard]] const UndoHistory::Steps& undo_steps() const { return undo_.steps(); }
    /// Those of an earlier match with this very text.
    void resume_undo(UndoHistory::Steps steps) { undo_.resume(std::move(steps)); }

    [[nodiscard]] bool has_unsent() const
    {
        return history().ended < history().entries.size() || can_undo() || signatory_.owes_proof();
    }
    /// Ends what has been played with whatever he owes, its date, his seal and an @end.
    void send(const std::string& author, const std::string& date);
    /// The same, even if he has played nothing.
    void seal(const std::string& author, const std::string& date);
    /// Takes all that it holds as sent.
    void close_sending();
    /// This author's lines since the last of anyone else's, as a continuation; the whole log if there is none such.
    [[nodiscard]] std::string continuation(const std::string& author) const;

private:
    void demand_answer(const std::string& side) const;
    void prepare(LoggedMove& move);
    void append_move(LoggedMove move, const std::string& comment);
    bool give_automatic_answer(const std::string& holder);
    /// As far as play goes without anyone's choice. His own declared moves roll only once he has begun to.
    void carry_on(const std::string& holder, bool has_rolled);
    void roll_declared(int number);

    MatchTerms terms_;
    OpenLog log_;
    UndoHistory undo_{log_};
    Signatory signatory_{log_, undo_};
    Roller roller_{log_, undo_, signatory_, before_asking};
};

} // namespace provost
