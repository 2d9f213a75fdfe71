#pragma once

#include <memory>

namespace provost::windows {

/// A security descriptor that lets this user in and nobody else, whatever the folder allows.
std::shared_ptr<void> for_this_user_alone();

} // namespace provost::windows
