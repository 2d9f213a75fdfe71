#include "module-format/archive/file_names.hpp"

#include "module-format/base/fault.hpp"
#include "module-format/base/text.hpp"

#include <fmt/core.h>

namespace provost {
namespace {

/// Whatever the ending. Folding also turns the ¹ of COM¹, which Windows counts, into a digit.
bool names_device(std::string_view part)
{
    const auto stem = fold(trim(part.substr(0, part.find('.'))));
    const bool is_port =
        stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && stem[3] >= '1' && stem[3] <= '9';
    return is_port || contains(Words{"aux", "con", "conin$", "conout$", "nul", "prn"}, stem);
}

std::string why_forbidden(std::string_view part)
{
    if (const auto place = part.find_first_of(R"(<>:"\|?*)"); place != npos)
        return fmt::format("Windows allows no {} in a name.", part[place]);
    if (std::ranges::any_of(part, [](unsigned char letter) { return letter < ' '; }))
        return "Windows allows no tab, line break or other unseen sign in a name.";
    if (part.ends_with('.') || part.ends_with(' '))
        return "Windows allows no name to end in a dot or a space.";
    return names_device(part) ? fmt::format("Windows keeps the name {} for a device.", part.substr(0, part.find('.'))) : "";
}

} // namespace

std::vector<UnfitName> unfit_names(const FileTree& files)
{
    std::vector<UnfitName> unfit;
    std::map<std::string, std::string> spellings; // of files, and of folders with their closing slash
    for (const auto& file : files) {
        std::string path;
        std::string cause;
        for (const auto& part : split(file.first, '/')) {
            const auto folded = fold(path += part);
            path += path.size() < file.first.size() ? "/" : "";
            const auto& first = spellings.try_emplace(folded, path).first->second;
            cause = first == path ? why_forbidden(part)
                                  : fmt::format("Windows and macOS take {} and {} for the same name.", first, path);
            if (!cause.empty())
                break;
        }
        if (!cause.empty())
            unfit.push_back({file.first, cause});
    }
    return unfit;
}

void require_fit_names(const FileTree& files, const std::filesystem::path& holder)
{
    if (const auto unfit = unfit_names(files); !unfit.empty())
        throw Unusable({holder.string() + "/" + unfit.front().name}, unfit.front().cause + " Rename the file.");
}

std::string fit_stem(const std::string& id)
{
    return names_device(id) ? "_" + id : id;
}

} // namespace provost
