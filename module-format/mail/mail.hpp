#pragma once

#include <string>
#include <string_view>

namespace provost {

/// The text of a saved mail, in UTF-8: each plain part, and then each attachment that is a log. It is one text, since the parts
/// are one sending. Throws Unusable, naming the file, if it has none.
std::string text_of_mail(std::string_view bytes, const std::string& file);

} // namespace provost
