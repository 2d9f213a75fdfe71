#include "module-format/vassal/tags.hpp"

#include "module-format/vassal/sequence.hpp"

#include <fmt/core.h>

namespace provost::vassal {
namespace {

struct Sighting {
    std::size_t counter = 0;
    const Face* face = nullptr;
    std::string folder;
};

/// Each counter when it is first seen. One that is ever hidden gets no number, which would follow it under cover.
std::vector<Sighting> first_sightings(const Record& record, std::set<std::size_t>& ever_hidden)
{
    std::vector<Sighting> sightings;
    std::vector<bool> is_seen(record.ids.size());
    const auto see = [&](std::size_t counter, const CounterState& state) {
        if (state.cover != Cover::none)
            ever_hidden.insert(counter);
        else if (state.spot.is_on_map() && !is_seen[counter])
            is_seen[sightings.emplace_back(Sighting{counter, state.face.get()}).counter] = true;
    };
    for (const auto& file : record.files) {
        for (const auto& [counter, state] : file.start)
            see(counter, state);
        for (const auto& step : file.steps) {
            for (const auto& change : step.changes)
                see(change.counter, change.after);
        }
    }
    return sightings;
}

std::string folder_of(const Face& face, Catalog& catalog)
{
    const auto* slot = catalog.source_of(face);
    return slot != nullptr && !slot->folders.empty() ? std::string(trim(slot->folders.back())) : "";
}

} // namespace

std::vector<Record::Tag> tags_for(const Record& record, Catalog& catalog)
{
    std::vector<Record::Tag> tags(record.ids.size());
    std::set<std::size_t> ever_hidden;
    std::map<std::string, std::vector<Sighting>> namesakes;
    for (auto& sighting : first_sightings(record, ever_hidden)) {
        const auto& face = *sighting.face;
        std::string name(trim(trim(face.type->name).empty() ? face.name() : face.type->name));
        if (name.empty())
            tags[sighting.counter].stand_in = name =
                trim(folder_of(face, catalog) + " " + std::string(field(face.pictures(), 0)));
        if (!ever_hidden.contains(sighting.counter))
            namesakes[name].push_back(std::move(sighting));
    }
    for (auto& [name, twins] : namesakes) {
        if (twins.size() < 2)
            continue;
        std::map<std::string, int> in_folder;
        for (auto& twin : twins)
            ++in_folder[twin.folder = folder_of(*twin.face, catalog)];
        std::map<std::string, int> numbers;
        for (const auto& twin : twins) {
            auto& suffix = tags[twin.counter].suffix;
            suffix = in_folder.size() > 1 && !twin.folder.empty() ? fmt::format(" ({})", twin.folder) : "";
            suffix += in_folder[twin.folder] > 1 ? fmt::format(" #{}", ++numbers[twin.folder]) : "";
        }
    }
    return tags;
}

} // namespace provost::vassal
