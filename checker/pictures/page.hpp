#pragma once

// The parts of a report that is one HTML page, needs no other file and runs no script.

#include "checker/replay/check.hpp"
#include "module-format/art/scene.hpp"

namespace provost {

/// Past this many findings, the rest have no picture.
constexpr std::size_t most_pictures = 60;

/// The body is HTML, and the title is text.
std::string page_of(const std::string& title, const std::string& body);
std::string verdict_paragraph(Verdict verdict, const std::string& counts);

/// Its anchor is "f" and its place. `unit` is what its origin counts: "line" or "step".
std::string finding_article(const Finding& finding, std::size_t place, std::string_view unit, const std::string& picture);

/// A row of the list of moves, with links to the findings at these places. The text is HTML.
std::string move_row(int number, const std::string& text, const Findings& findings, const std::vector<std::size_t>& places);

/// A part of a scene as an <img>, with so many pixels on its longer side.
std::string photograph(Renderer& renderer, const Scene& scene, const Rect& view, double longest, const std::string& description);

} // namespace provost
