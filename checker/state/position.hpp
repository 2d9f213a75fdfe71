#pragma once

#include "checker/state/ruleset.hpp"
#include "checker/state/stale_values.hpp"

#include <set>

namespace provost {

struct Piece {
    std::string id;
    std::string name;
    std::size_t kind = 0;
    std::optional<SideId> side;
    std::optional<SpaceId> at; ///< nothing while out of play
    Data properties;
};

/// The pieces and every property. All changes go through a journal, so any of them can be taken back.
class Position {
public:
    static constexpr std::size_t most_pieces = 100'000;

    /// One change, with the value that undoes it or, from `changes_since`, that makes it again.
    struct Entry {
        enum class Change : std::uint8_t { property, place, side, creation };
        Change change;
        Holder holder;
        std::size_t slot = 0; ///< of a creation: how many of its kind have been numbered
        Datum value;
    };

    /// As the scenario opens, before any Lua has run.
    Position(const Ruleset& rules, const Scenario& scenario, Faults& faults);

    [[nodiscard]] const Scenario& scenario() const { return *scenario_; }
    [[nodiscard]] std::optional<int> last_turn() const { return scenario_->turns ? scenario_->turns : rules_->sequence().turns; }

    [[nodiscard]] const Piece& operator[](PieceId id) const { return pieces_[id.index()]; }
    [[nodiscard]] const std::vector<Piece>& pieces() const { return pieces_; }
    [[nodiscard]] const std::vector<PieceId>& pieces_by_id() const { return by_id_; }
    /// In the order of their ids.
    [[nodiscard]] const std::vector<PieceId>& pieces_at(SpaceId space) const { return occupants_[space.index()]; }
    /// How many of a side's pieces of a kind are on the map, and not in a box.
    [[nodiscard]] int count_on_map(SideId side, std::size_t kind) const { return on_map_[side.index()][kind]; }
    /// Whether a piece that is not the side's is in one of the space's neighbours.
    [[nodiscard]] bool has_stranger_beside(SpaceId space, SideId side) const
    {
        return strangers_beside_[side.index()][space.index()] > 0;
    }
    /// No piece of the kind has ever had more in that slot.
    [[nodiscard]] double ceiling_of(std::size_t kind, std::size_t slot) const { return ceilings_[kind][slot]; }
    [[nodiscard]] std::optional<PieceId> find_piece(std::string_view id) const;

    [[nodiscard]] const Layout& layout_of(Holder holder) const;
    [[nodiscard]] const Data& properties_of(Holder holder) const;

    void set(Holder holder, std::size_t slot, Datum value);
    void move(PieceId piece, std::optional<SpaceId> to);
    void set_side(PieceId piece, std::optional<SideId> side);
    /// A name is no part of the game, so this is never rolled back.
    void rename(PieceId piece, std::string name);
    /// Without an id it gets the next free one of its kind.
    PieceId create(std::size_t kind, std::string id, std::string name);
    /// Returns each property with this reset to its default.
    void reset(Reset moment);

    /// Sets properties, or a piece's `at` and `side`, from their words.
    void assign(Holder holder, const Assignments& assignments, Faults& faults);

    [[nodiscard]] std::size_t journal_length() const { return journal_.size(); }
    void roll_back(std::size_t journal_length);
    [[nodiscard]] std::span<const Entry> journal_since(std::size_t journal_length) const
    {
        return std::span(journal_).subspan(journal_length);
    }
    /// Gives one holder's lasting properties the values that they had then, as changes of its own.
    void take_back(Holder holder, std::size_t journal_length);

    /// Puts the pieces back, and takes back all that lasts longer than a phase, as changes of its own. What a piece that had no
    /// such change has done in this phase stays.
    void take_back_outcomes(std::size_t journal_length);

    /// What has changed since, for `catch_up` in a copy of the position as it was then.
    [[nodiscard]] std::vector<Entry> changes_since(std::size_t journal_length) const;
    /// These changes cannot be rolled back.
    void catch_up(const std::vector<Entry>& changes);
    void forget_journal() { journal_ = std::vector<Entry>(); }

    /// For the scripts' cache, which takes them off.
    [[nodiscard]] StaleValues& stale_values() const { return stale_; }

private:
    void restore(const Entry& entry, Datum value);

    /// Gives the old value.
    Datum store(Holder holder, std::size_t slot, Datum value);
    std::optional<SideId> store_side(PieceId piece, std::optional<SideId> side);
    void enlist(std::vector<PieceId>& list, PieceId piece) const;
    void place(PieceId piece, std::optional<SpaceId> to);
    void add_to_count(PieceId piece, int change);
    PieceId add_piece(Piece piece);
    void set_up(const Scenario& scenario, Faults& faults);

    const Ruleset* rules_;
    const Scenario* scenario_;
    std::vector<std::vector<Data>> others_; ///< the properties of the game, the sides and the spaces
    Data of_plain_space_;                   ///< stands for those of each space until one is set, since most never are
    std::vector<Piece> pieces_;
    std::vector<PieceId> by_id_;
    std::vector<std::vector<PieceId>> occupants_;
    std::vector<std::vector<int>> on_map_;           ///< by side and kind
    std::vector<std::vector<int>> strangers_beside_; ///< by side and space
    std::vector<std::vector<double>> ceilings_;      ///< by kind and slot
    std::unordered_map<std::string, PieceId> created_;
    std::vector<std::size_t> created_of_kind_;
    std::map<Reset, std::vector<std::pair<Holder, std::size_t>>> to_reset_; ///< the slots that may not be at their defaults
    std::vector<Entry> journal_;
    mutable StaleValues stale_;
};

} // namespace provost
