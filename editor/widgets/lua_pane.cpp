#include "editor/widgets/lua_pane.hpp"

namespace provost::editor {
namespace {

constexpr int fault_style = 40;

} // namespace

LuaPane::LuaPane(wxWindow* parent, Field field, Completer completer, bool fills)
    : wxStyledTextCtrl(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxBORDER_THEME), field_(std::move(field)),
      completer_(std::move(completer)), fills_(fills), pause_(this)
{
    SetLexer(wxSTC_LEX_LUA);
    SetKeyWords(0, "and break do else elseif end false for function if in local nil not or repeat return then true until while");
    SetKeyWords(1, to_wx(join(built_in_globals(), " ")));
    set_colors();
    SetMarginWidth(0, fills ? TextWidth(wxSTC_STYLE_LINENUMBER, "99999") : 0);
    SetMarginType(0, wxSTC_MARGIN_NUMBER);
    SetMarginWidth(1, 0);
    SetMarginLeft(FromDIP(6));
    SetExtraAscent(FromDIP(2));
    SetModEventMask(wxSTC_MOD_INSERTTEXT | wxSTC_MOD_DELETETEXT); // or a fault's note would count as typing
    SetUseTabs(false);
    SetTabWidth(2);
    SetEOLMode(wxSTC_EOL_LF);
    SetWrapMode(wxSTC_WRAP_WORD);
    SetWrapIndentMode(wxSTC_WRAPINDENT_INDENT);
    SetUseHorizontalScrollBar(false);
    SetUseVerticalScrollBar(fills);
    AnnotationSetVisible(wxSTC_ANNOTATION_BOXED);
    // The module has one history, and this pane none of its own.
    SetUndoCollection(false);
    for (const char key : {'Z', 'Y', 'D', 'T', 'L', 'U'})
        CmdKeyClear(key, wxSTC_KEYMOD_CTRL);
    show_text(field_.value);

    Bind(wxEVT_STC_CHANGE, [this](wxStyledTextEvent&) {
        if (is_showing_)
            return;
        problems_.clear();
        pause_.StartOnce(350);
        if (on_typed)
            on_typed();
    });
    Bind(wxEVT_TIMER, [this](wxTimerEvent&) { annotate(); }, pause_.GetId());
    Bind(wxEVT_STC_CHARADDED, [this](wxStyledTextEvent& event) { on_character(event.GetKey()); });
    Bind(wxEVT_STC_PAINTED, [this](wxStyledTextEvent&) { fit_height(); });
    Bind(wxEVT_KEY_DOWN, [this](wxKeyEvent& event) {
        if (event.GetKeyCode() == WXK_SPACE && event.ControlDown())
            offer_completion();
        else if (event.GetKeyCode() == WXK_TAB && field_.control == Field::Control::expression && !AutoCompActive())
            Navigate(event.ShiftDown() ? wxNavigationKeyEvent::IsBackward : wxNavigationKeyEvent::IsForward);
        else if (event.GetKeyCode() == WXK_RETURN && AutoCompActive() && AutoCompGetCurrent() == 0)
            start_line();
        else
            event.Skip();
    });
    // A pane that is as high as its text leaves the wheel to the form around it.
    if (!fills)
        leave_wheel_to_form(this);
}

void LuaPane::set_colors()
{
    const bool dark = is_dark_theme();
    StyleSetFont(wxSTC_STYLE_DEFAULT,
                 wxFont(wxFontInfo(GetParent()->GetFont().GetFractionalPointSize()).Family(wxFONTFAMILY_TELETYPE)));
    StyleSetBackground(wxSTC_STYLE_DEFAULT, dark ? "#23262b" : "#fdfdf8");
    StyleSetForeground(wxSTC_STYLE_DEFAULT, dark ? "#dcdfe4" : "#1f2328");
    StyleClearAll();
    const auto tint = [&](std::initializer_list<int> styles, const char* on_light, const char* on_dark) {
        for (const int style : styles)
            StyleSetForeground(style, dark ? on_dark : on_light);
    };
    tint({wxSTC_LUA_COMMENT, wxSTC_LUA_COMMENTLINE, wxSTC_LUA_COMMENTDOC, wxSTC_STYLE_LINENUMBER}, "#6a737d", "#8b949e");
    tint({wxSTC_LUA_STRING, wxSTC_LUA_CHARACTER, wxSTC_LUA_LITERALSTRING, wxSTC_LUA_STRINGEOL}, "#1a7f37", "#98c379");
    tint({wxSTC_LUA_NUMBER}, "#b35900", "#e5b06b");
    tint({wxSTC_LUA_WORD}, "#8231b5", "#c792ea");
    tint({wxSTC_LUA_WORD2}, "#0b5cad", "#79b8ff");
    StyleSetBackground(wxSTC_STYLE_LINENUMBER, dark ? "#2b2f36" : "#f0f0ea");
    StyleSetForeground(fault_style, alarm_color());
    StyleSetBackground(fault_style, dark ? "#3d2727" : "#fdecea");
    SetCaretForeground(dark ? *wxWHITE : *wxBLACK);
    SetSelBackground(true, dark ? "#3e4a61" : "#cfe0f7");
}

void LuaPane::show_text(const std::string& text)
{
    if (text != this->text()) {
        const int caret = GetCurrentPos();
        const bool was_read_only = GetReadOnly();
        is_showing_ = true;
        SetReadOnly(false);
        SetText(to_wx(text));
        SetReadOnly(was_read_only);
        is_showing_ = false;
        GotoPos(std::min(caret, GetLength()));
    }
    annotate();
}

void LuaPane::show_problems(std::vector<Fault> problems)
{
    problems_ = std::move(problems);
    annotate();
}

void LuaPane::annotate()
{
    AnnotationClearAll();
    const auto syntax = syntax_fault(field_, text());
    const auto room = static_cast<std::size_t>(std::max(GetClientSize().x / TextWidth(fault_style, "m") - 8, 60));
    std::map<int, Words> lines;
    for (const auto& fault : syntax ? std::vector{*syntax} : problems_) {
        auto& notes = lines[std::clamp(fault.origin.line - 1, 0, GetLineCount() - 1)];
        notes.emplace_back();
        for (const auto& word : split_words(fault.message + " " + fault.suggestion))
            (notes.back().size() + word.size() < room ? notes.back() : notes.emplace_back()) += word + " ";
    }
    for (const auto& [line, notes] : lines) {
        AnnotationSetText(line, to_wx(join(notes, "\n")));
        AnnotationSetStyle(line, fault_style);
    }
    fit_height();
}

void LuaPane::fit_height()
{
    const bool is_laid_out = GetClientSize().x > FromDIP(150);
    int lines = 0;
    for (int line = 0; line < GetLineCount(); ++line)
        lines += (is_laid_out ? WrapCount(line) : 1) + AnnotationGetLines(line);
    const int least = field_.control == Field::Control::statements ? 3 : 1;
    const wxSize wanted(FromDIP(160), (fills_ ? least : std::max(lines, least)) * TextHeight(0) + FromDIP(10));
    if (wanted == GetMinSize())
        return;
    SetMinSize(wanted);
    CallAfter([this] {
        SetFirstVisibleLine(0);
        for (auto* around = GetParent(); around != nullptr; around = around->GetParent()) {
            around->InvalidateBestSize();
            if (around->IsTopLevel() || dynamic_cast<wxScrolledWindow*>(around) != nullptr) {
                if (!around->IsTopLevel())
                    around->FitInside();
                around->Layout();
                return;
            }
        }
    });
}

/// Return takes a name from the list only once the arrows have picked one, or "end" would become "end_game".
void LuaPane::start_line()
{
    AutoCompCancel();
    NewLine();
}

void LuaPane::on_character(int character)
{
    if (character == '\n') {
        const int line = GetCurrentLine();
        SetLineIndentation(line, GetLineIndentation(line - 1));
        GotoPos(GetLineIndentPosition(line));
        return;
    }
    const bool opens_choice = character == '.' || character == ':' || character == '"' || character == '\'';
    const bool is_long_word = GetCurrentPos() - WordStartPosition(GetCurrentPos(), true) >= 2;
    if (opens_choice || is_long_word)
        offer_completion();
}

void LuaPane::offer_completion()
{
    const auto completion = completer_ ? completer_(from_wx(GetTextRange(0, GetCurrentPos()))) : Completion{};
    if (completion.words.empty())
        AutoCompCancel();
    else
        AutoCompShow(static_cast<int>(completion.typed), to_wx(join(completion.words, " ")));
}

} // namespace provost::editor
