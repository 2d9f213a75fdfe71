#include "editor/play/new_game_dialog.hpp"

#include "checker/views/new_game.hpp"
#include "editor/design/tasks.hpp"
#include "editor/widgets/field_form.hpp"
#include "editor/widgets/places.hpp"
#include "editor/widgets/prose_box.hpp"

#include <fmt/core.h>

namespace provost::editor {
namespace {

class NewGameDialog : public wxDialog {
public:
    NewGameDialog(wxWindow* parent, const KeptGames& kept)
        : wxDialog(parent, wxID_ANY, "New Game", wxDefaultPosition, wxDefaultSize, wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER),
          kept_(kept), module_(new wxChoice(this, wxID_ANY)), variants_(new wxCheckListBox(this, wxID_ANY)),
          about_(new ProseBox(this, "about")), questions_(new wxScrolledWindow(this)), refusal_(make_label(this, ""))
    {
        module_->SetName("module");
        variants_->SetName("variants");
        variants_->SetMinSize(FromDIP(wxSize(380, 170)));
        refusal_->SetForegroundColour(alarm_color());
        questions_->SetScrollRate(0, 16);
        questions_->SetSizer(new wxBoxSizer(wxVERTICAL));
        questions_->SetMinSize(FromDIP(wxSize(480, 420)));
        auto* top = new wxBoxSizer(wxHORIZONTAL);
        top->Add(make_label(this, "Module"), wxSizerFlags().CenterVertical().Border(wxRIGHT));
        top->Add(module_, wxSizerFlags(1).Border(wxRIGHT));
        top->Add(make_button(this, "Find…", "open", "Add a module or a variant from another folder", [this] { browse(); }),
                 wxSizerFlags().Expand());
        top->Add(make_button(this, "Tournament…", "", "Take the rules, the dice and the keys from a director's file",
                             [this] { attempt([this] { take_tournament(); }); }),
                 wxSizerFlags().Expand().Border(wxLEFT));
        auto* left = new wxBoxSizer(wxVERTICAL);
        left->Add(make_label(this, "Variants"), wxSizerFlags().Border(wxBOTTOM));
        left->Add(variants_, wxSizerFlags(1).Expand().Border(wxBOTTOM));
        left->Add(about_, wxSizerFlags(1).Expand());
        auto* middle = new wxBoxSizer(wxHORIZONTAL);
        middle->Add(left, wxSizerFlags(1).Expand().DoubleBorder(wxRIGHT));
        middle->Add(questions_, wxSizerFlags(1).Expand());
        auto* column = new wxBoxSizer(wxVERTICAL);
        column->Add(top, wxSizerFlags().Expand().DoubleBorder());
        column->Add(middle, wxSizerFlags(1).Expand().DoubleBorder(wxLEFT | wxRIGHT));
        column->Add(refusal_, wxSizerFlags().Expand().DoubleBorder(wxLEFT | wxRIGHT | wxTOP));
        column->Add(CreateStdDialogButtonSizer(wxOK | wxCANCEL), wxSizerFlags().Expand().Border());
        FindWindow(wxID_OK)->SetLabel("Start");
        FindWindow(wxID_OK)->SetName("Start");
        SetSizerAndFit(column);
        CentreOnParent();
        module_->Bind(wxEVT_CHOICE, [this](wxCommandEvent&) { attempt([this] { load_module(); }); });
        variants_->Bind(wxEVT_LISTBOX, [this](wxCommandEvent& event) { describe_variant(event.GetSelection()); });
        variants_->Bind(wxEVT_CHECKLISTBOX, [this](wxCommandEvent& event) { toggle(event.GetSelection()); });
        Bind(wxEVT_BUTTON, [this](wxCommandEvent&) { attempt([this] { start(); }); }, wxID_OK);
        attempt([this] { list_modules({}); });
    }

    std::optional<HeldGame> game;

private:
    void attempt(const std::function<void()>& action)
    {
        try {
            refusal_->SetLabelText("");
            action();
        } catch (const Unusable& error) {
            refusal_->SetLabelText(to_wx(printable(error.what(), true)));
            refusal_->Wrap(GetClientSize().x - FromDIP(40));
        }
        Layout();
    }

    void browse()
    {
        const auto file =
            ask_file_to_open(this, "Find a Module or Variant", "Modules and variants|*.pmod;*.pvar;*.xml|All files|*");
        if (!file)
            return;
        attempt([&] {
            const auto path = open_source(*file).path;
            auto places = chosen_module_places();
            places.insert(places.begin(), path.string());
            choose_module_places(places);
            list_modules(path);
        });
    }

