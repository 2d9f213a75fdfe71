#include "checker/play/upgrade.hpp"

#include <fmt/core.h>

namespace provost {
namespace {

MovedLog with_upgrades(const Match& match, const std::vector<Upgrade>& upgrades, const std::string& author)
{
    MovedLog moved{match.text()};
    for (const auto& upgrade : upgrades)
        moved.text +=
            moved.lines.emplace_back(fmt::format("@upgrade {} {} {}", author, match.checked().moves, upgrade.text())) + "\n";
    return moved;
}

} // namespace

MovedLog upgraded_log(const Match& match, const Module& newer, const std::string& author)
{
    auto ids = match.game().rules().variants();
    ids.insert(ids.begin(), match.module().id);
    std::vector<Upgrade> upgrades;
    for (const auto& id : ids) {
        const auto* now = edition_called(match.module(), id);
        const auto* next = edition_called(newer, id);
        if (now != nullptr && next != nullptr && !next->has_fingerprint(now->fingerprint))
            upgrades.push_back({fold(id), next == &newer ? fold(next->version) : "", next->fingerprint});
    }
    if (upgrades.empty())
        throw Unusable(fmt::format("The game is already played by the rules of {} {}.", newer.name, newer.version));
    auto moved = with_upgrades(match, upgrades, author);
    try {
        if (read_history(newer, {{"the log", moved.text}}).proofs.broken_from && !match.history().proofs.broken_from)
            throw Unusable("Its seals would no longer hold.");
    } catch (const Unusable& error) {
        throw Unusable(fmt::format("The game cannot be moved, since {} {} does not read its moves as they were written. {}",
                                   newer.name, newer.version, error.what()));
    }
    return moved;
}

std::optional<MovedLog> log_with_upgrade_refused(const Match& match, const std::string& author)
{
    std::vector<Upgrade> formers;
    for (const auto& request : match.requests_to(author)) {
        if (request.upgrade)
            formers.push_back(request.former);
    }
    return formers.empty() ? std::nullopt : std::optional(with_upgrades(match, formers, author));
}

} // namespace provost
