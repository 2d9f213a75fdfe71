#include "module-format/csv/counter_sheet.hpp"

#include "module-format/base/lua_tokens.hpp"
#include "module-format/csv/counters.hpp"
#include "module-format/xml/grammar.hpp"

#include <fmt/core.h>

#include <functional>

namespace provost {
namespace {

using SheetColumn = CounterSheet::Column;
using Rows = std::span<const CsvRow>;

bool is_blank(const CsvRow& row)
{
    return std::ranges::all_of(row.cells, [](const std::string& cell) { return cell.empty() || cell.starts_with("```"); });
}

bool is_number(const std::string& cell)
{
    return parse_spreadsheet_number(cell).has_value();
}

bool is_total(const CsvRow& row)
{
    const auto first = std::ranges::find_if_not(row.cells, &std::string::empty);
    const auto is_sum = [](const std::string& cell) { return cell.empty() || is_number(cell); };
    return first != row.cells.end() && contains(Words{"total", "totals", "sum", "grand-total"}, id_from(*first)) &&
           std::all_of(first + 1, row.cells.end(), is_sum);
}

/// Those that are not empty.
Words cells_in(Rows rows, std::size_t column)
{
    Words cells;
    for (const auto& row : rows) {
        if (column < row.cells.size() && !row.cells[column].empty())
            cells.push_back(row.cells[column]);
    }
    return cells;
}

/// Programs that lay out counter sheets take the count from the first column, whatever heads it. 1, 2, 3 only numbers the rows.
bool holds_counts(const std::string& heading, const Words& cells)
{
    static const Words usual = split_words("unit units counter counters card cards label labels marker markers piece pieces "
                                           "n no num number amount anzahl");
    const auto is_count = [](const std::string& cell) { return parse_integer(cell).value_or(-1) >= 0 && cell.size() <= 3; };
    const auto is_not_next = [](const std::string& a, const std::string& b) {
        return parse_integer(b) != parse_integer(a).value_or(0) + 1;
    };
    return (id_from(heading).empty() ? heading.size() <= 1 : contains(usual, id_from(heading))) && !cells.empty() &&
           std::ranges::all_of(cells, is_count) &&
           (cells.size() < 3 || std::ranges::adjacent_find(cells, is_not_next) != cells.end());
}

/// Such as "ID" over 36/17, or "Back" over yes and no.
bool belies(const std::string& attribute, const std::string& heading, const Words& cells)
{
    const auto is_misfit = [&](const std::string& cell) {
        if (attribute.ends_with("image"))
            return id_from(heading) != attribute && cell.find('.') == npos;
        return (attribute == "id" || attribute == "color") && !advice_on(*rule_for("counter")->find(attribute), cell).empty();
    };
    return 2 * std::ranges::count_if(cells, is_misfit) > std::ssize(cells);
}

class SheetReader {
public:
    SheetReader(const CsvTable& table, const Contents& contents, const std::string& file)
        : rows_(table.rows), contents_(contents), file_(file)
    {
        if (!table.is_unicode)
            assume("The file is not UTF-8, so it was read as Windows-1252, for Western Europe. If names look wrong, save it as "
                   "\"CSV UTF-8\" and import it again.");
        for (auto& row : rows_) {
            for (std::size_t column = 0; column < row.cells.size(); ++column)
                check_characters(row.line, column, row.cells[column] = trim(row.cells[column]));
        }
    }

    CounterSheet read()
    {
        const auto start = find_header();
        const bool has_header = names_rows(*start) || std::ranges::none_of(start->cells, is_number);
        CsvRow header{start->line, has_header ? start->cells : Words(start->cells.size())};
        Rows rest(has_header ? start + 1 : start, rows_.cend());
        if (!has_header && std::ranges::count_if(rest, std::not_fn(is_blank)) < 2)
            throw Unusable({file_, 1}, R"(No row of this table is a header. Head one column "name" or "id".)");
        if (!has_header)
            assume("No row is a header, so the columns were numbered.");
        for (auto end = table_end(header, rest);; end = table_end(header, rest)) {
            read_table(header, {rest.begin(), end});
            if (end == rest.end())
                break;
            is_counted_ = std::ranges::count(sheet_.columns, quantity, &SheetColumn::sort) > 0;
            header = *end;
            rest = {end + 1, rest.end()};
            assume(fmt::format("Line {} was taken for the header of a further table.", header.line));
        }
        if (sheet_.rows.empty())
            throw Unusable({file_, header.line}, "No counter follows this header. Give each a row.");
        name_the_nameless();
        return std::move(sheet_);
    }

private:
    using enum SheetColumn::Sort;

    void assume(std::string sentence)
    {
        if (!contains(sheet_.assumptions, sentence))
            sheet_.assumptions.push_back(std::move(sentence));
    }

