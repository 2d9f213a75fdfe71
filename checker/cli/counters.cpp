#include "module-format/csv/counters.hpp"

#include "checker/cli/options.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/model/variants.hpp"
#include "module-format/system/system.hpp"

namespace provost::cli {

int exchange_counters(const Arguments& arguments)
{
    if (arguments.has("import") == arguments.has("export"))
        throw Unusable("Give either --import FILE or --export FILE.");
    Faults faults;
    auto source = load_source(arguments.operands.front(), faults);
    const auto module = read_module(source, {}, faults);
    // An import may be the very thing that mends other faults.
    if (!module) {
        faults.refuse_if_blocking();
        throw Unusable({arguments.operands.front()}, "This module cannot be read.");
    }
    const auto contents = compose(*module, {}, faults);
    if (arguments.has("export")) {
        save_file(arguments.text("export"), write_csv(counter_rows(source, root_of(source), contents)));
        return 0;
    }
    const auto file = arguments.text("import");
    const auto before = source.documents;
    const auto summary =
        import_counters(source, root_of(source), contents,
                        {file, read_csv(read_file(file), file), arguments.has("prune"), full_path(file).parent_path()});
    for (const auto& [name, bytes] : summary.pictures)
        source.files[name] = bytes;
    for (const auto& [name, document] : source.documents) {
        if (document == before.at(name))
            continue;
        source.files[name] = write_tidy(document);
        if (Faults unwritable; !parse_xml(source.files[name], source.shown_name(name), unwritable))
            unwritable.refuse_if_blocking();
    }
    if (!arguments.has("dry-run"))
        store_source(source);
    print(printable(summary.describe(), true) + "\n");
    return 0;
}

} // namespace provost::cli
