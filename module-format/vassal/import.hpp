#pragma once

#include "module-format/base/pulse.hpp"
#include "module-format/vassal/files.hpp"
#include "module-format/vassal/piece.hpp"
#include "module-format/xml/source.hpp"

namespace provost::vassal {

/// What an import needs of pictures, which this library cannot read.
struct PictureMaker {
    /// A file that Provost shows as VASSAL shows this entry. Empty if it cannot be read.
    std::function<std::string(const std::string& entry)> copy;
    /// Several on top of each other, as a PNG. Empty if none can be read.
    std::function<std::string(const std::vector<Sticker>&)> compose;
};

struct Import {
    Source source;
    Words left_out;
};

/// A whole module, which also checks that VASSAL module's logs.
Import import_module(const Package& package, const PictureMaker& picture_maker, const Pulse& pulse = no_pulse);

/// Only what rules need: no pictures, charts or set-ups, and no files.
Source import_for_rules(const Package& package);

} // namespace provost::vassal
