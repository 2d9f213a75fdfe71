#pragma once

#include "module-format/vassal/record.hpp"

#include <unordered_set>

namespace provost::vassal {

/// Sorts a step's chat into rolls, typed lines and the module's own reports.
class ChatReader {
public:
    /// The build file must outlive it.
    explicit ChatReader(const BuildFile& build);

    // What the step's commands hold.
    void hear(std::string_view html);
    /// False unless the property is one that a dice button sets.
    bool hear_property(std::string_view name, std::string_view value);
    void hear_symbols(const Words& fields);

    /// Whether the chat is that of an undo, in any language.
    [[nodiscard]] bool tells_of_undo() const;
    /// For `take_back_rolls`.
    [[nodiscard]] Words lines() const { return lines_.empty() && !results_.empty() ? Words{""} : lines_; }
    /// Gives the step its rolls and chat. Returns the name of whoever typed or rolled, if that shows.
    std::string read_into(Step& step, const std::vector<Player>& players) const;
    void end_step();

private:
    void take_unreported_rolls(Step& step) const;
    [[nodiscard]] bool only_retells(const std::string& report, const Step& step) const;

    const BuildFile& build_;
    DiceReports dice_;
    std::vector<ReportFormat> move_formats_;
    std::vector<ReportFormat> turn_formats_;
    std::unordered_set<std::string> earlier_lines_;
    Words lines_;
    std::vector<Roll> results_;
    std::vector<Roll> symbol_rolls_;
};

} // namespace provost::vassal
