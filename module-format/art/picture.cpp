#include "module-format/art/picture.hpp"

#include "module-format/archive/exif.hpp"
#include "module-format/art/cairo_pen.hpp"
#include "module-format/art/large_png.hpp"
#include "module-format/base/hash.hpp"

#include <fmt/core.h>
#include <librsvg/rsvg.h>

#include <cmath>

namespace provost {
namespace {

using Pixbuf = std::shared_ptr<GdkPixbuf>;

[[noreturn]] void refuse_picture(const std::string& file, GError* error)
{
    const std::string cause = error != nullptr ? error->message : "it ends too soon";
    g_clear_error(&error);
    throw Unusable({file}, fmt::format("This picture cannot be read: {}.", trim(cause)));
}

/// The decoder is named, so that a module cannot pick among all those that the system has.
const char* raster_type(std::string_view bytes)
{
    const auto type = media_type_of(bytes).substr(std::string_view("image/").size());
    return type.starts_with("svg") ? nullptr : type.data();
}

void check_size(Point size, const std::string& file)
{
    if (size.x * size.y > Picture::most_pixels || size.x < 1 || size.y < 1) {
        throw Unusable({file}, fmt::format("This picture is {} by {} pixels. The limit is {} million in all.",
                                           format_number(size.x), format_number(size.y), Picture::most_pixels / 1e6));
    }
}

class RasterDecoder {
public:
    RasterDecoder(std::string_view bytes, const std::string& file, bool size_only)
        : rest_(bytes), file_(file), size_only_(size_only)
    {
        GError* error = nullptr;
        loader_ = gdk_pixbuf_loader_new_with_type(raster_type(bytes), &error);
        if (loader_ == nullptr)
            refuse_picture(file, error);
        g_signal_connect_data(loader_, "size-prepared", reinterpret_cast<GCallback>(on_size), this, nullptr, {});
    }
    RasterDecoder(const RasterDecoder&) = delete;
    RasterDecoder& operator=(const RasterDecoder&) = delete;
    ~RasterDecoder()
    {
        gdk_pixbuf_loader_close(loader_, nullptr);
        g_object_unref(loader_);
    }

    Point read_size()
    {
        while (!size_ && feed(4096)) {
        }
        if (!size_)
            refuse_picture(file_, nullptr);
        check_size(*size_, file_);
        return *size_;
    }

    Pixbuf read_pixels(const Pulse& pulse)
    {
        read_size();
        for (const auto total = static_cast<double>(rest_.size()); feed(1U << 18U);)
            pulse(1 - static_cast<double>(rest_.size()) / total);
        GError* error = nullptr;
        if (gdk_pixbuf_loader_close(loader_, &error) == 0 || gdk_pixbuf_loader_get_pixbuf(loader_) == nullptr)
            refuse_picture(file_, error);
        auto* upright = gdk_pixbuf_apply_embedded_orientation(gdk_pixbuf_loader_get_pixbuf(loader_));
        if (upright == nullptr)
            throw std::bad_alloc();
        return {upright, g_object_unref};
    }

private:
    static void on_size(GdkPixbufLoader* loader, int width, int height, RasterDecoder* decoder)
    {
        decoder->size_ = {1.0 * width, 1.0 * height};
        // A size of 0 stops the loader before it takes memory.
        if (decoder->size_only_ || 1.0 * width * height > Picture::most_pixels)
            gdk_pixbuf_loader_set_size(loader, 0, 0);
    }

    bool feed(std::size_t most)
    {
        const auto block = rest_.substr(0, most);
        const bool knew_size = size_.has_value();
        rest_.remove_prefix(block.size());
        GError* error = nullptr;
        if (block.empty() ||
            gdk_pixbuf_loader_write(loader_, reinterpret_cast<const guchar*>(block.data()), block.size(), &error) != 0)
            return !block.empty();
        if (knew_size || !size_ || (!size_only_ && size_->x * size_->y <= Picture::most_pixels))
            refuse_picture(file_, error);
        g_clear_error(&error);
        return false;
    }

