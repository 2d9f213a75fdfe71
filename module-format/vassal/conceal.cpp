#include "module-format/vassal/conceal.hpp"

#include "module-format/base/fault.hpp"
#include "module-format/vassal/censor.hpp"
#include "module-format/vassal/sequence.hpp"

#include <fmt/core.h>

#include <span>

namespace provost::vassal {
namespace {

/// Whose eyes a record is seen through. With several sides, it sees what all of them do.
struct Sight {
    bool is_total = false;
    Words sides;
    std::set<std::string> passwords;

    [[nodiscard]] bool is_among(const Words& allowed) const
    {
        return !sides.empty() && std::ranges::all_of(sides, [&](const std::string& side) { return contains(allowed, side); });
    }

    [[nodiscard]] bool sees_into(const MapPlan& map) const { return is_total || !map.is_private || is_among(map.owners); }

    [[nodiscard]] bool sees_through(const std::string& access, const std::string& owner) const
    {
        if (const auto allowed = tokens_of(access, ':'); allowed.front() == "sides")
            return is_total || (contains(allowed, owner) && is_among(allowed));
        return is_total || (access.starts_with("side:") ? is_among({owner}) : passwords.contains(owner));
    }
};

Sight sight_of(std::string_view viewer, const Record& record, const BuildFile& build,
               const std::multimap<std::string, std::size_t>& seats)
{
    if (viewer.empty())
        return {.sides = build.armies().size() > 1 ? build.armies() : Words{}};
    Sight sight{.is_total = fold(viewer) == all_seeing};
    auto choices = build.sides;
    for (const auto& [password, seat] : seats) {
        const auto& [name, side] = record.players[seat];
        if (fold(name) == fold(viewer) || fold(side) == fold(viewer)) {
            sight.passwords.insert(password);
            sight.sides = side.empty() ? sight.sides : Words{side};
        }
    }
    if (const auto side = std::ranges::find(build.sides, fold(viewer), fold); side != build.sides.end())
        sight.sides = {*side};
    if (sight.is_total || !sight.sides.empty() || !sight.passwords.empty())
        return sight;
    for (const auto& player : record.players) {
        if (!player.name.empty() && !seats.contains(player.name) && !contains(choices, player.name))
            choices.push_back(player.name);
    }
    choices.emplace_back(all_seeing);
    throw Unusable(fmt::format("This game has no side or player called \"{}\". It can be seen as {}.", viewer,
                               list_in_prose(choices, "or")));
}

class Concealer {
public:
    Concealer(Record& record, const BuildFile& build, const Keyring& keyring, Sight sight)
        : record_(record), build_(build), keyring_(keyring), sight_(std::move(sight)), censor_(keyring.passwords(), build)
    {
    }

    void run()
    {
        // By the module alone: were it by what is hidden now, leaving a value out would tell.
        for (const auto& slot : sight_.is_total ? std::span<const Slot>() : build_.slots) {
            if (slot.is_card || slot.type.find("obs;") != npos || slot.type.find("hide;") != npos)
                hideable_names_.insert(slot.name);
        }
        for (auto& file : record_.files) {
            hide_in(file.start);
            hide_in(file.end);
        }
        for_each_step([this](Step& step) { hide_counters_in(step); });
        for_each_step([this](Step& step) { hide_words_in(step); });
        for (auto& player : record_.players)
            player.name = censor_(player.name) == player.name ? player.name : "";
        std::erase_if(record_.skipped, [this](const auto& entry) { return censor_(entry.first) != entry.first; });
    }

private:
    template <class Visit>
    void for_each_step(Visit visit)
    {
        for (auto& file : record_.files) {
            visit(file.opening);
            std::ranges::for_each(file.steps, visit);
            std::ranges::for_each(file.alterations, visit, &Alteration::as_repeated);
        }
    }

    /// Just what shows of a masked piece: the mask, and the layers and labels that lie on top of it.
    static Face outside_of(const Face& face, std::size_t mask)
    {
        auto type = std::make_shared<PieceType>();
        Face outside{type};
        // A label reads no property that lies under the mask.
        const auto uncovered = static_cast<std::ptrdiff_t>(mask);
        const auto& traits = face.type->traits;
        const Face above{std::make_shared<const PieceType>(
                             PieceType{.traits = {traits.begin(), traits.begin() + uncovered}, .name = traits[mask].name}),
                         {face.states.begin(), face.states.begin() + uncovered}};
        for (std::size_t place = 0; place <= mask; ++place) {
            const auto& trait = face.type->traits[place];
            const auto text = trait.sort == Trait::Sort::label ? above.label_at(place) : std::nullopt;
            // A piece's own layers and labels may be its own alone, so one that shows nothing is left out.
            if (const int level = trait.sort == Trait::Sort::layer ? face.level_of(place) : 0; level > 0) {
                const auto shown = static_cast<std::size_t>(level) - 1;
                type->traits.push_back({.sort = trait.sort,
                                        .words = {trait.words[shown]},
                                        .level_names = {std::string(field(trait.level_names, shown))},
                                        .offset = trait.offset});
                outside.states.emplace_back("1");
            } else if (text || place == mask || trait.sort == Trait::Sort::rotator) {
                type->traits.emplace_back(trait).name = place == mask ? trait.name : "";
                outside.states.push_back(place == mask ? std::string(hidden) : text.value_or(face.states[place]));
            }
        }
        return outside;
    }