    /// XML could not hold these.
    void check_characters(int line, std::size_t column, const std::string& cell) const
    {
        if (std::ranges::any_of(cell, [](unsigned char c) { return c < ' ' && c != '\n' && c != '\t'; }))
            throw Unusable({file_, line}, fmt::format("Column {} holds a control character. Type the cell again.", column + 1));
    }

    static bool names_rows(const CsvRow& row)
    {
        return std::ranges::any_of(row.cells, [](const std::string& cell) {
            return !cell.starts_with('.') && (id_from(cell) == "id" || id_from(cell) == "name");
        });
    }

    /// The first row with a column for ids or names, or else the first that is no title.
    [[nodiscard]] std::vector<CsvRow>::const_iterator find_header() const
    {
        const auto filled = [](const CsvRow& row) { return std::ranges::count_if(row.cells, std::not_fn(&std::string::empty)); };
        const auto has_number = [](const CsvRow& row) { return std::ranges::any_of(row.cells, is_number); };
        const auto wide = std::ranges::find_if(rows_, [&](const CsvRow& row) { return filled(row) > 1 || has_number(row); });
        // Below a row of figures, "name" is more likely a counter's own text.
        if (const auto named = std::ranges::find_if(rows_, names_rows);
            named != rows_.end() && std::count_if(rows_.begin(), named, has_number) < 2)
            return named;
        const auto first = std::ranges::find_if_not(rows_, is_blank);
        if (first == rows_.end())
            throw Unusable({file_, 1}, "This table is empty.");
        return wide == rows_.end() || has_number(*wide) ? first : wide;
    }

    /// A word where a count should be, after an empty row, heads another table.
    static Rows::iterator table_end(const CsvRow& header, Rows rows)
    {
        const auto gap = std::ranges::adjacent_find(rows, [&](const CsvRow& above, const CsvRow& row) {
            return is_blank(above) && !is_blank(row) && !row.cells.front().empty() && std::ranges::none_of(row.cells, is_number);
        });
        if (gap == rows.end() || names_rows(header) || std::all_of(rows.begin(), gap, is_blank))
            return rows.end();
        return std::ranges::all_of(cells_in({rows.begin(), gap}, 0), is_number) ? gap + 1 : rows.end();
    }

    [[nodiscard]] SheetColumn property_headed(const std::string& heading) const
    {
        auto key = id_from(heading);
        for (const auto& property : contents_.properties) {
            const bool of_counters = property.of == "piece" || find_id(contents_.kinds, property.of) != nullptr;
            if (of_counters && !property.is_of_kit && !heading.empty() &&
                (fold(property.name) == fold(heading) ||
                 (!key.empty() && (id_from(property.id) == key || id_from(property.name) == key))))
                return {known_property, property.id, heading};
        }
        std::ranges::replace(key, '-', '_');
        // "Reduced" heads a factor, and the kits use that word for a unit's state.
        if (std::ranges::any_of(contents_.properties,
                                [&](const Property& each) { return each.id == key && each.is_of_kit && each.of == "piece"; }))
            key = "printed_" + key;
        return {new_property, key.empty() || (is_lua_name(key) && key != "at") ? key : "the_" + key, heading};
    }

    SheetColumn column_headed(const std::string& heading, const Words& cells)
    {
        static const std::map<std::string, std::string> synonyms{
            {"colour", "color"}, {"picture", "image"},  {"front", "image"},     {"back", "back-image"}, {"title", "name"},
            {"qty", "quantity"}, {"count", "quantity"}, {"copies", "quantity"}, {"unit-name", "name"},  {"card-name", "name"}};
        auto property = property_headed(heading);
        auto key = id_from(heading);
        if (const auto synonym = synonyms.find(key); synonym != synonyms.end() && property.sort == new_property)
            key = synonym->second;
        if (heading.starts_with('.') || (key != "quantity" && !contains(counter_attributes(), key)))
            return property;
        if (!belies(key, heading, cells))
            return {key == "quantity" ? quantity : attribute, key, heading};
        property = property_headed("printed " + heading);
        assume(fmt::format("Most of the column \"{}\" cannot be a counter's {}, so it is the property {}.", heading, key,
                           property.key));
        return property;
    }