    std::string_view rest_;
    const std::string& file_;
    bool size_only_;
    GdkPixbufLoader* loader_;
    std::optional<Point> size_;
};

/// With no base address, librsvg follows no reference out of the file.
class Drawing {
public:
    Drawing(std::string_view bytes, const std::string& file) : file_(file)
    {
        if (bytes.substr(0, 4096).find("<svg") == std::string_view::npos)
            throw Unusable({file}, "This is no PNG, JPEG, GIF or SVG picture.");
        // libxml2 stops at 10 MB of data, which a linked scan soon passes.
        constexpr std::size_t large = 9'000'000;
        const auto flags = bytes.size() > large && is_plain_svg(bytes) ? RSVG_HANDLE_FLAG_UNLIMITED : RSVG_HANDLE_FLAGS_NONE;
        const std::shared_ptr<GInputStream> stream(g_memory_input_stream_new_from_data(bytes.data(), std::ssize(bytes), nullptr),
                                                   g_object_unref);
        GError* error = nullptr;
        auto* handle = rsvg_handle_new_from_stream_sync(stream.get(), nullptr, flags, nullptr, &error);
        if (handle == nullptr)
            refuse_picture(file, error);
        handle_ = {handle, g_object_unref};
        rsvg_handle_set_dpi(handle, 96);
        if (rsvg_handle_get_intrinsic_size_in_pixels(handle, &size_.x, &size_.y) == 0) {
            gboolean has_view = 0;
            RsvgRectangle view{};
            rsvg_handle_get_intrinsic_dimensions(handle, nullptr, nullptr, nullptr, nullptr, &has_view, &view);
            size_ = has_view != 0 ? Point{view.width, view.height} : Point{1000, 1000};
        }
        check_size(size_, file);
    }

    [[nodiscard]] Point size() const { return size_; }

    /// Finer than its own size where that is small, so that it stays sharp when zoomed or printed.
    [[nodiscard]] Pixbuf pixels(double most_across = 8000) const
    {
        const double longest = std::max(size_.x, size_.y);
        const auto fine = size_ * (std::clamp(3 * longest, 400.0, most_across) / longest);
        const int width = std::max(static_cast<int>(fine.x), 1);
        const int height = std::max(static_cast<int>(fine.y), 1);
        Pixbuf pixbuf(gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, width, height), g_object_unref);
        auto* bytes = gdk_pixbuf_get_pixels(pixbuf.get());
        std::fill_n(bytes, gdk_pixbuf_get_byte_length(pixbuf.get()), 0);
        const Surface surface(cairo_image_surface_create_for_data(bytes, CAIRO_FORMAT_ARGB32, width, height, 4 * width),
                              cairo_surface_destroy);
        const RsvgRectangle view{0, 0, 1.0 * width, 1.0 * height};
        GError* error = nullptr;
        if (rsvg_handle_render_document(handle_.get(), CairoPen(surface).cairo(), &view, &error) == 0)
            refuse_picture(file_, error);
        cairo_surface_flush(surface.get());
        for (auto* pixel = bytes; pixel != bytes + gdk_pixbuf_get_byte_length(pixbuf.get()); pixel += 4) {
            const auto argb = *reinterpret_cast<const std::uint32_t*>(pixel);
            const auto alpha = argb >> 24U;
            for (unsigned channel = 0; channel < 3; ++channel)
                pixel[channel] = static_cast<guchar>(((argb >> (16 - 8 * channel)) & 255U) * 255 / std::max(alpha, 1U));
            pixel[3] = static_cast<guchar>(alpha);
        }
        return pixbuf;
    }

private:
    const std::string& file_;
    std::shared_ptr<RsvgHandle> handle_;
    Point size_;
};

std::string encoded(const Pixbuf& pixbuf, const std::string& file)
{
    gchar* bytes = nullptr;
    gsize size = 0;
    GError* error = nullptr;
    const bool is_photo = gdk_pixbuf_get_has_alpha(pixbuf.get()) == 0;
    if (gdk_pixbuf_save_to_buffer(pixbuf.get(), &bytes, &size, is_photo ? "jpeg" : "png", &error,
                                  is_photo ? "quality" : "compression", is_photo ? "95" : "3", nullptr) == 0)
        refuse_picture(file, error);
    const std::unique_ptr<gchar, decltype(&g_free)> owner(bytes, g_free);
    return {bytes, size};
}

/// A linked picture as librsvg must have it. By itself it would blur a drawing, leave a photo unturned, and pass over damage.
std::string raster_for_link(const std::string& bytes, const std::string& file)
{
    if (raster_type(bytes) == nullptr) {
        const Drawing drawing(bytes, file);
        return encoded(drawing.pixels(std::clamp(std::max(drawing.size().x, drawing.size().y), 2000.0, 8000.0)), file);
    }
    const auto pixbuf = RasterDecoder(bytes, file, false).read_pixels(no_pulse);
    return exif_orientation(bytes) != 1 ? encoded(pixbuf, file) : bytes;
}

} // namespace

