#include "editor/design/palette.hpp"

namespace provost::editor {

Palette::Palette(wxWindow* parent) : wxVListBox(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxBORDER_NONE, "palette")
{
    SetMinSize({FromDIP(148), FromDIP(60)});
}

void Palette::add(const Paint& paint, const std::string& name, const std::function<void(const Pen&)>& draw)
{
    if (std::ranges::find(swatches_, paint, &Swatch::paint) != swatches_.end())
        return;
    const double scale = GetContentScaleFactor();
    const auto pixels = static_cast<int>(FromDIP(24) * scale);
    const auto surface = make_surface(pixels, pixels);
    const CairoPen pen(surface);
    pen.shift({}, pixels / 24.0);
    draw(pen);
    swatches_.push_back({paint, name, bitmap_of(surface, scale)});
}

void Palette::show(const Map& map)
{
    const auto chosen = paint();
    const auto row = GetSelection();
    const auto rows = swatches_.size();
    swatches_.clear();
    const Rect square{1, 1, 22, 22};
    for (const auto& terrain : map.terrains) {
        add({"terrain", terrain.id}, terrain.name, [&](const Pen& pen) {
            pen.box(square, 4).fill_and_stroke(color_of(terrain), black.faded(0.5), 1);
            draw_pattern(pen, terrain, square.center(), 28);
        });
    }
    for (const auto& feature : map.features) {
        add({"feature", feature.id}, feature.name, [&](const Pen& pen) {
            if (feature.drawn_along)
                pen.line({{3, 20}, {8, 12}, {16, 12}, {21, 4}}).stroke(color_of(feature), 4);
            else
                pen.line({{3, 17}, {21, 7}}).stroke(color_of(feature), 3);
        });
    }
    for (const auto& region : map.regions) {
        add({"region", region.id}, region.name, [&](const Pen& pen) {
            pen.box(square, 4).fill(region_tint(map, region.id));
            pen.box(square, 4).stroke(system_color(wxSYS_COLOUR_WINDOWTEXT), 1, {3, 2});
        });
    }
    SetItemCount(swatches_.size());
    // One that has been renamed is still in its row.
    const int same_row = swatches_.size() == rows ? std::max(row, 0) : 0;
    SetSelection(swatches_.empty() ? wxNOT_FOUND : same_row);
    choose(chosen);
    RefreshAll();
}

Paint Palette::paint() const
{
    const auto row = static_cast<std::size_t>(GetSelection());
    return row < swatches_.size() ? swatches_[row].paint : Paint{};
}

void Palette::choose(const Paint& paint)
{
    if (const auto found = std::ranges::find(swatches_, paint, &Swatch::paint); found != swatches_.end())
        SetSelection(static_cast<int>(found - swatches_.begin()));
}

void Palette::OnDrawItem(wxDC& dc, const wxRect& rect, std::size_t row) const
{
    dc.DrawBitmap(swatches_[row].sample, rect.x + FromDIP(5), rect.y + FromDIP(3), true);
    dc.SetTextForeground(wxSystemSettings::GetColour(IsSelected(row) ? wxSYS_COLOUR_HIGHLIGHTTEXT : wxSYS_COLOUR_LISTBOXTEXT));
    const auto name =
        wxControl::Ellipsize(to_wx(swatches_[row].name), dc, wxELLIPSIZE_END, rect.width - FromDIP(38), wxELLIPSIZE_FLAGS_NONE);
    dc.DrawText(name, rect.x + FromDIP(35), rect.y + (rect.height - dc.GetCharHeight()) / 2);
}

} // namespace provost::editor