    /// Null for one that is invisible.
    std::shared_ptr<const Face> view_of(const std::shared_ptr<const Face>& whole)
    {
        auto face = *whole;
        std::optional<std::size_t> mask;
        for (std::size_t place = 0; place < face.states.size(); ++place) {
            const auto& trait = face.type->traits[place];
            auto& state = face.states[place];
            if (trait.sort == Trait::Sort::label || trait.sort == Trait::Sort::property || trait.sort == Trait::Sort::marker)
                state = censor_(std::move(state));
            if (!trait.hides() || !state.starts_with(hidden))
                continue;
            if (sight_.sees_through(trait.access, keyring_.owner_of(state)))
                state = seen_through;
            else if (trait.sort == Trait::Sort::invisible)
                return nullptr;
            else
                mask = mask.value_or(place);
        }
        if (mask)
            return std::make_shared<const Face>(outside_of(face, *mask));
        return face.states == whole->states ? whole : std::make_shared<const Face>(std::move(face));
    }

    void hide(CounterState& state)
    {
        if (!state.face)
            return;
        const auto whole = state.face;
        const auto [known, is_new] = views_.try_emplace(whole);
        if (is_new)
            known->second = view_of(whole);
        const auto map = state.spot.map;
        if (!known->second)
            state = {};
        else if (map >= 0 && map < std::ssize(build_.maps) && !sight_.sees_into(build_.maps[static_cast<std::size_t>(map)]))
            state = {{map}, blank_, Cover::hand};
        else if (state.cover == Cover::deck && !sight_.is_total)
            state.face = blank_;
        else
            state = {state.spot, known->second, known->second->is_hidden(Trait::Sort::mask) ? Cover::mask : Cover::none};
    }

    void hide_in(CounterStates& counter_states)
    {
        for (auto& [counter, state] : counter_states)
            hide(state);
        // What has left the maps may have left from anywhere.
        std::erase_if(counter_states, [](const auto& entry) {
            return !entry.second.face || (entry.second.cover != Cover::none && !entry.second.spot.is_on_map());
        });
    }

    void hide_counters_in(Step& step)
    {
        const bool had_change = !step.changes.empty();
        bool leaves_secret = false;
        for (auto& change : step.changes) {
            const bool is_in_game = change.after.face != nullptr;
            hide(change.before);
            hide(change.after);
            leaves_secret = leaves_secret || (is_in_game && !change.after.face) || change.after.cover != Cover::none ||
                            (!is_in_game && (!change.before.face || change.before.cover != Cover::none));
            if (change.before.cover != Cover::none || change.after.cover != Cover::none) {
                // These tell which traits it has.
                change.cause = change.cause == Change::Cause::recentered ? change.cause : Change::Cause::drag;
                change.leaves_trail = change.starts_afresh = change.may_be_sent = false;
                change.via.clear();
            }
        }
        std::erase_if(step.changes, [](const Change& change) { return !change.shows(); });
        step.is_hidden = had_change && step.changes.empty();
        // A module may keep count of what is hidden, such as the points in a hand.
        for (const auto& entry : leaves_secret ? step.entries : std::vector<Entry>())
            secret_entries_.insert(entry.name);
    }

    [[nodiscard]] bool is_secret(const Entry& entry) const
    {
        if (entry.is_note)
            return !entry.holder.empty() && !sight_.sees_through("player:", keyring_.owner_of(entry.holder));
        // A zone is named after its map, with a colon.
        const auto is_private_holder = [&](const MapPlan& map) {
            return (entry.holder == map.name || entry.holder.starts_with(map.name + ":")) && !sight_.sees_into(map);
        };
        const auto names_secret = [this](const std::string& value) {
            return !value.empty() && !parse_number(value) && hideable_names_.contains(value);
        };
        return std::ranges::any_of(build_.maps, is_private_holder) || secret_entries_.contains(entry.name) ||
               names_secret(entry.value) || names_secret(entry.old_value);
    }

    void hide_words_in(Step& step) const
    {
        std::erase_if(step.entries, [this](const Entry& entry) { return is_secret(entry); });
        for (auto& entry : step.entries)
            entry = {entry.name, censor_(entry.value), censor_(entry.old_value), entry.is_note};
        for (auto& line : step.chat)
            line.text = censor_(std::move(line.text));
        for (auto* rolls : {&step.rolls, &step.rolls_undone})
            std::ranges::for_each(*rolls, [](Roll& roll) { roll.report = roll.roller = ""; });
    }

    Record& record_;
    const BuildFile& build_;
    const Keyring& keyring_;
    Sight sight_;
    Censor censor_;
    std::shared_ptr<const Face> blank_ = std::make_shared<const Face>(Face{std::make_shared<const PieceType>()});
    std::unordered_map<std::shared_ptr<const Face>, std::shared_ptr<const Face>> views_;
    std::set<std::string> hideable_names_;
    std::set<std::string> secret_entries_;
};

} // namespace

void conceal(Record& record, const BuildFile& build, const Keyring& keyring, const std::multimap<std::string, std::size_t>& seats,
             std::string_view viewer)
{
    Concealer(record, build, keyring, sight_of(viewer, record, build, seats)).run();
}

} // namespace provost::vassal
