#include "checker/state/compiled.hpp"

#include <fmt/core.h>

namespace provost {
namespace {

/// Unlike a result such as Dr-2, or a number, which the chart prints as they are.
bool is_word(const std::string& key)
{
    return !key.empty() && is_small_letter(key.front());
}

/// A table of distances has rows such as macon_millen.
std::string key_in_words(const std::string& key, const Board& board)
{
    auto places = split(key, '_');
    for (auto& place : places) {
        const auto space = board.find(place);
        if (!space || places.size() == 1)
            return is_word(key) ? spoken(key) : printed_key(key);
        place = board.title_of(*space);
    }
    return join(places, " to ");
}

} // namespace

std::string key_of(const Rule& rule, const Clause& clause)
{
    // All that a kit makes of one clause are that clause.
    if (!rule.kit.empty())
        return to_string(clause.origin);
    return fmt::format("{} {} {}", to_string(rule.origin), rule.id, &clause - rule.clauses.data());
}

std::string title_of(const Rule& rule)
{
    return rule.cite.empty() ? rule.id : fmt::format("{} ({})", rule.cite, rule.id);
}

std::optional<std::size_t> Layout::find(std::string_view name) const
{
    const auto found = places.find(name);
    return found == places.end() ? std::nullopt : std::optional(found->second);
}

Words Layout::names() const
{
    Words all;
    for (const auto& slot : slots)
        all.push_back(slot.property->id);
    return all;
}

Data Layout::initial_values() const
{
    Data values;
    for (const auto& slot : slots)
        values.push_back(slot.initial);
    return values;
}

CompiledChart::CompiledChart(const Chart& chart)
    : chart_(&chart), rows_(ChartAxis::rows_of(chart)), columns_(ChartAxis::columns_of(chart))
{
    for (const auto& row : chart.rows) {
        auto& cells = cells_.emplace_back();
        for (const auto& text : row.cells) {
            const auto number = parse_number(text);
            cells.push_back(number ? number_datum(*number) : Datum(text));
        }
        cells.resize(std::max<std::size_t>(chart.columns.size(), 1)); // a short row is a fault already
    }
}

std::size_t CompiledChart::find(const ChartAxis& axis, const Datum& key, std::string_view what) const
{
    const auto number = key.number();
    const auto* word = key.as<std::string>();
    if (!number && word == nullptr)
        throw ScriptError(fmt::format("a {} of the chart {} is looked up by a number or a word", what, chart_->id));
    if (const auto found = number ? axis.find(*number) : axis.find(*word))
        return *found;
    throw ScriptError(fmt::format("the chart {} has no {} for {}", chart_->id, what,
                                  number ? format_number(*number) : *word + did_you_mean(*word, axis.texts())));
}

CompiledChart::Cell CompiledChart::look_up(const Datum& row, const Datum& column) const
{
    const auto down = find(rows_, row, "row");
    const auto across = column.is_nil() && chart_->columns.size() <= 1 ? 0 : find(columns_, column, "column");
    return {down, across, &cells_[down][across]};
}

std::string CompiledChart::describe(const Cell& cell, const Datum& row, const Datum& column, const Board& board) const
{
    const auto shown = [&](const std::string& heading, const std::string& key, const Datum& asked) {
        const auto number = asked.number();
        const auto named = std::string(trim(heading + " " + key_in_words(key, board)));
        return number && format_number(*number) != key ? fmt::format("{} (for {})", named, format_number(*number)) : named;
    };
    const auto& found = chart_->rows[cell.row];
    // A list of figures, whose heading would only say "Figure".
    if (column.is_nil() && is_word(found.key))
        return fmt::format("{}, for {}: {}", chart_->name, key_in_words(found.key, board), found.cells[cell.column]);
    return fmt::format("{}, at {}{}: {}", chart_->name, shown(chart_->row_heading, found.key, row),
                       column.is_nil() ? "" : " and " + shown(chart_->column_heading, chart_->columns[cell.column], column),
                       found.cells[cell.column]);
}

} // namespace provost
