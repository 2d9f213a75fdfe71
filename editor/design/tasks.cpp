#include "editor/design/tasks.hpp"

#include "editor/document/counter_edits.hpp"
#include "editor/document/parts.hpp"
#include "editor/document/sorts.hpp"
#include "editor/widgets/field_form.hpp"
#include "module-format/art/print.hpp"
#include "module-format/csv/counters.hpp"

#include <fmt/core.h>
#include <wx/config.h>

namespace provost::editor {

namespace fs = std::filesystem;

namespace {

wxString last_folder()
{
    return wxConfig::Get()->Read("folder", wxGetHomeDir());
}

fs::path remembered(const fs::path& path)
{
    wxConfig::Get()->Write("folder", to_wx(path.parent_path().string()));
    return path;
}

std::string file_stem(const Workspace& workspace)
{
    return workspace.project()[workspace.project().root()].get("id");
}

/// What can be printed or drawn, by the name under which it is offered.
std::vector<std::pair<std::string, PrintJob>> printable_things(const Contents& contents, bool several)
{
    using enum PrintJob::Subject;
    std::vector<std::pair<std::string, PrintJob>> things;
    if (several)
        things = {{"Everything", {}}, {"All maps", {{maps}}}, {"All charts", {{charts}}}};
    for (const auto& map : contents.maps)
        things.push_back({"Map: " + map.id, {{maps}, map.id}});
    things.push_back({"All counters", {{counters}}});
    for (const auto& kind : contents.kinds)
        things.push_back({"Counters: " + kind.id, {{counters}, kind.id}});
    for (const auto& chart : contents.charts)
        things.push_back({"Chart: " + chart.id, {{charts}, chart.id}});
    return things;
}

double length_in(const Fields& answers, const std::string& key, double least, double most)
{
    const auto number = parse_spreadsheet_number(value_of(answers, key));
    if (!number || *number < least || *number > most)
        throw Unusable(
            fmt::format("{} takes a number from {} to {}.", std::ranges::find(answers, key, &Field::key)->label, least, most));
    return *number;
}

void draw_components(wxWindow* parent, Workspace& workspace, bool on_paper)
{
    using enum Field::Control;
    workspace.flush();
    const auto world = workspace.project().world(current_holder(workspace));
    const auto things = printable_things(world->contents, on_paper);
    Field what{"what", "What", choice, things.front().first, "", {}, "", true};
    for (const auto& thing : things)
        what.choices.push_back(thing.first);
    Fields questions{what,
                     {"scenario", "Counters on the map", choice, "", "The scenario whose counters stand on it.",
                      ids_of(world->contents.scenarios)}};
    if (on_paper) {
        append(questions,
               {{"paper", "Paper", choice, from_wx(wxConfig::Get()->Read("paper", "A4")), "", {"A4", "Letter"}, "", true},
                {"bleed", "Bleed (mm)", line, "1", "How far a counter's colour runs past its cut."},
                {"cell", "Hex width (mm)", line, "19", "From one side of a hex or square to the other."}});
    } else {
        questions.push_back({"width", "Width (pixels)", line, "", "", {}, "its own"});
    }
    PrintJob job;
    std::optional<int> width;
    const bool is_wanted = ask(parent, on_paper ? "Print to PDF" : "Export a Picture", questions, [&](const Fields& answers) {
        job = std::ranges::find(things, value_of(answers, "what"), &std::pair<std::string, PrintJob>::first)->second;
        job.scenario = value_of(answers, "scenario");
        if (on_paper) {
            job.paper = value_of(answers, "paper") == "Letter" ? PrintJob::Paper::letter : PrintJob::Paper::a4;
            job.bleed = length_in(answers, "bleed", 0, 10);
            job.cell = length_in(answers, "cell", 2, 200);
            wxConfig::Get()->Write("paper", to_wx(value_of(answers, "paper")));
        } else if (!value_of(answers, "width").empty()) {
            width = static_cast<int>(length_in(answers, "width", 1, 32'000));
        }
    });
    const auto file = is_wanted ? ask_file_to_save(parent, "Save", file_stem(workspace), on_paper ? "pdf" : "png") : std::nullopt;
    if (!file)
        return;
    auto album = workspace.fresh_album();
    Printer printer(workspace.project().module()->name, world->contents, world->board, album);
    std::string bytes;
    if (run_long(parent, "Drawing",
                 [&](const Pulse& pulse) { bytes = on_paper ? printer.pdf(job, pulse) : printer.png(job, width); })) {
        save_file(*file, bytes);
        workspace.tell(fmt::format("Saved {}.{}", file->string(),
                                   on_paper ? " Print it at actual size, and turn any backs on the long edge." : ""));
    }
}

} // namespace

std::optional<fs::path> ask_file_to_open(wxWindow* parent, const std::string& title, const std::string& types)
{
    wxFileDialog dialog(parent, to_wx(title), last_folder(), "", to_wx(types), wxFD_OPEN | wxFD_FILE_MUST_EXIST);
    return dialog.ShowModal() == wxID_OK ? std::optional(remembered(path_of(dialog.GetPath()))) : std::nullopt;
}

std::optional<fs::path> ask_file_to_save(wxWindow* parent, const std::string& title, const std::string& name,
                                         const std::string& extension)
{
    const fs::path wanted = name + "." + extension;
    wxFileDialog dialog(parent, to_wx(title), wanted.is_absolute() ? to_wx(wanted.parent_path().string()) : last_folder(),
                        to_wx(wanted.filename().string()), to_wx(fmt::format("{0} files|*.{0}", extension)),
                        wxFD_SAVE | wxFD_OVERWRITE_PROMPT);
    if (dialog.ShowModal() != wxID_OK)
        return std::nullopt;
    auto path = path_of(dialog.GetPath());
    if (fold(path.extension().string()) != "." + extension) {
        path += "." + extension;
        if (fs::exists(path) &&
            wxMessageBox(to_wx(path.string() + " exists. Replace it?"), "Provost", wxYES_NO | wxNO_DEFAULT, parent) != wxYES)
            return std::nullopt;
    }
    return remembered(path);
}

std::optional<fs::path> ask_folder(wxWindow* parent, const std::string& title)
{
    wxDirDialog dialog(parent, to_wx(title), last_folder());
    return dialog.ShowModal() == wxID_OK ? std::optional(remembered(path_of(dialog.GetPath()))) : std::nullopt;
}

Part current_holder(const Workspace& workspace)
{
    const auto holder = workspace.project().enclosing(workspace.topic().part, {"module", "variant"});
    return holder && !holder->is_borrowed ? *holder : workspace.project().root();
}

void add_new_part(wxWindow* parent, Workspace& workspace, const Part& holder, const std::string& element)
{
    if (element == "use") {
        choose_kit(parent, workspace, holder);
        return;
    }
    const auto file = element == "image" ? ask_file_to_open(parent, "Add a Picture", picture_files) : std::nullopt;
    if (element == "image" && !file)
        return;
    workspace.edit("Add " + fold(sort_of(element)->one), holder, [&](Transaction& transaction) {
        const auto picture = file ? add_file(transaction, *file, read_file(*file)) : "";
        set_attribute(transaction[add_part(transaction, holder.address, element)], "file", picture);
    });
}

void add_file_from_disk(wxWindow* parent, Workspace& workspace)
{
    const auto root = workspace.project().root();
    std::string name;
    if (const auto file = ask_file_to_open(parent, "Add a File", "All files|*");
        file && workspace.edit("Add file", root,
                               [&](Transaction& transaction) { name = add_file(transaction, *file, read_file(*file)); }))
        workspace.select({root, "file", name});
}

void set_picture(Workspace& workspace, const Part& part, const std::string& attribute, const fs::path& file)
{
    workspace.edit("Set picture", part, [&](Transaction& transaction) {
        set_attribute(transaction[part.address], attribute, add_file(transaction, file, read_file(file)));
    });
}

void choose_picture(wxWindow* parent, Workspace& workspace, const Part& part, const std::string& attribute)
{
    if (const auto file = ask_file_to_open(parent, "Choose a Picture", picture_files))
        set_picture(workspace, part, attribute, *file);
}

void import_csv(wxWindow* parent, Workspace& workspace, std::optional<fs::path> file)
{
    workspace.flush();
    file = file ? file : ask_file_to_open(parent, "Import Counters", "Spreadsheet text|*.csv;*.tsv;*.txt;*.CSV|All files|*");
    if (!file)
        return;
    const auto holder = current_holder(workspace);
    const auto name = file->filename().string();
    CounterImport import{name, read_csv(read_file(*file), name)};
    // A trial on the XML alone tells what the file lacks.
    const auto& source = workspace.project().source();
    Source trial{.main_file = source.main_file, .documents = source.documents};
    auto summary = import_counters(trial, holder.address, workspace.project().world(holder)->contents, import);
    if (!summary.missing.empty()) {
        wxMessageDialog question(
            parent, to_wx(fmt::format("The module has {} that this file lacks.", counted(summary.missing.size(), "counter"))),
            "Import Counters", wxYES_NO | wxCANCEL);
        question.SetExtendedMessage(to_wx(summary.describe()));
        question.SetYesNoLabels("&Keep them", "&Delete them");
        const int answer = question.ShowModal();
        if (answer == wxID_CANCEL)
            return;
        import.prune = answer == wxID_NO;
    }
    import.folder = file->parent_path();
    workspace.edit_or_throw("Import counters", holder, [&](Transaction& transaction) {
        summary = import_counters(transaction.source(), holder.address, transaction.world().contents, import);
        for (const auto& [picture, bytes] : summary.pictures)
            transaction.put_file(picture, bytes);
        transaction.remarks.push_back(summary.describe());
    });
    workspace.select({holder, "counter"});
}

void export_csv(wxWindow* parent, Workspace& workspace)
{
    workspace.flush();
    const auto& project = workspace.project();
    const auto holder = project.enclosing(workspace.topic().part, {"module", "variant"}).value_or(project.root());
    if (const auto file = ask_file_to_save(parent, "Export Counters", file_stem(workspace) + "-counters", "csv")) {
        const auto rows = counter_rows(project.source_of(holder), holder.address, project.world(holder)->contents);
        save_file(*file, write_csv(rows));
        workspace.tell(fmt::format("Saved {} to {}.", counted(rows.size() - 1, "counter"), file->string()));
    }
}

void import_picture_folder(wxWindow* parent, Workspace& workspace)
{
    workspace.flush();
    const auto folder = ask_folder(parent, "Import a Folder of Pictures as Counters");
    FileTree pictures;
    if (!folder ||
        !run_long(parent, "Reading the pictures", [&](const Pulse& pulse) { pictures = read_pictures(*folder, pulse); }))
        return;
    const auto holder = current_holder(workspace);
    const auto kinds = ids_of(workspace.project().world(holder)->contents.kinds);
    auto kind = kinds.empty() ? "unit" : kinds.front();
    const Field question{"kind", "Kind of counter", Field::Control::choice, kind, "", kinds, "", true};
    if (kinds.size() > 1 &&
        !ask(parent, "Import Pictures", {question}, [&](const Fields& answers) { kind = value_of(answers, "kind"); }))
        return;
    workspace.edit_or_throw("Import pictures", holder, [&](Transaction& transaction) {
        import_pictures(transaction, holder.address, pictures, kind, folder->filename().string());
    });
    workspace.select({holder, "counter"});
}

void print_components(wxWindow* parent, Workspace& workspace)
{
    draw_components(parent, workspace, true);
}

void export_picture(wxWindow* parent, Workspace& workspace)
{
    draw_components(parent, workspace, false);
}

} // namespace provost::editor
