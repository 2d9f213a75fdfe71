#include "checker/pictures/game_page.hpp"
#include "checker/pictures/page.hpp"
#include "checker/pictures/vassal_scene.hpp"
#include "checker/report/html.hpp"
#include "checker/report/report.hpp"
#include "checker/vassal/digest.hpp"

#include <fmt/core.h>

namespace provost {
namespace {

class VassalPhotographer {
public:
    explicit VassalPhotographer(const CheckedVassalGame& checked) : record_(checked.record), stage_(checked) {}

    std::string of_finding(const Finding& finding)
    {
        const auto snapshot = snapshot_at(record_, place_of(record_, finding.origin));
        const auto spots = stage_.spots_of(snapshot);
        const auto sheet = spots.empty() ? std::nullopt : stage_.sheet_of(spots.back());
        if (!sheet)
            return "";
        Rect view;
        for (const auto& [map, at] : spots)
            view = map == spots.back().map ? view.with(Rect::around({1.0 * at.x, 1.0 * at.y}, 420, 320)) : view;
        return picture(*sheet, snapshot, view, 620, "The position after the step");
    }

    std::string of_end()
    {
        const auto snapshot = snapshot_at(record_, last_place(record_));
        std::set<std::size_t> sheets;
        for (const auto& [counter, state] : snapshot.counter_states)
            sheets.insert(stage_.sheet_of(state.spot).value_or(0));
        std::string pictures;
        for (const auto sheet : sheets) {
            const auto size = stage_.size_of(sheet);
            const auto& name = stage_.board().maps()[sheet].name;
            pictures += html::tag("h3", name) +
                        picture(sheet, snapshot, {0, 0, size.x, size.y}, std::clamp(std::max(size.x, size.y), 1.0, 2400.0), name);
        }
        return pictures;
    }

private:
    std::string picture(std::size_t map, const vassal::Snapshot& snapshot, const Rect& view, double longest,
                        const std::string& description)
    {
        const Sheet sheet(stage_.board(), map, stage_.size_of(map));
        Scene scene{&sheet};
        stage_.dress(scene, map, snapshot);
        Album none({});
        Renderer renderer(none);
        return photograph(renderer, scene, view.within(sheet.extent()), longest, description);
    }

    const vassal::Record& record_;
    VassalStage stage_;
};

std::string anchor_of(std::size_t file, int step)
{
    return fmt::format("s{}-{}", file, step);
}

std::string digest_rows(std::span<const Digest::Line> lines, std::size_t file)
{
    std::string rows;
    for (const auto& [text, step] : lines)
        rows += fmt::format("<tr><td>{}</td>{}</tr>\n",
                            step > 0 ? fmt::format(R"(<a href="#{}">{}</a>)", anchor_of(file, step), step) : "",
                            html::tag("td", text));
    return "<table class=\"digest\">\n" + rows + "</table>\n";
}

std::string digest_pages(const CheckedVassalGame& checked)
{
    std::string pages;
    for (std::size_t file = 0; const auto& digest : digests_of(checked)) {
        pages += html::tag("h2", "Digest of " + std::filesystem::path(digest.file).filename().string()) +
                 html::tag("p", digest.summary);
        for (const auto& [title, lines, lead] : digest.sections) {
            pages += html::tag("h4", title) + digest_rows(std::span(lines).first(lead), file);
            if (lead < lines.size())
                pages += fmt::format("<details><summary>{} more</summary>\n{}</details>\n", lines.size() - lead,
                                     digest_rows(std::span(lines).subspan(lead), file));
        }
        ++file;
    }
    return pages;
}

std::string step_table(const CheckedVassalGame& checked)
{
    std::multimap<std::pair<std::string, int>, std::size_t> by_step;
    for (std::size_t place = 0; const auto& finding : checked.findings)
        by_step.emplace(std::pair(finding.origin.file, finding.origin.line), place++);
    std::string rows;
    for (const auto& file : checked.record.files) {
        const auto own = static_cast<std::size_t>(&file - checked.record.files.data());
        rows += fmt::format("<tr><th colspan=\"3\">{}</th></tr>\n",
                            html::escaped(std::filesystem::path(file.name).filename().string()));
        for (int number = 0; const auto& step : file.steps) {
            std::vector<std::size_t> places;
            for (auto [each, end] = by_step.equal_range({file.name, ++number}); each != end; ++each)
                places.push_back(each->second);
            auto lines = vassal::words_of(checked.record, step);
            std::ranges::transform(lines, lines.begin(), [](const std::string& line) { return html::escaped(line); });
            if (!lines.empty() || !places.empty())
                rows += move_row(number, fmt::format(R"(<a id="{}"></a>{})", anchor_of(own, number), join(lines, "<br>")),
                                 checked.findings, places);
        }
    }
    return "<table>\n" + rows + "</table>\n";
}

std::string roll_table(const vassal::Record& record)
{
    std::map<std::pair<std::string, std::string>, Words> results;
    for (const auto& file : record.files) {
        for (const auto& step : file.steps) {
            const auto* player = record.player_of(step);
            for (const auto& roll : step.rolls)
                results[{player != nullptr ? player->name : "Unknown", roll.button}].push_back(
                    roll.result + (roll.is_undone ? " (undone)" : ""));
        }
    }
    std::string rows;
    for (const auto& [key, rolled] : results)
        rows += fmt::format("<tr>{}{}{}</tr>\n", html::tag("td", key.first), html::tag("td", key.second),
                            html::tag("td", join(rolled, "; ")));
    return rows.empty() ? html::tag("p", "None were rolled.")
                        : html::tag("p", "As VASSAL reported them, in order. Nothing proves that a log was made only once.") +
                              "<table>\n" + rows + "</table>\n";
}

} // namespace

std::string write_game_page(const CheckedVassalGame& checked, const std::string& preface)
{
    VassalPhotographer photographer(checked);
    const auto& name = checked.rules->build().name;
    auto body = html::tag("h1", name) + verdict_paragraph(checked.verdict(), checked.counts()) +
                html::tag("p", join(facts_of(checked), " "));
    body += preface + digest_pages(checked) + "<h2>Findings</h2>\n" +
            html::tag("p", checked.findings.empty() ? "There are none." : "");
    for (std::size_t place = 0; const auto& finding : checked.findings) {
        body += finding_article(finding, place, "step", place < most_pictures ? photographer.of_finding(finding) : "");
        ++place;
    }
    body += "<h2>Last position</h2>\n" + photographer.of_end();
    body += "<h2>Dice</h2>\n" + roll_table(checked.record) + "<h2>Steps</h2>\n" + step_table(checked);
    return page_of(fmt::format("{}: {}", name, name_of(checked.verdict())), body);
}

} // namespace provost
