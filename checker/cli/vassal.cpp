// `check` and `explain` for VASSAL's files.
#include "checker/cli/options.hpp"
#include "checker/vassal/vassal_check.hpp"

#include <fmt/core.h>

namespace provost::cli {

bool is_for_vassal(const Arguments& arguments, const std::vector<LogFile>& logs)
{
    const auto is_saved = [](const LogFile& log) { return vassal::is_saved_game(log.bytes); };
    const auto other = std::ranges::find_if_not(logs, is_saved);
    if (other == logs.end())
        return true;
    if (std::ranges::any_of(logs, is_saved) ||
        (other->bytes.find('@') == npos && vassal::is_module_file(arguments.operands.front())))
        throw Unusable({other->name}, "This is no VASSAL log or save. If it is a damaged one, ask for it again.");
    for (const auto* option : {"digest", "full", "as"}) {
        if (arguments.has(option))
            throw Unusable(fmt::format("--{} is for VASSAL's files, and these are Provost's own.", option));
    }
    for (const auto* option : {"setting", "variants", "extension"}) {
        if (arguments.has(option))
            throw Unusable(
                fmt::format("--{} is for VASSAL's files. A Provost log's header says by which rules it is played.", option));
    }
    return false;
}

CheckedVassalGame check_vassal_files(const Arguments& arguments, std::vector<LogFile> logs, int step_to_explain)
{
    const auto extensions = arguments.all("extension");
    const VassalRules::Choice choice{variant_files(arguments),
                                     {extensions.begin(), extensions.end()},
                                     arguments.has("variants") ? std::optional(ids_in(arguments, "variants")) : std::nullopt,
                                     settings_of(arguments)};
    std::vector<vassal::GameBytes> files;
    files.reserve(logs.size());
    for (auto& log : logs)
        files.push_back({log.name, std::move(log.bytes)});
    return check_vassal(std::make_shared<const VassalRules>(arguments.operands.front(), choice), std::move(files),
                        arguments.text("as"), step_to_explain);
}

int report_check(const Arguments& arguments, const CheckedVassalGame& checked)
{
    const bool with_state = arguments.has("state");
    if (arguments.has("json"))
        print(json_report::of_check(checked, with_state));
    else if (arguments.has("digest"))
        print(text_report().of_digests(checked, arguments.has("full")));
    else
        print(text_report().of_check(checked, with_state, arguments.has("full")));
    return static_cast<int>(checked.verdict());
}

int explain_vassal_step(const Arguments& arguments, std::vector<LogFile> logs)
{
    if (!arguments.has("line"))
        throw Unusable("For a VASSAL log, give the step with --line N.");
    const int step = number_of(arguments, "line", 0);
    auto checked = check_vassal_files(arguments, std::move(logs), step);
    const auto& file = checked.record.files.back();
    if (step > std::ssize(file.steps))
        throw Unusable({file.name}, fmt::format("There is no step {}: the file has {}.", step, file.steps.size()));
    // Like findings are given once, at the first step that they are about.
    const bool is_judged = !checked.explained.empty();
    std::erase_if(checked.findings, [&](const Finding& finding) {
        return finding.origin != Origin{file.name, step} &&
               (is_judged || finding.rule != built_in::unmapped || finding.origin.line > 0);
    });
    print(text_report().of_explanation(checked));
    return static_cast<int>(is_judged ? checked.verdict() : Verdict::incomplete);
}

} // namespace provost::cli
