#include "checker/binding/factor_sheet.hpp"

#include "module-format/csv/csv.hpp"
#include "module-format/vassal/counter_groups.hpp"
#include "module-format/vassal/sequence.hpp"

#include <fmt/core.h>

namespace provost {
namespace {

std::string cell_of(const CsvRow& row, std::size_t column)
{
    return std::string(trim(vassal::field(row.cells, column)));
}

std::size_t filled_cells(const CsvRow& row)
{
    return static_cast<std::size_t>(
        std::ranges::count_if(row.cells, [](const std::string& cell) { return !trim(cell).empty(); }));
}

/// The headings first, without any title above them, and then the rows that hold counters.
std::vector<CsvRow> table_in(std::string_view csv, const std::string& file)
{
    auto rows = read_csv(csv, file).rows;
    std::erase_if(rows, [](const CsvRow& row) { return filled_cells(row) == 0; });
    const auto has_number = [](const CsvRow& row) {
        return std::ranges::any_of(row.cells, [](const std::string& cell) { return allowance_in(cell).has_value(); });
    };
    // A title may hold a year, so the first row of counters is the first with a number and several cells.
    const auto body = std::ranges::find_if(rows, [&](const CsvRow& row) { return filled_cells(row) > 1 && has_number(row); });
    const auto headings =
        std::max_element(rows.begin(), body, [](const CsvRow& a, const CsvRow& b) { return filled_cells(a) <= filled_cells(b); });
    if (body == rows.end() || headings == body)
        throw Unusable({file, rows.empty() ? 0 : rows.front().line},
                       "This sheet needs a row of headings, and under it a row of numbers for each counter.");
    rows.erase(rows.begin(), headings);
    rows.erase(std::remove_if(rows.begin() + 1, rows.end(),
                              [first = rows.front().cells](const CsvRow& row) { return row.cells == first; }),
               rows.end());
    return rows;
}

/// What a cell may call a picture: its name, with or without folder and ending, or just its number.
std::string calling_of(std::string_view picture)
{
    const auto key = vassal::picture_key(picture.substr(picture.find_last_of("/\\") + 1));
    const auto number = parse_number(key);
    return number && key.find_first_not_of("0123456789.") == npos ? format_number(*number) : key;
}

/// "17" of "unit-017.png". Empty unless it has just one run of digits.
std::string number_within(const std::string& calling)
{
    const auto first = calling.find_first_of("0123456789");
    return first == npos ? "" : calling_of(calling.substr(first, calling.find_last_of("0123456789") + 1 - first));
}

struct FactorColumn {
    std::size_t place = 0;
    std::string name;
    std::size_t face = 0;
};

FactorColumn factor_column(std::size_t place, const std::string& heading)
{
    static const Words fronts = split_words("front full");
    static const Words backs = split_words("back reduced flipped reverse rear");
    FactorColumn column{place};
    for (const auto& word : split_words(heading)) {
        const auto bare = join(vassal::words_in(word), "");
        column.face = contains(backs, bare) ? 1 : column.face;
        if (!contains(fronts, bare) && !contains(backs, bare))
            column.name += (column.name.empty() ? "" : " ") + word;
    }
    return column;
}

class SheetReader {
public:
    SheetReader(BindingDraft& draft, const BindableModule& module, std::string_view csv, std::string file)
        : draft_(draft), file_(std::move(file)), rows_(table_in(csv, file_)), headings_(rows_.front()),
          faces_(face_rows(module, draft, true))
    {
        rows_.erase(rows_.begin());
        for (const auto& face : faces_) {
            by_picture_[calling_of(face.key.picture)].insert(&face);
            by_number_[number_within(calling_of(face.key.picture))].insert(&face);
            for (const auto* slot : face.slots) {
                faces_of_[slot].push_back(&face);
                if (face.face == 0)
                    by_name_[fold(trim(module.catalog.face_of(*slot).type->name))].insert(&face);
            }
        }
    }

