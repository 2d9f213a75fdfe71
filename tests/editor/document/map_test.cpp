#include "editor/document/map_edits.hpp"
#include "editor/document/parts.hpp"
#include "editor/document/scan.hpp"
#include "module-format/art/cairo_pen.hpp"
#include "tests/editor/document/editing.hpp"

#include <random>

using namespace provost;
using namespace provost::editor;
using namespace provost::testing;

TEST_CASE("Neighbouring cells are drawn one span apart on every sort of grid")
{
    for (const auto shape : {Grid::Shape::flat_hex, Grid::Shape::pointed_hex, Grid::Shape::square}) {
        for (const bool even : {true, false}) {
            const Grid grid{.shape = shape,
                            .columns = 7,
                            .rows = 6,
                            .even_shifted = even,
                            .first_column = 4,
                            .rows_descend = true,
                            .tilt = 3};
            const Lattice lattice(grid);
            for (int place = 0; place < 42; ++place) {
                const Cell cell{place / 6, place % 6};
                for (const auto other : cells_around(grid, cell))
                    CHECK(length_of(lattice.center_of(other) - lattice.center_of(cell)) == Approx(80));
                for (const auto corner : lattice.corners())
                    CHECK(lattice.cell_at(lattice.center_of(cell) + corner * 0.95) == cell);
            }
        }
    }
}

TEST_CASE("Painting and drawing change what the rules see")
{
    auto project = open_sample("crossing");
    const auto map = address_of(project, "map");
    const auto at = [&](const char* id) { return space(project, id); };
    // The west bank is five columns of eight, less three woods and a lake.
    const auto west = flood_from(board_of(project), at("0101"), "", {0});
    CHECK(west.size() == 36);
    CHECK(flood_from(board_of(project), at("0302"), "", {}) == std::set{at("0302"), at("0303"), at("0403")});

    change(project, [&](Transaction& transaction) { paint_terrain(transaction, map, "town", {at("0302"), at("0101")}); });
    change(project, [&](Transaction& transaction) { paint_terrain(transaction, map, "clear", {at("0604")}); });
    CHECK(project[{address_of(project, "terrain", "town")}].get("spaces") == "0101 0302 0803");
    CHECK(board_of(project)[at("0604")].terrain == "clear");

    const auto bridge = [&] { return project[{address_of(project, "feature", "bridge")}].get("edges"); };
    const std::vector<Edge> road{{at("0101"), at("0102")},
                                 {at("0102"), at("0103")},
                                 {at("0103"), at("0104")},
                                 {at("0604"), at("0504")},
                                 {at("0104"), at("0808")}};
    change(project, [&](Transaction& transaction) { draw_edges(transaction, map, "bridge", road, false); });
    CHECK(bridge() == "0504/0604 0507/0607 0101/0102/0103/0104");
    change(project, [&](Transaction& transaction) { draw_edges(transaction, map, "bridge", {{at("0103"), at("0102")}}, true); });
    CHECK(bridge() == "0504/0604 0507/0607 0101/0102 0103/0104");

    change(project, [&](Transaction& transaction) { add_space(transaction, map, "space", "St. Mary's Wörth", {900.4, 50}); });
    change(project,
           [&](Transaction& transaction) { toggle_connection(transaction, map, {at("st-marys-worth"), at("1001")}, "bridge"); });
    CHECK(board_of(project).has_edge(at("1001"), at("st-marys-worth"), 1));
    change(project, [&](Transaction& transaction) { delete_part(transaction, address_of(project, "space")); });
    change(project, [&](Transaction& transaction) { omit_cells(transaction, map, {"0101", "0905"}, true); });
    CHECK_FALSE(board_of(project).find("0101"));
    CHECK(contents_of(project).scenarios.front().placements.size() == 7);
    CHECK(problems_of(project) == Words{});
}

TEST_CASE("A grid that is numbered anew keeps its terrain and its examples")
{
    auto project = open_sample("crossing");
    const auto grid = address_of(project, "hex-grid");
    set(project, grid, "first-column", "2");
    CHECK(board_of(project)[space(project, "0402")].terrain == "woods");
    set(project, grid, "numbering", "cR");
    set(project, grid, "descending", "rows");
    CHECK(board_of(project)[space(project, "D7")].terrain == "woods");
    CHECK(problems_of(project) == Words{});
    CHECK(failed_examples(project) == Words{});
    CHECK_THROWS_WITH(set(project, grid, "numbering", "C"), Catch::Contains("the same number"));
    CHECK_THROWS_WITH(set(project, grid, "rows", "0"), Catch::Contains("at least 1"));
}

