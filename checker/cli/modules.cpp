// The commands that work on a module.
#include "checker/cli/options.hpp"
#include "checker/report/report.hpp"
#include "checker/script/rule_compiler.hpp"
#include "checker/workshop/lint.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/archive/file_names.hpp"
#include "module-format/archive/zip.hpp"
#include "module-format/system/system.hpp"
#include "module-format/xml/grammar.hpp"

#include <fmt/core.h>

namespace provost::cli {

namespace fs = std::filesystem;

int write_rules(const Arguments& arguments)
{
    const auto module = module_of(arguments);
    const auto page = write_rulebook(
        module, *compile_rules(module, {chosen_variants(module, arguments), settings_of(arguments), module.origin}));
    if (arguments.has("output"))
        save_file(output_of(arguments), page);
    else
        print(printable(page, true));
    return 0;
}

int lint_module(const Arguments& arguments)
{
    const auto faults = lint(arguments.operands.front(), variant_files(arguments));
    print(arguments.has("json") ? json_report::of_lint(faults) : text_report().of_lint(faults));
    return faults.empty() ? 0 : 1;
}

int test_examples(const Arguments& arguments)
{
    const auto module = module_of(arguments);
    compile_rules(module, {}); // a module that cannot be played at all says so once, not for each example
    const auto report = test_module(module, arguments.has("mutate"));
    print(arguments.has("json") ? json_report::of_test(report) : text_report().of_test(report));
    return report.passed() ? 0 : 1;
}

int play_itself(const Arguments& arguments)
{
    if (arguments.has("mix") && arguments.has("variants"))
        throw Unusable("Give either --mix or --variants.");
    const auto module = module_of(arguments);
    SelfPlayOptions options{.scenario = arguments.text("scenario"),
                            .variants = variants_for_new_game(module, arguments),
                            .mix = arguments.has("mix")};
    options.games = number_of(arguments, "games", options.games);
    options.seed = static_cast<std::uint64_t>(number_of(arguments, "seed", 1));
    options.turn_limit = number_of(arguments, "turns", options.turn_limit);

    const fs::path folder = arguments.has("output") ? output_of(arguments) : fs::path(module.id + "-selfplay");
    const auto report = self_play(module, options, [&](const PlayedGame& game) {
        save_file(folder / fmt::format("game-{:04}.plog", game.seed), game.log);
    });
    if (arguments.has("json"))
        print(json_report::of_self_play(report));
    else
        print(fmt::format("The logs are in {}.\n{}", printable(folder.string()), text_report().of_self_play(report)));
    return report.passed() ? 0 : 1;
}

int pack_module(const Arguments& arguments)
{
    const auto output = output_of(arguments);
    Faults faults;
    auto source = load_source(arguments.operands.front(), faults);
    if (source.form == Source::Form::single_file) {
        const auto root = source.documents.find(source.main_file);
        const bool is_module = root != source.documents.end() && root->second.root.name == "module";
        source.files = {{is_module ? "module.xml" : "variant.xml", source.files.begin()->second}};
    }
    // An earlier archive in the module's own folder is no part of the module. Any other file there is.
    const auto inner = real_path(output).lexically_relative(real_path(source.path)).generic_string();
    const auto earlier = source.files.extract(inner);
    if ((earlier && !looks_zipped(earlier.mapped())) || (inner == "." && source.form == Source::Form::single_file))
        throw Unusable({output.string()}, "This is one of the files to be packed. Write the archive somewhere else.");
    require_fit_names(source.files, source.path);
    save_file(output, zip(source.files));
    for (const auto& fault : faults.sorted())
        write_to(Stream::errors, fmt::format("warning: {}\n", printable(to_string(fault))));
    return 0;
}

int unpack_module(const Arguments& arguments)
{
    const auto folder = output_of(arguments);
    const auto& name = arguments.operands.front();
    const auto files = unzip(read_file(name), name);
    require_fit_names(files, name);
    for (const auto& [file, bytes] : files) {
        if (const auto path = folder / file; fs::exists(path) && read_file(path) != bytes)
            throw Unusable({path.string()}, "This file exists and differs, so nothing was written. Unpack into an empty folder.");
    }
    save_folder(files, folder);
    return 0;
}

int tidy_module(const Arguments& arguments)
{
    Faults faults;
    const auto source = load_source(arguments.operands.front(), faults);
    if (!faults.empty())
        faults.refuse_if_blocking();
    if (!arguments.has("check")) {
        save_source(source);
        return 0;
    }
    const auto tidied = tidy_files(source);
    for (const auto& [name, bytes] : tidied) {
        if (bytes != source.files.at(name))
            print(printable(source.shown_name(name)) + ": not in the tidy layout\n");
    }
    return tidied == source.files ? 0 : 1;
}

int list_installed(const Arguments& arguments)
{
    const auto places = usual_module_places();
    auto items = ModuleShelf(places).items();
    std::ranges::stable_partition(items, [](const ModuleShelf::Item& item) { return item.fits.empty(); });
    if (arguments.has("json")) {
        print(json_report::of_shelf(items));
        return 0;
    }
    for (const auto& item : items) {
        const auto sort = item.fits.empty() ? "module" : "variant of " + (item.fits == "*" ? "any module" : item.fits);
        print(printable(fmt::format("{} {}: {}, {}", item.id, item.version, item.name, sort)) + "\n    " +
              printable(item.path.string()) + "\n");
    }
    print(printable(fmt::format("Put modules in {} and variants in {}.", places[0].string(), places[1].string())) + "\n");
    return 0;
}

int describe_kits(const Arguments& /*arguments*/)
{
    print(write_kit_reference(shipped_kits()));
    return 0;
}

int show_schema(const Arguments& /*unused*/)
{
    print(write_schema());
    return 0;
}

} // namespace provost::cli
