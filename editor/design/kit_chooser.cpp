// The dialog in which a designer picks a kit to add.
#include "editor/design/tasks.hpp"
#include "editor/document/kit_edits.hpp"
#include "editor/widgets/prose_box.hpp"
#include "module-format/model/kit_expansion.hpp"

#include <wx/treectrl.h>

#include <map>

namespace provost::editor {
namespace {

class KitChooser : public wxDialog {
public:
    KitChooser(wxWindow* parent, const std::vector<const Kit*>& kits)
        : wxDialog(parent, wxID_ANY, "Add a Kit", wxDefaultPosition, wxDefaultSize, wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER),
          tree_(new wxTreeCtrl(this, wxID_ANY, wxDefaultPosition, FromDIP(wxSize(260, 460)),
                               wxTR_HIDE_ROOT | wxTR_HAS_BUTTONS | wxTR_NO_LINES | wxTR_FULL_ROW_HIGHLIGHT | wxBORDER_THEME)),
          about_(new ProseBox(this, "about the kit"))
    {
        tree_->SetName("kits");
        about_->SetMinSize(FromDIP(wxSize(420, -1)));
        auto* row = new wxBoxSizer(wxHORIZONTAL);
        row->Add(tree_, wxSizerFlags().Expand().Border(wxRIGHT));
        row->Add(about_, wxSizerFlags(1).Expand());
        auto* column = new wxBoxSizer(wxVERTICAL);
        column->Add(make_label(this, "Which rules does the game have?"), wxSizerFlags().DoubleBorder());
        column->Add(row, wxSizerFlags(1).Expand().DoubleBorder(wxLEFT | wxRIGHT));
        column->Add(CreateStdDialogButtonSizer(wxOK | wxCANCEL), wxSizerFlags().Expand().DoubleBorder());
        SetSizerAndFit(column);
        CentreOnParent();

        tree_->Bind(wxEVT_TREE_SEL_CHANGED, [this](wxTreeEvent&) { show_chosen(); });
        tree_->Bind(wxEVT_TREE_ITEM_ACTIVATED, [this](wxTreeEvent& event) {
            if (chosen() != nullptr)
                EndModal(wxID_OK);
            else
                event.Skip();
        });
        list(kits);
        tree_->SetFocus();
    }

    /// Null while the heading of a family is selected.
    [[nodiscard]] const Kit* chosen() const
    {
        const auto found = kits_.find(tree_->GetSelection());
        return found != kits_.end() ? found->second : nullptr;
    }

private:
    void list(const std::vector<const Kit*>& kits)
    {
        const auto root = tree_->AddRoot("");
        for (const auto& [family, members] : by_family(kits)) {
            const auto heading = tree_->AppendItem(root, to_wx(family));
            tree_->SetItemBold(heading);
            for (const auto* kit : members)
                kits_[tree_->AppendItem(heading, to_wx(kit->name))] = kit;
            tree_->Expand(heading);
        }
        wxTreeItemIdValue place = nullptr;
        tree_->SelectItem(tree_->GetFirstChild(tree_->GetFirstChild(root, place), place));
    }

    void show_chosen()
    {
        const auto* kit = chosen();
        about_->show(kit != nullptr ? Prose{{kit->name, Paragraph::Style::heading}, {kit->about}} : Prose());
        FindWindow(wxID_OK)->Enable(kit != nullptr);
    }

    wxTreeCtrl* tree_;
    ProseBox* about_;
    std::map<wxTreeItemId, const Kit*> kits_;
};

} // namespace

void choose_kit(wxWindow* parent, Workspace& workspace, const Part& holder)
{
    workspace.flush();
    const auto module = workspace.project().module();
    const auto kits = kits_to_add(*module, workspace.project().source(), holder.address);
    if (kits.empty()) {
        workspace.tell("Every kit is in use. They are listed under Kits.");
        return;
    }
    KitChooser dialog(parent, kits);
    if (dialog.ShowModal() != wxID_OK)
        return;
    const auto& kit = *dialog.chosen();
    workspace.edit("Add " + fold(kit.name), holder, [&](Transaction& transaction) { add_kit(transaction, holder.address, kit); });
}

} // namespace provost::editor
