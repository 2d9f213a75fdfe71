#include "module-format/base/fault.hpp"

#include "module-format/base/text.hpp"

#include <fmt/core.h>

#include <tuple>

namespace provost {

std::string to_string(const Origin& origin)
{
    return origin.line > 0 ? fmt::format("{}:{}", origin.file, origin.line) : origin.file;
}

std::string to_string(const Fault& fault)
{
    return fmt::format("{}: {} {}", to_string(fault.origin), fault.message, fault.suggestion);
}

std::string suggest(std::string_view word, const Words& known)
{
    constexpr std::size_t most_listed = 12;
    if (const auto guess = nearest(word, known))
        return fmt::format("Did you mean {}?", *guess);
    if (!known.empty() && known.size() <= most_listed)
        return fmt::format("Use {}.", list_in_prose(known, "or"));
    return "Correct the name, or define it.";
}

void Faults::add(Fault fault)
{
    // Each mix of variants finds the module's own faults again.
    const auto same = [&](const Fault& other) { return other.origin == fault.origin && other.message == fault.message; };
    const bool room = faults_.size() < most_faults || (fault.blocks_play && !block_play());
    if (!room || std::ranges::any_of(faults_, same))
        return;
    blocks_play_ = blocks_play_ || fault.blocks_play;
    faults_.push_back(std::move(fault));
}

void Faults::add(const Origin& origin, std::string message, std::string suggestion)
{
    add({origin, std::move(message), std::move(suggestion)});
}

void Faults::add_unknown(const Origin& origin, std::string_view what, std::string_view id, const Words& known)
{
    add(origin, fmt::format("There is no {} \"{}\".", what, id), suggest(id, wants_guesses() ? known : Words()));
}

void Faults::add_harmless(const Faults& others)
{
    for (auto fault : others.faults_) {
        fault.blocks_play = false;
        add(std::move(fault));
    }
}

std::vector<Fault> Faults::sorted() const
{
    auto faults = faults_;
    std::ranges::stable_sort(faults, {}, [](const Fault& fault) { return std::tie(fault.origin.file, fault.origin.line); });
    return faults;
}

void Faults::refuse_if_blocking() const
{
    Words lines;
    for (const auto& fault : sorted()) {
        if (fault.blocks_play)
            lines.push_back(printable(to_string(fault)));
    }
    if (!lines.empty())
        throw Unusable(join(lines, "\n"));
}

} // namespace provost
