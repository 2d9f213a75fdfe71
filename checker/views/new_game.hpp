#pragma once

#include "checker/play/kept_games.hpp"
#include "checker/tournament/tournament.hpp"
#include "checker/views/form.hpp"
#include "checker/views/prose.hpp"

namespace provost {

/// The choices that start a game of one module. What is refused throws Unusable.
class NewGame {
public:
    /// With each variant file on the shelf that fits it. What the tournament fixes is not asked.
    NewGame(const ModuleShelf::Item& item, const std::vector<ModuleShelf::Item>& shelf, Tournament tournament = {});

    [[nodiscard]] const Module& module() const { return files_->module; }
    [[nodiscard]] const Words& variants() const { return chosen_; }
    /// What it requires comes with it, and what it excludes goes.
    void toggle(const Variant& variant);

    /// Earlier answers stand where they still fit.
    [[nodiscard]] std::vector<Form::Field> questions(const Form::Answers& earlier) const;
    [[nodiscard]] HeldGame start(const Form::Answers& answers, const KeptGames& kept) const;

private:
    void choose(Words variants);
    /// Each seat, and what people call it.
    [[nodiscard]] std::vector<std::pair<Seat, std::string>> seats() const;
    [[nodiscard]] std::vector<Form::Field> dice_questions() const;

    std::shared_ptr<const ModuleFiles> files_;
    Tournament tournament_;
    Words chosen_;
    Contents contents_;
};

/// What it is about, and its rules.
Prose prose_of(const Variant& variant);

Form::Field question_on(const Setting& setting);

} // namespace provost
