#pragma once

#include "checker/trust/request.hpp"
#include "module-format/log/seat.hpp"

#include <filesystem>

namespace provost {

struct Identity {
    Seat seat;
    SigningKey key;
};

/// Who holds a match, and what he may do with it.
struct MatchTerms {
    bool keeps_spelling = true; ///< false writes the log afresh, as is done anyway when it comes in several copies
    bool is_playtest = false;   ///< whether anything can be undone, and every line is trusted
    bool undoes_rolls = false;
    Words trusted_lines;
    std::optional<Identity> identity; ///< with none, nothing is sealed
    std::filesystem::path secrets;    ///< the folder where his are kept; with none, secret params are logged in the open
    RefereeLine referee;
};

} // namespace provost
