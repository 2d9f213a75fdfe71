#include "editor/design/grid_fitter.hpp"

#include "editor/document/map_edits.hpp"
#include "editor/document/scan.hpp"

#include <fmt/core.h>

namespace provost::editor {
namespace {

constexpr Color preview_color = Color::of(0xd81b60);
constexpr int fitter_width = 290;

Fields number_fields()
{
    Fields fields;
    for (const auto* label : {"Number in 1", "Number in 2", "Number in 3"})
        fields.push_back({label, label, Field::Control::line, "", "As the map prints it, such as 0101 or A1."});
    return fields;
}

} // namespace

class GridFitter::Clicker : public Tool {
public:
    explicit Clicker(GridFitter& fitter) : fitter_(fitter) {}

    bool press(const Press& /*press*/) override { return false; }
    void click(const Press& press) override { press.is_second_button ? fitter_.take_back() : fitter_.add_click(press.at); }
    void draw(const Pen& pen, std::optional<Point> /*pointer*/) const override { fitter_.draw(pen); }

private:
    GridFitter& fitter_;
};

GridFitter::GridFitter(wxWindow* parent, Workspace& workspace, MapCanvas& canvas, Part map, std::function<void()> on_done)
    : wxPanel(parent), workspace_(workspace), canvas_(canvas), map_(std::move(map)), on_done_(std::move(on_done)),
      advice_(make_label(this, "")),
      numbers_(new FieldForm(this, number_fields(), {[this](std::size_t /*field*/, FieldForm::Haste /*haste*/) { update(); }},
                             {.columns = 1})),
      summary_(make_label(this, "")), apply_(make_button(this, "Apply", "example", "Give the map this grid", [this] { apply(); }))
{
    auto* buttons = new wxBoxSizer(wxHORIZONTAL);
    buttons->Add(
        make_button(this, "Take Back", "undo", "Forget the last click. A right click does the same.", [this] { take_back(); }),
        wxSizerFlags(1).Border(wxRIGHT));
    buttons->Add(apply_, wxSizerFlags(1));
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(make_heading(this, "Fit the grid"), wxSizerFlags().Border());
    for (auto* window : std::initializer_list<wxWindow*>{advice_, numbers_, summary_})
        column->Add(window, wxSizerFlags().Expand().Border());
    column->Add(buttons, wxSizerFlags().Expand().Border());
    column->SetMinSize(FromDIP(fitter_width), -1);
    SetSizer(column);
}

std::shared_ptr<Tool> GridFitter::start()
{
    clicks_.clear();
    numbers_->show(number_fields());
    update();
    return std::make_shared<Clicker>(*this);
}

void GridFitter::add_click(Point point)
{
    clicks_.push_back(point);
    update();
}

void GridFitter::take_back()
{
    if (!clicks_.empty())
        clicks_.pop_back();
    update();
}

void GridFitter::update()
{
    static const Words advice{"1. Click the centre of the top left hex. Zoom in with the wheel, and drag to move about.",
                              "2. Click the centre of the next hex to the right, in the top row.",
                              "3. Click the centre of the first hex of the second row.",
                              "Click more centres, each about three times as far out, and end with the bottom right hex. Then "
                              "type the numbers printed in the first three."};
    const auto& own = canvas_.sheet().map().grid;
    const auto& extent = canvas_.sheet().extent();
    const auto* scan = canvas_.scene().scan;
    grid_ = clicks_.empty()
                ? own
                : fit_grid(own.value_or(Grid{}), clicks_, scan != nullptr ? scan->size() : Point{extent.width, extent.height});
    std::vector<std::pair<Cell, std::string>> labels;
    for (std::size_t place = 0; place < first_clicked.size(); ++place) {
        if (const auto typed = numbers_->value(place); !trim(typed).empty())
            labels.emplace_back(first_clicked.at(place), trim(typed));
    }
    std::string summary = clicks_.size() >= first_clicked.size() ? "Those three are not such neighbours. Take a click back." : "";
    bool is_sound = false;
    if (grid_) {
        const auto numbered = match_numbering(*grid_, labels);
        const auto grid = numbered.value_or(*grid_);
        is_sound = numbered.has_value();
        summary =
            fmt::format("{} by {} {}, from {} to {}.{}", grid.columns, grid.rows,
                        Words{"flat hexes", "pointed hexes", "squares"}[static_cast<std::size_t>(grid.shape)], label_of(grid, {}),
                        label_of(grid, {grid.columns - 1, grid.rows - 1}), is_sound ? "" : " No numbering fits what you typed.");
        grid_ = grid;
    }
    apply_->Enable(is_sound);
    summary_->SetForegroundColour(is_sound ? wxNullColour : alarm_color());
    for (const auto& [label, text] :
         {std::pair(advice_, advice[std::min(clicks_.size(), advice.size() - (grid_ ? 1 : 2))]), {summary_, summary}}) {
        label->SetLabelText(to_wx(text));
        label->Wrap(FromDIP(fitter_width - 14));
    }
    Layout();
    canvas_.Refresh(false);
}

void GridFitter::apply()
{
    if (grid_ && workspace_.edit("Fit grid", map_,
                                 [&, grid = *grid_](Transaction& transaction) { set_grid(transaction, map_.address, grid); }))
        on_done_();
}

void GridFitter::draw(const Pen& pen) const
{
    const double pixel = 1 / pen.zoom();
    if (grid_) {
        const Lattice lattice(*grid_);
        const double pixels = lattice.span() * pen.zoom();
        const auto view = pen.visible().grown(lattice.span());
        for (int place = 0; place < grid_->columns * grid_->rows; ++place) {
            const Cell cell{place / grid_->rows, place % grid_->rows};
            const auto center = lattice.center_of(cell);
            if (!view.holds(center))
                continue;
            if (pixels > 20)
                pen.polygon(lattice.corners(), center).stroke(preview_color.faded(0.8), 1.2 * pixel);
            else
                pen.box(Rect::around(center, 2 * pixel, 2 * pixel)).fill(preview_color);
            if (pixels > 36)
                pen.write(label_of(*grid_, cell), center + Point{0, 0.22 * lattice.span()},
                          {.size = std::min(0.24 * pixels, 20.0) * pixel, .color = preview_color, .bold = true});
        }
    }
    for (std::size_t place = 0; place < clicks_.size(); ++place) {
        pen.oval(Rect::around(clicks_[place], 18 * pixel, 18 * pixel)).fill_and_stroke(pointer_color, white, 1.5 * pixel);
        pen.write(std::to_string(place + 1), clicks_[place], {.size = 12 * pixel, .color = white, .bold = true});
    }
}

} // namespace provost::editor
