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

Standings standings_after(const GameFile& file, std::size_t steps)
{
    // By counter: when it was put down, and how it stands.
    std::vector<std::pair<std::size_t, const Standing*>> latest;
    const auto entry_of = [&](std::size_t counter) -> auto& {
        latest.resize(std::max(latest.size(), counter + 1));
        return latest[counter];
    };
    std::size_t time = 0;
    for (const auto& [counter, standing] : file.start)
        entry_of(counter) = {++time, &standing};
    for (const auto& step : std::span(file.steps).first(steps)) {
        for (const auto& change : step.changes) {
            auto& entry = entry_of(change.counter);
            entry = {change.before.spot != change.after.spot ? ++time : entry.first, &change.after};
        }
    }
    Standings standings;
    for (std::size_t counter = 0; counter < latest.size(); ++counter) {
        if (const auto* standing = latest[counter].second; standing != nullptr && standing->face)
            standings.emplace_back(counter, *standing);
    }
    std::ranges::sort(standings, {}, [&](const auto& entry) { return latest[entry.first].first; });
    return standings;
}

Glimpse glimpse_at(const Record& record, std::size_t place)
{
    const auto* file = record.files.data();
    for (; place > file->steps.size() && file != &record.files.back(); ++file)
        place -= file->steps.size() + 1;
    place = std::min(place, file->steps.size());
    Glimpse glimpse{file, static_cast<int>(place), place > 0 ? &file->steps[place - 1] : &file->opening,
                    standings_after(*file, place)};
    std::erase_if(glimpse.standings, [](const auto& entry) { return !entry.second.is_on_show(); });
    return glimpse;
}

} // namespace provost::vassal
