#include "module-format/model/kit_expansion.hpp"

#include "module-format/model/kit_words.hpp"
#include "module-format/model/references.hpp"

#include <fmt/core.h>

#include <set>

namespace provost {
namespace {

/// Fills in a kit's patterns, for the whole use or for one of its entries.
class PatternFiller {
public:
    PatternFiller(const Module& module, const Contents& game, const KitUse& use)
        : module_(module), game_(game), use_(use), kit_(*find_kit(module, use.kit))
    {
    }

    void make(Contents& made)
    {
        append(made.scripts, kit_.contents.scripts);
        append(made.events, kit_.contents.events);
        for (auto value : kit_.contents.values) {
            if (fill(value.base))
                made.values.push_back(std::move(value));
        }
        make_each(kit_.contents.properties, made.properties);
        make_each(kit_.contents.actions, made.actions);
        make_each(kit_.contents.rules, made.rules);
    }

private:
    template <class Part>
    void make_each(const std::vector<Part>& patterns, std::vector<Part>& made)
    {
        const auto make_one = [&](Part part) {
            // Several entries may name one property.
            if (is_wanted(part.proviso) && fill(part) &&
                (entry_ == nullptr || !std::is_same_v<Part, Property> || find_id(made, part.id) == nullptr))
                made.push_back(std::move(part));
        };
        for (const auto& pattern : patterns) {
            entry_ = nullptr;
            number_ = 0;
            if (pattern.proviso.for_each.empty())
                make_one(pattern);
            for (const auto& entry : use_.entries) {
                if (entry.table != pattern.proviso.for_each || find_id(kit_.tables, entry.table) == nullptr)
                    continue;
                entry_ = &entry;
                ++number_;
                make_one(pattern);
            }
        }
    }

    [[nodiscard]] bool is_wanted(const Proviso& proviso) const { return meets(proviso.only_if, kit_, use_); }

    /// An entry's options hide the kit's. Nothing if the option is left open.
    template <class Spell>
    [[nodiscard]] std::optional<std::string> answer(const std::string& name, Spell spell) const
    {
        const auto* own = entry_ != nullptr ? find_id(find_id(kit_.tables, entry_->table)->options, name) : nullptr;
        const auto* option = own != nullptr ? own : find_id(kit_.options, name);
        if (option == nullptr)
            return "$" + name;
        const auto text = (own != nullptr ? entry_->answers : use_.answers).to(*option);
        const bool is_no = option->sort == KitOption::Sort::boolean && text != "true";
        return text.empty() || is_no ? std::nullopt : std::optional<std::string>(spell(*option, text));
    }

    bool fill(Code& code) const
    {
        const auto filled = fill_blanks(code.text, [this](const std::string& name) {
            if (name != "entry" || entry_ == nullptr)
                return answer(name, answer_as_lua);
            return std::optional(
                fmt::format("kits.{}.entries.{}[{}]", lua_name_of(kit_.id), lua_name_of(entry_->table), number_));
        });
        code.text = filled.value_or("");
        return filled.has_value();
    }

    [[nodiscard]] std::optional<std::string> filled_plainly(const std::string& pattern) const
    {
        return fill_blanks(pattern, [this](const std::string& name) {
            return answer(name, [](const KitOption& /*option*/, const std::string& text) { return text; });
        });
    }

    /// A list that is left open is any phase. A phase that does not exist is reported with the answer that names it.
    void fill_phases(Words& phases) const
    {
        phases = split_words(filled_plainly(join(phases, " ")).value_or(""));
        std::erase_if(phases, [this](const std::string& id) {
            return id != "decision" && (!game_.sequence || find_id(game_.sequence->phases, id) == nullptr);
        });
    }

    /// Without the sentences that speak of an open option.
    [[nodiscard]] std::string filled_prose(const std::string& pattern) const
    {
        const auto word = [this](const std::string& name) {
            if (name == condition_table && entry_ != nullptr)
                return std::optional(conditions_as_prose(entry_->conditions, module_, game_));
            if (find_id(kit_.tables, name) != nullptr && find_id(kit_.options, name) == nullptr && entry_ == nullptr)
                return meets(name, kit_, use_) ? std::optional<std::string>("") : std::nullopt;
            return answer(
                name, [this](const KitOption& option, const std::string& text) { return answer_as_prose(option, text, game_); });
        };
        std::string text;
        for (const auto& sentence : split(pattern, '|'))
            text += fill_blanks(sentence, word).value_or("") + " ";
        return single_spaced(text);
    }

