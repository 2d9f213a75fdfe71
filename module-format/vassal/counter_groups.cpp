#include "module-format/vassal/counter_groups.hpp"

#include "module-format/model/names.hpp"

#include <fmt/core.h>

namespace provost::vassal {
namespace {

bool fits_pattern(std::string_view text, const std::string& pattern)
{
    const auto parts = split(pattern, '*');
    if (parts.size() == 1 || !text.starts_with(parts.front()))
        return text == pattern;
    text.remove_prefix(parts.front().size());
    for (std::size_t part = 1; part + 1 < parts.size(); ++part) {
        const auto place = text.find(parts[part]);
        if (place == npos)
            return false;
        text.remove_prefix(place + parts[part].size());
    }
    return text.ends_with(parts.back());
}

std::string path_of(const Words& folders)
{
    std::string path = "/";
    for (const auto& folder : folders)
        path += trim(folder).empty() ? "" : fmt::format("{}/", trim(folder));
    return path;
}

} // namespace

bool is_in_group(const CounterGroup& group, const Face& face, const Slot* slot, Catalog& catalog)
{
    const auto wanted = fold(trim(group.name));
    const auto is_wanted = [&](const std::string& name) { return fold(trim(name)) == wanted; };
    const auto& printed = slot != nullptr ? catalog.face_of(*slot) : face;
    switch (group.by) {
    case CounterGroup::By::folder:
        return slot != nullptr && fold(path_of(slot->folders)).find("/" + wanted + "/") != npos;
    case CounterGroup::By::prototype:
        return std::ranges::any_of(printed.type->prototypes, is_wanted);
    case CounterGroup::By::marker: {
        const auto name = group.name.substr(0, group.name.find('='));
        const auto value = face.property(name);
        return is_wanted(fmt::format("{}={}", name, trim(value ? *value : printed.property(name).value_or(""))));
    }
    case CounterGroup::By::name:
        return fits_pattern(fold(trim(face.type->name)), wanted);
    case CounterGroup::By::picture:
        break;
    }
    return std::ranges::any_of(face.pictures(), [&](const auto& picture) { return picture_key(picture) == picture_key(wanted); });
}

std::vector<CounterGroup> folders_of(const Slot& slot)
{
    std::vector<CounterGroup> folders;
    const auto path = path_of(slot.folders);
    for (auto end = path.find('/', 1); end != npos; end = path.find('/', end + 1))
        folders.push_back({CounterGroup::By::folder, path.substr(1, end - 1)});
    return folders;
}

std::vector<CounterGroup> groups_of(const Face& face)
{
    std::vector<CounterGroup> groups;
    for (const auto& prototype : face.type->prototypes)
        groups.push_back({CounterGroup::By::prototype, prototype});
    for (const auto& [name, value] : face.markers()) {
        if (!trim(value).empty() && !parse_number(trim(value)) && value.find_first_of("${") == npos)
            groups.push_back({CounterGroup::By::marker, fmt::format("{}={}", name, trim(value))});
    }
    return groups;
}

std::vector<CounterGroup> groups_of(const Slot& slot, Catalog& catalog)
{
    auto groups = folders_of(slot);
    append(groups, groups_of(catalog.face_of(slot)));
    return groups;
}

std::string words_of(const CounterGroup& group)
{
    return fmt::format("the {} {}", group_names.at(static_cast<std::size_t>(group.by)), group.name);
}

std::string picture_key(std::string_view picture)
{
    auto key = fold(trim(picture));
    for (const std::string_view ending : {".png", ".gif", ".svg", ".jpg", ".jpeg"}) {
        if (key.ends_with(ending))
            key.resize(key.size() - ending.size());
    }
    return key;
}

} // namespace provost::vassal
