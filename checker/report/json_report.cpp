// The JSON of one game: its check, its position and its next move.

#include "checker/play/move_draft.hpp"
#include "checker/report/json_parts.hpp"
#include "checker/report/report.hpp"

namespace provost::json_report {
namespace {

Json result_json(const std::optional<Result>& result, const Ruleset& rules)
{
    if (!result)
        return {};
    return {{"winner", result->winner ? Json(spell(*result->winner, rules, nullptr)) : Json()},
            {"draw", result->losers.empty()},
            {"cause", name_of(result->cause)},
            {"proven", result->is_proven},
            {"text", result->in_words(rules)}};
}

Json pending_of(const CheckedGame& checked)
{
    const auto& game = *checked.game;
    auto pending = Json::array();
    for (auto work = game.progress().agenda.rbegin(); work != game.progress().agenda.rend(); ++work) {
        const auto* question = std::get_if<Question>(&*work);
        if (question == nullptr)
            continue;
        Words actions;
        auto params = Json::object();
        for (const auto* action : question->actions) {
            actions.push_back(action->id);
            for (const auto& param : action->params) {
                if (const auto* fixed = question->fixed().find(param))
                    params[param] = json_of(*fixed, game);
            }
        }
        pending.push_back({{"side", json_of(question->side, game)},
                           {"kind", question->is_offer ? "offer" : "decision"},
                           {"action", actions.front()},
                           {"actions", actions},
                           {"params", params}});
    }
    for (const auto& [move, side] : checked.awaiting_dice)
        pending.push_back({{"side", side}, {"kind", "dice"}, {"move", move}});
    for (const auto& [side, kind, move] : checked.debts)
        pending.push_back({{"side", side}, {"kind", kind}, {"move", move}});
    return pending;
}

Json properties_json(Game& game, Holder holder)
{
    auto properties = Json::object();
    for (const auto& [name, datum] : properties_of(game, holder))
        properties[name] = json_of(datum, game);
    return properties;
}

Json state_of(Game& game)
{
    const auto& rules = game.rules();
    const auto& progress = game.progress();
    Json state{{"turn", progress.turn},
               {"phase", rules.sequence().phases[progress.phase].id},
               {"acting", json_of(list_of(progress.acting), game)},
               {"over", progress.ending.has_value()},
               {"winner", json_of(or_nil(progress.ending.value_or(Ending{}).winner), game)},
               {"properties", properties_json(game, {})},
               {"sides", Json::object()},
               {"pieces", Json::object()},
               {"spaces", Json::object()}};
    for (std::size_t side = 0; side < rules.contents().sides.size(); ++side)
        state["sides"][rules.contents().sides[side].id] = {{"properties", properties_json(game, {Holder::Sort::side, side})}};
    for (const auto id : game.position().pieces_by_id()) {
        const auto& piece = game.position()[id];
        state["pieces"][piece.id] = {{"name", piece.name},
                                     {"kind", rules.kind_ids()[piece.kind]},
                                     {"side", json_of(or_nil(piece.side), game)},
                                     {"at", json_of(or_nil(piece.at), game)},
                                     {"properties", properties_json(game, {Holder::Sort::piece, id.index()})}};
    }
    for (Holder space{Holder::Sort::space}; space.index < rules.board().spaces().size(); ++space.index) {
        if (game.position().properties_of(space) != rules.layout(space.sort).initial_values())
            state["spaces"][rules.board().spaces()[space.index].id] = {{"properties", properties_json(game, space)}};
    }
    return state;
}

} // namespace

std::string of_check(const CheckedGame& checked, bool with_state)
{
    Json json{{"verdict", name_of(checked.verdict())}, {"moves", checked.moves},         {"hash", checked.hash},
              {"variants", checked.rules->variants()}, {"pending", pending_of(checked)}, {"findings", Json::array()}};
    for (const auto& finding : checked.findings)
        json["findings"].push_back(json_of(finding));
    json["dice"] = name_of(checked.dice_mode);
    json["cut_off"] = or_null(checked.may_be_cut_off ? std::string(cut_off_warning) : "");
    json["requests"] = requests_of(checked.requests);
    json["result"] = result_json(checked.result, *checked.rules);
    json["waiting_for"] = json_of(list_of(awaited_in(checked).sides), *checked.game);
    json["seals"] = Json::array();
    for (const auto& [seat, signer] : checked.signers) {
        if (signer.sealed_move)
            json["seals"].push_back({{"signer", seat.text()}, {"key", signer.key}, {"move", *signer.sealed_move}});
    }
    if (with_state)
        json["state"] = state_of(*checked.game);
    return dump(json);
}

std::string of_comparison(const Comparison& comparison)
{
    const auto side = [](const CheckedGame& checked, const CheckedGame& other, const Findings& findings) {
        Json json{{"verdict", name_of(checked.verdict())},
                  {"variants", checked.rules->variants()},
                  {"findings", Json::array()},
                  {"position", position_difference(checked, other)}};
        for (const auto& finding : findings)
            json["findings"].push_back(json_of(finding));
        return json;
    };
    return dump({{"changed", !comparison.gone.empty() || !comparison.fresh.empty()},
                 {"before", side(comparison.before, comparison.after, comparison.gone)},
                 {"after", side(comparison.after, comparison.before, comparison.fresh)}});
}

std::string of_move(const std::string& line, bool is_played, const Findings& findings)
{
    Json json{{"verdict", name_of(verdict_of(findings))}, {"played", is_played}, {"move", line}, {"findings", Json::array()}};
    for (const auto& finding : findings)
        json["findings"].push_back(json_of(finding));
    return dump(json);
}

std::string of_actions(Game& game)
{
    Json json{{"actions", Json::array()}};
    for (const auto& draft : possible_actions(game)) {
        const auto& action = *draft.action->definition;
        auto params = Json::array();
        for (const auto& param : action.params)
            params.push_back({{"id", param.id}, {"type", name_of(param.type)}, {"optional", param.optional}});
        json["actions"].push_back({{"side", json_of(or_nil(draft.side), game)},
                                   {"seat", or_null(draft.seat)},
                                   {"action", action.id},
                                   {"name", action.name},
                                   {"params", params}});
    }
    return dump(json);
}

std::string of_options(Game& game, const Move& draft)
{
    const auto& params = draft.action->params;
    const bool has_next = draft.args.size() < params.size();
    const auto options = has_next ? promising_options(game, draft) : Options{};
    Json json{{"param", has_next ? Json(params[draft.args.size()]) : Json()},
              {"complete", options.is_complete},
              {"options", Json::array()}};
    for (const auto& candidate : options.candidates) {
        const auto* path = candidate.as<Path>();
        json["options"].push_back(path == nullptr ? json_of(candidate, game)
                                                  : Json{{"path", json_of(list_of(path->steps), game)},
                                                         {"cost", json_of(number_datum(path->cost.value_or(0)), game)}});
    }
    return dump(json);
}

std::string of_error(const std::string& message)
{
    return dump({{"verdict", name_of(Verdict::unusable)},
                 {"error", message},
                 {"moves", 0},
                 {"pending", Json::array()},
                 {"findings", Json::array()}});
}

} // namespace provost::json_report
