#pragma once

#include "editor/widgets/widgets.hpp"

namespace provost::editor {

struct Command {
    int id;
    std::string label; ///< with its mnemonic and shortcut
    std::string help;
    std::function<void()> run;
    std::function<bool()> is_enabled; ///< asked only while something is open; with none, always
};

/// For a command that needs only that something is open.
inline bool when_open()
{
    return true;
}

struct MenuHooks {
    std::function<bool()> is_open;
    std::function<void()> before;
    std::function<void(const std::string&)> on_error;
};

wxMenu* make_menu(wxFrame& frame, const std::vector<Command>& commands, const MenuHooks& hooks);

/// Of commands that are in the menu bar, each with its icon.
void make_toolbar(wxFrame& frame, const std::vector<std::pair<int, std::string_view>>& tools);

/// Makes the window's frame run a command, once the present event is over.
void send_command(wxWindow* window, int command);

/// Shows labels at the pointer. Nothing if none is chosen.
std::optional<std::size_t> choose_from_menu(wxWindow* window, const Words& labels);

} // namespace provost::editor
