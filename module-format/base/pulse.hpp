#pragma once

#include <functional>

namespace provost {

/// Long work calls this now and then with the share that is done. Whoever waits for it may throw Cancelled to stop it.
using Pulse = std::function<void(double done)>;

inline void no_pulse(double /*done*/) {}

struct Cancelled {};

} // namespace provost
