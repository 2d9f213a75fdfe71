#include "checker/tournament/standings.hpp"

#include <cmath>
#include <functional>
#include <map>
#include <tuple>

namespace provost {
namespace {

/// Each finished game, once from each player's side.
template <class Visit>
void visit_results(std::map<std::string, Placing*>& placings, const std::vector<Bout>& bouts, Visit visit)
{
    for (const auto& bout : bouts) {
        const auto points = bout.is_bye() ? std::nullopt : bout.points;
        for (std::size_t seat = 0; points && seat < 2; ++seat)
            visit(*placings.at(bout.players.at(seat)), *placings.at(bout.players.at(1 - seat)), points->at(seat));
    }
}

auto main_scores(const Placing& placing)
{
    return std::tuple(placing.points, placing.opponents_points, placing.beaten_points);
}

} // namespace

std::string points_in_words(double points)
{
    const auto whole = std::floor(points);
    const auto quarters = static_cast<std::size_t>(std::lround(4 * (points - whole)));
    return (whole == 0 && quarters > 0 ? "" : format_number(whole)) +
           std::to_array<const char*>({"", "¼", "½", "¾"}).at(quarters);
}

std::string Bout::score() const
{
    return points && !is_bye() ? points_in_words(points->front()) + "–" + points_in_words(points->back()) : "";
}

std::vector<Placing> standings_of(const Words& players, const std::vector<Bout>& bouts)
{
    std::vector<Placing> table(players.size());
    std::map<std::string, Placing*> placings;
    for (std::size_t place = 0; place < players.size(); ++place)
        (placings[players[place]] = &table[place])->player = players[place];
    for (const auto& bout : bouts) {
        if (bout.is_bye()) {
            ++placings.at(bout.players.front())->byes;
            ++placings.at(bout.players.front())->points;
        }
    }
    visit_results(placings, bouts, [](Placing& own, const Placing& /*other*/, double points) {
        own.points += points;
        own.wins += points == 1 ? 1 : 0;
        own.draws += points > 0 && points < 1 ? 1 : 0;
        own.losses += points == 0 ? 1 : 0;
    });
    visit_results(placings, bouts, [](Placing& own, const Placing& other, double points) {
        own.opponents_points += other.points;
        own.beaten_points += points * other.points;
    });
    visit_results(placings, bouts, [](Placing& own, const Placing& other, double points) {
        own.mutual_points += main_scores(own) == main_scores(other) ? points : 0;
    });
    const auto scores = [](const Placing& placing) { return std::pair(main_scores(placing), placing.mutual_points); };
    std::ranges::stable_sort(table, std::greater{}, scores);
    for (std::size_t place = 0; place < table.size(); ++place)
        table[place].rank =
            place > 0 && scores(table[place]) == scores(table[place - 1]) ? table[place - 1].rank : static_cast<int>(place) + 1;
    return table;
}

} // namespace provost
