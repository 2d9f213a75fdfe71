#pragma once

#include "module-format/csv/counter_sheet.hpp"
#include "module-format/geometry/board.hpp"
#include "module-format/xml/edit.hpp"

namespace provost {

/// The columns of a counter sheet that say where each counter starts, and on which turn.
class SheetSetUp {
public:
    /// Those that it finds become no new property.
    SheetSetUp(CounterSheet& sheet, const Contents& contents);

    /// For one copy of a row, counted from 1. It names no counter.
    std::optional<Placement> read(const CsvRow& row, std::size_t copy, const std::string& file, Faults& faults) const;

private:
    [[nodiscard]] std::optional<SpaceId> space_called(const std::string& word) const;
    [[nodiscard]] Words places_in(const std::string& cell) const;

    std::optional<Board> board_;
    std::size_t hex_column_ = npos;
    std::size_t turn_column_ = npos;
};

/// Into the first scenario, which is added if there is none. Gives a sentence that says so.
std::string write_set_up(Source& source, const Address& parent, const Contents& contents,
                         const std::vector<Placement>& placements);

} // namespace provost
