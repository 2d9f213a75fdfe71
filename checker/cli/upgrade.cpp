// `upgrade`.
#include "checker/cli/options.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/system/system.hpp"

#include <fmt/core.h>

namespace provost::cli {
namespace {

/// Wherever the game's rules may be: in the files given, or installed, or kept with the editor's games.
ModuleShelf shelf_for(const Arguments& arguments)
{
    auto places = variant_files(arguments);
    places.insert(places.begin(), arguments.operands.front());
    for (const auto& old : arguments.all("old"))
        places.emplace_back(old);
    append(places, usual_module_places());
    places.push_back(user_folder() / "games" / "modules");
    return ModuleShelf(places);
}

/// Whether no verdict would change.
bool upgrade_one(const LogFile& log, const Arguments& arguments)
{
    auto wanted = wanted_by(log);
    const auto old = shelf_for(arguments).open(wanted);
    wanted.version.clear();
    wanted.fingerprints.clear();
    const auto newer = files_for(arguments, wanted);
    const auto comparison = compare_rules(old->module, newer.module, {log}, {}, {arguments.has("trust")});
    const auto match = open_match(old->module, log, arguments);
    const auto& identity = match->terms().identity;
    if (!identity && !arguments.has("dry-run"))
        throw Unusable("Say who moves the game, with --as SIDE or --as director.");
    const auto author = identity ? identity->seat.side : Seat::director().side;
    const auto moved = upgraded_log(*match, newer.module, author);
    if (!arguments.has("dry-run"))
        send_moved_log(log, moved, arguments, author);
    print(arguments.has("json") ? json_report::of_comparison(comparison) : text_report().of_comparison(comparison));
    if (!arguments.has("json")) {
        const auto* next = Seat{author}.is_director() ? "Send it to both players." : "Send it to your opponent, who must agree.";
        print(printable(arguments.has("dry-run")
                            ? fmt::format("{} can be moved to {}, and has not been changed.", log.name, comparison.after.module)
                            : fmt::format("{} has been moved to {}. {}", log.name, comparison.after.module, next)) +
              "\n");
    }
    return comparison.gone.empty() && comparison.fresh.empty();
}

} // namespace

void send_moved_log(const LogFile& old, const MovedLog& moved, const Arguments& arguments, const std::string& author)
{
    const LogFile log{old.name, moved.text};
    const auto files = shelf_for(arguments).open(wanted_by(log));
    const auto match = open_match(files->module, log, arguments);
    match->before_asking = [&, on_disk = old.bytes]() mutable {
        save_over(old.name, on_disk, match->text());
        on_disk = match->text();
    };
    match->seal(author, today());
    match->before_asking();
}

int upgrade_game(const Arguments& arguments)
{
    const auto& file = arguments.operands.back();
    return upgrade_one({file, read_file(file)}, arguments) || !arguments.has("dry-run") ? 0 : 1;
}

} // namespace provost::cli
