#include "checker/vassal/turn_reader.hpp"

#include "checker/vassal/phase_search.hpp"

#include <fmt/core.h>

namespace provost {
namespace {

/// Goes through the record phase by phase, with all the readings that are still open.
class TurnReader {
public:
    TurnReader(const Evidence& evidence, const std::map<std::size_t, std::string>& picks) : evidence_(evidence), picks_(picks) {}

    ReadGame read(TurnReading start)
    {
        std::vector<TurnReading> open;
        open.push_back(std::move(start));
        for (;;) {
            auto pass = search(std::move(open), Tolerance::strict, false, npos);
            if (!pass.past.empty())
                return conclude(std::move(pass.past));
            open = get_past(std::move(pass));
        }
    }

private:
    /// A reading as one of its phases began, and how far the record could be followed from there.
    struct Start {
        TurnReading reading;
        std::size_t reach = 0;
    };

    struct Pass {
        std::vector<TurnReading> past; ///< those that got beyond the goal, or to the end
        std::deque<Start> recent;
        std::optional<TurnReading> furthest;
        std::size_t reach = 0;
        std::optional<std::size_t> reach_forgotten; ///< the greatest of the starts that are no longer among the recent
        bool has_tried_all = true;
        const Property* assumed = nullptr;
    };

    static void note_reach(Pass& pass, std::size_t cursor)
    {
        pass.recent.back().reach = std::max(pass.recent.back().reach, cursor);
        pass.reach = std::max(pass.reach, cursor);
    }

    /// The one from which least came.
    static void forget_a_start(Pass& pass)
    {
        const auto least = std::ranges::min_element(pass.recent.begin(), pass.recent.end() - 1, {}, &Start::reach);
        pass.reach_forgotten = std::max(pass.reach_forgotten.value_or(0), least->reach);
        pass.recent.erase(least);
    }

    static void note_dead_end(Pass& pass, TurnReading reading)
    {
        note_reach(pass, reading.tally.cursor);
        if (!pass.furthest || reading.tally.beats(pass.furthest->tally))
            pass.furthest = std::move(reading);
    }

    Pass search(std::vector<TurnReading> open, Tolerance tolerance, bool is_thorough, std::size_t goal)
    {
        constexpr std::size_t most_recent = 24;
        constexpr std::size_t most_open = 60;
        const PhaseSearch::Brief brief{evidence_, read_.steps, picks_, tolerance, is_thorough};
        const auto is_behind = [](const TurnReading& a, const TurnReading& b) {
            return std::tuple(a.tally.cursor, a.game.progress().turn, a.game.progress().phase) <
                   std::tuple(b.tally.cursor, b.game.progress().turn, b.game.progress().phase);
        };
        Pass pass;
        std::unordered_map<std::uint64_t, Tally> met;
        while (!open.empty()) {
            const auto next = std::ranges::min_element(open, is_behind);
            pass.recent.push_back({std::move(*next)});
            open.erase(next);
            if (pass.recent.size() > most_recent)
                forget_a_start(pass);
            note_reach(pass, pass.recent.back().reading.tally.cursor);
            auto found = PhaseSearch(brief, pass.recent.back().reading).run();
            pass.has_tried_all = pass.has_tried_all && found.has_tried_all;
            pass.assumed = found.assumed != nullptr ? found.assumed : pass.assumed;
            append(twins_, found.twins);
            for (auto& way : found.ways) {
                note_reach(pass, way.tally.cursor);
                const bool is_done = way.tally.cursor == evidence_.clues.size();
                const auto [known, is_new] =
                    met.try_emplace(hash_of(way.game, way.tally, is_done ? Likeness::outcome : Likeness::whole), way.tally);
                if (!is_new && way.tally.oddness == known->second.oddness)
                    twins_.emplace_back(known->second.last, way.tally.last);
                if (is_new || way.tally.beats(known->second))
                    (is_done || way.tally.cursor > goal ? pass.past : open).push_back(std::move(way));
            }
            if (found.furthest)
                note_dead_end(pass, std::move(*found.furthest));
            for (; open.size() > most_open; pass.has_tried_all = false)
                open.erase(std::ranges::min_element(open, is_behind));
        }
        std::ranges::stable_sort(pass.past, {},
                                 [](const TurnReading& each) { return std::pair(each.tally.penalty, each.tally.oddness); });
        return pass;
    }

