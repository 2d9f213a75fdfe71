#include "editor/document/tables.hpp"
#include "module-format/base/encoding.hpp"
#include "module-format/csv/csv.hpp"
#include "module-format/model/chart_axis.hpp"

#include <fmt/core.h>

namespace provost::editor {
namespace {

std::optional<std::pair<double, double>> dashed_pair(const std::string& key)
{
    const auto dash = key.find('-', 1);
    const auto first = dash == std::string::npos ? std::nullopt : parse_number(trim(key.substr(0, dash)));
    const auto second = first ? parse_number(trim(key.substr(dash + 1))) : std::nullopt;
    return first && second ? std::optional(std::pair(*first, *second)) : std::nullopt;
}

std::string stored_key(const std::string& typed, bool are_odds)
{
    const auto key = plain_punctuation(typed);
    if (const auto pair = dashed_pair(key))
        return format_number(pair->first) + (are_odds ? ":" : "..") + format_number(pair->second);
    for (const std::string_view mark : {"+", " or more", "≥", ">=", " or less", "≤", "<="}) {
        const auto rest = key.starts_with(mark) && mark != "+"
                              ? key.substr(mark.size())
                              : key.substr(0, key.ends_with(mark) ? key.size() - mark.size() : 0);
        if (const auto number = parse_spreadsheet_number(rest))
            return contains(Words{" or less", "≤", "<="}, mark) ? ".." + format_number(*number) : format_number(*number) + "..";
    }
    // "+2,3" and "2,3" are two rolls or differentials, and 0,5 is a half.
    const auto parts = split(key, ',');
    const bool is_pair = parts.size() == 2 && (key.starts_with('+') || key.starts_with('-') ||
                                               parse_integer(parts.back()) == parse_integer(parts.front()).value_or(-2) + 1);
    const auto number = parse_number(typed) || is_pair || key.starts_with('+') ? std::nullopt : parse_spreadsheet_number(typed);
    return number ? format_number(*number) : typed;
}

/// "1-2" is a range among "3-4" and "5-6", and odds among "1-1" and "2-1".
bool look_like_odds(const Words& keys)
{
    return std::ranges::any_of(keys, [](const std::string& key) {
        const auto pair = dashed_pair(plain_punctuation(key));
        return (pair && pair->first >= pair->second && pair->second > 0) || key.find(':') != std::string::npos;
    });
}

/// Each key's place stands in for its line.
ChartAxis axis_of(const Words& keys)
{
    Chart chart;
    const bool are_odds = look_like_odds(keys);
    for (const auto& key : keys)
        chart.rows.push_back({{"", static_cast<int>(chart.rows.size()) + 1}, stored_key(key, are_odds)});
    return ChartAxis::rows_of(chart);
}

std::optional<std::size_t> find_key(const Words& keys, const std::string& typed)
{
    const auto axis = axis_of(keys);
    const auto parts = split(typed, ':');
    auto number = parse_spreadsheet_number(parts.front());
    if (parts.size() > 1) {
        const auto defence = parse_spreadsheet_number(parts.back()).value_or(0);
        number = number && defence > 0 ? std::optional(*number / defence) : std::nullopt;
    }
    const auto found = number ? axis.find(*number) : axis.find(stored_key(std::string(trim(typed)), look_like_odds(keys)));
    return found ? std::optional(*found + 1) : std::nullopt;
}

void write_texts(Element& holder, const std::string& name, std::span<const std::string> texts)
{
    holder.children.resize(texts.size(), make_element(name));
    for (std::size_t place = 0; place < texts.size(); ++place)
        holder.children[place].text = texts[place];
}

/// The cells as rows of one length, without the rows and columns that are empty.
std::vector<Words> filled_rows(const std::vector<CellEdit>& edits)
{
    std::map<std::size_t, std::size_t> columns;
    for (const auto& edit : edits) {
        if (!trim(edit.text).empty())
            columns.emplace(edit.column, 0);
    }
    for (std::size_t place = 0; auto& column : columns)
        column.second = place++;
    std::vector<Words> rows;
    std::optional<std::size_t> last_row;
    for (const auto& edit : edits) {
        if (trim(edit.text).empty())
            continue;
        if (std::exchange(last_row, edit.row) != edit.row)
            rows.emplace_back(columns.size());
        rows.back()[columns.at(edit.column)] = edit.text;
    }
    return rows;
}

/// A title is a text alone in its row. Headings in two rows, such as "Odds" above 1-1 and 2-1, leave the lower corner empty.
void keep_one_row_of_headings(std::vector<Words>& rows)
{
    const auto is_title = [](const Words& row) {
        return row.size() > 2 && std::ranges::count_if(row, std::not_fn(&std::string::empty)) == 1;
    };
    while (rows.size() > 2 && is_title(rows.front()))
        rows.erase(rows.begin());
    if (rows.size() <= 2 || !rows[1].front().empty())
        return;
    std::ranges::transform(rows[0], rows[1], rows[1].begin(),
                           [](const std::string& upper, const std::string& lower) { return lower.empty() ? upper : lower; });
    rows.erase(rows.begin());
}

} // namespace

std::vector<CellEdit> edits_of_paste(std::string_view clipboard, std::size_t row, std::size_t column)
{
    constexpr std::size_t most_cells = 200'000;
    std::vector<CellEdit> edits;
    for (const auto& cells : read_pasted_cells(clipboard)) {
        for (std::size_t place = 0; place < cells.size(); ++place)
            edits.push_back({row, column + place, cells[place]});
        if (edits.size() > most_cells)
            throw Unusable(fmt::format("That is more than {} cells. Copy only the table itself.", most_cells));
        ++row;
    }
    return edits;
}

ChartTable::ChartTable(const Element& chart)
    : cells_{{chart.get("row-heading")}}, id_(chart.get("id")), is_sparse_(chart.get("sparse") == "true")
{
    for (const auto& child : chart.children) {
        if (child.name != "columns" && child.name != "row")
            continue;
        auto& row = child.name == "row" ? cells_.emplace_back(Words{child.get("key")}) : cells_.front();
        for (const auto& cell : child.children)
            row.push_back(cell.text);
    }
    fill_out();
}

void ChartTable::fill_out()
{
    const auto width = std::max<std::size_t>(std::ranges::max(cells_, {}, &Words::size).size(), 2);
    for (auto& row : cells_)
        row.resize(width);
    // A key cannot be empty, except that of an only column.
    std::set<std::string> taken;
    for (auto row = cells_.begin() + 1; row != cells_.end(); ++row) {
        if (row->front().empty())
            taken.insert(row->front() = unused_id("new", taken));
        taken.insert(row->front());
    }
}

Words ChartTable::keys(bool of_rows) const
{
    Words found(cells_.front().begin() + 1, cells_.front().end());
    if (of_rows) {
        found.clear();
        for (auto row = cells_.begin() + 1; row != cells_.end(); ++row)
            found.push_back(row->front());
    }
    return found;
}

void ChartTable::set(const std::vector<CellEdit>& edits, Keys how)
{
    for (const auto& edit : edits) {
        cells_.resize(std::max(cells_.size(), edit.row + 1), Words(1));
        auto& row = cells_[edit.row];
        row.resize(std::max(row.size(), edit.column + 1));
        row[edit.column] = trim(edit.text);
    }
    fill_out();
    const bool rows_are_odds = look_like_odds(keys(true));
    const bool columns_are_odds = look_like_odds(keys(false));
    for (const auto& edit : edits) {
        auto& cell = cells_[edit.row][edit.column];
        const auto number = parse_number(cell) ? std::nullopt : parse_spreadsheet_number(cell);
        if ((edit.row == 0) != (edit.column == 0))
            cell = how == Keys::as_printed ? cell : stored_key(cell, edit.row == 0 ? columns_are_odds : rows_are_odds);
        else if (number && (how == Keys::for_lua || cell.find(',') != npos))
            cell = format_number(*number);
    }
}

void ChartTable::paste(const std::vector<CellEdit>& edits, Keys how)
{
    auto rows = !edits.empty() && edits.front().row + edits.front().column == 0 ? filled_rows(edits) : std::vector<Words>();
    if (rows.size() < 2 || rows.front().size() < 2) {
        set(edits, how);
        return;
    }
    keep_one_row_of_headings(rows);
    std::vector<CellEdit> whole;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t column = 0; column < rows[row].size(); ++column)
            whole.push_back({row, column, rows[row][column]});
    }
    cells_ = {{""}};
    set(whole, how);
}

