#include "editor/widgets/widgets.hpp"

#include <fmt/core.h>

#include <embedded_logo.hpp>
#include <map>

namespace provost::editor {

wxBitmapBundle icon(std::string_view name, int size)
{
    // Line drawings on a grid of 20, in the theme's ink.
    static const std::map<std::string_view, std::string_view> paths{
        {"new", "M5 2.5h6.5l4 4v11H5z M11.5 2.5v4h4"},
        {"open", "M2.5 16V4.5h5l1.5 2h7V9 M2.5 16l2.5-7h13l-2.5 7z"},
        {"save", "M3.5 3.5h10.5l2.5 2.5v10.5h-13z M6.5 3.5v4h6v-4 M6.5 16.5v-5.5h7v5.5"},
        {"undo", "M7 4L3 8l4 4 M3 8h9a4.2 4.2 0 0 1 0 8.4H8"},
        {"redo", "M13 4l4 4-4 4 M17 8H8a4.2 4.2 0 0 0 0 8.4h4"},
        {"add", "M10 4v12 M4 10h12"},
        {"duplicate", "M7.5 7.5h9v9h-9z M4.5 12.5h-1v-9h9v1"},
        {"delete", "M3.5 5.5h13 M8 5.5v-2h4v2 M5.5 5.5l.7 11h7.6l.7-11 M8.5 8.5v5 M11.5 8.5v5"},
        {"up", "M5 12.5l5-5 5 5"},
        {"down", "M5 7.5l5 5 5-5"},
        {"close", "M5.5 5.5l9 9 M14.5 5.5l-9 9"},
        {"more", "M3.5 5.5h1 M8 5.5h8.5 M3.5 10h1 M8 10h8.5 M3.5 14.5h1 M8 14.5h8.5"},
        {"print", "M6 7V3h8v4 M6 14H3V7h14v7h-3 M6 11.5h8V17H6z"},
        {"run", "M6 3.5l10 6.5-10 6.5z"},
        {"use", "M3.5 16.5l9-9 M14.5 2.5v4 M12.5 4.5h4 M7 3v2.5 M5.75 4.25h2.5 M15.5 11v2.5 M14.25 12.25h2.5"},
        {"import", "M10 3v9 M6.5 8.5L10 12l3.5-3.5 M3.5 13v3.5h13V13"},
        {"export", "M10 12V3 M6.5 6.5L10 3l3.5 3.5 M3.5 13v3.5h13V13"},
        {"select", "M5 3v12.5l3.3-3 2.2 4.8 2.2-1-2.2-4.7H15z"},
        {"brush", "M17 3l-8 6.5L11 11.5z M8.5 11c-3 0-2.5 4.5-5.5 5 4 1.5 8-.5 7-3.5"},
        {"fill", "M8.5 3.5l6.5 6.5-6 6L3 10l5-5 M3.5 10.5h11 M16.5 13.5c-1.5 2-1 3.3 0 3.3s1.5-1.3 0-3.3"},
        {"space", "M10 17.5c-7-7-5-14.5 0-14.5s7 7.5 0 14.5z M10 7.7v.6"},
        {"box", "M3 5h14v10H3z M6 8h3.5v4H6z"},
        {"connection", "M3 13h4v4H3z M13 3h4v4h-4z M7 13l6-6"},
        {"omit", "M6.2 3.5h7.6L17.5 10l-3.7 6.5H6.2L2.5 10z M7.5 7.5l5 5 M12.5 7.5l-5 5"},
        {"fit", "M7 5h6l3 5-3 5H7l-3-5z M10 1.5v5 M10 13.5v5 M1 10h5.5 M13.5 10H19"},
        {"zoom", "M3 7V3h4 M13 3h4v4 M17 13v4h-4 M7 17H3v-4"},
        {"image", "M3 4h14v12H3z M3 14l4.5-5 3.5 4 2-2 4 4 M13.2 7.2h.3"},
        {"module", "M3 6.5L10 3l7 3.5v7L10 17l-7-3.5z M3 6.5l7 3.5 7-3.5 M10 10v7"},
        {"side", "M5 17.5V3 M5 3.5h10.5L13 7l2.5 3.5H5"},
        {"sequence", "M16.5 10A6.5 6.5 0 1 1 14 4.9 M14.5 2v3.3h-3.3 M10 6.5V10l2.5 1.5"},
        {"map", "M6.2 3.5h7.6L17.5 10l-3.7 6.5H6.2L2.5 10z"},
        {"kind", "M3.5 3.5h13v13h-13z M6.5 6.5h7v5h-7z M6.5 6.5l7 5 M13.5 6.5l-7 5"},
        {"counter", "M3 7h10v10H3z M6.5 7V3.5h10v10H13"},
        {"property", "M3.5 3.5h6.5l7 7-6.5 6.5-7-7z M7 7h.3"},
        {"chart", "M3 4h14v12H3z M3 8h14 M3 12h14 M8 4v12"},
        {"scenario", "M3 5l4.5-1.5 5 1.5L17 3.5V15l-4.5 1.5-5-1.5L3 16.5z M7.5 3.5V15 M12.5 5v11.5"},
        {"action", "M3 10h13 M11.5 5l5 5-5 5"},
        {"rule", "M10 3v13.5 M6.5 16.5h7 M4.5 5.5h11 M5 5.5l-2.5 6h5z M15 5.5l-2.5 6h5z"},
        {"value", "M8 3.5l-1.5 13 M13.5 3.5l-1.5 13 M4 7.5h12.5 M3.5 12.5H16"},
        {"event", "M11 2.5L4.5 11.5H9.5L9 17.5l6.5-9H10.5z"},
        {"setting", "M3 6h14 M3 14h14 M7 3.5v5 M13 11.5v5"},
        {"script", "M7 5.5L2.5 10 7 14.5 M13 5.5l4.5 4.5-4.5 4.5"},
        {"variant", "M6 3v14 M6 13c0-5 8-2 8-8 M11.5 7L14 4.5 16.5 7"},
        {"example", "M3.5 10.5l4.5 4.5 8.5-10"},
        {"problem", "M10 3l7.5 13.5h-15z M10 8v4 M10 14.2v.2"},
        {"file", "M5 2.5h6.5l4 4v11H5z M7.5 10.5h5.5 M7.5 13.5h5.5"},
        {"first", "M5 4v12 M15 4l-7 6 7 6z"},
        {"last", "M15 4v12 M5 4l7 6-7 6z"},
        {"back", "M13 4l-7 6 7 6"},
        {"forward", "M7 4l7 6-7 6"},
        {"mail", "M2.5 4.5h15v11h-15z M2.5 5l7.5 6 7.5-6"},
        {"paste", "M7 4H4.5v13.5h11V4H13 M7 2.5h6v3H7z"},
        {"comment", "M3 4h14v9.5H9L5.5 17v-3.5H3z"},
        {"dice", "M3.5 3.5h13v13h-13z M6.5 6.5h1v1h-1z M9.5 9.5h1v1h-1z M12.5 12.5h1v1h-1z"},
        {"part", "M8.5 8.5h3v3h-3z"},
    };
    const auto found = paths.find(name);
    const auto svg =
        fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20" width="20" height="20"><path d="{}" )"
                    R"(fill="none" stroke="{}" stroke-width="1.5" stroke-linecap="round" stroke-linejoin="round"/></svg>)",
                    found != paths.end() ? found->second : paths.at("part"), is_dark_theme() ? "#d8dee9" : "#37414f");
    return wxBitmapBundle::FromSVG(svg.c_str(), {size, size});
}

wxIconBundle program_icons()
{
    wxIconBundle icons;
    for (const int size : {16, 32, 48})
        icons.AddIcon(wxBitmapBundle::FromSVG(logo_svg, {size, size}).GetIcon({size, size}));
    return icons;
}

} // namespace provost::editor
