#pragma once

#include "module-format/vassal/counter_groups.hpp"

namespace provost {

/// What a binding says of a piece, by how it looks.
class BoundCounters {
public:
    /// Both must outlive it.
    BoundCounters(const VassalBinding& binding, vassal::Catalog& catalog);

    /// The last entry that holds it; null if none does.
    [[nodiscard]] const VassalBinding::Units* units_of(const vassal::Face& face) const;
    /// Those of its name, or else of the uppermost picture that has any.
    [[nodiscard]] const Assignments& factors_of(const vassal::Face& face) const;

private:
    const VassalBinding& binding_;
    vassal::Catalog& catalog_;
    std::unordered_map<std::string, const Assignments*> by_picture_;
    std::unordered_map<std::string, const Assignments*> by_name_;
};

} // namespace provost
