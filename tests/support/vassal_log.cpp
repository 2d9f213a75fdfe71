#include "tests/support/vassal_log.hpp"

#include "module-format/vassal/sequence.hpp"

#include <fmt/core.h>

#include <utility>

namespace provost::testing {
namespace {

constexpr std::size_t first_id = 1'000'000'000'001;

std::size_t link_of(const vassal::Slot& slot, const std::string& trait)
{
    const auto types = vassal::links_of(slot.type);
    return static_cast<std::size_t>(
        std::ranges::find_if(types, [&](const std::string& type) { return type.starts_with(trait); }) - types.begin());
}

} // namespace

VassalLog::VassalLog(const ModuleFiles& files, const Game& game)
    : rules_(game.rules()), plan_(vassal::plan_export(files, rules_.contents(), rules_.board()))
{
    for (std::size_t counter = 0; counter < rules_.contents().counters.size(); ++counter)
        places_.push_back(game.position()[PieceId(counter)].at);
    start_again();
}

vassal::Spot VassalLog::spot_of(std::size_t counter) const
{
    const auto at = places_[counter];
    return at ? plan_.spot_of(*at) : vassal::Spot{0, {-500, -100 * static_cast<int>(counter)}};
}

void VassalLog::start_again()
{
    std::vector<std::pair<vassal::Slot, vassal::Spot>> pieces;
    pieces.reserve(places_.size());
    for (std::size_t counter = 0; counter < places_.size(); ++counter)
        pieces.emplace_back(plan_.build.slots[counter], spot_of(counter));
    commands_ = vassal::setup_commands(plan_, pieces);
    for (const auto counter : removed_)
        commands_ += fmt::format("\x1b-/{}", first_id + counter);
    for (const auto& side : plan_.binding.players)
        commands_ += fmt::format("\x1bPLAYER\t{0}-password\t{0} player\t{1}", side.id, side.name);
    commands_ += "\x1b" + track_;
}

void VassalLog::take_counters_from(const vassal::Package& exported)
{
    plan_.build.slots = exported.build().slots;
    std::ranges::sort(plan_.build.slots, {}, [](const vassal::Slot& slot) { return vassal::number_in(slot.gpid); });
    start_again();
}

void VassalLog::log(const Words& commands)
{
    Words logged;
    for (const auto& command : commands)
        logged.push_back("LOG\t" + command);
    commands_ += "\x1b" + vassal::sequence_of({vassal::sequence_of(logged, '\x1b')}, '\x1b');
}

std::string VassalLog::move_command(const std::string& side, std::size_t counter, std::optional<SpaceId> to)
{
    const auto fields = [&](vassal::Spot spot) {
        return fmt::format("{}/{}/{}/null", plan_.build.maps[static_cast<std::size_t>(spot.map)].name, spot.at.x, spot.at.y);
    };
    const auto from = spot_of(counter);
    way_back_ = {side, counter, places_[counter]};
    places_[counter] = to;
    return fmt::format("M/{}/{}/{}/{}-password", first_id + counter, fields(spot_of(counter)), fields(from), side);
}

VassalLog& VassalLog::drag(const std::string& side, const std::string& counter, const std::string& to)
{
    log({move_command(side, rules_.find_counter(counter).value().index(), rules_.board().find(to))});
    return *this;
}

VassalLog& VassalLog::undo_drag()
{
    const auto [side, counter, at] = way_back_;
    log({"UNDO\ttrue", move_command(side, counter, at), "UNDO\tfalse"});
    return *this;
}

VassalLog& VassalLog::remove(const std::string& counter)
{
    const auto index = rules_.find_counter(counter).value().index();
    places_[index].reset();
    removed_.insert(index);
    log({fmt::format("-/{}", first_id + index)});
    return *this;
}

VassalLog& VassalLog::flip(const std::string& counter)
{
    const auto& slot = plan_.build.slots[rules_.find_counter(counter).value().index()];
    return set(counter, "emb2;Flip", vassal::links_of(slot.state).at(link_of(slot, "emb2;Flip")) == "1" ? "-1" : "1");
}

VassalLog& VassalLog::set(const std::string& counter, const std::string& trait, const std::string& state)
{
    const auto index = rules_.find_counter(counter).value().index();
    auto& slot = plan_.build.slots[index];
    auto states = vassal::links_of(slot.state);
    const auto spot = spot_of(index);
    states.back() = vassal::sequence_of({plan_.build.maps[static_cast<std::size_t>(spot.map)].name, std::to_string(spot.at.x),
                                         std::to_string(spot.at.y), slot.gpid, "0"},
                                        ';');
    const auto before = vassal::chain_of(states);
    states.at(link_of(slot, trait)) = state;
    slot.state = vassal::chain_of(states);
    log({vassal::sequence_of({"D", std::to_string(first_id + index), slot.state, before}, '/')});
    return *this;
}

VassalLog& VassalLog::go_to(int turn, const std::string& phase)
{
    const auto& stages = plan_.binding.stages;
    const auto state =
        fmt::format(R"(TURNTurnTracker0{}0|{};0;false;-1;{}\;0\;0\;true)", '\t', turn, find_id(stages, phase) - stages.data());
    if (std::exchange(track_, state) != state)
        log({state});
    return *this;
}

VassalLog& VassalLog::chat(const std::string& line)
{
    log({"CHAT" + line});
    return *this;
}

VassalLog& VassalLog::roll(const std::string& side, int result)
{
    return chat(fmt::format("*** 1d6 = {} *** &lt;{} player&gt;", result, side));
}

void VassalLog::follow(const Game& game, const std::string& side)
{
    Words moves;
    for (std::size_t counter = 0; counter < places_.size(); ++counter) {
        if (const auto at = game.position()[PieceId(counter)].at; at != places_[counter])
            moves.push_back(move_command(side, counter, at));
    }
    if (!moves.empty())
        log(moves);
    const auto& phases = rules_.sequence().phases;
    if (const auto phase = game.progress().phase;
        phase < phases.size() && find_id(plan_.binding.stages, phases[phase].id) != nullptr)
        go_to(game.progress().turn, phases[phase].id);
}

} // namespace provost::testing
