// editor-bench --make png|jpeg FILE writes a large module, and editor-bench FILE times the window on it.
#include "editor/document/counter_edits.hpp"
#include "editor/document/map_edits.hpp"
#include "editor/document/new_project.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/art/cairo_pen.hpp"
#include "tests/editor/window/driver.hpp"

#include <fmt/core.h>
#include <wx/mstream.h>

#include <chrono>
#include <fstream>
#include <random>

using namespace provost;
using namespace provost::editor;
using namespace provost::testing;

namespace {

using Clock = std::chrono::steady_clock;

double milliseconds_since(Clock::time_point start)
{
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

/// Hexes in five colours, with the grain of a scanner, which is what makes a real scan slow to decode.
std::string make_scan(const Grid& grid, bool is_png)
{
    const auto surface = make_surface(10'000, 6'700, CAIRO_FORMAT_RGB24);
    const CairoPen pen(surface);
    const Lattice lattice(grid);
    std::minstd_rand random(1);
    pen.flood(white);
    for (int place = 0; place < 10'000; ++place) {
        const auto color = Color::of(std::array{0xece6cbU, 0xece6cbU, 0x8fb27aU, 0xcdb48aU, 0x9cc7e4U}.at(random() % 5));
        pen.polygon(lattice.corners(), lattice.center_of({place / 100, place % 100})).fill_and_stroke(color, black, 2);
    }
    wxImage image(10'000, 6'700);
    auto* out = image.GetData();
    for (const auto pixel :
         std::span(reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(surface.get())), 67'000'000)) {
        const auto grain = random() % 4;
        for (const unsigned shift : {16U, 8U, 0U})
            *out++ = static_cast<unsigned char>(((pixel >> shift) & 252U) + grain);
    }
    wxInitAllImageHandlers();
    image.SetOption(wxIMAGE_OPTION_QUALITY, 90);
    wxMemoryOutputStream stream;
    image.SaveFile(stream, is_png ? wxBITMAP_TYPE_PNG : wxBITMAP_TYPE_JPEG);
    std::string bytes(stream.GetSize(), 0);
    stream.CopyTo(bytes.data(), bytes.size());
    return bytes;
}

void make_module(const std::string& format, const std::string& path)
{
    auto project = new_module(new_module_form());
    const auto root = project.root().address;
    const Grid grid{
        .columns = 100, .rows = 100, .numbering = "CCCRRR", .first_center = Point{70, 40}, .width = 99.5, .height = 66.3};
    project.edit("", root, [&](Transaction& transaction) {
        const auto map = find_child(transaction.source(), root, "map").value();
        set_grid(transaction, map, grid);
        transaction.put_file("scan." + format, make_scan(grid, format == "png"));
        set_attribute(transaction[map], "image", "scan." + format);
        for (int number = 0; number < 2000; ++number) {
            const auto id = fmt::format("u{}", number);
            auto counter = make_element("counter", {{"id", id},
                                                    {"name", fmt::format("{} Rifles", number)},
                                                    {"kind", "unit"},
                                                    {"side", number % 2 == 0 ? "blue" : "red"}});
            assign(counter, "strength", std::to_string(1 + number % 9));
            add_element(transaction.source(), root, counter);
            place_counters(transaction, find_child(transaction.source(), root, "scenario").value(), {id},
                           label_of(grid, {number / 20, (number * 37) % 100}));
        }
    });
    project.edit("", root, [&](Transaction& transaction) {
        std::set<SpaceId> woods;
        for (std::size_t space = 0; space < 10'000; space += 3)
            woods.emplace(space);
        paint_terrain(transaction, find_child(transaction.source(), root, "map").value(), "woods", woods);
    });
    project.save_as(path, Source::Form::zip);
}

/// Each frame is timed until the X server has drawn it.
void time_frames(const std::string& what, MapCanvas& canvas, const std::function<void(int)>& step)
{
    std::vector<double> times;
    for (int frame = -1; frame < 200; ++frame) {
        times.push_back(on_screen([&] {
            const auto start = Clock::now();
            step(frame);
            canvas.Update();
            wxGetMousePosition();
            return milliseconds_since(start);
        }));
    }
    std::sort(times.begin() + 1, times.end());
    fmt::print("{:<34} median {:5.1f} ms, worst {:5.1f} ms\n", what, times[100], times.back());
}

void send_mouse(MapCanvas& canvas, wxEventType type, wxPoint point)
{
    wxMouseEvent event(type);
    event.SetPosition(point);
    canvas.ProcessWindowEvent(event);
}

void time_view(const std::string& view, bool with_brush)
{
    auto& canvas = window_named<MapCanvas>("map");
    for (const double zoom : {0.0, 0.35, 1.0}) {
        const auto what = fmt::format("{}, {}", view, zoom == 0 ? "whole map" : fmt::format("zoom {}", zoom));
        fmt::print("{:<34} {:.0f} ms\n", what + ": redraw", on_screen([&] {
                       const auto start = Clock::now();
                       canvas.set_viewport({Point{-1000, -1000} * zoom, zoom});
                       canvas.redraw(canvas.sheet().extent());
                       canvas.Update();
                       return milliseconds_since(start);
                   }));
        time_frames(what + ": pan", canvas,
                    [&](int frame) { canvas.pan_by(Point{-12, -8} * (zoom > 0 || frame % 20 < 10 ? 1 : -1)); });
        if (!with_brush)
            continue;
        on_screen([&] { send_mouse(canvas, wxEVT_LEFT_DOWN, {150, 200}); });
        time_frames(what + ": brush", canvas,
                    [&](int frame) { send_mouse(canvas, wxEVT_MOTION, {150 + 10 * std::abs(frame % 100 - 50), 200 + frame}); });
        fmt::print("{:<34} {:.0f} ms\n", what + ": stroke's end", on_screen([&] {
                       const auto start = Clock::now();
                       send_mouse(canvas, wxEVT_LEFT_UP, {150, 400});
                       canvas.Update();
                       return milliseconds_since(start);
                   }));
    }
}

int measure(Clock::time_point start)
{
    auto& canvas = window_named<MapCanvas>("map");
    wait_until("the map", [&] { return canvas.viewport().zoom > 0; });
    fmt::print("{:<34} {:.0f} ms\n", "first picture: grid and terrain", milliseconds_since(start));
    wait_until("the scan", [&] { return canvas.scene().scan != nullptr; });
    on_screen([&] { canvas.Update(); });
    fmt::print("{:<34} {:.0f} ms\n", "first picture: with the scan", milliseconds_since(start));
    on_screen([] { main_window().Maximize(); });
    wait_until("the window to grow", [&] { return canvas.GetSize().x > wxGetDisplaySize().x / 2; });
    wait_until("lint", [] { return workspace().problems().has_value(); });
    fmt::print("canvas: {}\n", on_screen([&] { return fmt::format("{} x {}", canvas.GetSize().x, canvas.GetSize().y); }));
    choose_row("palette", 2);
    time_view("map", true);
    on_screen([] { workspace().select({workspace().project().children_of(workspace().project().root(), "scenario").front()}); });
    wait_until("lint", [] { return workspace().problems().has_value(); });
    time_view("scenario", false);
    screenshot("bench");
    std::ifstream status("/proc/self/status");
    for (std::string line; std::getline(status, line);) {
        if (line.starts_with("VmHWM"))
            fmt::print("{:<34} {} MB\n", "peak memory", parse_integer(split_words(line).at(1)).value_or(0) * 1024 / 1'000'000);
    }
    return 0;
}

} // namespace

int main(int argc, char** argv)
try {
    const auto start = Clock::now();
    const Words words(argv + 1, argv + argc);
    if (words.size() != 3)
        return drive_editor(words, [&] { return measure(start); });
    make_module(words[1], words[2]);
    return 0;
} catch (const std::exception& error) {
    std::puts(error.what());
    return 2;
}
