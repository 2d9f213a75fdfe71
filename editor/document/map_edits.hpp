#pragma once

// Each takes the address of a <map>, which in a variant may be one that amends another.

#include "editor/document/project.hpp"

namespace provost::editor {

using Edge = std::pair<SpaceId, SpaceId>;
using Attributes = std::vector<std::pair<std::string, std::string>>;

/// With no terrain, the spaces go back to the map's default.
void paint_terrain(Transaction& transaction, const Address& map, const std::string& terrain, const std::set<SpaceId>& spaces);
void paint_region(Transaction& transaction, const Address& map, const std::string& region, const std::set<SpaceId>& spaces,
                  bool erases);
void draw_edges(Transaction& transaction, const Address& map, const std::string& feature, const std::vector<Edge>& edges,
                bool erases);
void remove_edges(Element& feature, const std::function<bool(const std::string&, const std::string&)>& is_unwanted);

/// The spaces of one map that join this one and are like it: in terrain, or with a region in being inside it or outside.
/// It stops at the features whose numbers are `walls`.
std::set<SpaceId> flood_from(const Board& board, SpaceId start, const std::string& region, const std::set<std::size_t>& walls);

/// The <space> or <box> of a space, or its <track>; nothing for a plain cell, or one that another part defines.
std::optional<Address> definition_of(const Source& source, const Address& map, const Space& space);

/// A named space or a box at a point, or the name of a cell. The focus moves to it.
void add_space(Transaction& transaction, const Address& map, const std::string& element, const std::string& name, Point center);
void name_cell(Transaction& transaction, const Address& map, SpaceId cell, const std::string& name);
/// To where its centre, or its first box's, is to be.
void move_space(Transaction& transaction, const Address& definition, Point center);
/// Joins two spaces, or parts them if they are already joined in that way.
void toggle_connection(Transaction& transaction, const Address& map, Edge edge, const std::string& feature);
/// Takes cells off the map, or puts back those that are off it.
void omit_cells(Transaction& transaction, const Address& map, const Words& labels, bool omits);

/// Sets attributes of a grid, and with a `name` its shape. Each cell keeps what it has under its new number, and what lay on
/// cells that are gone goes too. Throws Unusable if the grid would be unsound.
void change_grid(Transaction& transaction, const Address& grid, const Attributes& changes, const std::string& name = "");
/// Gives the map this grid, in place of any that it has.
void set_grid(Transaction& transaction, const Address& map, const Grid& grid);

} // namespace provost::editor
