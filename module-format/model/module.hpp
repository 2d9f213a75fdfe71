#pragma once

#include "module-format/model/logic.hpp"

namespace provost {

/// All that a module or a variant can hold, in document order.
struct Contents {
    std::vector<Side> sides;
    std::vector<Property> properties;
    std::optional<Sequence> sequence;
    std::vector<Map> maps;
    std::vector<Kind> kinds;
    std::vector<Counter> counters;
    std::vector<Chart> charts;
    std::vector<Scenario> scenarios;
    std::vector<Code> scripts;
    std::vector<Setting> settings;
    std::vector<Value> values;
    std::vector<Event> events;
    std::vector<Action> actions;
    std::vector<Rule> rules;
    std::vector<Deletion> deletions;
    std::vector<VassalBinding> bindings;
};

struct Variant : Named {
    std::string module;      ///< of a variant file: the module that it fits, or "*"
    std::string fingerprint; ///< of a variant file; the module's covers the others
    bool by_default = false;
    Words needs;
    Words excludes;
    Contents contents;
    std::string about;
    Words needs_one; ///< of which at least one must be in force
};

struct Module : Named {
    std::string version;
    std::string fingerprint;
    std::string about;
    Contents contents;
    std::vector<Variant> variants; ///< its own, then those from variant files
    std::vector<Example> examples; ///< its own and its variants'
    std::optional<Code> checklist; ///< the text of checklist.tsv
};

} // namespace provost
