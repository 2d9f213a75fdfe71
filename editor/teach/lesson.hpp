#pragma once

#include "checker/binding/binding_draft.hpp"
#include "checker/pictures/vassal_art.hpp"
#include "editor/widgets/banner.hpp"

namespace provost::editor {

/// What the pages of the dialog that makes a binding share.
struct Lesson {
    const BindableModule& module;
    const vassal::Record& record;
    BindingDraft draft;
    VassalArt art;
    Banner* banner = nullptr;
    bool has_changes = false;

    /// Says why, if the change throws Unusable.
    void change(const std::function<void()>& work);
    /// With no picture that can be shown, a blank counter with the text.
    void draw(const Pen& pen, const std::vector<vassal::Sticker>& stickers, const std::string& otherwise, const Rect& room);
};

class LessonPage : public wxPanel {
public:
    LessonPage(wxWindow* parent, Lesson& lesson, std::string_view advice);

    /// It has come to the front, and other pages may have changed the draft.
    virtual void refresh() = 0;
    /// Takes in what is still being typed. Throws Unusable.
    virtual void finish() {}

protected:
    Lesson& lesson_;
};

LessonPage* make_sides_page(wxWindow* parent, Lesson& lesson);
LessonPage* make_factors_page(wxWindow* parent, Lesson& lesson);
LessonPage* make_terrain_page(wxWindow* parent, Lesson& lesson);
LessonPage* make_cover_page(wxWindow* parent, Lesson& lesson);

} // namespace provost::editor
