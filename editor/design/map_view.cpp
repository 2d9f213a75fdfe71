#include "editor/design/grid_fitter.hpp"
#include "editor/design/palette.hpp"
#include "editor/design/sheet_view.hpp"
#include "editor/design/tasks.hpp"
#include "editor/document/map_edits.hpp"
#include "editor/document/scan.hpp"

#include <fmt/core.h>
#include <wx/tglbtn.h>

namespace provost::editor {
namespace {

struct ToolButton {
    std::string_view name; ///< of its icon too
    char key;
    std::string_view title;
    std::string_view advice;
};

constexpr auto tool_buttons = std::to_array<ToolButton>({
    {"select", 'V', "Select", "Drag to move about, or to move a named space. Double-click a cell to name it."},
    {"brush", 'B', "Brush", "Drag to paint, along hexsides for a river and across them for a road. The right button erases."},
    {"fill", 'F', "Fill", "Click to fill all that is alike. With Shift it stops at rivers. The right button erases."},
    {"space", 'S', "Place a space", "Click to add a named space, or to name a cell."},
    {"box", 'X', "Place a box", "Click to add a holding box."},
    {"connection", 'C', "Connect", "Drag from one space to another, with the chosen feature if any. Do it again to part them."},
    {"omit", 'O', "Leave cells out", "Drag over cells that are not on the map. The right button puts them back."},
    {"fit", 'G', "Fit the grid to the scan", ""},
});

class MapView : public SheetView {
public:
    MapView(wxWindow* parent, Workspace& workspace, const Topic& subject)
        : SheetView(parent, workspace, subject), side_(new wxPanel(this)), palette_(new Palette(side_)),
          fitter_(new GridFitter(this, workspace, *canvas_, part(),
                                 [this] {
                                     take_tool("brush");
                                     canvas_->zoom_to_fit();
                                 })),
          advice_(make_hint(this, ""))
    {
        make_side_panel();
        fitter_->Hide();
        canvas_->draw_marks = [this](const Pen& pen) { mark_topic(pen); };
        canvas_->Bind(wxEVT_CHAR, [this](wxKeyEvent& event) {
            const auto* button = std::ranges::find(tool_buttons, std::toupper(event.GetKeyCode() < 128 ? event.GetKeyCode() : 0),
                                                   &ToolButton::key);
            if (button == tool_buttons.end() || event.HasModifiers() || part().is_borrowed)
                event.Skip();
            else
                take_tool(button->name);
        });
        auto* row = new wxBoxSizer(wxHORIZONTAL);
        row->Add(side_, wxSizerFlags().Expand());
        row->Add(fitter_, wxSizerFlags().Expand());
        row->Add(canvas_, wxSizerFlags(1).Expand());
        auto* column = new wxBoxSizer(wxVERTICAL);
        column->Add(make_tool_row(), wxSizerFlags().Expand().Border());
        column->Add(row, wxSizerFlags(1).Expand());
        column->Add(advice_, wxSizerFlags().Expand().Border());
        SetSizer(column);
    }

    void refresh(Workspace::Change change) override
    {
        if (change == Workspace::Change::contents || (change == Workspace::Change::scan && follow_scan()))
            show_map();
        if (change == Workspace::Change::topic || change == Workspace::Change::contents)
            follow_topic();
    }

private:
    wxSizer* make_tool_row()
    {
        auto* row = new wxBoxSizer(wxHORIZONTAL);
        for (const auto& tool : tool_buttons) {
            auto* button = toggles_[tool.name] =
                new wxBitmapToggleButton(this, wxID_ANY, icon(tool.name), wxDefaultPosition, wxDefaultSize, wxBU_EXACTFIT);
            button->SetName(to_wx(tool.title));
            button->SetToolTip(to_wx(fmt::format("{} ({})", tool.title, tool.key)));
            button->Enable(!part().is_borrowed || tool.name == "select");
            button->Bind(wxEVT_TOGGLEBUTTON, [this, name = tool.name](wxCommandEvent&) { take_tool(name); });
            row->Add(button, 0, wxEXPAND | wxRIGHT, FromDIP(2));
        }
        row->Add(make_button(this, "", "zoom", "Show the whole map (0)", [this] { canvas_->zoom_to_fit(); }),
                 wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT));
        auto* scan =
            make_button(this, "Scan", "image", "Put a picture of the printed map beneath the grid", [this] { choose_scan(); });
        suggest_ =
            make_button(this, "Suggest", "use", "Give each unpainted cell the terrain of the painted one that it looks most like",
                        [this] { workspace_.attempt([this] { suggest(); }); });
        overlay_ = new wxSlider(this, wxID_ANY, 45, 0, 100, wxDefaultPosition, {FromDIP(100), -1});
        overlay_->SetToolTip("How strongly terrain and the grid show over the scan");
        overlay_->Bind(wxEVT_SLIDER, [this](wxCommandEvent&) { restyle(); });
        scan->Enable(!part().is_borrowed);
        for (auto* window : std::initializer_list<wxWindow*>{scan, suggest_, overlay_})
            row->Add(window, wxSizerFlags().Expand().Border(wxRIGHT));
        return row;
    }

