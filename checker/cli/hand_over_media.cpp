// Loading Cairo, Pango and GMime takes longer than checking a game, so `provost` leaves pictures and mail to a program of their
// own.
#include "checker/cli/media.hpp"
#include "module-format/archive/disk.hpp"

namespace provost::cli {

int draw_components(const Arguments& arguments)
{
    run_sibling("provost-media", arguments.words);
}

int audit_games(const Arguments& arguments)
{
    run_sibling("provost-media", arguments.words);
}

int import_vassal(const Arguments& arguments)
{
    run_sibling("provost-media", arguments.words);
}

int export_vassal(const Arguments& arguments)
{
    run_sibling("provost-media", arguments.words);
}

int check_with_page(const Arguments& arguments)
{
    run_sibling("provost-media", arguments.words);
}

std::string decode_mail(const Arguments& arguments, const LogFile& file)
{
    // The other program starts again from the files, and what came through a pipe is gone.
    const auto is_kept = [](const std::string& name) { return name != "-" && !std::filesystem::is_fifo(name); };
    if (!std::ranges::all_of(arguments.operands, is_kept))
        throw Unusable({file.name}, "This is an encoded mail, so every log must be a file and none a pipe. Save them first.");
    run_sibling("provost-media", arguments.words);
}

} // namespace provost::cli
