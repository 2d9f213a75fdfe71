#include "checker/play/backup.hpp"

#include "checker/trust/keys.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/archive/zip.hpp"
#include "module-format/base/fault.hpp"

#include <fmt/core.h>

namespace provost {

namespace fs = std::filesystem;

namespace {

constexpr const char* backup_mark = "provost-backup.txt";

FileTree kept_in(const fs::path& folder)
{
    FileTree files;
    for (const std::string part : {"games", "secrets"}) {
        for (auto& [name, bytes] : is_directory(folder / part) ? read_folder(folder / part) : FileTree())
            files[(fs::path(part) / name).generic_string()] = std::move(bytes);
    }
    for (const auto* name : {"key", "key.pub"}) {
        if (exists(folder / name))
            files[name] = read_file(folder / name);
    }
    return files;
}

bool is_kept_game(const fs::path& name)
{
    return name.parent_path() == "games" && name.extension() == ".plog";
}

std::string notes_of(fs::path game)
{
    return game.replace_extension(".json").generic_string();
}

/// Another key gives way only if no game here has it, and is then put aside.
void take_key(const FileTree& incoming, const FileTree& own, const fs::path& folder, FileTree& changes)
{
    if (!incoming.contains("key"))
        return;
    const auto key = SigningKey::read(incoming.at("key"), "the backup's key").public_key();
    if (own.contains("key")) {
        const auto old = SigningKey::load(folder / "key").public_key();
        const auto is_sealed_with_it = [&](const auto& file) {
            return is_kept_game(file.first) && join(split_words(file.second), "").find(old) != npos;
        };
        if (old == key)
            return;
        if (std::ranges::any_of(own, is_sealed_with_it))
            throw Unusable("This backup has another key than the one with which your games here are sealed, and a player has one "
                           "key. Restore it where you have no games, or have your director replace the key in those.");
        changes["key-" + old] = own.at("key");
    }
    changes["key"] = incoming.at("key");
    changes["key.pub"] = key + "\n";
}

/// Where a game goes: over an earlier state of itself, or beside a copy that went another way. Nothing if it is already here.
std::optional<std::string> place_for(const std::string& name, const std::string& log, const FileTree& own,
                                     const FileTree& changes)
{
    auto place = name;
    for (int twin = 2; own.contains(place) || changes.contains(place); ++twin) {
        if (own.contains(place) && own.at(place).starts_with(log))
            return std::nullopt;
        if (own.contains(place) && !changes.contains(place) && log.starts_with(own.at(place)))
            break;
        place = fmt::format("games/{}-{}.plog", fs::path(name).stem().string(), twin);
    }
    return place;
}

} // namespace

std::string make_backup(const fs::path& folder)
{
    auto files = kept_in(folder);
    files[backup_mark] = "Provost backup 1\nThis holds a secret key. Show it to nobody.\n";
    return zip(files);
}

bool is_backup(std::string_view bytes)
{
    try {
        return looks_zipped(bytes) && ForeignZip(std::string(bytes), "").has(backup_mark);
    } catch (const Unusable&) {
        return false;
    }
}

std::string restore_backup(std::string_view bytes, const std::string& name, const fs::path& folder)
{
    const auto incoming = looks_zipped(bytes) ? unzip(bytes, name) : FileTree();
    if (!incoming.contains(backup_mark))
        throw Unusable({name}, "This is no backup of Provost's.");
    const auto own = kept_in(folder);
    FileTree changes;
    take_key(incoming, own, folder, changes);
    std::size_t games = 0;
    for (const auto& [file, content] : incoming) {
        if ((file.starts_with("games/modules/") || file.starts_with("secrets/")) && !own.contains(file))
            changes[file] = content;
        const auto place = is_kept_game(file) ? place_for(file, content, own, changes) : std::nullopt;
        if (!place)
            continue;
        ++games;
        changes[*place] = content;
        if (incoming.contains(notes_of(file)))
            changes[notes_of(*place)] = incoming.at(notes_of(file));
    }
    std::vector<FileToSave> files;
    for (const auto& [file, content] : changes)
        files.push_back({folder / file, content, !file.starts_with("games/") && file != "key.pub"});
    save_files(files);
    if (changes.empty())
        return "This backup holds nothing that you lack.";
    return fmt::format("Restored {}{}.", counted(games, "game"), changes.contains("key") ? " and your key" : "");
}

} // namespace provost