    void make_side_panel()
    {
        palette_->Bind(wxEVT_LISTBOX, [this](wxCommandEvent&) { on_paint_chosen(); });
        size_ = new wxChoice(side_, wxID_ANY, wxDefaultPosition, wxDefaultSize,
                             to_wx(Words{"Small brush", "Medium brush", "Large brush"}));
        size_->SetName("brush size");
        size_->SetSelection(0);
        size_->Bind(wxEVT_CHOICE, [this](wxCommandEvent&) { take_tool("brush"); });
        auto* add = make_button(side_, "New", "add", "Add a terrain, feature or region", [this] {
            wxMenu menu;
            const Words elements{"terrain", "feature", "region"};
            for (int id = 1; const auto* title : {"&Terrain", "&Feature (river, road)", "&Region"})
                menu.Append(id++, title);
            if (const int id = GetPopupMenuSelectionFromUser(menu); id != wxID_NONE)
                add_new_part(this, workspace_, part(), elements.at(static_cast<std::size_t>(id - 1)));
        });
        add->Enable(!part().is_borrowed);
        size_->Enable(!part().is_borrowed);
        auto* column = new wxBoxSizer(wxVERTICAL);
        column->Add(palette_, wxSizerFlags(1).Expand());
        column->Add(add, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT | wxTOP));
        column->Add(size_, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT | wxTOP));
        side_->SetSizer(column);
    }

    [[nodiscard]] bool has_map() const { return canvas_->scene().sheet != nullptr; }

    void show_map()
    {
        auto scene = lay_out(project()[part()].get("id"));
        if (!scene) {
            canvas_->set_tool(nullptr);
            canvas_->set_notice("This adds to a map that is not there.");
            return;
        }
        const bool has_scan = !scene->sheet->map().image.empty();
        palette_->show(scene->sheet->map());
        canvas_->show(std::move(*scene), workspace_.renderer());
        suggest_->Show(has_scan && !part().is_borrowed);
        overlay_->Show(has_scan);
        if (tool_ != "fit")
            take_tool(tool_);
        restyle();
    }

    /// Shows the chosen region, and the overlay as strong as is wanted.
    void restyle()
    {
        if (!has_map())
            return;
        auto& scene = canvas_->scene();
        const auto& board = world_->board;
        const auto paint = palette_->paint();
        scene.overlay = tool_ == "fit" ? 0 : overlay_->GetValue() / 100.0;
        scene.tints.clear();
        const auto region = static_cast<std::size_t>(std::ranges::find(board.regions(), paint.id) - board.regions().begin());
        for (const auto& spot : scene.sheet->spots()) {
            if (paint.element == "region" && contains(board[spot.space].regions, region))
                scene.tints[spot.space] = region_tint(scene.sheet->map(), paint.id);
        }
        // On a scan the default terrain is see-through, so a pale wash shows where it has been painted as an example.
        for (const auto& terrain : scene.sheet->map().terrains) {
            for (const auto& id : terrain.is_default&& scene.scan != nullptr ? terrain.spaces : Words{}) {
                if (const auto space = board.find(id))
                    scene.tints.emplace(*space, white.faded(scene.overlay));
            }
        }
        canvas_->redraw(scene.sheet->extent().grown(scene.sheet->span()));
    }

    void take_tool(std::string_view name)
    {
        const bool restyles = (std::exchange(tool_, name) == "fit") != (name == "fit");
        for (const auto& [each, button] : toggles_)
            button->SetValue(each == name);
        advice_->SetLabelText(to_wx(std::ranges::find(tool_buttons, name, &ToolButton::name)->advice));
        side_->Show(name != "fit");
        fitter_->Show(name == "fit");
        Layout();
        if (!has_map())
            return;
        const ToolContext context{workspace_, *canvas_, part(), palette_->paint(), size_->GetSelection()};
        static const std::map<std::string_view, decltype(&make_pointer)> makers{{"select", make_pointer},
                                                                                {"brush", make_brush},
                                                                                {"fill", make_bucket},
                                                                                {"connection", make_connector},
                                                                                {"omit", make_omitter}};
        if (name == "fit")
            canvas_->set_tool(fitter_->start());
        else
            canvas_->set_tool(makers.contains(name) ? makers.at(name)(context) : make_placer(context, std::string(name)));
        if (restyles)
            restyle();
    }

    void on_paint_chosen()
    {
        const auto paint = palette_->paint();
        const bool uses_paint = tool_ == "fill" || tool_ == "connection";
        if (!part().is_borrowed)
            take_tool(uses_paint ? tool_ : "brush");
        restyle();
        if (const auto own = find_child(project().source_of(part()), part().address, paint.element, paint.id))
            workspace_.select({{*own, part().is_borrowed}});
    }

    void follow_topic()
    {
        if (std::exchange(shown_, workspace_.topic()) == workspace_.topic() || !has_map())
            return;
        const auto& element = project()[shown_.part];
        if (const Paint paint{element.name, element.get("id")};
            contains(Words{"terrain", "feature", "region"}, element.name) && paint != palette_->paint()) {
            palette_->choose(paint);
            take_tool(tool_);
            restyle();
        }
        for (const auto space : topic_spaces())
            canvas_->bring_into_view(canvas_->sheet().spot_of(space)->bounds.center());
        canvas_->Refresh(false);
    }

    [[nodiscard]] std::vector<SpaceId> topic_spaces() const
    {
        const auto* element = project().find(workspace_.topic().part);
        std::vector<SpaceId> spaces;
        if (element == nullptr || !contains(Words{"space", "box", "connection", "track"}, element->name))
            return spaces;
        const auto own = element->get("id") + (element->name == "track" ? "-" + element->get("from") : "");
        for (const auto& id : element->name == "connection" ? Words{element->get("from"), element->get("to")} : Words{own}) {
            if (const auto space = world_->board.find(id); space && canvas_->sheet().spot_of(*space) != nullptr)
                spaces.push_back(*space);
        }
        return spaces;
    }

    void mark_topic(const Pen& pen) const
    {
        for (const auto space : topic_spaces())
            outline_space(pen, canvas_->sheet(), space, selection_color);
    }

    void choose_scan()
    {
        const bool had_scan = !project()[part()].get("image").empty();
        choose_picture(this, workspace_, part(), "image");
        if (!had_scan && !project()[part()].get("image").empty() && has_map()) {
            canvas_->zoom_to_fit();
            if (canvas_->sheet().lattice() || canvas_->sheet().spots().empty())
                take_tool("fit");
        }
    }

    void suggest()
    {
        const auto scan = workspace_.scan(canvas_->sheet().map().image).picture;
        if (!scan)
            throw Unusable("The scan has not been read yet.");
        const auto world = world_;
        const auto sheet = canvas_->sheet();
        std::map<std::string, std::set<SpaceId>> suggested;
        if (!run_long(this, "Looking at the scan", [&](const Pulse& pulse) { suggested = suggest_terrain(sheet, *scan, pulse); }))
            return;
        workspace_.edit("Suggest terrain", part(), [&](Transaction& transaction) {
            Words counts;
            for (const auto& [terrain, spaces] : suggested) {
                paint_terrain(transaction, part().address, terrain, spaces);
                counts.push_back(fmt::format("{} {}", spaces.size(), terrain));
            }
            transaction.remarks.push_back(counts.empty()
                                              ? "All the other cells look like the default terrain."
                                              : "Painted " + list_in_prose(counts) +
                                                    ". Mend what is wrong, or undo, paint more examples and try again.");
        });
    }

    wxPanel* side_;
    Palette* palette_;
    GridFitter* fitter_;
    wxStaticText* advice_;
    wxChoice* size_ = nullptr;
    wxButton* suggest_ = nullptr;
    wxSlider* overlay_ = nullptr;
    std::map<std::string_view, wxToggleButton*> toggles_;
    std::string_view tool_ = "select";
    Topic shown_;
};

} // namespace

View* make_map_view(wxWindow* parent, Workspace& workspace, const Topic& subject)
{
    return new MapView(parent, workspace, subject);
}

} // namespace provost::editor
