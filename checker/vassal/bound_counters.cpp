#include "checker/vassal/bound_counters.hpp"

#include <ranges>

namespace provost {

BoundCounters::BoundCounters(const VassalBinding& binding, vassal::Catalog& catalog) : binding_(binding), catalog_(catalog)
{
    for (const auto& factors : binding.factors) {
        if (factors.picture.empty())
            by_name_[fold(trim(factors.counter))] = &factors.values;
        else
            by_picture_[vassal::picture_key(factors.picture)] = &factors.values;
    }
}

const VassalBinding::Units* BoundCounters::units_of(const vassal::Face& face) const
{
    const auto* slot = binding_.units.empty() ? nullptr : catalog_.source_of(face);
    for (const auto& units : std::views::reverse(binding_.units)) {
        if (vassal::is_in_group(units.group, face, slot, catalog_))
            return &units;
    }
    return nullptr;
}

const Assignments& BoundCounters::factors_of(const vassal::Face& face) const
{
    static const Assignments none;
    if (const auto named = by_name_.empty() ? by_name_.end() : by_name_.find(fold(trim(face.type->name)));
        named != by_name_.end())
        return *named->second;
    const auto stickers = by_picture_.empty() ? std::vector<vassal::Sticker>() : face.stickers();
    for (const auto& sticker : std::views::reverse(stickers)) {
        if (const auto found = by_picture_.find(vassal::picture_key(sticker.image)); found != by_picture_.end())
            return *found->second;
    }
    return none;
}

} // namespace provost
