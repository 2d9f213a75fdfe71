#include "checker/play/module_shelf.hpp"

#include "checker/script/rule_compiler.hpp"
#include "checker/state/vocabulary.hpp"
#include "checker/workshop/lint.hpp"
#include "module-format/model/variants.hpp"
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

void take_header_line(Wanted& wanted, const Directive& line)
{
    if (line.action == "module")
        std::tie(wanted.module, wanted.version) = std::pair(fold(word_at(line, 0)), word_at(line, 1));
    else if (line.action == "fingerprint")
        wanted.fingerprints[fold(word_at(line, 0))] = fold(word_at(line, 1));
    else if (line.action == "game")
        wanted.game = fold(word_at(line, 0));
    for (std::size_t place = 0; line.action == "variants" && place < line.terms.size(); ++place)
        append(wanted.variants, split(fold(word_at(line, place)), ','));
}

/// Of those after one move, the sender's own counts before one that he quotes.
Wanted upgrades_among(const std::vector<Directive>& lines)
{
    Wanted wanted;
    std::map<std::string, std::pair<std::int64_t, int>> ranks;
    for (const auto& line : lines) {
        if (line.action != "upgrade")
            continue;
        const auto upgrade = Upgrade::in(line);
        const std::pair rank(parse_integer(word_at(line, 1)).value_or(0), -line.quotation.depth);
        if (auto& best = ranks.try_emplace(upgrade.id, rank).first->second; rank >= best) {
            best = rank;
            wanted.upgrades[upgrade.id] = {rank.first, upgrade};
        }
    }
    return wanted;
}

/// Whether the module has every rule, value and function that the game's variants name.
bool do_variants_fit(const Module& module, const Wanted& wanted)
{
    Words ids;
    for (const auto& variant : module.variants) {
        if (contains(wanted.variants, fold(variant.id)))
            ids.push_back(variant.id);
    }
    const auto is_outside_logic = [](const Variant& variant) {
        const auto& own = variant.contents;
        return !variant.module.empty() &&
               own.scripts.size() + own.values.size() + own.actions.size() + own.rules.size() + own.deletions.size() > 0;
    };
    if (std::ranges::none_of(module.variants, is_outside_logic))
        return true;
    Faults faults;
    const auto rules = compile_rules(module, {with_requirements(module, ids)}, faults);
    if (faults.block_play())
        return false;
    NameLint names(module);
    names.add(*rules);
    Faults unknown;
    names.check(unknown);
    return unknown.empty();
}

/// A correction may have taken away what someone's variant leans on. His game then stays with the edition that it names.
ModuleFiles in_edition_that_fits(ModuleFiles files, const std::vector<fs::path>& variants, const Wanted& wanted)
{
    const auto earlier = variants.empty() ? std::vector<fs::path>() : files.sources.front().earlier_editions();
    if (earlier.empty() || wanted.version == files.module.version || do_variants_fit(files.module, wanted))
        return files;
    ModuleShelf shelf({});
    for (const auto& path : earlier) {
        if (const auto& item = shelf.item_at(path); item.id != files.module.id || !wanted.is_served_by(item.id, item))
            continue;
        if (ModuleFiles older(path, variants); do_variants_fit(older.module, wanted))
            return older;
    }
    return files;
}

} // namespace

void Wanted::take_upgrades(const Wanted& other)
{
    for (const auto& [id, later] : other.upgrades) {
        if (auto& own = upgrades[id]; later.first >= own.first)
            own = later;
    }
    for (const auto& [id, dated] : upgrades) {
        version = id == module ? dated.second.version : version;
        fingerprints[id] = dated.second.fingerprint;
    }
}

bool Wanted::is_served_by(const std::string& id, const Edition& edition) const
{
    const auto pinned = fingerprints.find(fold(id));
    return (fold(id) != module || edition.serves_version(version)) &&
           (pinned == fingerprints.end() || pinned->second.empty() || edition.has_fingerprint(pinned->second));
}

Wanted wanted_by(const LogFile& log)
{
    std::vector<Directive> lines;
    for (auto& line : read_log(log.bytes, {log.name, 1}, ModuleVocabulary({}, nullptr))) {
        if (auto* directive = std::get_if<Directive>(&line))
            lines.push_back(std::move(*directive));
    }
    Wanted wanted;
    // The sender's own header counts before one that he quotes.
    std::optional<int> header_depth;
    std::optional<int> after_depth;
    bool is_in_header = true;
    for (const auto& line : lines) {
        const int depth = line.quotation.depth;
        is_in_header = line.action == "provost" ? depth < header_depth.value_or(depth + 1) : is_in_header;
        if (line.action == "provost" && is_in_header) {
            header_depth = depth;
            std::tie(wanted.variants, wanted.fingerprints) = std::pair(Words(), decltype(wanted.fingerprints)());
        }
        if (line.action == "after" && depth < after_depth.value_or(depth + 1) && wanted.module.empty()) {
            after_depth = depth;
            std::tie(wanted.after, wanted.game) = std::pair(parse_integer(word_at(line, 0)).value_or(0), fold(word_at(line, 1)));
        }
        wanted.has_end = wanted.has_end || line.action == "end";
        if (is_in_header)
            take_header_line(wanted, line);
    }
    if (wanted.module.empty() && !wanted.after)
        throw Unusable({log.name, 1}, header_depth
                                          ? R"(This log has no "@module" line.)"
                                          : R"(This is no Provost log: it has no "@provost 1" header, and no "@after N" line.)");
    wanted.take_upgrades(upgrades_among(lines));
    return wanted;
}

