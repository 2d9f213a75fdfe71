#include "checker/vassal/mirror.hpp"

#include "checker/vassal/joined_boards.hpp"
#include "module-format/vassal/import_counters.hpp"
#include "module-format/xml/edit.hpp"

#include <fmt/core.h>

namespace provost {
namespace {

const Scenario& likely_scenario(const Ruleset& rules, std::optional<std::size_t> chosen)
{
    const auto& scenarios = rules.contents().scenarios;
    if (scenarios.empty() || rules.sequence().phases.empty())
        throw Unusable("The module has no scenario to play.");
    if (chosen)
        return scenarios.at(*chosen);
    const auto game = std::ranges::find(scenarios, false, &Scenario::is_drill);
    return game != scenarios.end() ? *game : scenarios.front();
}

/// The one that VASSAL's name is tied to, or else has that name or an id made of it.
template <class Items>
std::optional<std::size_t> called(const Items& items, const std::vector<VassalBinding::Tie>& ties, const std::string& name)
{
    const auto tie = std::ranges::find(ties, fold(name), [](const VassalBinding::Tie& each) { return fold(each.name); });
    const auto found = std::ranges::find_if(items, [&](const Named& item) {
        return tie != ties.end() ? item.id == tie->id : fold(item.name) == fold(name) || fold(item.id) == id_from(name);
    });
    return found != items.end() ? std::optional(static_cast<std::size_t>(found - items.begin())) : std::nullopt;
}

} // namespace

Mirror::Mirror(const VassalRules& rules, const vassal::Record& record, std::optional<std::size_t> scenario)
    : rules_(rules), record_(record), layout_(*record.files.back().last().layout), joined_(rules_for_layout(rules, layout_)),
      game_(joined_ ? *joined_ : *rules.rules(), likely_scenario(joined_ ? *joined_ : *rules.rules(), scenario)),
      finder_(game_.rules().board()), bound_(rules.binding(), rules.catalog())
{
    for (const auto& units : rules.binding().units) {
        if (const auto side = game_.rules().find_side(units.side))
            owners_.insert(*side);
    }
    const auto& counters = game_.rules().contents().counters;
    for (std::size_t index = 0; index < counters.size(); ++index) {
        if (!counters[index].vassal_slot.empty())
            by_slot_.emplace(counters[index].vassal_slot, PieceId(index));
        if (const auto side = game_.rules().find_side(counters[index].side))
            owners_.insert(*side);
    }
}

std::optional<SpaceId> Mirror::space_at(const vassal::Step& step, vassal::Spot spot)
{
    const auto [known, is_new] = spaces_.try_emplace({step.layout.get(), spot});
    // The seams are those of the last layout.
    if (const auto* map = is_new ? vassal::Record::map_at(step, spot) : nullptr;
        map != nullptr && (map->boards().size() == 1 || map->has_boards_of(layout_[static_cast<std::size_t>(spot.map)])))
        known->second = space_on(*map, spot.at, finder_);
    return known->second;
}

std::optional<SideId> Mirror::side_called(const std::string& name) const
{
    const auto side = called(game_.rules().contents().sides, rules_.binding().players, name);
    return side ? std::optional(SideId(*side)) : std::nullopt;
}

std::optional<SideId> Mirror::side_of(const vassal::Player& player) const
{
    const auto is_his = [&](const VassalBinding::Tie& tie) { return fold(tie.name) == fold(player.name); };
    const auto& name = std::ranges::any_of(rules_.binding().players, is_his) ? player.name : player.side;
    const auto side = name.empty() ? std::nullopt : side_called(name);
    return side && owners_.contains(*side) ? side : std::nullopt;
}

/// A module has one counter where VASSAL's palette gives any number, so the further ones are made like it.
std::optional<PieceId> Mirror::cast(std::size_t counter, const vassal::Face& face)
{
    auto model = game_.rules().find_counter(face.property(vassal::id_marker).value_or(""));
    for (auto [twin, end] = by_slot_.equal_range(by_slot_.empty() ? "" : printable(rules_.catalog().key_of(face))); twin != end;
         ++twin) {
        if (!model || taken_.contains(*model))
            model = twin->second;
    }
    if (model && taken_.insert(*model).second)
        return model;
    auto& position = game_.position_to_set();
    if ((!model && by_slot_.empty()) || position.pieces().size() >= Position::most_pieces)
        return std::nullopt;
    const auto original = model ? position[*model] : Piece{.name = face.type->name};
    const auto piece = position.create(original.kind, fmt::format("vassal-{}", counter), original.name);
    position.set_side(piece, original.side);
    const auto& slots = position.layout_of({Holder::Sort::piece, piece.index()}).slots;
    for (std::size_t slot = 0; slot < original.properties.size(); ++slot) {
        if (slots[slot].property->reset == Reset::never)
            position.set({Holder::Sort::piece, piece.index()}, slot, original.properties[slot]);
    }
    return piece;
}

bool Mirror::take_markers(PieceId piece, const vassal::Face& face)
{
    const auto& rules = game_.rules();
    auto& position = game_.position_to_set();
    bool has_all = true;
    for (const auto& marker : rules_.binding().markers) {
        const auto* setting = find_id(rules.contents().settings, marker.setting);
        const auto name =
            setting != nullptr
                ? spell(rules.settings()[static_cast<std::size_t>(setting - rules.contents().settings.data())], rules, nullptr)
                : marker.name;
        const std::string value(trim(face.property(name).value_or("")));
        const auto side = marker.id == "side" ? side_called(value) : std::nullopt;
        Faults misfit;
        if (side) {
            position.set_side(piece, side);
            owners_.insert(*side);
        } else if (marker.id != "side" && !value.empty()) {
            position.assign({Holder::Sort::piece, piece.index()}, {{marker.id, value}}, misfit);
        }
        const bool is_there = marker.id == "side" ? side.has_value() : !value.empty();
        // A value that the property cannot hold would leave the rules with an older one.
        has_all = has_all && misfit.empty() && (is_there || !marker.is_needed);
    }
    for (const auto& trait : rules_.binding().traits) {
        Faults misfit;
        if (const auto value = face.property(trait.name))
            position.assign({Holder::Sort::piece, piece.index()}, {{trait.id, *value}}, misfit);
    }
    return has_all;
}

bool Mirror::take_side(PieceId piece, const vassal::Face& face)
{
    if (rules_.binding().units.empty())
        return true;
    const auto* units = bound_.units_of(face);
    const auto side = units != nullptr ? game_.rules().find_side(units->side) : std::nullopt;
    game_.position_to_set().set_side(piece, side);
    return side.has_value();
}

Words Mirror::take_factors(PieceId piece, const vassal::Face& face)
{
    Faults misfits;
    game_.position_to_set().assign({Holder::Sort::piece, piece.index()}, bound_.factors_of(face), misfits);
    misfits.refuse_if_blocking();
    return lacked_by(face);
}

bool Mirror::lacks_factors(const vassal::Face& face) const
{
    const auto* units = bound_.units_of(face);
    return units != nullptr && !units->side.empty() && !lacked_by(face).empty();
}

Words Mirror::lacked_by(const vassal::Face& face) const
{
    const auto& factors = bound_.factors_of(face);
    auto lacked = rules_.binding().needs;
    std::erase_if(lacked, [&](const std::string& id) { return std::ranges::count(factors, id, &Assignment::property) > 0; });
    return lacked;
}

std::optional<PieceId> Mirror::piece_for(std::size_t counter, const vassal::CounterState& state)
{
    auto& own = counters_[counter];
    const auto& face = state.face;
    if (state.cover != vassal::Cover::none)
        return std::nullopt;
    if (!face || own.face == face)
        return own.piece;
    if (!own.face)
        own.piece = cast(counter, *face);
    own.face = face;
    if (const auto piece = own.piece) {
        // A Provost module may have names of its own for the counters.
        if (rules_.package() != nullptr)
            game_.position_to_set().rename(*piece, record_.name_of(counter, state));
        const bool has_markers = take_markers(*piece, *face);
        own.is_covered = take_side(*piece, *face) && has_markers;
        own.lacks = take_factors(*piece, *face);
    }
    return own.piece;
}

void Mirror::put(std::size_t counter, const vassal::Step& step, const vassal::CounterState& state)
{
    const auto space = space_at(step, state.spot);
    const bool is_seen = piece_for(counter, state).has_value();
    if (const auto piece = counters_[counter].piece)
        place(*piece, is_seen ? space : std::nullopt);
    if (state.cover == vassal::Cover::mask && space && !game_.rules().board()[*space].neighbors.empty())
        masked_[counter] = *space;
    else
        masked_.erase(counter);
}

void Mirror::place(PieceId piece, std::optional<SpaceId> space)
{
    places_.resize(std::max(places_.size(), piece.index() + 1));
    places_[piece.index()] = space;
    if (game_.position()[piece].at != space)
        game_.position_to_set().move(piece, space);
}

void Mirror::show(const vassal::GameFile& file)
{
    for (std::size_t index = 0; index < game_.position().pieces().size(); ++index)
        place(PieceId(index), std::nullopt);
    masked_.clear();
    for (const auto& [counter, state] : file.start)
        put(counter, file.opening, state);
}

std::optional<std::size_t> Mirror::phase_of(const vassal::Moment& moment)
{
    const auto& phases = game_.rules().sequence().phases;
    const auto [known, is_new] = phases_.try_emplace(moment.phase);
    if (is_new)
        known->second = phases.size() == 1 && moment.phase.empty() ? 0 : called(phases, rules_.binding().stages, moment.phase);
    return known->second;
}

bool Mirror::go_to(const vassal::Moment& moment)
{
    const auto phase = phase_of(moment);
    game_.position_to_set().forget_journal();
    game_.jump_to(moment.turn.value_or(game_.progress().turn), phase.value_or(0));
    undo_strays(0);
    return phase.has_value();
}

void Mirror::undo_strays(std::size_t journal_length)
{
    for (const auto& change : game_.position().changes_since(journal_length)) {
        if (const auto piece = change.holder.index; change.change == Position::Entry::Change::place)
            place(PieceId(piece), piece < places_.size() ? places_[piece] : std::nullopt);
    }
}

} // namespace provost
