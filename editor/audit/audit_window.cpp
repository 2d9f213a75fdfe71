#include "editor/audit/audit_window.hpp"

#include "checker/pictures/audit_pages.hpp"
#include "checker/report/report.hpp"
#include "editor/audit/event_tasks.hpp"
#include "editor/canvas/drawing_panel.hpp"
#include "editor/design/tasks.hpp"
#include "editor/play/game_tasks.hpp"
#include "editor/widgets/banner.hpp"
#include "editor/widgets/manual.hpp"
#include "editor/widgets/menus.hpp"
#include "editor/widgets/places.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/mail/mail.hpp"

#include <fmt/core.h>
#include <wx/notebook.h>
#include <wx/splitter.h>

namespace provost::editor {
namespace {

constexpr int luck_row_height = 104;

/// Nothing if it is cancelled.
std::optional<Audit> run_audit(wxWindow* parent, AuditPlan plan, const std::filesystem::path& pages = {})
{
    plan.module_places = module_places();
    plan.today = this_day();
    plan.take_folders_own_files();
    Audit audit;
    const auto work = [&](const Pulse& pulse) {
        plan.on_progress = [&](const std::string& /*stage*/, std::size_t done, std::size_t all) {
            pulse(static_cast<double>(done) / static_cast<double>(all));
        };
        audit = audit_folder(plan, pages.empty() ? AuditHooks{} : page_writers(pages, plan));
    };
    return run_long(parent, "Auditing " + plan.folder.filename().string(), work) ? std::optional(std::move(audit)) : std::nullopt;
}

void open_audit(wxWindow* parent, const std::optional<std::filesystem::path>& folder)
{
    if (!folder)
        return;
    const AuditPlan plan{.folder = *folder, .jobs = static_cast<int>(std::thread::hardware_concurrency()), .unwrap = unwrap_log};
    if (auto audit = run_audit(parent, plan))
        (new AuditWindow(plan, std::move(*audit)))->Show();
}

wxColour verdict_color(Verdict verdict)
{
    if (verdict == Verdict::legal)
        return wxSystemSettings::GetColour(wxSYS_COLOUR_LISTBOXTEXT);
    return verdict == Verdict::illegal ? alarm_color() : doubt_color();
}

} // namespace

AuditWindow::AuditWindow(AuditPlan plan, Audit audit)
    : wxFrame(nullptr, wxID_ANY, "Provost"), plan_(std::move(plan)), audit_(std::move(audit))
{
    restore_size(*this, "audit-");
    auto* panel = new wxPanel(this);
    auto* tabs = new wxNotebook(panel, wxID_ANY, wxDefaultPosition, GetClientSize(), 0, "audit");
    tabs->AddPage(make_games_page(tabs), "Games");
    tabs->AddPage(make_event_page(tabs), "Standings",
                  exists(plan_.folder / tournament_file_name) && (audit_.games.empty() || !audit_.event.rounds.empty()));
    tabs->AddPage(make_dice_page(tabs), "Dice");
    summary_ = make_heading(panel, audit_.counts());
    summary_->SetName("summary");
    panel->SetSizer(new wxBoxSizer(wxVERTICAL));
    panel->GetSizer()->Add(summary_, wxSizerFlags().Expand().Border());
    panel->GetSizer()->Add(tabs, wxSizerFlags(1).Expand());
    panel->GetSizer()->Add(banner_ = new Banner(panel), wxSizerFlags().Expand());
    CreateStatusBar();
    make_menus();
    Bind(wxEVT_CLOSE_WINDOW, [this](wxCloseEvent&) {
        note_size(*this, "audit-");
        Destroy();
    });
    show_audit();
    if (tabs->GetSelection() == 0)
        games_->SetFocus();
}

void AuditWindow::make_menus()
{
    const MenuHooks hooks{.is_open = [] { return true; },
                          .on_error = [this](const std::string& message) { banner_->tell(message, Tone::refusal); }};
    auto* bar = new wxMenuBar;
    bar->Append(make_menu(*this,
                          {{wxID_OPEN, "&Open the Game\tCtrl+O", "Go through it on its board, and rule on it",
                            [this] { open_game(nullptr); }, [this] { return !audit_.games.empty(); }},
                           {wxID_REFRESH, "Audit &Again\tF5", "Read the folder afresh", [this] { run_again(); }},
                           {wxID_ANY, "Rules for &VASSAL Games…", "Judge them by a variant, such as vassal-basics",
                            [this] { choose_vassal_variant(); }},
                           {wxID_SEPARATOR},
                           {wxID_SAVE, "Save the &Report…\tCtrl+S", "Web pages, one for each game", [this] { save_report(); }},
                           {wxID_ANY, "Save the &Table…", "For a spreadsheet", [this] { save_table(); }},
                           {wxID_SEPARATOR},
                           {wxID_CLOSE, "&Close\tCtrl+W", "", [this] { Close(); }}},
                          hooks),
                "&Audit");
    bar->Append(make_menu(*this, event_commands(), hooks), "&Tournament");
    bar->Append(make_menu(*this, help_commands(this, "directors-guide.md"), hooks), "&Help");
    SetMenuBar(bar);
    editor::make_toolbar(*this, {{wxID_OPEN, "open"}, {wxID_REFRESH, "redo"}, {wxID_SAVE, "save"}});
}

wxWindow* AuditWindow::make_games_page(wxWindow* parent)
{
    auto* splitter =
        new wxSplitterWindow(parent, wxID_ANY, wxDefaultPosition, GetClientSize(), wxSP_LIVE_UPDATE | wxSP_THIN_SASH);
    games_ = new TextList(
        splitter,
        {{"", 44}, {"Game", 230}, {"Players", 200}, {"Moves", 60}, {"Verdict", 90}, {"Faults", 260}, {"Time used", 170}});
    games_->SetName("games");
    games_->Bind(wxEVT_LIST_ITEM_SELECTED, [this](wxListEvent& event) { show_game(static_cast<std::size_t>(event.GetIndex())); });
    games_->Bind(wxEVT_LIST_ITEM_ACTIVATED, [this](wxListEvent&) { send_command(this, wxID_OPEN); });
    auto* detail = new wxPanel(splitter);
    findings_ =
        new TextList(detail, {{"Move", 55}, {"Kind", 105}, {"Rule", 150}, {"Finding: click to see it on the board", 300}});
    findings_->SetName("audit findings");
    findings_->on_chosen = [this](std::size_t row) {
        try {
            open_game(&audit_.games.at(game_).findings.at(row));
        } catch (const std::exception& error) {
            banner_->tell(error.what(), Tone::refusal);
        }
    };
    detail->SetSizer(new wxBoxSizer(wxHORIZONTAL));
    detail->GetSizer()->Add(findings_, wxSizerFlags(2).Expand());
    detail->GetSizer()->Add(facts_ = new ProseBox(detail, "facts"), wxSizerFlags(1).Expand().Border(wxLEFT));
    splitter->SetMinimumPaneSize(FromDIP(90));
    splitter->SetSashGravity(0.5);
    splitter->SplitHorizontally(games_, detail);
    return splitter;
}

wxWindow* AuditWindow::make_dice_page(wxWindow* parent)
{
    auto* scroller = new wxScrolledWindow(parent);
    dice_ = new DrawingPanel(scroller, [this](const Pen& pen, const Rect& room) { draw_dice(pen, room); });
    scroller->SetScrollRate(0, 16);
    scroller->SetSizer(new wxBoxSizer(wxVERTICAL));
    scroller->GetSizer()->Add(dice_, wxSizerFlags(1).Expand());
    return scroller;
}

void AuditWindow::draw_dice(const Pen& pen, const Rect& room) const
{
    const auto ink = is_dark_theme() ? white : black;
    const Lettering plain{
        .size = 13, .color = ink, .align = Lettering::Align::left, .rise = 0, .room = room.width - 330, .wraps = true};
    auto bold = plain;
    bold.bold = true;
    if (audit_.luck.empty())
        pen.write("No dice were rolled.", {16, 16}, plain);
    for (double top = 8; const auto& luck : audit_.luck) {
        draw_luck(pen, luck, {16, top, 280, luck_row_height - 14}, ink);
        pen.write(printable(luck.player), {316, top + 20}, bold);
        pen.write(
            fmt::format("{} of a d{}: {}.", counted(static_cast<std::size_t>(luck.rolls), "roll"), luck.sides, luck.in_words()),
            {316, top + 42}, plain);
        top += luck_row_height;
    }
}

void AuditWindow::show_audit()
{
    SetTitle(to_wx(printable(fmt::format("Audit of {} – Provost", audit_.name))));
    summary_->SetLabelText(to_wx(audit_.counts()));
    summary_->GetParent()->Layout();
    std::vector<TextList::Row> rows;
    rows.reserve(audit_.games.size());
    for (const auto& game : audit_.games)
        rows.push_back({{std::to_string(rows.size() + 1), game.title(), players_of(game), std::to_string(game.moves),
                         std::string(name_of(game.verdict)), game.error + faults_of(game), time_used_in(game)},
                        verdict_color(game.verdict)});
    games_->show(std::move(rows), "No log, saved mail or VASSAL file is in this folder.");
    dice_->SetMinSize({FromDIP(400), FromDIP(luck_row_height * static_cast<int>(audit_.luck.size()) + 16)});
    dice_->GetParent()->FitInside();
    dice_->Refresh();
    auto remarks = audit_.not_handed_in;
    if (const auto file = plan_.folder / tournament_file_name; audit_.games.empty() && exists(file))
        remarks.push_back(roll_call(read_tournament(file)));
    if (!audit_.passed_over.empty())
        remarks.push_back("These hold no game: " + join(audit_.passed_over, ", "));
    banner_->tell(join(remarks, "\n"), Tone::news);
    const auto first = std::ranges::find(audit_.games, audit_.verdict(), &AuditedGame::verdict) - audit_.games.begin();
    if (first < std::ssize(audit_.games))
        games_->SetItemState(static_cast<long>(first), wxLIST_STATE_SELECTED | wxLIST_STATE_FOCUSED,
                             wxLIST_STATE_SELECTED | wxLIST_STATE_FOCUSED);
    show_game(static_cast<std::size_t>(first));
    show_event();
}

void AuditWindow::show_game(std::size_t game)
{
    static const AuditedGame none;
    const auto& shown = game < audit_.games.size() ? audit_.games[game_ = game] : none;
    std::vector<TextList::Row> rows;
    for (const auto& finding : shown.findings) {
        const auto mild = finding.kind == Finding::Kind::note ? Verdict::legal : Verdict::incomplete;
        rows.push_back({{finding.move > 0 ? std::to_string(finding.move) : "", std::string(name_of(finding.kind)),
                         finding.rule_title(), finding.message},
                        verdict_color(finding.accuses() ? Verdict::illegal : mild)});
    }
    findings_->show(std::move(rows), shown.error.empty() ? "None." : "It could not be checked.");
    Prose prose{{shown.module, ProseBox::Style::heading}, {shown.error, ProseBox::Style::alarm}, {shown.status}};
    for (const auto& [heading, lines] : {std::pair("Where the copies differ", &shown.divergences),
                                         {"Waivers and rulings", &shown.decisions},
                                         {"Trust", &shown.trust},
                                         {"Files", &shown.files.all}}) {
        prose.push_back({lines->empty() ? "" : heading, ProseBox::Style::heading});
        for (const auto& line : *lines)
            prose.push_back({line, ProseBox::Style::plain, 1});
    }
    std::erase_if(prose, [](const Paragraph& paragraph) { return paragraph.text.empty(); });
    facts_->show(std::move(prose));
}

void AuditWindow::open_game(const Finding* finding)
{
    open_audited_game(this, plan_, audit_.games.at(game_), finding);
}

void AuditWindow::run_again()
{
    if (auto audit = run_audit(this, plan_)) {
        audit_ = std::move(*audit);
        show_audit();
    }
}

void AuditWindow::choose_vassal_variant()
{
    const auto file = ask_file_to_open(this, "Choose the Variant", "Variants|*.pvar;*.xml|All files|*");
    if (!file)
        return;
    plan_.vassal_rules.variant_files = {*file};
    run_again();
}

void AuditWindow::save_table()
{
    if (const auto path = ask_file_to_save(this, "Save the Table", "audit", "csv")) {
        save_file(*path, csv_of(audit_));
        banner_->tell("Saved as " + path->string() + ".", Tone::news);
    }
}

void AuditWindow::save_report()
{
    const auto folder = ask_folder(this, "Choose a Folder for the Report");
    if (const auto audit = folder ? run_audit(this, plan_, *folder) : std::nullopt; audit && folder) {
        save_file(*folder / "index.html", write_audit_page(*audit));
        banner_->tell("The report starts at " + (*folder / "index.html").string() + ".", Tone::news);
    }
}

void ask_and_audit(wxWindow* parent)
{
    open_audit(parent, ask_folder(parent, "Choose the Folder of Games"));
}

void start_tournament(wxWindow* parent)
{
    open_audit(parent, ask_for_tournament(parent));
}

} // namespace provost::editor
