#include "checker/play/module_shelf.hpp"

#include "checker/replay/vocabulary.hpp"
#include "module-format/system/system.hpp"

#include <fmt/core.h>

#include <fstream>

namespace provost {

namespace fs = std::filesystem;

namespace {

bool looks_like_module(const fs::path& path)
{
    std::error_code unreadable;
    const auto extension = fold(path.extension().string());
    if (fs::is_directory(path, unreadable))
        return fs::exists(path / "module.xml", unreadable) || fs::exists(path / "variant.xml", unreadable);
    if (!fs::is_regular_file(path, unreadable) || extension != ".xml")
        return extension == ".pmod" || extension == ".pvar";
    constexpr std::streamsize head = 2000;
    std::string start(head, ' ');
    std::ifstream(path, std::ios::binary).read(start.data(), head);
    return start.find("<variant") < start.find("<part") && start.find("<module") == npos;
}

} // namespace

Wanted wanted_by(const LogFile& log)
{
    Wanted wanted;
    int headers = 0;
    for (const auto& line : read_log(log.bytes, {log.name, 1}, ModuleVocabulary({}, nullptr))) {
        const auto* directive = std::get_if<Directive>(&line);
        const auto keyword = directive != nullptr ? directive->action : "";
        headers += keyword == "provost" ? 1 : 0;
        if (keyword == "after" && !wanted.after && wanted.module.empty())
            std::tie(wanted.after, wanted.game) =
                std::pair(parse_integer(word_at(*directive, 0)).value_or(0), fold(word_at(*directive, 1)));
        wanted.has_end = wanted.has_end || keyword == "end";
        if (directive == nullptr || headers > 1)
            continue;
        if (keyword == "module")
            std::tie(wanted.module, wanted.version) = std::pair(fold(word_at(*directive, 0)), word_at(*directive, 1));
        else if (keyword == "fingerprint")
            wanted.fingerprints[fold(word_at(*directive, 0))] = fold(word_at(*directive, 1));
        else if (keyword == "game")
            wanted.game = fold(word_at(*directive, 0));
        for (std::size_t place = 0; keyword == "variants" && place < directive->terms.size(); ++place)
            append(wanted.variants, split(fold(word_at(*directive, place)), ','));
    }
    if (wanted.module.empty() && !wanted.after)
        throw Unusable({log.name, 1}, R"(This is no Provost log: it has no "@module" line, and no "@after N".)");
    return wanted;
}

fs::path samples_folder()
{
    const auto beside = program_folder().parent_path();
    std::error_code missing;
    return fs::exists(beside / "samples", missing) ? beside / "samples" : beside / "share/provost/samples";
}

std::vector<fs::path> usual_module_places()
{
    return {user_folder() / "modules", user_folder() / "variants", samples_folder()};
}

std::vector<fs::path> files_among(const std::vector<fs::path>& places)
{
    std::vector<fs::path> paths;
    std::set<fs::path> seen;
    for (const auto& place : places) {
        std::error_code unreadable;
        std::vector<fs::path> found{place};
        for (fs::directory_iterator entry(place, unreadable); entry != fs::directory_iterator(); entry.increment(unreadable))
            found.push_back(entry->path());
        std::ranges::sort(found);
        for (const auto& path : found) {
            if (const auto real = fs::weakly_canonical(path, unreadable); seen.insert(real).second)
                paths.push_back(real);
        }
    }
    return paths;
}

ModuleShelf::ModuleShelf(const std::vector<fs::path>& places) : paths_(files_among(places))
{
    std::erase_if(paths_, [](const fs::path& path) { return !looks_like_module(path); });
}

const ModuleShelf::Item& ModuleShelf::item_at(const fs::path& path)
{
    const auto [entry, is_new] = items_.try_emplace(path, Item{path});
    try {
        Faults faults;
        if (const auto root = is_new ? expand(load_source(path, faults), faults) : std::nullopt) {
            entry->second = {path,
                             root->get("id"),
                             root->find("name") != nullptr ? root->get("name") : root->get("id"),
                             root->get("version"),
                             fingerprint_of(*root),
                             root->name == "variant" ? root->get("module") : ""};
        }
    } catch (const Unusable&) {
        entry->second.id.clear(); // what cannot be read is nobody's module
    }
    return entry->second;
}

std::vector<ModuleShelf::Item> ModuleShelf::items()
{
    std::vector<Item> all;
    for (const auto& path : paths_) {
        const auto& item = item_at(path);
        const auto is_twin = [&](const Item& other) {
            return other.id == item.id && other.version == item.version && other.fingerprint == item.fingerprint;
        };
        if (!item.id.empty() && std::ranges::none_of(all, is_twin))
            all.push_back(item);
    }
    return all;
}

fs::path ModuleShelf::find(const std::string& id, const Wanted& wanted, bool is_variant)
{
    auto paths = paths_;
    // Reading a module with its scans is slow, and the file is mostly named for it.
    std::ranges::stable_partition(paths, [&](const fs::path& path) { return fold(path.stem().string()).starts_with(id); });
    const auto pinned = wanted.fingerprints.find(id);
    Words misfits;
    for (const auto& path : paths) {
        const auto& item = item_at(path);
        if (fold(item.id) != id || item.fits.empty() == is_variant ||
            (is_variant && item.fits != "*" && fold(item.fits) != wanted.module))
            continue;
        if (!is_variant && !wanted.version.empty() && fold(item.version) != fold(wanted.version))
            misfits.push_back(fmt::format("{} is version {}.", path.string(), item.version));
        else if (pinned != wanted.fingerprints.end() && pinned->second != item.fingerprint)
            misfits.push_back(fmt::format("{} has other rules than the game was started with.", path.string()));
        else
            return path;
    }
    throw ModuleMissing(std::string(trim(
        fmt::format("This game needs the {} {}{}, which is in none of the module folders. {}", is_variant ? "variant" : "module",
                    id, is_variant || wanted.version.empty() ? "" : " " + wanted.version, join(misfits, " ")))));
}

std::vector<fs::path> installed_variants_lacked_by(const Module& module, const Wanted& wanted)
{
    std::set ids(wanted.variants.begin(), wanted.variants.end());
    ids.erase("none");
    for (const auto& variant : module.variants)
        ids.erase(fold(variant.id));
    std::vector<fs::path> files;
    ModuleShelf shelf(ids.empty() ? std::vector<fs::path>() : usual_module_places());
    for (const auto& id : ids) {
        const auto fits = [&](const ModuleShelf::Item& item) {
            return fold(item.id) == id && (item.fits == "*" || fold(item.fits) == wanted.module);
        };
        if (std::ranges::any_of(shelf.items(), fits))
            files.push_back(shelf.find(id, wanted, true));
    }
    return files;
}

std::shared_ptr<const ModuleFiles> ModuleShelf::open(const Wanted& wanted)
{
    const auto path = find(wanted.module, wanted, false);
    const auto with = [&](std::vector<fs::path> paths) {
        paths.push_back(path);
        auto& files = opened_[paths];
        paths.pop_back();
        return files ? files : files = std::make_shared<const ModuleFiles>(path, paths);
    };
    const auto files = with({});
    std::vector<fs::path> variants;
    for (const auto& id : std::set(wanted.variants.begin(), wanted.variants.end())) {
        if (id != "none" && std::ranges::none_of(files->module.variants, [&](const Variant& own) { return fold(own.id) == id; }))
            variants.push_back(find(id, wanted, true));
    }
    return with(variants);
}

} // namespace provost
