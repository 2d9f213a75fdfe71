#pragma once

#include "checker/vassal/vassal_check.hpp"

namespace provost {

/// A change or a roll, where the record has it.
struct Happening {
    const vassal::GameFile* file = nullptr;
    const vassal::Step* step = nullptr;
    const vassal::Change* change = nullptr;
    const vassal::Roll* roll = nullptr;

    [[nodiscard]] int number() const { return static_cast<int>(step - file->steps.data()) + 1; }
    [[nodiscard]] Origin origin() const { return {file->name, number()}; }
    [[nodiscard]] std::string text(const vassal::Record& record) const;
};

/// Whether the counter was put down, or picked up, where it may be meant for another hex or for a box.
bool is_unsure(const vassal::Step& step, vassal::Spot spot);

/// Takes the accusation out of a finding, if there is a reason to.
void cast_doubt(Finding& finding, const std::string& reason);

/// Gives a checked game the findings on its happenings. What is unchecked for one reason becomes one finding a file, and a fault
/// under a rule that does not cover the whole game becomes a question.
class FindingClerk {
public:
    /// The game must outlive it.
    explicit FindingClerk(CheckedVassalGame& checked) : checked_(checked) {}

    /// For a drag, `start` is where the counter's move began, and `hexes` how far it went.
    void report(const Happening& happening, Findings findings, const std::string& start = "", std::optional<int> hexes = {});
    void leave_unchecked(const Happening& happening, std::string message, const BuiltInRule& rule = built_in::unmapped);
    void finish();

private:
    struct Gap {
        Finding finding;
        int count = 1;
        int last_step = 0;
    };

    void ask(Finding& finding, const Happening& happening, const std::string& start, std::optional<int> hexes);

    CheckedVassalGame& checked_;
    std::map<std::tuple<const vassal::GameFile*, std::string, std::string>, Gap> gaps_;
};

} // namespace provost
