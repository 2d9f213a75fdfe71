// The way from the designer's window to a board.
#include "checker/play/write_log.hpp"
#include "editor/audit/audit_window.hpp"
#include "editor/play/game_tasks.hpp"
#include "editor/play/play_window.hpp"
#include "editor/widgets/commands.hpp"
#include "editor/window/main_window.hpp"
#include "module-format/model/variants.hpp"

namespace provost::editor {
namespace {

/// The scenario and the variant that are being edited, or else the usual ones.
GameChoice playtest_choice(const Project& project, const Part& part, const Module& module)
{
    const auto world = project.world(part);
    const auto& scenarios = world->contents.scenarios;
    auto variants = default_variants(module);
    Words rivals;
    for (const auto& id : world->variants) {
        for (const auto& other : module.variants) {
            if (const auto* edited = find_id(module.variants, id); edited != nullptr && exclude_each_other(*edited, other))
                rivals.push_back(other.id);
        }
    }
    variants = without_variants(module, variants, rivals);
    std::ranges::copy_if(world->variants, std::back_inserter(variants),
                         [known = variants](const std::string& id) { return !contains(known, id); });
    GameChoice choice{.rules = {with_requirements(module, variants), {}, module.origin}};
    if (const auto scenario = project.enclosing(part, {"scenario"}))
        choice.scenario = project[*scenario].get("id");
    else if (const auto game = std::ranges::find(scenarios, false, &Scenario::is_drill); !scenarios.empty())
        choice.scenario = (game != scenarios.end() ? *game : scenarios.front()).id;
    return choice;
}

/// The moves of the last playtest, if it was of the same scenario and variants.
std::string moves_to_replay(const Match& old, const GameChoice& choice)
{
    const auto& header = old.history().header;
    std::string lines;
    if (header.scenario != choice.scenario || !std::ranges::is_permutation(header.choice.variants, choice.rules.variants))
        return lines;
    for (const auto& entry : old.history().entries) {
        if (const auto* words = words_of(entry.line))
            lines += words->text + "\n";
    }
    return lines;
}

/// From a kit's page, play starts in the first phase that the kit names, if ending the phases before it leads there.
void skip_to_phase_of(const Element& use, Match& match)
{
    const auto wanted = split_words(assignment_of(use, "phases").value_or(""));
    for (auto left = match.game().rules().sequence().phases.size(); left > 0 && !wanted.empty(); --left) {
        auto& game = match.game();
        const auto& progress = game.progress();
        const Move end{progress.phasing_side(), &game.rules().end_phase()};
        if (contains(wanted, game.rules().sequence().phases[progress.phase].id) || progress.question() != nullptr || !end.side ||
            !game.try_out(end).empty())
            return;
        auto logged = write_move(end, game.rules(), game.position());
        logged.side = fold(logged.side);
        match.play(logged);
    }
}

} // namespace

std::vector<Command> MainWindow::play_commands()
{
    const auto with = [this](void (*task)(wxWindow*)) { return [this, task] { task(this); }; };
    return {{id_playtest, "Play&test\tF6", "Play the module as it is now, saved or not", [this] { playtest(); }, when_open},
            {wxID_SEPARATOR},
            {id_new_game, "&New Game…", "Start a game against a friend", with(start_game)},
            {id_open_game, "&Open a Turn…", "Review a log or a saved mail, and play on", with(ask_and_open_game)},
            {id_paste_game, "&Paste a Turn\tCtrl+Shift+V", "Read a log that you have copied from a mail", with(paste_game)},
            {id_my_games, "My &Games…", "Go on with a game that you have played or reviewed", with(choose_kept_game)},
            {wxID_ANY, "Module &Folders…", "Where modules and variants are looked for", with(edit_module_folders)},
            {wxID_ANY, "My &Key…", "The key that seals your turns", with(show_own_key)},
            {wxID_ANY, "&Back Up My Games…", "Your games and your key in one file, which a browser can take too",
             with(back_up_games)},
            {wxID_ANY, "Re&store a Backup…", "Add the games and the key from another computer or a browser", with(restore_games)},
            {wxID_SEPARATOR},
            {wxID_ANY, "New Tou&rnament…", "Set up an event from a list of entrants", with(start_tournament)},
            {id_audit, "&Audit a Folder…", "Check all the games of a tournament", with(ask_and_audit)}};
}

void MainWindow::playtest()
{
    const auto& project = workspace_->project();
    std::vector sources{project.source()};
    if (project.base() != nullptr)
        sources.insert(sources.begin(), *project.base());
    HeldGame held{.files = std::make_shared<const ModuleFiles>(std::move(sources)),
                  .seat = Seat(),
                  .seen = std::numeric_limits<int>::max()};
    const auto& module = held.files->module;
    const auto choice = playtest_choice(project, workspace_->topic().part, module);
    auto* window = dynamic_cast<PlayWindow*>(playtest_.get());
    const auto moves = window != nullptr && window->IsShown() ? moves_to_replay(window->logic()->match(), choice) : "";
    held.match = std::make_unique<Match>(module, std::vector<LogFile>{{"playtest", new_log(module, choice, true) + moves}},
                                         MatchTerms{.is_playtest = true});
    if (const auto use = project.enclosing(workspace_->topic().part, {"use"}); use && moves.empty())
        skip_to_phase_of(project[*use], *held.match);
    if (window == nullptr || !window->IsShown())
        playtest_ = window = new PlayWindow;
    window->on_example = [this](const Element& example) {
        const auto root = workspace_->project().root();
        workspace_->edit_or_throw("Add an example", root, [&](Transaction& transaction) {
            transaction.focus = add_element(transaction.source(), root.address, example);
        });
    };
    window->show_game(std::move(held));
    window->tell(moves.empty()
                     ? ""
                     : "The moves so far have been judged again by the rules as they are now. Close this window to start afresh.",
                 Tone::news);
}

void MainWindow::end_playtest()
{
    if (auto* window = playtest_.get())
        window->Close(true);
    playtest_ = nullptr;
}

} // namespace provost::editor
