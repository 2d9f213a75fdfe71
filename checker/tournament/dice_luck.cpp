#include "checker/tournament/dice_luck.hpp"

#include <boost/math/distributions/binomial.hpp>
#include <fmt/core.h>

#include <array>
#include <cmath>
#include <numeric>

namespace provost {
namespace {

/// With fewer, only a die that is wildly off could be told from a fair one.
constexpr int least_rolls_a_face = 5;

double two_sided_chance(int hits, int rolls, double share)
{
    const boost::math::binomial binomial(rolls, share);
    const double at_least = hits == 0 ? 1 : cdf(complement(binomial, hits - 1));
    return std::min(1.0, 2 * std::min(cdf(binomial, hits), at_least));
}

} // namespace

std::string_view name_of(Luck::Reading reading)
{
    constexpr auto names = std::to_array<std::string_view>({"too few", "ordinary", "unusual"});
    return names.at(static_cast<std::size_t>(reading));
}

std::string Luck::in_words() const
{
    if (reading == Reading::too_few)
        return fmt::format("too few rolls to tell; it takes {}", least_rolls_a_face * sides);
    if (reading == Reading::ordinary)
        return "nothing out of the ordinary";
    const auto odds = chance < 1e-6 ? std::string("a million") : fmt::format("{:.0f}", std::floor(1 / chance));
    return fmt::format("unusual: {}. Fair dice show the like in at most 1 audit in {}", oddest, odds);
}

std::vector<Luck> weigh_luck(const FaceCounts& counts)
{
    std::vector<Luck> all;
    int tests = 0;
    for (const auto& [key, faces] : counts) {
        auto& luck = all.emplace_back(Luck{key.first, key.second, faces, std::accumulate(faces.begin(), faces.end(), 0)});
        if (luck.sides < 2 || luck.rolls < least_rolls_a_face * luck.sides)
            continue;
        luck.reading = Luck::Reading::ordinary;
        const auto test = [&](int lowest, int highest) {
            const int hits = std::accumulate(luck.faces.begin() + lowest - 1, luck.faces.begin() + highest, 0);
            const double share = 1.0 * (highest - lowest + 1) / luck.sides;
            ++tests;
            if (const double chance = two_sided_chance(hits, luck.rolls, share); chance < luck.chance) {
                luck.chance = chance;
                luck.oddest = fmt::format("{} of {} show {}, where about {:.0f} would", hits, luck.rolls,
                                          lowest == highest ? std::to_string(lowest) : fmt::format("{} or more", lowest),
                                          share * luck.rolls);
            }
        };
        for (int face = 1; face <= luck.sides; ++face)
            test(face, face);
        test(luck.sides / 2 + 1, luck.sides);
    }
    for (auto& luck : all) {
        luck.chance = std::min(1.0, luck.chance * std::max(tests, 1));
        if (luck.chance <= false_alarm_rate)
            luck.reading = Luck::Reading::unusual;
    }
    return all;
}

} // namespace provost
