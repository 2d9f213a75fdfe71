#pragma once

// VASSAL has no command for a roll. A dice button writes a line of chat, in words that the module chooses.

#include "module-format/vassal/build_file.hpp"

namespace provost::vassal {

struct Roll {
    std::string button;
    std::string result;
    std::string roller; ///< by name, where the report gives it
    std::string report;
    bool is_undone = false;

    /// Empty unless the result is a list of numbers.
    [[nodiscard]] std::vector<int> dice() const;
};

class DiceReports {
public:
    explicit DiceReports(const std::vector<DiceButton>& buttons);

    /// The chat must be free of entities. What a player types starts with his name, and so is never a roll.
    [[nodiscard]] std::optional<Roll> roll_in(const std::string& chat) const;

private:
    struct Format {
        std::string button;
        Words parts; ///< text and variables by turns
    };

    std::vector<Format> formats_;
};

} // namespace provost::vassal
