#pragma once

#include "editor/document/checks.hpp"
#include "editor/widgets/widgets.hpp"

#include <wx/stc/stc.h>

namespace provost::editor {

/// Edits a field's Lua, with colours, completion, and each fault beneath its line.
class LuaPane : public wxStyledTextCtrl {
public:
    using Completer = std::function<Completion(const std::string& lua)>;

    /// Unless it `fills` its room, it is as high as its text.
    LuaPane(wxWindow* parent, Field field, Completer completer, bool fills);

    [[nodiscard]] std::string text() const { return from_wx(GetText()); }
    /// Does not call `on_typed`.
    void show_text(const std::string& text);
    void show_problems(std::vector<Fault> problems);

    std::function<void()> on_typed;

private:
    void set_colors();
    void start_line();
    void on_character(int character);
    void offer_completion();
    void annotate();
    void fit_height();

    Field field_;
    Completer completer_;
    bool fills_;
    bool is_showing_ = false;
    std::vector<Fault> problems_;
    wxTimer pause_;
};

} // namespace provost::editor
