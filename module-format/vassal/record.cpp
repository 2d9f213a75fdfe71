#include "module-format/vassal/record.hpp"

#include "module-format/base/fault.hpp"
#include "module-format/base/hash.hpp"
#include "module-format/vassal/causes.hpp"
#include "module-format/vassal/chat_reader.hpp"
#include "module-format/vassal/conceal.hpp"
#include "module-format/vassal/repeats.hpp"
#include "module-format/vassal/sequence.hpp"
#include "module-format/vassal/tags.hpp"
#include "module-format/vassal/undos.hpp"

#include <fmt/core.h>

#include <ranges>
#include <utility>

namespace provost::vassal {
namespace {

constexpr char escape = '\x1b';

/// VASSAL's own commands that change nothing that a review shows.
bool is_passed_over(const std::string& keyword)
{
    static const Words keywords = split_words("SETUP_STACK CHECK EXT PLUGIN UNMASK AUDIO CLOCK CLOCKCONTROL FLARE SGKC LOS SPP "
                                              "DECK DECKREPOS SEMAIL LOCKSPOTAB");
    return contains(keywords, keyword);
}

/// Refresh Counters gives a piece a new id, and leaves these as they were.
using Likeness = std::tuple<Spot, std::string, std::string>;

Likeness likeness_of(const CounterState& state)
{
    const auto& name = state.face->type->name;
    return {state.spot, name, name.empty() ? std::string(field(state.face->pictures(), 0)) : ""};
}

class RecordReader {
public:
    RecordReader(const BuildFile& build, Catalog& catalog)
        : build_(build), catalog_(catalog), chat_(build), clock_(clock_of(build))
    {
        for (const auto& map : build.maps)
            record_.maps.push_back(map.name);
    }

    void read(const SavedGame& game)
    {
        if (!may_be_from(game, build_.name))
            throw Unusable({game.name}, fmt::format(R"(This was saved from the module "{}", and the module given is "{}".)",
                                                    game.module, build_.name));
        file_ = &record_.files.emplace_back(GameFile{game.name, game.module_version});
        tabletop_ = std::make_unique<Tabletop>(build_, catalog_, record_.maps, keyring_);
        layout_ = std::make_shared<const Layout>(build_.maps.begin(), build_.maps.end());
        moment_ = std::make_shared<const Moment>(moment_of(clock_ ? build_.trackers[*clock_] : Tracker{}, ""));
        values_.clear();
        marks_undos_ = game.marks_undos || game.commands.find("LOG\tUNDO\t") != npos;
        has_begun_ = has_whole_save_ = false;
        for (Tokens tokens(game.commands, escape); tokens.has_more();) {
            is_logged_ = false;
            walk(tokens.next(), 0);
            if (is_logged_)
                end_step();
        }
        if (!has_whole_save_)
            throw Unusable({game.name}, "This VASSAL file breaks off before the end of its starting position. Ask for it again.");
        begin_steps();
        file_->end = counter_states();
    }

    Record finish(std::string_view viewer)
    {
        // From the last, which may repeat the repeats of the one before.
        for (auto later = record_.files.size(); later-- > 1;)
            drop_repeats(record_.files[later - 1], record_.files[later]);
        conceal(record_, build_, keyring_, all_seats_, viewer);
        record_.tags = tags_for(record_, catalog_);
        for (std::size_t place = 0; place < record_.players.size(); ++place) {
            if (auto& name = record_.players[place].name; name.empty())
                name = fmt::format("Player {}", place + 1);
        }
        for (auto& file : record_.files) {
            for (auto& step : file.steps) {
                for (auto& change : step.changes)
                    change.move = change.is_move() && !step.is_undo ? ++record_.moves : 0;
            }
        }
        return std::move(record_);
    }

private:
    void walk(std::string_view text, int depth)
    {
        constexpr int deepest = 1000;
        if (depth > deepest)
            throw Unusable({file_->name, static_cast<int>(file_->steps.size()) + 1},
                           fmt::format("Its commands are nested more than {} deep.", deepest));
        if (text.find(escape) == npos) {
            obey(text);
            return;
        }
        for (Tokens tokens(text, escape); tokens.has_more();)
            walk(tokens.next(), depth + 1);
    }

