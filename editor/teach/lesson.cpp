#include "editor/teach/lesson.hpp"

namespace provost::editor {

void Lesson::change(const std::function<void()>& work)
{
    try {
        banner->tell("", Tone::news);
        has_changes = true;
        work();
    } catch (const Unusable& error) {
        banner->tell(error.what(), Tone::refusal);
    }
}

void Lesson::draw(const Pen& pen, const std::vector<vassal::Sticker>& stickers, const std::string& otherwise, const Rect& room)
{
    const Pen::Scope scope(pen);
    const auto portrait = art.portrait_of(stickers);
    if (const auto& bounds = portrait.bounds; !bounds.is_empty()) {
        pen.shift(room.center(), std::min(room.width / bounds.width, room.height / bounds.height));
        draw_portrait(pen, portrait);
        return;
    }
    const double side = std::min(room.width, room.height);
    pen.box(Rect::around(room.center(), side, side), 3).fill_and_stroke(Color::of(0xe4dcc4), black, 1);
    pen.write(printable(otherwise), room.center(), {.size = side / 5, .room = side - 4, .wraps = true});
}

LessonPage::LessonPage(wxWindow* parent, Lesson& lesson, std::string_view advice) : wxPanel(parent), lesson_(lesson)
{
    auto* label = make_label(this, advice);
    label->Wrap(FromDIP(900));
    SetSizer(new wxBoxSizer(wxVERTICAL));
    GetSizer()->Add(label, wxSizerFlags().Expand().Border());
}

} // namespace provost::editor
