#include "module-format/art/pen.hpp"

#include <charconv>

namespace provost {

Color Color::parse(std::string_view text, Color otherwise)
{
    std::string digits(text.starts_with('#') ? text.substr(1) : "");
    if (digits.size() == 3)
        digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
    unsigned rgb = 0;
    const auto* end = digits.data() + digits.size();
    return digits.size() == 6 && std::from_chars(digits.data(), end, rgb, 16).ptr == end ? of(rgb) : otherwise;
}

void Pen::shift(Point origin, double factor) const
{
    // A scale of 0 would stop all further drawing.
    transform(origin, std::max(factor, 1e-6));
}

} // namespace provost
