#include "editor/widgets/widgets.hpp"

#include "module-format/base/encoding.hpp"

#include <wx/clipbrd.h>
#include <wx/config.h>
#include <wx/display.h>
#include <wx/dnd.h>
#include <wx/progdlg.h>

#include <atomic>
#include <chrono>
#include <future>
#include <utility>

namespace provost::editor {

wxString to_wx(std::string_view text)
{
    return find_bad_utf8(text) ? wxString::FromUTF8(decode_text(text)) : wxString::FromUTF8(text.data(), text.size());
}

std::string from_wx(const wxString& text)
{
    return text.utf8_string();
}

wxArrayString to_wx(const Words& words)
{
    wxArrayString strings;
    for (const auto& word : words)
        strings.Add(to_wx(word));
    return strings;
}

std::filesystem::path path_of(const wxString& path)
{
    const auto bytes = from_wx(path);
    return std::u8string(bytes.begin(), bytes.end());
}

Color color_of(const wxColour& color)
{
    return {color.Red() / 255.0, color.Green() / 255.0, color.Blue() / 255.0};
}

Color system_color(wxSystemColour which)
{
    return color_of(wxSystemSettings::GetColour(which));
}

bool is_dark_theme()
{
    return system_color(wxSYS_COLOUR_WINDOW).is_dark();
}

wxColour alarm_color()
{
    return {is_dark_theme() ? "#ff8a80" : "#b3261e"};
}

wxColour calm_color()
{
    return {is_dark_theme() ? "#8fd694" : "#1e7a34"};
}

wxColour doubt_color()
{
    return {is_dark_theme() ? "#f0c36d" : "#8a5a00"};
}

wxBitmap bitmap_of(const Surface& surface, double scale)
{
    cairo_surface_flush(surface.get());
    wxImage image(cairo_image_surface_get_width(surface.get()), cairo_image_surface_get_height(surface.get()), false);
    image.InitAlpha();
    const bool is_opaque = cairo_image_surface_get_format(surface.get()) == CAIRO_FORMAT_RGB24;
    const auto* pixels = reinterpret_cast<const std::uint32_t*>(cairo_image_surface_get_data(surface.get()));
    auto* rgb = image.GetData();
    auto* opacity = image.GetAlpha();
    for (const auto argb :
         std::span(pixels, static_cast<std::size_t>(image.GetWidth()) * static_cast<std::size_t>(image.GetHeight()))) {
        const auto alpha = is_opaque ? 255U : argb >> 24U;
        for (const unsigned shift : {16U, 8U, 0U})
            *rgb++ = static_cast<unsigned char>(((argb >> shift) & 255U) * 255 / std::max(alpha, 1U));
        *opacity++ = static_cast<unsigned char>(alpha);
    }
    return {image, wxBITMAP_SCREEN_DEPTH, scale};
}

wxStaticText* make_label(wxWindow* parent, std::string_view text, long style)
{
    return new wxStaticText(parent, wxID_ANY, wxControl::EscapeMnemonics(to_wx(text)), wxDefaultPosition, wxDefaultSize, style);
}

wxStaticText* make_heading(wxWindow* parent, std::string_view text, float scale)
{
    auto* heading = make_label(parent, "");
    heading->SetFont(heading->GetFont().Bold().Scaled(scale));
    heading->SetLabelText(to_wx(text));
    // GTK may measure it in the old font while the window is not yet shown.
    heading->SetMinSize(heading->GetTextExtent(to_wx(text)) + wxSize(2, 2));
    return heading;
}

wxStaticText* make_hint(wxWindow* parent, std::string_view text)
{
    auto* hint = make_label(parent, text, wxST_ELLIPSIZE_END | wxST_NO_AUTORESIZE);
    hint->SetForegroundColour(is_dark_theme() ? "#a8a8a8" : "#666666");
    hint->SetMinSize({parent->FromDIP(40), hint->GetCharHeight() + parent->FromDIP(2)});
    return hint;
}

wxButton* make_button(wxWindow* parent, std::string_view label, std::string_view icon_name, std::string_view tip,
                      std::function<void()> action)
{
    wxButton* button = nullptr;
    if (label.empty()) {
        button = new wxBitmapButton(parent, wxID_ANY, icon(icon_name, 16), wxDefaultPosition, wxDefaultSize, wxBORDER_NONE);
    } else {
        button = new wxButton(parent, wxID_ANY, wxControl::EscapeMnemonics(to_wx(label)), wxDefaultPosition, wxDefaultSize,
                              wxBU_EXACTFIT);
        if (!icon_name.empty())
            button->SetBitmap(icon(icon_name, 16));
        button->SetMinSize(button->GetBestSize() + parent->FromDIP(wxSize(14, 0)));
    }
    button->SetName(to_wx(label.empty() ? tip : label));
    button->SetToolTip(to_wx(tip));
    button->Bind(wxEVT_BUTTON, [action = std::move(action)](wxCommandEvent&) { action(); });
    return button;
}

void unless_double_click(const std::function<void()>& action)
{
    using namespace std::chrono_literals;
    static std::chrono::steady_clock::time_point last_done;
    static wxPoint last_place;
    if (std::exchange(last_place, wxGetMousePosition()) == wxGetMousePosition() &&
        std::chrono::steady_clock::now() < last_done + 300ms)
        return;
    action();
    last_done = std::chrono::steady_clock::now();
}

void leave_wheel_to_form(wxWindow* control)
{
    control->Bind(wxEVT_MOUSEWHEEL, [control](wxMouseEvent& event) {
        auto* around = control->GetParent();
        while (around != nullptr && dynamic_cast<wxScrolledWindow*>(around) == nullptr)
            around = around->GetParent();
        if (auto* form = dynamic_cast<wxScrolledWindow*>(around))
            form->Scroll(-1, std::max(0, form->GetViewStart().y - 3 * event.GetWheelRotation() / event.GetWheelDelta()));
    });
}

void retire(wxWindow* window)
{
    if (auto* sizer = window->GetContainingSizer())
        sizer->Detach(window);
    window->Hide();
    window->SetName("");
    wxTheApp->CallAfter([doomed = wxWeakRef<wxWindow>(window)] {
        if (doomed != nullptr)
            doomed->Destroy();
    });
}

void catch_files(wxWindow* window, std::function<void(const std::filesystem::path&)> take)
{
    struct Catcher : wxFileDropTarget {
        bool OnDropFiles(wxCoord /*x*/, wxCoord /*y*/, const wxArrayString& files) override
        {
            // A dialog opened now would hold up the program that the files came from.
            for (const auto& file : files)
                owner->CallAfter([this, path = path_of(file)] { on_file(path); });
            return true;
        }

        wxWindow* owner = nullptr;
        std::function<void(const std::filesystem::path&)> on_file;
    };
    auto* catcher = new Catcher;
    catcher->owner = window;
    catcher->on_file = std::move(take);
    window->SetDropTarget(catcher);
}

void restore_size(wxFrame& frame, const wxString& name)
{
    const auto* config = wxConfig::Get();
    wxSize size(static_cast<int>(config->ReadLong(name + "width", frame.FromDIP(1400))),
                static_cast<int>(config->ReadLong(name + "height", frame.FromDIP(900))));
    size.DecTo(wxDisplay().GetClientArea().GetSize());
    frame.SetSize(size);
    frame.SetMinSize(frame.FromDIP(wxSize(640, 420)));
    frame.Maximize(config->ReadBool(name + "maximized", false));
    frame.SetIcons(program_icons());
}

void note_size(const wxFrame& frame, const wxString& name)
{
    auto* config = wxConfig::Get();
    config->Write(name + "maximized", frame.IsMaximized());
    if (!frame.IsMaximized()) {
        config->Write(name + "width", frame.GetSize().x);
        config->Write(name + "height", frame.GetSize().y);
    }
    config->Flush();
}

std::string clipboard_text()
{
    const wxClipboardLocker lock;
    wxTextDataObject data;
    return !!lock && wxTheClipboard->GetData(data) ? from_wx(data.GetText()) : "";
}

void set_clipboard_text(const std::string& text)
{
    if (const wxClipboardLocker lock; !!lock)
        wxTheClipboard->SetData(new wxTextDataObject(to_wx(text)));
}

bool run_long(wxWindow* parent, const std::string& title, const std::function<void(const Pulse&)>& work)
{
    using namespace std::chrono_literals;
    std::atomic<double> done = 0;
    std::atomic<bool> is_cancelled = false;
    auto result = std::async(std::launch::async, [&] {
        work([&](double share) {
            done = share;
            if (is_cancelled)
                throw Cancelled{};
        });
    });
    if (result.wait_for(400ms) != std::future_status::ready) {
        constexpr int steps = 1000;
        wxProgressDialog dialog("Provost", to_wx(title), steps, parent, wxPD_APP_MODAL | wxPD_CAN_ABORT | wxPD_AUTO_HIDE);
        while (result.wait_for(40ms) != std::future_status::ready)
            is_cancelled = !dialog.Update(std::clamp(static_cast<int>(done * steps), 0, steps - 1)) || is_cancelled;
    }
    try {
        result.get();
    } catch (const Cancelled&) {
        return false;
    }
    return !is_cancelled;
}

} // namespace provost::editor
