#include "checker/vassal/vassal_check.hpp"

#include <fmt/core.h>

namespace provost {
namespace {

using vassal::CounterState;
using vassal::Face;
using vassal::GameFile;
using vassal::Record;

/// The first few in the message, and all of them below it.
Finding finding_about(const BuiltInRule& rule, const Origin& origin, const std::string& lead, const Words& items)
{
    constexpr std::size_t most_in_message = 8;
    const bool is_long = items.size() > most_in_message;
    const Words first(items.begin(), is_long ? items.begin() + most_in_message : items.end());
    auto finding = vassal_finding(Finding::Kind::unchecked, rule, origin,
                                  fmt::format("{} {}{}.", lead, join(first, "; "),
                                              is_long ? fmt::format("; and {} more", items.size() - most_in_message) : ""));
    finding.arithmetic = is_long ? items : Words{};
    return finding;
}

std::string difference_in_words(const Record& record, const GameFile& earlier, const GameFile& later,
                                const vassal::Change& change)
{
    const auto& [was, is] = std::tie(change.before, change.after);
    if ((!was.spot.is_on_map() && !is.spot.is_on_map()) || !change.shows())
        return "";
    const auto name = record.name_of(change);
    if (!is.spot.is_on_map())
        return fmt::format("{} was in {} and is gone", name, record.place_name(earlier.last(), was.spot));
    if (!was.spot.is_on_map())
        return fmt::format("{} is new in {}", name, record.place_name(later.opening, is.spot));
    if (was.spot != is.spot)
        return fmt::format("{} was in {} and starts in {}", name, record.place_name(earlier.last(), was.spot),
                           record.place_name(later.opening, is.spot));
    return vassal::words_of(record, later.opening, change);
}

/// A layer that follows a property only remembers the level that it last drew, and VASSAL logs no change of that.
void overlook_redrawn_layers(vassal::Change& change)
{
    if (!change.before.face || !change.after.face || change.before.face->states.size() != change.after.face->states.size())
        return;
    auto face = *change.after.face;
    for (std::size_t place = 0; place < face.states.size(); ++place) {
        const auto& earlier = change.before.face->states[place];
        if (!face.type->traits[place].follows.empty() && earlier.starts_with('-') == face.states[place].starts_with('-'))
            face.states[place] = earlier;
    }
    if (face.states != change.after.face->states)
        change.after.face = std::make_shared<const Face>(std::move(face));
}

void check_repeats(const Record& record, const GameFile& earlier, const GameFile& later, Findings& findings)
{
    for (const auto& [number, earlier_number, step] : later.alterations) {
        const auto& original = earlier.steps[static_cast<std::size_t>(earlier_number) - 1];
        const auto was = join(vassal::words_of(record, original), "; ");
        const auto is = join(vassal::words_of(record, step), "; ");
        const auto is_anothers = [author = step.player](const vassal::Step& each) {
            return each.player && author && each.player != author;
        };
        // A player may send his own turn again, mended, but not with other dice.
        const bool accuses = was != is && (!step.rolls.empty() || std::ranges::any_of(later.steps, is_anothers));
        auto message = was == is ? fmt::format("This step repeats step {} of {}, but differs in what does not show.",
                                               earlier_number, earlier.name)
                                 : fmt::format(R"(This step repeats step {} of {}, which was "{}" and is now "{}".)",
                                               earlier_number, earlier.name, was, is);
        findings.push_back(vassal_finding(accuses ? Finding::Kind::tampered : Finding::Kind::unchecked, built_in::repeat,
                                          {later.name, number}, std::move(message)));
    }
}

void check_continuity(const Record& record, const GameFile& earlier, const GameFile& later, Findings& findings)
{
    if (const auto differences = differences_between(record, earlier, later); !differences.empty())
        findings.push_back(finding_about(built_in::continuity, {later.name},
                                         fmt::format("This file does not start where {} ended:", earlier.name), differences));
    check_repeats(record, earlier, later, findings);
}

class PrintChecker {
public:
    PrintChecker(const Record& record, vassal::Catalog& catalog) : record_(record), catalog_(catalog) {}

