#include "editor/window/application.hpp"

#include <cstdio>
#include <string_view>

int main(int argc, char** argv)
{
    // These are answered first, since wxWidgets gives up where there is no display.
    for (int place = 1; place < argc; ++place) {
        const std::string_view word = argv[place];
        if (word == "--version")
            return std::puts("provost-editor " PROVOST_VERSION) < 0 ? 2 : 0;
        const bool asks_help = word == "--help" || word == "-h";
        if (word.starts_with('-')) {
            std::fputs(
                "Usage: provost-editor [FILE]...\n\nOpens modules (.pmod), variants (.pvar) and games (.plog, .eml, .vlog).\n",
                asks_help ? stdout : stderr);
            return asks_help ? 0 : 2;
        }
    }
    wxApp::SetInstance(new provost::editor::Application);
    return wxEntry(argc, argv);
}