void ChartTable::insert_row(std::size_t before)
{
    cells_.emplace(cells_.begin() + std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(before), 1, std::ssize(cells_)));
    fill_out();
}

void ChartTable::insert_column(std::size_t before)
{
    const auto place = std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(before), 1, std::ssize(cells_.front()));
    const auto taken = keys(false);
    for (auto& row : cells_)
        row.insert(row.begin() + place, &row == cells_.data() ? unused_id("new", {taken.begin(), taken.end()}) : "");
}

void ChartTable::remove_row(std::size_t row)
{
    if (row > 0 && row < cells_.size())
        cells_.erase(cells_.begin() + static_cast<std::ptrdiff_t>(row));
}

void ChartTable::remove_column(std::size_t column)
{
    if (column == 0 || column >= cells_.front().size())
        return;
    for (auto& row : cells_)
        row.erase(row.begin() + static_cast<std::ptrdiff_t>(column));
    fill_out();
}

std::vector<ChartTable::Flaw> ChartTable::flaws() const
{
    std::vector<Flaw> found;
    for (const bool of_rows : {true, false}) {
        Faults faults;
        axis_of(keys(of_rows)).check(id_, is_sparse_, faults);
        for (const auto& fault : faults.sorted()) {
            const auto place = static_cast<std::size_t>(fault.origin.line);
            found.push_back({of_rows ? place : 0, of_rows ? 0 : place, fault.message, !fault.blocks_play});
        }
    }
    return found;
}

ChartTable::Answer ChartTable::look_up(const std::string& row, const std::string& column) const
{
    return {find_key(keys(true), row), cells_.front().size() == 2 && trim(column).empty() ? 1 : find_key(keys(false), column)};
}

void ChartTable::write_to(Element& chart) const
{
    set_attribute(chart, "row-heading", cells_.front().front());
    auto old = std::exchange(chart.children, {});
    const auto take = [&](const std::string& name, const std::string& key) -> Element& {
        auto found = std::ranges::find_if(old, [&](const Element& e) { return e.name == name && e.get("key") == key; });
        // A row whose key was changed is the first whose old key is gone.
        if (found == old.end())
            found = std::ranges::find_if(old,
                                         [&](const Element& e) { return e.name == name && !contains(keys(true), e.get("key")); });
        chart.children.push_back(found == old.end() ? make_element(name) : std::move(*found));
        if (found != old.end())
            old.erase(found);
        set_attribute(chart.children.back(), "key", key);
        return chart.children.back();
    };
    if (keys(false) != Words{""})
        write_texts(take("columns", ""), "key", keys(false));
    for (const auto& row : std::span(cells_).subspan(1))
        write_texts(take("row", row.front()), "cell", std::span(row).subspan(1));
    std::ranges::copy_if(old, std::back_inserter(chart.children),
                         [](const Element& e) { return e.name != "row" && e.name != "columns"; });
}

} // namespace provost::editor
