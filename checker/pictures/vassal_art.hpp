#pragma once

// A VASSAL module's own boards and counters, drawn as VASSAL lays them.

#include "module-format/art/tabletop.hpp"
#include "module-format/vassal/import.hpp"

namespace provost {

class ExportedModule;

class VassalArt {
public:
    /// Gives a picture's bytes by the name that the module has for it.
    using Loader = std::function<std::optional<std::string>(const std::string& name)>;

    explicit VassalArt(const Loader& load);
    explicit VassalArt(const std::shared_ptr<const ExportedModule>& exported);
    /// The package must outlive it.
    explicit VassalArt(const vassal::Package& package);

    /// Null if it is missing or damaged.
    const Picture* find(const std::string& name);

    /// Its bounds are empty if none of them has a picture that can be shown. It points into this.
    Portrait portrait_of(const std::vector<vassal::Sticker>& stickers);

private:
    std::function<std::unique_ptr<Picture>(const std::string& name)> make_;
    std::map<std::string, std::unique_ptr<Picture>> pictures_;
};

/// VASSAL pays no heed to EXIF, and seeks an SVG's parts by their bare names too.
std::optional<std::string> as_vassal_shows(const vassal::Package& package, const std::string& entry, std::vector<LostLink>& lost);

} // namespace provost
