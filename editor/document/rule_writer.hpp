#pragma once

#include "editor/document/fields.hpp"

namespace provost::editor {

/// Adds the gallery's XML to a module or variant. In that XML, $name stands for what `let` gave it.
class RuleWriter {
public:
    RuleWriter(Transaction& transaction, Address parent, const Fields& answers);

    /// The value must be an id, a number or text that has been made safe for XML and Lua.
    void let(const std::string& name, const std::string& value) { names_[name] = value; }

    /// Each element takes the place of any that has its id.
    void put(const std::string& xml);
    /// Each is added only if nothing has its id.
    void ensure(const std::string& xml);
    /// Takes away a rule that an earlier answer made.
    void drop(const std::string& rule);

    /// Finds the action that moves a piece along a path, or adds one. It gives $move, $unit and $path.
    void ensure_movement();
    /// Gives the path's `cost` or `limit` this Lua, which calls `value`. Throws Unusable if it has other Lua.
    void ensure_path_uses(const std::string& attribute, const std::string& value, const std::string& lua);

    // These read an answer, and throw Unusable if it does not fit.
    [[nodiscard]] std::string number(const std::string& key) const;
    /// Lua for a numeric property of `unit`: 0 where its kind has none.
    [[nodiscard]] std::string reading_of(const std::string& key) const;
    [[nodiscard]] bool is_on(const std::string& key) const { return value_of(answers_, key) == "true"; }

private:
    [[nodiscard]] std::vector<Element> elements_of(std::string xml) const;
    [[nodiscard]] std::string label_of(const std::string& key) const;
    [[nodiscard]] bool exists(const Element& element) const;

    Transaction& transaction_;
    Address parent_;
    const Fields& answers_;
    std::map<std::string, std::string> names_;
};

/// The action whose path starts at one of its pieces, with that path; nulls if there is none.
std::pair<const Action*, const Param*> movement_of(const Contents& contents);

/// The phases whose ids or names hold one of these words, or failing that all in which a side acts.
Words phases_like(const Contents& contents, const Words& words);

} // namespace provost::editor
