// What a hex costs, and terrain painted on the module's own map.
#include "checker/binding/binding_file.hpp"
#include "editor/canvas/map_canvas.hpp"
#include "editor/teach/lesson.hpp"
#include "editor/widgets/field_form.hpp"
#include "module-format/vassal/space_finder.hpp"

#include <fmt/core.h>

namespace provost::editor {
namespace {

/// Gathers the hexes that the pointer crosses.
class StrokeTool : public Tool {
public:
    StrokeTool(const MapCanvas& canvas, std::function<bool()> has_brush, std::function<void(const std::vector<SpaceId>&)> take)
        : canvas_(canvas), has_brush_(std::move(has_brush)), take_(std::move(take))
    {
    }

    bool press(const Press& press) override
    {
        stroke_.clear();
        last_ = press.at;
        if (press.is_second_button || !has_brush_())
            return false;
        drag(press.at);
        return true;
    }

    void drag(Point to) override
    {
        const auto& sheet = canvas_.sheet();
        const int parts = 1 + static_cast<int>(4 * length_of(to - last_) / sheet.span());
        for (int part = 1; part <= parts; ++part) {
            const auto space = sheet.space_at(last_ + (to - last_) * (1.0 * part / parts));
            if (space && sheet.board()[*space].cell && (stroke_.empty() || stroke_.back() != *space))
                stroke_.push_back(*space);
        }
        last_ = to;
    }

    void release(Point /*at*/) override { take_(std::exchange(stroke_, {})); }
    void abandon() override { stroke_.clear(); }
    [[nodiscard]] bool ignores_double_clicks() const override { return true; }

    void draw(const Pen& pen, std::optional<Point> /*pointer*/) const override
    {
        for (const auto space : stroke_)
            outline_space(pen, canvas_.sheet(), space, selection_color);
    }

private:
    const MapCanvas& canvas_;
    std::function<bool()> has_brush_;
    std::function<void(const std::vector<SpaceId>&)> take_;
    std::vector<SpaceId> stroke_;
    Point last_;
};

class TerrainPage : public LessonPage {
public:
    TerrainPage(wxWindow* parent, Lesson& lesson)
        : LessonPage(
              parent, lesson,
              "Give the least that a hex can cost, such as 1/4 by road. Only a move that is too far even so is a fault. To "
              "check more closely, add terrain and drag over the map; then paint the roads through it too."),
          best_case_(new wxTextCtrl(this, wxID_ANY, to_wx(cost_in_words(lesson.draft.best_case)))),
          map_choice_(new wxChoice(this, wxID_ANY)), brushes_(new wxListBox(this, wxID_ANY)), canvas_(new MapCanvas(this))
    {
        best_case_->SetName("best case");
        brushes_->SetName("brushes");
        const auto& maps = lesson.module.files.module.contents.maps;
        for (std::size_t map = 0; map < maps.size(); ++map) {
            if (maps[map].grid) {
                grids_.push_back(map);
                map_choice_->Append(to_wx(printable(maps[map].name)));
            }
        }
        map_choice_->SetSelection(grids_.empty() ? wxNOT_FOUND : 0);
        map_choice_->Bind(wxEVT_CHOICE, [this](wxCommandEvent&) {
            show_map();
            canvas_->zoom_to_fit();
        });
        canvas_->set_tool(std::make_shared<StrokeTool>(
            *canvas_, [this] { return brushes_->GetSelection() > 0; },
            [this](const std::vector<SpaceId>& stroke) { CallAfter([this, stroke] { paint(stroke); }); }));
        auto* side = new wxBoxSizer(wxVERTICAL);
        const auto row = wxSizerFlags().Expand().Border(wxBOTTOM);
        side->Add(make_label(this, "An unpainted hex costs"), row);
        side->Add(best_case_, row);
        side->Add(map_choice_, row);
        side->Add(brushes_, wxSizerFlags(1).Expand().Border(wxBOTTOM));
        side->Add(make_button(this, "Add a Terrain…", "add", "A terrain, a road or a river", [this] { ask_terrain(nullptr); }),
                  row);
        side->Add(make_button(this, "Change Its Cost…", "", "Of the terrain that is chosen", [this] { change_cost(); }), row);
        side->Add(
            make_button(this, "Remove It", "delete", "The terrain that is chosen, from every map", [this] { remove_terrain(); }),
            row);
        side->SetMinSize(FromDIP(wxSize(220, 0)));
        auto* both = new wxBoxSizer(wxHORIZONTAL);
        both->Add(side, wxSizerFlags().Expand().Border());
        both->Add(canvas_, wxSizerFlags(1).Expand());
        GetSizer()->Add(both, wxSizerFlags(1).Expand());
        list_brushes(0);
    }

    TerrainPage(const TerrainPage&) = delete;
    TerrainPage& operator=(const TerrainPage&) = delete;
    // The canvas refers to the sheet to the last.
    ~TerrainPage() override { DestroyChildren(); }

    void refresh() override { show_map(); }

    void finish() override
    {
        const auto cost = cost_in(from_wx(best_case_->GetValue()));
        if (!cost)
            throw Unusable("An unpainted hex needs a cost, such as 1 or 1/4.");
        lesson_.has_changes = lesson_.has_changes || *cost != lesson_.draft.best_case;
        lesson_.draft.best_case = *cost;
    }

private:
    static constexpr int first_terrain = 2;

