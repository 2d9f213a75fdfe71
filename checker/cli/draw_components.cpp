#include "checker/cli/options.hpp"
#include "checker/report/derived_values.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/art/print.hpp"
#include "module-format/model/variants.hpp"
#include "module-format/xml/source.hpp"

#include <fmt/core.h>

#include <deque>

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

int draw_components(const Arguments& arguments)
{
    const bool is_picture = arguments.words.front() == "render";
    const auto output = output_of(arguments);
    const auto job = job_of(arguments, is_picture);
    const std::string extension = is_picture ? ".png" : ".pdf";
    if (fold(output.extension().string()) != extension)
        throw Unusable({output.string()}, fmt::format("This command writes {0} files. Give a name that ends in {0}.", extension));

    Faults faults;
    const auto source = load_source(arguments.operands.front(), faults);
    std::deque<Source> loaded;
    std::vector<const Source*> variants;
    std::vector trees{&source.files};
    for (const auto& file : variant_files(arguments)) {
        variants.push_back(&loaded.emplace_back(load_source(file, faults)));
        trees.insert(trees.begin(), &variants.back()->files);
    }
    const auto module = read_module(source, variants, faults);
    faults.refuse_if_blocking();
    if (!module)
        throw Unusable({arguments.operands.front()}, "This module cannot be read.");
    const auto chosen = chosen_variants(*module, arguments);
    check_choice(*module, chosen, module->origin, faults);
    auto contents = compose(*module, chosen, faults);
    const Board board(contents.maps, faults);
    faults.refuse_if_blocking();
    assign_derived_values(*module, chosen, contents);

    Album album(trees);
    Printer printer(module->name, contents, board, album);
    const auto width = arguments.has("width") ? std::optional(number_of(arguments, "width", 0)) : std::nullopt;
    save_file(output, is_picture ? printer.png(job, width) : printer.pdf(job));
    return 0;
}

} // namespace provost::cli
