#pragma once

#include "checker/views/form.hpp"
#include "editor/widgets/lua_pane.hpp"

namespace provost::editor {

/// A label and a control for each field.
class FieldForm : public wxPanel {
public:
    /// When a change is to reach the module.
    enum class Haste : std::uint8_t { at_once, after_a_pause, when_left };

    struct Hooks {
        std::function<void(std::size_t field, Haste)> on_change;
        std::function<void()> on_leave;
        /// Asks for a picture from the disk, for this field.
        std::function<void(std::size_t field)> on_browse;
        LuaPane::Completer completer;
    };

    struct Style {
        int columns = 2;
        bool is_read_only = false;
        bool last_fills = false; ///< whether the last field takes all the room that is left
    };

    FieldForm(wxWindow* parent, Fields fields, Hooks hooks, Style style);

    /// Whether these need the same controls.
    [[nodiscard]] bool fits(const Fields& fields) const;
    /// The control of `spared` keeps what is being typed in it.
    void show(Fields fields, std::optional<std::size_t> spared = std::nullopt);
    void show_problems(const std::vector<Fault>& problems);
    /// Puts the caret on a line of the file, if that is in one of its Lua panes.
    bool reveal(const Origin& origin);

    [[nodiscard]] const Fields& fields() const { return fields_; }
    [[nodiscard]] std::string value(std::size_t field) const;
    /// The fields, with the values that their controls have.
    [[nodiscard]] Fields answers() const;

private:
    wxSizer* make_row(std::size_t place, bool fills, bool is_read_only);
    wxWindow* make_control(std::size_t place, bool fills);
    wxWindow* make_text_control(std::size_t place);
    wxWindow* make_chooser(std::size_t place);
    void show_value(std::size_t place, const std::string& value);
    void grey_out_idle_fields() const;
    void changed(std::size_t place, Haste haste) const;

    Fields fields_;
    Hooks hooks_;
    std::vector<wxWindow*> controls_;
    bool is_showing_ = false;
};

/// The dialog behind a field's button: ticks for several ids, a colour, or a pane for long text. Nothing if it is cancelled.
std::optional<std::string> ask_for_value(wxWindow* parent, const Field& field, const LuaPane::Completer& completer = {});

/// Shows a form until `accept` takes its answers without throwing Unusable, or it is cancelled.
bool ask(wxWindow* parent, const std::string& title, const Fields& fields, const std::function<void(const Fields&)>& accept,
         const LuaPane::Completer& completer = {});

/// The same for a form of the board's.
bool ask(wxWindow* parent, const Form& form);
Fields fields_for(const std::vector<Form::Field>& fields);
Form::Answers answers_in(const Fields& fields);

bool needs_same_control(const Field& a, const Field& b);

/// A choice's values: "" for none first, and the field's own value last if it is not among them.
Words offered_by(const Field& field);
/// What a list shows for each of these values of the field.
Words captions_of(const Field& field, Words values);

} // namespace provost::editor
