// Pictures for a host that decodes them itself, such as a browser. It takes the place of picture.cpp, and needs no library.
#include "module-format/archive/exif.hpp"
#include "module-format/art/picture.hpp"
#include "module-format/base/hash.hpp"
#include "module-format/vassal/files.hpp"

#include <fmt/core.h>

namespace provost {

Picture::Picture(std::string_view bytes, const std::string& file, const Pulse& /*pulse*/)
    : size_(size_of(bytes, file)), bytes_(bytes)
{
}

Picture::Picture(const Sketch& sketch) : size_(sketch.size), sketch_(sketch) {}

Point Picture::size_of(std::string_view bytes, const std::string& file)
{
    const auto size = vassal::picture_size(bytes);
    if (!size || size->x < 1 || size->y < 1 || 1.0 * size->x * size->y > most_pixels)
        throw Unusable({file}, "This is no PNG, JPEG, GIF or SVG picture, or it is too large.");
    return lies_sideways(bytes) ? Point{1.0 * size->y, 1.0 * size->x} : Point{1.0 * size->x, 1.0 * size->y};
}

std::string self_contained(std::string bytes, const std::string& file, const FileLoader& load, std::vector<LostLink>& lost)
{
    const auto inliner = [](const std::string& part, const std::string& name) {
        const auto size = Picture::size_of(part, name);
        return InlinePicture{fmt::format("data:{};base64,{}", media_type_of(part), base64_of(part)), size.x, size.y};
    };
    return embed_links(std::move(bytes), file, load, inliner, lost);
}

} // namespace provost
