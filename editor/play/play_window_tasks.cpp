// The commands of a game's window that ask something first.
#include "checker/pictures/game_page.hpp"
#include "checker/play/example_maker.hpp"
#include "checker/replay/summary.hpp"
#include "checker/views/turn_view.hpp"
#include "editor/design/tasks.hpp"
#include "editor/play/mail_program.hpp"
#include "editor/play/play_window.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/system/system.hpp"

#include <fmt/core.h>

namespace provost::editor {
namespace {

std::string page_of_held(const HeldGame& held)
{
    const auto& match = *held.match;
    Album album(held.files->trees());
    // Read afresh, since the match knows his secrets.
    const auto history = read_history(match.module(), {{"the log", match.text()}});
    const ReplayOptions options{.trusted_lines = match.terms().trusted_lines, .is_being_played = true};
    return write_game_page(match.module(), history, check_history(match.module(), history, options), options, album);
}

} // namespace

void PlayWindow::end_turn()
{
    wxDialog dialog(this, wxID_ANY, "End the Turn");
    auto* column = new wxBoxSizer(wxVERTICAL);
    const auto row = wxSizerFlags().Expand().DoubleBorder(wxLEFT | wxRIGHT | wxTOP);
    column->Add(make_heading(&dialog, question_on_sending(*logic())), row);
    column->Add(make_hint(&dialog, "What has been sent cannot be undone."), row);
    std::function<void()> chosen;
    const auto add = [&](const char* label, const char* help, std::function<void()> way) {
        column->Add(make_button(&dialog, label, "", help,
                                [&, way = std::move(way)] {
                                    chosen = way;
                                    dialog.EndModal(wxID_OK);
                                }),
                    row);
    };
    add("By My Mail Program", "Opens a new mail with the game attached", [this] { mail_log(); });
    add("Save the Log…", "To attach to a mail yourself", [this] { save_log(); });
    add("Copy as Text", "To paste into a mail or a forum", [this] { copy_log(false); });
    column->Add(dialog.CreateStdDialogButtonSizer(wxCANCEL), wxSizerFlags().Expand().DoubleBorder());
    dialog.SetSizerAndFit(column);
    dialog.CentreOnParent();
    if (dialog.ShowModal() == wxID_OK)
        chosen();
}

void PlayWindow::mail_log()
{
    auto& held = logic()->held();
    const auto path = user_folder() / "outbox" / (file_name_for(held) + ".plog");
    const auto save = [&, author = logic()->author()](Match& match) {
        match.send(author, today());
        save_file(path, match.text());
    };
    if (!logic()->change(save))
        return;
    const auto& game = held.match->game();
    const auto by_hand = [window = wxWeakRef<PlayWindow>(this), path] {
        if (window)
            window->tell(fmt::format("No mail program would open. Attach {} to a mail yourself.", path.string()), Tone::refusal);
    };
    tell(fmt::format("Your mail program is opening. If the mail has no file attached, attach {}.", path.string()), Tone::news);
    if (!open_mail_program(printable(title_of(*held.match) + ". " + moment_of(game.progress(), game.rules())), path, by_hand))
        by_hand();
}

void PlayWindow::save_log()
{
    auto& held = logic()->held();
    const auto path =
        ask_file_to_save(this, "Save the Log", (held.last_file.parent_path() / file_name_for(held)).string(), "plog");
    if (!path)
        return;
    held.last_file = *path;
    const auto save = [&, author = logic()->author()](Match& match) {
        match.send(author, today());
        save_file(*path, match.text());
    };
    if (logic()->change(save))
        tell(fmt::format("Saved as {}. Attach it to your mail.", path->string()), Tone::news);
}

void PlayWindow::copy_log(bool is_whole)
{
    const auto author = logic()->author();
    if (!logic()->change([&](Match& match) { match.send(author, today()); }))
        return;
    const auto& match = logic()->match();
    set_clipboard_text(is_whole || logic()->held().plays_all_sides() ? match.text() : match.continuation(author));
    tell("Copied. Paste it into your mail, with any words of your own above or below it.", Tone::news);
}

void PlayWindow::save_page()
{
    const auto* vassal = vassal_game();
    const auto name = vassal != nullptr ? vassal->files().logs.back().stem().string() : file_name_for(logic()->held());
    if (const auto path = ask_file_to_save(this, "Save as a Web Page", name, "html")) {
        const wxBusyCursor busy;
        save_file(*path, vassal != nullptr ? write_game_page(vassal->checked()) : page_of_held(logic()->held()));
        tell("Saved as " + path->string() + ".", Tone::news);
    }
}

void PlayWindow::make_example()
{
    const auto example = provost::make_example(logic()->match(), logic()->last_step().value_or(0));
    on_example(example);
    tell(fmt::format("The example \"{}\" is now in the module. It expects what happened here, so read it against your rules.",
                     example.get("name")),
         Tone::news);
}

} // namespace provost::editor
