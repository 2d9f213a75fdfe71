#include "checker/views/vassal_review.hpp"

#include "checker/binding/binding_file.hpp"
#include "checker/report/report.hpp"
#include "checker/views/new_game.hpp"

#include <fmt/core.h>

namespace provost {

VassalReview::VassalReview(CheckedVassalGame checked) : checked_(std::move(checked)), stage_(checked_)
{
    go_to(place_of(checked_.record, {checked_.record.files.back().name}));
}

std::string VassalReview::title() const
{
    return fmt::format("{}: {}", checked_.rules->build().name, checked_.record.files.back().name);
}

void VassalReview::go_to(std::size_t place)
{
    snapshot_ = snapshot_at(checked_.record, std::min(place, last_place(checked_.record)));
    attack_shown = 0;
}

void VassalReview::dress(Scene& scene, std::size_t sheet)
{
    stage_.dress(scene, sheet, snapshot_);
    if (const auto* shown = attack())
        stage_.show_attack(scene, sheet, snapshot_, *shown);
}

std::optional<std::pair<std::size_t, Point>> VassalReview::spot_to_look_at() const
{
    const auto spots = stage_.spots_of(snapshot_);
    const auto sheet = spots.empty() ? std::nullopt : stage_.sheet_of(spots.back());
    if (!sheet)
        return std::nullopt;
    return std::pair(*sheet, Point{1.0 * spots.back().at.x, 1.0 * spots.back().at.y});
}

Prose VassalReview::prose() const
{
    using enum Paragraph::Style;
    const auto& moment = snapshot_.step->moment->text;
    Prose prose{
        {(snapshot_.number > 0 ? fmt::format("Step {}", snapshot_.number) : "The start") + (moment.empty() ? "" : ", " + moment),
         heading}};
    for (const auto& move : checked_.watched) {
        if (move.origin == here())
            prose.push_back({move.words});
    }
    const bool is_watched = prose.size() > 1;
    Prose happenings;
    for (const auto& line : snapshot_.number > 0 ? vassal::words_of(checked_.record, *snapshot_.step) : facts_of(checked_))
        happenings.push_back({line});
    if (const auto* read = roll())
        happenings.push_back({"Read as: " + read->words});
    Prose findings;
    for (const auto& finding : checked_.findings) {
        if (finding.origin == here())
            append(findings, prose_of(finding, true));
    }
    // One command of a module can change dozens of things, which would push a question out of sight.
    append(prose, is_watched ? findings : happenings);
    prose.emplace_back();
    append(prose, is_watched ? happenings : findings);
    return prose;
}

CounterView VassalReview::list(const std::string& heading, const vassal::CounterStates& states)
{
    CounterView view{heading};
    for (const auto& [counter, state] : std::span(states).first(std::min(states.size(), CounterView::most_rows))) {
        const auto face = state.face;
        Words markers;
        for (const auto& [name, value] : face->markers())
            markers.push_back(fmt::format("{} {}", name, value));
        view.rows.push_back(
            {.title = printable(checked_.record.name_of(counter, state)),
             .details = printable(join(markers, ", ")),
             .portrait = [this, face](const Pen& pen, const Rect& room) { stage_.draw_counter(pen, *face, room); }});
    }
    return view;
}

CounterView VassalReview::counters()
{
    auto touched = snapshot_.counter_states;
    std::erase_if(touched, [this](const auto& entry) {
        return std::ranges::count(snapshot_.step->changes, entry.first, &vassal::Change::counter) == 0;
    });
    return list(touched.empty() ? "Click a stack to see its counters" : "In this step", touched);
}

CounterView VassalReview::inspect(std::size_t sheet, Point point)
{
    const auto stack = stage_.stack_at(sheet, point, snapshot_);
    const auto* read = roll();
    const auto count = read != nullptr ? read->choices.size() : 0;
    for (std::size_t further = 1; further <= count; ++further) {
        const auto next = (attack_shown + further) % count;
        const auto takes_part = [&choice = read->choices[next]](const auto& entry) {
            return contains(choice.attackers, entry.first) || contains(choice.defenders, entry.first);
        };
        if (std::ranges::any_of(stack, takes_part)) {
            attack_shown = next;
            break;
        }
    }
    return list(stack.empty() ? "No counter is there" : checked_.record.place_name(*snapshot_.step, stack.front().second.spot),
                stack);
}

const ReadRoll* VassalReview::roll() const
{
    const auto found = std::ranges::find(checked_.readings, here(), &ReadRoll::origin);
    return found != checked_.readings.end() ? &*found : nullptr;
}

const ReadRoll::Choice* VassalReview::attack() const
{
    const auto* read = roll();
    return read != nullptr && attack_shown < read->choices.size() ? &read->choices[attack_shown] : nullptr;
}

const FactInQuestion* VassalReview::question(bool is_answered) const
{
    const auto found = std::ranges::find_if(checked_.facts, [&](const FactInQuestion& fact) {
        return fact.origin == here() && fact.answer.has_value() == is_answered;
    });
    return found != checked_.facts.end() ? &*found : nullptr;
}

std::vector<std::pair<std::string, std::string>> VassalReview::viewers() const
{
    std::vector<std::pair<std::string, std::string>> all{{"", "Show what both sides see"}};
    for (const auto& player : checked_.record.players) {
        const auto& name = player.side.empty() ? player.name : player.side;
        if (std::ranges::count(all, name, &std::pair<std::string, std::string>::first) == 0)
            all.emplace_back(name, fmt::format("Show what {} sees", name));
    }
    all.emplace_back(vassal::all_seeing, "Show all, as to a director");
    return all;
}

std::vector<Form::Field> settings_of(const VassalRules& rules, const Form::Answers& earlier)
{
    std::vector<Form::Field> fields;
    for (const auto& setting :
         rules.rules() != nullptr ? std::span(rules.rules()->contents().settings) : std::span<const Setting>()) {
        auto& field = fields.emplace_back(question_on(setting));
        if (const auto old = earlier.find(setting.id);
            old != earlier.end() && (field.choices.empty() || contains(field.choices, old->second)))
            field.value = old->second;
    }
    return fields;
}

bool goes_with(const std::filesystem::path& module, const std::filesystem::path& variant)
{
    try {
        const VassalRules trial(module, {.variant_files = {variant}});
        return true;
    } catch (const Unusable&) {
        Faults faults;
        return is_binding(load_source(variant, faults));
    }
}

} // namespace provost
