#include "editor/document/fields.hpp"
#include "editor/document/parts.hpp"
#include "editor/document/rename.hpp"
#include "editor/document/tables.hpp"
#include "module-format/csv/counters.hpp"

#include <fmt/core.h>

#include <numeric>

namespace provost::editor {
namespace {

constexpr std::size_t kind_column = 2;

template <class Things>
std::string id_or_refuse(const Things& things, const std::string& text, std::string_view what)
{
    auto id = id_named(things, text);
    if (id.empty())
        throw Unusable(fmt::format("There is no {} \"{}\". {}", what, text, suggest(text, ids_of(things))));
    return id;
}

/// The properties that faces show are those that a designer types. The rest mostly keep track of play.
void lead_with_printed(std::vector<Words>& rows, const Contents& contents)
{
    std::string printed;
    for (const auto& kind : contents.kinds) {
        for (const auto& marking : kind.front.markings)
            printed += marking.text + marking.echelon;
    }
    std::vector<std::size_t> order(rows.front().size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_partition(order, [&](std::size_t column) {
        const auto& heading = rows.front()[column];
        return contains(counter_attributes(), heading) || printed.find("{" + heading + "}") != npos;
    });
    for (auto& row : rows) {
        const auto old = row;
        std::ranges::transform(order, row.begin(), [&](std::size_t column) { return old[column]; });
    }
}

} // namespace

CounterTable::CounterTable(const Source& source, const Address& parent, const Contents& contents)
    : parent_(parent), contents_(&contents), rows_(children_of(source, parent, "counter")),
      cells_(counter_rows(source, parent, contents))
{
    lead_with_printed(cells_, contents);
    for (const auto& heading : cells_.front()) {
        Field field{.key = heading.starts_with('.') ? heading.substr(1) : heading};
        const bool is_property = !contains(counter_attributes(), heading);
        describe_field("counter", field);
        const auto* property = is_property ? find_id(contents.properties, field.key) : nullptr;
        columns_.push_back({field.key, property != nullptr ? property->name : field.label, is_property});
    }
    cells_.erase(cells_.begin());
}

const Property* CounterTable::property_at(std::size_t row, std::size_t column) const
{
    const auto properties = properties_of_kind(*contents_, cells_[row][kind_column]);
    const auto found = std::ranges::find(properties, columns_[column].key, &Property::id);
    return found == properties.end() || !columns_[column].is_property ? nullptr : *found;
}

void CounterTable::set_cell(Transaction& transaction, const Address& counter, const Column& column, const std::string& text) const
{
    if (column.is_property) {
        const auto known = properties_of_kind(*contents_, transaction[counter].get("kind"));
        if (!text.empty() && std::ranges::find(known, column.key, &Property::id) == known.end())
            throw Unusable(fmt::format("A {} has no {}.", transaction[counter].get("kind"), column.key));
        set_field(transaction, counter, {.key = column.key, .home = Field::Home::assignment}, text);
    } else if (column.key == "kind") {
        set_attribute(transaction[counter], "kind", id_or_refuse(contents_->kinds, text, "kind"));
    } else if (column.key == "side") {
        set_attribute(transaction[counter], "side", text.empty() ? "" : id_or_refuse(contents_->sides, text, "side"));
    } else {
        set_field(transaction, counter, {.key = column.key, .label = column.title}, text);
    }
}

void CounterTable::apply(Transaction& transaction, std::vector<CellEdit> edits) const
{
    // The kind comes before the properties that depend on it.
    std::ranges::stable_sort(edits, {}, [](const CellEdit& edit) { return std::pair(edit.row, edit.column); });
    auto counters = rows_;
    auto taken = ids_in_use(transaction.source(), {"counter"});
    for (const auto& counter : contents_->counters)
        taken.insert(fold(counter.id));
    for (auto edit = edits.begin(); edit != edits.end(); ++edit) {
        if (edit->column >= columns_.size() && !trim(edit->text).empty())
            throw Unusable(
                fmt::format("\"{}\" falls beyond the last column. Add a property for it, or import a CSV file.", edit->text));
        const bool is_new = edit->row >= rows_.size();
        const auto row_end = std::find_if(edit, edits.end(), [&](const CellEdit& other) { return other.row != edit->row; });
        if (is_new && (edit == edits.begin() || (edit - 1)->row != edit->row)) {
            // A pasted row may be a copy of another, so its id is only a wish.
            const auto wish = std::find_if(
                edit, row_end, [](const CellEdit& each) { return each.column < kind_column && !id_from(each.text).empty(); });
            const auto id = unused_id(wish == row_end ? "new-counter" : id_from(wish->text), taken);
            if (contents_->kinds.empty())
                throw Unusable("A counter needs a kind, and there is none yet. Add a kind first.");
            auto fresh = make_element("counter", {{"id", id}, {"kind", contents_->kinds.front().id}});
            counters.push_back(counters.empty() ? add_element(transaction.source(), parent_, std::move(fresh))
                                                : add_element_after(transaction.source(), counters.back(), std::move(fresh)));
            taken.insert(id);
        }
        if (edit->column >= columns_.size() || (is_new && (edit->column == 0 || trim(edit->text).empty())))
            continue;
        const auto& counter = is_new ? counters.back() : counters[edit->row];
        try {
            set_cell(transaction, counter, columns_[edit->column], std::string(trim(edit->text)));
        } catch (const Unusable& misfit) {
            throw Unusable(fmt::format("Row {} ({}): {}", edit->row + 1, transaction[counter].get("id"), misfit.what()));
        }
    }
}

} // namespace provost::editor
