#include "checker/views/turn_view.hpp"

#include "checker/play/answers.hpp"
#include "checker/replay/summary.hpp"
#include "checker/state/words.hpp"

#include <fmt/core.h>

namespace provost {
namespace {

using Style = Paragraph::Style;
using Errand = Button::Errand;

Prose introduction(const Match& match)
{
    const auto& rules = match.game().rules();
    Prose prose{{match.checked().module, Style::heading}, {"Scenario: " + match.game().position().scenario().name}};
    for (const auto& player : match.checked().players)
        prose.push_back({fmt::format("{}{}{}: {}", describe(or_nil(rules.find_side(player.seat.side)), rules, nullptr),
                                     player.seat.post.empty() ? "" : ", ", player.seat.post, player.name)});
    for (const auto& fact : match.checked().trust)
        prose.push_back({fact, Style::quiet});
    for (const auto& variant : match.module().variants) {
        if (contains(rules.variants(), variant.id))
            append(prose, {{"Variant: " + variant.name}, {single_spaced(variant.about), Style::quiet, 1}});
    }
    for (std::size_t place = 0; place < rules.settings().size(); ++place)
        prose.push_back(
            {fmt::format("{}: {}", rules.contents().settings[place].name, describe(rules.settings()[place], rules, nullptr))});
    std::erase_if(prose, [](const Paragraph& paragraph) { return paragraph.text.empty(); });
    return prose;
}

void add_comments(Prose& prose, const Match& match, int move)
{
    for (auto [comment, end] = match.history().comments.equal_range(move); comment != end; ++comment)
        prose.push_back({comment->second, Style::quote});
}

void add_telling(Prose& prose, const Telling& telling, Style style)
{
    prose.push_back({telling.sentence, style});
    for (const auto& consequence : telling.consequences)
        prose.push_back({consequence, Style::plain, 1});
}

/// His last move, with the answers that were given by themselves after it.
Prose last_moves(const BoardLogic& logic)
{
    constexpr std::size_t most_told = 12;
    const auto& match = logic.match();
    const auto& steps = match.timeline().steps();
    if (steps.empty() || match.is_taken_back(steps.back().move.number))
        return {};
    auto first = steps.size() - 1;
    while (first > 0 && steps.size() - first < most_told && steps[first].progress.question() != nullptr)
        --first;
    Prose prose{{}};
    for (auto step = first; step < steps.size(); ++step) {
        add_telling(prose, logic.telling(step), Style::plain);
        for (const auto& finding : match.checked().findings) {
            if (finding.move == steps[step].move.number && finding.accuses())
                prose.push_back({finding.message, Style::alarm});
        }
    }
    return prose;
}

Prose trust_news(const BoardLogic& logic, const HeldGame& held)
{
    const auto& match = logic.match();
    Prose prose;
    for (const auto& debt : match.checked().debts) {
        if (debt.kind == "seal")
            prose.push_back(
                {fmt::format("The referee rolls once each player has sent the game. {} has not yet.", debt.side), Style::doubt});
    }
    if (!match.terms().identity && !match.terms().is_playtest && !held.plays_all_sides())
        prose.push_back({"This game has another key for your side than the one on this computer, so your turns go out unsealed.",
                         Style::doubt});
    for (const auto& [move, text] : match.own_secrets()) {
        // A hand is shown as cards.
        if (const auto step = match.timeline().step_of(move); step && !match.timeline().steps()[*step].move.action->is_dealt())
            prose.push_back({"Your secret: " + logic.telling(*step).sentence, Style::quote});
    }
    return prose;
}

Prose duties_of(const BoardLogic& logic)
{
    constexpr std::size_t most_told = 3;
    const auto& duties = logic.duties();
    if (duties.empty())
        return {};
    Prose prose{{"The phase cannot end yet.", Style::doubt}};
    for (const auto& duty : std::span(duties).first(std::min(duties.size(), most_told)))
        prose.push_back({duty.message + (duty.cite.empty() ? "" : " (" + duty.cite + ")"), Style::plain, 1});
    if (duties.size() > most_told)
        prose.push_back({fmt::format("And {} more.", duties.size() - most_told), Style::plain, 1});
    return prose;
}

/// Nothing in such a game shows whether he made it or was sent it.
bool may_need_first_sending(const BoardLogic& logic)
{
    const auto& match = logic.match();
    const auto is_own = [&](SideId side) { return logic.is_mine(side); };
    return match.history().entries.empty() && !logic.held().own_seat().is_director() &&
           std::ranges::none_of(awaited_in(match.checked()).sides, is_own);
}

std::string prompt(const BoardLogic& logic)
{
    const auto& match = logic.match();
    const auto& game = match.game();
    const auto& progress = game.progress();
    if (match.has_skipped_text())
        return "The log holds text that may be a damaged move, so play cannot go on. Go to the start to see it.";
    if (may_need_first_sending(logic))
        return "Your opponent moves first. If he does not have this game yet, end your turn to send it.";
    if (match.can_declare_more() && !logic.own_actions().empty())
        return "Declare any other moves that roll dice, and then end your turn. The dice come with the reply.";
    if (match.can_declare_more())
        return "Your opponent waits for his dice. Look at what he has declared, and then end your turn: your reply decides them.";
    if (logic.is_ahead())
        return "Declare your other moves, end the phase, and send. They are played, with their dice, as your opponent answers.";
    if (match.checked().result || (!match.checked().awaiting_dice.empty() && progress.question() == nullptr))
        return summary_of(match.checked()).status;
    if (const auto* question = progress.question()) {
        return fmt::format("{}.{}", capitalised(demand_of(*question, game.rules(), game.position())),
                           logic.opponents_answers().empty() ? "" : " That is for your opponent to decide.");
    }
    if (std::ranges::any_of(progress.acting, [&logic](SideId side) { return logic.is_mine(side); }))
        return "Select or drag a counter, or choose an action.";
    return match.has_unsent() ? "You have done all that you can. End your turn to send it." : "Open the reply when it comes.";
}

void add_action_buttons(BoardLogic& logic, std::vector<Button>& buttons)
{
    const auto& game = logic.match().game();
    const auto& own = logic.own_actions();
    const auto selected = logic.selected();
    const auto for_piece = selected ? logic.actions_for(*selected) : std::vector<Move>();
    auto actions = for_piece.empty() ? own : for_piece;
    // Ending the phase and declining come last, where they are not hit by mistake.
    const auto closing =
        std::ranges::stable_partition(actions, [&](const Move& move) { return move.action > &game.rules().decline(); });
    std::vector<Button> by_hand;
    for (const auto& blank : actions) {
        const auto& action = *blank.action->definition;
        auto label = action.name;
        if (std::ranges::count(actions, blank.action, &Move::action) > 1)
            label += fmt::format(" ({})", blank.seat.empty() ? label_of(or_nil(blank.side), game) : blank.seat);
        auto& group = action.is_aside ? by_hand : buttons;
        group.push_back({label, action.text.empty() ? label : action.text, [&logic, blank] { logic.begin(blank); }});
    }
    // These are open to every side at every moment, and would crowd out what the phase is for.
    if (!by_hand.empty())
        buttons.insert(buttons.end() - std::ssize(closing),
                       {.label = "By Hand…", .help = "What the rules do not cover", .menu = std::move(by_hand)});
    if (logic.can_declare_ahead() && !logic.is_ahead())
        buttons.push_back({"Declare Ahead", "Declare the rest of your phase, so that all questions go in one mail",
                           [&logic] { logic.declare_ahead(); }});
    for (const auto& blank : logic.opponents_answers()) {
        buttons.push_back({fmt::format("{} for {}", blank.action->definition->name, label_of(or_nil(blank.side), game)),
                           "Answer in your opponent's place. He may object.",
                           [&logic, blank] { logic.begin(blank, BoardLogic::Purpose::for_opponent); }});
    }
}

TurnView view_of_requests(BoardLogic& logic, const std::vector<Request>& requests)
{
    const auto& match = logic.match();
    const auto author = logic.author();
    Prose prose;
    for (const auto& request : requests) {
        const auto& rules = match.game().rules();
        prose.push_back({fmt::format("{} asks to {}. Do you agree?",
                                     describe(or_nil(rules.find_side(request.asker)), rules, nullptr), request.wish()),
                         Style::heading});
    }
    const auto is_upgrade = [](const Request& request) { return request.upgrade.has_value(); };
    const bool has_rewind = !std::ranges::all_of(requests, is_upgrade);
    prose.push_back(
        {has_rewind
             ? "The board shows the game as it would be. If you agree, those dice are rolled afresh. If you refuse, they stand."
             : "The board and the findings show the whole game by the new rules. If you refuse, the old ones stay."});
    const auto say = [&](std::string_view word) -> std::function<void()> {
        return [&logic, line = fmt::format("{} {} {}", word, author, match.checked().moves)] {
            logic.change([&](Match& held) { held.direct(line); });
        };
    };
    return {std::move(prose),
            {{"Agree", "", say("agree")},
             has_rewind ? Button{"Refuse", "", say("refuse")} : Button{"Refuse", "", {}, Errand::refuse_upgrade}}};
}

void add_ending_buttons(BoardLogic& logic, Prose& prose, std::vector<Button>& buttons)
{
    const auto& checked = logic.match().checked();
    if (checked.draw_offers.empty())
        return;
    const auto author = logic.author();
    const auto own = checked.rules->find_side(author);
    const bool is_asked = own && !contains(checked.draw_offers, *own);
    prose.push_back({fmt::format("{} offers a draw.{}", player_title(checked, checked.draw_offers),
                                 is_asked ? " To play on is to turn it down." : ""),
                     Style::doubt});
    if (is_asked)
        buttons.push_back(
            {"Accept the Draw", "", [&logic, author] { logic.change([&](Match& held) { held.write_line("draw", author); }); }});
}

TurnView view_of_briefing(BoardLogic& logic)
{
    const auto& briefing = *logic.briefing();
    const auto is_finding = [](const Briefing::Line& line) { return line.kind.has_value(); };
    Prose prose{{briefing.headline, std::ranges::any_of(briefing.lines, is_finding) ? Style::heading : Style::good}};
    for (const auto& [text, kind, is_detail] : briefing.lines) {
        const auto grave = kind == Finding::Kind::unchecked ? Style::doubt : Style::alarm;
        const auto plain = is_detail ? Style::quiet : Style::plain;
        prose.push_back({text, kind ? grave : plain, is_detail ? 2 : 0});
    }
    return {std::move(prose),
            {{"Play It Through", "Show each move in turn, and stop at a fault", {}, Errand::play_through},
             {"Go On", "Go to the present position", [&logic] { logic.go_to(logic.present()); }}}};
}

TurnView view_of_present(BoardLogic& logic)
{
    if (const auto requests = logic.match().requests_to(logic.author()); !requests.empty())
        return view_of_requests(logic, requests);
    const auto& match = logic.match();
    const auto& game = match.game();
    Prose prose{{prompt(logic), Style::heading}};
    std::vector<Button> buttons;
    append(prose, duties_of(logic));
    add_action_buttons(logic, buttons);
    add_ending_buttons(logic, prose, buttons);
    if (const auto move = match.awaited_roll(); move && match.can_roll() && !match.checked().result)
        buttons.push_back(
            {fmt::format("Roll for Move {}", *move), "", [&logic] { logic.change([](Match& held) { held.roll_awaited(); }); }});
    if (const auto answer = answer_to_doubt(match, logic.author())) {
        prose.push_back(
            {"A move could not be played, so the position is in doubt. Accept it, or go to that move and return the turn.",
             Style::doubt});
        buttons.push_back({answer->label, answer->help, [&logic, give = answer->give] { logic.change(give); }});
    }
    const auto is_unanswered = [&logic](const Finding& finding) {
        return finding.accuses() && fold(finding.side) != logic.author();
    };
    if (const auto faults = std::ranges::count_if(match.checked().findings, is_unanswered);
        faults > 0 && !logic.held().plays_all_sides())
        prose.push_back(
            {fmt::format("You have not answered {} of your opponent's.", counted(static_cast<std::size_t>(faults), "fault")),
             Style::alarm});
    for (const auto& order : game.progress().orders) {
        Words declined;
        for (const auto* action : order.declined)
            declined.push_back(action->definition->name);
        const auto& answer = order.answer;
        const auto wish = answer ? deed_of(*answer, game.rules(), game.position(), game.progress())
                                 : "decline " + (declined.empty() ? "all offers" : list_in_prose(declined));
        prose.push_back({fmt::format("{} has a standing order: {}", label_of(order.side, game), wish), Style::quiet});
    }
    append(prose, trust_news(logic, logic.held()));
    append(prose, last_moves(logic));
    const bool is_held_up = std::ranges::count(match.checked().debts, "seal", &Debt::kind) > 0;
    const auto is_own_affair = [](const Move& move) { return !move.action->definition->by_any_side; };
    if (match.terms().is_playtest && logic.last_step())
        buttons.push_back({"Make an Example", "Add this phase's moves to the module as an example", {}, Errand::make_example});
    else if ((match.has_unsent() || may_need_first_sending(logic)) && (!match.can_roll() || match.checked().result) &&
             (match.awaited_roll() || is_held_up || logic.is_ahead() || std::ranges::none_of(logic.own_actions(), is_own_affair)))
        buttons.push_back({"End the Turn", "Send the game to your opponent", {}, Errand::end_turn});
    return {std::move(prose), std::move(buttons)};
}

void add_findings(BoardLogic& logic, Prose& prose, std::vector<Button>& buttons)
{
    const auto& match = logic.match();
    Findings findings;
    std::ranges::copy_if(settled_findings(match.checked()), std::back_inserter(findings), [&logic](const Finding& finding) {
        return logic.step() != nullptr ? finding.move == logic.step()->move.number
                                       : logic.place_of(finding) == 0 && logic.present() > 1;
    });
    for (const auto& finding : findings) {
        append(prose, prose_of(finding, true));
        for (const auto& answer : answers_to(finding, match, logic.author_against(finding.side))) {
            const bool needs_its_rule = findings.size() > 1 && answer.label.find(" It ") != npos && finding.rule != built_in::log;
            const auto label = needs_its_rule
                                   ? fmt::format("{}: {}", answer.label, finding.cite.empty() ? finding.rule : finding.cite)
                                   : answer.label;
            if (std::ranges::count(buttons, label, &Button::label) == 0)
                buttons.push_back({label, answer.help, [&logic, give = answer.give] { logic.change(give); }});
        }
    }
    if (findings.empty() && logic.step() != nullptr)
        append(prose, {{logic.step()->dice ? "It breaks no rule." : "It breaks no rule so far.", Style::good}, {}});
}

TurnView view_of_past(BoardLogic& logic, bool shows_every_rule)
{
    constexpr std::size_t most_lines = 400;
    const auto& match = logic.match();
    const auto* step = logic.step();
    auto prose = step != nullptr ? Prose() : introduction(match);
    if (step != nullptr)
        add_telling(prose, logic.telling(logic.place() - 1), Style::heading);
    add_comments(prose, match, step != nullptr ? step->move.number : 0);
    prose.emplace_back();
    std::vector<Button> buttons;
    add_findings(logic, prose, buttons);
    if (step == nullptr)
        return {std::move(prose), std::move(buttons)};
    for (const auto& line : shows_every_rule ? Words{} : logic.telling(logic.place() - 1).arithmetic) {
        if (std::ranges::count(prose, line, &Paragraph::text) == 0 && prose.size() < most_lines)
            prose.push_back({line, Style::quiet, 1});
    }
    if (shows_every_rule)
        prose.push_back({fmt::format("Move {}, as the log has it: {}", step->move.number, step->move.text), Style::quote});
    buttons.push_back({shows_every_rule ? "Show Less" : "Show Every Rule",
                       "Each rule that was asked, and each change",
                       {},
                       Errand::every_rule});
    for (const auto& line :
         shows_every_rule ? std::span(logic.visit()->explanation.lines) : std::span<const Explanation::Line>()) {
        if (prose.size() == most_lines) {
            prose.push_back({fmt::format("provost explain --move {} shows the rest.", step->move.number), Style::quote});
            break;
        }
        prose.push_back({line.text, line.is_arithmetic ? Style::plain : Style::quiet, line.depth});
    }
    return {std::move(prose), std::move(buttons)};
}

} // namespace

TurnView turn_view(BoardLogic& logic, bool shows_every_rule)
{
    TurnView view;
    if (logic.is_present())
        view = view_of_present(logic);
    else
        view = logic.briefing() != nullptr ? view_of_briefing(logic) : view_of_past(logic, shows_every_rule);
    if (logic.draft() == nullptr)
        return view;
    // A decision keeps its question, and the roll that led to it, in view.
    view.shows_prose = logic.shown().progress().question() != nullptr;
    // A counter that has only been selected may be meant for another of its actions.
    const auto selected = logic.is_by_selection() ? logic.selected() : std::nullopt;
    view.shows_buttons = selected && logic.forecast() == nullptr && logic.actions_for(*selected).size() > 1;
    return view;
}

std::string moment_shown(const BoardLogic& logic)
{
    const auto* step = logic.step();
    const auto moment = moment_of(step != nullptr ? step->progress : logic.shown().progress(), logic.shown().rules());
    return step != nullptr ? fmt::format("Looking back at move {}: {}", step->move.number, moment) : moment;
}

std::vector<std::pair<Seat, std::string>> seat_choices(const BoardLogic& logic)
{
    const auto& rules = logic.match().game().rules();
    std::vector<std::pair<Seat, std::string>> choices;
    for (const auto& seat : logic.seats()) {
        auto label = describe(or_nil(rules.find_side(seat.side)), rules, nullptr) + (seat.post.empty() ? "" : ", " + seat.post);
        for (const auto& player : logic.match().checked().players)
            label += player.seat == seat ? " (" + player.name + ")" : "";
        choices.emplace_back(seat, std::move(label));
    }
    append(choices, {{Seat(), "all sides"}, {Seat::director(), "no side: you are the director"}});
    return choices;
}

std::optional<int> pause_here(const BoardLogic& logic)
{
    constexpr int brisk_ms = 900;
    constexpr int slow_ms = 2600;
    const auto* step = logic.step();
    const auto is_its_fault = [&](const Finding& finding) { return finding.move == step->move.number && finding.accuses(); };
    if (step == nullptr || std::ranges::any_of(logic.match().checked().findings, is_its_fault))
        return std::nullopt;
    const auto& telling = logic.telling(logic.place() - 1);
    return telling.cell || !telling.consequences.empty() ? slow_ms : brisk_ms;
}

std::string question_on_sending(const BoardLogic& logic)
{
    const auto& checked = logic.match().checked();
    const bool is_own_turn = !logic.held().plays_all_sides() && checked.debts.empty() &&
                             std::ranges::any_of(awaited_in(checked).sides, [&](SideId side) { return logic.is_mine(side); });
    return is_own_turn ? "It is still for you to act. Send the game as it stands?" : "How will you send your turn?";
}

} // namespace provost
