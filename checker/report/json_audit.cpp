// The JSON of an audit, with its event.

#include "checker/report/json_parts.hpp"
#include "checker/report/report.hpp"
#include "checker/tournament/audit.hpp"

namespace provost::json_report {
namespace {

Json event_json(const EventReport& event)
{
    const auto game = [](std::optional<std::size_t> place) { return place ? Json(*place + 1) : Json(); };
    const auto points_of = [](const Bout& bout) { return bout.points ? Json(*bout.points) : Json(); };
    Json json{{"results", Json::array()}, {"standings", Json::array()}, {"late", Json::array()}, {"to_rule", Json::array()}};
    for (const auto& bout : event.bouts)
        json["results"].push_back({{"round", bout.round > 0 ? Json(bout.round) : Json()},
                                   {"players", Json::array({bout.players[0], or_null(bout.players[1])})},
                                   {"points", bout.is_bye() ? Json::array({1, nullptr}) : points_of(bout)},
                                   {"text", bout.status},
                                   {"game", game(bout.game)}});
    for (const auto& placing : event.standings)
        json["standings"].push_back({{"rank", placing.rank},
                                     {"player", placing.player},
                                     {"points", placing.points},
                                     {"wins", placing.wins},
                                     {"draws", placing.draws},
                                     {"losses", placing.losses},
                                     {"byes", placing.byes},
                                     {"buchholz", placing.opponents_points},
                                     {"sonneborn_berger", placing.beaten_points}});
    for (const auto& [name, reminders] : {std::pair("late", &event.late), {"to_rule", &event.to_rule}}) {
        for (const auto& reminder : *reminders)
            json[name].push_back({{"game", game(reminder.game)}, {"text", reminder.text}});
    }
    return json;
}

} // namespace

std::string of_audit(const Audit& audit)
{
    Json json{{"verdict", name_of(audit.verdict())},
              {"games", Json::array()},
              {"dice", Json::array()},
              {"passed_over", audit.passed_over},
              {"not_handed_in", audit.not_handed_in}};
    for (const auto& game : audit.games) {
        Json entry{{"files", game.files.all},
                   {"verdict", name_of(game.verdict)},
                   {"error", or_null(game.error)},
                   {"module", or_null(game.module)},
                   {"moves", game.moves},
                   {"players", Json::array()},
                   {"findings", Json::array()},
                   {"decisions", game.decisions},
                   {"divergences", game.divergences},
                   {"requests", requests_of(game.requests)},
                   {"forged", game.files.forged},
                   {"trust", game.trust},
                   {"standing", or_null(game.status)},
                   {"waiting_for", game.waits_for}};
        for (const auto& player : game.players)
            entry["players"].push_back({{"side", or_null(player.side)},
                                        {"name", or_null(player.name)},
                                        {"days", player.days ? Json(*player.days) : Json()},
                                        {"faults", player.faults}});
        for (const auto& finding : game.findings)
            entry["findings"].push_back(json_of(finding));
        json["games"].push_back(std::move(entry));
    }
    for (const auto& luck : audit.luck)
        json["dice"].push_back({{"player", luck.player},
                                {"sides", luck.sides},
                                {"rolls", luck.rolls},
                                {"faces", luck.faces},
                                {"reading", name_of(luck.reading)},
                                {"chance", luck.chance}});
    json.update(event_json(audit.event));
    return dump(json);
}

} // namespace provost::json_report
