#include "module-format/csv/sheet_pictures.hpp"

#include "module-format/archive/disk.hpp"
#include "module-format/system/system.hpp"

namespace provost {
namespace {

/// Nothing else is read, whatever a stranger's spreadsheet names.
Words pictures_beneath(const std::filesystem::path& folder)
{
    constexpr int deepest = 2;
    Words paths;
    std::error_code unreadable;
    std::filesystem::recursive_directory_iterator entry(folder, std::filesystem::directory_options::skip_permission_denied,
                                                        unreadable);
    for (; entry != std::filesystem::recursive_directory_iterator(); entry.increment(unreadable)) {
        if (entry.depth() == deepest || entry->path().filename().string().starts_with('.'))
            entry.disable_recursion_pending();
        if (has_picture_name(entry->path()) && !is_link(*entry))
            paths.push_back(entry->path().lexically_relative(folder).generic_string());
    }
    return paths;
}

/// A cell may come from Windows, give more or less of the way there, or leave the extension off. Empty unless one fits best.
std::string best_match(std::string cell, const Words& paths)
{
    std::ranges::replace(cell, '\\', '/');
    const auto wanted = "/" + fold(cell);
    Words best;
    std::size_t best_length = 0;
    for (const auto& path : paths) {
        const auto own = "/" + fold(has_picture_name(cell) ? path : path.substr(0, path.rfind('.')));
        const auto length = own == wanted ? npos : std::min(own.size(), wanted.size());
        if ((!own.ends_with(wanted) && !wanted.ends_with(own)) || length < best_length)
            continue;
        best.resize(length > best_length ? 0 : best.size());
        best.push_back(path);
        best_length = length;
    }
    return best.size() == 1 ? best.front() : "";
}

std::vector<std::string*> picture_cells(CounterSheet& sheet)
{
    std::vector<std::string*> cells;
    for (auto& row : sheet.rows) {
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            const auto& meaning = sheet.columns[column];
            if (meaning.sort == CounterSheet::Column::Sort::attribute && meaning.key.ends_with("image") &&
                !row.cells[column].empty())
                cells.push_back(&row.cells[column]);
        }
    }
    return cells;
}

} // namespace

void take_pictures(CounterSheet& sheet, const std::filesystem::path& folder, const FileTree& module, ImportSummary& summary)
{
    std::optional<Words> beside;
    Words within;
    for (const auto& file : module)
        append(within, has_picture_name(file.first) ? Words{file.first} : Words{});
    const auto find = [&](const std::string& cell) {
        if (!beside)
            beside = pictures_beneath(folder);
        const auto path = best_match(cell, *beside);
        if (path.empty() || (module.contains(cell) && path != cell))
            return module.contains(cell) ? cell : best_match(cell, within);
        auto name = path.starts_with("images/") || module.contains(path) ? path : "images/" + path;
        auto bytes = read_file(folder / path);
        if (!module.contains(name) || module.at(name) != bytes)
            summary.pictures[name] = std::move(bytes);
        return name;
    };
    std::map<std::string, std::string> names;
    for (auto* cell : picture_cells(sheet)) {
        if (!names.contains(*cell)) {
            const auto name = find(*cell);
            if (name.empty())
                summary.lost_pictures.push_back(*cell);
            names[*cell] = name.empty() ? *cell : name;
        }
        *cell = std::string(names[*cell]);
    }
}

} // namespace provost
