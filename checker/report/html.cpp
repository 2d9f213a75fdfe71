#include "checker/report/html.hpp"

#include <fmt/core.h>

#include <map>

namespace provost::html {

std::string escaped(std::string_view text)
{
    static const std::map<char, std::string> entities{{'&', "&amp;"}, {'<', "&lt;"}, {'>', "&gt;"}, {'"', "&quot;"}};
    std::string html;
    for (const char c : text)
        html += entities.contains(c) ? entities.at(c) : std::string(1, c);
    return html;
}

std::string tag(std::string_view name, std::string_view text)
{
    return text.empty() && name == "p" ? "" : fmt::format("<{0}>{1}</{0}>", name, escaped(text));
}

} // namespace provost::html
