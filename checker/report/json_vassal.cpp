// The JSON of a check of VASSAL's logs.

#include "checker/report/json_parts.hpp"
#include "checker/report/report.hpp"
#include "checker/vassal/digest.hpp"

namespace provost::json_report {
namespace {

Json drags_of(const CheckedVassalGame& checked)
{
    const auto& record = checked.record;
    Owners owners(checked);
    auto drags = Json::array();
    for (const auto& file : record.files) {
        for (int number = 0; const auto& step : file.steps) {
            ++number;
            for (const auto& change : step.changes) {
                if (!change.is_drag())
                    continue;
                const auto hexes = vassal::Record::length_of(step, change);
                const bool is_open = change.before.cover == vassal::Cover::none || change.after.cover == vassal::Cover::none;
                drags.push_back({{"file", file.name},
                                 {"line", number},
                                 {"piece", record.name_of(change)},
                                 {"id", is_open ? Json(record.ids[change.counter]) : Json()},
                                 {"from", record.place_name(step, change.before.spot)},
                                 {"to", record.place_name(step, change.after.spot)},
                                 {"hexes", hexes ? Json(*hexes) : Json()},
                                 {"owner", or_null(owners.of(change))}});
            }
        }
    }
    return drags;
}

Json digest_json(const Digest& digest)
{
    auto sections = Json::array();
    for (const auto& section : digest.sections) {
        auto lines = Json::array();
        for (const auto& [text, step] : section.lines)
            lines.push_back({{"line", step}, {"text", text}});
        sections.push_back({{"title", section.title}, {"lines", std::move(lines)}});
    }
    return {{"summary", digest.summary}, {"sections", std::move(sections)}};
}

Json state_of(const CheckedVassalGame& checked)
{
    const auto& record = checked.record;
    const auto& file = record.files.back();
    const auto& moment = *file.last().moment;
    Json::object_t pieces;
    for (const auto& [id, state] : last_states(checked)) {
        const auto& [spot, face, cover] = *state;
        const auto location = vassal::Record::locate(file.last(), spot);
        // The ids differ, so there is no need to search those that are there.
        pieces.Container::emplace_back(
            id, Json{{"name", face->name()},
                     {"map", spot.is_on_map() ? Json(record.maps[static_cast<std::size_t>(spot.map)]) : Json()},
                     {"x", spot.at.x},
                     {"y", spot.at.y},
                     {"at", state->is_on_show() && location.is_named ? Json(location.name) : Json()},
                     {"properties", face->markers()}});
    }
    return {{"turn", moment.turn ? Json(*moment.turn) : Json()}, {"phase", or_null(moment.phase)}, {"pieces", std::move(pieces)}};
}

} // namespace

std::string of_check(const CheckedVassalGame& checked, bool with_state)
{
    const auto& record = checked.record;
    Json json{{"verdict", name_of(checked.verdict())},
              {"moves", record.moves},
              {"judged", checked.judged},
              {"steps", checked.steps()},
              {"rolls", checked.rolls()},
              {"pending", Json::array()},
              {"findings", Json::array()},
              {"players", Json::array()},
              {"skipped", Json::object()},
              {"files", Json::array()}};
    for (const auto& finding : checked.findings)
        json["findings"].push_back(json_of(finding));
    for (const auto& player : record.players)
        json["players"].push_back({{"name", player.name}, {"side", or_null(player.side)}});
    for (const auto& [command, count] : record.skipped)
        json["skipped"][command] = count;
    const auto digests = digests_of(checked);
    for (std::size_t place = 0; const auto& file : record.files) {
        auto steps = Json::array();
        for (const auto& step : file.steps)
            steps.push_back(join(vassal::words_of(record, step), "; "));
        json["files"].push_back({{"file", file.name}, {"steps", std::move(steps)}, {"digest", digest_json(digests[place++])}});
    }
    json["drags"] = drags_of(checked);
    for (const auto& [origin, side, action, words] : checked.owed) {
        json["pending"].push_back({{"kind", action.empty() ? "result" : "decision"},
                                   {"side", or_null(side)},
                                   {"action", or_null(action)},
                                   {"text", words},
                                   {"file", origin.file},
                                   {"line", origin.line}});
    }
    json["partial"] = checked.is_partial();
    json["watched"] = Json::array();
    for (const auto& [origin, side, action, words, results] : checked.watched) {
        json["watched"].push_back({{"file", origin.file},
                                   {"line", origin.line},
                                   {"side", side},
                                   {"action", action},
                                   {"text", words},
                                   {"results", results}});
    }
    json["questions"] = Json::array();
    for (const auto& fact : checked.facts) {
        json["questions"].push_back({{"file", fact.origin.file},
                                     {"line", fact.origin.line},
                                     {"text", fact.words},
                                     {"answer", fact.answer ? Json(*fact.answer) : Json()}});
    }
    json["readings"] = Json::array();
    for (const auto& roll : checked.readings) {
        auto choices = Json::array();
        for (const auto& choice : roll.choices)
            choices.push_back({{"text", choice.words}, {"move", choice.attack}});
        json["readings"].push_back({{"file", roll.origin.file},
                                    {"line", roll.origin.line},
                                    {"text", roll.words},
                                    {"arithmetic", roll.arithmetic},
                                    {"choices", std::move(choices)},
                                    {"open", roll.is_open}});
    }
    if (with_state)
        json["state"] = state_of(checked);
    return dump(json);
}

} // namespace provost::json_report
