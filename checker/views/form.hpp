#pragma once

#include "module-format/base/text.hpp"

#include <functional>
#include <map>

namespace provost {

/// Questions for a dialog, and what becomes of the answers.
struct Form {
    struct Field {
        enum class Entry : std::uint8_t { line, choice, flag };

        std::string key;
        std::string label;
        Entry entry = Entry::line;
        std::string value; ///< of a flag, "true" or "false"
        std::string help;
        Words choices;
        Words captions;                                ///< what the choices are shown as, if not as themselves
        std::pair<std::string, std::string> only_with; ///< the key and value of the choice that makes it matter, if one does
    };
    /// One for each field, by its key.
    using Answers = std::map<std::string, std::string>;

    std::string title;
    std::vector<Field> fields;
    /// Throws Unusable, and the form then stays open.
    std::function<void(const Answers&)> take;
};

} // namespace provost
