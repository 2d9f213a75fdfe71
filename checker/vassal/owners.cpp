#include "checker/vassal/owners.hpp"

#include "module-format/vassal/sequence.hpp"

namespace provost {
namespace {

using By = CounterGroup::By;

/// "Allied" and "Allies" are one word here, and so are "German" and "Germans".
bool have_one_stem(const std::string& a, const std::string& b)
{
    constexpr std::ptrdiff_t stem = 5;
    return a == b || a + "s" == b || a == b + "s" || std::ranges::mismatch(a, b).in1 - a.begin() >= stem;
}

/// Empty unless the text names just one of them.
std::string side_named_in(const std::string& text, const Words& sides)
{
    const auto words = vassal::words_in(text);
    const auto is_there = [&](const std::string& own) {
        return contains(Words{"the", "player", "side"}, own) ||
               std::ranges::any_of(words, [&](const std::string& word) { return have_one_stem(word, own); });
    };
    auto named = sides;
    std::erase_if(named, [&](const std::string& side) { return !std::ranges::all_of(vassal::words_in(side), is_there); });
    return named.size() == 1 ? named.front() : "";
}

std::string side_named_by(const CounterGroup& group, const Words& sides)
{
    if (group.by != By::marker)
        return side_named_in(group.name, sides);
    // A longer value is a title or a text, which may name anyone.
    constexpr std::size_t most_words = 3;
    const auto value = group.name.substr(group.name.find('=') + 1);
    return vassal::words_in(value).size() <= most_words ? side_named_in(value, sides) : "";
}

/// Empty where they disagree.
std::string side_named_by(const std::vector<CounterGroup>& groups, By by, const Words& sides)
{
    std::set<std::string> named;
    for (const auto& group : groups)
        named.insert(group.by == by ? side_named_by(group, sides) : "");
    named.erase("");
    return named.size() == 1 ? *named.begin() : "";
}

template <class Visit>
void visit_drags(const vassal::Record& record, Visit visit)
{
    for (const auto& file : record.files) {
        for (const auto& step : file.steps) {
            const auto* player = record.player_of(step);
            for (const auto& change : step.changes) {
                if (change.is_drag() && player != nullptr && vassal::is_army(player->side))
                    visit(change, player->side);
            }
        }
    }
}

/// The folders whose counters one side does nearly all the moving of. One that holds most of the game's tells nothing.
std::map<CounterGroup, std::string> movers_of_folders(const vassal::Record& record, vassal::Catalog& catalog)
{
    std::map<const vassal::Face*, std::map<std::string, int>> by_face;
    visit_drags(record, [&](const vassal::Change& change, const std::string& side) {
        if (change.before.cover == vassal::Cover::none)
            ++by_face[change.before.face.get()][side];
    });
    std::map<CounterGroup, std::map<std::string, int>> drags;
    for (const auto& [face, counts] : by_face) {
        const auto* slot = catalog.source_of(*face);
        for (const auto& folder : slot != nullptr ? vassal::folders_of(*slot) : std::vector<CounterGroup>()) {
            for (const auto& [side, count] : counts)
                drags[folder][side] += count;
        }
    }
    std::map<CounterGroup, std::size_t> sizes;
    for (const auto& slot : catalog.build().slots) {
        for (const auto& folder : vassal::folders_of(slot))
            ++sizes[folder];
    }
    std::map<CounterGroup, std::string> movers;
    for (const auto& [folder, counts] : drags) {
        constexpr int fewest = 5;
        int all = 0;
        for (const auto& [side, count] : counts)
            all += count;
        const auto& [side, most] = *std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
        if (most >= fewest && 100 * most >= 85 * all && 10 * sizes[folder] < 7 * catalog.build().slots.size())
            movers.emplace(folder, side);
    }
    return movers;
}

} // namespace

Words sides_in_play(const vassal::BuildFile& build, const vassal::Record* record)
{
    auto sides = build.armies();
    for (const auto& player :
         record != nullptr && sides.empty() ? std::span(record->players) : std::span<const vassal::Player>()) {
        if (vassal::is_army(player.side) && !contains(sides, player.side))
            sides.push_back(player.side);
    }
    return sides;
}

std::vector<VassalBinding::Units> guess_units(vassal::Catalog& catalog, const vassal::Record* record)
{
    const auto sides = sides_in_play(catalog.build(), record);
    std::set<CounterGroup> groups;
    for (const auto& slot : catalog.build().slots) {
        for (auto& group : slot.is_card ? std::vector<CounterGroup>() : vassal::groups_of(slot, catalog))
            groups.insert(std::move(group));
    }
    const auto movers = record != nullptr ? movers_of_folders(*record, catalog) : std::map<CounterGroup, std::string>();
    std::vector<VassalBinding::Units> units;
    const auto add = [&](const CounterGroup& group, const std::string& side) {
        const auto holds_it = [&](const VassalBinding::Units& each) {
            return each.group.by == By::folder && each.side == side && group.name.starts_with(each.group.name + "/");
        };
        if (std::ranges::none_of(units, holds_it))
            units.push_back({.group = group, .side = side});
    };
    for (const auto& side : sides) {
        const auto count = units.size();
        for (const auto by : {By::marker, By::prototype, By::folder}) {
            const bool is_settled = units.size() > count;
            for (const auto& group : groups) {
                const auto mover = movers.find(group);
                const auto named = group.by == by && !is_settled ? side_named_by(group, sides) : "";
                if (named == side ||
                    (named.empty() && by == By::folder && !is_settled && mover != movers.end() && mover->second == side))
                    add(group, side);
            }
        }
    }
    return units;
}

Owners::Owners(const CheckedVassalGame& checked)
    : rules_(*checked.rules), bound_(rules_.binding(), rules_.catalog()), sides_(sides_in_play(rules_.build(), &checked.record))
{
    if (!is_guess())
        return;
    folder_movers_ = movers_of_folders(checked.record, rules_.catalog());
    visit_drags(checked.record,
                [this](const vassal::Change& change, const std::string& side) { movers_[change.counter].insert(side); });
    // Who moves a card after a shuffle would tell which one he drew.
    for (const auto& file : checked.record.files) {
        for (const auto& step : file.steps) {
            for (const auto& change : step.changes) {
                if (change.before.is_shuffled_in() || change.after.is_shuffled_in())
                    movers_.erase(change.counter);
            }
        }
    }
}

std::string Owners::side_with_id(const std::string& id) const
{
    const auto* side = find_id(rules_.rules()->contents().sides, id);
    return side != nullptr ? side->name : "";
}

std::string Owners::side_of(const vassal::Player& player) const
{
    for (const auto& tie : is_guess() ? std::span<const VassalBinding::Tie>() : rules_.binding().players) {
        if (fold(tie.name) == fold(player.name) || fold(tie.name) == fold(player.side))
            return side_with_id(tie.id);
    }
    return vassal::is_army(player.side) ? player.side : "";
}

std::string Owners::guess(std::size_t counter, const vassal::CounterState& state) const
{
    auto& catalog = rules_.catalog();
    const auto& face = *state.face;
    const auto* slot = state.cover == vassal::Cover::none ? catalog.source_of(face) : nullptr;
    auto groups = vassal::groups_of(face);
    if (slot != nullptr)
        append(groups, vassal::groups_of(*slot, catalog));
    auto allowed = face.type->restricted_to;
    std::erase_if(allowed, [this](const std::string& side) { return !contains(sides_, side); });
    for (auto side :
         {side_named_by(groups, By::marker, sides_), std::set(allowed.begin(), allowed.end()).size() == 1 ? allowed.front() : "",
          side_named_by(groups, By::prototype, sides_), side_named_by(groups, By::folder, sides_)}) {
        if (!side.empty())
            return side;
    }
    for (const auto& group : groups) {
        if (const auto mover = folder_movers_.find(group); mover != folder_movers_.end())
            return mover->second;
    }
    const auto movers = movers_.find(counter);
    return movers != movers_.end() && movers->second.size() == 1 ? *movers->second.begin() : "";
}

const std::string& Owners::of(std::size_t counter, const vassal::CounterState& state)
{
    const auto [known, is_new] = known_.try_emplace({counter, state.face.get()});
    if (!is_new || state.is_shuffled_in())
        return known->second;
    if (is_guess())
        known->second = guess(counter, state);
    else if (const auto* units = state.cover == vassal::Cover::none ? bound_.units_of(*state.face) : nullptr)
        known->second = side_with_id(units->side);
    return known->second;
}

const std::string& Owners::of(const vassal::Change& change)
{
    return of(change.counter, change.before.face ? change.before : change.after);
}

} // namespace provost
