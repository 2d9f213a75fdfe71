#pragma once

// A VASSAL module's own boards and counters, drawn as VASSAL lays them.

#include "module-format/art/tabletop.hpp"
#include "module-format/vassal/import.hpp"

namespace provost {

class VassalArt {
public:
    /// Gives a picture's bytes by the name that the module has for it.
    using Loader = std::function<std::optional<std::string>(const std::string& name)>;

    explicit VassalArt(Loader load) : load_(std::move(load)) {}
    /// The package must outlive it.
    explicit VassalArt(const vassal::Package& package);

    /// Null if it is missing or damaged.
    const Picture* find(const std::string& name);

    /// Its bounds are empty if none of them has a picture that can be shown. It points into this.
    Portrait portrait_of(const std::vector<vassal::Sticker>& stickers);

private:
    Loader load_;
    std::map<std::string, std::unique_ptr<Picture>> pictures_;
};

/// With a picture made for each counter that VASSAL shows as several.
vassal::Import import_from_vassal(const vassal::Package& package, const Pulse& pulse = no_pulse);

} // namespace provost