    /// Each counter's difference is given once.
    void check(std::size_t counter, const CounterState& state, Words& differences)
    {
        if (state.cover != vassal::Cover::none)
            return;
        const auto& face = *state.face;
        const auto slots = catalog_.slots_of(face);
        const auto markers = slots.empty() ? std::map<std::string, std::string>() : face.markers();
        std::string words;
        for (const auto* slot : slots) {
            words = misprint(markers, catalog_.face_of(*slot));
            if (words.empty())
                return;
        }
        // A piece that another has put in its own place may share that one's name, and not its values.
        const auto is_as_printed = [&](const vassal::Slot* slot) { return misprint(markers, catalog_.face_of(*slot)).empty(); };
        if (words.empty() || std::ranges::any_of(catalog_.placed_like(face), is_as_printed))
            return;
        if (given_.emplace(counter, words).second)
            differences.push_back(fmt::format("{} has {}", record_.name_of(counter, state), words));
    }

private:
    static std::string misprint(const std::map<std::string, std::string>& markers, const Face& printed)
    {
        Words wrong;
        for (const auto& [name, value] : printed.markers()) {
            const auto own = markers.find(name);
            // VASSAL works a formula out as it makes the piece.
            if (value.find_first_of("${") == npos && (own == markers.end() || own->second != value))
                wrong.push_back(fmt::format("{} where the module has {}",
                                            own == markers.end() ? "no " + name : name + " " + own->second, value));
        }
        return list_in_prose(wrong);
    }

    const Record& record_;
    vassal::Catalog& catalog_;
    std::set<std::pair<std::size_t, std::string>> given_;
};

/// An old file does not name its module, so this may be the only sign of a wrong one.
void check_maps(const Record& record, const vassal::BuildFile& build, const vassal::GameFile& file, Findings& findings)
{
    std::set<std::string> lacked;
    for (const auto& [counter, state] : file.end) {
        if (state.spot.map >= std::ssize(build.maps))
            lacked.insert(record.maps[static_cast<std::size_t>(state.spot.map)]);
    }
    if (!lacked.empty())
        findings.push_back(finding_about(
            built_in::counter, {file.name},
            "This may be the wrong module, or lack an extension. It has none of these maps, on which counters stand:",
            {lacked.begin(), lacked.end()}));
}

void note_undone_rolls(const Record& record, const vassal::Step& step, const Origin& origin, Findings& findings)
{
    for (const auto& roll : step.rolls_undone) {
        const auto* player = record.player_of(step);
        findings.push_back(vassal_finding(Finding::Kind::note, built_in::undone_roll, origin,
                                          fmt::format("{} roll of {} on {} was undone.",
                                                      player != nullptr ? player->name + "'s" : "A", roll.result, roll.button)));
        findings.back().side = player != nullptr ? fold(player->side) : "";
    }
}

} // namespace

Words differences_between(const Record& record, const GameFile& earlier, const GameFile& later)
{
    std::map<std::size_t, vassal::Change> changes;
    for (const auto& [counter, state] : earlier.end)
        changes.emplace(counter, vassal::Change{counter}).first->second.before = state;
    for (const auto& [counter, state] : later.start)
        changes.emplace(counter, vassal::Change{counter}).first->second.after = state;
    Words differences;
    for (auto& [counter, change] : changes) {
        overlook_redrawn_layers(change);
        if (auto words = difference_in_words(record, earlier, later, change); !words.empty())
            differences.push_back(std::move(words));
    }
    // The order of the counters could tell which hidden one is which.
    std::ranges::sort(differences);
    if (*earlier.last().moment != *later.opening.moment)
        differences.push_back(
            fmt::format("the turn track was at {} and starts at {}", earlier.last().moment->text, later.opening.moment->text));
    return differences;
}

Findings audit_record(const Record& record, vassal::Catalog& catalog)
{
    Findings findings;
    PrintChecker prints(record, catalog);
    for (const auto& file : record.files) {
        if (&file != record.files.data())
            check_continuity(record, *std::prev(&file), file, findings);
        Words misprints;
        const auto report_misprints = [&](const Origin& origin) {
            const auto version = file.module_version.empty() || file.module_version == catalog.build().version
                                     ? ""
                                     : fmt::format(", perhaps because the file is from its version {}", file.module_version);
            if (!misprints.empty())
                findings.push_back(finding_about(built_in::counter, origin,
                                                 fmt::format("Printed values differ from the module's{}:", version),
                                                 std::exchange(misprints, {})));
        };
        for (const auto& [counter, state] : file.start)
            prints.check(counter, state, misprints);
        report_misprints({file.name});
        if (&file == record.files.data())
            check_maps(record, catalog.build(), file, findings);
        for (int number = 0; const auto& step : file.steps) {
            ++number;
            for (const auto& change : step.changes) {
                if (change.after.face && change.after.face != change.before.face)
                    prints.check(change.counter, change.after, misprints);
            }
            if (!misprints.empty())
                report_misprints({file.name, number});
            note_undone_rolls(record, step, {file.name, number}, findings);
        }
    }
    return findings;
}

} // namespace provost
