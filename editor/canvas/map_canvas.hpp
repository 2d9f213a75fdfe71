#pragma once

#include "editor/canvas/drawing_panel.hpp"
#include "module-format/art/scene.hpp"

namespace provost::editor {

/// What the pointer does on a map. Points are in the sheet's units.
class Tool {
public:
    struct Press {
        Point at;
        bool is_second_button = false;
        bool with_shift = false;
    };

    Tool() = default;
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;
    virtual ~Tool() = default;

    /// False leaves the gesture to pan the map.
    virtual bool press(const Press& press) = 0;
    virtual void drag(Point /*to*/) {}
    virtual void release(Point /*at*/) {}
    /// A press that was left to pan, and did not move.
    virtual void click(const Press& /*press*/) {}
    virtual void double_click(Point /*at*/) {}
    /// Whether a double click is just a second press, which may start a drag.
    [[nodiscard]] virtual bool ignores_double_clicks() const { return false; }
    /// The gesture ends with nothing done.
    virtual void abandon() {}
    /// Over the map, afresh for each frame.
    virtual void draw(const Pen& /*pen*/, std::optional<Point> /*pointer*/) const {}
};

/// Which part of a sheet a window shows.
struct Viewport {
    Point corner;    ///< the sheet's 0, 0, in the screen's true pixels from the window's
    double zoom = 0; ///< such pixels to a unit of the sheet; 0 until it is first fitted
};

/// Shows a scene, and pans and zooms it. The picture is kept, so a frame draws only what has changed or come into view.
class MapCanvas : public wxWindow {
public:
    explicit MapCanvas(wxWindow* parent);

    /// The renderer and the scene's sheet must outlive their use here.
    void show(Scene scene, std::shared_ptr<Renderer> renderer);
    [[nodiscard]] Scene& scene() { return scene_; }
    [[nodiscard]] const Sheet& sheet() const { return *scene_.sheet; }
    /// After a change to the scene within this part of the sheet.
    void redraw(const Rect& area);

    void set_tool(std::shared_ptr<Tool> tool);
    /// A line of news in the corner; empty for none.
    void set_notice(std::string notice);

    [[nodiscard]] const Viewport& viewport() const { return view_; }
    /// Whether the user has panned or zoomed since the map was last fitted to the window.
    [[nodiscard]] bool is_moved() const { return is_moved_; }
    void set_viewport(const Viewport& view);
    void zoom_to_fit();
    void zoom_by(double factor, std::optional<wxPoint> about = std::nullopt);
    void pan_by(Point pixels);
    /// Pans only if it is out of view.
    void bring_into_view(Point point);

    [[nodiscard]] Point to_sheet(wxPoint point) const;
    [[nodiscard]] wxPoint to_window(Point point) const;

    std::function<void(std::optional<SpaceId>)> on_hover;
    /// Over the map and beneath the tool.
    std::function<void(const Pen&)> draw_marks;

private:
    void on_mouse(wxMouseEvent& event);
    void on_press(const wxMouseEvent& event);
    void on_motion(wxPoint point);
    void on_release(wxPoint point);
    void on_key(wxKeyEvent& event);
    void end_gesture(bool is_abandoned);
    void paint(const CairoPen& pen);
    void paint_map(const CairoPen& pen);
    void update_picture();
    void draw_pixels(const Rect& pixels);
    [[nodiscard]] Rect pixel_bounds() const;
    [[nodiscard]] double fitting_zoom() const;

    enum class Gesture : std::uint8_t { none, tool, maybe_pan, pan };

    Scene scene_;
    std::shared_ptr<Renderer> renderer_;
    std::shared_ptr<Tool> tool_;
    std::string notice_;
    Viewport view_;
    bool is_moved_ = false;
    bool is_fitted_ = true; ///< until the user touches it, the map follows the window's size

    Surface picture_;
    Surface spare_;
    Viewport drawn_; ///< what the picture shows
    Rect stale_;
    bool is_all_stale_ = true;
    wxTimer zoom_pause_;

    Gesture gesture_ = Gesture::none;
    Tool::Press press_;
    wxPoint last_point_;
    std::optional<Point> pointer_;
};

} // namespace provost::editor