    /// The readings from which the clue at which all came to grief, or the rolls before it, might be taken otherwise.
    std::vector<TurnReading> starts_to_retry(const Pass& failed)
    {
        const auto& clues = evidence_.clues;
        auto earliest = failed.reach;
        for (auto after = failed.reach;
             after > 0 && clues[after - 1].sending + 1 >= clues[failed.reach].sending && earliest == failed.reach; --after)
            earliest = clues[after - 1].sort == Clue::Sort::roll ? after - 1 : earliest;
        // A turn of the track may have come too soon.
        while (earliest > 0 && clues[earliest - 1].sort == Clue::Sort::track)
            --earliest;
        if (failed.reach_forgotten >= earliest)
            guessed_.insert(clues[failed.reach].sending);
        std::vector<TurnReading> starts;
        for (const auto& start : failed.recent) {
            if (start.reach >= earliest)
                starts.push_back(start.reading);
        }
        return starts.empty() ? std::vector{failed.recent.back().reading} : starts;
    }

    /// Readings of a clue are told apart by how they fare up to the end of the next sending.
    [[nodiscard]] std::size_t horizon_of(std::size_t clue) const
    {
        const auto& clues = evidence_.clues;
        const auto beyond = std::ranges::upper_bound(clues, clues[clue].sending + 1, {}, &Clue::sending);
        constexpr std::size_t farthest = 400;
        return std::min(static_cast<std::size_t>(beyond - clues.begin()) - 1, clue + farthest);
    }

    /// Those that reach the horizon, or else the one that gets furthest, if that is beyond the clue.
    static std::vector<TurnReading> survivors(Pass& pass, std::size_t clue)
    {
        if (pass.past.empty() && pass.furthest && pass.furthest->tally.cursor > clue)
            return {*pass.furthest};
        return pass.past;
    }

    std::vector<TurnReading> get_past(Pass failed)
    {
        auto starts = starts_to_retry(failed);
        auto strict = search(starts, Tolerance::strict, true, horizon_of(failed.reach));
        while (strict.past.empty() && strict.reach > failed.reach) {
            failed = std::move(strict);
            starts = starts_to_retry(failed);
            strict = search(starts, Tolerance::strict, true, horizon_of(failed.reach));
        }
        if (!strict.past.empty())
            return std::move(strict.past);
        if (!strict.has_tried_all)
            guessed_.insert(evidence_.clues[failed.reach].sending);
        auto lenient = search(starts, Tolerance::lenient, true, horizon_of(failed.reach));
        if (!lenient.past.empty())
            return std::move(lenient.past);
        if (!lenient.has_tried_all)
            guessed_.insert(evidence_.clues[failed.reach].sending);
        auto faulty = search(starts, Tolerance::one_fault, true, horizon_of(failed.reach));
        // Leniency that only puts the trouble off explains nothing.
        if (auto further = survivors(lenient, failed.reach);
            !further.empty() && faulty.past.empty() && lenient.reach >= faulty.reach)
            return further;
        auto nearest = survivors(faulty, failed.reach);
        if (nearest.empty()) {
            faulty = search({failed.furthest.value_or(failed.recent.back().reading)}, Tolerance::anything, false, failed.reach);
            nearest = survivors(faulty, failed.reach);
        }
        if (nearest.empty())
            throw Unusable(evidence_.clues[failed.reach].happening.origin(),
                           "The module's scripts fail, and the game cannot be followed from here.");
        std::string doubt;
        if (lenient.assumed != nullptr)
            doubt = fmt::format("it hangs on \"{}\", which the earlier files would tell", lenient.assumed->name);
        // Readings of one fault that differ in nothing else stay open.
        std::erase_if(nearest,
                      [least = nearest.front().tally.penalty](const TurnReading& other) { return other.tally.penalty > least; });
        for (auto& reading : nearest) {
            cast_doubt(reading.tally, doubt);
            reading.tally.penalty = 0;
        }
        return nearest;
    }

