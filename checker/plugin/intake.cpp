#include "checker/plugin/intake.hpp"

#include "checker/play/backup.hpp"
#include "checker/play/module_shelf.hpp"
#include "checker/tournament/game_files.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/base/hash.hpp"
#include "module-format/log/saved_mail.hpp"
#include "module-format/system/system.hpp"
#include "module-format/vassal/files.hpp"
#include "module-format/xml/edit.hpp"

#include <fmt/core.h>

namespace provost {

namespace fs = std::filesystem;

namespace {

std::string ending_of(const LogFile& file)
{
    return fold(fs::path(file.name).extension().string());
}

/// Another edition goes beside an earlier one of its name, which a log may still need.
fs::path shelve_module(const LogFile& file, const char* ending)
{
    const auto stem = fs::path(file.name).stem().string();
    for (int twin = 1;; ++twin) {
        auto path = user_folder() / "modules" / (twin == 1 ? stem + ending : fmt::format("{} ({}){}", stem, twin, ending));
        if (!exists(path))
            save_file(path, file.bytes);
        if (read_file(path) == file.bytes)
            return path;
    }
}

/// False if it is no module or variant.
bool shelve(const LogFile& file, Intake& intake)
{
    const auto ending = ending_of(file);
    const bool is_named_so = contains(Words{".pmod", ".pvar", ".xml", ".vmod", ".mod"}, ending) || file.name == "buildFile";
    const bool is_zipped = looks_zipped(file.bytes);
    if (vassal::is_saved_game(file.bytes) || (!is_named_so && (!is_zipped || contains(Words{".vlog", ".vsav"}, ending))))
        return false;
    if (!is_zipped && file.bytes.find("<tournament") < file.bytes.find("<module"))
        throw Unusable({file.name},
                       "This is a tournament's file. To hold games to it, audit the folder that has it and their logs.");
    const ScratchFolder scratch;
    scratch.add(file);
    const auto path = scratch.path() / file.name;
    try {
        if (vassal::is_module_file(path) || ending == ".vmod") {
            intake.news.push_back(vassal::Package(path).build().name);
            intake.modules.push_back(shelve_module(file, ".vmod"));
            return true;
        }
        if (!is_named_so && file.bytes.find("module.xml") == npos)
            return false;
        Faults faults;
        const auto root = expand(load_source(path, faults), faults);
        if (root && root->name == "variant" && !faults.block_play()) {
            // A later edition takes the place of the earlier. A kept game has a copy of its own.
            const auto shelved = user_folder() / "variants" / (id_from(root->get("id")) + (is_zipped ? ".pvar" : ".xml"));
            save_file(shelved, file.bytes);
            intake.news.push_back(root->find("name") != nullptr ? root->get("name") : root->get("id"));
            intake.variants.push_back(shelved);
            return true;
        }
        intake.news.push_back(open_module(path).name);
        intake.modules.push_back(shelve_module(file, ".pmod"));
        return true;
    } catch (const Unusable& error) {
        throw Unusable(scratch.shortened(error.what()));
    }
}

void shelve_extension(const LogFile& file, const Intake& intake)
{
    if (intake.modules.size() != 1)
        throw Unusable({file.name}, "Open an extension together with the one module that it extends.");
    const auto& module = intake.modules.front();
    [[maybe_unused]] const ForeignZip sound(file.bytes, file.name);
    save_file(module.parent_path() / (module.stem().string() + "_ext") / fs::path(file.name).filename(), file.bytes);
}

} // namespace

ScratchFolder::ScratchFolder() : path_(fs::temp_directory_path() / ("provost-" + random_digits(16)))
{
    fs::create_directories(path_);
    fs::permissions(path_, fs::perms::owner_all);
}

ScratchFolder::~ScratchFolder()
{
    std::error_code left_behind;
    fs::remove_all(path_, left_behind);
}

void ScratchFolder::add(const LogFile& file) const
{
    if (!is_inside_tree(file.name))
        throw Unusable({file.name}, "A file cannot have this name.");
    save_file(path_ / file.name, file.bytes);
}

std::string ScratchFolder::shortened(std::string text) const
{
    const auto own = (path_ / "").string();
    for (auto at = text.find(own); at != npos; at = text.find(own, at))
        text.erase(at, own.size());
    return text;
}

std::string refuse_wrapping(std::string bytes, const std::string& file)
{
    const auto wrapping = wrapping_of(bytes);
    if (wrapping == Wrapping::encoded_mail || wrapping == Wrapping::html)
        throw Unusable({file}, "This is a saved mail or web page, which only Provost's desktop programs unpack. Save the "
                               "attached log, or paste the text.");
    if (wrapping == Wrapping::zip && !vassal::is_saved_game(bytes) && bytes.find(".plog") != npos)
        throw Unusable({file}, "This is a zip of logs. Unpack it, and open what is in it.");
    return bytes;
}

Intake take_in(std::vector<LogFile> files)
{
    Intake intake;
    Words restored;
    std::ranges::stable_sort(files, is_named_earlier, &LogFile::name);
    const auto extensions = std::ranges::stable_partition(files, [](const LogFile& file) { return ending_of(file) != ".vmdx"; });
    for (auto& file : std::span(files.begin(), extensions.begin())) {
        if (is_backup(file.bytes))
            restored.push_back(restore_backup(file.bytes, file.name, user_folder()));
        else if (!shelve(file, intake))
            intake.logs.push_back({file.name, refuse_wrapping(std::move(file.bytes), file.name)});
    }
    for (const auto& file : extensions)
        shelve_extension(file, intake);
    if (!intake.news.empty())
        intake.news = {fmt::format("Provost will remember {}.", list_in_prose(intake.news))};
    append(intake.news, restored);
    return intake;
}

} // namespace provost
