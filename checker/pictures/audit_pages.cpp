#include "checker/pictures/audit_pages.hpp"

#include "checker/pictures/game_page.hpp"
#include "checker/report/html.hpp"
#include "checker/report/report.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/art/cairo_pen.hpp"
#include "module-format/base/hash.hpp"

#include <fmt/format.h>

namespace provost {
namespace {

std::string page_name(std::size_t place)
{
    return fmt::format("game-{}.html", place + 1);
}

std::string table_row(const Words& cells, std::string_view cell = "td")
{
    std::string row = "<tr>";
    for (const auto& text : cells)
        row += html::tag(cell, text);
    return row + "</tr>\n";
}

std::string listing(std::string_view heading, const Words& items)
{
    std::string list;
    for (const auto& item : items)
        list += html::tag("li", item);
    return items.empty() ? "" : fmt::format("{}<ul>{}</ul>\n", html::tag("h2", heading), list);
}

std::string directors_part(const AuditedGame& game)
{
    auto table = table_row({"Player", "Time used", "Faults"}, "th");
    for (const auto& player : game.players) {
        Words faults;
        for (const auto& [rule, count] : player.faults)
            faults.push_back(fmt::format("{} against {}", count, rule));
        const auto days = player.days;
        table += table_row({player.title(), days ? counted(static_cast<std::size_t>(*days), "day") : "not recorded",
                            faults.empty() ? "none" : join(faults, "; ")});
    }
    return "<p><a href=\"index.html\">All games</a></p>\n<table class=\"wide\">" + table + "</table>\n" +
           listing("Where the copies differ", game.divergences) + listing("Waivers and rulings", game.decisions) +
           listing("Files", game.files.all);
}

std::string whole_table(const std::vector<Words>& rows)
{
    std::string table = "<table class=\"wide\">\n";
    for (const auto& row : rows)
        table += table_row(row, &row == rows.data() ? "th" : "td");
    return table + "</table>\n";
}

std::string reminders_part(std::string_view heading, const std::vector<Reminder>& reminders)
{
    Words texts;
    for (const auto& reminder : reminders)
        texts.push_back(reminder.text);
    return listing(heading, texts);
}

std::string event_part(const Audit& audit)
{
    if (audit.event.bouts.empty())
        return reminders_part("Late", audit.event.late);
    return "<h2>Standings</h2>\n" + whole_table(standings_table(audit)) + "<p>" + html::tag("small", tie_breaks) +
           "</p>\n<h2>Results</h2>\n" + whole_table(results_table(audit)) + reminders_part("Late", audit.event.late);
}

std::string luck_plot(const Luck& luck)
{
    constexpr int width = 260;
    constexpr int height = 90;
    const auto surface = make_surface(2 * width, 2 * height);
    const CairoPen pen(surface);
    pen.shift({}, 2);
    draw_luck(pen, luck, {0, 0, width, height}, black);
    return fmt::format(R"(<img width="{}" alt="From 1 up: {}" src="data:image/png;base64,{}">)", width,
                       fmt::join(luck.faces, ", "), base64_of(png_of(surface)));
}

} // namespace

void draw_luck(const Pen& pen, const Luck& luck, const Rect& room, Color ink)
{
    constexpr double line = 13;
    const double fair = 1.0 * luck.rolls / luck.sides;
    const double scale = (room.height - 2 * line - 4) / std::max(1.0 * std::ranges::max(luck.faces), fair);
    const double pitch = room.width / luck.sides;
    const double floor = room.y + room.height - line - 2;
    const auto color = Color::of(luck.reading == Luck::Reading::unusual ? 0xd98324 : 0x5b84b8);
    for (int face = 0; const int count : luck.faces) {
        const double middle = room.x + pitch * (face++ + 0.5);
        pen.box({middle - 0.38 * pitch, floor - count * scale, 0.76 * pitch, count * scale}).fill(color);
        if (pitch < 12)
            continue;
        pen.write(std::to_string(face), {middle, floor + 1}, {.size = 10, .color = ink, .bold = true, .rise = 0, .room = pitch});
        pen.write(std::to_string(count), {middle, floor - std::max(1.0 * count, fair) * scale - 1},
                  {.size = 10, .color = ink, .rise = 1, .room = pitch});
    }
    pen.line({{room.x, floor - fair * scale}, {room.x + room.width, floor - fair * scale}}).stroke(ink, 1, {4, 3});
}

AuditHooks page_writers(const std::filesystem::path& folder, const AuditPlan& plan)
{
    const auto on_game = [folder, &plan](std::size_t place, const AuditedGame& game, const ModuleFiles& files,
                                         const History& history, const CheckedGame& checked) {
        Album album(files.trees());
        save_file(folder / page_name(place),
                  write_game_page(files.module, history, checked, {plan.trust}, album, directors_part(game)));
    };
    const auto on_vassal_game = [folder](std::size_t place, const AuditedGame& game, const CheckedVassalGame& checked) {
        save_file(folder / page_name(place), write_game_page(checked, directors_part(game)));
    };
    return {on_game, on_vassal_game};
}

std::string write_standings_page(const Audit& audit)
{
    return page_of(audit.name, html::tag("h1", audit.name) + html::tag("p", "As of " + written(audit.today) + ".") +
                                   event_part(audit) + reminders_part("Awaiting the director", audit.event.to_rule));
}

std::string write_audit_page(const Audit& audit)
{
    auto body = html::tag("h1", audit.name) + verdict_paragraph(audit.verdict(), audit.counts()) +
                reminders_part("For your ruling", audit.event.to_rule) + event_part(audit) +
                "<h2>Games</h2>\n<table class=\"wide\">\n" +
                table_row({"", "Game", "Players", "Verdict", "Moves", "Faults", "Time used", "Position"}, "th");
    for (std::size_t place = 0; const auto& game : audit.games) {
        const auto title = game.error.empty()
                               ? fmt::format("<a href=\"{}\">{}</a>", page_name(place), html::escaped(game.title()))
                               : html::escaped(game.title());
        const auto cells = table_row({players_of(game), std::string(name_of(game.verdict)), std::to_string(game.moves),
                                      game.error + faults_of(game), time_used_in(game), game.status});
        body += fmt::format("<tr class=\"{}\"><td>{}</td><td>{}</td>{}", name_of(game.verdict), ++place, title,
                            cells.substr(std::string_view("<tr>").size()));
    }
    Words requests;
    for (std::size_t number = 1; const auto& game : audit.games) {
        for (const auto& request : game.requests)
            requests.push_back(fmt::format("Game {}: {}", number, request.in_words()));
        ++number;
    }
    body += "</table>\n" + listing("Dice taken back, and upgrades", requests) +
            listing("Games not handed in", audit.not_handed_in) + listing("Files that hold no game", audit.passed_over) +
            "<h2>Dice</h2>\n";
    body += html::tag(
        "p", audit.luck.empty()
                 ? "None were rolled."
                 : fmt::format("Each player's dice over all his games. The dashed line is what a fair die gives on average. With "
                               "fair dice, someone is called "
                               "unusual in at most {:.0f}% of audits. Unusual dice are a reason to look, and prove nothing.",
                               100 * false_alarm_rate));
    body += "<table>\n";
    for (const auto& luck : audit.luck)
        body += fmt::format("<tr class=\"{}\">{}<td>{}</td>{}</tr>\n", luck.reading == Luck::Reading::unusual ? "unchecked" : "",
                            html::tag("td", luck.player), luck_plot(luck),
                            html::tag("td", fmt::format("{} of a d{}: {}.", counted(static_cast<std::size_t>(luck.rolls), "roll"),
                                                        luck.sides, luck.in_words())));
    return page_of(audit.name, body + "</table>\n");
}

} // namespace provost