    void list_brushes(int chosen)
    {
        Words lines{"Just look", "Rub out"};
        for (const auto& terrain : lesson_.draft.terrains)
            lines.push_back(printable(fmt::format("{}: {}{}", terrain.name,
                                                  terrain.sort == PaintedTerrain::Sort::hexside && terrain.cost ? "+" : "",
                                                  cost_in_words(terrain.cost))));
        brushes_->Set(to_wx(lines));
        brushes_->SetSelection(chosen);
    }

    [[nodiscard]] PaintedTerrain* brush() const
    {
        const int place = brushes_->GetSelection() - first_terrain;
        return place >= 0 ? &lesson_.draft.terrains.at(static_cast<std::size_t>(place)) : nullptr;
    }

    [[nodiscard]] const Picture* picture_of(const Map& own) const
    {
        for (const auto& map : lesson_.module.package.build().maps) {
            for (const auto& board : map.boards) {
                if (vassal::board_key(map, board) == own.vassal_board)
                    return lesson_.art.find(board.image);
            }
        }
        return nullptr;
    }

    void show_map()
    {
        if (grids_.empty()) {
            canvas_->Hide();
            return;
        }
        Faults faults;
        const auto map = grids_.at(static_cast<std::size_t>(map_choice_->GetSelection()));
        auto board = std::make_unique<Board>(painted_maps(lesson_.draft, lesson_.module), faults);
        const auto* scan = picture_of(board->maps()[map]);
        auto sheet = std::make_unique<Sheet>(*board, map, scan != nullptr ? scan->size() : Point{});
        canvas_->show({.sheet = sheet.get(), .scan = scan, .overlay = 0.55}, renderer_);
        board_ = std::move(board);
        sheet_ = std::move(sheet);
    }

    void paint(const std::vector<SpaceId>& stroke)
    {
        lesson_.change([&] {
            auto* terrain = brush();
            const bool is_line = terrain != nullptr && terrain->sort != PaintedTerrain::Sort::hex;
            if (is_line && stroke.size() < 2)
                throw Unusable("Drag from one hex into the next: along a road, or across a hexside.");
            for (std::size_t place = 0; place < stroke.size(); ++place) {
                if (!is_line)
                    lesson_.draft.paint(terrain, *board_, stroke[place]);
                else if (place > 0 && board_->is_next_to(stroke[place - 1], stroke[place]))
                    lesson_.draft.paint(terrain, *board_, stroke[place], stroke[place - 1]);
            }
        });
        show_map();
    }

    /// With none, a new one.
    void ask_terrain(const PaintedTerrain* old)
    {
        const Words sorts{"Fills a hex", "Runs from hex to hex, as a road does", "Lies along a hexside, and adds to the cost"};
        Fields questions{{"name", "Name"},
                         {.key = "sort",
                          .label = "It",
                          .control = Field::Control::choice,
                          .value = sorts[0],
                          .choices = sorts,
                          .is_required = true}};
        questions.resize(old != nullptr ? 0 : questions.size());
        questions.push_back({"cost", "Its lowest cost for any unit, or P for prohibited", Field::Control::line,
                             old != nullptr ? cost_in_words(old->cost) : ""});
        ask(this, old != nullptr ? printable(old->name) : "Add a Terrain", questions, [&](const Fields& answers) {
            const auto cost = cost_in(answers.back().value);
            const auto sort = old != nullptr
                                  ? old->sort
                                  : static_cast<PaintedTerrain::Sort>(std::ranges::find(sorts, answers[1].value) - sorts.begin());
            if (!cost && sort == PaintedTerrain::Sort::road)
                throw Unusable("A road needs a cost.");
            auto& terrain = lesson_.draft.terrain_called(old != nullptr ? old->name : std::string(trim(answers[0].value)), sort);
            terrain.cost = cost;
            lesson_.has_changes = true;
            list_brushes(first_terrain + static_cast<int>(&terrain - lesson_.draft.terrains.data()));
        });
    }

    [[nodiscard]] PaintedTerrain& chosen_terrain() const
    {
        if (brush() == nullptr)
            throw Unusable("Click a terrain in the list first.");
        return *brush();
    }

    void change_cost()
    {
        lesson_.change([this] { ask_terrain(&chosen_terrain()); });
    }

    void remove_terrain()
    {
        lesson_.change([this] {
            auto& terrains = lesson_.draft.terrains;
            terrains.erase(terrains.begin() + (&chosen_terrain() - terrains.data()));
            list_brushes(0);
            show_map();
        });
    }

    wxTextCtrl* best_case_;
    wxChoice* map_choice_;
    wxListBox* brushes_;
    MapCanvas* canvas_;
    std::vector<std::size_t> grids_; ///< the maps that have one
    Album no_pictures_ = Album(std::vector<const FileTree*>());
    std::shared_ptr<Renderer> renderer_ = std::make_shared<Renderer>(no_pictures_);
    std::unique_ptr<Board> board_;
    std::unique_ptr<Sheet> sheet_;
};

} // namespace

LessonPage* make_terrain_page(wxWindow* parent, Lesson& lesson)
{
    return new TerrainPage(parent, lesson);
}

} // namespace provost::editor
