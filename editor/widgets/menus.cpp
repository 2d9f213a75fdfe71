#include "editor/widgets/menus.hpp"

namespace provost::editor {

wxMenu* make_menu(wxFrame& frame, const std::vector<Command>& commands, const MenuHooks& hooks)
{
    auto* menu = new wxMenu;
    for (const auto& command : commands) {
        const int id = menu->Append(command.id, to_wx(command.label), to_wx(command.help),
                                    command.id == wxID_SEPARATOR ? wxITEM_SEPARATOR : wxITEM_NORMAL)
                           ->GetId();
        if (!command.run)
            continue;
        const auto is_enabled = [is_open = hooks.is_open, test = command.is_enabled] { return !test || (is_open() && test()); };
        const auto obey = [hooks, is_enabled, run = command.run](wxCommandEvent&) {
            try {
                if (hooks.before)
                    hooks.before();
                if (is_enabled())
                    run();
            } catch (const std::exception& error) {
                hooks.on_error(error.what());
            }
        };
        frame.Bind(wxEVT_MENU, obey, id);
        frame.Bind(wxEVT_UPDATE_UI, [is_enabled](wxUpdateUIEvent& event) { event.Enable(is_enabled()); }, id);
    }
    return menu;
}

void make_toolbar(wxFrame& frame, const std::vector<std::pair<int, std::string_view>>& tools)
{
    auto* bar = frame.CreateToolBar(wxTB_HORIZONTAL | wxTB_FLAT);
    for (const auto& [id, name] : tools) {
        if (const auto* item = id == wxID_SEPARATOR ? nullptr : frame.GetMenuBar()->FindItem(id))
            bar->AddTool(id, item->GetItemLabelText(), icon(name, 20),
                         item->GetHelp() + " (" + item->GetItemLabel().AfterFirst('\t') + ")");
        else
            bar->AddSeparator();
    }
    bar->Realize();
}

void send_command(wxWindow* window, int command)
{
    wxPostEvent(wxGetTopLevelParent(window), wxCommandEvent(wxEVT_MENU, command));
}

std::optional<std::size_t> choose_from_menu(wxWindow* window, const Words& labels)
{
    constexpr int first_id = wxID_HIGHEST + 1000;
    wxMenu menu;
    for (int id = first_id; const auto& label : labels)
        menu.Append(id++, wxControl::EscapeMnemonics(to_wx(printable(label))));
    const int chosen = labels.empty() ? wxID_NONE : window->GetPopupMenuSelectionFromUser(menu);
    return chosen == wxID_NONE ? std::nullopt : std::optional(static_cast<std::size_t>(chosen - first_id));
}

} // namespace provost::editor