    bool fill(Property& property) const
    {
        const auto id = filled_plainly(property.id);
        property.id = id.value_or("");
        property.is_of_kit = true;
        property.name = filled_plainly(property.name).value_or(property.id);
        property.origin = entry_ != nullptr ? entry_->answers.origin : property.origin;
        return id && fill(property.derived);
    }

    bool fill(Action& action) const
    {
        fill_phases(action.during);
        action.text = filled_prose(action.text);
        std::erase_if(action.params, [this](const Param& param) { return !is_wanted(param.proviso); });
        return fill(action.effect);
    }

    /// "for towns" by its id, or else "since the defender is in Town".
    [[nodiscard]] std::string reason_of_entry() const
    {
        if (!entry_->id.empty())
            return "for " + spoken(entry_->id);
        const auto prose = conditions_as_prose(entry_->conditions, module_, game_);
        constexpr std::string_view lead = " if ";
        return prose.starts_with(lead) ? "since " + prose.substr(lead.size(), prose.find(", unless ") - lead.size())
                                       : "by the rule";
    }

    bool fill(Clause& clause) const
    {
        fill_phases(clause.during);
        if (clause.why.empty() && entry_ != nullptr && clause.sort == Clause::Sort::modify)
            clause.why = reason_of_entry();
        return is_wanted(clause.proviso) && fill(clause.body) && fill(clause.when) && fill(clause.each_list);
    }

    bool fill(Rule& rule) const
    {
        rule.origin = entry_ != nullptr ? entry_->answers.origin : use_.origin;
        rule.cite = entry_ != nullptr && !entry_->cite.empty() ? entry_->cite : use_.cite;
        rule.text = entry_ != nullptr && !entry_->text.empty() ? entry_->text : filled_prose(rule.text);
        if (entry_ != nullptr)
            rule.id += "-" + (entry_->id.empty() ? std::to_string(number_) : entry_->id);
        for (const auto& wording : use_.wordings) {
            if (wording.rule == rule.id && !wording.cite.empty())
                rule.cite = wording.cite;
            if (wording.rule == rule.id && !wording.text.empty())
                rule.text = wording.text;
        }
        std::vector<Clause> clauses;
        for (auto& clause : rule.clauses) {
            if (fill(clause))
                clauses.push_back(std::move(clause));
        }
        rule.clauses = std::move(clauses);
        return true;
    }

