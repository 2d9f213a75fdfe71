#include "editor/design/tasks.hpp"
#include "editor/document/gallery.hpp"
#include "editor/widgets/field_form.hpp"

namespace provost::editor {
namespace {

/// It stays open, so that several rules can be added in turn.
class GalleryDialog : public wxDialog {
public:
    GalleryDialog(wxWindow* parent, Workspace& workspace)
        : wxDialog(parent, wxID_ANY, "Rule Gallery", wxDefaultPosition, wxDefaultSize, wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER),
          workspace_(workspace), list_(new wxListBox(this, wxID_ANY)), title_(make_heading(this, "")),
          summary_(make_label(this, "")), page_(new wxScrolledWindow(this)), outcome_(make_label(this, ""))
    {
        list_->SetName("recipes");
        for (const auto& recipe : gallery())
            list_->Append(to_wx(recipe.name));
        list_->SetMinSize({FromDIP(190), -1});
        list_->Bind(wxEVT_LISTBOX, [this](wxCommandEvent&) { show_recipe(); });
        page_->SetScrollRate(0, FromDIP(16));
        page_->SetSizer(new wxBoxSizer(wxVERTICAL));
        auto* add = make_button(this, "Add These Rules", "add", "Rules that this page added before are replaced",
                                [this] { add_rules(); });
        auto* buttons = new wxBoxSizer(wxHORIZONTAL);
        buttons->Add(new wxButton(this, wxID_CLOSE), wxSizerFlags().Border(wxRIGHT));
        buttons->Add(add, wxSizerFlags().Expand());
        SetEscapeId(wxID_CLOSE);
        add->SetDefault();

        auto* right = new wxBoxSizer(wxVERTICAL);
        right->Add(title_, wxSizerFlags().Expand());
        right->Add(summary_, wxSizerFlags().Expand().Border(wxTOP | wxBOTTOM));
        right->Add(page_, wxSizerFlags(1).Expand().Border(wxTOP));
        right->Add(outcome_, wxSizerFlags().Expand().Border(wxTOP | wxBOTTOM));
        right->Add(buttons, wxSizerFlags().Right());
        auto* row = new wxBoxSizer(wxHORIZONTAL);
        row->Add(list_, wxSizerFlags().Expand().DoubleBorder());
        row->Add(right, wxSizerFlags(1).Expand().DoubleBorder(wxTOP | wxRIGHT | wxBOTTOM));
        SetSizer(row);
        SetClientSize(FromDIP(wxSize(780, 500)));
        CentreOnParent();
        list_->SetSelection(0);
        show_recipe();
    }

private:
    [[nodiscard]] const Recipe& recipe() const { return gallery()[static_cast<std::size_t>(std::max(list_->GetSelection(), 0))]; }

    void say(const std::string& text, const wxColour& color)
    {
        outcome_->SetForegroundColour(color);
        outcome_->SetLabelText(to_wx(text));
        outcome_->Wrap(FromDIP(520));
        Layout();
        page_->FitInside();
    }

    void show_recipe()
    {
        if (form_ != nullptr)
            retire(form_);
        title_->SetLabelText(to_wx(recipe().name));
        summary_->SetLabelText(to_wx(recipe().summary));
        summary_->Wrap(FromDIP(520));
        form_ = new FieldForm(page_, recipe().form(*workspace_.project().world(current_holder(workspace_))), {}, {.columns = 1});
        page_->GetSizer()->Add(form_, wxSizerFlags().Expand().DoubleBorder(wxRIGHT));
        say("", calm_color());
    }

    void add_rules()
    {
        try {
            const auto holder = current_holder(workspace_);
            workspace_.edit_or_throw("Add " + fold(recipe().name), holder, [&](Transaction& transaction) {
                recipe().add(transaction, holder.address, form_->answers());
            });
            say("Added. You can read and change them under Rules.", calm_color());
        } catch (const Unusable& error) {
            say(error.what(), alarm_color());
        }
    }

    Workspace& workspace_;
    wxListBox* list_;
    wxStaticText* title_;
    wxStaticText* summary_;
    wxScrolledWindow* page_;
    wxStaticText* outcome_;
    FieldForm* form_ = nullptr;
};

} // namespace

void show_gallery(wxWindow* parent, Workspace& workspace)
{
    workspace.flush();
    GalleryDialog(parent, workspace).ShowModal();
}

} // namespace provost::editor
