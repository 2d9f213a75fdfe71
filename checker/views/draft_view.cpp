#include "checker/views/draft_view.hpp"

#include "checker/state/wording.hpp"
#include "checker/state/words.hpp"

#include <fmt/core.h>

namespace provost {
namespace {

bool is_typed(Type type)
{
    return type == Type::integer || type == Type::number || type == Type::text;
}

std::string prompt_for(const Param& param)
{
    static const std::map<Type, std::string> what{
        {Type::piece, "a counter"}, {Type::pieces, "each counter"}, {Type::space, "a space"}, {Type::spaces, "each space"}};
    if (param.type == Type::path)
        return "Drag the counter, or click the spaces of its path. Numbers are costs.";
    if (is_on_board(param.type))
        return fmt::format(R"(For "{}", click {} on the map or choose from the list.)", name_in_prose(param),
                           what.at(param.type));
    return fmt::format(R"(Fill in "{}".)", name_in_prose(param));
}

Prose verdict_on(MoveDraft& draft, const BoardLogic& logic)
{
    using enum Paragraph::Style;
    Prose prose;
    for (std::size_t param = 0; param < draft.params().size() && prose.empty(); ++param) {
        if (draft.is_given(param) || draft.params()[param].optional)
            continue;
        prose.push_back({prompt_for(draft.params()[param])});
        if (const auto& options = draft.options(param);
            options.candidates.empty() && options.is_complete && logic.purpose() != BoardLogic::Purpose::standing_order)
            prose.push_back({"The rules allow none now. Pick one all the same to see why.", doubt});
    }
    if (const auto* forecast = logic.forecast()) {
        for (const auto& finding : forecast->findings)
            append(prose, prose_of(finding, true));
        if (forecast->findings.empty())
            prose.push_back({"It breaks no rule.", good});
        // An illegal move's arithmetic has just been given, and only its odds are still of use.
        for (const auto& line : forecast->is_illegal() && forecast->dice.empty() ? Words{} : forecast->lines())
            prose.push_back({line});
    }
    if (logic.purpose() == BoardLogic::Purpose::standing_order)
        prose.push_back({"It is played for you once, when you are asked for it and it is then legal and needs no dice.", quiet});
    if (logic.purpose() == BoardLogic::Purpose::for_opponent)
        prose.push_back({"Your opponent accepts this by playing on, or may object and answer afresh.", quiet});
    if (const auto& text = draft.move().action->definition->text; !text.empty())
        append(prose, {{}, {single_spaced(text), quiet}});
    return prose;
}

DraftView::Row row_for(MoveDraft& draft, std::size_t param, const Game& game)
{
    using enum DraftView::Row::Entry;
    constexpr std::size_t most_offered = 200;
    const auto& definition = draft.params()[param];
    const auto& value = draft.move().args[param];
    DraftView::Row row{definition.id,
                       capitalised(name_in_prose(definition)),
                       is_typed(definition.type) ? typed : choice,
                       is_on_board(definition.type),
                       draft.focus() == param,
                       draft.is_given(param) ? label_of(value, game) : "",
                       definition.optional ? "(none)" : "…"};
    if (definition.type == Type::path) {
        row.entry = path;
        return row;
    }
    row.offered = draft.options(param).candidates;
    row.offered.resize(std::min(row.offered.size(), most_offered));
    // The rules cannot be asked about a decision that has not come, so a standing order may name any choice.
    if (row.offered.empty() && definition.type == Type::choice)
        row.offered = list_of(definition.choices).items;
    for (const auto& candidate : row.offered)
        row.lines.push_back((is_list(definition.type) && contains(value.members(), candidate) ? "✓ " : "") +
                            label_of(candidate, game));
    if (row.entry == choice && definition.optional && draft.is_given(param)) {
        row.offered.emplace_back();
        row.lines.push_back(row.blank);
    }
    return row;
}

} // namespace

DraftView draft_view(BoardLogic& logic)
{
    auto& draft = *logic.draft();
    const auto& move = draft.move();
    const bool is_order = logic.purpose() == BoardLogic::Purpose::standing_order;
    DraftView view{.heading = move.action->definition->name, .verdict = verdict_on(draft, logic), .takes_comment = !is_order};
    if (logic.purpose() != BoardLogic::Purpose::own_move)
        view.heading += is_order ? ", as a standing order" : ", for " + label_of(or_nil(move.side), logic.shown());
    for (std::size_t param = 0; param < draft.params().size(); ++param)
        view.rows.push_back(row_for(draft, param, logic.shown()));
    const auto* forecast = logic.forecast();
    const bool rolls = forecast != nullptr && !forecast->dice.empty();
    const auto dice = logic.match().history().header.dice;
    const auto* rolling = dice == DiceMode::exchange || logic.is_ahead() ? "Declare" : "Roll";
    view.play_label = forecast != nullptr && forecast->rolls() ? rolling : "Play";
    if (forecast != nullptr && forecast->is_illegal())
        view.play_label += " Anyway";
    if (is_order)
        view.play_label = "Leave the Order";
    view.takes_dice = rolls && dice == DiceMode::table && !logic.is_ahead();
    return view;
}

void choose_value(MoveDraft& draft, std::size_t param, const Datum& value)
{
    is_list(draft.params().at(param).type) && !value.is_nil() ? draft.toggle(param, value) : draft.give(param, value);
}

void type_value(MoveDraft& draft, std::size_t param, const std::string& text, const Ruleset& rules)
{
    const auto words = std::string(trim(text));
    const auto reading = read_words({draft.params().at(param).type}, {words}, rules, nullptr);
    draft.give(param, words.empty() || !reading.problem.empty() ? Datum() : reading.datum);
}

} // namespace provost
