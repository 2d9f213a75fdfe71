#include "checker/vassal/mirror.hpp"

#include "module-format/vassal/import_counters.hpp"
#include "module-format/xml/edit.hpp"

#include <fmt/core.h>

namespace provost {
namespace {

const Scenario& likely_scenario(const Ruleset& rules)
{
    const auto& scenarios = rules.contents().scenarios;
    if (scenarios.empty() || rules.sequence().phases.empty())
        throw Unusable("The module has no scenario to play.");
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

Mirror::Mirror(const VassalRules& rules)
    : rules_(rules), game_(*rules.rules(), likely_scenario(*rules.rules())), finder_(rules.rules()->board())
{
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
    if (is_new && spot.is_on_map() && spot.map < std::ssize(*step.layout))
        known->second =
            finder_.find((*step.layout)[static_cast<std::size_t>(spot.map)].plan(), vassal::Record::locate(step, spot));
    return known->second;
}

std::optional<SideId> Mirror::side_called(const std::string& name) const
{
    const auto side = called(game_.rules().contents().sides, rules_.binding().players, name);
    return side ? std::optional(SideId(*side)) : std::nullopt;
}

std::optional<SideId> Mirror::side_of(const vassal::Player& player) const
{
    const auto side = player.side.empty() ? std::nullopt : side_called(player.side);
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
    return has_all;
}

std::optional<PieceId> Mirror::piece_for(std::size_t counter, const std::shared_ptr<const vassal::Face>& face)
{
    auto& own = counters_[counter];
    if (!face || own.face == face)
        return own.piece;
    if (!own.face)
        own.piece = cast(counter, *face);
    own.face = face;
    own.is_covered = own.piece && take_markers(*own.piece, *face);
    return own.piece;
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
    for (const auto& [counter, standing] : file.start) {
        if (const auto piece = piece_for(counter, standing.face))
            place(*piece, space_at(file.opening, standing.spot));
    }
}

bool Mirror::go_to(const vassal::Moment& moment)
{
    const auto& phases = game_.rules().sequence().phases;
    const auto [known, is_new] = phases_.try_emplace(moment.phase);
    if (is_new)
        known->second = phases.size() == 1 && moment.phase.empty() ? 0 : called(phases, rules_.binding().stages, moment.phase);
    game_.position_to_set().forget_journal();
    game_.jump_to(moment.turn.value_or(game_.progress().turn), known->second.value_or(0));
    undo_strays(0);
    return known->second.has_value();
}

void Mirror::undo_strays(std::size_t journal_length)
{
    for (const auto& change : game_.position().changes_since(journal_length)) {
        if (const auto piece = change.holder.index; change.change == Position::Entry::Change::place)
            place(PieceId(piece), piece < places_.size() ? places_[piece] : std::nullopt);
    }
}

} // namespace provost
