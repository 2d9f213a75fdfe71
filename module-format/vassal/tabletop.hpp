#pragma once

#include "module-format/vassal/piece.hpp"

#include <deque>
#include <set>

namespace provost::vassal {

struct Spot {
    static constexpr int no_map = -1;

    int map = no_map; ///< its place among the names of maps
    Pixel at;

    [[nodiscard]] bool is_on_map() const { return map != no_map; }
    auto operator<=>(const Spot&) const = default;
};

/// What keeps a counter from being seen.
enum class Cover : std::uint8_t { none, mask, deck, hand };

/// A counter at one moment. With no face it is not in the game.
struct CounterState {
    Spot spot;
    std::shared_ptr<const Face> face;
    Cover cover = Cover::none;

    [[nodiscard]] bool is_on_show() const { return spot.is_on_map() && cover != Cover::hand; }
    /// It cannot be told from the others in its deck or hand, so nothing may link what it does with what it did.
    [[nodiscard]] bool is_shuffled_in() const { return cover == Cover::deck || cover == Cover::hand; }
};

/// What a piece's own traits tell of its moves.
struct Tracks {
    bool is_marked_moved = false;
    std::vector<Pixel> trail;
    std::string mat; ///< the id of the one that it lies on
    Words sent_from; ///< for each Send to Location, as "map;x;y"
};

/// VASSAL writes who hid a piece as his password or his side. A face holds only a key to that.
class Keyring {
public:
    void add_password(const std::string& password) { passwords_.insert(password); }
    [[nodiscard]] const std::set<std::string>& passwords() const { return passwords_; }

    /// The state of what this owner has hidden.
    std::string key_for(const std::string& owner);
    [[nodiscard]] const std::string& owner_of(const std::string& key) const { return owners_.at(key); }

private:
    std::set<std::string> passwords_;
    std::map<std::string, std::string> keys_;
    std::map<std::string, std::string> owners_;
};

/// The pieces of a VASSAL game, changed by its commands exactly as VASSAL changes them. A piece in a stack is wherever that is.
class Tabletop {
public:
    struct Touched {
        std::string id;
        CounterState before;
        CounterState after;
        Tracks tracks_before;
        Tracks tracks_after;
        bool touches_deck = false;
    };

    /// A map that the module lacks is added to the names, which start as the module's. Passwords that turn up are added too.
    Tabletop(const BuildFile& build, Catalog& catalog, Words& map_names, Keyring& keyring)
        : build_(build), catalog_(catalog), map_names_(map_names), keyring_(keyring)
    {
    }

    // Each takes its command without the first two letters.
    void add(std::string_view fields);
    void remove(std::string_view fields);
    void change(std::string_view fields);
    /// Gives the password of the player who moved.
    std::string move(std::string_view fields);

    /// The counters that may have changed since the last call.
    std::vector<Touched> take_touched();
    /// All counters, each stack from the bottom up. One that is on no map keeps its last pixel.
    [[nodiscard]] std::vector<std::pair<std::string, CounterState>> counters() const;

private:
    struct Thing {
        enum class Sort : std::uint8_t { counter, stack, deck };

        Sort sort = Sort::counter;
        std::string id;
        Spot spot;
        bool is_listed = false; ///< among its map's own pieces
        bool is_removed = false;
        bool is_touched = false;
        bool is_face_down = false; ///< of a deck
        Tracks tracks;
        std::size_t arrival = 0;
        std::optional<Spot> indexed_at;
        Thing* parent = nullptr;
        std::vector<Thing*> members;
        std::vector<Thing*> strays; ///< left out of a new state, but still where the stack is
        Face written;               ///< with its prototypes as the file has them
        std::shared_ptr<const Face> face;
    };

    [[nodiscard]] Thing* find(std::string_view id) const;
    int map_called(std::string_view name);
    static Spot spot_of(const Thing& thing) { return thing.parent != nullptr ? thing.parent->spot : thing.spot; }
    static bool is_in_deck(const Thing& thing) { return thing.parent != nullptr && thing.parent->sort == Thing::Sort::deck; }
    static Cover cover_of(const Thing& thing);
    static CounterState state_of(const Thing& thing);
    void touch(Thing& thing);
    void reindex(Thing& thing);

    void put_on_map(Thing& thing, Spot spot);
    void take_off_list(Thing& thing);
    void leave_parent(Thing& thing);
    void insert(Thing& stack, Thing& thing, std::size_t place);
    Thing& stack_around(Thing& thing, Spot spot);
    void merge(Thing& fixed, Thing& moving);
    Thing* partner_at(Spot spot, const Thing& moving);
    [[nodiscard]] std::size_t layer_of(const Thing& thing, int map) const;
    [[nodiscard]] bool map_stacks(int map) const;

    static void read_tracks(Thing& counter, const Words& states, const Words& old_states);
    void set_counter(Thing& counter, std::string_view state, std::optional<std::string_view> old);
    void set_stack(Thing& stack, std::string_view state, std::optional<std::string_view> old);
    void discard(Thing& thing);

    const BuildFile& build_;
    Catalog& catalog_;
    Words& map_names_;
    Keyring& keyring_;
    std::deque<Thing> things_;
    std::unordered_map<std::string_view, Thing*> by_id_;
    std::map<Spot, std::vector<Thing*>> by_spot_; ///< all that another piece could join
    std::vector<std::pair<Thing*, Touched>> touched_;
    std::size_t arrivals_ = 0;
};

} // namespace provost::vassal
