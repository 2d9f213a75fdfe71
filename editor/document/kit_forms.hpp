#pragma once

// The forms of a module's kits, which are built from the kits' own options.

#include "editor/document/fields.hpp"

namespace provost::editor {

/// What a <use>, one of its entries or one of their conditions answers.
struct Questions {
    const Kit* kit = nullptr;
    const KitTable* table = nullptr; ///< null for the <use> itself
    std::span<const KitOption> options;
    std::string title;
    std::string help;
};

/// Nothing for any other part, or if the kit or table is unknown.
std::optional<Questions> questions_of(const Module& module, const Source& source, const Address& address);

/// With the answers in force, and without the options that those leave no use for.
Fields kit_fields(const Project& project, const Part& part, const Questions& questions);
/// All that a condition can ask, with nothing answered unless a condition is given.
Fields condition_fields(const Project& project, const Part& beside, const Element* condition = nullptr);
/// Throws Unusable if the answer does not fit.
void set_answer(Transaction& transaction, const Address& address, const Field& field, const std::string& value);

/// "the defender is in Town", or the like.
std::string condition_in_words(const Project& project, const Part& condition);

/// The rules in force that a <use> makes or amends.
std::vector<Rule> rules_made_by(const Project& project, const Part& use);

} // namespace provost::editor