    void obey(std::string_view command)
    {
        const auto take = [&](std::string_view prefix) {
            const bool is_there = command.starts_with(prefix);
            command.remove_prefix(is_there ? prefix.size() : 0);
            return is_there;
        };
        while (take("LOG\t")) {
            begin_steps();
            is_logged_ = true;
        }
        if (command.empty() || command == "null" || command == "begin_save")
            return;
        has_move_command_ = has_move_command_ || command.starts_with("M/");
        if (take("M/"))
            step_.player = player_with(tabletop_->move(command));
        else if (take("D/"))
            tabletop_->change(command);
        else if (take("+/"))
            tabletop_->add(command);
        else if (take("-/"))
            tabletop_->remove(command);
        else if (take("CHAT"))
            chat_.hear(command);
        else if (take("UNDO\t"))
            step_.is_undo = true;
        else if (trim(command) == "end_save")
            has_whole_save_ = true;
        else
            obey_other(tokens_of(command, '\t'));
    }

    void obey_other(const Words& fields)
    {
        const auto& keyword = fields.front();
        const auto at = [&](std::size_t place) { return std::string(field(fields, place)); };
        if (keyword == "MutableProperty") {
            if (!chat_.hear_property(at(1), at(3)))
                enter({at(1), at(3), at(2), false, at(4)});
        } else if (keyword == "GlobalProperty") {
            const auto parts = tokens_of(at(1), ';');
            enter({.name = std::string(field(parts, 1)),
                   .value = std::string(field(parts, 2)),
                   .holder = std::string(field(parts, 3))});
        } else if (constexpr std::string_view tracker = "TURNTurnTracker"; keyword.starts_with(tracker)) {
            turn_tracker(static_cast<std::size_t>(std::max(number_in(keyword.substr(tracker.size())), 0)), at(1));
        } else if (keyword.ends_with("NOTE") || keyword.ends_with("NOTES")) {
            write_note(fields);
        } else if (keyword == "PLAYER") {
            seat(at(1), {at(2), at(3)});
        } else if (keyword == "PYREMOVE") {
            keyring_.add_password(at(1));
        } else if (keyword == "SHOW_RESULTS") {
            chat_.hear_symbols(fields);
        } else if (keyword.ends_with("BoardPicker")) {
            choose_boards(fields);
        } else if (!is_passed_over(keyword)) {
            skip(keyword);
        }
    }

