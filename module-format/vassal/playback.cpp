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

CounterStates states_after(const GameFile& file, std::size_t steps)
{
    // By counter: when it was put down, and how it stands.
    std::vector<std::pair<std::size_t, const CounterState*>> latest;
    const auto entry_of = [&](std::size_t counter) -> auto& {
        latest.resize(std::max(latest.size(), counter + 1));
        return latest[counter];
    };
    std::size_t time = 0;
    for (const auto& [counter, state] : file.start)
        entry_of(counter) = {++time, &state};
    for (const auto& step : std::span(file.steps).first(steps)) {
        for (const auto& change : step.changes) {
            auto& entry = entry_of(change.counter);
            entry = {change.before.spot != change.after.spot ? ++time : entry.first, &change.after};
        }
    }
    CounterStates counter_states;
    for (std::size_t counter = 0; counter < latest.size(); ++counter) {
        if (const auto* state = latest[counter].second; state != nullptr && state->face)
            counter_states.emplace_back(counter, *state);
    }
    std::ranges::sort(counter_states, {}, [&](const auto& entry) { return latest[entry.first].first; });
    return counter_states;
}

Snapshot snapshot_at(const Record& record, std::size_t place)
{
    const auto* file = record.files.data();
    for (; place > file->steps.size() && file != &record.files.back(); ++file)
        place -= file->steps.size() + 1;
    place = std::min(place, file->steps.size());
    Snapshot snapshot{file, static_cast<int>(place), place > 0 ? &file->steps[place - 1] : &file->opening,
                      states_after(*file, place)};
    std::erase_if(snapshot.counter_states, [](const auto& entry) { return !entry.second.is_on_show(); });
    return snapshot;
}

} // namespace provost::vassal