    std::vector<SheetColumn> columns_of(const CsvRow& header, Rows rows)
    {
        std::vector<SheetColumn> columns;
        const auto place_of = [&](const SheetColumn& column) {
            return std::ranges::find_if(columns, [&](const SheetColumn& other) {
                return other.key == column.key && (other.sort == attribute) == (column.sort == attribute);
            });
        };
        bool is_back = false;
        for (const auto& heading : header.cells) {
            const auto number = columns.size() + 1;
            const auto cells = cells_in(rows, columns.size());
            auto column = column_headed(heading, cells);
            if (column.key.empty() && cells.empty()) {
                column.sort = none;
            } else if (column.key.empty()) {
                column = property_headed(fmt::format("column {}", number));
                column.heading = heading.empty() ? column.heading : heading;
            } else if (place_of(column) != columns.end()) {
                column = property_headed("back " + heading);
                if (!is_back || place_of(column) != columns.end())
                    column = property_headed(fmt::format("{} {}", heading, number));
                assume(
                    fmt::format("The heading \"{}\" is repeated, so column {} is the property {}.", heading, number, column.key));
            }
            is_back = is_back || id_from(heading) == "back";
            columns.push_back(std::move(column));
        }
        if (columns.front().sort == new_property && std::ranges::count(columns, quantity, &SheetColumn::sort) == 0 &&
            ((is_counted_ && std::ranges::all_of(cells_in(rows, 0), is_number)) ||
             holds_counts(header.cells.front(), cells_in(rows, 0)))) {
            columns.front() = {quantity, "quantity", header.cells.front()};
            assume("The first column was taken for how many there are of each. If it is not, add a column \"quantity\".");
        }
        for (std::size_t place = 0; place < columns.size(); ++place) {
            if (columns[place].sort == new_property && columns[place].key == fmt::format("column_{}", place + 1))
                assume(fmt::format("Column {0} has no heading in Latin letters, so it is the property column_{0}.", place + 1));
        }
        return columns;
    }

    /// Its place among the columns of all the tables.
    std::size_t take_column(const SheetColumn& column)
    {
        auto& all = sheet_.columns;
        const auto same = std::ranges::find_if(all, [&](const SheetColumn& other) {
            return other.sort == column.sort && other.key == column.key && column.sort != none;
        });
        if (same != all.end())
            return static_cast<std::size_t>(same - all.begin());
        all.push_back(column);
        return all.size() - 1;
    }

    void read_table(const CsvRow& header, Rows all)
    {
        // A header may be repeated where a printed page starts.
        std::vector<CsvRow> rows;
        std::ranges::copy_if(all, std::back_inserter(rows),
                             [&](const CsvRow& row) { return !is_blank(row) && row.cells != header.cells; });
        if (rows.size() > 1 && is_total(rows.back())) {
            assume(fmt::format("Line {} was taken for a total, and left out.", rows.back().line));
            rows.pop_back();
        }
        std::vector<std::size_t> places;
        for (const auto& column : columns_of(header, rows))
            places.push_back(take_column(column));
        for (const auto& row : rows) {
            // Cells beyond the header get columns with no meaning, for the import to refuse.
            while (places.size() < row.cells.size())
                places.push_back(take_column({}));
            auto& taken = sheet_.rows.emplace_back(CsvRow{row.line, Words(sheet_.columns.size())});
            for (std::size_t column = 0; column < row.cells.size(); ++column)
                taken.cells[places[column]] = row.cells[column];
        }
    }

    /// After its first word, or else its factors. By that name it is found again in the next import.
    [[nodiscard]] std::string name_for(const CsvRow& row) const
    {
        Words factors;
        for (std::size_t place = 0; place < row.cells.size(); ++place) {
            const auto& cell = row.cells[place];
            const auto sort = sheet_.columns[place].sort;
            if ((sort != known_property && sort != new_property) || cell.empty() || cell.starts_with('#'))
                continue;
            if (!is_number(cell))
                return single_spaced(cell);
            factors.push_back(cell);
        }
        return factors.empty() ? "Counter" : join(factors, "-");
    }

    void name_the_nameless()
    {
        const auto has = [this](const CsvRow& row, std::string_view key) {
            for (std::size_t place = 0; place < row.cells.size(); ++place) {
                if (sheet_.columns[place].sort == attribute && sheet_.columns[place].key == key && !row.cells[place].empty())
                    return true;
            }
            return false;
        };
        std::size_t named = 0;
        for (auto& row : sheet_.rows) {
            if (has(row, "id") || has(row, "name"))
                continue;
            auto name = name_for(row);
            const auto place = take_column({attribute, "name"});
            row.cells.resize(sheet_.columns.size());
            row.cells[place] = std::move(name);
            ++named;
        }
        if (named > 0)
            assume(fmt::format("{} had no name or id, and got one from the first word or the factors in it.",
                               counted(named, "row")));
    }

    std::vector<CsvRow> rows_;
    const Contents& contents_;
    const std::string& file_;
    CounterSheet sheet_;
    bool is_counted_ = false; ///< whether the tables above have had counts
};

} // namespace

CounterSheet read_counter_sheet(const CsvTable& table, const Contents& contents, const std::string& file)
{
    return SheetReader(table, contents, file).read();
}

} // namespace provost
