#include "tests/fuzz/targets.hpp"

#include "checker/report/report.hpp"
#include "checker/script/rule_compiler.hpp"
#include "checker/vassal/vassal_check.hpp"
#include "checker/workshop/lint.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/archive/zip.hpp"
#include "module-format/base/encoding.hpp"
#include "module-format/csv/counters.hpp"
#include "module-format/mail/mail.hpp"
#include "module-format/vassal/import.hpp"
#include "tests/support/vassal_log.hpp"

#include <array>

namespace provost::testing {
namespace {

const ModuleFiles& fuzzed_crossing()
{
    static const ModuleFiles files("samples/crossing", {"samples/crossing/supply.xml", "samples/crossing/ambush.xml"});
    return files;
}

void demand(bool holds, const char* what)
{
    if (!holds)
        throw std::logic_error(what);
}

template <class Checked>
void write_reports(const Checked& checked)
{
    demand(!TextReport(false).of_check(checked, true).empty() && !json_report::of_check(checked, true).empty(), "no report");
}

void take_log(std::string_view bytes)
{
    static Rulesets rulesets(fuzzed_crossing().module);
    write_reports(
        check_history(rulesets.module(), read_history(rulesets, {{"log", std::string(bytes)}}), {bytes.size() % 2 == 0}));
}

Words log_seeds()
{
    Words logs;
    for (const auto* folder : {"samples/crossing/logs", "tests/frozen/format-1"}) {
        for (const auto& [name, bytes] : read_folder(folder)) {
            if (name.ends_with(".plog"))
                logs.push_back(bytes);
        }
    }
    return logs;
}

void take_module(std::string_view bytes)
{
    Source source{.path = "module", .files = fuzzed_crossing().sources.front().files, .main_file = "module.xml"};
    source.files["module.xml"] = bytes;
    Faults faults;
    parse_documents(source, faults);
    if (const auto document = source.documents.find("module.xml"); document != source.documents.end()) {
        const auto tidy = write_tidy(document->second);
        Faults unwritable;
        const auto again = parse_xml(tidy, "tidy", unwritable);
        demand(again && fingerprint_of(again->root) == fingerprint_of(document->second.root), "saving changes the module");
    }
    if (const auto module = read_module(source, {}, faults))
        lint(*module, faults);
    faults.refuse_if_blocking();
}

Words module_seeds()
{
    Words modules{read_file("samples/crossing/module.xml")};
    const auto components = modules.front().substr(0, modules.front().find("<include"));
    for (const auto* file : {"samples/crossing/rules.xml", "samples/crossing/ambush.xml"}) {
        const auto part = read_file(file);
        const auto start = part.find("\n  <");
        modules.push_back(components + part.substr(start, part.rfind("</") - start) + "</module>");
    }
    modules.push_back(components + R"(<map id="roads"><square-grid columns="2" rows="2" prefix="s" numbering="cR" omit="sB2"/>
        <space id="ford" name="Ford" x="5" y="5"/><connection from="ford" to="0101" one-way="true"/><region id="west" spaces="ford"/>
        <box id="pool"/><track id="score" from="-1" to="3"/></map>
        <setting id="mud" type="choice" choices="deep dry" default="dry"/></module>)");
    return modules;
}

void take_table(std::string_view bytes)
{
    auto source = fuzzed_crossing().sources.front();
    read_pasted_cells(decode_text(bytes));
    const auto summary = import_counters(source, root_of(source), fuzzed_crossing().module.contents,
                                         {"table", read_csv(bytes, "table"), bytes.size() % 2 == 0});
    Faults faults;
    demand(!summary.describe().empty() && parse_xml(write_tidy(source.documents.at("module.xml")), "tidy", faults),
           "the imported counters cannot be read back");
}

Words table_seeds()
{
    const auto& source = fuzzed_crossing().sources.front();
    const auto rows = counter_rows(source, root_of(source), fuzzed_crossing().module.contents);
    return {write_csv(rows), write_cells(rows, ';'), write_cells(rows, '\t'),
            "sep=;\nName;Side;Qty;Strength;Color\n\"Old \"\"Guard\"\"\";Green;2;1,5;#aabbcc\nTotal;;2;3;\n"};
}

/// With the reference files, also VASSAL's own logs on a module with more sorts of trait.
const std::filesystem::path recorded_folder = "../shared/vassal/recorded";

void take_vassal_log(std::string_view bytes)
{
    static const auto exported = std::make_shared<const VassalRules>("samples/crossing", VassalRules::Choice{});
    static const auto recorded = exists(recorded_folder)
                                     ? std::make_shared<const VassalRules>(recorded_folder / "Skirmish.vmod",
                                                                           VassalRules::Choice{{"samples/vassal-basics"}})
                                     : exported;
    const auto checked = check_vassal(bytes.find("Valley") != npos ? exported : recorded, {{"log", std::string(bytes)}});
    write_reports(checked);
}

Words vassal_seeds()
{
    const ModuleFiles files("samples/crossing", {});
    const auto rules = compile_rules(files.module, {});
    VassalLog log(files, Game(*rules, rules->contents().scenarios.front()));
    log.drag("Blue", "b1", "0504").drag("Blue", "b2", "0707").undo_drag().chat("Hello").roll("Blue", 4).go_to(1, "red-move");
    Words logs{log.drag("Red", "r4", "0904").commands()};
    log.start_again();
    logs.push_back(log.go_to(2, "blue-move").drag("Blue", "b3", "0702").drag("Blue", "r1", "0605").commands());
    for (const auto* name : {"clean.vlog", "stack.vlog", "undo-after-roll.vlog"}) {
        if (exists(recorded_folder))
            logs.push_back(vassal::open_saved_game(read_file(recorded_folder / name), name).commands);
    }
    return logs;
}

void take_mail(std::string_view bytes)
{
    take_log(unwrap_log(std::string(bytes), "mail"));
}

Words mail_seeds()
{
    Words mails;
    for (const auto& [name, bytes] : read_folder("tests/files/mail")) {
        if (!name.ends_with(".plog") && !name.ends_with(".xml"))
            mails.push_back(bytes);
    }
    return mails;
}

void take_build_file(std::string_view bytes)
{
    const vassal::Package package("module", vassal::read_build_file({"buildFile.xml", std::string(bytes)}));
    Faults faults;
    if (const auto module = read_module(vassal::import_for_rules(package), {}, faults))
        compile_rules(*module, {}, faults);
}

Words build_file_seeds()
{
    Words files;
    for (const auto& [name, bytes] : read_folder("tests/files/vassal")) {
        if (!name.ends_with(".vmod"))
            continue;
        if (const ForeignZip module(bytes, name); module.has("buildFile.xml"))
            files.push_back(module.read("buildFile.xml"));
    }
    return files;
}

} // namespace

std::span<const FuzzTarget> fuzz_targets()
{
    static constexpr auto targets = std::to_array<FuzzTarget>({{"log", take_log, log_seeds},
                                                               {"module", take_module, module_seeds},
                                                               {"csv", take_table, table_seeds},
                                                               {"mail", take_mail, mail_seeds},
                                                               {"vassal", take_vassal_log, vassal_seeds},
                                                               {"build-file", take_build_file, build_file_seeds}});
    return targets;
}

} // namespace provost::testing
