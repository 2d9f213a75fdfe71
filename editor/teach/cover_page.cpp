// How much of the game a binding covers.
#include "checker/binding/binding_rules.hpp"
#include "editor/teach/lesson.hpp"
#include "editor/widgets/prose_box.hpp"
#include "module-format/vassal/counter_groups.hpp"

#include <fmt/core.h>

namespace provost::editor {
namespace {

std::string acceptance_in_words(const VassalBinding::Acceptance& answer)
{
    auto text =
        fmt::format("{}: {}", answer.rule == binding_rules::owner ? "Moved by the other side" : "Beyond the rules of movement",
                    vassal::words_of(answer.group));
    if (answer.hexes)
        text += ", up to " + counted(static_cast<std::size_t>(std::max(*answer.hexes, 0)), "hex", "hexes");
    return answer.from.empty() ? text : fmt::format("{}, from {} to {}", text, answer.from, answer.to);
}

class CoverPage : public LessonPage {
public:
    CoverPage(wxWindow* parent, Lesson& lesson)
        : LessonPage(
              parent, lesson,
              "Honest players also move by rail and by air, and place or retreat the enemy's units. Tick a box only if your "
              "game has nothing of the kind. Such a move is then illegal; otherwise it is a question for you."),
          accepted_(new wxListBox(this, wxID_ANY)), summary_(new ProseBox(this, "binding"))
    {
        add_box("covers moves", "No unit ever goes further than its allowance: no rail, air, sea, forced march or advance",
                lesson.draft.covers_moves);
        add_box("covers owners", "Nobody ever moves the other side's units on the map: no retreats, no placing them for him",
                lesson.draft.covers_owners);
        GetSizer()->Add(make_heading(this, "Moves that you have accepted", 1), wxSizerFlags().Border());
        GetSizer()->Add(accepted_, wxSizerFlags(1).Expand().Border(wxLEFT | wxRIGHT));
        GetSizer()->Add(make_button(this, "Ask Again", "", "No longer accept the line that is chosen", [this] { forget(); }),
                        wxSizerFlags().Border());
        GetSizer()->Add(make_heading(this, "The binding", 1), wxSizerFlags().Border());
        GetSizer()->Add(summary_, wxSizerFlags(1).Expand().Border(wxLEFT | wxRIGHT | wxBOTTOM));
    }

    void refresh() override
    {
        Words lines;
        for (const auto& answer : lesson_.draft.acceptances)
            lines.push_back(printable(acceptance_in_words(answer)));
        accepted_->Set(to_wx(lines));
        Prose prose;
        for (auto& line : describe(lesson_.draft, lesson_.module))
            prose.push_back({std::move(line)});
        summary_->show(std::move(prose));
    }

private:
    void add_box(const char* name, const char* label, bool& flag)
    {
        auto* box = new wxCheckBox(this, wxID_ANY, label, wxDefaultPosition, wxDefaultSize, 0, wxDefaultValidator, name);
        box->SetValue(flag);
        box->Bind(wxEVT_CHECKBOX, [this, &flag](wxCommandEvent& event) {
            lesson_.change([&] { flag = event.IsChecked(); });
            refresh();
        });
        GetSizer()->Add(box, wxSizerFlags().Border());
    }

    void forget()
    {
        lesson_.change([this] {
            if (accepted_->GetSelection() < 0)
                throw Unusable("Click a line of the list first.");
            lesson_.draft.acceptances.erase(lesson_.draft.acceptances.begin() + accepted_->GetSelection());
        });
        refresh();
    }

    wxListBox* accepted_;
    ProseBox* summary_;
};

} // namespace

LessonPage* make_cover_page(wxWindow* parent, Lesson& lesson)
{
    return new CoverPage(parent, lesson);
}

} // namespace provost::editor
