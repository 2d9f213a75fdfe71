#pragma once

#include "module-format/archive/file_tree.hpp"
#include "module-format/art/pen.hpp"
#include "module-format/base/pulse.hpp"
#include "module-format/xml/svg_links.hpp"

namespace provost {

/// A PNG, JPEG, GIF or SVG. A JPEG lies as its EXIF says.
/// In the programs, picture.cpp decodes it, and keeps its pixels once, with halved copies for small zooms. The C library has
/// unopened_picture.cpp instead, which leaves the decoding to its host, and has no pixels.
class Picture {
public:
    static constexpr double most_pixels = 250e6;

    /// Rows of red, green, blue and perhaps alpha.
    struct Level {
        int width = 0;
        int height = 0;
        int channels = 3;
        std::size_t stride = 0;
        std::shared_ptr<const std::uint8_t> pixels;

        [[nodiscard]] const std::uint8_t* at(int x, int y) const
        {
            return pixels.get() + static_cast<std::size_t>(y) * stride + static_cast<std::size_t>(x * channels);
        }
        [[nodiscard]] Level halved() const;
    };

    /// These throw Unusable, naming the file, for anything but such a picture.
    Picture(std::string_view bytes, const std::string& file, const Pulse& pulse = no_pulse);
    explicit Picture(const Sketch& sketch);
    /// Decodes no more than it must.
    static Point size_of(std::string_view bytes, const std::string& file);

    [[nodiscard]] Point size() const { return size_; }
    /// The smallest that has at least this many pixels across.
    [[nodiscard]] const Level& level_for(double width) const;
    /// The average of about `blur` pixels each way.
    [[nodiscard]] Color color_at(Point point, double blur) const;
    /// An unopened one has either of these.
    [[nodiscard]] const std::string& bytes() const { return bytes_; }
    [[nodiscard]] const Sketch& sketch() const { return sketch_; }

private:
    Point size_;
    std::string bytes_;
    Sketch sketch_;
    std::vector<Level> levels_;
};

/// Such as "image/png". What is no PNG, JPEG or GIF is taken for an SVG.
std::string_view media_type_of(std::string_view picture);

/// A picture that needs no other file: an SVG gets what it links to inside it, and `lost` the links that fail.
std::string self_contained(std::string bytes, const std::string& file, const FileLoader& load, std::vector<LostLink>& lost);

/// The pictures among some files, each decoded when first asked for.
class Album {
public:
    /// Of files with one name, the first counts. The trees must outlive the album.
    explicit Album(std::vector<const FileTree*> trees) : trees_(std::move(trees)) {}

    /// Null if it is missing.
    [[nodiscard]] const std::string* bytes_of(const std::string& file) const;
    /// With all that it links to. Throws Unusable if it is missing; a part that is lost goes into `troubles`.
    std::string whole(const std::string& file);
    /// Null if it is missing or damaged; `troubles` then says why.
    const Picture* find(const std::string& file);
    /// Takes one that has been decoded elsewhere.
    void adopt(const std::string& file, std::shared_ptr<const Picture> picture) { pictures_[file] = std::move(picture); }
    [[nodiscard]] const Words& troubles() const { return troubles_; }

private:
    std::vector<const FileTree*> trees_;
    std::map<std::string, std::shared_ptr<const Picture>> pictures_;
    Words troubles_;
};

} // namespace provost
