#pragma once

#include "editor/widgets/widgets.hpp"

namespace provost::editor {

/// Paragraphs to read and copy. They are never taken for markup.
class ProseBox : public wxTextCtrl {
public:
    enum class Style : std::uint8_t { plain, heading, quiet, quote, good, doubt, alarm };

    struct Paragraph {
        std::string text;
        Style style = Style::plain;
        int depth = 0;

        bool operator==(const Paragraph&) const = default;
    };
    using Paragraphs = std::vector<Paragraph>;

    ProseBox(wxWindow* parent, const wxString& name);

    void show(Paragraphs paragraphs);

private:
    Paragraphs shown_;
};

} // namespace provost::editor
