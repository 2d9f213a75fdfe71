#pragma once

// What each sort of element is called, and which attributes refer to it.

#include "editor/document/project.hpp"

#include <span>

namespace provost::editor {

struct Sort {
    std::string_view element;
    std::string_view one;
    std::string_view many;
    std::string_view help;
};

/// In the order of the outline. An element that is none of them is edited as a field of its parent.
std::span<const Sort> sorts();
/// Null if there is none.
const Sort* sort_of(std::string_view element);
/// Whether its parent can hold only one.
bool is_single(std::string_view element);

/// What the outline calls an element.
std::string title_of(const Element& element);

/// The element whose ids an attribute holds; empty if it holds none. "space" takes in boxes and cells, and "event" actions.
std::string_view referred_to(std::string_view element, std::string_view attribute);

/// The elements whose ids must differ from this one's.
Words rivals_of(std::string_view element);

/// The ids of one sort that a part can refer to.
Words known_ids(const Module& module, const World& world, std::string_view element);

} // namespace provost::editor
