#include "module-format/vassal/record.hpp"

#include "module-format/model/fault.hpp"
#include "module-format/vassal/sequence.hpp"

#include <fmt/core.h>

#include <ranges>
#include <utility>

namespace provost::vassal {
namespace {

constexpr char escape = '\x1b';

/// Who typed a line of chat, which starts "<name> - ".
std::optional<std::string> speaker_of(std::string_view chat)
{
    const auto end = chat.starts_with('<') ? chat.find("> - ") : npos;
    return end != npos ? std::optional(std::string(chat.substr(1, end - 1))) : std::nullopt;
}

class RecordReader {
public:
    RecordReader(const BuildFile& build, Catalog& catalog) : build_(build), catalog_(catalog), reports_(build.dice)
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
        tabletop_ = std::make_unique<Tabletop>(build_, catalog_, record_.maps, passwords_);
        layout_ = std::make_shared<const Layout>(build_.maps.begin(), build_.maps.end());
        moment_ = std::make_shared<const Moment>(moment_of(build_.turn_levels, ""));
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
        file_->end = standings();
    }

    Record finish()
    {
        record_.censor = Censor(passwords_, build_);
        const auto& censor = record_.censor;
        for (std::size_t place = 0; place < record_.players.size(); ++place) {
            auto& player = record_.players[place];
            if (player.name.empty() || censor.typed(player.name) != player.name)
                player.name = fmt::format("Player {}", place + 1);
        }
        for (auto& file : record_.files) {
            for (auto& step : file.steps) {
                for (auto& line : step.chat)
                    line = censor.typed(line);
                for (auto* rolls : {&step.rolls, &step.rolls_undone})
                    std::ranges::for_each(*rolls, [](Roll& roll) { roll.report = roll.roller = ""; });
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
        if (take("M/"))
            step_.player = player_with(tabletop_->move(command));
        else if (take("D/"))
            tabletop_->change(command);
        else if (take("+/"))
            tabletop_->add(command);
        else if (take("-/"))
            tabletop_->remove(command);
        else if (take("CHAT"))
            chat_.push_back(without_entities(command));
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
        if (keyword == "MutableProperty") {
            note_result(fields);
        } else if (keyword == "TURNTurnTracker0") {
            moment_ = std::make_shared<const Moment>(moment_of(build_.turn_levels, field(fields, 1)));
        } else if (keyword == "PLAYER") {
            seat(std::string(field(fields, 1)), {std::string(field(fields, 2)), std::string(field(fields, 3))});
        } else if (keyword == "PYREMOVE") {
            passwords_.emplace(field(fields, 1));
        } else if (keyword == "SHOW_RESULTS") {
            roll_symbols(fields);
        } else if (keyword.ends_with("BoardPicker")) {
            choose_boards(fields);
        } else if (!contains(Words{"SETUP_STACK", "CHECK", "GlobalProperty", "EXT", "PLUGIN", "NOTES", "PNOTES", "UNMASK"},
                             keyword)) {
            // Only capitals and the like, for the rest of a strange command could be anything.
            constexpr std::size_t longest = 20;
            const auto word = keyword.substr(0, std::min(keyword.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ_"), longest));
            ++record_.skipped[word.size() > 2 ? word : "others"];
        }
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

    /// A button also sets NAME_result, which shows the roll where the report is in words that only VASSAL can work out.
    void note_result(const Words& fields)
    {
        const auto name = field(fields, 1);
        for (const auto& button : build_.dice) {
            if (button.faces.empty() && name.ends_with("_result") && name == button.name + "_result")
                results_.push_back({button.name, std::string(field(fields, 3))});
        }
    }

    void roll_symbols(const Words& fields)
    {
        Roll roll{std::string(field(fields, 1))};
        const auto button = std::ranges::find(build_.dice, roll.button, &DiceButton::name);
        for (std::size_t die = 0; die + 2 < fields.size(); ++die) {
            const auto face = static_cast<std::size_t>(std::max(number_in(fields[die + 2]), 0));
            const auto known = button != build_.dice.end() && die < button->faces.size() ? field(button->faces[die], face) : "";
            roll.result += (die > 0 ? "," : "") + (known.empty() ? std::to_string(face + 1) : std::string(known));
        }
        symbol_rolls_.push_back(std::move(roll));
    }

    void seat(const std::string& password, Player player)
    {
        if (player.side == "<observer>")
            player.side.clear();
        passwords_.insert(password);
        auto& known = record_.players[player_with(password)];
        // One who joins after loading a log is first named in the next log, and his earlier moves are his all the same.
        if (known.name.empty() || known.side == player.side) {
            known = std::move(player);
        } else {
            seats_[password] = record_.players.size();
            record_.players.push_back(std::move(player));
        }
    }

    std::size_t player_with(const std::string& password)
    {
        const auto [seat, is_new] = seats_.try_emplace(password, record_.players.size());
        if (is_new)
            record_.players.emplace_back();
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

    Standings standings()
    {
        Standings all;
        for (auto& [id, standing] : tabletop_->counters())
            all.emplace_back(counter_called(id), std::move(standing));
        return all;
    }

    void begin_steps()
    {
        if (std::exchange(has_begun_, true))
            return;
        tabletop_->take_touched();
        file_->start = standings();
        file_->opening = {.moment = moment_, .layout = layout_};
        step_ = {};
        chat_.clear();
        results_.clear();
        symbol_rolls_.clear();
    }

    void end_step()
    {
        auto step = std::exchange(step_, {});
        step.turns_track = *moment_ != *file_->last().moment;
        step.moment = moment_;
        step.layout = layout_;
        for (auto& [id, before, after] : tabletop_->take_touched()) {
            const bool has_other_face = before.face != after.face &&
                                        (!before.face || !after.face || !difference_between(*before.face, *after.face).empty());
            if (before.spot != after.spot || has_other_face)
                step.changes.push_back({counter_called(id), std::move(before), std::move(after)});
        }
        step.is_undo =
            step.is_undo || std::ranges::any_of(chat_, [](const std::string& line) { return line.starts_with("* UNDO: "); });
        if (step.is_undo || !marks_undos_)
            take_back(step);
        for (auto& change : step.changes)
            change.move = change.is_move() && !step.is_undo ? ++record_.moves : 0;
        step.is_undo ? undo_rolls(step) : read_chat(step);
        chat_.clear();
        results_.clear();
        symbol_rolls_.clear();
        file_->steps.push_back(std::move(step));
    }

    void read_chat(Step& step)
    {
        for (auto& line : chat_) {
            const auto speaker = speaker_of(line);
            auto roll = speaker || !symbol_rolls_.empty() ? std::nullopt : reports_.roll_in(line);
            const auto name = roll ? roll->roller : speaker.value_or(step.turns_track ? name_within(line) : "");
            if (!step.player && !name.empty())
                step.player = player_called(name);
            if (roll)
                step.rolls.push_back(std::move(*roll));
            else if (speaker || (step.changes.empty() && !step.turns_track))
                step.chat.push_back(single_spaced(without_html(line)));
        }
        std::erase(step.chat, "");
        if (!step.rolls.empty())
            return;
        step.rolls = symbol_rolls_.empty() ? results_ : symbol_rolls_;
        for (auto& roll : step.rolls)
            roll.report = chat_.empty() ? "" : chat_.front();
    }

    /// The player whom a report names in angle brackets.
    [[nodiscard]] std::string name_within(const std::string& report) const
    {
        const auto named = std::ranges::find_if(
            record_.players, [&](const Player& player) { return report.find("<" + player.name + ">") != npos; });
        return named != record_.players.end() ? named->name : "";
    }

    /// An undo repeats the chat that it takes back, after words that depend on the player's language.
    void undo_rolls(Step& step)
    {
        for (const auto& line : chat_.empty() && !results_.empty() ? Words{""} : chat_) {
            const auto is_meant = [&](const Roll& roll) {
                const auto prefix = std::string_view(line).substr(0, line.size() - std::min(roll.report.size(), line.size()));
                return !roll.is_undone && line.ends_with(roll.report) && line.empty() == roll.report.empty() &&
                       prefix.find("> - ") == npos;
            };
            for (auto& earlier : std::views::reverse(file_->steps)) {
                if (const auto roll = std::ranges::find_if(earlier.rolls, is_meant); roll != earlier.rolls.end()) {
                    roll->is_undone = true;
                    step.rolls_undone.push_back(*roll);
                    step.player = earlier.player;
                    break;
                }
            }
        }
    }

    /// Where undos are not marked, one looks like a step that puts back just what the last one changed.
    void take_back(Step& step)
    {
        const auto is_live = [](const Step& earlier) {
            return (earlier.turns_track && !earlier.is_track_undone) ||
                   std::ranges::count(earlier.changes, false, &Change::is_undone) > 0;
        };
        auto earlier_steps = std::views::reverse(file_->steps);
        const auto last = std::ranges::find_if(earlier_steps, is_live);
        if (last == earlier_steps.end())
            return;
        const auto reverses = [](const Change& later, const Change& earlier) {
            return !earlier.is_undone && later.counter == earlier.counter && later.before.spot == earlier.after.spot &&
                   later.after.spot == earlier.before.spot;
        };
        const auto is_reversal = [&](const Change& change) {
            return change.is_move() &&
                   std::ranges::any_of(last->changes, [&](const Change& earlier) { return reverses(change, earlier); });
        };
        if (!step.is_undo && (step.changes.empty() || !std::ranges::all_of(step.changes, is_reversal)))
            return;
        step.is_undo = true;
        for (auto& change : step.changes) {
            const auto earlier = std::ranges::find_if(last->changes, [&](const Change& each) { return reverses(change, each); });
            if (earlier != last->changes.end())
                change.is_undone = earlier->is_undone = true;
        }
        const auto& before_it = std::next(last) == earlier_steps.end() ? file_->opening : *std::next(last);
        if (step.turns_track && last->turns_track && *before_it.moment == *step.moment)
            step.is_track_undone = last->is_track_undone = true;
    }

    const BuildFile& build_;
    Catalog& catalog_;
    DiceReports reports_;
    Record record_;
    std::set<std::string> passwords_;
    std::map<std::string, std::size_t> seats_; ///< by password
    std::unordered_map<std::string, std::size_t> counters_;

    // Of the file being read.
    GameFile* file_ = nullptr;
    std::unique_ptr<Tabletop> tabletop_;
    std::shared_ptr<const Layout> layout_;
    std::shared_ptr<const Moment> moment_;
    bool marks_undos_ = false;
    bool has_whole_save_ = false;
    bool has_begun_ = false;

    // Of the step being read.
    Step step_;
    bool is_logged_ = false;
    Words chat_;
    std::vector<Roll> results_;
    std::vector<Roll> symbol_rolls_;
};

} // namespace

Record read_record(const BuildFile& build, Catalog& catalog, std::vector<GameBytes> files)
{
    RecordReader reader(build, catalog);
    for (auto& file : files)
        reader.read(open_saved_game(std::move(file.bytes), file.name));
    return reader.finish();
}

} // namespace provost::vassal
