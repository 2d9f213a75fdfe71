#include "editor/play/play_window.hpp"

#include "checker/views/seat_forms.hpp"
#include "editor/play/commands.hpp"
#include "editor/play/game_tasks.hpp"
#include "editor/widgets/field_form.hpp"
#include "editor/widgets/manual.hpp"

#include <fmt/core.h>

namespace provost::editor {

PlayWindow::PlayWindow() : wxFrame(nullptr, wxID_ANY, "Provost"), middle_(new wxPanel(this))
{
    restore_size(*this, "play-");
    middle_->SetSizer(new wxBoxSizer(wxVERTICAL));
    catch_files(this, [this](const std::filesystem::path& path) {
        try {
            open_game(this, path);
        } catch (const std::exception& error) {
            tell(error.what(), Tone::refusal);
        }
    });
    CreateStatusBar();
    make_menus();
    Bind(wxEVT_CLOSE_WINDOW, [this](wxCloseEvent&) {
        if (logic() != nullptr)
            logic()->keep();
        note_size(*this, "play-");
        Hide();
        Destroy();
    });
}

BoardLogic* PlayWindow::logic() const
{
    auto* game = dynamic_cast<GamePanel*>(panel_);
    return game != nullptr ? &game->logic() : nullptr;
}

void PlayWindow::tell(const std::string& message, Tone tone)
{
    if (!message.empty())
        panel_->tell(message, tone);
}

void PlayWindow::show_panel(ReviewPanel* panel)
{
    if (panel_ != nullptr)
        retire(panel_);
    panel_ = panel;
    middle_->GetSizer()->Insert(0, panel, wxSizerFlags(1).Expand());
    middle_->Layout();
    SetTitle(to_wx(printable(fmt::format("{}{} – Provost", on_example ? "Playtest of " : "", panel->title()))));
    Show();
    Raise();
    if (auto* canvas = panel->boards().canvas())
        canvas->SetFocus();
}

void PlayWindow::show_game(HeldGame held)
{
    middle_->SetSize(GetClientSize());
    show_panel(new GamePanel(middle_, std::move(held)));
    logic()->keep();
}

void PlayWindow::show_vassal_game(VassalPanel::Files files, CheckedVassalGame checked)
{
    middle_->SetSize(GetClientSize());
    show_panel(new VassalPanel(middle_, std::move(files), std::move(checked)));
}

std::vector<Command> PlayWindow::game_commands()
{
    const auto with = [this](void (*task)(wxWindow*)) { return [this, task] { task(this); }; };
    const auto paste = [this] {
        auto* text = dynamic_cast<wxTextEntryBase*>(FindFocus());
        text != nullptr && text->IsEditable() ? text->Paste() : paste_game(this);
    };
    return {{wxID_NEW, "&New Game…\tCtrl+N", "Start another game", with(start_game)},
            {wxID_OPEN, "&Open a Turn…\tCtrl+O", "Open a log, a saved mail or a VASSAL log", with(ask_and_open_game)},
            {wxID_PASTE, "&Paste a Turn\tCtrl+V", "Read a log that you have copied from a mail", paste},
            {wxID_ANY, "My &Games…\tCtrl+G", "Go on with another of your games", with(choose_kept_game)},
            {wxID_ANY, "My &Key…", "The key that seals your turns", with(show_own_key)},
            {wxID_ANY, "Module &Folders…", "Where modules and variants are looked for", with(edit_module_folders)},
            {wxID_ANY, "Move to Another &Version…", "See what another version of the module would change in this game",
             [this] { upgrade_game(this, logic()->held(), logic()->author()); },
             [this] { return logic() != nullptr && !logic()->match().terms().is_playtest; }},
            {wxID_SEPARATOR},
            {id_end_turn, "&End the Turn…\tCtrl+E", "Send the game to your opponent", [this] { end_turn(); }, when_open},
            {wxID_SAVE, "&Save the Log to Send…\tCtrl+S", "End the turn, and save the log", [this] { save_log(); }, when_open},
            {wxID_ANY, "&Copy the Turn to Send\tCtrl+Shift+C", "End the turn, and copy its moves for a mail",
             [this] { copy_log(false); }, when_open},
            {wxID_ANY, "Copy the &Whole Log to Send", "End the turn, and copy the whole game for a mail",
             [this] { copy_log(true); }, when_open},
            {wxID_ANY, "Save as a Web P&age…", "A page with the findings and the map, which anyone can read",
             [this] { save_page(); }},
            {wxID_SEPARATOR},
            {wxID_CLOSE, "C&lose\tCtrl+W", "The game is kept under My Games", [this] { Close(); }}};
}

std::function<void()> PlayWindow::asking(Form (*form)(BoardLogic&))
{
    return [this, form] { ask(this, form(*logic())); };
}

std::vector<Command> PlayWindow::seat_commands()
{
    const auto is_director = [this] { return logic()->held().own_seat().is_director(); };
    const auto is_playing = [=, this] { return !is_director() && !logic()->match().checked().result; };
    return {{wxID_ANY, "Offer a &Draw", "Your opponent accepts it, or plays on", [this] { offer_draw(*logic()); }, is_playing},
            {wxID_ANY, "&Resign…", "Give the game up", asking(resignation_form), is_playing},
            {wxID_ANY, "Seat a &Substitute…", "Hand a side to another player", asking(substitute_form), when_open},
            {wxID_SEPARATOR},
            {wxID_ANY, "&Forfeit…", "For the director", asking(forfeit_form), is_director},
            {wxID_ANY, "&Adjudicate…", "For the director", asking(adjudication_form), is_director},
            {wxID_ANY, "Replace a Lost &Key…", "For the director", asking(new_key_form), is_director}};
}

std::vector<Command> PlayWindow::move_commands()
{
    const auto is_player = [this] { return !logic()->all_actions().empty(); };
    const auto has_move = [this] { return logic()->last_step().has_value(); };
    return {
        {wxID_UNDO, "&Undo\tCtrl+Z", "Take back your last move", [this] { logic()->change([](Match& match) { match.undo(); }); },
         when_open},
        {wxID_REDO, "&Redo\tCtrl+Y", "Play it again", [this] { logic()->change([](Match& match) { match.redo(); }); },
         [this] { return logic()->match().can_redo(); }},
        {wxID_SEPARATOR},
        {id_comment, "&Comment…\tCtrl+M", "Comment on the move that is shown, or on the last", asking(comment_form), has_move},
        {id_other_action, "&Any Action…\tCtrl+K", "Try an action that the rules do not allow now", asking(any_action_form),
         is_player},
        {wxID_ANY, "Return the &Turn from This Move", "Take the game back to before the move that is shown",
         [this] { return_turn(*logic()); }, [this] { return logic()->step() != nullptr; }},
        {wxID_SEPARATOR},
        {wxID_ANY, "&Standing Orders…\tCtrl+D", "How to retreat, which losses to take and when to react, while you are away",
         asking(orders_form), [this] { return logic()->match().game().rules().find_side(logic()->author()).has_value(); }},
        {wxID_ANY, "Order for One A&nswer…", "Say now what you will answer to one decision", asking(one_answer_form), is_player},
        {wxID_ANY, "&Withdraw My Standing Orders", "", [this] { withdraw_orders(*logic()); },
         [this] { return has_standing_orders(*logic()); }},
        {wxID_ANY, "&Open a Secret…", "Show one of your secret moves", asking(secret_form),
         [this] { return !logic()->match().own_secrets().empty(); }},
        {wxID_SEPARATOR},
        {id_make_example, "Make an E&xample\tF7", "In a playtest: add this phase's moves to the module as an example",
         [this] { make_example(); }, [=, this] { return on_example && has_move(); }}};
}

std::vector<Command> PlayWindow::review_commands()
{
    using enum Scrubber::Jump;
    const auto jump = [this](Scrubber::Jump where) { return [=, this] { panel_->scrubber().jump(where); }; };
    const auto zoom = [this](int command) { return [=, this] { panel_->boards().zoom(command); }; };
    return {{wxID_FIRST, "To the &Start\tAlt+Home", "", jump(start)},
            {wxID_BACKWARD, "&Back\tAlt+Left", "", jump(back)},
            {wxID_FORWARD, "&Forward\tAlt+Right", "", jump(forward)},
            {wxID_LAST, "To the &End\tAlt+End", "", jump(end)},
            {wxID_ANY, "&Next Finding\tF8", "", jump(next_finding)},
            {wxID_ANY, "&Previous Finding\tShift+F8", "", jump(last_finding)},
            {wxID_SEPARATOR},
            {wxID_ZOOM_IN, "Zoom &In\tCtrl+=", "", zoom(wxID_ZOOM_IN)},
            {wxID_ZOOM_OUT, "Zoom &Out\tCtrl+-", "", zoom(wxID_ZOOM_OUT)},
            {wxID_ZOOM_FIT, "&Whole Map\tCtrl+0", "", zoom(wxID_ZOOM_FIT)}};
}

void PlayWindow::make_menus()
{
    const MenuHooks hooks{.is_open = [this] { return logic() != nullptr; },
                          .on_error = [this](const std::string& message) { tell(message, Tone::refusal); }};
    auto* bar = new wxMenuBar;
    bar->Append(make_menu(*this, game_commands(), hooks), "&Game");
    bar->Append(make_menu(*this, move_commands(), hooks), "&Move");
    bar->Append(make_menu(*this, review_commands(), hooks), "&View");
    bar->Append(make_menu(*this, seat_commands(), hooks), "&Players");
    bar->Append(make_menu(*this, help_commands(this, "players-guide.md"), hooks), "&Help");
    SetMenuBar(bar);
    make_toolbar(*this, {{wxID_OPEN, "open"},
                         {wxID_PASTE, "paste"},
                         {id_end_turn, "mail"},
                         {wxID_SEPARATOR, ""},
                         {wxID_UNDO, "undo"},
                         {wxID_REDO, "redo"},
                         {id_comment, "comment"}});
    // Lists and tabs have their own use for these keys, and would take them first.
    Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) {
        static const std::map<int, int> commands{
            {WXK_HOME, wxID_FIRST}, {WXK_LEFT, wxID_BACKWARD}, {WXK_RIGHT, wxID_FORWARD}, {WXK_END, wxID_LAST}};
        if (event.GetModifiers() == wxMOD_ALT && commands.contains(event.GetKeyCode()))
            send_command(this, commands.at(event.GetKeyCode()));
        else
            event.Skip();
    });
}

} // namespace provost::editor
