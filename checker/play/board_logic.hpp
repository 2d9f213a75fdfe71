#pragma once

#include "checker/play/forecast.hpp"
#include "checker/play/kept_games.hpp"
#include "checker/play/move_draft.hpp"
#include "module-format/base/tone.hpp"

namespace provost {

/// What a board shows over the position. Later marks lie on earlier ones.
struct BoardView {
    enum class Meaning : std::uint8_t { allowed, undecided, chosen, forbidden };

    struct Mark {
        SpaceId space;
        Meaning meaning = Meaning::allowed;
        std::string label;
    };

    struct Arrow {
        std::vector<SpaceId> spaces;
        Meaning meaning = Meaning::allowed;
    };

    std::optional<SpaceId> inspected;
    std::vector<Mark> spaces_on_offer;
    std::vector<PieceId> pieces_on_offer;
    std::vector<PieceId> chosen_pieces;
    std::vector<PieceId> idle_pieces;  ///< his own that may still act in this phase, and have not
    std::vector<PieceId> bound_pieces; ///< that keep him from ending it
    std::vector<Arrow> arrows;
    std::vector<Mark> outlines;
};

/// A board with no window: it takes clicks on an open game, and gives a view. It holds the moment being looked at, the
/// selection, and the move being made.
class BoardLogic {
public:
    /// Each implies those after it.
    enum class Change : std::uint8_t { game, place, draft };
    enum class Purpose : std::uint8_t { own_move, for_opponent, standing_order };

    /// Opens with a briefing on the moves that have not been seen.
    BoardLogic(HeldGame held, RefereeLine referee);

    std::function<void(Change)> on_change;
    /// With nothing, that all is well again.
    std::function<void(const std::string&, Tone)> on_message = [](const std::string& /*message*/, Tone /*tone*/) {};

    [[nodiscard]] HeldGame& held() { return held_; }
    [[nodiscard]] const HeldGame& held() const { return held_; }
    [[nodiscard]] const Match& match() const { return *held_.match; }
    /// Changes the game, and keeps its copy. False, after telling why, if that is refused.
    bool change(const std::function<void(Match&)>& how);
    void keep() const;

    // Who is playing.
    /// Every side and seat.
    [[nodiscard]] std::vector<Seat> seats() const;
    void take_seat(Seat seat);
    /// The side in whose name he writes, or director. One who plays all sides is the one that must act.
    [[nodiscard]] std::string author() const;
    /// The same, for a line that only the other side of `opponent` may write.
    [[nodiscard]] std::string author_against(const std::string& opponent) const;
    [[nodiscard]] bool is_mine(std::optional<SideId> side, const std::string& post = "") const;

    // A place is 0 at the start, then one after each step of the timeline, and last the present, where play goes on.
    [[nodiscard]] std::size_t place() const { return place_; }
    [[nodiscard]] std::size_t present() const { return match().timeline().steps().size() + 1; }
    [[nodiscard]] bool is_present() const { return place_ == present() && !briefing_; }
    [[nodiscard]] std::size_t place_of(const Finding& finding) const;
    void go_to(std::size_t place);
    /// Null once he has gone to any place. Until then the present is shown, and the place is the one before the first new move.
    [[nodiscard]] const Briefing* briefing() const { return briefing_ ? &*briefing_ : nullptr; }
    [[nodiscard]] const Telling& telling(std::size_t step) const;
    /// Null at the start and in the present.
    [[nodiscard]] const Timeline::Step* step() const;
    [[nodiscard]] const Timeline::Visit* visit() const { return visit_.get(); }
    /// The step that is shown, or in the present the last.
    [[nodiscard]] std::optional<std::size_t> last_step() const;
    [[nodiscard]] Game& shown() const;

    // The selection.
    [[nodiscard]] std::optional<SpaceId> inspected() const { return inspected_; }
    [[nodiscard]] std::optional<PieceId> selected() const { return selected_; }

