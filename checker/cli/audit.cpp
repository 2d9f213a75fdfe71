// `audit`.
#include "checker/cli/options.hpp"
#include "checker/pictures/audit_pages.hpp"
#include "checker/tournament/organiser.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/mail/mail.hpp"
#include "module-format/system/system.hpp"

#include <fmt/core.h>

#include <thread>

namespace provost::cli {
namespace {

void show_progress(const std::string& stage, std::size_t done, std::size_t all)
{
    constexpr std::size_t width = 30;
    const auto filled = width * done / all;
    if (done == all)
        write_to(Stream::errors, "\r\x1b[K");
    else if (all < 200 || done % (all / 100) == 0)
        write_to(Stream::errors, fmt::format("\r{} [{}{}] {} of {}", stage, std::string(filled, '#'),
                                             std::string(width - filled, ' '), done, all));
}

} // namespace

AuditPlan audit_plan_of(const Arguments& arguments)
{
    constexpr int most_jobs = 256;
    AuditPlan plan{.folder = arguments.operands.front(),
                   .vassal_rules = {.variant_files = variant_files(arguments), .settings = settings_of(arguments)},
                   .viewer = arguments.text("as"),
                   .oversight = oversight_of(arguments, true),
                   .trust = arguments.has("trust"),
                   .jobs =
                       std::min(number_of(arguments, "jobs", static_cast<int>(std::thread::hardware_concurrency())), most_jobs),
                   .unwrap = unwrap_log};
    for (const auto& place : arguments.all("modules")) {
        if (!exists(plan.module_places.emplace_back(place)))
            throw Unusable({place}, "There is no such folder or module.");
    }
    append(plan.module_places, usual_module_places());
    plan.take_folders_own_files();
    plan.on_progress = is_watched() ? show_progress : nullptr;
    plan.today = arguments.has("today") ? deadline_in(arguments.text("today")) : plan.today;
    return plan;
}

int audit_games(const Arguments& arguments)
{
    const auto plan = audit_plan_of(arguments);
    const auto is_csv = [](const std::string& file) { return fold(file).ends_with(".csv"); };
    for (const auto& file : arguments.all("standings")) {
        if (!is_csv(file) && !fold(file).ends_with(".html"))
            throw Unusable("--standings takes the name of the file to write, which ends in .html or .csv.");
    }
    const std::filesystem::path pages = arguments.text("html");
    if (arguments.has("html") && (pages.empty() || (exists(pages) && !is_directory(pages))))
        throw Unusable("--html takes the folder to write the pages into.");
    if (arguments.has("csv") && !is_csv(arguments.text("csv")))
        throw Unusable("--csv takes the name of the file to write, which ends in .csv.");
    const auto audit = audit_folder(plan, pages.empty() ? AuditHooks{} : page_writers(pages, plan));
    if (!pages.empty())
        save_file(pages / "index.html", write_audit_page(audit));
    if (arguments.has("csv"))
        save_file(arguments.text("csv"), csv_of(audit));
    for (const auto& file : arguments.all("standings"))
        save_file(file, is_csv(file) ? standings_csv_of(audit) : write_standings_page(audit));
    print(arguments.has("json") ? json_report::of_audit(audit) : text_report().of_audit(audit));
    return static_cast<int>(audit.verdict());
}

} // namespace provost::cli
