#pragma once

#include "editor/design/map_tools.hpp"

#include <wx/vlbox.h>

namespace provost::editor {

/// A map's terrains, features and regions, each with a sample of how it is drawn.
class Palette : public wxVListBox {
public:
    explicit Palette(wxWindow* parent);

    /// Keeps the choice, if that is still there.
    void show(const Map& map);
    [[nodiscard]] Paint paint() const;
    void choose(const Paint& paint);

private:
    struct Swatch {
        Paint paint;
        std::string name;
        wxBitmap sample;
    };

    void add(const Paint& paint, const std::string& name, const std::function<void(const Pen&)>& draw);
    void OnDrawItem(wxDC& dc, const wxRect& rect, std::size_t row) const override;
    [[nodiscard]] wxCoord OnMeasureItem(std::size_t /*row*/) const override { return FromDIP(30); }

    std::vector<Swatch> swatches_;
};

} // namespace provost::editor
