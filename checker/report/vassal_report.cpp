#include "checker/report/report.hpp"
#include "checker/vassal/vassal_check.hpp"

#include <fmt/core.h>

namespace provost {

Words facts_of(const CheckedVassalGame& checked)
{
    const auto& record = checked.record;
    const auto& build = checked.rules->build();
    Words players;
    for (const auto& player : record.players) {
        if (const auto words = player.side.empty() ? player.name : fmt::format("{} ({})", player.name, player.side);
            !contains(players, words))
            players.push_back(words);
    }
    Words facts{std::string(trim(build.name + " " + build.version)) +
                (players.empty() ? "." : ", played by " + list_in_prose(players) + ".")};
    if (const auto* rules = checked.rules->rules())
        facts.push_back(fmt::format("Variants in force: {}. Moves judged: {}.",
                                    rules->variants().empty() ? "none" : join(rules->variants(), ", "), checked.judged));
    for (const auto& file : record.files) {
        if (!file.module_version.empty() && file.module_version != build.version)
            facts.push_back(fmt::format("{} was saved with version {} of the module.", file.name, file.module_version));
    }
    const auto& moment = record.files.back().last().moment->text;
    facts.push_back(fmt::format("{} and {} in {}.{}", counted(checked.steps(), "step"), counted(checked.rolls(), "roll"),
                                counted(record.files.size(), "file"),
                                moment.empty() ? "" : " The turn track is at " + moment + "."));
    Words skipped;
    for (const auto& [command, count] : record.skipped)
        skipped.push_back(fmt::format("{} ({})", command, count));
    if (!skipped.empty())
        facts.push_back("Commands that were skipped, such as the module's own: " + join(skipped, ", ") + ".");
    std::ranges::transform(facts, facts.begin(), std::cref(record.censor));
    return facts;
}

std::string TextReport::of_check(const CheckedVassalGame& checked, bool with_state) const
{
    const auto& record = checked.record;
    std::string text;
    for (const auto& file : record.files) {
        text += paint(file.name, Color::bold) + "\n";
        for (int number = 1; const auto& step : file.steps) {
            for (const auto& words : vassal::words_of(record, step))
                text += fmt::format("{:>6}  {}\n", number, printable(words));
            ++number;
        }
        text += "\n";
    }
    for (const auto& finding : checked.findings)
        text += of_finding(finding);
    for (const auto& [counter, standing] : with_state ? record.files.back().end : vassal::Standings()) {
        if (standing.spot.is_on_map())
            text += printable(record.censor(fmt::format("{} \"{}\" at {}", record.ids[counter], standing.face->name(),
                                                        record.place_name(record.files.back().last(), standing.spot)))) +
                    "\n";
    }
    for (const auto& fact : facts_of(checked))
        text += printable(fact) + "\n";
    return text + verdict_line(checked.verdict(), checked.counts());
}

std::string TextReport::of_explanation(const CheckedVassalGame& checked) const
{
    std::string text;
    for (const auto& explained : checked.explained)
        text += of_working(explained, "step");
    for (auto finding : checked.findings) {
        finding.arithmetic.clear();
        text += of_finding(finding);
    }
    if (!checked.findings.empty())
        return text;
    return text + (checked.explained.empty() ? "No move ends in this step, so there is nothing to judge in it.\n"
                                             : paint("legal:", Color::green) + " the move breaks no rule.\n");
}

} // namespace provost
