// VASSAL's files do not name their game. One follows another if it starts where that ends, or nearly.
#include "checker/play/vassal_shelf.hpp"
#include "checker/tournament/game_files.hpp"
#include "module-format/base/hash.hpp"

#include <fmt/core.h>

#include <mutex>

namespace provost {

namespace fs = std::filesystem;

namespace {

/// By name and not by id, since Refresh Counters gives new ones. It is sorted.
using Placings = std::vector<std::pair<vassal::Spot, std::string>>;

struct VassalFile {
    std::string name;
    fs::path module;
    std::string error;
    std::string hash;                                      ///< of its commands
    std::set<std::pair<std::string, std::string>> players; ///< each side and name
    std::vector<std::uint64_t> moves;                      ///< a hash of each step that moves something
    Placings start;
    Placings end;
    vassal::Moment first_moment;
    vassal::Moment last_moment;
    Words copies;
};

using Chain = std::vector<VassalFile*>;

void read_ends(VassalFile& file, Worker& worker)
{
    const auto rules = worker.vassal_rules(file.module);
    const auto record = vassal::read_record(rules->build(), rules->catalog(), worker.read_vassal({file.name}));
    const auto& own = record.files.front();
    for (const auto& [counter_states, placings] : {std::pair(&own.start, &file.start), {&own.end, &file.end}}) {
        for (const auto& [counter, state] : *counter_states) {
            if (state.spot.is_on_map())
                placings->emplace_back(state.spot, state.face->type->name);
        }
        std::ranges::sort(*placings);
    }
    for (const auto& step : own.steps) {
        std::string moves;
        for (const auto& change : step.changes)
            moves += fmt::format("{} {} {};", record.ids[change.counter], change.after.spot.at.x, change.after.spot.at.y);
        if (!moves.empty())
            file.moves.push_back(quick_hash(moves));
    }
    for (const auto& player : record.players) {
        if (!player.side.empty())
            file.players.emplace(player.side, player.name);
    }
    file.first_moment = *own.opening.moment;
    file.last_moment = *own.last().moment;
}

std::size_t differences(const Placings& a, const Placings& b)
{
    Placings lacked;
    std::ranges::set_difference(a, b, std::back_inserter(lacked));
    return lacked.size();
}

/// How sure a join must be.
enum class Fit : std::uint8_t { exact, with_substitute, near };

bool has_same_players(const VassalFile& last, const VassalFile& next, Fit fit)
{
    const auto has_stayed = [&](const auto& player) { return next.players.contains(player); };
    const auto gone = std::ssize(last.players) - std::ranges::count_if(last.players, has_stayed);
    return gone == 0 || (fit == Fit::with_substitute && gone == 1 && last.players.size() > 1);
}

/// A log that was begun before stepping through the last one starts where that starts, and holds its moves again.
bool is_appended(const VassalFile& last, const VassalFile& next)
{
    if (last.moves.empty() || next.moves.size() <= last.moves.size() || next.start != last.start)
        return false;
    std::size_t same = 0;
    for (std::size_t place = 0; place < last.moves.size(); ++place)
        same += last.moves[place] == next.moves[place] ? 1U : 0U;
    return 2 * same > last.moves.size();
}

/// How far the later chain starts from where the earlier ends. Nothing if it cannot follow.
std::optional<std::size_t> gap_between(const Chain& earlier, const Chain& later, Fit fit)
{
    const auto& last = *earlier.back();
    const auto& next = *later.front();
    if (&earlier == &later || last.module != next.module || !has_same_players(last, next, fit))
        return std::nullopt;
    if (fit != Fit::with_substitute && is_appended(last, next))
        return 0;
    if (vassal::is_set_back(last.last_moment, next.first_moment))
        return std::nullopt;
    const auto gap = differences(next.start, last.end);
    // Every game of a scenario starts alike, so a file must be nearer to the other's end than to its start.
    const bool is_nearer = gap < differences(next.start, earlier.front()->start) ||
                           (gap == 0 && earlier.front()->first_moment.order < next.first_moment.order);
    const bool is_neighbour =
        fs::path(last.name).parent_path() == fs::path(next.name).parent_path() && is_named_earlier(last.name, next.name);
    return is_nearer && (gap == 0 || (is_neighbour && fit == Fit::near)) ? std::optional(gap) : std::nullopt;
}

void join_chains(std::vector<Chain>& chains, Fit fit)
{
    for (auto& later : chains) {
        Chain* best = nullptr;
        auto least = std::numeric_limits<std::size_t>::max();
        for (auto& earlier : chains) {
            if (const auto gap = earlier.empty() || later.empty() ? std::nullopt : gap_between(earlier, later, fit);
                gap && *gap < least)
                std::tie(best, least) = std::pair(&earlier, *gap);
        }
        if (best != nullptr)
            append(*best, std::exchange(later, {}));
    }
    std::erase(chains, Chain{});
}

} // namespace

std::vector<GameFiles> chain_vassal_files(Workers& workers, const Words& names, const std::vector<fs::path>& module_places)
{
    VassalShelf shelf(module_places);
    std::vector<VassalFile> files(names.size());
    std::mutex shelf_lock;
    workers.share_out("Reading VASSAL's files", names.size(), [&](std::size_t place, Worker& worker) {
        auto& file = files[place];
        file.name = names[place];
        try {
            const auto game = vassal::open_saved_game(worker.read_vassal({file.name}).front().bytes, file.name);
            file.hash = hash_of(game.commands);
            if (const std::scoped_lock lock(shelf_lock);
                const auto module = shelf.find(game, (worker.plan().folder / file.name).parent_path()))
                file.module = *module;
            else
                throw Unusable(
                    {file.name},
                    game.module.empty()
                        ? "This old VASSAL file does not name its module. Put that, and no other, in its folder."
                        : fmt::format("This game needs the module \"{}\", which is in none of the module folders.", game.module));
            read_ends(file, worker);
        } catch (const std::exception& error) {
            file.error = error.what();
        }
    });
    std::vector<GameFiles> games;
    std::vector<Chain> chains;
    std::map<std::string, VassalFile*> originals;
    for (auto& file : files) {
        if (!file.error.empty())
            games.push_back({.all = {file.name}, .error = file.error});
        else if (const auto [original, is_new] = originals.emplace(file.hash, &file); is_new)
            chains.push_back({&file});
        else
            original->second->copies.push_back(file.name);
    }
    for (const auto fit : {Fit::exact, Fit::with_substitute, Fit::near})
        join_chains(chains, fit);
    for (const auto& chain : chains) {
        auto& game = games.emplace_back(GameFiles{.vassal_module = chain.front()->module});
        for (const auto* file : chain) {
            game.checked.push_back(game.all.emplace_back(file->name));
            append(game.all, file->copies);
        }
    }
    return games;
}

} // namespace provost
