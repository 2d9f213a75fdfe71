#pragma once

#include "checker/views/prose.hpp"
#include "editor/widgets/widgets.hpp"

namespace provost::editor {

/// Rises from a ProseBox through its parents, with the link as its string.
wxDECLARE_EVENT(link_followed, wxCommandEvent);

/// Paragraphs to read and copy. They are never taken for markup.
class ProseBox : public wxTextCtrl {
public:
    using Style = Paragraph::Style;

    ProseBox(wxWindow* parent, const wxString& name);

    void show(Prose paragraphs);
    void reveal(std::size_t paragraph);

private:
    [[nodiscard]] const Paragraph* link_at(wxPoint point) const;

    Prose shown_;
    std::vector<long> starts_;
};

} // namespace provost::editor
