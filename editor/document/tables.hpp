#pragma once

// Charts and counters as grids of cells.

#include "editor/document/project.hpp"

namespace provost::editor {

/// What a cell is to hold. It may lie beyond the table, which then grows.
struct CellEdit {
    std::size_t row = 0;
    std::size_t column = 0;
    std::string text;
};

/// The edits that put a spreadsheet's clipboard at a cell.
std::vector<CellEdit> edits_of_paste(std::string_view clipboard, std::size_t row, std::size_t column);

/// A chart with its column keys in row 0 and its row keys in column 0. The corner holds the row heading.
class ChartTable {
public:
    struct Flaw {
        std::size_t row;
        std::size_t column;
        std::string message;
        bool is_gap;
    };
    struct Answer {
        std::optional<std::size_t> row;
        std::optional<std::size_t> column;
    };

    explicit ChartTable(const Element& chart);

    [[nodiscard]] const std::vector<Words>& cells() const { return cells_; }
    /// Keys may come as rulebooks print them: "2-3", "6+", "≤1", "3-1". Kits read them so, but Lua needs them rewritten.
    enum class Keys : std::uint8_t { for_lua, as_printed };
    void set(const std::vector<CellEdit>& edits, Keys how = Keys::for_lua);
    /// A whole table in the corner takes the chart's place, without its title. Anything less is set.
    void paste(const std::vector<CellEdit>& edits, Keys how = Keys::for_lua);
    void insert_row(std::size_t before);
    void insert_column(std::size_t before);
    void remove_row(std::size_t row);
    void remove_column(std::size_t column);

    /// Gaps and overlaps, each at the key where it shows.
    [[nodiscard]] std::vector<Flaw> flaws() const;
    /// Finds a cell as a rule would. Odds may be written "7:2".
    [[nodiscard]] Answer look_up(const std::string& row, const std::string& column) const;

    /// Comments and notes stay.
    void write_to(Element& chart) const;

private:
    [[nodiscard]] Words keys(bool of_rows) const;
    void fill_out();

    std::vector<Words> cells_;
    std::string id_;
    bool is_sparse_;
};

/// The counters of a module or variant: a row each, with a column for each attribute and property.
class CounterTable {
public:
    struct Column {
        std::string key;
        std::string title;
        bool is_property = false;
    };

    CounterTable(const Source& source, const Address& parent, const Contents& contents);

    [[nodiscard]] const std::vector<Address>& rows() const { return rows_; }
    [[nodiscard]] const std::vector<Column>& columns() const { return columns_; }
    [[nodiscard]] const std::string& text(std::size_t row, std::size_t column) const { return cells_[row][column]; }
    /// Null if the counter's kind has no such property.
    [[nodiscard]] const Property* property_at(std::size_t row, std::size_t column) const;

    /// Throws Unusable, naming the counter, for a value that does not fit. Rows past the last become new counters.
    void apply(Transaction& transaction, std::vector<CellEdit> edits) const;

private:
    void set_cell(Transaction& transaction, const Address& counter, const Column& column, const std::string& text) const;

    Address parent_;
    const Contents* contents_;
    std::vector<Address> rows_;
    std::vector<Column> columns_;
    std::vector<Words> cells_;
};

} // namespace provost::editor