    /// On its latest fault.
    void cast_doubt(const Tally& tally, const std::string& doubt)
    {
        for (auto place = tally.last; place != ReadStep::none && !doubt.empty(); place = read_.steps[place].before) {
            if (auto& flaw = read_.steps[place].flaw; flaw && flaw->sort <= Flaw::Sort::spare_roll) {
                flaw->doubt = flaw->doubt.empty() ? doubt : flaw->doubt;
                return;
            }
        }
    }

    /// A search that was given up leaves a guess, and any fault in that sending or beside it may come of that.
    void excuse_if_guessed(std::optional<Flaw>& flaw) const
    {
        if (!flaw || flaw->sort > Flaw::Sort::spare_roll || !flaw->doubt.empty())
            return;
        const auto sending = evidence_.clues[flaw->clue].sending;
        if (guessed_.contains(sending - 1) || guessed_.contains(sending) || guessed_.contains(sending + 1))
            flaw->doubt = "the steps could be read in more ways than can be tried";
    }

    /// Notes where another reading parts from the best, if that is at a roll.
    void add_fork(const std::vector<std::size_t>& best, std::size_t last, bool matters)
    {
        const auto& steps = read_.steps;
        const auto is_attack = [&](std::size_t place) {
            return steps[place].opens_deed && evidence_.clues[steps[place].clue].sort == Clue::Sort::roll &&
                   !steps[place].move.value_or(Move{}).args.empty();
        };
        const auto other = steps.chain(last);
        const auto shared = std::ranges::mismatch(best, other);
        const auto has_fault_by = [&](std::size_t roll) {
            return std::any_of(shared.in1, best.end(), [&](std::size_t place) {
                const auto& flaw = steps[place].flaw;
                return flaw && flaw->sort <= Flaw::Sort::spare_roll &&
                       evidence_.clues[flaw->clue].sending <= evidence_.clues[roll].sending + 1;
            });
        };
        for (const auto way : std::span(shared.in2, other.end())) {
            const auto own = std::find_if(shared.in1, best.end(), [&](std::size_t place) {
                return is_attack(place) && steps[place].clue == steps[way].clue;
            });
            const auto is_alike = [&](std::size_t place) {
                return std::ranges::is_permutation(pieces_among(steps[place].move.value_or(Move{}).args),
                                                   pieces_among(steps[way].move.value_or(Move{}).args));
            };
            if (!is_attack(way) || own == best.end() || is_alike(*own))
                continue;
            if (has_fault_by(steps[way].clue))
                return;
            auto fork = std::ranges::find(read_.forks, *own, [](const ReadGame::Fork& each) { return each.ways.front(); });
            if (fork == read_.forks.end())
                fork = read_.forks.insert(fork, {{*own}, matters});
            if (std::ranges::none_of(fork->ways, is_alike) && fork->matters == matters)
                fork->ways.push_back(way);
            return;
        }
    }

    ReadGame conclude(std::vector<TurnReading> finished)
    {
        read_.tally = finished.front().tally;
        const auto best = read_.steps.chain(read_.tally.last);
        for (const auto place : best)
            excuse_if_guessed(read_.steps[place].flaw);
        for (const auto& other : std::span(finished).subspan(1)) {
            if (other.tally.oddness == read_.tally.oddness && hash_of(other.game, other.tally, Likeness::outcome) !=
                                                                  hash_of(finished.front().game, read_.tally, Likeness::outcome))
                add_fork(best, other.tally.last, true);
        }
        for (const auto& [kept, dropped] : twins_) {
            if (std::ranges::binary_search(best, kept))
                add_fork(best, dropped, false);
        }
        return std::move(read_);
    }

    const Evidence& evidence_;
    const std::map<std::size_t, std::string>& picks_;
    ReadGame read_;
    std::set<int> guessed_; ///< the sendings in which a search was given up
    std::vector<std::pair<std::size_t, std::size_t>> twins_;
};

} // namespace

ReadGame read_turns(const Evidence& evidence, TurnReading start, const std::map<std::size_t, std::string>& picks)
{
    return TurnReader(evidence, picks).read(std::move(start));
}

} // namespace provost
