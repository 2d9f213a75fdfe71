#pragma once

// librsvg is given no address to read from, so what an SVG links to is put inside it first.

#include "module-format/base/text.hpp"

#include <functional>

namespace provost {

/// Gives a file by its path from the module's top. A link that leads out of the module comes as it is written.
using FileLoader = std::function<std::optional<std::string>(const std::string& file)>;

/// A picture as an <image> holds it.
struct InlinePicture {
    std::string address; ///< a data: URI
    double width = 0;
    double height = 0;
};

/// Is given a linked picture that has no links of its own left. Throws Unusable if that cannot be shown.
using PictureInliner = std::function<InlinePicture(const std::string& bytes, const std::string& file)>;

struct LostLink {
    std::string from;
    std::string to;
    std::string cause; ///< empty if the file is missing

    bool operator==(const LostLink&) const = default;
    [[nodiscard]] std::string message() const;
};

/// A quick test, which is false for any other picture and for most SVGs that have no link to another file.
bool may_have_links(std::string_view bytes);

/// An SVG with the pictures, elements and style sheets that it links to inside it. Any other picture comes back as it is.
/// A link that cannot be followed is taken out, and added to `lost`.
std::string embed_links(std::string bytes, const std::string& file, const FileLoader& load, const PictureInliner& inliner,
                        std::vector<LostLink>& lost);

/// Whether an XML parser may read it without its limits: it has no entities, no deep nest, and data in its pictures alone.
bool is_plain_svg(std::string_view bytes);

} // namespace provost
