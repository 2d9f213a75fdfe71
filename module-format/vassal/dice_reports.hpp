#pragma once

// VASSAL has no command for a roll. A dice button writes a line of chat, in words that the module chooses.

#include "module-format/vassal/build_file.hpp"
#include "module-format/vassal/report_format.hpp"

namespace provost::vassal {

struct Roll {
    std::string button;
    std::string result; ///< as VASSAL shows it
    std::string roller; ///< by name, where the report gives it
    std::string report;
    bool is_undone = false;
    std::vector<int> dice; ///< as they fell; empty unless the log shows every one
};

/// Takes off what the button adds. Nothing where it shows only a total, or only the dice that it keeps.
std::vector<int> dice_behind(const DiceButton& button, const std::string& result);

class DiceReports {
public:
    /// The buttons must outlive it.
    explicit DiceReports(const std::vector<DiceButton>& buttons);

    /// The chat must be free of entities. Of buttons with one wording, those that are known to be `pressed` come first.
    [[nodiscard]] std::optional<Roll> roll_in(const std::string& chat, const Words& pressed = {}) const;
    /// Whether a player's own words could pass for a roll.
    [[nodiscard]] bool is_imitated_by(const std::string& typed) const;

private:
    struct Wording {
        const DiceButton* button; ///< null for the usual ones, which name theirs
        ReportFormat format;
    };

    static std::optional<Roll> read(const Wording& wording, const std::string& chat);

    std::vector<Wording> wordings_;
};

} // namespace provost::vassal
