#pragma once

#include "module-format/vassal/record.hpp"

namespace provost::vassal {

/// A nameless counter is told by its folder and picture. Counters of one name are told apart by their folders, or else by
/// numbers. Only what the record shows goes into a tag.
std::vector<Record::Tag> tags_for(const Record& record, Catalog& catalog);

} // namespace provost::vassal