    const Module& module_;
    const Contents& game_;
    const KitUse& use_;
    const Kit& kit_;
    const KitEntry* entry_ = nullptr;
    int number_ = 0; ///< of the entry in its table, from 1
};

bool is_same_entry(const KitEntry& a, const KitEntry& b, const Kit& kit)
{
    const auto* table = a.table == b.table ? find_id(kit.tables, a.table) : nullptr;
    const auto* key = table != nullptr ? find_id(table->options, table->key) : nullptr;
    return table != nullptr && ((!a.id.empty() && a.id == b.id) || (key != nullptr && a.answers.to(*key) == b.answers.to(*key)));
}

void amend_use(KitUse& use, const KitUse& change, const Kit& kit, Faults& faults)
{
    append(use.answers.given, change.answers.given);
    append(use.wordings, change.wordings);
    for (auto entry : change.entries) {
        const auto old = std::ranges::find_if(use.entries, [&](const KitEntry& each) { return is_same_entry(each, entry, kit); });
        entry.cite = entry.cite.empty() ? change.cite : entry.cite;
        if (old == use.entries.end() && entry.is_dropped)
            faults.add(entry.answers.origin, fmt::format("There is no such <{}> to drop.", entry.table), "Give its id.");
        else if (old == use.entries.end())
            use.entries.push_back(std::move(entry));
        else if (entry.is_dropped)
            use.entries.erase(old);
        else
            *old = std::move(entry);
    }
}

/// The editor hides an option that the other answers leave no use for, so what it was once given must not count.
void drop_idle_answers(KitUse& use, const Kit& kit)
{
    for (const auto& option : kit.options) {
        if (!meets(option.only_if, kit, use))
            std::erase_if(use.answers.given, [&](const Assignment& answer) { return answer.property == option.id; });
    }
}

/// Null, with a fault, if there is none to use.
const Kit* kit_for(const KitUse& use, const Module& module, Faults& faults)
{
    const auto* kit = find_kit(module, use.kit);
    if (kit == nullptr) {
        Words known;
        for (const auto* each : kits_of(module))
            known.push_back(each->id);
        faults.add_unknown(use.origin, "kit", use.kit, known);
    } else if (use.version ? *use.version != kit->version : !use.amends) {
        faults.add(use.origin,
                   fmt::format("This Provost has version {} of the kit {}, and the module {}.", kit->version, kit->id,
                               use.version ? fmt::format("asks for version {}", *use.version) : "names no version"),
                   use.version > kit->version ? "Get a newer Provost." : fmt::format("Write version=\"{}\".", kit->version));
    }
    return kit;
}

/// One for each kit, in the order of the kits.
std::vector<KitUse> merged_uses(const Module& module, std::vector<KitUse> all, Faults& faults)
{
    std::ranges::stable_partition(all, [](const KitUse& use) { return !use.amends; });
    std::vector<KitUse> uses;
    const auto use_of = [&](std::string_view kit) { return std::ranges::find(uses, kit, &KitUse::kit); };
    if (std::ranges::none_of(all, [](const KitUse& use) { return use.kit == basic_kit && !use.amends; }))
        uses.push_back({.origin = all.front().origin, .kit = std::string(basic_kit), .answers = {all.front().origin}});
    for (auto& use : all) {
        const auto* kit = kit_for(use, module, faults);
        const auto earlier = use_of(use.kit);
        if (kit == nullptr)
            continue;
        if (earlier == uses.end() && use.amends)
            faults.add(use.origin, fmt::format("The module does not use the kit {}, so it cannot be amended.", use.kit),
                       "Take amends off, and give the version.");
        else if (earlier == uses.end())
            uses.push_back(std::move(use));
        else if (use.amends)
            amend_use(*earlier, use, *kit, faults);
        else
            faults.add(use.origin, fmt::format("The kit {} is already used at {}.", use.kit, to_string(earlier->origin)),
                       "Put all its answers in one place. A variant changes them with amends=\"true\".");
    }
    for (auto& use : uses) {
        drop_idle_answers(use, *find_kit(module, use.kit));
        for (const auto& need : find_kit(module, use.kit)->needs) {
            if (use_of(need) == uses.end())
                faults.add(use.origin, fmt::format("The kit {} needs the kit {}.", use.kit, need), "Add that kit too.");
        }
    }
    auto order = ids_of(module.shipped_kits);
    append(order, ids_of(module.kits));
    std::ranges::sort(uses, {}, [&](const KitUse& use) { return std::ranges::find(order, use.kit); });
    return uses;
}

/// A kit may speak of another's actions, events and values, which this game need not have.
void drop_loose_clauses(const Module& module, const Contents& game, Contents& made)
{
    const auto ids_in = [](const Contents& contents) {
        auto ids = ids_of(contents.actions);
        append(ids, ids_of(contents.events));
        append(ids, ids_of(contents.values));
        return ids;
    };
    std::set<std::string> present;
    for (const auto& ids : {ids_in(made), ids_of(game.events), ids_of(built_in_events()), ids_of(built_in_actions())})
        present.insert(ids.begin(), ids.end());
    // Whatever a shipped kit names is another kit's, which need not be read to know that.
    const auto is_loose = [&](const Rule& rule, const std::string& id) {
        const auto has_it = [&](const Kit* kit) { return contains(ids_in(kit->contents), id); };
        return !present.contains(id) &&
               (find_id(module.kits, rule.kit) == nullptr || std::ranges::any_of(kits_of(module), has_it));
    };
    std::vector<Rule> rules;
    for (auto& rule : made.rules) {
        for (auto& clause : rule.clauses)
            std::erase_if(clause.on, [&](const std::string& id) { return is_loose(rule, id); });
        std::erase_if(rule.clauses, [](const Clause& clause) { return clause.on.empty(); });
        if (!rule.text.empty() || !rule.clauses.empty())
            rules.push_back(std::move(rule));
    }
    made.rules = std::move(rules);
}

template <class Item>
void prepend(std::vector<Item>& items, const std::vector<Item>& first)
{
    items.insert(items.begin(), first.begin(), first.end());
}

void add_made(Contents& contents, const Contents& made)
{
    prepend(contents.scripts, made.scripts);
    prepend(contents.properties, made.properties);
    prepend(contents.values, made.values);
    prepend(contents.events, made.events);
    prepend(contents.actions, made.actions);
    prepend(contents.rules, made.rules);
}

Contents make_parts(const Module& module, const Contents& game, const std::vector<KitUse>& uses)
{
    Contents made;
    for (const auto& use : uses)
        PatternFiller(module, game, use).make(made);
    drop_loose_clauses(module, game, made);
    return made;
}

} // namespace

std::vector<const Kit*> kits_of(const Module& module)
{
    return kits_of(module.shipped_kits, module.kits);
}

std::vector<const Kit*> kits_of(std::span<const ShippedKit> shipped, const std::vector<Kit>& own_kits)
{
    std::vector<const Kit*> kits;
    for (const auto& kit : shipped) {
        const auto* own = find_id(own_kits, kit.id);
        kits.push_back(own != nullptr ? own : &kit.read());
    }
    for (const auto& kit : own_kits) {
        if (!contains(kits, &kit))
            kits.push_back(&kit);
    }
    return kits;
}

std::vector<KitFamily> by_family(const std::vector<const Kit*>& kits)
{
    std::vector<KitFamily> families;
    for (const auto* kit : kits) {
        const auto name = kit->family.empty() ? "The module's own" : kit->family;
        const auto found = std::ranges::find(families, name, &KitFamily::name);
        (found != families.end() ? *found : families.emplace_back(KitFamily{name})).kits.push_back(kit);
    }
    return families;
}

const Kit* find_kit(const Module& module, std::string_view id)
{
    if (const auto* own = find_id(module.kits, id))
        return own;
    const auto* shipped = find_id(module.shipped_kits, id);
    return shipped != nullptr ? &shipped->read() : nullptr;
}

const std::vector<KitOption>& condition_options(const Module& module)
{
    static const std::vector<KitOption> none;
    const auto* kit = find_kit(module, basic_kit);
    const auto* table = kit != nullptr ? find_id(kit->tables, condition_table) : nullptr;
    return table != nullptr ? table->options : none;
}

bool meets(std::string_view tests, const Kit& kit, const KitUse& use)
{
    const auto passes = [&](std::string_view word) {
        const bool is_denied = word.starts_with('!');
        const PropertyTest test(word.substr(is_denied ? 1 : 0));
        const auto* option = find_id(kit.options, test.property);
        const auto is_meant = [parts = split(test.property, '.')](const KitEntry& entry) {
            return entry.table == parts.front() && (parts.size() == 1 || entry.answers.find(parts.back()) != nullptr);
        };
        if (option == nullptr)
            return is_denied != std::ranges::any_of(use.entries, is_meant);
        const auto answer = split_words(use.answers.to(*option));
        const bool holds = test.sign.empty() ? !answer.empty() && answer.front() != "false"
                                             : std::ranges::find_first_of(answer, test.values) != answer.end();
        return is_denied != holds;
    };
    return std::ranges::all_of(split_words(tests),
                               [&](std::string_view word) { return std::ranges::any_of(split(word, '|'), passes); });
}

void expand_kits(const Module& module, Contents& contents, Faults& faults)
{
    if (contents.uses.empty())
        return;
    contents.uses = merged_uses(module, std::move(contents.uses), faults);
    auto made = make_parts(module, contents, contents.uses);
    made.scripts.insert(made.scripts.begin(), answers_as_script(module, contents));
    add_made(contents, made);
}

Contents made_by_kits(const Module& module)
{
    Contents all;
    const auto add = [&](const std::vector<KitUse>& more) {
        auto uses = module.contents.uses;
        append(uses, more);
        Faults reported_by_lint;
        if (!uses.empty())
            add_made(all, make_parts(module, module.contents, merged_uses(module, uses, reported_by_lint)));
    };
    add({});
    for (const auto& variant : module.variants) {
        if (!variant.contents.uses.empty())
            add(variant.contents.uses);
    }
    return all;
}

} // namespace provost
