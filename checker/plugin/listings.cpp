// The shelf and an audit, as a host lists them.
#include "checker/plugin/board.hpp"
#include "checker/plugin/open_match.hpp"
#include "checker/report/report.hpp"
#include "module-format/system/system.hpp"

#include <fmt/core.h>

namespace provost {
namespace {

Words texts_of(const std::vector<Reminder>& reminders)
{
    Words texts;
    std::ranges::transform(reminders, std::back_inserter(texts), &Reminder::text);
    return texts;
}

} // namespace

Json json_of_shelf()
{
    Json json{{"games", Json::array()},
              {"modules", Json::array()},
              {"key", exists(own_key_file()) ? Json(own_key().public_key()) : Json()}};
    for (const auto& [copy, title, seat, situation, days] : own_games().list())
        json["games"].push_back({{"id", "games/" + copy.filename().string()},
                                 {"title", title},
                                 {"seat", seat},
                                 {"who", situation.who},
                                 {"what", situation.what},
                                 {"is_own_turn", situation.is_own_turn},
                                 {"days", days ? Json(*days) : Json()}});
    for (const auto& path : files_among({user_folder() / "modules", user_folder() / "variants"})) {
        if (is_regular_file(path))
            json["modules"].push_back({{"id", (path.parent_path().filename() / path.filename()).generic_string()},
                                       {"name", path.filename().string()},
                                       {"bytes", file_size(path)}});
    }
    return json;
}

Json tables_of(const Audit& audit)
{
    const bool is_event = !audit.event.bouts.empty();
    Json json{{"name", audit.name},
              {"verdict", name_of(audit.verdict())},
              {"counts", audit.counts()},
              {"games", Json::array()},
              {"standings", is_event ? standings_table(audit) : std::vector<Words>()},
              {"tie_breaks", tie_breaks},
              {"results", is_event ? results_table(audit) : std::vector<Words>()},
              {"to_rule", texts_of(audit.event.to_rule)},
              {"late", texts_of(audit.event.late)},
              {"not_handed_in", audit.not_handed_in},
              {"passed_over", audit.passed_over},
              {"dice", Json::array()},
              {"games_csv", csv_of(audit)},
              {"standings_csv", standings_csv_of(audit)},
              {"report", json_report::of_audit(audit)}};
    for (const auto& game : audit.games) {
        Words findings;
        for (const auto& finding : game.findings) {
            if (finding.kind != Finding::Kind::note)
                findings.push_back(fmt::format("{}: {}: {}", to_string(finding.origin), name_of(finding.kind), finding.message));
        }
        json["games"].push_back({{"id", fmt::format("audit/{}", json["games"].size())},
                                 {"title", game.title()},
                                 {"players", players_of(game)},
                                 {"verdict", name_of(game.verdict)},
                                 {"moves", game.moves},
                                 {"faults", game.error + faults_of(game)},
                                 {"findings", findings},
                                 {"time_used", time_used_in(game)},
                                 {"status", game.status}});
    }
    for (const auto& luck : audit.luck)
        json["dice"].push_back(fmt::format("{}, {} of a d{}: {}.", luck.player,
                                           counted(static_cast<std::size_t>(luck.rolls), "roll"), luck.sides, luck.in_words()));
    return json;
}

} // namespace provost
