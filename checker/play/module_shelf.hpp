#pragma once

#include "checker/replay/history.hpp"
#include "module-format/xml/source.hpp"

namespace provost {

/// What a log's first header asks for, as far as that can be read with no module.
struct Wanted {
    std::string module; ///< empty for a continuation
    std::string version;
    Words variants;
    std::map<std::string, std::string> fingerprints;
    std::string game;
    std::optional<std::int64_t> after;
    bool has_end = false;
};

/// Throws Unusable if it is no log.
Wanted wanted_by(const LogFile& log);

class ModuleMissing : public Unusable {
public:
    using Unusable::Unusable;
};

/// Where the packed samples are installed.
std::filesystem::path samples_folder();
/// The user's own folders of modules and variants, and the samples.
std::vector<std::filesystem::path> usual_module_places();

/// Each place and what is in it, once.
std::vector<std::filesystem::path> files_among(const std::vector<std::filesystem::path>& places);

/// The modules and variant files in some folders, each read when it is first needed.
class ModuleShelf {
public:
    struct Item {
        std::filesystem::path path;
        std::string id; ///< empty if it cannot be read
        std::string name;
        std::string version;
        std::string fingerprint;
        std::string fits; ///< of a variant: a module's id, or "*"
    };

    /// Each is a folder of them, or one itself.
    explicit ModuleShelf(const std::vector<std::filesystem::path>& places);

    /// One of each version and fingerprint.
    std::vector<Item> items();
    /// The module with the variant files that are wanted. Throws ModuleMissing, which says what was found instead.
    std::shared_ptr<const ModuleFiles> open(const Wanted& wanted);
    /// The file of a module or variant. Throws ModuleMissing.
    std::filesystem::path find(const std::string& id, const Wanted& wanted, bool is_variant);

private:
    const Item& item_at(const std::filesystem::path& path);

    std::vector<std::filesystem::path> paths_;
    std::map<std::filesystem::path, Item> items_;
    std::map<std::vector<std::filesystem::path>, std::shared_ptr<const ModuleFiles>>
        opened_; ///< by the module's path and its variants'
};

/// The files of those that are wanted and in the usual places. Throws ModuleMissing for one that is there with other rules.
std::vector<std::filesystem::path> installed_variants_lacked_by(const Module& module, const Wanted& wanted);

} // namespace provost
