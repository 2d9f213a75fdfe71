#include "checker/state/position.hpp"

#include "checker/state/words.hpp"

#include <fmt/core.h>

#include <utility>

namespace provost {
namespace {

using Sort = Holder::Sort;

template <class Thing>
std::optional<Thing> held(const Datum& datum)
{
    return datum.as<Thing>() != nullptr ? std::optional(*datum.as<Thing>()) : std::nullopt;
}

} // namespace

Position::Position(const Ruleset& rules, const Scenario& scenario, Faults& faults)
    : rules_(&rules), scenario_(&scenario), occupants_(rules.board().spaces().size()), created_of_kind_(rules.kind_ids().size())
{
    const auto& contents = rules.contents();
    others_.emplace_back(1, rules.layout(Sort::game).initial_values());
    others_.emplace_back(contents.sides.size(), rules.layout(Sort::side).initial_values());
    others_.emplace_back(occupants_.size());
    of_plain_space_ = rules.layout(Sort::space).initial_values();
    strangers_beside_.assign(contents.sides.size(), std::vector<int>(occupants_.size()));
    // The last kind stands for one that is unknown.
    on_map_.assign(contents.sides.size(), std::vector<int>(rules.kind_ids().size() + 1));
    for (std::size_t kind = 0; kind <= rules.kind_ids().size(); ++kind) {
        std::ranges::transform(rules.layout(Sort::piece, kind).initial_values(), std::back_inserter(ceilings_.emplace_back()),
                               [](const Datum& initial) { return initial.number().value_or(0); });
    }
    for (const auto& counter : contents.counters) {
        const auto kind = static_cast<std::size_t>(std::ranges::find(rules.kind_ids(), counter.kind) - rules.kind_ids().begin());
        const auto piece = add_piece({counter.id, counter.name, kind, rules.find_side(counter.side)});
        if (kind < rules.kind_ids().size())
            assign({Sort::piece, piece.index()}, counter.properties, faults);
    }
    for (const auto& map : contents.maps) {
        for (const auto& named : map.spaces) {
            if (const auto space = rules.board().find(named.id))
                assign({Sort::space, space->index()}, named.properties, faults);
        }
    }
    set_up(scenario, faults);
    journal_.clear();
}

void Position::set_up(const Scenario& scenario, Faults& faults)
{
    const auto space_called = [&](const Origin& origin, const std::string& id) {
        const auto space = rules_->board().find(id);
        if (!space)
            faults.add_unknown_among(origin, "space", id, rules_->board().spaces());
        return space;
    };
    std::set<PieceId> placed;
    for (const auto& placement : scenario.placements) {
        const auto piece = rules_->find_counter(placement.counter);
        const auto space = space_called(placement.origin, placement.at);
        if (!piece) {
            faults.add_unknown_among(placement.origin, "counter", placement.counter, pieces_);
            continue;
        }
        if (!placed.insert(*piece).second && placement.origin.file == scenario.origin.file)
            faults.add(placement.origin, fmt::format("The counter {} is placed twice.", placement.counter),
                       "Remove one <place>.");
        place(*piece, placement.turn.value_or(1) > 1 ? std::nullopt : space);
        assign({Sort::piece, piece->index()}, placement.properties, faults);
    }
    for (const auto& state : scenario.states) {
        if (!state.space.empty()) {
            if (const auto space = space_called(state.origin, state.space))
                assign({Sort::space, space->index()}, state.properties, faults);
        } else if (state.side.empty()) {
            assign({}, state.properties, faults);
        } else if (const auto side = rules_->find_side(state.side)) {
            assign({Sort::side, side->index()}, state.properties, faults);
        } else {
            faults.add_unknown(state.origin, "side", state.side, ids_of(rules_->contents().sides));
        }
    }
}

void Position::assign(Holder holder, const Assignments& assignments, Faults& faults)
{
    const auto& layout = layout_of(holder);
    for (const auto& [name, text, origin] : assignments) {
        const auto slot = layout.find(name);
        const bool is_built_in = holder.sort == Sort::piece && (name == "at" || name == "side");
        if (!is_built_in && (!slot || layout.slots[*slot].derived)) {
            faults.add_unknown(origin, "stored property", name, layout.names());
            continue;
        }
        Shape shape{name == "at" ? Type::space : Type::side};
        if (slot)
            shape = {layout.slots[*slot].property->type, layout.slots[*slot].property->choices};
        const bool is_nothing = text == "none" && (is_list(shape.type) || empty_value(shape).is_nil());
        const auto reading = is_nothing ? Reading{empty_value(shape)}
                                        : read_words(shape, shape.type == Type::text ? Words{text} : split_words(text), *rules_,
                                                     created_.empty() ? nullptr : this);
        if (!reading.problem.empty())
            faults.add(origin, fmt::format("{} cannot be \"{}\".", name, text), reading.problem);
        else if (slot)
            set(holder, *slot, reading.datum);
        else if (name == "at")
            move(PieceId(holder.index), held<SpaceId>(reading.datum));
        else
            set_side(PieceId(holder.index), held<SideId>(reading.datum));
    }
}

std::optional<PieceId> Position::find_piece(std::string_view id) const
{
    const auto found = created_.find(fold(id));
    return found != created_.end() ? found->second : rules_->find_counter(id);
}

const Layout& Position::layout_of(Holder holder) const
{
    return rules_->layout(holder.sort, holder.sort == Sort::piece ? pieces_[holder.index].kind : 0);
}

const Data& Position::properties_of(Holder holder) const
{
    if (holder.sort == Sort::piece)
        return pieces_[holder.index].properties;
    const auto& own = others_[static_cast<std::size_t>(holder.sort)][holder.index];
    return holder.sort == Sort::space && own.empty() ? of_plain_space_ : own;
}

Datum Position::store(Holder holder, std::size_t slot, Datum value)
{
    const auto& layout = layout_of(holder).slots[slot];
    stale_.add(holder, layout.property->id.c_str(), value.as<Table>() == nullptr ? value : Datum());
    if (const auto moment = layout.property->reset; moment != Reset::never) {
        // A search takes its changes back in turn, and so leaves nothing here.
        auto& changed = to_reset_[moment];
        const bool was_initial = properties_of(holder)[slot] == layout.initial;
        if (value == layout.initial && !changed.empty() && changed.back() == std::pair(holder, slot))
            changed.pop_back();
        else if (was_initial && value != layout.initial)
            changed.emplace_back(holder, slot);
    }
    if (const auto figure = value.number(); figure && holder.sort == Sort::piece) {
        auto& ceiling = ceilings_[pieces_[holder.index].kind][slot];
        ceiling = std::max(ceiling, *figure);
    }
    auto& properties = holder.sort == Sort::piece ? pieces_[holder.index].properties
                                                  : others_[static_cast<std::size_t>(holder.sort)][holder.index];
    if (properties.empty())
        properties = of_plain_space_;
    return std::exchange(properties[slot], std::move(value));
}

std::optional<SideId> Position::store_side(PieceId piece, std::optional<SideId> side)
{
    stale_.add({Sort::piece, piece.index()}, "side");
    add_to_count(piece, -1);
    const auto old = std::exchange(pieces_[piece.index()].side, side);
    add_to_count(piece, 1);
    return old;
}

void Position::add_to_count(PieceId piece, int change)
{
    const auto& each = (*this)[piece];
    if (!each.at)
        return;
    if (each.side && rules_->board()[*each.at].has_terrain)
        on_map_[each.side->index()][each.kind] += change;
    const auto& around = rules_->board().ways_into(*each.at);
    for (std::size_t side = 0; side < strangers_beside_.size(); ++side) {
        for (const auto space : each.side != SideId(side) ? around : std::span<const SpaceId>())
            strangers_beside_[side][space.index()] += change;
    }
}

void Position::set(Holder holder, std::size_t slot, Datum value)
{
    if (properties_of(holder)[slot] != value)
        journal_.push_back({Entry::Change::property, holder, slot, store(holder, slot, std::move(value))});
}

void Position::rename(PieceId piece, std::string name)
{
    stale_.add({Sort::piece, piece.index()}, "name");
    pieces_[piece.index()].name = std::move(name);
}

void Position::enlist(std::vector<PieceId>& list, PieceId piece) const
{
    const auto id = [this](PieceId each) -> const std::string& { return (*this)[each].id; };
    list.insert(std::ranges::upper_bound(list, id(piece), {}, id), piece);
}

void Position::place(PieceId piece, std::optional<SpaceId> to)
{
    stale_.add({Sort::piece, piece.index()}, "at", or_nil(to));
    add_to_count(piece, -1);
    if (const auto from = std::exchange(pieces_[piece.index()].at, to))
        std::erase(occupants_[from->index()], piece);
    add_to_count(piece, 1);
    if (to)
        enlist(occupants_[to->index()], piece);
}

void Position::move(PieceId piece, std::optional<SpaceId> to)
{
    journal_.push_back({Entry::Change::place, {Sort::piece, piece.index()}, 0, or_nil((*this)[piece].at)});
    place(piece, to);
}

void Position::set_side(PieceId piece, std::optional<SideId> side)
{
    journal_.push_back({Entry::Change::side, {Sort::piece, piece.index()}, 0, or_nil(store_side(piece, side))});
}

PieceId Position::add_piece(Piece piece)
{
    const PieceId id(pieces_.size());
    piece.properties = rules_->layout(Sort::piece, piece.kind).initial_values();
    pieces_.push_back(std::move(piece));
    enlist(by_id_, id);
    stale_.add({Sort::piece, id.index()}, nullptr); // a piece that was unmade may have had this place
    return id;
}

PieceId Position::create(std::size_t kind, std::string id, std::string name)
{
    const auto& definition = rules_->contents().kinds[kind];
    auto& count = created_of_kind_[kind];
    const auto count_before = count;
    if (id.empty()) {
        while (id.empty() || find_piece(id))
            id = fmt::format("{}-{}", definition.id, ++count);
    }
    if (name.empty())
        name = id;
    const auto piece = add_piece({id, std::move(name), kind});
    created_.emplace(fold(id), piece);
    journal_.push_back({Entry::Change::creation, {Sort::piece, piece.index()}, count_before});
    return piece;
}

void Position::reset(Reset moment)
{
    auto changed = std::exchange(to_reset_[moment], {});
    std::ranges::sort(changed);
    to_reset_[moment].reserve(changed.size());
    for (const auto& [holder, slot] : changed)
        set(holder, slot, layout_of(holder).slots[slot].initial);
}

void Position::restore(const Entry& entry, Datum value)
{
    if (entry.change == Entry::Change::property)
        store(entry.holder, entry.slot, std::move(value));
    else if (entry.change == Entry::Change::place)
        place(PieceId(entry.holder.index), held<SpaceId>(value));
    else
        store_side(PieceId(entry.holder.index), held<SideId>(value));
}

void Position::roll_back(std::size_t journal_length)
{
    for (; journal_.size() > journal_length; journal_.pop_back()) {
        auto& entry = journal_.back();
        if (entry.change != Entry::Change::creation) {
            restore(entry, std::move(entry.value));
            continue;
        }
        created_of_kind_[pieces_.back().kind] = entry.slot;
        created_.erase(fold(pieces_.back().id));
        std::erase(by_id_, PieceId(entry.holder.index));
        for (auto& [moment, changed] : to_reset_)
            std::erase_if(changed, [&](const auto& each) { return each.first == entry.holder; });
        pieces_.pop_back();
    }
}

void Position::take_back(Holder holder, std::size_t journal_length)
{
    for (auto place = journal_.size(); place-- > journal_length;) {
        const auto entry = journal_[place];
        if (entry.holder == holder && entry.change == Entry::Change::property &&
            layout_of(holder).slots[entry.slot].property->reset == Reset::never)
            set(holder, entry.slot, entry.value);
    }
}

void Position::take_back_outcomes(std::size_t journal_length)
{
    const auto since = journal_since(journal_length);
    const std::vector entries(since.rbegin(), since.rend());
    const auto lasts = [this](const Entry& entry) {
        return entry.change != Entry::Change::property ||
               layout_of(entry.holder).slots[entry.slot].property->reset != Reset::phase;
    };
    std::set<Holder> affected;
    for (const auto& entry : entries) {
        if (entry.holder.sort == Sort::piece && lasts(entry))
            affected.insert(entry.holder);
    }
    for (const auto& entry : entries) {
        if (entry.change == Entry::Change::place)
            move(PieceId(entry.holder.index), held<SpaceId>(entry.value));
        else if (entry.change == Entry::Change::side)
            set_side(PieceId(entry.holder.index), held<SideId>(entry.value));
        else if (entry.change == Entry::Change::property && (lasts(entry) || affected.contains(entry.holder)))
            set(entry.holder, entry.slot, entry.value);
    }
}

std::vector<Position::Entry> Position::changes_since(std::size_t journal_length) const
{
    std::vector changes(journal_.begin() + static_cast<std::ptrdiff_t>(journal_length), journal_.end());
    for (auto& entry : changes) {
        if (entry.change == Entry::Change::property) {
            entry.value = properties_of(entry.holder)[entry.slot];
        } else if (const auto& piece = pieces_[entry.holder.index]; entry.change == Entry::Change::creation) {
            entry.value = Table{{piece.id, piece.name, static_cast<std::int64_t>(piece.kind)}};
            entry.slot = created_of_kind_[piece.kind];
        } else {
            entry.value = entry.change == Entry::Change::place ? or_nil(piece.at) : or_nil(piece.side);
        }
    }
    return changes;
}

void Position::catch_up(const std::vector<Entry>& changes)
{
    for (const auto& entry : changes) {
        if (entry.change != Entry::Change::creation) {
            restore(entry, entry.value);
            continue;
        }
        const auto& facts = entry.value.get<Table>().items;
        const auto& id = facts[0].get<std::string>();
        const auto kind = static_cast<std::size_t>(facts[2].get<std::int64_t>());
        created_.emplace(fold(id), add_piece({id, facts[1].get<std::string>(), kind}));
        created_of_kind_[kind] = entry.slot;
    }
}

} // namespace provost
