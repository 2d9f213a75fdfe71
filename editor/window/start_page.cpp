#include "editor/window/start_page.hpp"

#include "editor/canvas/drawing_panel.hpp"
#include "editor/document/project.hpp"
#include "editor/widgets/commands.hpp"
#include "editor/widgets/menus.hpp"
#include "module-format/art/scene.hpp"

#include <wx/hyperlink.h>

namespace provost::editor {

namespace fs = std::filesystem;

namespace {

/// The middle of a module's first map, with its first scenario on it.
void draw_thumbnail(const Pen& pen, const Project& project, const Rect& room)
{
    const auto world = project.world(project.root());
    if (world->board.maps().empty())
        return;
    const Sheet sheet(world->board, 0);
    Scene scene{&sheet};
    if (!world->contents.scenarios.empty())
        scene.tokens = tokens_of(sheet, world->contents, world->contents.scenarios.front());
    const double zoom = 1.25 * std::max(room.width / sheet.extent().width, room.height / sheet.extent().height);
    pen.shift(room.center() - sheet.extent().center() * zoom, zoom);
    Album album(project.file_trees());
    Renderer(album).draw(pen, scene);
}

wxSizer* make_sample(wxWindow* page, const fs::path& path, const std::function<void(const fs::path&)>& open)
{
    const auto project = std::make_shared<Project>(open_source(path));
    auto* picture = new DrawingPanel(
        page, [project](const Pen& pen, const Rect& room) { draw_thumbnail(pen, *project, room); }, wxBORDER_THEME);
    picture->SetName(to_wx(path.stem().string()));
    picture->SetMinSize(page->FromDIP(wxSize(250, 150)));
    picture->SetCursor(wxCURSOR_HAND);
    picture->SetToolTip(to_wx(project->module()->about));
    picture->Bind(wxEVT_LEFT_UP, [=](wxMouseEvent&) { open(path); });
    auto* name = make_label(page, project->module()->name);
    name->Wrap(page->FromDIP(250));
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(picture);
    column->Add(name, wxSizerFlags().Border(wxTOP));
    return column;
}

wxSizer* make_beginnings(wxWindow* page, const std::vector<fs::path>& recent, const std::function<void(const fs::path&)>& open)
{
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(make_heading(page, "Start"), wxSizerFlags().Border(wxBOTTOM));
    for (const auto& [label, icon_name, tip, id] :
         {std::tuple("New Game", "dice", "Start a game against a friend", id_new_game),
          {"Open a Turn", "mail", "Review a log or a saved mail, and play on. You can also drop one here.", id_open_game},
          {"My Games", "side", "Go on with a game that you have played or reviewed", id_my_games},
          {"Audit a Folder", "problem", "Check all the games of a tournament", id_audit},
          {"New Module", "new", "Design a game of your own", int{wxID_NEW}},
          {"New Variant", "variant", "Add optional rules to someone else's module", id_new_variant},
          {"Open a Module", "open", "Open a module or a variant. You can also drop one here.", wxID_OPEN}}) {
        const auto send = [page, command = id] { send_command(page, command); };
        auto* button = make_button(page, label, icon_name, tip, send);
        button->SetMinSize(page->FromDIP(wxSize(210, 38)));
        column->Add(button, wxSizerFlags().Border(wxBOTTOM));
    }
    column->AddSpacer(page->FromDIP(18));
    column->Add(make_heading(page, "Recent"), wxSizerFlags().Border(wxBOTTOM));
    for (const auto& path : recent) {
        auto* link = new wxGenericHyperlinkCtrl(page, wxID_ANY, to_wx(path.filename().string()), "open");
        link->SetNormalColour(is_dark_theme() ? "#79b8ff" : "#0b5cad");
        link->SetToolTip(to_wx(path.string()));
        link->Bind(wxEVT_HYPERLINK, [=](wxHyperlinkEvent&) { open(path); });
        column->Add(link, wxSizerFlags().Border(wxBOTTOM));
    }
    if (recent.empty())
        column->Add(make_hint(page, "Nothing yet."), wxSizerFlags().Expand());
    return column;
}

} // namespace

wxWindow* make_start_page(wxWindow* parent, const std::vector<fs::path>& recent, const std::function<void(const fs::path&)>& open)
{
    auto* page = new wxScrolledWindow(parent);
    page->SetName("start page");
    page->SetScrollRate(16, 16);
    auto* pictures = new wxFlexGridSizer(3, page->FromDIP(14), page->FromDIP(18));
    for (const auto& path : sample_modules()) {
        try {
            pictures->Add(make_sample(page, path, open));
        } catch (const Unusable& error) {
            pictures->Add(make_label(page, path.filename().string() + " cannot be read."))
                ->GetWindow()
                ->SetToolTip(to_wx(error.what()));
        }
    }
    auto* samples = new wxBoxSizer(wxVERTICAL);
    samples->Add(make_heading(page, pictures->IsEmpty() ? "" : "Samples"), wxSizerFlags().Border(wxBOTTOM));
    samples->Add(pictures);
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(make_beginnings(page, recent, open), 0, wxRIGHT, page->FromDIP(48));
    row->Add(samples);
    auto* block = new wxBoxSizer(wxVERTICAL);
    block->Add(make_heading(page, "Provost", 2.4F));
    block->Add(make_label(page, "Build and play wargames whose mailed turns are checked against their rules."), 0, wxBOTTOM,
               page->FromDIP(30));
    block->Add(row);
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->AddStretchSpacer(2);
    column->Add(block, wxSizerFlags().Center().DoubleBorder());
    column->AddStretchSpacer(3);
    page->SetSizer(column);
    return page;
}

} // namespace provost::editor
