#pragma once

// What a camera notes in a JPEG. The plan of an export needs it where gdk-pixbuf is not linked.

#include <string>
#include <string_view>

namespace provost {

/// From 1, which is as it is stored, to 8. It is 1 for any other picture.
int exif_orientation(std::string_view picture);

/// Whether it is shown with its width and height exchanged.
inline bool lies_sideways(std::string_view picture)
{
    return exif_orientation(picture) >= 5;
}

/// The same pixels, which every program then shows as they are stored. Any other file comes back as it is.
std::string without_exif(std::string picture);

} // namespace provost
