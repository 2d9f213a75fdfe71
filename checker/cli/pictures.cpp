// The commands that draw, or that take pictures from or to VASSAL.
#include "checker/cli/options.hpp"
#include "checker/pictures/vassal_export.hpp"
#include "checker/pictures/vassal_import.hpp"
#include "checker/report/derived_values.hpp"
#include "checker/script/rule_compiler.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/art/print.hpp"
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

void print_outcome(const std::string& deed, const std::filesystem::path& output, const Words& left_out)
{
    print(printable(fmt::format("{} as {}.", deed, output.string())) + (left_out.empty() ? "\n" : " Left out:\n"));
    for (const auto& item : left_out)
        print("  - " + printable(item) + "\n");
}

} // namespace

int import_vassal(const Arguments& arguments)
{
    const auto output = output_of(arguments);
    std::error_code missing;
    if (exists(output, missing) && !(is_directory(output) && is_empty(output)))
        throw Unusable({output.string()}, "This exists, and an import would wipe out any work on it. Give another name.");
    const auto extensions = arguments.all("extension");
    const vassal::Package package(arguments.operands.front(), {extensions.begin(), extensions.end()});
    auto [source, left_out] = import_from_vassal(package);
    source.path = output;
    source.form = fold(output.extension().string()) == ".pmod" ? Source::Form::zip : Source::Form::folder;
    store_source(source);
    print_outcome(fmt::format("Imported {}{}", package.build().name,
                              package.extensions().empty() ? "" : " with " + list_in_prose(package.extensions())),
                  output, left_out);
    return 0;
}

int export_vassal(const Arguments& arguments)
{
    const auto output = output_of(arguments);
    if (fold(output.extension().string()) != ".vmod")
        throw Unusable({output.string()}, "This command writes VASSAL modules. Give a name that ends in .vmod.");
    const ModuleFiles loaded(arguments.operands.front(), variant_files(arguments));
    const auto& module = loaded.module;
    const auto made = export_to_vassal(loaded, *compile_rules(module, {chosen_variants(module, arguments), {}, module.origin}));
    save_file(output, zip(made));
    print_outcome("Exported " + module.name, output, {left_out_of_exports});
    return 0;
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
