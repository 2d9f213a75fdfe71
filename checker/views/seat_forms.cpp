#include "checker/views/seat_forms.hpp"

#include "checker/replay/summary.hpp"
#include "module-format/base/lua_tokens.hpp"

#include <fmt/core.h>

namespace provost {
namespace {

Form::Field side_field(BoardLogic& logic, const std::string& label,
                       const std::vector<std::pair<std::string, std::string>>& others = {})
{
    Form::Field field{"side", label, Form::Field::Entry::choice};
    const auto& checked = logic.match().checked();
    for (const auto& seat : logic.seats()) {
        const auto side = checked.rules->find_side(seat.side);
        const bool is_open = logic.held().own_seat().is_director() || logic.is_mine(side, seat.post);
        // A result is a whole side's.
        const auto word = others.empty() ? seat.text() : seat.side;
        if (side && is_open && !contains(field.choices, word)) {
            field.choices.push_back(word);
            field.captions.push_back(printable(player_title(checked, {*side}) + (word == seat.side ? "" : ", " + seat.post)));
        }
    }
    for (const auto& [word, caption] : others) {
        field.choices.push_back(word);
        field.captions.push_back(caption);
    }
    field.value = field.choices.empty() ? "" : field.choices.front();
    return field;
}

Form line_form(BoardLogic& logic, const std::string& title, const std::string& keyword, std::vector<Form::Field> fields)
{
    fields.push_back(
        {.key = "why", .label = "Remark", .help = "It goes into the log. Until you send the game, Undo takes this back."});
    return {title, fields, [&logic, keyword, fields](const Form::Answers& answers) {
                Words words;
                words.reserve(fields.size());
                for (const auto& field : fields)
                    words.push_back(answers.at(field.key));
                logic.change([&, author = logic.author()](Match& match) { match.write_line(keyword, author, words); });
            }};
}

Form hand_over_form(BoardLogic& logic, bool is_substitute)
{
    std::vector fields{side_field(logic, is_substitute ? "Who leaves" : "Whose key is lost")};
    if (is_substitute)
        fields.push_back({"name", "The substitute's name"});
    fields.push_back({.key = "key",
                      .label = is_substitute ? "His key" : "His new key",
                      .help = "The digits that he finds under My Key. It takes effect when you send the game."});
    return {is_substitute ? "Seat a Substitute" : "Replace a Lost Key", fields,
            [&logic, is_substitute](const Form::Answers& answers) {
                const auto key = trim(answers.at("key")).empty() ? "" : public_key_from(answers.at("key"));
                const auto name = is_substitute ? answers.at("name") : "";
                if (is_substitute && trim(name).empty())
                    throw Unusable("Give the substitute's name.");
                logic.change([&, author = logic.author()](Match& match) {
                    match.hand_over(author, Seat::named(answers.at("side")), name, key);
                });
            }};
}

Form action_form(BoardLogic& logic, const std::string& title, const std::string& help, const std::vector<Move>& actions,
                 BoardLogic::Purpose purpose)
{
    Form::Field field{"action", "Action", Form::Field::Entry::choice, "", help};
    for (const auto& blank : actions) {
        field.choices.push_back(blank.action->id);
        field.captions.push_back(printable(blank.action->definition->name));
    }
    field.value = field.choices.at(0);
    return {title, {field}, [&logic, actions, purpose](const Form::Answers& answers) {
                const auto is_chosen = [&](const Move& blank) { return blank.action->id == answers.at("action"); };
                if (const auto blank = std::ranges::find_if(actions, is_chosen); blank != actions.end())
                    logic.begin(*blank, purpose);
            }};
}

} // namespace

Form orders_form(BoardLogic& logic)
{
    const auto& rules = logic.match().game().rules();
    const auto side = rules.find_side(logic.author());
    const auto* own = side ? logic.match().habits_of(*side) : nullptr;
    Form form{"Standing Orders, for While You Are Away"};
    for (const auto* action : answerable_actions(rules)) {
        // It has nothing to choose, and is answered by itself where it must be.
        if (action->params.empty() && !action->usually)
            continue;
        const auto habit = habit_for(*action, own != nullptr ? *own : Habits());
        auto open = habits_open_to(*action);
        if (!contains(open, habit))
            open.push_back(habit);
        auto& field = form.fields.emplace_back(Form::Field{action->id, printable(action->name), Form::Field::Entry::choice,
                                                           std::string(name_of(habit)), single_spaced(action->text)});
        for (const auto each : open) {
            field.choices.emplace_back(name_of(each));
            field.captions.push_back(capitalised(std::string(in_words(each, *action))));
        }
    }
    if (form.fields.empty() || !side)
        throw Unusable("This game never asks you anything in your opponent's turn.");
    form.take = [&logic, side = *side](const Form::Answers& answers) {
        Habits habits;
        for (const auto& [action, name] : answers)
            habits[action] = habit_called(name).value_or(Habit::ask);
        logic.change([&](Match& match) { match.give_orders(side, habits); });
    };
    return form;
}

Form resignation_form(BoardLogic& logic)
{
    return line_form(logic, "Resign the Game", "resign", {});
}

Form forfeit_form(BoardLogic& logic)
{
    return line_form(logic, "Forfeit the Game", "forfeit", {side_field(logic, "Who forfeits", {{"both", "Both"}})});
}

Form adjudication_form(BoardLogic& logic)
{
    return line_form(logic, "Adjudicate the Game", "adjudicate",
                     {side_field(logic, "Who wins", {{"draw", "Nobody: it is a draw"}, {"none", "Take back my last decision"}})});
}

Form substitute_form(BoardLogic& logic)
{
    return hand_over_form(logic, true);
}

Form new_key_form(BoardLogic& logic)
{
    return hand_over_form(logic, false);
}

Form comment_form(BoardLogic& logic)
{
    const int move = logic.match().timeline().steps().at(logic.last_step().value_or(0)).move.number;
    return {fmt::format("Comment on Move {}", move), {{"comment", "Comment"}}, [&logic, move](const Form::Answers& answers) {
                logic.change([&](Match& match) { match.comment(move, answers.at("comment")); });
            }};
}

Form secret_form(BoardLogic& logic)
{
    Form::Field field{"move", "Secret", Form::Field::Entry::choice, "", "Your opponent will see it, and it will be judged."};
    for (const auto& [move, text] : logic.match().own_secrets()) {
        field.choices.push_back(std::to_string(move));
        field.captions.push_back(printable(fmt::format("Move {}: {}", move, text)));
    }
    field.value = field.choices.at(0);
    return {"Open a Secret", {field}, [&logic](const Form::Answers& answers) {
                logic.change([&](Match& match) { match.reveal(std::stoi(answers.at("move"))); });
            }};
}

Form any_action_form(BoardLogic& logic)
{
    return action_form(logic, "Any Action", "The judge will say which rules it breaks.", logic.all_actions(),
                       BoardLogic::Purpose::own_move);
}

Form one_answer_form(BoardLogic& logic)
{
    auto actions = logic.all_actions();
    std::erase_if(actions, [](const Move& move) {
        return !contains(move.action->definition->during, "decision") || move.action->id == "decline";
    });
    if (actions.empty())
        throw Unusable("This game never asks for a decision.");
    std::erase_if(actions, [](const Move& move) {
        return std::ranges::count(lua_tokens(move.action->definition->effect.text), "roll", &LuaToken::text) > 0;
    });
    if (actions.empty())
        throw Unusable("Every answer in this game rolls dice, which a standing order cannot.");
    return action_form(logic, "Order for One Answer", "Choose the answer, and then pick its counters and spaces on the map.",
                       actions, BoardLogic::Purpose::standing_order);
}

bool has_standing_orders(const BoardLogic& logic)
{
    const auto& game = logic.match().game();
    const auto side = game.rules().find_side(logic.author());
    return side && (std::ranges::count(game.progress().orders, side, &StandingOrder::side) > 0 ||
                    logic.match().habits_of(*side) != nullptr);
}

void withdraw_orders(BoardLogic& logic)
{
    logic.change([author = logic.author()](Match& match) {
        match.direct(fmt::format("order {} {} none", author, match.checked().moves));
    });
}

void offer_draw(BoardLogic& logic)
{
    logic.change([author = logic.author()](Match& match) { match.write_line("draw", author); });
}

void return_turn(BoardLogic& logic)
{
    const auto line = fmt::format("rewind {} {}", logic.author(), logic.step()->move.number);
    logic.change([&](Match& match) { match.direct(line); });
}

} // namespace provost
