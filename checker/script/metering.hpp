#pragma once

// Lua's own hook for counting steps is called at every instruction, and costs a fifth of all the time. So the count is written
// into the source instead, wherever work can repeat: in each loop, and each function that calls another.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace provost {

/// The variable that counts down, and the function that is called with it below 0 and gives its next value.
constexpr std::string_view meter_name = "provost_meter";
constexpr std::string_view meter_reader_name = "provost_meter_reader";

/// Provost's own functions never call themselves without end, so only their loops can repeat work.
enum class Metering : std::uint8_t { all, loops };

/// The same Lua on the same lines. Nothing if its blocks do not pair up, or it has the meter's name in it.
std::optional<std::string> with_meter(std::string_view source, Metering metering = Metering::all);

} // namespace provost
