#include "module-format/archive/exif.hpp"

#include <algorithm>
#include <vector>

namespace provost {
namespace {

/// The marker, the length and "Exif\0\0".
constexpr std::size_t exif_header = 10;

/// 0 past the end.
std::size_t number_at(std::string_view bytes, std::size_t place, std::size_t length, bool is_big_endian = true)
{
    std::size_t number = 0;
    for (std::size_t step = 0; step < length && place + length <= bytes.size(); ++step)
        number = 256 * number + static_cast<unsigned char>(bytes[place + (is_big_endian ? step : length - 1 - step)]);
    return number;
}

std::vector<std::string_view> exif_segments(std::string_view jpeg)
{
    constexpr std::size_t padding = 0xffff;
    constexpr std::size_t first_application = 0xffe1;
    constexpr std::size_t start_of_scan = 0xffda;
    std::vector<std::string_view> segments;
    for (std::size_t place = 2; jpeg.starts_with("\xff\xd8") && number_at(jpeg, place, 1) == 0xff;) {
        const auto marker = number_at(jpeg, place, 2);
        if (marker == start_of_scan)
            break;
        const auto segment = jpeg.substr(place, marker == padding ? 1 : 2 + number_at(jpeg, place + 2, 2));
        if (marker == first_application && segment.size() > exif_header && segment.substr(4).starts_with("Exif"))
            segments.push_back(segment);
        place += segment.size();
    }
    return segments;
}

} // namespace

int exif_orientation(std::string_view picture)
{
    constexpr std::size_t orientation = 0x112;
    constexpr std::size_t entry_size = 12;
    for (const auto segment : exif_segments(picture)) {
        const auto tiff = segment.substr(exif_header);
        const auto number = [&](std::size_t place, std::size_t length) { return number_at(tiff, place, length, tiff[0] == 'M'); };
        const auto directory = number(4, 4);
        for (std::size_t entry = 0; entry < std::min(number(directory, 2), tiff.size() / entry_size); ++entry) {
            if (const auto place = directory + 2 + entry_size * entry; number(place, 2) == orientation)
                return number(place + 8, 2) <= 8 ? std::max(static_cast<int>(number(place + 8, 2)), 1) : 1;
        }
    }
    return 1;
}

std::string without_exif(std::string picture)
{
    const auto segments = exif_segments(picture);
    if (segments.empty())
        return picture;
    std::string rest;
    std::size_t taken = 0;
    for (const auto segment : segments) {
        const auto start = static_cast<std::size_t>(segment.data() - picture.data());
        rest.append(picture, taken, start - taken);
        taken = start + segment.size();
    }
    return rest.append(picture, taken);
}

} // namespace provost
