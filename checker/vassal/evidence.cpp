#include "checker/vassal/evidence.hpp"

#include "module-format/vassal/import_counters.hpp"

#include <utility>

namespace provost {
namespace {

using ClueSort = Clue::Sort;

bool is_ground(const Board& board, std::optional<SpaceId> space)
{
    return space && !board[*space].neighbors.empty();
}

class Gatherer {
public:
    Gatherer(const vassal::Record& record, const VassalBinding& binding, Mirror& mirror)
        : record_(record), binding_(binding), mirror_(mirror), game_(mirror.game())
    {
    }

    Evidence gather()
    {
        for (const auto& file : record_.files) {
            open(file);
            for (const auto& step : file.steps)
                take(file, step);
        }
        evidence_.start.resize(game_.position().pieces().size());
        evidence_.of_piece.resize(evidence_.start.size());
        for (std::size_t index = 0; index < evidence_.clues.size(); ++index) {
            if (const auto& clue = evidence_.clues[index]; clue.sort == ClueSort::place || clue.sort == ClueSort::sign)
                evidence_.of_piece[clue.piece.index()].push_back(index);
            if (const auto& clue = evidence_.clues[index]; !clue.factors.empty())
                evidence_.flips[clue.piece].push_back(index);
        }
        return std::move(evidence_);
    }

private:
    void open(const vassal::GameFile& file)
    {
        ++sending_;
        sender_.reset();
        declarations_ = {};
        is_first_ = &file == record_.files.data();
        auto gone = looks_;
        for (const auto& [counter, state] : file.start) {
            if (const auto piece = piece_of(counter, state)) {
                gone.erase(*piece);
                see({&file, &file.opening}, *piece, state, "it was changed between two files");
            }
            look_for_gap(file.opening, counter, state);
        }
        for (const auto& entry : gone)
            see({&file, &file.opening}, entry.first, {}, "it was changed between two files");
        is_first_ = false;
        note_track({&file, &file.opening});
    }

    void take(const vassal::GameFile& file, const vassal::Step& step)
    {
        for (const auto& chat : step.chat)
            declarations_.hear(chat, game_, [this](SpaceId hex) { return standing_in(hex); });
        for (const auto& change : step.changes) {
            if (!change.is_undone)
                take_change({&file, &step, &change});
        }
        for (const auto& roll : step.rolls) {
            if (!roll.is_undone)
                add({ClueSort::roll, {&file, &step, nullptr, &roll}}).declared = declarations_.next();
        }
        if (step.turns_track && !step.is_track_undone)
            note_track({&file, &step});
    }

    void take_change(const Happening& happening)
    {
        const auto& change = *happening.change;
        const auto piece = piece_of(change.counter, change.after.face ? change.after : change.before);
        look_for_gap(*happening.step, change.counter, change.after);
        const bool was_dragged = change.cause == vassal::Change::Cause::drag && !change.may_be_sent;
        if (piece)
            see(happening, *piece, change.after,
                was_dragged || !ground_at(*happening.step, change.after) ? "" : "it was not dragged there");
        else if (change.before.spot != change.after.spot)
            evidence_.uncovered.emplace_back(happening, "No rule covers this counter.");
    }

    void look_for_gap(const vassal::Step& step, std::size_t counter, const vassal::CounterState& state)
    {
        if (evidence_.gap.empty() && ground_at(step, state) && mirror_.lacks_factors(*state.face))
            evidence_.gap = "the binding lacks a factor of " + record_.name_of(counter, state);
    }

    void note_track(const Happening& happening)
    {
        const auto& moment = *happening.step->moment;
        if (const auto phase = mirror_.phase_of(moment); phase && moment.turn) {
            evidence_.clues.push_back(
                {.sort = ClueSort::track, .happening = happening, .sending = sending_, .turn = *moment.turn, .phase = *phase});
        }
    }

