#pragma once

// What every part of the window needs: text that survives the trip to wxWidgets, icons, and a few plain controls.

#include "module-format/art/cairo_pen.hpp"
#include "module-format/base/pulse.hpp"
#include "module-format/base/tone.hpp"

#include <wx/wx.h>

#include <filesystem>

namespace provost::editor {

/// wxWidgets' own conversions go by the locale, and in the C locale they lose all text that is not ASCII.
wxString to_wx(std::string_view text);
std::string from_wx(const wxString& text);
wxArrayString to_wx(const Words& words);
std::filesystem::path path_of(const wxString& path);

bool is_dark_theme();
Color color_of(const wxColour& color);
Color system_color(wxSystemColour which);
/// For text that warns, and text that reassures, in either theme.
wxColour alarm_color();
wxColour calm_color();
wxColour doubt_color();

/// By its name in icons.cpp.
wxBitmapBundle icon(std::string_view name, int size = 18);
/// For title bars and the task bar.
wxIconBundle program_icons();
wxBitmap bitmap_of(const Surface& surface, double scale);

/// Its text is never read for mnemonics.
wxStaticText* make_label(wxWindow* parent, std::string_view text, long style = 0);
wxStaticText* make_heading(wxWindow* parent, std::string_view text, float scale = 1.2F);
wxStaticText* make_hint(wxWindow* parent, std::string_view text);
/// The window's name is the label, or with none the tip.
wxButton* make_button(wxWindow* parent, std::string_view label, std::string_view icon_name, std::string_view tip,
                      std::function<void()> action);

/// For a button that puts another under the pointer: the second click of a double click does nothing.
void unless_double_click(const std::function<void()>& action);

/// Makes the mouse wheel scroll the form around a control, and not the control.
void leave_wheel_to_form(wxWindow* control);

/// Hides a window now, and destroys it once the event that it may be handling is over.
void retire(wxWindow* window);

/// Calls `take` for each file that is dropped on the window.
void catch_files(wxWindow* window, std::function<void(const std::filesystem::path&)> take);

/// Gives a frame its icon, and the size that was noted under this name.
void restore_size(wxFrame& frame, const wxString& name);
void note_size(const wxFrame& frame, const wxString& name);

std::string clipboard_text();
void set_clipboard_text(const std::string& text);

/// Runs work on another thread, with a progress dialog if it is slow. False if it was cancelled. Its exceptions come through.
bool run_long(wxWindow* parent, const std::string& title, const std::function<void(const Pulse&)>& work);

} // namespace provost::editor
