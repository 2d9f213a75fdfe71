// The JSON of what is said of modules: lint, tests, self-play and the shelf.

#include "checker/report/json_parts.hpp"
#include "checker/report/report.hpp"

namespace provost::json_report {
namespace {

Json faults_json(const std::vector<Fault>& faults)
{
    auto list = Json::array();
    for (const auto& fault : faults)
        list.push_back({{"file", fault.origin.file},
                        {"line", fault.origin.line},
                        {"message", fault.message},
                        {"suggestion", fault.suggestion}});
    return list;
}

} // namespace

std::string of_lint(const std::vector<Fault>& faults)
{
    return dump({{"passed", faults.empty()}, {"findings", faults_json(faults)}});
}

std::string of_test(const TestReport& report)
{
    Json json{{"passed", report.passed()}, {"examples", Json::array()}};
    for (const auto& result : report.examples) {
        const auto& example = *result.example;
        json["examples"].push_back({{"name", example.name},
                                    {"file", example.origin.file},
                                    {"line", example.origin.line},
                                    {"covers", example.covers},
                                    {"passed", result.failures.empty()},
                                    {"failures", result.failures}});
    }
    if (!report.is_mutated)
        return dump(json);
    json["mutants"] = Json::array();
    for (const auto& mutant : report.mutants) {
        json["mutants"].push_back({{"rule", mutant.rule->id},
                                   {"clause", name_of(mutant.clause->sort)},
                                   {"file", mutant.clause->origin.file},
                                   {"line", mutant.clause->origin.line},
                                   {"noticed", !mutant.noticed_by.empty()}});
    }
    json["figures"] = Json::array();
    for (const auto& figure : report.figures) {
        json["figures"].push_back({{"file", figure.origin.file},
                                   {"line", figure.origin.line},
                                   {"place", figure.place},
                                   {"figure", figure.figure},
                                   {"changed_to", figure.changed_to},
                                   {"noticed", figure.is_noticed}});
    }
    json["checklist"] = {{"rows", report.checklist_rows}, {"findings", faults_json(report.checklist_faults)}};
    return dump(json);
}

std::string of_self_play(const SelfPlayReport& report)
{
    Json json{{"passed", report.passed()},
              {"games", Json::array()},
              {"actions", report.action_uses},
              {"never_reached", report.rules_never_reached}};
    for (const auto& game : report.games) {
        json["games"].push_back({{"seed", game.seed},
                                 {"moves", game.moves},
                                 {"finished", game.is_finished},
                                 {"winner", or_null(game.winner)},
                                 {"script_errors", game.script_errors},
                                 {"dead_end", or_null(game.dead_end)},
                                 {"given_up", or_null(game.given_up)},
                                 {"not_legal", or_null(game.recheck)}});
    }
    return dump(json);
}

std::string of_shelf(const std::vector<ModuleShelf::Item>& items)
{
    Json json{{"modules", Json::array()}, {"variants", Json::array()}};
    for (const auto& item : items) {
        auto& list = json[item.fits.empty() ? "modules" : "variants"];
        list.push_back({{"id", item.id},
                        {"name", item.name},
                        {"version", item.version},
                        {"fingerprint", item.fingerprint},
                        {"file", item.path.string()},
                        {"module", or_null(item.fits)}});
    }
    return dump(json);
}

} // namespace provost::json_report