    /// Only one with a side, and with all that the rules need.
    std::optional<PieceId> piece_of(std::size_t counter, const vassal::CounterState& state)
    {
        const auto [known, is_new] = pieces_.try_emplace(counter);
        if (is_new && state.face) {
            const auto piece = mirror_.piece_for(counter, state);
            if (piece && mirror_.is_covered(counter) && mirror_.factors_lacked(counter).empty()) {
                known->second = piece;
                evidence_.counters[*piece] = counter;
            }
        }
        return known->second;
    }

    std::optional<SpaceId> ground_at(const vassal::Step& step, const vassal::CounterState& state)
    {
        const auto space = state.face && state.spot.is_on_map() ? mirror_.space_at(step, state.spot) : std::nullopt;
        return is_ground(game_.rules().board(), space) ? space : std::nullopt;
    }

    [[nodiscard]] std::vector<PieceId> standing_in(SpaceId hex) const
    {
        std::vector<PieceId> pieces;
        for (const auto& [piece, look] : looks_) {
            if (look.at == hex)
                pieces.push_back(piece);
        }
        return pieces;
    }

    /// The property that turns the piece's back up, if the module names one.
    [[nodiscard]] std::string when_turned(PieceId piece) const
    {
        const auto& back = game_.rules().contents().kinds[game_.position()[piece].kind].back;
        return back ? back->when : "";
    }

    [[nodiscard]] std::vector<std::pair<Sign, Datum>> signs_on(PieceId piece, const vassal::Face& face) const
    {
        const auto& layout = game_.position().layout_of({Holder::Sort::piece, piece.index()});
        std::vector<std::pair<Sign, Datum>> signs;
        const auto when = when_turned(piece);
        const auto is_guess = when.empty() || (when == vassal::flipped && layout.find("reduced"));
        const auto turned = layout.find(is_guess ? "reduced" : when);
        if (const auto is_back_up = face.is_back_up(); turned && is_back_up)
            signs.emplace_back(Sign{*turned}, *is_back_up);
        for (const auto* ties : {&binding_.markers, &binding_.traits}) {
            for (const auto& tie : *ties) {
                const auto slot = layout.find(tie.id);
                const auto figure = slot ? parse_number(face.property(tie.name).value_or("")) : std::nullopt;
                if (slot && figure && layout.slots[*slot].initial.number())
                    signs.emplace_back(Sign{*slot, tie.name}, number_datum(*figure));
            }
        }
        return signs;
    }

    /// Adds a clue for each way in which the piece now looks different.
    void see(const Happening& happening, PieceId piece, const vassal::CounterState& state, const std::string& excuse)
    {
        const auto at = ground_at(*happening.step, state);
        const auto signs = state.face ? signs_on(piece, *state.face) : decltype(Evidence::Look::signs)();
        const auto [entry, is_new] = looks_.try_emplace(piece, Evidence::Look{is_first_ ? at : std::nullopt, signs});
        auto& look = entry->second;
        if (is_new) {
            evidence_.start.resize(std::max(evidence_.start.size(), piece.index() + 1));
            evidence_.start[piece.index()] = look;
            factors_[piece] = state.face ? &mirror_.factors_of(*state.face) : nullptr;
        }
        if (std::exchange(look.at, at) != at) {
            auto& clue = add({.sort = ClueSort::place, .happening = happening, .excuse = excuse, .piece = piece, .to = at});
            for (const auto pixel : happening.change != nullptr ? happening.change->via : std::vector<vassal::Pixel>()) {
                if (const auto stop = ground_at(*happening.step, {{state.spot.map, pixel}, state.face}))
                    clue.via.push_back(*stop);
            }
        }
        // What is done to a counter in the dead pile shows when it returns.
        if (at)
            see_signs({.sort = ClueSort::sign, .happening = happening, .excuse = excuse, .piece = piece}, signs, *state.face);
    }

