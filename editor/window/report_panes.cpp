#include "editor/window/report_panes.hpp"

#include "editor/document/sorts.hpp"

#include <fmt/core.h>

namespace provost::editor {
namespace {

/// "Movement allowance › Require: move"
std::string place_name(const Project& project, const Origin& origin)
{
    const auto topic = topic_at(project, origin);
    if (!topic)
        return to_string(origin);
    Words titles;
    for (const auto& step : trail_to(project, *topic)) {
        if (step == *topic || (step.is_part() && !step.part.address.path.empty()))
            titles.push_back(title_of(project, step));
    }
    return join(titles, " › ");
}

} // namespace

ProblemsPane::ProblemsPane(wxWindow* parent, GoTo go_to) : TextList(parent, {{"Where", 230}, {"Problem", 600}})
{
    SetName("problems");
    on_chosen = [this, go_to = std::move(go_to)](std::size_t row) { go_to(faults_[row].origin); };
    clear();
}

void ProblemsPane::clear()
{
    faults_.clear();
    show({}, "Checking…");
}

void ProblemsPane::refresh(const Workspace& workspace)
{
    constexpr std::size_t most_placed = 300;
    const auto& problems = workspace.problems();
    if (!problems)
        return;
    faults_ = *problems;
    std::vector<Row> rows;
    for (const auto& fault : faults_) {
        const auto where = rows.size() < most_placed ? place_name(workspace.project(), fault.origin) : to_string(fault.origin);
        rows.push_back({{where, fault.message + " " + fault.suggestion}, fault.blocks_play ? alarm_color() : wxNullColour});
    }
    show(std::move(rows), "No problems.");
}

ExamplesPane::ExamplesPane(wxWindow* parent, GoTo go_to, std::function<void()> on_run)
    : wxPanel(parent), summary_(make_label(this, "")),
      list_(new TextList(this, {{"Result", 70}, {"Example", 330}, {"What went wrong", 400}}))
{
    summary_->SetName("example summary");
    list_->SetName("examples");
    list_->on_chosen = [this, go_to = std::move(go_to)](std::size_t row) {
        if (const auto origin = find_(names_[row]))
            go_to(*origin);
    };
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(make_button(this, "Run", "run", "Run every example (F5)", std::move(on_run)), wxSizerFlags().Border(wxRIGHT));
    row->Add(summary_, wxSizerFlags(1).CenterVertical());
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(row, wxSizerFlags().Expand().Border(wxALL, FromDIP(3)));
    column->Add(list_, wxSizerFlags(1).Expand());
    SetSizer(column);
    clear();
}

void ExamplesPane::clear()
{
    names_.clear();
    summary_->SetLabelText("");
    list_->show({}, "The examples have not been run.");
}

void ExamplesPane::mark_outdated()
{
    const wxString mark = " The module has changed since.";
    if (const auto text = summary_->GetLabelText(); !text.empty() && !text.EndsWith(mark))
        summary_->SetLabelText(text + mark);
}

void ExamplesPane::run(const Workspace& workspace)
{
    std::vector<ExampleOutcome> outcomes;
    const auto module = workspace.project().module();
    if (!run_long(this, "Running the examples", [&](const Pulse& pulse) { outcomes = run_examples(*module, pulse); }))
        return;
    std::ranges::stable_sort(outcomes, {}, [](const ExampleOutcome& outcome) { return outcome.failures.empty(); });
    find_ = [&workspace](const std::string& name) {
        const auto& examples = workspace.project().module()->examples;
        const auto found = std::ranges::find(examples, name, &Example::name);
        return found == examples.end() ? std::nullopt : std::optional(found->origin);
    };
    names_.clear();
    std::vector<TextList::Row> rows;
    std::size_t failed = 0;
    for (const auto& outcome : outcomes) {
        const bool passed = outcome.failures.empty();
        failed += passed ? 0 : 1;
        names_.push_back(outcome.name);
        rows.push_back(
            {{passed ? "passed" : "failed", outcome.name, join(outcome.failures, " ")}, passed ? wxNullColour : alarm_color()});
    }
    list_->show(std::move(rows), "The module has no example.");
    summary_->SetForegroundColour(failed == 0 ? calm_color() : alarm_color());
    summary_->SetLabelText(to_wx(fmt::format("{}, {} failed.", counted(outcomes.size(), "example"), failed)));
}

} // namespace provost::editor