    Words run(const SheetColumns& chosen)
    {
        for (const auto& heading : chosen.pictures)
            keys_.push_back(column_called(heading));
        if (keys_.empty())
            find_keys();
        find_factors(chosen.movement);
        std::vector<int> strangers;
        for (const auto& row : rows_) {
            if (const auto* front = face_in(row, keys_.front(), true))
                take_row(row, *front);
            else if (filled_cells(row) > 1)
                strangers.push_back(row.line);
        }
        Words keys;
        for (const auto column : keys_)
            keys.push_back(cell_of(headings_, column));
        Words lines{fmt::format("{}: factors for {}, told by the {} {}. Movement is the column {}.", file_,
                                counted(taken_.size(), "face"), keys.size() > 1 ? "columns" : "column", list_in_prose(keys),
                                movement_)};
        tell(lines, strangers, "no counter of the module, or fit several");
        tell(lines, unread_,
             "a movement that is no allowance, such as " + sample_ + ", so how far those counters go is not judged");
        tell(lines, clashes_, "another allowance than an earlier row with the same picture; the greater counts");
        return lines;
    }

private:
    using Index = std::map<std::string, std::set<const FaceRow*>>;

    void tell(Words& lines, const std::vector<int>& rows, const std::string& what) const
    {
        if (!rows.empty())
            lines.push_back(fmt::format(
                "{}:{}: {} {}.", file_, rows.front(),
                rows.size() > 1 ? fmt::format("This row and {} more give", rows.size() - 1) : "This row gives", what));
    }

    [[nodiscard]] std::size_t column_called(const std::string& heading) const
    {
        for (std::size_t column = 0; column < headings_.cells.size(); ++column) {
            if (fold(cell_of(headings_, column)) == fold(trim(heading)) && !contains(keys_, column))
                return column;
        }
        throw Unusable({file_, headings_.line},
                       fmt::format("There is no column \"{}\". The headings are {}.", heading, list_in_prose(headings_.cells)));
    }

    [[nodiscard]] const FaceRow* face_in(const CsvRow& row, std::size_t column, bool may_be_name) const
    {
        const auto cell = cell_of(row, column);
        for (const auto& [index, key] : {std::pair(&by_picture_, calling_of(cell)),
                                         {&by_name_, may_be_name ? fold(cell) : ""},
                                         {&by_number_, calling_of(cell)}}) {
            if (const auto found = key.empty() ? index->end() : index->find(key); found != index->end())
                return found->second.size() == 1 ? *found->second.begin() : nullptr;
        }
        return nullptr;
    }

    [[nodiscard]] const FaceRow* later_face(const FaceRow& front, std::size_t face) const
    {
        const auto& faces = faces_of_.at(front.slots.front());
        return face < faces.size() ? faces[face] : nullptr;
    }

    /// A factor of 7 also names the picture 7, so the column is the one that tells most counters apart.
    void find_keys()
    {
        std::multimap<std::size_t, std::size_t, std::greater<>> by_count;
        for (std::size_t column = 0; column < headings_.cells.size(); ++column) {
            std::set<const FaceRow*> fronts;
            for (const auto& row : rows_) {
                if (const auto* face = face_in(row, column, true); face != nullptr && face->face == 0)
                    fronts.insert(face);
            }
            by_count.emplace(is_word_for_movement(factor_column(column, cell_of(headings_, column)).name) ? 0 : fronts.size(),
                             column);
        }
        const auto [count, front] = *by_count.begin();
        if (count == 0)
            throw Unusable({file_, headings_.line}, "No column holds the names or the pictures of this module's counters.");
        for (auto [rival, end] = by_count.equal_range(count); rival != end; ++rival) {
            const auto agrees = [&, own = front](const CsvRow& row) {
                return face_in(row, own, true) == face_in(row, rival->second, true);
            };
            if (!std::ranges::all_of(rows_, agrees))
                throw Unusable({file_, headings_.line},
                               fmt::format("The columns {} and {} could each tell the counters. Say which holds their pictures.",
                                           cell_of(headings_, front), cell_of(headings_, rival->second)));
            other_keys_.push_back(rival->second);
        }
        keys_ = {front};
        find_back_key();
    }

    void find_back_key()
    {
        for (std::size_t column = 0; column < headings_.cells.size(); ++column) {
            int balance = 0;
            for (const auto& row : rows_) {
                const auto* front = face_in(row, keys_.front(), true);
                if (const auto* back = front != nullptr ? face_in(row, column, false) : nullptr)
                    balance += back == later_face(*front, 1) ? 1 : -1;
            }
            if (balance > 0 && keys_.size() == 1)
                keys_.push_back(column);
        }
    }