    void see_signs(const Clue& model, const std::vector<std::pair<Sign, Datum>>& signs, const vassal::Face& face)
    {
        auto& known = looks_.at(model.piece).signs;
        auto& factors = factors_.at(model.piece);
        for (std::size_t place = 0; place < std::min(signs.size(), known.size()); ++place) {
            const auto& [sign, shown] = signs[place];
            if (std::exchange(known[place].second, shown) == shown)
                continue;
            auto& clue = add(model);
            clue.slot = sign.slot;
            clue.shown = shown;
            if (!sign.trait.empty())
                continue;
            factors = &mirror_.factors_of(face);
            clue.factors = entries_for(model.piece, *factors);
            if (when_turned(model.piece) == vassal::flipped)
                clue.excuse = "the module does not say what a counter's back stands for";
        }
        if (factors != &mirror_.factors_of(face) && evidence_.gap.empty())
            evidence_.gap = game_.position()[model.piece].name + " changes its factors by other means than a flip";
    }

    std::vector<Position::Entry> entries_for(PieceId piece, const Assignments& factors)
    {
        const Holder holder{Holder::Sort::piece, piece.index()};
        auto& position = game_.position_to_set();
        const auto mark = position.journal_length();
        Faults misfits;
        position.assign(holder, factors, misfits);
        misfits.refuse_if_blocking();
        std::vector<Position::Entry> entries;
        for (const auto& factor : factors) {
            if (const auto slot = position.layout_of(holder).find(factor.property))
                entries.push_back({Position::Entry::Change::property, holder, *slot, position[piece].properties[*slot]});
        }
        position.roll_back(mark);
        return entries;
    }

    Clue& add(Clue clue)
    {
        const auto player = clue.happening.step->player;
        const bool is_step = clue.happening.step != &clue.happening.file->opening;
        clue.player = player && is_step ? mirror_.side_of(record_.players[*player]) : std::nullopt;
        if (!clue.player && clue.sort == ClueSort::place && clue.to)
            clue.player = game_.position()[clue.piece].side;
        // A log does not say who removed or turned a counter.
        const bool tells_player = clue.player && is_step && (clue.sort == ClueSort::roll || clue.to);
        if (tells_player && std::exchange(sender_, clue.player).value_or(*clue.player) != clue.player)
            ++sending_;
        clue.player = clue.player ? clue.player : sender_;
        clue.sending = sending_;
        return evidence_.clues.emplace_back(std::move(clue));
    }

    const vassal::Record& record_;
    const VassalBinding& binding_;
    Mirror& mirror_;
    Game& game_;
    Evidence evidence_;
    std::map<std::size_t, std::optional<PieceId>> pieces_; ///< by counter
    std::map<PieceId, Evidence::Look> looks_;
    std::map<PieceId, const Assignments*> factors_;
    Declarations declarations_;
    int sending_ = -1;
    std::optional<SideId> sender_;
    bool is_first_ = true;
};

} // namespace

Evidence gather_evidence(const vassal::Record& record, const VassalBinding& binding, Mirror& mirror)
{
    return Gatherer(record, binding, mirror).gather();
}

std::optional<SpaceId> place_shown(const Game& game, PieceId piece)
{
    const auto at = game.position()[piece].at;
    return is_ground(game.rules().board(), at) ? at : std::nullopt;
}

void make_show(Game& game, PieceId piece, std::size_t slot, const Datum& shown)
{
    const Holder holder{Holder::Sort::piece, piece.index()};
    auto& position = game.position_to_set();
    const auto& slots = position.layout_of(holder).slots;
    if (!slots[slot].derived) {
        position.set(holder, slot, shown);
        return;
    }
    // Such as `reduced`, which follows from the steps lost.
    for (std::size_t stored = 0; stored < slots.size(); ++stored) {
        const auto type = slots[stored].property->type;
        for (const bool is_raised : {shown.is_true(), !shown.is_true()}) {
            if (slots[stored].derived || (type != Type::boolean && type != Type::integer))
                continue;
            if (game.property(holder, slot) == shown)
                return;
            const auto mark = position.journal_length();
            position.set(holder, stored, type == Type::boolean ? Datum(is_raised) : Datum(std::int64_t{is_raised ? 1 : 0}));
            if (game.property(holder, slot) != shown)
                position.roll_back(mark);
        }
    }
}

} // namespace provost
