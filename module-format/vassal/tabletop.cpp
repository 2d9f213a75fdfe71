#include "module-format/vassal/tabletop.hpp"

#include "module-format/vassal/sequence.hpp"

#include <utility>

namespace provost::vassal {

std::string Keyring::key_for(const std::string& owner)
{
    const auto key = keys_.try_emplace(owner, std::string(hidden) + std::to_string(keys_.size())).first->second;
    owners_.emplace(key, owner);
    return key;
}

Tabletop::Thing* Tabletop::find(std::string_view id) const
{
    const auto found = by_id_.find(id);
    return found != by_id_.end() ? found->second : nullptr;
}

int Tabletop::map_called(std::string_view name)
{
    constexpr std::size_t most_maps = 1000;
    if (name == "null" || name.empty())
        return Spot::no_map;
    if (const auto known = std::ranges::find(map_names_, name); known != map_names_.end())
        return static_cast<int>(known - map_names_.begin());
    if (const int number = name.starts_with("Map") ? number_in(name.substr(3), -1) : -1;
        number >= 0 && number < std::ssize(build_.maps))
        return number;
    if (map_names_.size() >= most_maps)
        return Spot::no_map;
    map_names_.emplace_back(name);
    return static_cast<int>(map_names_.size()) - 1;
}

Cover Tabletop::cover_of(const Thing& thing)
{
    return thing.parent != nullptr && thing.parent->is_face_down ? Cover::deck : Cover::none;
}

CounterState Tabletop::state_of(const Thing& thing)
{
    const auto spot = spot_of(thing);
    return thing.is_removed || !thing.face ? CounterState{}
                                           : CounterState{spot.is_on_map() ? spot : Spot{}, thing.face, cover_of(thing)};
}

void Tabletop::touch(Thing& thing)
{
    if (thing.sort == Thing::Sort::counter && !std::exchange(thing.is_touched, true))
        touched_.emplace_back(&thing, Touched{thing.id, state_of(thing), {}, thing.tracks, {}, is_in_deck(thing)});
    for (const auto* list : {&thing.members, &thing.strays}) {
        for (auto* member : *list)
            touch(*member);
    }
}

void Tabletop::reindex(Thing& thing)
{
    const bool can_be_joined = thing.is_listed && (thing.sort != Thing::Sort::stack || !thing.members.empty());
    const auto wanted = can_be_joined ? std::optional(thing.spot) : std::nullopt;
    if (thing.indexed_at == wanted)
        return;
    if (const auto old = std::exchange(thing.indexed_at, wanted))
        std::erase(by_spot_[*old], &thing);
    if (wanted)
        by_spot_[*wanted].push_back(&thing);
}

void Tabletop::take_off_list(Thing& thing)
{
    thing.is_listed = false;
    reindex(thing);
}

void Tabletop::leave_parent(Thing& thing)
{
    if (auto* parent = std::exchange(thing.parent, nullptr)) {
        std::erase(parent->members, &thing);
        std::erase(parent->strays, &thing);
        reindex(*parent);
    }
}

void Tabletop::put_on_map(Thing& thing, Spot spot)
{
    touch(thing);
    if (!thing.is_listed || thing.spot.map != spot.map)
        thing.arrival = ++arrivals_;
    leave_parent(thing);
    thing.spot = spot;
    thing.is_listed = true;
    reindex(thing);
}

void Tabletop::insert(Thing& stack, Thing& thing, std::size_t place)
{
    if (thing.sort != Thing::Sort::counter)
        return;
    touch(thing);
    if (const auto own = std::ranges::find(stack.members, &thing);
        own != stack.members.end() && std::cmp_less(own - stack.members.begin(), place))
        --place;
    leave_parent(thing);
    take_off_list(thing);
    thing.parent = &stack;
    stack.members.insert(stack.members.begin() + static_cast<std::ptrdiff_t>(std::min(place, stack.members.size())), &thing);
    reindex(stack);
}

/// VASSAL gives such a stack an id of its own, which no later command can know.
Tabletop::Thing& Tabletop::stack_around(Thing& thing, Spot spot)
{
    auto& stack = things_.emplace_back(Thing{Thing::Sort::stack});
    put_on_map(stack, spot);
    insert(stack, thing, 0);
    return stack;
}

void Tabletop::merge(Thing& fixed, Thing& moving)
{
    if (fixed.sort != Thing::Sort::counter && !fixed.members.empty()) {
        merge(*fixed.members.back(), moving);
        return;
    }
    if (&moving == &fixed || &moving == fixed.parent)
        return;
    auto* stack = fixed.sort == Thing::Sort::counter ? fixed.parent : &fixed;
    if (stack == nullptr)
        stack = &stack_around(fixed, fixed.spot);
    auto place = static_cast<std::size_t>(std::ranges::find(stack->members, &fixed) - stack->members.begin()) + 1;
    for (auto* piece : moving.sort == Thing::Sort::counter ? std::vector{&moving} : std::vector(moving.members))
        insert(*stack, *piece, place++);
}

bool Tabletop::map_stacks(int map) const
{
    return map >= std::ssize(build_.maps) || build_.maps[static_cast<std::size_t>(map)].stacks;
}

std::size_t Tabletop::layer_of(const Thing& thing, int map) const
{
    const auto* plan = map < std::ssize(build_.maps) ? &build_.maps[static_cast<std::size_t>(map)] : nullptr;
    const auto& face = thing.members.empty() ? thing.face : thing.members.front()->face;
    if (plan == nullptr || plan->layer_property.empty() || !face)
        return 0;
    return static_cast<std::size_t>(std::ranges::find(plan->layers, face->property(plan->layer_property)) - plan->layers.begin());
}

Tabletop::Thing* Tabletop::partner_at(Spot spot, const Thing& moving)
{
    const auto stacks = [](const Thing& thing) { return !thing.face || thing.face->type->stacks; };
    Thing* first = nullptr;
    for (auto* other : by_spot_[spot]) {
        const bool fits = other->sort == Thing::Sort::deck || (map_stacks(spot.map) && stacks(moving) && stacks(*other) &&
                                                               layer_of(*other, spot.map) == layer_of(moving, spot.map));
        if (fits && (first == nullptr || other->arrival < first->arrival))
            first = other;
    }
    return first;
}

std::string Tabletop::move(std::string_view fields)
{
    Tokens tokens(fields, '/');
    auto* piece = find(tokens.next());
    const int map = map_called(tokens.next());
    const Spot spot{map, {tokens.next_number(), tokens.next_number()}};
    const auto under_id = tokens.next();
    const bool names_under = under_id != "null";
    auto* under = find(under_id);
    for (int old_field = 0; old_field < 4; ++old_field)
        tokens.next();
    std::string player(tokens.next());
    keyring_.add_password(player);
    if (piece == nullptr)
        return player;
    if (!spot.is_on_map()) {
        take_off_list(*piece);
        return player;
    }
    if (auto* partner = under != nullptr && spot_of(*under) == spot ? under : partner_at(spot, *piece))
        merge(*partner, *piece);
    else if (piece->face && piece->parent == nullptr && piece->face->type->stacks && map_stacks(map))
        stack_around(*piece, spot);
    else
        put_on_map(*piece, spot);
    if (!names_under && piece->parent != nullptr)
        insert(*piece->parent, *piece, 0);
    return player;
}

void Tabletop::read_tracks(Thing& counter, const Words& states, const Words& old_states)
{
    const auto& parts = counter.written.type->moving;
    auto& tracks = counter.tracks;
    const auto is_new = [&](std::size_t link) { return old_states.empty() || field(states, link) != field(old_states, link); };
    if (parts.moved_mark && is_new(*parts.moved_mark))
        tracks.is_marked_moved = field(states, *parts.moved_mark) == "true";
    if (parts.cargo && is_new(*parts.cargo))
        tracks.mat = tokens_of(field(states, *parts.cargo), ';').front();
    if (parts.trail && is_new(*parts.trail)) {
        // Whether it is shown, its map, the number of its points, and those.
        const auto fields = tokens_of(field(states, *parts.trail), ';');
        tracks.trail.clear();
        for (std::size_t place = 3; place < fields.size() && std::ssize(tracks.trail) < number_in(fields[2]); ++place) {
            const auto both = split(fields[place], ',');
            tracks.trail.push_back({number_in(field(both, 0)), number_in(field(both, 1))});
        }
    }
    tracks.sent_from.resize(parts.senders.size());
    for (std::size_t place = 0; place < parts.senders.size(); ++place) {
        if (is_new(parts.senders[place]))
            tracks.sent_from[place] = field(states, parts.senders[place]);
    }
}

void Tabletop::set_counter(Thing& counter, std::string_view state, std::optional<std::string_view> old)
{
    touch(counter);
    const auto states = links_of(state);
    const auto old_states = old ? links_of(*old) : Words{};
    auto& written = counter.written;
    bool has_changed = !counter.face;
    written.states.resize(written.type->traits.size());
    for (std::size_t place = 0; place < written.states.size(); ++place) {
        const auto& trait = written.type->traits[place];
        std::string fresh(field(states, trait.link));
        if (old && fresh == field(old_states, trait.link))
            continue;
        if (trait.hides()) {
            const auto owner = trait.sort == Trait::Sort::mask ? tokens_of(fresh, ';').front() : fresh;
            // A card that lies face down is hidden by "nobody".
            if (!trait.access.starts_with("side") && owner != "nobody")
                keyring_.add_password(owner);
            fresh = owner == not_hidden || owner.empty() ? std::string(not_hidden) : keyring_.key_for(owner);
        }
        has_changed = std::exchange(written.states[place], fresh) != fresh || has_changed;
    }
    read_tracks(counter, states, old_states);
    Tokens basic(states.back(), ';');
    const int map = map_called(basic.next());
    const Spot spot{map, {basic.next_number(), basic.next_number()}};
    if (const auto gpid = basic.next(); !counter.face)
        written.gpid = gpid;
    if (has_changed)
        counter.face = std::make_shared<const Face>(catalog_.expanded(written));
    // As with each trait, a place that the command does not change is left as it is, even where it is wrong.
    if (!old_states.empty() && states.back() == old_states.back())
        return;
    if (map != spot_of(counter).map && spot.is_on_map()) {
        put_on_map(counter, spot);
    } else {
        counter.spot = spot;
        counter.is_listed = counter.is_listed && spot.is_on_map();
        reindex(counter);
    }
}

void Tabletop::set_stack(Thing& stack, std::string_view state, std::optional<std::string_view> old)
{
    constexpr std::size_t first_id = 3;
    touch(stack);
    auto fields = tokens_of(state, ';');
    const Spot spot{map_called(fields.front()), {number_in(field(fields, 1)), number_in(field(fields, 2))}};
    auto ids = stack.sort == Thing::Sort::deck
                   ? tokens_of(field(fields, first_id + 1), ',')
                   : Words(fields.begin() + std::min<std::ptrdiff_t>(first_id, std::ssize(fields)), fields.end());
    stack.is_face_down = stack.sort == Thing::Sort::deck && field(fields, first_id) == "true";
    // A member of which the command knew nothing stays.
    const auto old_ids = old && stack.sort == Thing::Sort::stack ? tokens_of(*old, ';') : Words{};
    for (std::size_t place = 0; place < stack.members.size() && !old_ids.empty(); ++place) {
        if (const auto& id = stack.members[place]->id; !contains(ids, id) && !contains(old_ids, id))
            ids.insert(ids.begin() + std::min(static_cast<std::ptrdiff_t>(place), std::ssize(ids)), id);
    }
    append(stack.strays, std::exchange(stack.members, {}));
    for (const auto& id : ids) {
        if (auto* member = find(id))
            insert(stack, *member, stack.members.size());
    }
    if (spot.is_on_map() && spot.map != stack.spot.map)
        put_on_map(stack, spot);
    stack.spot = spot;
    stack.is_listed = stack.is_listed && spot.is_on_map();
    reindex(stack);
}

void Tabletop::add(std::string_view fields)
{
    Tokens tokens(fields, '/');
    auto& thing = things_.emplace_back(Thing{.id = std::string(tokens.next())});
    if (auto* twin = find(thing.id))
        discard(*twin);
    by_id_[thing.id] = &thing;
    const std::string type(tokens.next());
    if (type == "stack" || type.starts_with("deck;")) {
        thing.sort = type == "stack" ? Thing::Sort::stack : Thing::Sort::deck;
        set_stack(thing, tokens.next(), std::nullopt);
    } else {
        thing.written.type = catalog_.type_of(type);
        set_counter(thing, tokens.next(), std::nullopt);
    }
}

void Tabletop::discard(Thing& thing)
{
    touch(thing);
    leave_parent(thing);
    take_off_list(thing);
    thing.spot.map = Spot::no_map;
    thing.is_removed = true;
    by_id_.erase(thing.id);
}

void Tabletop::remove(std::string_view fields)
{
    if (auto* thing = find(fields))
        discard(*thing);
}

void Tabletop::change(std::string_view fields)
{
    Tokens tokens(fields, '/');
    auto* thing = find(tokens.next());
    if (thing == nullptr)
        return;
    const std::string state(tokens.next());
    const auto old = tokens.has_more() ? std::optional(tokens.next()) : std::nullopt;
    if (thing->sort == Thing::Sort::counter)
        set_counter(*thing, state, old);
    else
        set_stack(*thing, state, old);
}

std::vector<Tabletop::Touched> Tabletop::take_touched()
{
    std::vector<Touched> all;
    std::unordered_map<std::string_view, std::size_t> removed;
    for (auto& [thing, touched] : touched_) {
        thing->is_touched = false;
        // A piece that is removed and added again under its id is one counter.
        if (const auto twin = removed.find(thing->id); twin != removed.end()) {
            all[twin->second].after = state_of(*thing);
            continue;
        }
        if (thing->is_removed)
            removed.emplace(thing->id, all.size());
        touched.after = state_of(*thing);
        touched.tracks_after = thing->tracks;
        touched.touches_deck = touched.touches_deck || is_in_deck(*thing);
        all.push_back(std::move(touched));
    }
    touched_.clear();
    return all;
}

std::vector<std::pair<std::string, CounterState>> Tabletop::counters() const
{
    std::vector<std::pair<std::string, CounterState>> all;
    for (const auto& thing : things_) {
        if (thing.sort == Thing::Sort::counter && thing.parent == nullptr && !thing.is_removed)
            all.emplace_back(thing.id, CounterState{thing.spot, thing.face});
        for (const auto* list : {&thing.strays, &thing.members}) {
            for (const auto* member : *list)
                all.emplace_back(member->id, CounterState{thing.spot, member->face, cover_of(*member)});
        }
    }
    return all;
}

} // namespace provost::vassal
