#include "checker/tournament/organiser.hpp"

#include "checker/tournament/pairing.hpp"
#include "checker/trust/keys.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/csv/csv.hpp"
#include "module-format/model/variants.hpp"
#include "module-format/xml/edit.hpp"

#include <fmt/core.h>

#include <utility>

namespace provost {
namespace {

bool is_name_heading(const std::string& cell)
{
    static const Words headings{"name", "names", "full name", "player", "players", "entrant", "entrants"};
    return contains(headings, fold(single_spaced(cell)));
}

/// Whole or not.
bool looks_like_key(const std::string& text)
{
    constexpr std::size_t fewest_digits = 24;
    const auto digits = fold(join(split_words(text), ""));
    return digits.ends_with(".pub") || (digits.size() >= fewest_digits && is_hex(digits, digits.size()));
}

/// A row's cells that hold something, with a key that was typed after its name, as in "1. Ann: ann.pub", in a cell of its own.
Words parts_of(const Words& cells)
{
    Words parts;
    for (auto cell : cells) {
        if (looks_like_key(cell) && split_words(cell).size() == 1 && cell.find_first_of("=:") == npos) {
            parts.emplace_back(trim(cell));
            continue;
        }
        std::ranges::replace(cell, '=', ' ');
        auto words = split_words(fit_for_log(single_spaced(cell)));
        const auto key = std::ranges::find_if(words, looks_like_key);
        const bool is_numbered =
            words.size() > 1 && words.front().find_first_not_of("0123456789.)-*") == npos && !parse_integer(words.front());
        const auto name = join({words.begin() + (is_numbered ? 1 : 0), key}, " ");
        append(parts, {name.substr(0, name.find_last_not_of(':') + 1), join({key, words.end()}, " ")});
    }
    std::erase(parts, "");
    return parts;
}

std::string key_among(const Words& parts, const std::filesystem::path& folder)
{
    const auto key = std::ranges::find_if(parts, looks_like_key);
    if (key == parts.end())
        return "";
    std::error_code missing;
    return public_key_from(is_regular_file(folder / *key, missing) ? (folder / *key).string() : *key);
}

std::string name_among(Words parts, const Origin& origin)
{
    std::erase_if(parts,
                  [](const std::string& part) { return looks_like_key(part) || parse_number(part) || part.find('@') != npos; });
    if (parts.size() > 1)
        throw Unusable(
            origin,
            fmt::format(R"(The name could be "{}" or "{}". Head its column Name, and put a name that has a comma in quotes.)",
                        parts[0], parts[1]));
    if (parts.empty())
        throw Unusable(origin, "This line has no name.");
    return parts.front();
}

RuleChoice rules_pinned_by(const Tournament& tournament, const Module& module)
{
    return {tournament.variants.value_or(default_variants(module)), tournament.settings, module.origin};
}

} // namespace

std::vector<Entrant> read_entrants(std::string_view bytes, const std::string& file, const std::filesystem::path& folder)
{
    auto rows = read_csv(bytes, file).rows;
    // A list that was pasted from a chat or a mail may have rules and fences around it.
    std::erase_if(rows, [](const CsvRow& row) {
        const auto text = join(row.cells, "");
        return text.starts_with("```") || text.find_first_not_of(" \t-=_*") == npos;
    });
    // What stands above the headings is a title.
    auto first = std::ranges::find_if(rows, [](const CsvRow& row) { return std::ranges::any_of(row.cells, is_name_heading); });
    std::optional<std::size_t> column;
    if (first != rows.end())
        column = static_cast<std::size_t>(std::ranges::find_if(first->cells, is_name_heading) - first->cells.begin());
    first = column ? first + 1 : rows.begin();
    Tournament list;
    for (const auto& [line, cells] : std::ranges::subrange(first, rows.end())) {
        if (list.players.empty() && trim(join(cells, "")).ends_with(':'))
            continue;
        const auto own_cell = column && *column < cells.size() ? Words{cells[*column]} : Words{};
        const auto name = name_among(parts_of(column ? own_cell : cells), {file, line});
        if (list.entrant(name) != nullptr)
            throw Unusable({file, line}, fmt::format("{} is on the list twice.", name));
        try {
            enter(list, {name, key_among(parts_of(cells), folder)});
        } catch (const Unusable& error) {
            throw Unusable({file, line}, error.what());
        }
    }
    if (list.players.empty())
        throw Unusable({file}, "This names no entrant. Put one on each line.");
    return list.players;
}

Tournament tournament_for(const Module& module, const RuleChoice& choice, const std::string& scenario)
{
    const auto rules = compile_rules(module, choice);
    Tournament tournament{.module = fold(module.id),
                          .scenario = scenario,
                          .variants = rules->variants(),
                          .fingerprints = {{fold(module.id), module.fingerprint}},
                          .settings = choice.settings};
    if (!scenario.empty())
        scenario_of({.scenario = scenario, .scenario_origin = module.origin}, *rules);
    for (const auto& variant : module.variants) {
        if (!variant.fingerprint.empty() && contains(rules->variants(), variant.id))
            tournament.fingerprints[fold(variant.id)] = variant.fingerprint;
    }
    return tournament;
}

void check_can_be_paired(const Tournament& tournament, const Module& module)
{
    const auto rules = compile_rules(module, rules_pinned_by(tournament, module));
    const auto& contents = rules->contents();
    if (contents.sides.size() != 2)
        throw Unusable(fmt::format("Pairings are for games of two sides, and {} has {}.", module.name, contents.sides.size()));
    if (tournament.scenario.empty() && contents.scenarios.size() > 1)
        throw Unusable(fmt::format("Say which scenario is played: {}.", list_in_prose(ids_of(contents.scenarios), "or")));
    if (tournament.planned_rounds > 0 && tournament.system != Tournament::System::swiss)
        throw Unusable("Only a Swiss has a number of rounds to choose.");
    if (const auto count = tournament.players.size();
        tournament.rounds.empty() && count > 0 && std::cmp_greater(tournament.planned_rounds, count - 1 + (count % 2)))
        throw Unusable(
            fmt::format("{} cannot play {} rounds without meeting again.", counted(count, "entrant"), tournament.planned_rounds));
}

void enter(Tournament& tournament, const Entrant& entrant)
{
    if (const auto twin = std::ranges::find(tournament.players, entrant.key, &Entrant::key);
        !entrant.key.empty() && twin != tournament.players.end() && &*twin != tournament.entrant(entrant.name))
        throw Unusable(fmt::format("{} has the same key as {}.", entrant.name, twin->name));
    const auto* known = tournament.entrant(entrant.name);
    if (known == nullptr) {
        const bool is_too_late = !tournament.rounds.empty() && tournament.system != Tournament::System::swiss;
        tournament.players.emplace_back(entrant).is_withdrawn = entrant.is_withdrawn || is_too_late;
        return;
    }
    auto& own = tournament.players[static_cast<std::size_t>(known - tournament.players.data())];
    if (entrant.key.empty() || entrant.key == own.key)
        return;
    if (!own.key.empty())
        own.former_keys.push_back(own.key);
    own.key = entrant.key;
}

std::string roll_call(const Tournament& tournament)
{
    Words playing;
    Words keyless;
    Words idle;
    for (const auto& entrant : tournament.players) {
        (entrant.is_withdrawn ? idle : playing).push_back(entrant.name);
        if (entrant.key.empty())
            keyless.push_back(entrant.name);
    }
    auto text = fmt::format("In play, by seeding: {}.", playing.empty() ? "nobody" : list_in_prose(playing));
    if (!idle.empty())
        text += fmt::format(" Not to be paired, since withdrawn or entered too late: {}.", list_in_prose(idle));
    if (!keyless.empty())
        text += fmt::format(" With no key, so that anyone can write in their name: {}.", list_in_prose(keyless));
    return text;
}

void withdraw(Tournament& tournament, const std::string& name)
{
    const auto* known = tournament.entrant(name);
    Words names;
    for (auto& entrant : tournament.players) {
        entrant.is_withdrawn = entrant.is_withdrawn || &entrant == known;
        names.push_back(entrant.name);
    }
    if (known == nullptr)
        throw Unusable(fmt::format("The tournament has no player \"{}\". {}", name, suggest(name, names)));
}

Day deadline_in(const std::string& text)
{
    if (const auto day = day_in(text))
        return *day;
    throw Unusable(fmt::format("Write a date as year, month and day, such as 2026-03-14, not \"{}\".", text));
}

Words PairedRound::lines() const
{
    Words all;
    for (std::size_t table = 0; const auto& pairing : round.pairings)
        all.push_back(fmt::format("{} ({}) against {} ({}): {}", pairing.players[0], sides[0], pairing.players[1], sides[1],
                                  files[table++]));
    for (const auto& player : round.byes)
        all.push_back(player + " has a bye.");
    return all;
}

PairedRound open_next_round(const AuditPlan& plan, const std::filesystem::path& file, std::optional<Day> deadline)
{
    auto tournament = read_tournament(file);
    if (deadline && *deadline < plan.today)
        throw Unusable(fmt::format("The deadline, {}, has already passed.", written(*deadline)));
    auto places = plan.module_places;
    places.insert(places.begin(), plan.folder);
    const auto files = ModuleShelf(places).open({.module = tournament.module,
                                                 .variants = tournament.variants.value_or(Words{}),
                                                 .fingerprints = tournament.fingerprints});
    const auto& module = files->module;
    check_can_be_paired(tournament, module);
    auto audited = plan;
    audited.oversight.tournament = tournament;
    auto bouts = tournament.rounds.empty() ? std::vector<Bout>() : audit_folder(audited).event.bouts;
    PairedRound paired{static_cast<int>(tournament.rounds.size()) + 1, pair_next_round(tournament, bouts)};
    std::tie(paired.round.began, paired.round.deadline) = std::pair(plan.today, deadline);
    const auto sides = compile_rules(module, rules_pinned_by(tournament, module))->contents().sides;
    paired.sides = {sides[0].name, sides[1].name};
    Words logs;
    for (auto& [game, players] : paired.round.pairings) {
        GameChoice choice{.rules = rules_pinned_by(tournament, module),
                          .players = {{{fold(sides[0].id)}, players[0]}, {{fold(sides[1].id)}, players[1]}}};
        tournament.apply_to(choice);
        game = wanted_by(LogFile{"", logs.emplace_back(new_log(module, choice))}).game;
        const auto name = id_from(fmt::format("{} {} {}", logs.size(), players[0], players[1]));
        paired.files.push_back(fmt::format("round-{}/{}.plog", paired.number, name));
    }
    tournament.rounds.push_back(paired.round);
    const auto amended = amended_tournament(file, tournament);
    std::vector<FileToSave> to_save{{file, amended}};
    for (std::size_t table = 0; table < logs.size(); ++table) {
        if (const auto& path = to_save.emplace_back(FileToSave{plan.folder / paired.files[table], logs[table]}).path;
            exists(path))
            throw Unusable({path.string()}, "This exists, and would be written over. Move it out of the folder.");
    }
    save_files(to_save);
    return paired;
}

} // namespace provost
