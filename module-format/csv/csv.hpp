#pragma once

#include "module-format/base/fault.hpp"
#include "module-format/base/text.hpp"

namespace provost {

struct CsvRow {
    int line = 0; ///< where it starts
    Words cells;
};

struct CsvTable {
    char separator = ',';
    std::vector<CsvRow> rows; ///< empty ones too
    bool is_unicode = true;   ///< if not, it was read as Windows-1252
};

/// Reads a table as any spreadsheet saves it. Throws Unusable for a quote that is never closed, or a file that is no text.
CsvTable read_csv(std::string_view bytes, const std::string& file);

/// The cells of a spreadsheet's clipboard: tabs between them, whatever they hold.
std::vector<Words> read_pasted_cells(std::string_view text);

/// Text that a spreadsheet would take for a formula gets a ' before it, which reading takes off again.
std::string write_cells(const std::vector<Words>& rows, char separator);

/// With commas, and the mark by which spreadsheets know UTF-8.
std::string write_csv(const std::vector<Words>& rows);

/// A number as a spreadsheet in any country shows it, such as "1,5" or "−2"; nothing if it is none, or could be read two ways.
std::optional<double> parse_spreadsheet_number(std::string_view text);

} // namespace provost
