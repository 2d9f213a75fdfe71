#pragma once

#include "editor/design/workspace.hpp"

namespace provost::editor {

/// What a brush lays down.
struct Paint {
    std::string element; ///< terrain, region or feature
    std::string id;

    bool operator==(const Paint&) const = default;
};

/// What each tool of the map view works with. All of it outlives the tool.
struct ToolContext {
    Workspace& workspace;
    MapCanvas& canvas;
    Part map;
    Paint paint;
    int radius = 0; ///< of the brush, in cells beyond the one pointed at
};

/// Selects and moves named spaces, and names cells.
std::shared_ptr<Tool> make_pointer(const ToolContext& context);
/// Paints terrain or a region, or for a feature draws its edges.
std::shared_ptr<Tool> make_brush(const ToolContext& context);
std::shared_ptr<Tool> make_bucket(const ToolContext& context);
/// Adds a "space" or a "box".
std::shared_ptr<Tool> make_placer(const ToolContext& context, const std::string& element);
std::shared_ptr<Tool> make_connector(const ToolContext& context);
std::shared_ptr<Tool> make_omitter(const ToolContext& context);

Color region_tint(const Map& map, const std::string& region);

} // namespace provost::editor
