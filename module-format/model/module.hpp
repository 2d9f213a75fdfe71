#pragma once

#include "module-format/model/logic.hpp"

#include <functional>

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
    std::vector<KitUse> uses;
    std::vector<Need> needs;
    std::vector<Origin> answer_origins; ///< once composed: what `origin` counts through in the kits' Lua
};

/// One mechanism of a game, written once. Its parts are patterns, which a module's answers fill in.
struct Kit : Named {
    int version = 1;
    std::string family; ///< the heading under which it is listed
    std::string about;
    Words needs;
    std::vector<KitOption> options;
    std::vector<KitTable> tables;
    Contents contents;
};

/// A kit that comes with Provost. To read them all takes longer than to check a game, so each is read when it is first wanted.
struct ShippedKit {
    std::string id;
    std::function<const Kit&()> read;
};

/// Which rules a module or a variant file holds.
struct Edition {
    std::string version;
    std::string fingerprint;
    Words corrects;                 ///< earlier versions, whose logs it judges unless they pin their rules
    std::string former_fingerprint; ///< with its picture charts, as logs of format 1 may have it

    [[nodiscard]] bool has_fingerprint(const std::string& word) const
    {
        return !word.empty() && (word == fingerprint || word == former_fingerprint);
    }
    [[nodiscard]] bool serves_version(const std::string& word) const
    {
        const auto is_it = [&](const std::string& own) { return fold(own) == fold(word); };
        return word.empty() || is_it(version) || std::ranges::any_of(corrects, is_it);
    }
};

/// Only a variant file has an edition; the module's covers the others.
struct Variant : Named, Edition {
    std::string module; ///< of a variant file: the module that it fits, or "*"
    bool by_default = false;
    Words needs;
    Words excludes;
    Contents contents;
    std::string about;
    Words needs_one;             ///< of which at least one must be in force
    bool is_recommended = false; ///< a new game starts with it
};

struct Module : Named, Edition {
    std::string about;
    Contents contents;
    std::vector<Variant> variants;            ///< its own, then those from variant files
    std::vector<Example> examples;            ///< its own and its variants'
    std::optional<Code> checklist;            ///< the text of checklist.tsv
    std::vector<Kit> kits;                    ///< its own and its variants'
    std::span<const ShippedKit> shipped_kits; ///< empty if it uses no kit
    /// The components that its examples are played with, where those are not its own.
    std::optional<Contents> drill_ground;
};

} // namespace provost
