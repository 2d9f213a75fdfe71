#pragma once

// Counters as the rows of a spreadsheet.

#include "module-format/csv/csv.hpp"
#include "module-format/xml/edit.hpp"

namespace provost {

/// The columns that are a counter's own attributes. Any other is a property, or the quantity.
const Words& counter_attributes();

/// The stored properties of a kind of counter.
std::vector<const Property*> properties_of_kind(const Contents& contents, std::string_view kind);

/// A cell as the property stores it. Throws Unusable, with no place named, if it does not fit.
std::string stored_value(const Property& property, const std::string& cell, const Contents& contents);

/// The id of the side or kind that a cell names by id or name; empty if there is none.
template <class Things>
std::string id_named(const Things& things, std::string_view cell)
{
    for (const auto& thing : things) {
        if (fold(thing.id) == fold(cell) || fold(thing.name) == fold(cell))
            return thing.id;
    }
    return "";
}

struct CounterImport {
    std::string file; ///< for messages
    CsvTable table;
    bool prune = false;                          ///< whether to delete the counters that the table lacks
    std::optional<std::filesystem::path> folder; ///< where the pictures that it names are sought
};

struct ImportSummary {
    std::size_t added = 0;
    std::size_t changed = 0;
    std::size_t unchanged = 0;
    Words missing; ///< the ids of the counters that the table lacks
    bool pruned = false;
    Words new_sides;
    Words new_kinds;
    Words new_properties;
    Words ignored_columns;
    Words assumptions; ///< a sentence each
    FileTree pictures; ///< for the caller to put into the module
    Words lost_pictures;

    [[nodiscard]] std::string describe() const;
};

/// Brings the counters of `parent`, a module or variant whose composed contents are given, into line with the table. A row keeps
/// the id of the counter that it was before. Throws Unusable, naming each faulty line, before it changes anything.
ImportSummary import_counters(Source& source, const Address& parent, Contents contents, const CounterImport& import);

/// A header, and a row for each counter of `parent`.
std::vector<Words> counter_rows(const Source& source, const Address& parent, const Contents& contents);

} // namespace provost
