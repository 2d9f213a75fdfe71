#include "checker/state/finding.hpp"

#include <array>

namespace provost {
std::string_view name_of(Finding::Kind kind)
{
    constexpr auto names = std::to_array<std::string_view>({"illegal", "miscalculated", "tampered", "unchecked", "note"});
    return names.at(static_cast<std::size_t>(kind));
}

} // namespace provost
