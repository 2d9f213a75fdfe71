#include "editor/teach/teach_dialog.hpp"

#include "checker/binding/binding_file.hpp"
#include "editor/design/tasks.hpp"
#include "editor/teach/lesson.hpp"

#include <wx/notebook.h>

namespace provost::editor {
namespace {

class TeachDialog : public wxDialog {
public:
    TeachDialog(wxWindow* parent, Lesson& lesson, std::optional<std::filesystem::path> file)
        : wxDialog(parent, wxID_ANY, "Teach the Rules", wxDefaultPosition, wxDefaultSize,
                   wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER),
          lesson_(lesson), file_(std::move(file)), tabs_(new wxNotebook(this, wxID_ANY)),
          next_(make_button(this, "Next", "forward", "Go on to the next page", [this] { tabs_->AdvanceSelection(); }))
    {
        lesson.banner = new Banner(this);
        for (const auto& [title, make] : {std::pair("1. Sides", &make_sides_page),
                                          {"2. Factors", &make_factors_page},
                                          {"3. Terrain", &make_terrain_page},
                                          {"4. How Complete", &make_cover_page}})
            tabs_->AddPage(pages_.emplace_back(make(tabs_, lesson)), title);
        tabs_->Bind(wxEVT_NOTEBOOK_PAGE_CHANGED, [this](wxBookCtrlEvent& event) {
            event.Skip();
            attempt([this] { finish_pages(); });
            pages_.at(static_cast<std::size_t>(event.GetSelection()))->refresh();
            next_->Enable(event.GetSelection() + 1 < std::ssize(pages_));
        });
        auto* buttons = new wxBoxSizer(wxHORIZONTAL);
        buttons->Add(new wxButton(this, wxID_CANCEL));
        buttons->AddStretchSpacer();
        buttons->Add(next_, wxSizerFlags().Border(wxRIGHT));
        buttons->Add(make_button(this, "Save and Judge", "save", "Save the binding, and judge the game by it",
                                 [this] { attempt([this] { save(); }); }));
        SetSizer(new wxBoxSizer(wxVERTICAL));
        GetSizer()->Add(tabs_, wxSizerFlags(1).Expand());
        GetSizer()->Add(lesson.banner, wxSizerFlags().Expand());
        GetSizer()->Add(buttons, wxSizerFlags().Expand().Border());
        Bind(wxEVT_BUTTON, [this](wxCommandEvent& event) { event.Skip(may_drop_work()); }, wxID_CANCEL);
        auto size = FromDIP(wxSize(980, 700));
        size.DecTo(wxGetClientDisplayRect().GetSize());
        SetSize(size);
        CentreOnParent();
    }

    [[nodiscard]] const std::optional<std::filesystem::path>& file() const { return file_; }

private:
    void attempt(const std::function<void()>& work) const
    {
        try {
            work();
        } catch (const Unusable& error) {
            lesson_.banner->tell(error.what(), Tone::refusal);
        }
    }

    void finish_pages() const { std::ranges::for_each(pages_, &LessonPage::finish); }

    bool may_drop_work()
    {
        wxMessageDialog dialog(this, "Close without saving the binding?", "Teach the Rules", wxYES_NO | wxNO_DEFAULT);
        dialog.SetYesNoLabels("&Close", "&Go On");
        return !lesson_.has_changes || dialog.ShowModal() == wxID_YES;
    }

    void save()
    {
        finish_pages();
        const auto path =
            file_ ? file_ : ask_file_to_save(this, "Save the Binding", lesson_.module.files.module.id + "-binding", "pvar");
        if (!path)
            return;
        save_binding(lesson_.draft, lesson_.module, *path);
        file_ = path;
        EndModal(wxID_OK);
    }

    Lesson& lesson_;
    std::optional<std::filesystem::path> file_;
    wxNotebook* tabs_;
    wxButton* next_;
    std::vector<LessonPage*> pages_;
};

} // namespace

std::optional<std::filesystem::path> teach_module(wxWindow* parent, const BindableModule& module, const vassal::Record& record,
                                                  const std::optional<std::filesystem::path>& file)
{
    Lesson lesson{module, record, file ? read_binding(*file, module) : first_draft(module, &record), VassalArt(module.package)};
    TeachDialog dialog(parent, lesson, file);
    return dialog.ShowModal() == wxID_OK ? dialog.file() : std::nullopt;
}

} // namespace provost::editor
