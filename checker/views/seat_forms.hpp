#pragma once

// What a player or the director is asked before a line is written. The logic must outlive the form.

#include "checker/play/board_logic.hpp"
#include "checker/views/form.hpp"

namespace provost {

/// Those that have nothing to ask throw Unusable.
Form orders_form(BoardLogic& logic);
Form resignation_form(BoardLogic& logic);
Form forfeit_form(BoardLogic& logic);
Form adjudication_form(BoardLogic& logic);
Form substitute_form(BoardLogic& logic);
Form new_key_form(BoardLogic& logic);
/// On the move that is shown, or on the last.
Form comment_form(BoardLogic& logic);
Form secret_form(BoardLogic& logic);
/// These two begin a draft: of any action, allowed or not; and of a standing order.
Form any_action_form(BoardLogic& logic);
Form one_answer_form(BoardLogic& logic);

[[nodiscard]] bool has_standing_orders(const BoardLogic& logic);
void withdraw_orders(BoardLogic& logic);
void offer_draw(BoardLogic& logic);
/// To before the move that is shown.
void return_turn(BoardLogic& logic);

} // namespace provost
