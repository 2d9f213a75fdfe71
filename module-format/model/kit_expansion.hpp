#pragma once

#include "module-format/model/module.hpp"

namespace provost {

/// The shipped kits that the module has none in place of, and then its own.
std::vector<const Kit*> kits_of(const Module& module);
std::vector<const Kit*> kits_of(std::span<const ShippedKit> shipped, const std::vector<Kit>& own_kits);
const Kit* find_kit(const Module& module, std::string_view id);

struct KitFamily {
    std::string name;
    std::vector<const Kit*> kits;
};
/// In the order of each family's first kit.
std::vector<KitFamily> by_family(const std::vector<const Kit*>& kits);

/// The options of a <where>.
const std::vector<KitOption>& condition_options(const Module& module);

/// Whether each test holds: `enter=stop,free`, `stacks` for one that is answered or has entries,
/// `ranged.support` for an entry with that answer, any of these after a `!`, or several of those with `|` between them, of which
/// one must hold.
bool meets(std::string_view tests, const Kit& kit, const KitUse& use);

/// Folds the amendments into what they amend. Then it puts what the kits make ahead of the module's own parts.
void expand_kits(const Module& module, Contents& contents, Faults& faults);

/// All that the kits make for the module, and for it with each variant. Some parts come more than once.
Contents made_by_kits(const Module& module);

} // namespace provost