    void find_factors(const std::string& movement)
    {
        const auto wanted = movement.empty() ? "" : fold(factor_column(0, cell_of(headings_, column_called(movement))).name);
        std::map<std::string, std::size_t> seen;
        for (std::size_t place = 0; place < headings_.cells.size(); ++place) {
            auto column = factor_column(place, cell_of(headings_, place));
            column.face = std::max(column.face, seen[fold(cell_of(headings_, place))]++);
            const bool is_movement = wanted.empty() ? is_word_for_movement(column.name) : fold(column.name) == wanted;
            if (is_movement && !movement_.empty() && fold(movement_) != fold(column.name))
                throw Unusable({file_, headings_.line},
                               fmt::format("The columns {} and {} could each be the movement allowance. Say which is.", movement_,
                                           column.name));
            movement_ = is_movement ? column.name : movement_;
            if (is_movement ||
                (!column.name.empty() && !contains(keys_, place) && !contains(other_keys_, place) && holds_numbers(place)))
                factors_.push_back(std::move(column));
        }
        if (movement_.empty())
            throw Unusable(
                {file_, headings_.line},
                fmt::format("Say which column is the movement allowance. The headings are {}.", list_in_prose(headings_.cells)));
    }

    [[nodiscard]] bool holds_numbers(std::size_t column) const
    {
        int balance = 0;
        for (const auto& row : rows_) {
            if (const auto cell = cell_of(row, column); !cell.empty() && face_in(row, keys_.front(), true) != nullptr)
                balance += allowance_in(cell) ? 1 : -9;
        }
        return balance > 0;
    }

    void take_row(const CsvRow& row, const FaceRow& front)
    {
        for (const auto& column : factors_) {
            const auto* face = column.face == 0 ? &front : later_face(front, column.face);
            if (const auto* named =
                    column.face > 0 && column.face < keys_.size() ? face_in(row, keys_[column.face], false) : nullptr)
                face = named;
            const auto cell = cell_of(row, column.place);
            if (face != nullptr && !cell.empty() && fold(column.name) == fold(movement_))
                take_allowance(*face, cell, row.line);
            else if (face != nullptr && !cell.empty())
                draft_.set_value(face->key, draft_.factor_called(column.name), cell);
            if (face != nullptr && !cell.empty())
                taken_.insert(face);
        }
    }

    void take_allowance(const FaceRow& face, const std::string& cell, int line)
    {
        auto allowance = allowance_in(cell);
        if (!allowance) {
            sample_ = unread_.empty() ? cell : sample_;
            unread_.push_back(line);
        } else if (auto& known = allowances_.try_emplace(&face, *allowance).first->second; known != *allowance) {
            clashes_.push_back(line);
            allowance = known = std::max(known, *allowance);
        }
        draft_.set_value(face.key, 0, allowance ? format_number(*allowance) : "");
    }

    BindingDraft& draft_;
    std::string file_;
    std::vector<CsvRow> rows_;
    CsvRow headings_;
    std::vector<FaceRow> faces_;
    Index by_picture_;
    Index by_name_;
    Index by_number_;
    std::map<const vassal::Slot*, std::vector<const FaceRow*>> faces_of_;
    std::vector<std::size_t> keys_;       ///< the columns that tell each face
    std::vector<std::size_t> other_keys_; ///< that tell the front just as well
    std::vector<FactorColumn> factors_;
    std::string movement_;
    std::set<const FaceRow*> taken_;
    std::map<const FaceRow*, double> allowances_;
    std::vector<int> unread_;
    std::vector<int> clashes_;
    std::string sample_;
};

} // namespace

bool is_word_for_movement(std::string_view heading)
{
    static const Words words =
        split_words("m ma mf mp mv mov move moves movement movementallowance movementfactor movementpoints "
                    "moveallowance allowance");
    return contains(words, join(vassal::words_in(heading), ""));
}

Words headings_in(std::string_view csv, const std::string& file)
{
    return table_in(csv, file).front().cells;
}

Words take_factors(BindingDraft& draft, const BindableModule& module, std::string_view csv, const std::string& file,
                   const SheetColumns& chosen)
{
    return SheetReader(draft, module, csv, file).run(chosen);
}

} // namespace provost