    void skip(const std::string& keyword)
    {
        // Only capitals and the like, for the rest of a strange command could be anything.
        constexpr std::size_t longest = 20;
        const auto word = keyword.substr(0, std::min(keyword.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ_"), longest));
        ++record_.skipped[word.size() > 2 ? word : "others"];
    }

    /// Several changes of one value in a step are one.
    void enter(Entry entry)
    {
        auto& known = values_.try_emplace({entry.name, entry.holder}, entry.old_value).first->second;
        entry.old_value = std::exchange(known, entry.value);
        const auto same = std::ranges::find_if(
            step_.entries, [&](const Entry& each) { return each.name == entry.name && each.holder == entry.holder; });
        if (same != step_.entries.end())
            same->value = entry.value;
        else
            step_.entries.push_back(std::move(entry));
    }

    void turn_tracker(std::size_t place, const std::string& state)
    {
        if (place >= build_.trackers.size())
            return;
        const auto& tracker = build_.trackers[place];
        step_.turns_other_clock = step_.turns_other_clock || (place != clock_ && tells_time(tracker));
        if (place == clock_)
            moment_ = std::make_shared<const Moment>(moment_of(tracker, state));
        else
            enter(
                {tracker.name.empty() ? "A tracker" : tracker.name, moment_of(tracker, state).text, moment_of(tracker, "").text});
    }

    void write_note(const Words& fields)
    {
        const auto& keyword = fields.front();
        const auto write = [&](const std::string& name, std::size_t text, std::optional<std::size_t> writer) {
            const std::string password(writer ? field(fields, *writer) : "");
            keyring_.add_password(password);
            enter({name, join(tokens_of(field(fields, text), '|'), "\n"), "", true, writer ? keyring_.key_for(password) : ""});
        };
        if (keyword == "NOTES" || keyword == "PNOTES")
            write(keyword == "NOTES" ? "Scenario notes" : "Public notes", 1, std::nullopt);
        else if (keyword == "PNOTE")
            write("Private notes", 2, 1);
        else if (keyword == "SNOTE")
            write(fmt::format("Delayed note \"{}\"", field(fields, 1)), 4,
                  field(fields, 3) == "false" ? std::nullopt : std::optional<std::size_t>(2));
        else
            skip(keyword);
    }

    void choose_boards(Words fields)
    {
        const auto name = fields.front().substr(0, fields.front().rfind("BoardPicker"));
        fields.erase(fields.begin());
        auto layout = *layout_;
        for (std::size_t map = 0; map < layout.size(); ++map) {
            if (name == layout[map].plan().name || name == fmt::format("Map{}", map))
                layout[map].choose_boards(fields);
        }
        layout_ = std::make_shared<const Layout>(std::move(layout));
    }

    void seat(const std::string& password, Player player)
    {
        if (player.side == "<observer>")
            player.side.clear();
        keyring_.add_password(password);
        auto& known = record_.players[player_with(password)];
        // One who joins after loading a log is first named in the next log, and his earlier moves are his all the same.
        if (known.name.empty() || known.side == player.side) {
            known = std::move(player);
        } else {
            seats_[password] = all_seats_.emplace(password, record_.players.size())->second;
            record_.players.push_back(std::move(player));
        }
    }

    std::size_t player_with(const std::string& password)
    {
        const auto [seat, is_new] = seats_.try_emplace(password, record_.players.size());
        if (is_new) {
            all_seats_.insert(*seat);
            record_.players.emplace_back();
        }
        return seat->second;
    }

    std::size_t player_called(const std::string& name)
    {
        auto& players = record_.players;
        const auto found = std::ranges::find_if(std::views::reverse(players), [&](const Player& player) {
            // Many modules put the side after the name.
            return player.name == name || (!player.name.empty() && name.starts_with(player.name + " ("));
        });
        if (found != players.rend())
            return static_cast<std::size_t>(players.rend() - found) - 1;
        players.push_back({name});
        return players.size() - 1;
    }

    std::size_t counter_called(const std::string& id)
    {
        const auto [counter, is_new] = counters_.try_emplace(id, record_.ids.size());
        if (is_new)
            record_.ids.push_back(id);
        return counter->second;
    }

    CounterStates counter_states()
    {
        CounterStates all;
        for (auto& [id, state] : tabletop_->counters())
            all.emplace_back(counter_called(id), std::move(state));
        return all;
    }

    /// A new id is taken for the counter that has gone from its very place, if there is one of its name.
    void inherit(const std::string& id, const CounterState& state, std::multimap<Likeness, std::size_t>& gone)
    {
        const auto twin = counters_.contains(id) || !state.spot.is_on_map() ? gone.end() : gone.find(likeness_of(state));
        if (twin == gone.end())
            return;
        counters_[record_.ids[twin->second] = id] = twin->second;
        gone.erase(twin);
    }

    void follow_new_ids(const CounterStates& last_end)
    {
        const auto present = tabletop_->counters();
        std::vector<bool> is_present(record_.ids.size());
        for (const auto& [id, state] : present) {
            if (const auto known = counters_.find(id); known != counters_.end())
                is_present[known->second] = true;
        }
        std::multimap<Likeness, std::size_t> gone;
        for (const auto& [counter, state] : last_end) {
            if (!is_present[counter])
                gone.emplace(likeness_of(state), counter);
        }
        for (const auto& [id, state] : present)
            inherit(id, state, gone);
    }

    void begin_steps()
    {
        if (std::exchange(has_begun_, true))
            return;
        tabletop_->take_touched();
        if (file_ != record_.files.data())
            follow_new_ids(std::prev(file_)->end);
        file_->start = counter_states();
        file_->opening = {.entries = std::exchange(step_, {}).entries, .moment = moment_, .layout = layout_};
        has_move_command_ = false;
        chat_.end_step();
    }

    std::vector<Change> take_changes()
    {
        const auto all = tabletop_->take_touched();
        std::multimap<Likeness, std::size_t> gone;
        for (const auto& touched : all) {
            if (touched.before.face && !touched.after.face)
                gone.emplace(likeness_of(touched.before), counter_called(touched.id));
        }
        std::vector<Change> changes;
        std::unordered_map<std::size_t, std::size_t> places; // by counter
        for (const auto& touched : all) {
            if (!touched.before.face && touched.after.face)
                inherit(touched.id, touched.after, gone);
            const auto [place, is_new] = places.try_emplace(counter_called(touched.id), changes.size());
            auto& change = is_new ? changes.emplace_back(Change{place->first}) : changes[place->second];
            change.before = touched.before.face ? touched.before : change.before;
            change.after = touched.after.face ? touched.after : change.after;
            if (change.is_move())
                find_cause(change, touched, all);
        }
        std::erase_if(changes, [](const Change& change) { return !change.shows(); });
        if (!std::exchange(has_move_command_, false) && is_recentering(changes, build_, *tabletop_))
            std::ranges::for_each(changes, [](Change& change) { change.cause = Change::Cause::recentered; });
        return changes;
    }

    void end_step()
    {
        auto step = std::exchange(step_, {});
        step.turns_track = *moment_ != *file_->last().moment;
        step.moment = moment_;
        step.layout = layout_;
        step.changes = take_changes();
        std::erase_if(step.entries, [](const Entry& entry) { return entry.value == entry.old_value; });
        step.is_undo = step.is_undo || chat_.tells_of_undo();
        if (step.is_undo || !marks_undos_)
            take_back_moves(step, *file_);
        if (step.is_undo)
            take_back_rolls(step, chat_.lines(), *file_);
        else if (const auto author = chat_.read_into(step, record_.players); !step.player && !author.empty())
            step.player = player_called(author);
        chat_.end_step();
        file_->steps.push_back(std::move(step));
    }

    const BuildFile& build_;
    Catalog& catalog_;
    ChatReader chat_;
    std::optional<std::size_t> clock_;
    Record record_;
    Keyring keyring_;
    std::map<std::string, std::size_t> seats_; ///< by password, the latest
    std::multimap<std::string, std::size_t> all_seats_;
    std::unordered_map<std::string, std::size_t> counters_;

    // Of the file being read.
    GameFile* file_ = nullptr;
    std::unique_ptr<Tabletop> tabletop_;
    std::shared_ptr<const Layout> layout_;
    std::shared_ptr<const Moment> moment_;
    std::map<std::pair<std::string, std::string>, std::string> values_; ///< of entries, by name and holder
    bool marks_undos_ = false;
    bool has_whole_save_ = false;
    bool has_begun_ = false;

    // Of the step being read.
    Step step_;
    bool is_logged_ = false;
    bool has_move_command_ = false;
};

} // namespace

Record read_record(const BuildFile& build, Catalog& catalog, std::vector<GameBytes> files, std::string_view viewer)
{
    RecordReader reader(build, catalog);
    Words hashes;
    for (auto& file : files) {
        hashes.push_back(hash_of(file.bytes));
        reader.read(open_saved_game(std::move(file.bytes), file.name));
    }
    auto record = reader.finish(viewer);
    for (std::size_t place = 0; auto& file : record.files)
        file.hash = hashes.at(place++);
    return record;
}

} // namespace provost::vassal