    void take_tournament()
    {
        const auto file = ask_file_to_open(this, "Choose the Tournament File", "Tournament files|*.xml|All files|*");
        if (!file)
            return;
        auto tournament = read_tournament(*file);
        const auto is_its = [&](const ModuleShelf::Item& each) {
            return each.fits.empty() && fold(each.id) == tournament.module;
        };
        // A tournament keeps the rules that it began with, which may now be an earlier edition.
        const Wanted wanted{.module = tournament.module, .fingerprints = tournament.fingerprints};
        ModuleShelf shelf(module_places());
        for (const auto& [id, fingerprint] : tournament.fingerprints) {
            const auto& pinned = shelf.item_at(shelf.find(id, wanted, id != tournament.module));
            const auto same = std::ranges::find(items_, pinned.id, &ModuleShelf::Item::id);
            if (same == items_.end() || same->fingerprint == pinned.fingerprint)
                continue;
            *same = pinned;
            if (is_its(pinned))
                module_->SetString(static_cast<unsigned>(same - items_.begin()),
                                   to_wx(printable(pinned.name + " " + pinned.version)));
        }
        const auto item = std::ranges::find_if(items_, is_its);
        if (item == items_.end() && !tournament.module.empty())
            throw Unusable(
                fmt::format("The tournament's module, {}, is in none of your module folders. Use Find.", tournament.module));
        if (item != items_.end())
            module_->SetSelection(static_cast<int>(item - items_.begin()));
        tournament_ = std::move(tournament);
        load_module();
        module_->Enable(tournament_.module.empty());
        variants_->Enable(!tournament_.variants);
        SetTitle(to_wx(printable("New Game: " + (tournament_.name.empty() ? "Tournament" : tournament_.name))));
    }

    void list_modules(const std::filesystem::path& wanted)
    {
        const auto was = module_->GetStringSelection();
        items_ = ModuleShelf(module_places()).items();
        std::ranges::stable_partition(items_, [](const ModuleShelf::Item& item) { return item.fits.empty(); });
        module_->Clear();
        for (const auto& item : items_) {
            std::error_code unreadable;
            const auto label =
                to_wx(printable(fmt::format("{} {}  ({})", item.name, item.version, item.path.filename().string())));
            const int line = item.fits.empty() ? module_->Append(label) : wxNOT_FOUND;
            if (line == 0 ||
                (line > 0 && (equivalent(item.path, wanted, unreadable) || (label == was && module_->GetSelection() == 0))))
                module_->SetSelection(line);
        }
        if (module_->IsEmpty())
            throw Unusable("There is no module in your module folders. Use Find.");
        load_module();
    }

    void load_module()
    {
        choices_.reset();
        variants_->Clear();
        choices_ = std::make_unique<NewGame>(items_.at(static_cast<std::size_t>(module_->GetSelection())), items_, tournament_);
        const auto& module = choices_->module();
        for (const auto& variant : module.variants)
            variants_->Append(to_wx(printable(variant.name)));
        about_->show({{module.name, ProseBox::Style::heading}, {single_spaced(module.about)}});
        show_choices();
    }

    void describe_variant(int line)
    {
        if (choices_ && line >= 0)
            about_->show(prose_of(choices_->module().variants.at(static_cast<std::size_t>(line))));
    }

    void toggle(int line)
    {
        describe_variant(line);
        choices_->toggle(choices_->module().variants.at(static_cast<std::size_t>(line)));
        show_choices();
    }

    void show_choices()
    {
        for (unsigned line = 0; const auto& variant : choices_->module().variants)
            variants_->Check(line++, contains(choices_->variants(), variant.id));
        const auto fields = fields_for(choices_->questions(answers_in(form_ != nullptr ? form_->answers() : Fields())));
        if (form_ != nullptr)
            retire(form_);
        questions_->GetSizer()->Add(form_ = new FieldForm(questions_, fields, {}, {.columns = 1}),
                                    wxSizerFlags().Expand().Border(wxRIGHT));
        questions_->FitInside();
        questions_->Layout();
    }

    void start()
    {
        if (!choices_)
            throw Unusable("Choose a module that can be played.");
        game = choices_->start(answers_in(form_->answers()), kept_);
        EndModal(wxID_OK);
    }

    const KeptGames& kept_;
    wxChoice* module_;
    wxCheckListBox* variants_;
    ProseBox* about_;
    wxScrolledWindow* questions_;
    wxStaticText* refusal_;
    FieldForm* form_ = nullptr;
    std::vector<ModuleShelf::Item> items_; ///< the modules first, as they are listed
    std::unique_ptr<NewGame> choices_;
    Tournament tournament_; ///< with none chosen, it fixes nothing
};

} // namespace

std::optional<HeldGame> ask_for_new_game(wxWindow* parent, const KeptGames& kept)
{
    NewGameDialog dialog(parent, kept);
    dialog.ShowModal();
    return std::move(dialog.game);
}

} // namespace provost::editor
