#pragma once

#include "checker/pictures/vassal_scene.hpp"
#include "checker/views/counter_view.hpp"
#include "checker/views/form.hpp"
#include "checker/views/prose.hpp"

namespace provost {

/// A game that was played in VASSAL, as one goes through it: the step that is shown, and what is said and asked of it.
class VassalReview {
public:
    /// It opens at the start of the last file.
    explicit VassalReview(CheckedVassalGame checked);
    VassalReview(const VassalReview&) = delete;
    VassalReview& operator=(const VassalReview&) = delete;

    [[nodiscard]] const CheckedVassalGame& checked() const { return checked_; }
    [[nodiscard]] const VassalStage& stage() const { return stage_; }
    [[nodiscard]] std::string title() const;
    [[nodiscard]] Origin here() const { return {snapshot_.file->name, snapshot_.number}; }
    [[nodiscard]] std::size_t place() const { return place_of(checked_.record, here()); }
    void go_to(std::size_t place);

    void dress(Scene& scene, std::size_t sheet);
    /// The sheet and the point where this step ended.
    [[nodiscard]] std::optional<std::pair<std::size_t, Point>> spot_to_look_at() const;
    [[nodiscard]] Prose prose() const;
    /// Those that the step touched.
    CounterView counters();
    /// The stack at the point. It also turns to the next attack that one of its counters takes part in.
    CounterView inspect(std::size_t sheet, Point point);

    /// Null unless this step is a roll that was read.
    [[nodiscard]] const ReadRoll* roll() const;
    /// Which of the attacks that fit it the map shows.
    std::size_t attack_shown = 0;
    [[nodiscard]] const ReadRoll::Choice* attack() const;
    /// The first about this step; null if there is none.
    [[nodiscard]] const FactInQuestion* question(bool is_answered) const;
    /// Those whose view can be taken, with their labels.
    [[nodiscard]] std::vector<std::pair<std::string, std::string>> viewers() const;

private:
    CounterView list(const std::string& heading, const vassal::CounterStates& states);

    CheckedVassalGame checked_;
    VassalStage stage_;
    vassal::Snapshot snapshot_;
};

/// A question on each, with the earlier answers where they still fit.
std::vector<Form::Field> settings_of(const VassalRules& rules, const Form::Answers& earlier);

/// A Provost module may have the same id as a VASSAL one, and variants of its own.
bool goes_with(const std::filesystem::path& module, const std::filesystem::path& variant);

} // namespace provost
