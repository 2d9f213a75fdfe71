#pragma once

#include <cstdint>

namespace provost {

/// Of a message to the user.
enum class Tone : std::uint8_t { news, refusal };

} // namespace provost
