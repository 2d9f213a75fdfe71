#include "checker/play/kept_games.hpp"

#include "checker/play/write_log.hpp"
#include "checker/replay/line_words.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/archive/zip.hpp"
#include "module-format/base/hash.hpp"
#include "module-format/system/system.hpp"
#include "module-format/xml/edit.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <utility>

namespace provost {

namespace fs = std::filesystem;

namespace {

fs::path notes_file(fs::path copy)
{
    return copy.replace_extension(".json");
}

/// The log is the game; without its notes a player only has to say again who he is.
template <class Value>
Value noted(const fs::path& copy, const char* name, Value otherwise)
{
    try {
        return nlohmann::json::parse(read_file(notes_file(copy))).value(name, otherwise);
    } catch (const std::exception&) {
        return otherwise;
    }
}

/// With no @game line, all games with one header look alike.
std::string name_for(const std::string& game, const Words& header)
{
    constexpr std::size_t digits = 16;
    return hash_of(game.empty() ? fold(join(header, "\n")) : game).substr(0, digits);
}

std::string name_for(const Header& header, const Module& module, const Ruleset& rules)
{
    return name_for(header.game, canonical_header(header, module, rules));
}

/// What he must not overlook among the new lines: one in his own name, and a turn that is returned.
void look_over(const Match& match, std::size_t first_new, const Seat& own, KeptGames::Arrival& arrival)
{
    const auto& history = match.history();
    const auto signer = history.proofs.signers.find(own);
    const bool seals =
        signer != history.proofs.signers.end() && exists(own_key_file()) && signer->second.key == own_key().public_key();
    bool has_warned = false;
    for (auto place = first_new; place < history.entries.size(); ++place) {
        const auto& entry = history.entries[place];
        const auto* words = words_of(entry.line);
        if (words == nullptr)
            continue;
        if (author_of(entry) != own.side || words->seat != own.post) {
            if (entry.number == 0 && words->action == "rewind")
                arrival.warnings.push_back(line_in_words(std::get<Directive>(entry.line), *history.rules) + ".");
            continue;
        }
        if (!std::exchange(has_warned, true))
            arrival.warnings.push_back(
                fmt::format("This file has a line in your name that your own copy lacks: {}", words->text));
        // What he played on another computer has his seal.
        arrival.may_be_forged = arrival.may_be_forged || (seals && entry.number > 0 && !history.proofs.sealed_by.contains(place));
    }
}

/// So that the game outlives an edit of its module, or an upgrade. Games with the same rules share them.
void keep_modules(const HeldGame& game)
{
    const auto& sources = game.files->sources;
    const auto& module = game.files->module;
    std::vector<std::pair<const Named*, const Edition*>> editions{{&module, &module}};
    for (const auto& variant : module.variants) {
        if (!variant.fingerprint.empty() && contains(game.match->game().rules().variants(), variant.id))
            editions.emplace_back(&variant, &variant);
    }
    for (const auto& [named, edition] : editions) {
        const auto is_its = [&file = named->origin.file](const Source& source) {
            return source.shown_name(source.main_file) == file;
        };
        const auto source = std::ranges::find_if(sources, is_its);
        constexpr std::size_t digits = 16;
        const auto path = game.copy.parent_path() / "modules" /
                          fmt::format("{}-{}.{}", named->id, hash_of(edition->version + edition->fingerprint).substr(0, digits),
                                      named == &module ? "pmod" : "pvar");
        if (source == sources.end() || fs::exists(path))
            continue;
        auto files = source->files;
        auto main = files.extract(source->main_file);
        main.key() = named == &module ? "module.xml" : "variant.xml";
        files.insert(std::move(main));
        save_file(path, zip(files));
    }
}

/// Of the files as they came, since a match writes an @end of its own.
Words cut_off_warnings(const HeldGame& held, const std::vector<LogFile>& logs)
{
    return read_history(held.files->module, logs).may_be_cut_off() ? Words{std::string(cut_off_warning)} : Words{};
}

KeptGames::Arrival lay_over(HeldGame held, const LogFile& log, ModuleShelf& shelf)
{
    const auto old_files = held.files;
    const auto old = std::move(held.match);
    if (const auto wanted = wanted_by(std::vector{LogFile{"your copy", old->text()}, log}); !wanted.upgrades.empty())
        held.files = shelf.open(wanted);
    held.match = std::make_unique<Match>(held.files->module, std::vector{LogFile{"your copy", old->text()}, log}, old->terms());
    const auto& history = old->history();
    KeptGames::Arrival arrival;
    if (const auto& divergences = held.match->divergences(); !divergences.empty()) {
        arrival.differs_only_in_unsent = divergences.front().entry >= std::max<std::size_t>(history.ended, 1);
    } else if (held.match->history().entries.size() == history.entries.size() &&
               held.match->history().comments == history.comments) {
        arrival.warnings = {"This file holds nothing that your own copy lacks."};
        arrival.is_routine = true;
        held.match = std::make_unique<Match>(held.files->module, std::vector{LogFile{"your copy", old->text()}}, old->terms());
        held.match->resume_undo(old->undo_steps());
    } else if (!held.plays_all_sides()) {
        look_over(*held.match, history.entries.size(), held.own_seat(), arrival);
    }
    if (!arrival.is_routine && held.match->divergences().empty())
        append(arrival.warnings, cut_off_warnings(held, {{"your copy", old->text()}, log}));
    arrival.game = std::move(held);
    return arrival;
}

} // namespace

std::string title_of(const Match& match)
{
    Words names;
    for (const auto& player : match.checked().players)
        names.push_back(player.name);
    return fmt::format("{}: {}", match.module().name,
                       names.empty() ? match.game().position().scenario().name : list_in_prose(names));
}

std::string first_difference(const Divergence& divergence)
{
    return fmt::format(R"({} has "{}" where the earlier copy has "{}". The earlier copy is shown.)", to_string(divergence.origin),
                       divergence.later, divergence.earlier);
}

std::string file_name_for(const HeldGame& held)
{
    return held.last_file.empty() ? id_from(title_of(*held.match)) : held.last_file.stem().string();
}

std::vector<KeptGames::Listing> KeptGames::list() const
{
    std::error_code unreadable;
    std::vector<Listing> games;
    for (const auto& entry : fs::directory_iterator(folder_, unreadable)) {
        const auto& copy = entry.path();
        if (copy.extension() != ".plog")
            continue;
        const auto text = [&](const char* name) { return noted(copy, name, std::string()); };
        const auto sent = day_in(text("sent"));
        games.push_back({copy,
                         noted(copy, "title", copy.stem().string()),
                         text("plays"),
                         {noted(copy, "own_turn", false), text("who"), text("what")},
                         sent ? std::optional(days_between(*sent, this_day())) : std::nullopt});
    }
    std::ranges::sort(games, std::greater{},
                      [&](const Listing& game) { return std::pair(game.situation.is_own_turn, change_time(game.copy)); });
    return games;
}

HeldGame KeptGames::resume(const fs::path& copy, ModuleShelf& shelf) const
{
    const LogFile log{"your copy", read_file(folder_ / copy)};
    shelf.add(folder_ / "modules");
    HeldGame held{.copy = folder_ / copy,
                  .last_file = noted(copy, "file", std::string()),
                  .seen = noted(copy, "seen", 0),
                  .unrolled = noted(copy, "unrolled", 0)};
    try {
        const auto paths = noted(copy, "module", Words());
        held.files = ModuleShelf({paths.begin(), paths.end()}).open(wanted_by(log));
    } catch (const Unusable&) {
        held.files = shelf.open(wanted_by(log));
    }
    if (const auto seat = noted(copy, "seat", std::string("?")); seat != "?")
        held.seat = Seat::named(seat);
    held.match = std::make_unique<Match>(held.files->module, std::vector{log},
                                         MatchTerms{.trusted_lines = noted(copy, "trusted", Words())});
    if (noted(copy, "undo_for", std::string()) == hash_of(held.match->text()))
        held.match->resume_undo({noted(copy, "undo", std::vector<std::size_t>()), noted(copy, "redo", Words()),
                                 noted(copy, "undo_stop", UndoHistory::Steps().stopped_by)});
    return held;
}

HeldGame KeptGames::take_as_new(const LogFile& log, std::shared_ptr<const ModuleFiles> files) const
{
    HeldGame held{std::move(files)};
    const auto& module = held.files->module;
    held.match =
        std::make_unique<Match>(module, std::vector{log}, MatchTerms{.keeps_spelling = fold(log.name).ends_with(".plog")});
    held.match->close_sending();
    const auto name = name_for(held.match->history().header, module, held.match->game().rules());
    for (int twin = 1; held.copy.empty() || fs::exists(held.copy); ++twin)
        held.copy = folder_ / fmt::format("{}-{}.plog", name, twin);
    return held;
}

HeldGame KeptGames::take_as_separate(const LogFile& log, const HeldGame& kept, const Divergence& divergence) const
{
    auto whole = log;
    if (wanted_by(log).module.empty()) {
        auto common = kept.match->history();
        common.entries.resize(divergence.entry);
        whole.bytes = write_log(common, kept.files->module) + log.bytes;
    }
    auto held = take_as_new(whole, kept.files);
    held.seat = kept.seat;
    held.seen = divergence.move;
    return held;
}

KeptGames::Arrival KeptGames::receive(const LogFile& log, ModuleShelf& shelf, const fs::path& open) const
{
    const auto wanted = wanted_by(log);
    const bool continues = wanted.module.empty();
    shelf.add(folder_ / "modules");
    auto name = wanted.game.empty() ? "" : name_for(wanted.game, {});
    std::shared_ptr<const ModuleFiles> files;
    if (!continues && name.empty()) {
        files = shelf.open(wanted);
        const auto history = read_history(files->module, std::vector{log});
        name = name_for(history.header, files->module, *history.rules);
    }
    auto games = list();
    std::ranges::stable_partition(games, [&](const Listing& game) { return game.copy == open; });
    std::optional<Arrival> diverging;
    std::string first_error;
    for (const auto& game : games) {
        if (continues && name.empty() ? !wanted.has_end && game.copy != open : !game.copy.filename().string().starts_with(name))
            continue;
        try {
            auto arrival = lay_over(resume(game.copy, shelf), log, shelf);
            if (arrival.game.match->divergences().empty())
                return arrival;
            if (!diverging)
                diverging = std::move(arrival);
        } catch (const Unusable& error) {
            if (!continues || (!name.empty() && dynamic_cast<const ModuleMissing*>(&error) != nullptr))
                throw;
            first_error = first_error.empty() && game.copy == open ? error.what() : first_error;
        }
    }
    if (diverging)
        return std::move(*diverging);
    if (continues)
        throw Unusable(first_error.empty()
                           ? log.name + ": This continues a game, and fits none that you hold. Open the earlier files first."
                           : first_error);
    auto fresh = take_as_new(log, files ? files : shelf.open(wanted));
    auto warnings = cut_off_warnings(fresh, {log});
    return {std::move(fresh), std::move(warnings)};
}

HeldGame KeptGames::moved(const HeldGame& held, const MovedLog& log, ModuleShelf& shelf) const
{
    const LogFile file{"your copy", log.text};
    shelf.add(folder_ / "modules");
    HeldGame game{shelf.open(wanted_by(file)), nullptr, held.copy, held.last_file, held.seat, held.seen, held.unrolled};
    auto terms = held.match->terms();
    append(terms.trusted_lines, log.lines);
    game.match = std::make_unique<Match>(game.files->module, std::vector{file}, std::move(terms));
    return game;
}

void KeptGames::keep(const HeldGame& game)
{
    const auto& match = *game.match;
    if (game.copy.empty() || match.has_skipped_text())
        return;
    const auto& checked = match.checked();
    const auto situation = situation_of(match, game.own_seat());
    const auto side = checked.rules->find_side(game.own_seat().side);
    const auto& undo = match.undo_steps();
    nlohmann::json notes{{"title", title_of(match)},
                         {"plays", side ? checked.rules->contents().sides[side->index()].name : game.own_seat().side},
                         {"own_turn", situation.is_own_turn},
                         {"who", situation.who},
                         {"what", situation.what},
                         {"sent", checked.last_sent && !checked.result ? written(*checked.last_sent) : ""},
                         {"undo", undo.lengths},
                         {"redo", undo.undone},
                         {"undo_stop", undo.stopped_by},
                         {"undo_for", hash_of(match.text())},
                         {"unrolled", game.unrolled},
                         {"file", game.last_file.string()},
                         {"seen", game.seen},
                         {"trusted", match.terms().trusted_lines}};
    for (const auto& source : game.files->sources)
        notes["module"].push_back(source.path.string());
    if (game.seat)
        notes["seat"] = game.seat->text();
    keep_modules(game);
    save_files({{game.copy, match.text()},
                {notes_file(game.copy), notes.dump(2, ' ', false, nlohmann::json::error_handler_t::replace)}});
}

} // namespace provost
