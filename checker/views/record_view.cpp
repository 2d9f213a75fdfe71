#include "checker/views/record_view.hpp"

#include "checker/replay/line_words.hpp"
#include "checker/replay/summary.hpp"
#include "module-format/vassal/playback.hpp"

#include <utility>

namespace provost {
namespace {

std::string aside_for(const Entry& entry, const Ruleset& rules)
{
    const auto* line = std::get_if<Directive>(&entry.line);
    return line != nullptr ? line_in_words(*line, rules) : std::get<SkippedText>(entry.line).text;
}

/// Telling a move means judging it again, so that waits until its line is in view.
std::function<std::string()> words_of_step(const BoardLogic& logic, std::size_t step, bool is_void)
{
    return [&logic, step, prefix = is_void ? "(returned) " : ""] {
        return step + 1 < logic.present() ? prefix + logic.telling(step).sentence : "";
    };
}

std::string words_of_unplayed(const Match& match, const LoggedMove& move, bool is_void)
{
    return is_void ? "(not played) " + move.text : deed_of_waiting(match, move);
}

} // namespace

std::string_view RecordView::headline() const
{
    if (counts.empty())
        return "No move yet";
    if (verdict == Verdict::legal)
        return "Legal";
    return verdict == Verdict::illegal ? "Illegal" : "Not fully checked";
}

std::set<std::size_t> RecordView::finding_places() const
{
    std::set<std::size_t> places;
    std::ranges::transform(findings, std::inserter(places, places.end()), &Line::place);
    return places;
}

RecordView record_view(const BoardLogic& logic)
{
    using Line = RecordView::Line;
    const auto& match = logic.match();
    const auto& steps = match.timeline().steps();
    std::map<int, std::size_t> places;
    for (std::size_t step = 0; step < steps.size(); ++step)
        places[steps[step].move.number] = step + 1;
    std::map<int, Finding::Kind> gravest;
    std::vector<Line> findings;
    const auto settled = settled_findings(match.checked());
    for (const auto& finding : settled) {
        const auto place = places.contains(finding.move) ? places[finding.move] : 0;
        findings.push_back({finding.move > 0 ? std::to_string(finding.move) : "", finding.message, place, finding.kind});
        auto& kind = gravest.try_emplace(finding.move, finding.kind).first->second;
        kind = std::min(kind, finding.kind);
    }
    std::vector<Line> moves{{"", "The start", 0}};
    std::string moment;
    for (const auto& entry : match.history().entries) {
        const auto* words = words_of(entry.line);
        const auto place = places.contains(entry.number) ? places[entry.number] : moves.back().place;
        if (entry.number == 0) {
            if (const auto text = aside_for(entry, match.game().rules()); !text.empty())
                moves.push_back({"", text, place, std::nullopt, true});
            continue;
        }
        if (const auto now = places.contains(entry.number) ? moment_of(steps[place - 1].progress, match.game().rules()) : moment;
            std::exchange(moment, now) != now)
            moves.push_back({"", now, place, std::nullopt, true});
        auto& line = moves.emplace_back(Line{std::to_string(entry.number), "", place});
        if (gravest.contains(entry.number))
            line.kind = gravest[entry.number];
        const bool is_void = match.is_taken_back(entry.number);
        if (places.contains(entry.number))
            line.words = words_of_step(logic, place - 1, is_void);
        else
            line.text = words_of_unplayed(match, *words, is_void);
        for (auto [comment, end] = match.history().comments.equal_range(entry.number); comment != end; ++comment)
            moves.push_back({"", "“" + comment->second + "”", place, std::nullopt, true});
    }
    moves.push_back({"", "Now", logic.present()});
    return {verdict_of(settled), match.checked().moves > 0 ? counts_of(match.checked().moves, settled) : "", std::move(moves),
            std::move(findings)};
}

RecordView record_view(const CheckedVassalGame& checked)
{
    const auto& record = checked.record;
    std::map<std::size_t, Finding::Kind> gravest;
    std::vector<RecordView::Line> findings;
    for (const auto& finding : checked.findings) {
        const auto place = place_of(record, finding.origin);
        findings.push_back(
            {finding.origin.line > 0 ? std::to_string(finding.origin.line) : "", finding.message, place, finding.kind});
        auto& kind = gravest.try_emplace(place, finding.kind).first->second;
        kind = std::min(kind, finding.kind);
    }
    std::vector<RecordView::Line> steps;
    std::size_t place = 0;
    const auto add = [&](const std::string& number, const Words& lines) {
        if (!lines.empty() || gravest.contains(place))
            steps.push_back(
                {number, join(lines, "; "), place, gravest.contains(place) ? std::optional(gravest[place]) : std::nullopt});
        ++place;
    };
    for (const auto& file : record.files) {
        add("", {"The start of " + file.name});
        for (int number = 1; const auto& step : file.steps)
            add(std::to_string(number++), vassal::words_of(record, step));
    }
    return {checked.verdict(), checked.counts(), std::move(steps), std::move(findings)};
}

} // namespace provost
