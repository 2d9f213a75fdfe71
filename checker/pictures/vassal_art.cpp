#include "checker/pictures/vassal_art.hpp"

#include "module-format/archive/exif.hpp"
#include "module-format/art/cairo_pen.hpp"

#include <cmath>

namespace provost {
namespace {

Point point_of(vassal::Pixel pixel)
{
    return {1.0 * pixel.x, 1.0 * pixel.y};
}

/// VASSAL pays no heed to EXIF, and seeks an SVG's parts by their bare names too.
std::optional<std::string> as_vassal_shows(const vassal::Package& package, const std::string& entry, std::vector<LostLink>& lost)
{
    const auto load = [&](const std::string& file) {
        auto bytes = package.read(file);
        if (!bytes)
            bytes = package.read(package.picture_entry(file.substr(file.find_last_of("/\\") + 1)));
        return bytes ? std::optional(without_exif(std::move(*bytes))) : std::nullopt;
    };
    auto bytes = load(entry);
    return bytes ? std::optional(self_contained(std::move(*bytes), entry, load, lost)) : std::nullopt;
}

std::string lost_parts(const std::vector<LostLink>& lost)
{
    constexpr std::size_t most_named = 12;
    Words names;
    for (const auto& link : std::span(lost).first(std::min(lost.size(), most_named)))
        names.push_back(printable(link.to + " of " + link.from));
    const auto more = lost.size() > most_named ? " and " + std::to_string(lost.size() - most_named) + " more" : "";
    return "Parts of SVG pictures that are missing or cannot be read: " + join(names, ", ") + more + ".";
}

} // namespace

VassalArt::VassalArt(const vassal::Package& package)
    : load_([&package](const std::string& name) {
          std::vector<LostLink> lost;
          return as_vassal_shows(package, package.picture_entry(name), lost);
      })
{
}

const Picture* VassalArt::find(const std::string& name)
{
    const auto [known, is_new] = pictures_.try_emplace(name);
    try {
        if (const auto bytes = is_new && !name.empty() ? load_(name) : std::nullopt)
            known->second = std::make_unique<Picture>(*bytes, name);
    } catch (const Unusable&) {
        known->second.reset(); // a placeholder stands in for it
    }
    return known->second.get();
}

Portrait VassalArt::portrait_of(const std::vector<vassal::Sticker>& stickers)
{
    Portrait portrait;
    Point reach;
    for (const auto& sticker : stickers) {
        const auto* picture = find(sticker.image);
        const auto ink = Color::parse(sticker.color, black);
        portrait.layers.push_back({picture,
                                   point_of(sticker.offset),
                                   sticker.angle,
                                   sticker.text,
                                   {.size = std::clamp(1.0 * sticker.size, 6.0, 200.0), .color = ink, .halo = ink.is_dark()}});
        const auto half = picture != nullptr ? picture->size() * 0.5 : Point{};
        for (const auto corner : {half, half * -1, Point{half.x, -half.y}, Point{-half.x, half.y}}) {
            const auto far = picture != nullptr ? turned(point_of(sticker.offset) + corner, sticker.angle) : Point{};
            reach = {std::max(reach.x, std::abs(far.x)), std::max(reach.y, std::abs(far.y))};
        }
    }
    portrait.bounds = Rect::around({}, 2 * reach.x, 2 * reach.y);
    return portrait;
}

vassal::Import import_from_vassal(const vassal::Package& package, const Pulse& pulse)
{
    std::vector<LostLink> lost;
    const auto copy = [&](const std::string& entry) {
        try {
            auto bytes = as_vassal_shows(package, entry, lost).value_or("");
            Picture::size_of(bytes, entry);
            return bytes;
        } catch (const Unusable&) {
            return std::string();
        }
    };
    VassalArt art([&](const std::string& name) { return as_vassal_shows(package, package.picture_entry(name), lost); });
    const auto compose = [&](const std::vector<vassal::Sticker>& stickers) {
        constexpr double longest = 1000;
        const auto portrait = art.portrait_of(stickers);
        const auto& bounds = portrait.bounds;
        if (bounds.is_empty())
            return std::string();
        const double scale = std::min(1.0, longest / std::max(bounds.width, bounds.height));
        const auto surface =
            make_surface(static_cast<int>(std::ceil(bounds.width * scale)), static_cast<int>(std::ceil(bounds.height * scale)));
        const CairoPen pen(surface);
        pen.shift(Point{-bounds.x, -bounds.y} * scale, scale);
        draw_portrait(pen, portrait);
        return png_of(surface);
    };
    auto imported = vassal::import_module(package, {copy, compose}, pulse);
    if (!lost.empty())
        imported.left_out.push_back(lost_parts(lost));
    return imported;
}

} // namespace provost
