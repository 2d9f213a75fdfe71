#include "checker/vassal/happening.hpp"

#include "module-format/vassal/counter_groups.hpp"
#include "module-format/vassal/sequence.hpp"

#include <fmt/core.h>

namespace provost {
namespace {

CounterGroup just_this_counter(const vassal::Face& face)
{
    const auto pictures = face.pictures();
    return pictures.empty() ? CounterGroup{CounterGroup::By::name, face.type->name}
                            : CounterGroup{CounterGroup::By::picture, pictures.front()};
}

/// Those of its own folder, which is nearly always one formation or one kind of unit.
CounterGroup counters_like(const vassal::Face& face, vassal::Catalog& catalog)
{
    const auto* slot = catalog.source_of(face);
    const auto folders = slot != nullptr ? vassal::folders_of(*slot) : std::vector<CounterGroup>();
    return folders.empty() ? just_this_counter(face) : folders.back();
}

} // namespace

std::string Happening::text(const vassal::Record& record) const
{
    if (change != nullptr)
        return (step->is_undo ? "Undo: " : "") + vassal::words_of(record, *step, *change);
    return std::string(vassal::field(vassal::words_of(record, *step), step->changes.size()));
}

bool is_unsure(const vassal::Step& step, vassal::Spot spot)
{
    return spot.is_on_map() &&
           (vassal::Record::locate(step, spot).may_be_box || !vassal::Record::map_at(step, spot)->other_cells(spot.at).empty());
}

void cast_doubt(Finding& finding, const std::string& reason)
{
    if (reason.empty() || !finding.accuses())
        return;
    finding.kind = Finding::Kind::unchecked;
    finding.message += fmt::format(" This may be no fault: {}.", reason);
}

void FindingClerk::leave_unchecked(const Happening& happening, std::string message, const BuiltInRule& rule)
{
    report(happening, {vassal_finding(Finding::Kind::unchecked, rule, {}, std::move(message))});
}

void FindingClerk::ask(Finding& finding, const Happening& happening, const std::string& start, std::optional<int> hexes)
{
    const auto& rules = *checked_.rules;
    const auto& face = *happening.change->before.face;
    const auto end = checked_.record.place_name(*happening.step, happening.change->after.spot);
    const auto answers = [&](const VassalBinding::Acceptance& answer) {
        return answer.rule == finding.rule && (!answer.hexes || (hexes && *hexes <= *answer.hexes)) &&
               (answer.from.empty() || answer.from == start) && (answer.to.empty() || answer.to == end) &&
               vassal::is_in_group(answer.group, face, rules.catalog().source_of(face), rules.catalog());
    };
    if (std::ranges::any_of(rules.binding().acceptances, answers)) {
        finding.kind = Finding::Kind::note;
        finding.message += " The binding accepts such a move.";
        return;
    }
    if (finding.accuses())
        finding.message += " This is a question, since the binding does not cover the whole game.";
    finding.kind = Finding::Kind::unchecked;
    checked_.questions.push_back({finding.origin,
                                  finding.move,
                                  {.rule = finding.rule, .group = just_this_counter(face), .from = start, .to = end},
                                  {.rule = finding.rule, .group = counters_like(face, rules.catalog()), .hexes = hexes}});
}

void FindingClerk::report(const Happening& happening, Findings findings, const std::string& start, std::optional<int> hexes)
{
    for (auto& finding : findings) {
        // One that the trial has found fault with starts its arithmetic with the path.
        const bool is_breach = finding.accuses() || !finding.arithmetic.empty();
        const bool is_question = is_breach && contains(checked_.rules->binding().questions, finding.rule);
        const std::tuple key(happening.file, finding.rule, finding.message);
        if (const auto known = gaps_.find(key); known != gaps_.end() && !finding.accuses()) {
            ++known->second.count;
            known->second.last_step = happening.number();
            continue;
        }
        finding.origin = happening.origin();
        finding.move = happening.change != nullptr ? happening.change->move : 0;
        finding.move_text = happening.text(checked_.record);
        if (is_question && !start.empty())
            ask(finding, happening, start, hexes);
        else if (is_question)
            finding.kind = Finding::Kind::unchecked;
        if (finding.accuses() || is_question)
            checked_.findings.push_back(std::move(finding));
        else
            gaps_.emplace(key, Gap{std::move(finding)});
    }
}

void FindingClerk::finish()
{
    for (auto& [key, gap] : gaps_) {
        if (gap.count > 1)
            gap.finding.message += fmt::format(" The same goes for {} more, up to step {}.", gap.count - 1, gap.last_step);
        checked_.findings.push_back(std::move(gap.finding));
    }
    gaps_.clear();
}

} // namespace provost
