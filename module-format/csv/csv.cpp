#include "module-format/csv/csv.hpp"

#include "module-format/archive/zip.hpp"
#include "module-format/base/encoding.hpp"

#include <map>

namespace provost {
namespace {

bool needs_guard(std::string_view cell)
{
    const auto start = cell.find_first_not_of("' ");
    return start != std::string_view::npos && std::string_view("=+-@\t\r\n").find(cell[start]) != std::string_view::npos &&
           !parse_number(cell);
}

class CsvReader {
public:
    CsvReader(std::string_view text, char separator) : rest_(text), separator_(separator) {}

    std::vector<CsvRow> read()
    {
        std::vector<CsvRow> rows;
        while (!rest_.empty()) {
            rows.push_back({line_});
            do {
                auto cell = read_cell();
                rows.back().cells.push_back(cell.starts_with('\'') && needs_guard(cell) ? cell.substr(1) : cell);
            } while (take(separator_));
            take('\n');
        }
        return rows;
    }

    /// The line of a quote that is never closed, or 0. It was read as a plain character.
    [[nodiscard]] int open_quote() const { return open_quote_; }

private:
    bool take(char wanted)
    {
        if (!rest_.starts_with(wanted))
            return false;
        rest_.remove_prefix(1);
        line_ += wanted == '\n' ? 1 : 0;
        return true;
    }

    std::optional<std::string> read_quoted()
    {
        std::string cell;
        while (!rest_.empty()) {
            if (take('"') && !rest_.starts_with('"')) {
                while (take(' ')) {
                }
                return rest_.empty() || rest_.front() == separator_ || rest_.front() == '\n' ? std::optional(cell) : std::nullopt;
            }
            cell += rest_.front();
            take(rest_.front());
        }
        return std::nullopt;
    }

    std::string read_cell()
    {
        while (take(' ')) {
        }
        const auto start = *this;
        if (take('"')) {
            if (auto cell = read_quoted())
                return std::move(*cell);
            *this = start;
            // A name such as "Stonewall" Jackson closes its quote on its own line.
            if (open_quote_ == 0 && rest_.find_first_of("\"\n", 1) == rest_.find('\n', 1))
                open_quote_ = line_;
        }
        const auto end = std::min(rest_.find_first_of(std::string{separator_, '\n'}), rest_.size());
        std::string cell(trim(rest_.substr(0, end)));
        rest_.remove_prefix(end);
        return cell;
    }

    std::string_view rest_;
    char separator_;
    int line_ = 1;
    int open_quote_ = 0;
};

/// The separator that gives the most rows of one width, and then the widest. On a tie the comma loses, since it also stands in
/// names and numbers.
char guess_separator(std::string_view text)
{
    char best = ',';
    std::pair<std::size_t, std::size_t> best_count;
    for (const char separator : {'\t', ';', '|', ','}) {
        std::map<std::size_t, std::size_t> rows_by_width;
        for (const auto& row : CsvReader(text.substr(0, 50'000), separator).read()) {
            if (const std::pair count(++rows_by_width[row.cells.size()], row.cells.size());
                count.second > 1 && count > best_count) {
                best_count = count;
                best = separator;
            }
        }
    }
    return best;
}

std::string quoted_cell(std::string cell)
{
    if (needs_guard(cell))
        cell.insert(0, "'");
    // Each possible separator is quoted, so that no spreadsheet's guess can split a formula out of the text.
    if (cell.find_first_of("\",;\t|\n\r") == std::string::npos && trim(cell) == cell)
        return cell;
    return '"' + join(split(cell, '"'), "\"\"") + '"';
}

} // namespace

CsvTable read_csv(std::string_view bytes, const std::string& file)
{
    auto text = decode_text(bytes);
    if (looks_zipped(bytes) || text.find('\0') != std::string::npos)
        throw Unusable({file}, "This is no CSV file. In your spreadsheet, choose Save As and then CSV.");
    CsvTable table{.is_unicode = is_wide_text(bytes) || !find_bad_utf8(bytes)};
    // Excel reads such a first line, and some programs write one.
    if (text.starts_with("sep=") && text.find('\n') == 5) {
        table.separator = text[4];
        text.erase(0, 5);
    } else {
        table.separator = guess_separator(text);
    }
    CsvReader reader(text, table.separator);
    table.rows = reader.read();
    if (reader.open_quote() != 0)
        throw Unusable({file, reader.open_quote()}, "A quote opens on this line, and is never closed.");
    return table;
}

std::vector<Words> read_pasted_cells(std::string_view text)
{
    const auto decoded = decode_text(text);
    std::vector<Words> rows;
    for (auto& row : CsvReader(decoded, '\t').read())
        rows.push_back(std::move(row.cells));
    return rows;
}

std::string write_cells(const std::vector<Words>& rows, char separator)
{
    std::string text;
    for (auto cells : rows) {
        std::ranges::transform(cells, cells.begin(), quoted_cell);
        text += join(cells, std::string{separator}) + (separator == '\t' ? "\n" : "\r\n");
    }
    return text;
}

std::string write_csv(const std::vector<Words>& rows)
{
    return "\xEF\xBB\xBF" + write_cells(rows, ',');
}

std::optional<double> parse_spreadsheet_number(std::string_view text)
{
    auto plain = single_spaced(plain_punctuation(text));
    if (plain.starts_with('+'))
        plain.erase(0, 1);
    if (plain.starts_with("−"))
        plain.replace(0, std::string_view("−").size(), "-");
    const auto comma = plain.find(',');
    if (comma == std::string::npos)
        return parse_number(plain);
    // 1,500 is one and a half in Berlin, and fifteen hundred in Boston.
    if (plain.size() == comma + 4 && parse_integer(plain.substr(0, comma)).value_or(0) != 0)
        return std::nullopt;
    plain[comma] = '.';
    return parse_number(plain);
}

} // namespace provost
