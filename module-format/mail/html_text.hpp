#pragma once

#include <string>

namespace provost {

/// What a mailer would show of HTML in UTF-8, with "> " before the lines of a quotation. Nothing is fetched or run.
std::string text_of_html(const std::string& html);

} // namespace provost
