#pragma once

// Adding kits, their entries and their conditions. Each moves the transaction's focus to what it adds.

#include "editor/document/fields.hpp"

namespace provost::editor {

/// Those that a module or variant does not yet use or amend itself.
std::vector<const Kit*> kits_to_add(const Module& module, const Source& source, const Address& holder);

/// With the kits that it needs, and a guess at each answer that must be given. Where the kit is in use, it is amended.
Address add_kit(Transaction& transaction, const Address& holder, const Kit& kit);
Address add_entry(Transaction& transaction, const Address& use, const KitTable& table);
/// To an entry, or in the place of a condition. Throws Unusable for an answer that does not fit.
void set_condition(Transaction& transaction, const Address& entry_or_condition, const Fields& answers);

/// Calls `visit` with each answer within a <use>, and the option that it is to.
void visit_answers(const Module& module, Element& use, const std::function<void(const KitOption&, std::string&)>& visit);

} // namespace provost::editor
