#pragma once

// What a player teaches Provost about a VASSAL module. It is saved as an ordinary variant file, which holds no art.

#include "checker/vassal/vassal_check.hpp"

namespace provost {

/// A VASSAL module, with the ids that a variant knows its maps and sides by.
struct BindableModule {
    /// Throws Unusable.
    explicit BindableModule(const std::filesystem::path& path, const std::vector<std::filesystem::path>& extensions = {});
    BindableModule(const BindableModule&) = delete;
    BindableModule& operator=(const BindableModule&) = delete;

    vassal::Package package;
    mutable vassal::Catalog catalog;
    ModuleFiles files;
};

/// A face by its picture, or a counter by its name where its picture does not tell it from others.
struct FaceKey {
    std::string picture;
    std::string name;

    auto operator<=>(const FaceKey&) const = default;
};

struct PaintedTerrain {
    enum class Sort : std::uint8_t { hex, road, hexside };

    std::string name;
    Sort sort = Sort::hex;
    std::optional<double> cost; ///< nothing where no unit may go; a hexside's is added to the hex's
    std::string color;
    std::map<std::string, std::set<std::string>> places; ///< by map: hexes, or pairs of them as "a/b"
};

struct BindingDraft {
    Words sides;
    std::map<std::string, std::string> players; ///< the side of a player, or of one of VASSAL's, by his name or its
    std::vector<VassalBinding::Units> units;    ///< with their sides by name
    Words factors{"Movement allowance"};        ///< the first is the movement allowance
    std::map<FaceKey, Words> values;            ///< one for each factor, or fewer
    double best_case = 1;                       ///< the least that a hex can cost
    std::vector<PaintedTerrain> terrains;
    bool covers_moves = false;  ///< no unit ever goes further than its allowance
    bool covers_owners = false; ///< nobody ever moves the other side's units
    std::vector<VassalBinding::Acceptance> acceptances;
    std::optional<Source> file; ///< that it was read from; whatever else a designer has put in it is kept

    /// Of the last entry that holds the slot's piece. Empty if it is no unit.
    [[nodiscard]] std::string side_of(const vassal::Slot& slot, vassal::Catalog& catalog) const;
    /// Throws Unusable for an allowance that is no number.
    void set_value(const FaceKey& face, std::size_t factor, const std::string& text);
    /// The factor of this name, which is added if it is new.
    std::size_t factor_called(const std::string& name);
    /// The same for a terrain.
    PaintedTerrain& terrain_called(const std::string& name, PaintedTerrain::Sort sort);
    /// One space, or for a road or a hexside two neighbours. A null terrain rubs out all that is there.
    void paint(PaintedTerrain* terrain, const Board& board, SpaceId space, std::optional<SpaceId> neighbor = std::nullopt);
};

/// With the sides and the units guessed, and any allowances that markers give. The record may be null.
BindingDraft first_draft(const BindableModule& module, const vassal::Record* record);

/// A line of the table of factors: all the counters that have one face.
struct FaceRow {
    FaceKey key;
    std::size_t face = 0; ///< 0 for a front, 1 for a back, and so on
    std::vector<const vassal::Slot*> slots;
};

/// Those of the units, or with `of_all` of every counter, in the order of the module's palettes.
std::vector<FaceRow> face_rows(const BindableModule& module, const BindingDraft& draft, bool of_all = false);

/// "2", "0,5", "1/4" or "½". Nothing for "P" or "prohibited". Throws Unusable for anything else.
std::optional<double> cost_in(const std::string& text);
/// As a fraction where it is a simple one.
std::string cost_in_words(std::optional<double> cost);
/// "8", "[8]" or "8*". Nothing for a negative one, which is some code of its designer's.
std::optional<double> allowance_in(std::string_view text);

/// What it holds and what it lacks, a sentence each.
Words describe(const BindingDraft& draft, const BindableModule& module);

} // namespace provost
