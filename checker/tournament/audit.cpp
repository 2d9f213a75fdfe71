#include "checker/tournament/audit.hpp"

#include "checker/replay/summary.hpp"
#include "checker/trust/keys.hpp"
#include "module-format/system/system.hpp"

#include <fmt/core.h>

namespace provost {
namespace {

constexpr int most_faces = 100;

/// The one who had that seat at that move, or else the first of its side.
AuditedGame::Player* player_of(AuditedGame& game, const Seat& seat, int move = 0)
{
    const auto seat_of = [](const AuditedGame::Player& player) { return Seat::named(player.side); };
    auto found = std::ranges::find(game.players, seat, seat_of);
    if (found == game.players.end())
        found = std::ranges::find(game.players, seat.side, [&](const auto& player) { return seat_of(player).side; });
    for (auto later = found; later != game.players.end(); ++later)
        found = later->side == found->side && later->after_move.value_or(move) < move ? later : found;
    return found != game.players.end() ? &*found : nullptr;
}

void count_die(AuditedGame& game, const AuditedGame::Player* player, int sides, int face)
{
    if (player == nullptr || sides > most_faces || face < 1 || face > sides)
        return;
    auto& faces = game.dice[{player->name.empty() ? "unnamed, as " + player->side : player->name, sides}];
    faces.resize(static_cast<std::size_t>(sides));
    ++faces[static_cast<std::size_t>(face) - 1];
}

void read_dates_and_decisions(AuditedGame& game, const History& history)
{
    std::optional<Day> last;
    int moves = 0;
    for (const auto& entry : history.entries) {
        moves = std::max(moves, entry.number);
        const auto* line = std::get_if<Directive>(&entry.line);
        if (line != nullptr && !is_proof_line(*line) && !contains(Words{"date", "order", "roll"}, line->action))
            game.decisions.push_back(line->text);
        const auto date = line != nullptr && line->action == "date" ? day_in(word_at(*line, 2)) : std::nullopt;
        if (!date)
            continue;
        if (auto* player = player_of(game, {author_of(entry)}, moves); player != nullptr && last)
            player->days = player->days.value_or(0) + days_between(*last, *date);
        last = std::max(*date, last.value_or(*date));
    }
}

void sum_up_game(AuditedGame& game, const History& history, const CheckedGame& checked)
{
    const auto summary = summary_of(checked);
    std::tie(game.module, game.moves, game.findings, game.trust) =
        std::tie(checked.module, checked.moves, checked.findings, checked.trust);
    std::tie(game.verdict, game.counts, game.status) = std::tuple(checked.verdict(), summary.counts, summary.status);
    for (const auto& player : history.header.players)
        game.players.push_back({player.seat.text(), player.name});
    for (const auto& side : checked.rules->contents().sides) {
        if (player_of(game, {fold(side.id)}) == nullptr)
            game.players.push_back({fold(side.id)});
        game.sides.push_back(fold(side.id));
    }
    for (const auto& substitute : checked.substitutes)
        game.players.push_back({.side = substitute.seat.text(), .name = substitute.name, .after_move = substitute.after_move});
    const auto awaited = awaited_in(checked);
    for (const auto side : awaited.sides)
        game.waits_for.push_back(player_title(checked, {side}));
    std::tie(game.game_id, game.result, game.awaited, game.last_sent) =
        std::tie(history.header.game, checked.result, awaited.what, checked.last_sent);
    for (const auto& finding : checked.findings) {
        const auto move = parse_move(finding.move_text, {});
        const Seat seat{fold(finding.side), move && move->proxy.empty() ? move->seat : ""};
        if (auto* player = player_of(game, seat, finding.move); player != nullptr && finding.accuses())
            ++player->faults[finding.rule_title()];
    }
    for (const auto& die : checked.dice)
        count_die(game, player_of(game, die.roller, die.move), die.sides, die.face);
    read_dates_and_decisions(game, history);
    std::tie(game.id, game.requests) = std::tie(history.proofs.game, history.requests);
    for (const auto& file : game.files.forged)
        game.divergences.push_back(fmt::format(
            "{} is not what the players sealed: it is forged, damaged or an old draft. The copy whose seals hold is the game.",
            file));
    for (const auto& file : game.files.overtaken)
        game.divergences.push_back(file + " goes on without the director's decision, and does not count.");
    for (const auto& divergence : history.divergences)
        game.divergences.push_back(
            fmt::format(R"({}, {} has "{}" and the other copy "{}".)",
                        divergence.move > 0 ? fmt::format("After move {}", divergence.move) : "At the start",
                        to_string(divergence.origin), divergence.later, divergence.earlier));
}

void sum_up_game(AuditedGame& game, const CheckedVassalGame& checked)
{
    const auto& record = checked.record;
    const auto& build = checked.rules->build();
    std::tie(game.module, game.moves, game.findings) =
        std::tuple(std::string(trim(build.name + " " + build.version)), record.moves, checked.findings);
    std::tie(game.verdict, game.counts) = std::tuple(checked.verdict(), checked.counts());
    game.status = record.files.back().last().moment->text;
    game.trust = {"Dice: VASSAL's, which are unverified."};
    const auto player_at = [&](std::size_t place) {
        const auto& [name, side] = record.players[place];
        const auto found = std::ranges::find(game.players, name, &AuditedGame::Player::name);
        return found != game.players.end() ? &*found : &game.players.emplace_back(AuditedGame::Player{side, name});
    };
    for (const auto& file : record.files) {
        for (const auto& step : file.steps) {
            const auto* player = step.player ? player_at(*step.player) : nullptr;
            for (const auto& roll : step.rolls) {
                const auto button = std::ranges::find(build.dice, roll.button, &vassal::DiceButton::name);
                for (const int face : button != build.dice.end() ? roll.dice : std::vector<int>())
                    count_die(game, player, button->sides, face);
            }
        }
    }
    for (const auto& finding : checked.findings) {
        const auto file = std::ranges::find(record.files, finding.origin.file, &vassal::GameFile::name);
        const auto player = finding.accuses() && finding.origin.line > 0
                                ? file->steps.at(static_cast<std::size_t>(finding.origin.line) - 1).player
                                : std::nullopt;
        if (player)
            ++player_at(*player)->faults[finding.rule_title()];
        if (finding.rule == built_in::continuity)
            game.divergences.push_back(finding.message);
    }
}

void audit_game(std::size_t place, AuditedGame& game, Worker& worker, const AuditHooks& hooks)
{
    const auto& files = game.files;
    const auto& plan = worker.plan();
    if (!files.error.empty())
        throw Unusable(files.error);
    if (!files.vassal_module.empty()) {
        const auto checked =
            check_vassal(worker.vassal_rules(files.vassal_module), worker.read_vassal(files.checked), plan.viewer);
        sum_up_game(game, checked);
        if (hooks.on_vassal_game)
            hooks.on_vassal_game(place, game, checked);
        return;
    }
    const auto history = worker.read(*files.module, files.checked);
    const auto checked = plan.oversight.check(files.module->module, history, {plan.trust});
    sum_up_game(game, history, checked);
    if (hooks.on_game)
        hooks.on_game(place, game, *files.module, history, checked);
}

Words games_not_handed_in(const Audit& audit, const Oversight& oversight)
{
    std::map<std::string, std::pair<std::size_t, Words>> missing;
    for (const auto& [id, receipt] : oversight.journal.value_or(Journal())) {
        auto& [answers, askers] = missing[id];
        auto asker = receipt.asker.empty() ? "" : "the key " + short_form(receipt.asker);
        for (const auto& entrant : oversight.tournament ? std::span(oversight.tournament->players) : std::span<const Entrant>())
            asker = !entrant.key.empty() && entrant.key == receipt.asker ? entrant.name : asker;
        ++answers;
        if (!asker.empty() && !contains(askers, asker))
            askers.push_back(asker);
    }
    for (const auto& game : audit.games)
        missing.erase(game.id);
    Words sentences;
    for (const auto& [id, known] : missing) {
        constexpr std::size_t digits = 16;
        sentences.push_back(
            fmt::format("The referee's journal has {} for the game {}{}, and nobody has handed in a log of it that can be read.",
                        counted(known.first, "answer"), id.substr(0, digits),
                        known.second.empty() ? "" : ", given to " + list_in_prose(known.second)));
    }
    return sentences;
}

} // namespace

std::string AuditedGame::Player::title() const
{
    if (after_move)
        return fmt::format("{} ({}, after move {})", name, side, *after_move);
    return name.empty() || side.empty() ? name + side : fmt::format("{} ({})", name, side);
}

std::string AuditedGame::title() const
{
    return files.all.front() + (files.all.size() > 1 ? fmt::format(" and {} more", files.all.size() - 1) : "");
}

Verdict Audit::verdict() const
{
    for (const auto verdict : {Verdict::illegal, Verdict::unusable, Verdict::incomplete}) {
        if (std::ranges::count(games, verdict, &AuditedGame::verdict) > 0)
            return verdict;
    }
    return games.empty() ? Verdict::incomplete : Verdict::legal;
}

std::string Audit::counts() const
{
    Words parts;
    for (const auto verdict : {Verdict::legal, Verdict::illegal, Verdict::incomplete, Verdict::unusable}) {
        if (const auto count = std::ranges::count(games, verdict, &AuditedGame::verdict); count > 0)
            parts.push_back(fmt::format("{} {}", count, name_of(verdict)));
    }
    return games.empty() ? "No game was found." : fmt::format("{}: {}.", counted(games.size(), "game"), join(parts, ", "));
}

Audit audit_folder(const AuditPlan& plan, const AuditHooks& hooks)
{
    Workers workers(plan);
    const auto& tournament = plan.oversight.tournament;
    Audit audit{tournament && !tournament->name.empty() ? tournament->name : real_path(plan.folder).filename().string()};
    for (auto& files : find_games(workers, audit.passed_over))
        audit.games.push_back({std::move(files)});
    workers.share_out("Checking games", audit.games.size(), [&](std::size_t place, Worker& worker) {
        auto& game = audit.games[place];
        try {
            audit_game(place, game, worker, hooks);
        } catch (const std::exception& error) {
            game = {.files = std::move(game.files), .error = error.what()};
        }
    });
    FaceCounts counts;
    std::map<std::string, std::string> spellings;
    for (const auto& game : audit.games) {
        for (const auto& [key, faces] : game.dice) {
            auto& sum = counts[{spellings.try_emplace(fold(key.first), key.first).first->second, key.second}];
            sum.resize(faces.size());
            std::ranges::transform(sum, faces, sum.begin(), std::plus{});
        }
    }
    audit.luck = weigh_luck(counts);
    audit.not_handed_in = games_not_handed_in(audit, plan.oversight);
    audit.today = plan.today;
    audit.event = report_on_event(audit.games, tournament.value_or(Tournament{}), plan.today);
    return audit;
}

} // namespace provost