    // The move being made.
    /// What he may do now, and what he may answer for the opponent.
    [[nodiscard]] const std::vector<Move>& own_actions() const { return own_actions_; }
    /// What keeps him from ending the phase.
    [[nodiscard]] const Findings& duties() const { return duties_; }
    [[nodiscard]] const std::vector<Move>& opponents_answers() const { return opponents_answers_; }
    /// Whether a question for the opponent holds up his own phase, in which he could declare more to go in the same mail.
    [[nodiscard]] bool can_declare_ahead() const;
    void declare_ahead();
    [[nodiscard]] bool is_ahead() const { return ahead_ != nullptr; }
    /// Every action, allowed or not.
    [[nodiscard]] std::vector<Move> all_actions(std::optional<SideId> side = std::nullopt) const;
    /// Those of his own that could name the piece.
    [[nodiscard]] std::vector<Move> actions_for(PieceId piece) const;
    [[nodiscard]] MoveDraft* draft() { return draft_ ? &*draft_ : nullptr; }
    /// Tells one draft from the next.
    [[nodiscard]] int draft_number() const { return draft_number_; }
    [[nodiscard]] Purpose purpose() const { return purpose_; }
    [[nodiscard]] bool is_by_selection() const { return is_by_selection_; }
    /// Null until the draft is complete.
    [[nodiscard]] const Forecast* forecast() const { return forecast_ ? &*forecast_ : nullptr; }

    /// An action with nothing to choose and nothing to warn of is played at once.
    void begin(const Move& blank, Purpose purpose = Purpose::own_move);
    void edit_draft(const std::function<void(MoveDraft&)>& how);
    /// The spaces of the draft's path, or just its end, by their ids or names.
    void type_path(const std::string& text);
    void cancel();
    [[nodiscard]] bool can_play() const;
    void play_draft();
    // What has been typed for the draft.
    std::string comment;
    std::string own_dice; ///< rolled elsewhere; with none, Provost rolls

    [[nodiscard]] BoardView view(std::optional<SpaceId> hovered);

    /// An entry of the menu that a second button opens.
    struct Offer {
        std::string label;
        std::optional<PieceId> piece;
        Move blank;
    };

    // Gestures on the board. Pieces come with the likeliest first.
    void click(std::optional<SpaceId> space, const std::vector<PieceId>& pieces, bool goes_there = false);
    void select(std::optional<SpaceId> space, std::optional<PieceId> piece);
    /// Selects what is there, and gives what can be done with it.
    std::vector<Offer> open_menu(std::optional<SpaceId> space, const std::vector<PieceId>& pieces);
    void take_offer(const Offer& offer);
    /// Whether a press on them may start a drag.
    [[nodiscard]] bool can_lift(const std::vector<PieceId>& pieces) const;
    /// Gives the piece that is taken up.
    std::optional<PieceId> lift(const std::vector<PieceId>& pieces);
    void drop(PieceId piece, std::optional<SpaceId> space, const std::vector<PieceId>& pieces);

private:
    void tell(Change change) const;
    [[nodiscard]] Seat likeliest_seat() const;
    /// Gives the match his key, his secrets and a line to the referee.
    void equip();
    void arrive();
    void note_seen();
    void find_actions();
    void mark_pieces();
    /// On which moves are drafted.
    [[nodiscard]] Game& table() const { return ahead_ ? *ahead_ : match().game(); }
    /// Those of the draft, or else the selected one.
    [[nodiscard]] std::vector<PieceId> chosen_pieces() const;
    void start_draft(std::optional<MoveDraft> draft, Purpose purpose, bool is_by_selection);
    void draft_for(PieceId piece);
    void weigh_draft();
    PieceId likeliest_to_move(std::vector<PieceId> pieces);
    bool aim(PieceId piece, SpaceId space, const std::vector<PieceId>& targets);
    [[nodiscard]] bool needs_no_second_look();

    HeldGame held_;
    RefereeLine referee_;
    std::size_t place_ = 0;
    std::unique_ptr<Timeline::Visit> visit_;
    std::unique_ptr<Game> opening_;
    std::optional<Briefing> briefing_;
    mutable std::map<std::size_t, Telling> tellings_;
    bool wants_ahead_ = false;
    std::unique_ptr<Game> ahead_; ///< the present, without the question that waits
    std::vector<PieceId> idle_pieces_;
    std::vector<PieceId> bound_pieces_;
    Findings duties_;
    std::optional<SpaceId> inspected_;
    std::optional<PieceId> selected_;
    std::vector<Move> own_actions_;
    std::vector<Move> opponents_answers_;
    std::optional<MoveDraft> draft_;
    int draft_number_ = 0;
    Purpose purpose_ = Purpose::own_move;
    bool is_by_selection_ = false;  ///< the draft only follows from a click, and another click may replace it
    bool is_doubtful_pick_ = false; ///< another piece of the stack might have been meant
    std::optional<Forecast> forecast_;
};

} // namespace provost
