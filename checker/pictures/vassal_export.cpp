#include "checker/pictures/vassal_export.hpp"

#include "checker/pictures/exported_module.hpp"
#include "module-format/art/large_png.hpp"
#include "module-format/art/print.hpp"

namespace provost {

FileTree export_to_vassal(const ModuleFiles& files, const Ruleset& rules, const Pulse& pulse)
{
    ExportedModule exported(files, rules);
    const auto& build = exported.build();
    auto tree = exported.setups();
    for (double done = 0; const auto& [name, sketch] : exported.pictures()) {
        pulse(done++ / static_cast<double>(exported.pictures().size()));
        tree["images/" + name] = png_of(sketch);
    }
    Printer printer(build.name, exported.contents(), rules.board(), exported.album());
    for (std::size_t place = 0; const auto& chart : exported.contents().charts)
        tree["images/" + build.charts.at(place++).file] = printer.png({{PrintJob::Subject::charts}, chart.id});
    if (!exported.album().troubles().empty())
        throw Unusable(join(exported.album().troubles(), "\n"));
    tree["buildFile.xml"] = vassal::write_build_file(build);
    tree["moduledata"] = vassal::write_metadata(build);
    return tree;
}

} // namespace provost
