#include "checker/pictures/vassal_import.hpp"

#include "checker/pictures/vassal_art.hpp"
#include "module-format/art/cairo_pen.hpp"

#include <cmath>

namespace provost {
namespace {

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
