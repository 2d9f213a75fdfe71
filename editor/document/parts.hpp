#pragma once

// What can be done to any part. Each edit moves the transaction's focus to its result, and throws Unusable if it cannot be done.

#include "editor/document/project.hpp"

namespace provost::editor {

/// The elements that can be added to this one now.
Words addable_to(const Project& project, const Part& parent);

/// A new part, filled in so that it is sound as it stands wherever that is possible.
Address add_part(Transaction& transaction, const Address& parent, const std::string& element);
void duplicate_part(Transaction& transaction, const Address& address);
/// Placements, connections and the like that mean nothing without it go too. A rule that names it is left for Problems to show.
void delete_part(Transaction& transaction, const Address& address);
/// In the place of what the back showed. Its own colours, and when it is turned up, stay.
void copy_front_to_back(Transaction& transaction, const Address& kind);
/// Past the next (1) or the last (-1) of its siblings.
void move_part(Transaction& transaction, const Address& address, int step);

/// Whether its id was made by the editor, and may follow its name.
bool has_placeholder_id(const Element& element);
/// `wanted`, or the like of it that no rival of such an element has.
std::string free_id(const Transaction& transaction, const std::string& element, const std::string& wanted);

/// Takes spaces that no longer exist out of terrain, features, connections and scenarios.
void forget_spaces(Transaction& transaction, const std::set<std::string>& spaces);

/// Whether a variant can replace or add to such a part.
bool can_override(const Element& element);
/// Gives the variant a copy that replaces the original or, for a map, kind or scenario, a part that adds to it.
void override_part(Transaction& transaction, const Address& variant, Element original);
void delete_rule_in(Transaction& transaction, const Address& variant, const std::string& rule);

/// Puts a file from the disk into the module, and gives its name there. A file that is already there keeps its name.
std::string add_file(Transaction& transaction, const std::filesystem::path& path, std::string bytes);
/// Parts that name it follow.
void rename_file(Transaction& transaction, const std::string& from, const std::string& to);

} // namespace provost::editor
