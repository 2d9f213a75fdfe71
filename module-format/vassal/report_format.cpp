#include "module-format/vassal/report_format.hpp"

namespace provost::vassal {

std::optional<std::map<std::string, std::string>> ReportFormat::values_in(std::string_view chat) const
{
    if (!chat.starts_with(parts_.front()))
        return std::nullopt;
    chat.remove_prefix(parts_.front().size());
    // Most chat is some other report, which this finds out before anything is copied.
    if (parts_.size() > 2 && chat.find(parts_[2]) == npos)
        return std::nullopt;
    std::map<std::string, std::string> values;
    for (std::size_t variable = 1; variable + 1 < parts_.size(); variable += 2) {
        const auto& after = parts_[variable + 1];
        const auto end = after.empty() && variable + 2 == parts_.size() ? chat.size() : chat.find(after);
        if (end == npos)
            return std::nullopt;
        values.emplace(fold(parts_[variable]), chat.substr(0, end));
        chat.remove_prefix(end + after.size());
    }
    return values;
}

} // namespace provost::vassal
