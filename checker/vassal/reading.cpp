#include "checker/vassal/reading.hpp"

#include "module-format/base/hash.hpp"

#include <array>
#include <bit>

namespace provost {
namespace {

class GameHash {
public:
    void add(std::uint64_t number) { hash_ = ((hash_ ^ number) * 0x100'0000'01b3U) + (hash_ >> 29U); }

    void add_datum(const Datum& datum)
    {
        add(datum.index());
        if (const auto number = datum.number())
            add(quick_hash(
                std::string_view(std::bit_cast<std::array<char, sizeof(double)>>(*number + 0.0).data(), sizeof(double))));
        else if (const auto* flag = datum.as<bool>())
            add(*flag ? 1 : 0);
        else if (const auto* text = datum.as<std::string>())
            add(quick_hash(*text));
        else if (const auto* piece = datum.as<PieceId>())
            add(piece->index());
        else if (const auto* space = datum.as<SpaceId>())
            add(space->index());
        else if (const auto* side = datum.as<SideId>())
            add(side->index());
        else if (const auto* table = datum.as<Table>())
            std::ranges::for_each(table->items, [this](const Datum& item) { add_datum(item); });
    }

    void add_properties(const Position& position, Holder holder, Likeness likeness)
    {
        const auto& slots = position.layout_of(holder).slots;
        for (std::size_t slot = 0; const auto& datum : position.properties_of(holder)) {
            const auto& property = *slots[slot++].property;
            // A kit's notes on the last combat are of no matter to the next, and it traces supply again before it asks.
            const bool is_note = property.is_hidden && holder.sort != Holder::Sort::piece;
            const bool is_traced = likeness == Likeness::outcome && property.is_of_kit && property.id == "unsupplied";
            if (property.reset == Reset::phase ? likeness == Likeness::whole && !is_note : !is_traced)
                add_datum(datum);
        }
    }

    [[nodiscard]] std::uint64_t value() const { return hash_; }

private:
    std::uint64_t hash_ = 0;
};

} // namespace

std::vector<std::size_t> ReadSteps::chain(std::size_t last, std::size_t first) const
{
    std::vector<std::size_t> places;
    for (; last != first && last != ReadStep::none; last = steps_[last].before)
        places.push_back(last);
    std::ranges::reverse(places);
    return places;
}

void Tally::use(std::size_t clue)
{
    if (has_used(clue))
        return;
    ahead.insert(std::ranges::upper_bound(ahead, clue), clue);
    auto next = ahead.begin();
    for (; next != ahead.end() && *next == cursor; ++next)
        ++cursor;
    ahead.erase(ahead.begin(), next);
}

bool Tally::beats(const Tally& other) const
{
    return std::tuple(other.cursor, penalty, oddness, other.ahead.size()) <
           std::tuple(cursor, other.penalty, other.oddness, ahead.size());
}

std::uint64_t hash_of(const Game& game, const Tally& tally, Likeness likeness)
{
    const auto& position = game.position();
    const auto& progress = game.progress();
    GameHash hash;
    hash.add(tally.cursor);
    for (const auto clue : tally.ahead)
        hash.add(clue);
    for (const auto& owed : tally.owed)
        hash.add_datum(owed.words);
    if (likeness != Likeness::outcome) {
        for (const auto number : {static_cast<std::size_t>(progress.turn), static_cast<std::size_t>(progress.round),
                                  progress.phase, progress.acting.size(), std::size_t{tally.penalty > 0 ? 1U : 0U}})
            hash.add(number);
    }
    hash.add_properties(position, {}, likeness);
    for (std::size_t side = 0; side < game.rules().contents().sides.size(); ++side)
        hash.add_properties(position, {Holder::Sort::side, side}, likeness);
    for (std::size_t piece = 0; piece < position.pieces().size(); ++piece) {
        hash.add_datum(or_nil(position.pieces()[piece].at));
        if (likeness != Likeness::outcome || position.pieces()[piece].at)
            hash.add_properties(position, {Holder::Sort::piece, piece}, likeness);
    }
    return hash.value();
}

Findings play_again(Game& game, const ReadStep& step, Explanation* explanation)
{
    LoggedDice dice(step.dice);
    auto findings = step.move ? game.judge(*step.move, dice, explanation) : Findings();
    if (step.passes_question)
        game.pass_question(dice);
    for (const auto& change : step.forced) {
        const PieceId piece(change.holder.index);
        const auto* space = change.value.as<SpaceId>();
        if (change.change == Position::Entry::Change::property)
            game.position_to_set().set(change.holder, change.slot, change.value);
        else if (change.change == Position::Entry::Change::place)
            game.position_to_set().move(piece, space != nullptr ? std::optional(*space) : std::nullopt);
    }
    game.end_doubt();
    return findings;
}

} // namespace provost
