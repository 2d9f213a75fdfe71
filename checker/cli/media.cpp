#include "checker/cli/media.hpp"

#include "checker/cli/options.hpp"
#include "checker/pictures/game_page.hpp"
#include "checker/report/derived_values.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/art/print.hpp"
#include "module-format/mail/mail.hpp"
#include "module-format/model/variants.hpp"
#include "module-format/xml/source.hpp"

#include <fmt/core.h>

namespace provost::cli {
namespace {

double millimetres(const Arguments& arguments, const std::string& option, double otherwise, double least, double most)
{
    const auto length = arguments.has(option) ? parse_number(arguments.text(option)) : otherwise;
    if (!length || *length < least || *length > most)
        throw Unusable(
            fmt::format("--{} takes millimetres from {} to {}, not \"{}\".", option, least, most, arguments.text(option)));
    return *length;
}

PrintJob job_of(const Arguments& arguments, bool is_picture)
{
    using enum PrintJob::Subject;
    PrintJob job;
    job.subjects.clear();
    for (const auto& [all, one, subject] :
         {std::tuple("counters", "kind", counters), {"maps", "map", maps}, {"charts", "chart", charts}}) {
        if (arguments.has(all) || arguments.has(one))
            job.subjects.push_back(subject);
        job.only += arguments.text(one);
    }
    if (job.subjects.size() > 1 && (is_picture || !job.only.empty()))
        throw Unusable(is_picture ? "A picture shows one thing: a map, a chart or the counters."
                                  : "Give --kind, --map or --chart alone.");
    if (job.subjects.empty())
        job.subjects = is_picture ? std::vector{maps} : PrintJob().subjects;
    const auto paper = fold(arguments.text("paper"));
    if (!paper.empty() && paper != "a4" && paper != "letter")
        throw Unusable(fmt::format("--paper takes a4 or letter, not \"{}\".", arguments.text("paper")));
    job.paper = paper == "letter" ? PrintJob::Paper::letter : PrintJob::Paper::a4;
    job.scenario = arguments.text("scenario");
    job.bleed = millimetres(arguments, "bleed", job.bleed, 0, 10);
    job.cell = millimetres(arguments, "cell", job.cell, 2, 200);
    return job;
}

} // namespace

std::string decode_mail(const Arguments& /*arguments*/, const LogFile& file)
{
    return text_of_mail(file.bytes, file.name);
}

int check_with_page(const Arguments& arguments)
{
    const std::filesystem::path page = arguments.text("html");
    std::error_code missing;
    if (page.empty() ||
        std::ranges::any_of(arguments.operands, [&](const std::string& input) { return equivalent(page, input, missing); }))
        throw Unusable("--html takes the name of the page to write, which cannot be one of the files being checked.");
    const ModuleFiles loaded(arguments.operands.front(), variant_files(arguments));
    const auto history = read_history(loaded.module, logs_of(arguments));
    const auto checked = check_history(loaded.module, history, replay_options(arguments));
    Album album(loaded.trees());
    save_file(page, write_game_page(loaded.module, history, checked, replay_options(arguments), album));
    return report_check(arguments, checked);
}

int draw_components(const Arguments& arguments)
{
    const bool is_picture = arguments.words.front() == "render";
    const auto output = output_of(arguments);
    const auto job = job_of(arguments, is_picture);
    const std::string extension = is_picture ? ".png" : ".pdf";
    if (fold(output.extension().string()) != extension)
        throw Unusable({output.string()}, fmt::format("This command writes {0} files. Give a name that ends in {0}.", extension));

    const ModuleFiles loaded(arguments.operands.front(), variant_files(arguments));
    const auto& module = loaded.module;
    Faults faults;
    const auto chosen = chosen_variants(module, arguments);
    check_choice(module, chosen, module.origin, faults);
    auto contents = compose(module, chosen, faults);
    const Board board(contents.maps, faults);
    faults.refuse_if_blocking();
    assign_derived_values(module, chosen, contents);

    Album album(loaded.trees());
    Printer printer(module.name, contents, board, album);
    const auto width = arguments.has("width") ? std::optional(number_of(arguments, "width", 0)) : std::nullopt;
    save_file(output, is_picture ? printer.png(job, width) : printer.pdf(job));
    return 0;
}

} // namespace provost::cli
