#pragma once

#include "editor/document/project.hpp"

namespace provost::editor {

/// New ids by their old ones.
using Renaming = std::map<std::string, std::string>;

/// Gives a part a new id, and follows it through attributes, faces, charts, Lua, messages and the moves of examples. Where the
/// old word may mean something else it is left, and the transaction's remarks say where. Throws Unusable if the id cannot be
/// used.
void rename_part(Transaction& transaction, const Address& address, const std::string& id);

/// The same for many ids of one sort at once, with no check.
void rename_all(Transaction& transaction, const std::string& sort, const Renaming& renaming);
/// The same within one element, which need not be in the module yet.
void rename_within(Transaction& transaction, Element& element, const std::string& sort, const Renaming& renaming);

} // namespace provost::editor
