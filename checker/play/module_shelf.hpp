#pragma once

#include "checker/replay/history.hpp"
#include "module-format/xml/source.hpp"

namespace provost {

/// What a log's first header and its upgrades ask for, as far as that can be read with no module.
struct Wanted {
    std::string module; ///< empty for a continuation
    std::string version;
    Words variants;
    std::map<std::string, std::string> fingerprints;
    std::string game;
    std::optional<std::int64_t> after;
    bool has_end = false;
    std::map<std::string, std::pair<std::int64_t, Upgrade>> upgrades; ///< the last of each id, with its move

    /// Those of another file of the game, where they are later. `version` and `fingerprints` follow them.
    void take_upgrades(const Wanted& other);
    [[nodiscard]] bool is_served_by(const std::string& id, const Edition& edition) const;
};

/// Throws Unusable if it is no log.
Wanted wanted_by(const LogFile& log);
/// Of one game's files. It names no module if they cannot be read, since reading them whole will say more.
Wanted wanted_by(const std::vector<LogFile>& logs);

class ModuleMissing : public Unusable {
public:
    using Unusable::Unusable;
};

/// Where the packed samples are installed.
std::filesystem::path samples_folder();
std::filesystem::path manual_folder();
/// The user's own folders of modules and variants, and the samples.
std::vector<std::filesystem::path> usual_module_places();

/// Each place and what is in it, once.
std::vector<std::filesystem::path> files_among(const std::vector<std::filesystem::path>& places);

/// The modules and variant files in some folders, each read when it is first needed.
class ModuleShelf {
public:
    struct Item : Edition {
        std::filesystem::path path;
        std::string id; ///< empty if it cannot be read
        std::string name;
        std::string fits; ///< of a variant: a module's id, or "*"
        std::vector<std::filesystem::path> earlier;
        Words own_variants; ///< the folded ids of those in its file
    };

    /// Each is a folder of them, or one itself.
    explicit ModuleShelf(const std::vector<std::filesystem::path>& places);

    /// One of each version and fingerprint, without the earlier editions that modules carry.
    std::vector<Item> items();
    const Item& item_at(const std::filesystem::path& path);
    /// To be searched after the rest.
    void add(const std::filesystem::path& place);
    /// The module with the variant files that are wanted. Throws ModuleMissing, which says what was found instead.
    std::shared_ptr<const ModuleFiles> open(const Wanted& wanted);
    /// The file of a module or variant, which may be an earlier edition inside a module. Throws ModuleMissing.
    std::filesystem::path find(const std::string& id, const Wanted& wanted, bool is_variant);

private:
    std::vector<std::filesystem::path> paths_;
    std::map<std::filesystem::path, Item> items_;
    /// By the paths of the variants and the module, and the version for which those variants are wanted.
    std::map<std::pair<std::vector<std::filesystem::path>, std::string>, std::shared_ptr<const ModuleFiles>> opened_;
};

/// The module and the variant files, each in the edition that is wanted if the module carries that. Throws Unusable.
ModuleFiles open_edition(const std::filesystem::path& module, std::vector<std::filesystem::path> variants, const Wanted& wanted);

/// The files of those that are wanted and in the usual places. Throws ModuleMissing for one that is there with other rules.
std::vector<std::filesystem::path> installed_variants_lacked_by(const Module& module, const Wanted& wanted);

} // namespace provost