Wanted wanted_by(const std::vector<LogFile>& logs)
{
    Wanted wanted;
    try {
        for (const auto& log : logs) {
            auto next = wanted_by(LogFile{log.name, head_of_log(log.bytes, log.name)});
            if (wanted.module.empty())
                std::swap(wanted, next);
            wanted.take_upgrades(next);
        }
    } catch (const Unusable&) {
        return {};
    }
    return wanted;
}

fs::path samples_folder()
{
    const auto beside = program_folder().parent_path();
    std::error_code missing;
    return fs::exists(beside / "samples", missing) ? beside / "samples" : beside / "share/provost/samples";
}

fs::path manual_folder()
{
    const auto beside = program_folder().parent_path();
    std::error_code missing;
    return fs::exists(beside / "manual", missing) ? beside / "manual" : beside / "share/doc/provost";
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
            if (const auto real = real_path(path); seen.insert(real).second)
                paths.push_back(real);
        }
    }
    return paths;
}

ModuleShelf::ModuleShelf(const std::vector<fs::path>& places) : paths_(files_among(places))
{
    std::erase_if(paths_, [](const fs::path& path) { return !looks_like_module(path); });
}

void ModuleShelf::add(const fs::path& place)
{
    std::ranges::copy_if(files_among({place}), std::back_inserter(paths_),
                         [known = paths_](const fs::path& path) { return !contains(known, path) && looks_like_module(path); });
}

const ModuleShelf::Item& ModuleShelf::item_at(const fs::path& path)
{
    const auto [entry, is_new] = items_.try_emplace(path, Item{{}, path});
    if (!is_new)
        return entry->second;
    try {
        Faults faults;
        const auto source = load_source(path, faults);
        if (const auto root = expand(source, faults)) {
            entry->second = {edition_of(*root),
                             path,
                             root->get("id"),
                             root->find("name") != nullptr ? root->get("name") : root->get("id"),
                             root->name == "variant" ? root->get("module") : "",
                             source.earlier_editions()};
            for (const auto& child : root->children) {
                if (child.name == "variant")
                    entry->second.own_variants.push_back(fold(child.get("id")));
            }
        }
    } catch (const std::runtime_error&) {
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
    const auto shelved = paths.size();
    Words misfits;
    for (std::size_t place = 0; place < paths.size(); ++place) {
        const auto& item = item_at(paths[place]);
        if (fold(item.id) == wanted.module && place < shelved)
            append(paths, item.earlier);
        if (fold(item.id) != id || item.fits.empty() == is_variant ||
            (is_variant && item.fits != "*" && fold(item.fits) != wanted.module))
            continue;
        if (wanted.is_served_by(id, item))
            return item.path;
        if (place < shelved)
            misfits.push_back(is_variant || item.serves_version(wanted.version)
                                  ? fmt::format("{} has other rules than the game is played by.", item.path.string())
                                  : fmt::format("{} is version {}.", item.path.string(), item.version));
    }
    throw ModuleMissing(std::string(trim(
        fmt::format("This game needs the {} {}{}, which is in none of the module folders. {}", is_variant ? "variant" : "module",
                    id, is_variant || wanted.version.empty() ? "" : " " + wanted.version, join(misfits, " ")))));
}

ModuleFiles open_edition(const fs::path& module, std::vector<fs::path> variants, const Wanted& wanted)
{
    ModuleFiles files(module, {});
    const auto earlier = files.sources.front().earlier_editions();
    ModuleShelf shelf({});
    const auto edition_for = [&](const std::string& id, const fs::path& given) {
        const auto found = std::ranges::find_if(earlier, [&](const fs::path& path) {
            return fold(shelf.item_at(path).id) == fold(id) && wanted.is_served_by(id, shelf.item_at(path));
        });
        return found != earlier.end() ? *found : given;
    };
    for (auto& variant : earlier.empty() ? std::span<fs::path>() : std::span(variants)) {
        if (const auto& item = shelf.item_at(variant); !wanted.is_served_by(item.id, item))
            variant = edition_for(item.id, variant);
    }
    const auto path = wanted.is_served_by(files.module.id, files.module) ? module : edition_for(files.module.id, module);
    if (path != module)
        return {path, variants};
    Faults faults;
    for (const auto& variant : variants)
        files.sources.push_back(load_source(variant, faults));
    return variants.empty() ? std::move(files)
                            : in_edition_that_fits(ModuleFiles(std::move(files.sources), faults), variants, wanted);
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
    std::vector<fs::path> variants;
    for (const auto& id : std::set(wanted.variants.begin(), wanted.variants.end())) {
        if (id != "none" && !contains(item_at(path).own_variants, id))
            variants.push_back(find(id, wanted, true));
    }
    auto all = variants;
    all.push_back(path);
    auto& files = opened_[{all, variants.empty() ? "" : wanted.version}];
    return files ? files : files = std::make_shared<const ModuleFiles>(in_edition_that_fits({path, variants}, variants, wanted));
}

} // namespace provost
