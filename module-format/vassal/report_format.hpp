#pragma once

#include "module-format/base/text.hpp"

#include <map>

namespace provost::vassal {

/// The wording that a module gives one of VASSAL's reports, such as "$pieceName$ moves to $location$".
class ReportFormat {
public:
    explicit ReportFormat(std::string_view format) : parts_(split(format, '$')) {}

    /// Each variable's value by its folded name, if the chat has the format's text around them.
    [[nodiscard]] std::optional<std::map<std::string, std::string>> values_in(std::string_view chat) const;

private:
    Words parts_; ///< text and variables by turns
};

} // namespace provost::vassal