std::string self_contained(std::string bytes, const std::string& file, const FileLoader& load, std::vector<LostLink>& lost)
{
    double pixels = 0;
    const auto inliner = [&](const std::string& part, const std::string& name) {
        const auto size = Picture::size_of(part, name);
        if (pixels + size.x * size.y > Picture::most_pixels)
            throw Unusable(fmt::format("A picture's links are limited to {} million pixels in all.", Picture::most_pixels / 1e6));
        const auto raster = raster_for_link(part, name);
        const auto decoded = Picture::size_of(raster, name);
        pixels += decoded.x * decoded.y;
        return InlinePicture{fmt::format("data:image/{};base64,{}", raster_type(raster), base64_of(raster)), size.x, size.y};
    };
    return embed_links(std::move(bytes), file, load, inliner, lost);
}

Picture::Picture(std::string_view bytes, const std::string& file, const Pulse& pulse) : size_(size_of(bytes, file))
{
    const auto pixbuf =
        raster_type(bytes) != nullptr ? RasterDecoder(bytes, file, false).read_pixels(pulse) : Drawing(bytes, file).pixels();
    levels_.push_back({gdk_pixbuf_get_width(pixbuf.get()),
                       gdk_pixbuf_get_height(pixbuf.get()),
                       gdk_pixbuf_get_n_channels(pixbuf.get()),
                       static_cast<std::size_t>(gdk_pixbuf_get_rowstride(pixbuf.get())),
                       {pixbuf, gdk_pixbuf_read_pixels(pixbuf.get())}});
    while (std::min(levels_.back().width, levels_.back().height) >= 16)
        levels_.push_back(levels_.back().halved());
}

Picture::Picture(const Sketch& sketch) : Picture(png_of(sketch), "a drawing") {}

Point Picture::size_of(std::string_view bytes, const std::string& file)
{
    const auto size = raster_type(bytes) != nullptr ? RasterDecoder(bytes, file, true).read_size() : Drawing(bytes, file).size();
    // gdk-pixbuf tells how a photo lies only once it has taken the memory for it.
    return lies_sideways(bytes) ? Point{size.y, size.x} : size;
}

Picture::Level Picture::Level::halved() const
{
    Level half{width / 2, height / 2, channels};
    half.stride = static_cast<std::size_t>(half.width) * static_cast<std::size_t>(channels);
    const auto store = std::make_shared<std::vector<std::uint8_t>>(half.stride * static_cast<std::size_t>(half.height));
    auto* out = store->data();
    const int step = channels;
    for (int y = 0; y < half.height; ++y) {
        const auto* upper = at(0, 2 * y);
        const auto* lower = at(0, 2 * y + 1);
        for (const auto* end = out + half.stride; out != end; upper += step, lower += step) {
            for (int channel = 0; channel < step; ++channel, ++upper, ++lower)
                *out++ = static_cast<std::uint8_t>((upper[0] + upper[step] + lower[0] + lower[step] + 2) / 4);
        }
    }
    half.pixels = {store, store->data()};
    return half;
}

const Picture::Level& Picture::level_for(double width) const
{
    const auto* best = &levels_.front();
    for (const auto& level : levels_)
        best = level.width >= width ? &level : best;
    return *best;
}

Color Picture::color_at(Point point, double blur) const
{
    const auto& level = level_for(size_.x / std::max(blur, 1.0));
    const auto place = [](double share, int count) { return static_cast<int>(std::clamp(share * count, 0.0, count - 1.0)); };
    const auto* pixel = level.at(place(point.x / size_.x, level.width), place(point.y / size_.y, level.height));
    const double alpha = level.channels == 4 ? pixel[3] / 255.0 : 1;
    const auto on_white = [&](int channel) { return pixel[channel] / 255.0 * alpha + 1 - alpha; };
    return {on_white(0), on_white(1), on_white(2)};
}

} // namespace provost
