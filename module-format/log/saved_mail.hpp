#pragma once

#include <string_view>

namespace provost {

/// Whether these bytes start with the headers of a mail whose text is encoded, flowed or in parts. Any other mail reads as it is.
bool is_encoded_mail(std::string_view bytes);

} // namespace provost
