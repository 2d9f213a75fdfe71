#include "editor/document/counter_edits.hpp"

#include "editor/document/parts.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/archive/file_names.hpp"
#include "module-format/art/picture.hpp"
#include "module-format/csv/counters.hpp"

#include <fmt/core.h>

namespace provost::editor {

namespace fs = std::filesystem;

namespace {

struct PicturedCounter {
    std::string name;
    std::string side;
    std::map<std::string, std::string> pictures; ///< by attribute
};

std::map<std::string, PicturedCounter> pair_pictures(const FileTree& pictures, const Contents& contents,
                                                     const std::string& folder)
{
    std::map<std::string, PicturedCounter> counters;
    for (const auto& picture : pictures) {
        // So that Red's "infantry" is not taken for a new picture of Blue's.
        const fs::path path =
            id_named(contents.sides, folder).empty() ? fs::path(picture.first) : fs::path(folder) / picture.first;
        auto stem = path.stem().string();
        std::ranges::replace_if(stem, [](char c) { return c == '_' || c == '-'; }, ' ');
        auto words = split_words(stem);
        const auto last = words.size() > 1 ? fold(words.back()) : "";
        if (last == "back" || last == "front")
            words.pop_back();
        const auto name = join(words, " ");
        auto& counter = counters[(path.parent_path() / name).generic_string()];
        counter.name = name;
        counter.side = id_named(contents.sides, path.parent_path().filename().string());
        counter.pictures[last == "back" ? "back-image" : "image"] = picture.first;
    }
    return counters;
}

} // namespace

FileTree read_pictures(const fs::path& folder, const Pulse& pulse)
{
    std::vector<fs::path> paths;
    for (const auto& entry : fs::recursive_directory_iterator(folder, fs::directory_options::skip_permission_denied)) {
        pulse(0);
        if (entry.is_regular_file() && has_picture_name(entry.path()) && !entry.path().filename().string().starts_with('.'))
            paths.push_back(entry.path());
    }
    if (paths.empty())
        throw Unusable({folder.string()}, "This folder holds no PNG, JPEG, GIF or SVG picture.");
    FileTree pictures;
    std::size_t total = 0;
    for (const auto& path : paths) {
        pulse(static_cast<double>(pictures.size()) / static_cast<double>(paths.size()));
        const auto& bytes = pictures[path.lexically_relative(folder).generic_string()] = read_file(path);
        Picture::size_of(bytes, path.string());
        total += bytes.size();
        if (total > most_bytes)
            throw Unusable({folder.string()},
                           fmt::format("These pictures are over a module's limit of {} MB.", most_bytes >> 20U));
    }
    return pictures;
}

void import_pictures(Transaction& transaction, const Address& parent, const FileTree& pictures, const std::string& kind,
                     const std::string& folder)
{
    auto& source = transaction.source();
    if (find_id(transaction.world().contents.kinds, kind) == nullptr)
        add_element(source, parent, make_element("kind", {{"id", kind}}));
    std::map<std::string, Address> old;
    for (const auto& counter : children_of(source, parent, "counter"))
        old.emplace(transaction[counter].get("id"), counter);
    std::set<std::string> used;
    for (const auto& counter : transaction.world().contents.counters)
        used.insert(old.contains(counter.id) ? "" : fold(counter.id));
    std::size_t added = 0;
    Album album({&pictures}); // the files get new names, which would break an SVG's links
    const auto counters = pair_pictures(pictures, transaction.world().contents, folder);
    for (const auto& [path, counter] : counters) {
        const auto id = unused_id(id_from(path).empty() ? kind : id_from(path), used);
        used.insert(id);
        added += old.contains(id) ? 0 : 1;
        const auto address =
            old.contains(id)
                ? old.at(id)
                : add_element(
                      source, parent,
                      make_element("counter", {{"id", id}, {"name", counter.name}, {"kind", kind}, {"side", counter.side}}));
        for (const auto& [attribute, picture] : counter.pictures) {
            const auto file = fmt::format("images/counters/{}{}{}", fit_stem(id), attribute == "image" ? "" : ".back",
                                          fold(fs::path(picture).extension().string()));
            transaction.put_file(file, album.whole(picture));
            set_attribute(transaction[address], attribute, file);
        }
    }
    transaction.remarks.push_back(
        fmt::format("{} added, and {} given their pictures again.", counted(added, "counter"), counters.size() - added));
    append(transaction.remarks, album.troubles());
}

std::optional<Address> placement_of(const Source& source, const Address& scenario, const std::string& counter)
{
    for (const auto& placement : children_of(source, scenario, "place")) {
        if (element_at(source, placement).get("counter") == counter)
            return placement;
    }
    return std::nullopt;
}

void place_counters(Transaction& transaction, const Address& scenario, const Words& counters, const std::string& space,
                    const std::string& turn)
{
    for (const auto& counter : counters) {
        const auto old = placement_of(transaction.source(), scenario, counter);
        transaction.focus =
            old ? *old
                : add_element(transaction.source(), scenario, make_element("place", {{"counter", counter}, {"turn", turn}}));
        set_attribute(transaction[transaction.focus], "at", space);
    }
}

void unplace_counters(Transaction& transaction, const Address& scenario, const Words& counters)
{
    for (const auto& counter : counters) {
        if (const auto placement = placement_of(transaction.source(), scenario, counter))
            remove_element(transaction.source(), *placement);
        else if (transaction[scenario].get("amends") == "true" && !counter.empty())
            throw Unusable("The original scenario places this counter. A variant can move it, or remove it in a set-up script.");
    }
    transaction.focus = scenario;
}

} // namespace provost::editor
