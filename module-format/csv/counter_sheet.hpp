#pragma once

#include "module-format/csv/csv.hpp"
#include "module-format/model/module.hpp"

namespace provost {

/// A spreadsheet of counters as a designer keeps it, with each column's meaning worked out.
struct CounterSheet {
    struct Column {
        enum class Sort : std::uint8_t { none, attribute, quantity, known_property, new_property, set_up };
        Sort sort = Sort::none;
        std::string key;
        std::string heading; ///< empty for a column of names that the file lacks
    };

    std::vector<Column> columns;
    std::vector<CsvRow> rows; ///< without titles, headers and totals; each has an id or a name
    Words assumptions;        ///< a sentence each
};

/// Throws Unusable, naming the file and line.
CounterSheet read_counter_sheet(const CsvTable& table, const Contents& contents, const std::string& file);

} // namespace provost
