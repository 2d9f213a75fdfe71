#include "module-format/vassal/playback.hpp"

namespace provost::vassal {

std::size_t last_place(const Record& record)
{
    return place_of(record, {record.files.back().name, static_cast<int>(record.files.back().steps.size())});
}

std::size_t place_of(const Record& record, const Origin& origin)
{
    std::size_t start = 0;
    std::size_t found = 0;
    for (const auto& file : record.files) {
        if (file.name == origin.file)
            found = start + std::min(static_cast<std::size_t>(origin.line), file.steps.size());
        start += file.steps.size() + 1;
    }
    return found;
}

Glimpse glimpse_at(const Record& record, std::size_t place)
{
    const auto* file = record.files.data();
    for (; place > file->steps.size() && file != &record.files.back(); ++file)
        place -= file->steps.size() + 1;
    place = std::min(place, file->steps.size());
    // By counter: when it was put down, and how it stands.
    std::vector<std::pair<std::size_t, const Standing*>> latest(record.ids.size());
    std::size_t time = 0;
    for (const auto& [counter, standing] : file->start)
        latest[counter] = {++time, &standing};
    for (const auto& step : std::span(file->steps).first(place)) {
        for (const auto& change : step.changes)
            latest[change.counter] = {change.before.spot != change.after.spot ? ++time : latest[change.counter].first,
                                      &change.after};
    }
    Glimpse glimpse{file, static_cast<int>(place), place > 0 ? &file->steps[place - 1] : &file->opening};
    for (std::size_t counter = 0; counter < latest.size(); ++counter) {
        const auto* standing = latest[counter].second;
        if (standing != nullptr && standing->spot.is_on_map() && !standing->face->is_hidden(Trait::Sort::invisible))
            glimpse.standings.emplace_back(counter, *standing);
    }
    std::ranges::sort(glimpse.standings, {}, [&](const auto& entry) { return latest[entry.first].first; });
    return glimpse;
}

} // namespace provost::vassal
