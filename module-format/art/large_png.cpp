#include "module-format/art/large_png.hpp"

#include "module-format/art/cairo_pen.hpp"

#include <png.h>
#include <zlib.h>

#include <bit>
#include <future>

namespace provost {
namespace {

class PngWriter {
public:
    PngWriter(int width, int height, bool is_in_haste)
        : png_(png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, fail, nullptr)), info_(png_create_info_struct(png_))
    {
        if (info_ == nullptr)
            throw std::bad_alloc();
        constexpr int bits = 8;
        png_set_write_fn(png_, &bytes_, take, [](png_structp) {});
        png_set_IHDR(png_, info_, static_cast<png_uint_32>(width), static_cast<png_uint_32>(height), bits, PNG_COLOR_TYPE_RGB,
                     PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
        if (is_in_haste) {
            png_set_filter(png_, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
            png_set_compression_level(png_, Z_BEST_SPEED);
        }
        png_write_info(png_, info_);
        // Cairo keeps a pixel as one number, with blue in its lowest byte and nothing in its highest.
        constexpr bool is_little_endian = std::endian::native == std::endian::little;
        png_set_filler(png_, 0, is_little_endian ? PNG_FILLER_AFTER : PNG_FILLER_BEFORE);
        if (is_little_endian)
            png_set_bgr(png_);
    }
    PngWriter(const PngWriter&) = delete;
    PngWriter& operator=(const PngWriter&) = delete;
    ~PngWriter() { png_destroy_write_struct(&png_, &info_); }

    void write(const Surface& band)
    {
        cairo_surface_flush(band.get());
        const auto* row = cairo_image_surface_get_data(band.get());
        for (int rows = cairo_image_surface_get_height(band.get()); rows > 0; --rows) {
            png_write_row(png_, row);
            row += cairo_image_surface_get_stride(band.get());
        }
    }

    std::string finish()
    {
        png_write_end(png_, info_);
        return std::move(bytes_);
    }

private:
    [[noreturn]] static void fail(png_structp /*png*/, png_const_charp cause)
    {
        throw Unusable(std::string("The picture cannot be made: ") + cause + ".");
    }
    static void take(png_structp png, png_bytep data, std::size_t length)
    {
        static_cast<std::string*>(png_get_io_ptr(png))->append(data, data + length);
    }

    png_structp png_;
    png_infop info_;
    std::string bytes_;
};

} // namespace

std::string png_in_bands(int width, int height, const std::function<void(const Pen&)>& draw)
{
    constexpr int band_pixels = 12'000'000;
    const int rows = std::max(band_pixels / std::max(width, 1), 1);
    // Packing a poster well would take most of a minute.
    constexpr int bands_of_a_poster = 4;
    PngWriter writer(width, height, height > bands_of_a_poster * rows);
    std::future<void> written;
    for (int top = 0; top < height; top += rows) {
        const auto band = make_surface(width, std::min(rows, height - top), CAIRO_FORMAT_RGB24);
        {
            const CairoPen pen(band);
            pen.shift({0, -1.0 * top});
            draw(pen);
        }
        if (written.valid())
            written.get();
        written = std::async(std::launch::async, [&writer, band] { writer.write(band); });
    }
    if (written.valid())
        written.get();
    return writer.finish();
}

std::string png_of(const Sketch& sketch)
{
    const auto width = static_cast<int>(sketch.size.x);
    const auto height = static_cast<int>(sketch.size.y);
    if (sketch.is_opaque)
        return png_in_bands(width, height, sketch.draw);
    const auto surface = make_surface(width, height);
    sketch.draw(CairoPen(surface));
    return png_of(surface);
}

} // namespace provost
