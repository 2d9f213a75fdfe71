#include "checker/pictures/vassal_art.hpp"

#include "checker/pictures/exported_module.hpp"
#include "module-format/archive/exif.hpp"

#include <cmath>

namespace provost {
namespace {

Point point_of(vassal::Pixel pixel)
{
    return {1.0 * pixel.x, 1.0 * pixel.y};
}

} // namespace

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

VassalArt::VassalArt(const Loader& load)
    : make_([load](const std::string& name) {
          const auto bytes = load(name);
          return bytes ? std::make_unique<Picture>(*bytes, name) : nullptr;
      })
{
}

VassalArt::VassalArt(const std::shared_ptr<const ExportedModule>& exported)
    : make_([exported](const std::string& name) {
          const auto found = exported->pictures().find(name);
          return found != exported->pictures().end() ? std::make_unique<Picture>(found->second) : nullptr;
      })
{
}

VassalArt::VassalArt(const vassal::Package& package)
    : VassalArt([&package](const std::string& name) {
          std::vector<LostLink> lost;
          return as_vassal_shows(package, package.picture_entry(name), lost);
      })
{
}

const Picture* VassalArt::find(const std::string& name)
{
    const auto [known, is_new] = pictures_.try_emplace(name);
    try {
        if (is_new && !name.empty())
            known->second = make_(name);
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

} // namespace provost
