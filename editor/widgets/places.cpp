#include "editor/widgets/places.hpp"

#include <wx/config.h>
#include <wx/filehistory.h>

namespace provost::editor {

namespace fs = std::filesystem;

std::vector<fs::path> sample_modules()
{
    std::vector<fs::path> modules;
    std::error_code missing;
    for (const auto& entry : fs::directory_iterator(samples_folder(), missing)) {
        if (entry.path().extension() == ".pmod")
            modules.push_back(entry.path());
    }
    // The smallest is the one to learn from.
    std::ranges::sort(modules, {}, [&](const fs::path& path) { return fs::file_size(path, missing); });
    return modules;
}

Words chosen_module_places()
{
    auto places = split(from_wx(wxConfig::Get()->Read("module-places", "")), '\n');
    std::erase(places, "");
    return places;
}

void choose_module_places(const Words& places)
{
    wxConfig::Get()->Write("module-places", to_wx(join(places, "\n")));
    wxConfig::Get()->Flush();
}

std::vector<fs::path> module_places()
{
    const auto chosen = chosen_module_places();
    std::vector<fs::path> places(chosen.begin(), chosen.end());
    const auto usual = usual_module_places();
    places.insert(places.end(), usual.begin(), usual.end() - 1);
    append(places, sample_modules());
    places.push_back(usual.back());
    wxFileHistory edited;
    edited.Load(*wxConfig::Get());
    for (std::size_t place = 0; place < edited.GetCount(); ++place)
        places.push_back(path_of(edited.GetHistoryFile(place)));
    return places;
}

} // namespace provost::editor