TEST_CASE("A few unsteady clicks fit a grid to a tilted scan")
{
    std::mt19937 random(7);
    const auto shake = [&] { return Point{static_cast<double>(random() % 5) - 2, static_cast<double>(random() % 5) - 2}; };
    for (const auto& [shape, width, height] : {std::tuple(Grid::Shape::flat_hex, 86.0, 101.0),
                                               {Grid::Shape::pointed_hex, 100.0, 87.5},
                                               {Grid::Shape::square, 90.0, 90.0}}) {
        for (const bool even : {true, false}) {
            const Grid truth{.shape = shape,
                             .columns = 40,
                             .rows = 28,
                             .even_shifted = even,
                             .first_center = Point{212, 167},
                             .width = width,
                             .height = height,
                             .tilt = -0.7};
            const Lattice printed(truth);
            std::vector<Point> clicks;
            for (const Cell cell : {Cell{0, 0}, {1, 0}, {0, 1}, {4, 3}, {13, 9}, {39, 27}})
                clicks.push_back(printed.center_of(cell) + shake());
            const auto fitted = fit_grid({}, clicks, {4000, 3000}).value();
            CHECK(fitted.shape == shape);
            CHECK(std::pair(fitted.columns, fitted.rows) == std::pair(40, 28));
            clicks.push_back(printed.center_of({39, 0}) + shake());
            const Lattice finer(fit_grid({}, clicks, {4000, 3000}).value());
            for (const Cell cell : {Cell{0, 27}, {39, 0}, {21, 14}})
                CHECK(length_of(finer.center_of(cell) - printed.center_of(cell)) < 6);
        }
    }
    CHECK_FALSE(fit_grid({}, {{100, 100}, {500, 100}, {100, 180}}, {1000, 1000}));
}

TEST_CASE("Three printed numbers give the whole numbering")
{
    const auto last_of = [](const Words& labels) {
        const Grid grid{.columns = 30, .rows = 12};
        const auto matched =
            match_numbering(grid, {{first_clicked[0], labels[0]}, {first_clicked[1], labels[1]}, {first_clicked[2], labels[2]}});
        return matched && is_shifted(*matched, {}) == is_shifted(grid, {}) ? label_of(*matched, {29, 11}) : "none";
    };
    CHECK(last_of({"0101", "0201", "0102"}) == "3012");
    CHECK(last_of({"1020", "1120", "1021"}) == "3931");
    CHECK(last_of({"0101", "0102", "0201"}) == "1230");
    CHECK(last_of({"3012", "2912", "3011"}) == "0101");
    CHECK(last_of({"a1", "B1", "A2"}) == "DD12");
    CHECK(last_of({"A0", "A1", "B0"}) == "L29");
    CHECK(last_of({"1.1", "2.1", "1.2"}) == "30.12");
    // Each second column starts one number higher.
    CHECK(last_of({"A1", "B2", "A2"}) == "DD27");
    CHECK(last_of({"0101", "0501", "0102"}) == "none");
}

TEST_CASE("Terrain is suggested from the colours of a few painted hexes")
{
    const auto truth = open_sample("crossing");
    const Sheet printed(board_of(truth), 0);
    const auto surface = make_surface(850, 800);
    const CairoPen pen(surface);
    const std::map<std::string, unsigned> inks{{"clear", 0xf0ead0}, {"woods", 0x9cb488}, {"town", 0xd8c8b0}, {"lake", 0xa8c8e0}};
    for (const auto& spot : printed.spots()) {
        const double fading = 1 - 0.04 * spot.bounds.x / 800;
        pen.polygon(printed.lattice()->corners(), spot.bounds.center())
            .fill_and_stroke(Color::of(inks.at(printed.board()[spot.space].terrain)).darker(fading), black, 2);
        pen.write(printed.board()[spot.space].id, spot.bounds.center() - Point{0, 24}, {.size = 12});
    }
    pen.line({{0, 100}, {850, 700}}).stroke(black, 4);
    const Picture scan(png_of(surface), "scan.png");

    auto project = open_sample("crossing");
    change(project, [&](Transaction& transaction) {
        for (const auto& [terrain, example] : {std::pair("clear", "0101"), {"woods", "0302"}, {"town", "0604"}, {"lake", "0206"}})
            set_attribute(transaction[address_of(project, "terrain", terrain)], "spaces", example);
    });
    const auto at = [&](const char* id) { return space(project, id); };
    const std::map<std::string, std::set<SpaceId>> expected{
        {"lake", {at("0801")}}, {"town", {at("0803")}}, {"woods", {at("0303"), at("0403"), at("0706"), at("0707"), at("0806")}}};
    CHECK(suggest_terrain(Sheet(board_of(project), 0), scan) == expected);
    const auto blank = new_module(new_module_form());
    CHECK_THROWS_WITH(suggest_terrain(Sheet(board_of(blank), 0), scan), Catch::StartsWith("First paint"));
}
