#include "editor/document/rename.hpp"

#include "editor/document/drill_ground.hpp"
#include "editor/document/kit_edits.hpp"
#include "editor/document/meanings.hpp"
#include "editor/document/parts.hpp"
#include "editor/document/rewriting.hpp"
#include "editor/document/sorts.hpp"
#include "module-format/model/kit_expansion.hpp"
#include "module-format/xml/grammar.hpp"

#include <fmt/core.h>

namespace provost::editor {
namespace {

class Renamer {
public:
    Renamer(Transaction& transaction, std::string sort, const Renaming& renaming)
        : transaction_(transaction), sort_(std::move(sort)), renaming_(renaming)
    {
        for (const auto& [old, fresh] : renaming)
            folded_.emplace(fold(old), fresh);
        for (const auto* contents : all_contents(transaction.module()))
            append(properties_, contents->properties);
        // The kits bring properties too, which a scenario may set.
        append(properties_, transaction.world().contents.properties);
        for (auto& entry : transaction.source().documents)
            visit_within(entry.second.root, [&](const Element& element) { learn_other_words(element); });
    }

    /// A drill ground has spaces and counters of its own, whatever the module's are called.
    [[nodiscard]] bool spares_drill_ground() const
    {
        return has_drill_ground(transaction_.source()) && contains(Words{"space", "counter", "scenario", "map"}, sort_);
    }

    void rename_in(Element& element)
    {
        if (element.name == "example" && element.get("drill-ground") != "false" && spares_drill_ground())
            return;
        if (element.name == "use") {
            visit_answers(transaction_.module(), element, [&](const KitOption& option, std::string& answer) {
                const bool is_free = option.sort == KitOption::Sort::name || option.sort == KitOption::Sort::text;
                if (is_free && sort_ == "action")
                    answer = renamed_if_sure(answer, element.origin, false);
                else
                    rename_answer(option, answer);
            });
            return;
        }
        rewrite_logic(transaction_, element, [&](const LuaWord& word, const Origin& origin) { return in_lua(word, origin); });
        if (element.name == "set")
            rename_assignments(element);
        else
            rename_attributes(element);
        if (element.name == "chart" && is_data())
            rename_in_chart(element);
        if (element.name == "needs" && is_data())
            rename_needed_keys(element);
        if (element.name == "moves")
            rename_in_moves(element);
        if ((element.name == "label" || element.name == "symbol") && sort_ == "property")
            rename_in_marking(element);
        for (auto& child : element.children)
            rename_in(child);
    }

private:
    void rename_answer(const KitOption& option, std::string& answer) const
    {
        using enum KitOption::Sort;
        static const std::map<KitOption::Sort, std::string> sorts_named{
            {tests, "property"},  {chart, "chart"},       {factor, "property"}, {property, "property"},
            {flag, "property"},   {phase, "phase"},       {side, "side"},       {kind, "kind"},
            {counter, "counter"}, {scenario, "scenario"}, {feature, "feature"}, {place, "terrain region space"},
            {space, "space"}};
        if (!sorts_named.contains(option.sort) || !contains(split_words(sorts_named.at(option.sort)), sort_))
            return;
        answer = rewrite_words(answer, [&](const std::string& word, std::size_t start) {
            return start == 0 || !contains(std::string_view("=,<>"), answer[start - 1]) ? renamed(word) : word;
        });
    }

    [[nodiscard]] bool is_sort(std::string_view sort) const
    {
        return sort == sort_ || (sort == "event" && sort_ == "action") || (sort == "box" && sort_ == "space");
    }

    /// Whether scripts and charts handle such ids as plain data, and not only in the calls made for them.
    [[nodiscard]] bool is_data() const
    {
        return !contains(Words{"action", "event", "value", "chart", "rule", "variant", "setting", "module", "round", "track"},
                         sort_);
    }

    void learn_other_words(const Element& element)
    {
        const auto own_word = element.name == "key" ? element.text : element.get("id") + element.get("key");
        if (const auto parts = split(own_word, '-'); parts.size() > 1 && is_data())
            is_part_of_other_words_ |= renaming_.contains(parts.front()) || renaming_.contains(parts.back());
        if ((element.name == "counter" || element.name == "side") && !is_sort(element.name))
            other_things_.insert(own_word);
        if (element.name == "param")
            params_.insert(element.get("id"));
        else if (!is_sort(element.name) && element.name != "rule" && element.name != "module" && element.name != "set")
            other_words_.insert(element.get("id"));
        for (const auto& word : split_words(element.get("choices") + " " + element.get("seats")))
            other_words_.insert(word);
        if (!is_data() && (element.name == "row" || element.name == "key" || element.name == "cell"))
            other_words_.insert(element.name == "row" ? element.get("key") : element.text);
    }

    [[nodiscard]] std::string renamed(const std::string& word) const
    {
        const auto found = renaming_.find(word);
        return found == renaming_.end() ? word : found->second;
    }

    /// The pieces that a rule creates are named after their kind.
    [[nodiscard]] std::string renamed_piece(const std::string& word) const
    {
        const auto dash = word.rfind('-');
        const bool is_created = sort_ == "kind" && dash != std::string::npos && parse_integer(word.substr(dash + 1)) &&
                                find_id(transaction_.world().contents.counters, word) == nullptr;
        return is_created ? renamed(word.substr(0, dash)) + word.substr(dash) : word;
    }

    std::string renamed_if_sure(const std::string& word, const Origin& origin, bool is_sure)
    {
        if (!is_sure && renaming_.contains(word))
            remark_on(transaction_, origin, word, sort_);
        return is_sure ? renamed(word) : word;
    }

    [[nodiscard]] bool is_plain(const std::string& word) const { return !other_words_.contains(word); }

    std::string in_text(const LuaWord& text, const Origin& origin)
    {
        const auto meaning = meaning_of(text, properties_);
        if (meaning == "counter" && sort_ == "kind")
            return renamed_piece(text.word);
        if (meaning == "key")
            return is_data() && !parse_number(text.word)
                       ? renamed_if_sure(text.word, origin, is_plain(text.word) || lies_on_map())
                       : text.word;
        if (!meaning.empty())
            return is_sort(meaning) ? renamed(text.word) : text.word;
        // "blue" .. "-move" may spell the id in parts.
        for (const auto& entry : renaming_) {
            const bool is_tail = text.word.starts_with('-') && entry.first.ends_with(text.word);
            if (text.word.size() > 2 && (is_tail || (text.word.ends_with('-') && entry.first.starts_with(text.word))))
                remark_on(transaction_, origin, text.word, "renamed " + sort_);
        }
        return sort_ == "rule" ? text.word : renamed_if_sure(text.word, origin, is_plain(text.word));
    }

    [[nodiscard]] bool lies_on_map() const { return sort_ == "terrain" || sort_ == "feature"; }

    /// The members of such a table are its own, as `Units.steps` is whatever the property steps is called.
    [[nodiscard]] bool is_library(const std::string& name) const
    {
        const auto defines_it = [&](const Code& script) {
            return script.is_shipped && script.text.find("\n" + name + " = ") != npos;
        };
        return contains(Words{"wargame", "math", "string", "table"}, name) ||
               std::ranges::any_of(transaction_.world().contents.scripts, defines_it);
    }

    std::string in_lua(const LuaWord& word, const Origin& origin)
    {
        if (word.role == LuaWord::Role::text)
            return in_text(word, origin);
        if (word.role == LuaWord::Role::member && word.is_joined && (word.word == "id" || word.word == sort_) &&
            is_part_of_other_words_)
            remark(transaction_, origin, "This builds a word from an id. Check that what it names has been renamed too.");
        if (word.role == LuaWord::Role::variable || word.owner == ":" || !renaming_.contains(word.word) || sort_ == "rule")
            return word.word;
        const bool is_built_in = contains(built_in_words(), word.word);
        const bool may_be_param = word.owner == "asked" || word.function == "decide" || word.function == "offer";
        if (is_library(word.owner) || (may_be_param && params_.contains(word.word)))
            return word.word;
        if (sort_ == "property")
            return renamed_if_sure(word.word, origin, !is_built_in);
        // A member that is a property is that, and a script's own table may be keyed by ids.
        if (find_id(properties_, word.word) != nullptr || is_built_in)
            return word.word;
        return renamed_if_sure(word.word, origin, is_plain(word.word));
    }

    std::string in_value(const std::string& value, const Property* property, const Origin& origin)
    {
        static const std::map<Type, std::string> sorts_held{{Type::piece, "counter"},
                                                            {Type::pieces, "counter"},
                                                            {Type::space, "space"},
                                                            {Type::spaces, "space"},
                                                            {Type::side, "side"}};
        if (property != nullptr && property->type == Type::text)
            return is_data() ? renamed_if_sure(value, origin, is_plain(value)) : value;
        if (property == nullptr || !sorts_held.contains(property->type) || sorts_held.at(property->type) != sort_)
            return value;
        return rewrite_words(value, [&](const std::string& word, std::size_t /*start*/) { return renamed(word); });
    }

    void rename_assignments(Element& set)
    {
        for (auto& attribute : set.attributes) {
            const bool is_own = (attribute.name == "side" && sort_ == "side") || (attribute.name == "at" && sort_ == "space");
            attribute.value =
                is_own ? renamed(attribute.value) : in_value(attribute.value, find_id(properties_, attribute.name), set.origin);
            attribute.name = sort_ == "property" ? renamed(attribute.name) : attribute.name;
        }
    }

    void rename_attributes(Element& element)
    {
        if (element.name == "property" && element.find("default") != nullptr && !element.get("default").empty())
            set_attribute(element, "default",
                          in_value(element.get("default"), find_id(properties_, element.get("id")), element.origin));
        for (auto& attribute : element.attributes) {
            if (!(attribute.name == "id" ? is_sort(element.name) : is_sort(referred_to(element.name, attribute.name))))
                continue;
            attribute.value = rewrite_words(attribute.value, [&](const std::string& word, std::size_t start) {
                const bool is_value =
                    start > 0 && attribute.name != "edges" && contains(std::string_view("=/"), attribute.value[start - 1]);
                const auto found = folded_.find(fold(word));
                return is_value || found == folded_.end() ? word : found->second;
            });
        }
    }

    void rename_in_chart(Element& chart)
    {
        visit_within(chart, [&](Element& element) {
            auto word = element.name == "row" ? element.get("key") : element.text;
            // To the kits, the row "Light Woods" is that of light-woods.
            if (element.name == "row" && lies_on_map() && !transaction_.world().contents.uses.empty() &&
                !renaming_.contains(word))
                word = id_from(word);
            if (!renaming_.contains(word) || parse_number(word) || element.name == "note")
                return;
            const auto fresh = renamed_if_sure(word, element.origin, is_plain(word) || (lies_on_map() && element.name != "cell"));
            if (element.name == "row")
                set_attribute(element, "key", fresh);
            else
                element.text = fresh;
        });
    }

    void rename_needed_keys(Element& need)
    {
        const auto change = [&](const std::string& word, std::size_t /*start*/) {
            return parse_number(word) ? word : renamed_if_sure(word, need.origin, is_plain(word) || lies_on_map());
        };
        for (const auto* keys : {"rows", "columns"})
            set_attribute(need, keys, rewrite_words(need.get(keys), change));
    }

    void rename_in_marking(Element& marking)
    {
        const auto change = [&](const LuaWord& word) { return renamed(word.word); };
        marking.text = rewrite_message(marking.text, change);
        set_attribute(marking, "echelon", rewrite_message(marking.get("echelon"), change));
    }

    std::string in_move(const std::string& line, const std::string& word, std::size_t start, const Origin& origin)
    {
        const auto before = line.substr(0, start);
        const bool is_aside = before.find('#') != std::string::npos || std::ranges::count(before, '"') % 2 == 1 ||
                              std::ranges::count(before, '[') > std::ranges::count(before, ']') || before.ends_with('@');
        const auto found = folded_.find(fold(word));
        if (is_aside || found == folded_.end())
            return is_aside ? word : renamed_piece(word);
        const bool is_directive = trim(line).starts_with('@');
        const bool is_name = line.compare(start + word.size(), 1, "=") == 0;
        // A result may be named after a side.
        if (is_name && sort_ == "side")
            return renamed_if_sure(word, origin, false);
        if (is_name)
            return sort_ == "property" && is_directive ? found->second : word;
        if (line.find(':', start) != std::string::npos && before.find(':') == std::string::npos)
            return sort_ == "side" ? found->second : word;
        if (trim(before).ends_with(':') && !is_directive)
            return sort_ == "action" ? found->second : word;
        // Logs ignore letter case, but the counter b2 and the hex B2 are told apart by it here.
        if (other_things_.contains(word) ||
            (sort_ != "space" && !renaming_.contains(word) && transaction_.world().board.find(word)))
            return renamed_if_sure(word, origin, false);
        if (sort_ == "counter" || sort_ == "space" || sort_ == "side" || (is_directive && (sort_ == "rule" || sort_ == "action")))
            return found->second;
        return sort_ != "rule" && (is_data() || is_plain(word)) ? renamed_if_sure(word, origin, is_plain(word)) : word;
    }

    void rename_in_moves(Element& moves)
    {
        auto lines = split(moves.text, '\n');
        Origin origin{moves.origin.file, moves.text_line};
        for (auto& line : lines) {
            line = rewrite_words(line,
                                 [&](const std::string& word, std::size_t start) { return in_move(line, word, start, origin); });
            ++origin.line;
        }
        moves.text = join(lines, "\n");
    }

    Transaction& transaction_;
    std::string sort_;
    const Renaming& renaming_;
    Renaming folded_;
    std::vector<Property> properties_;
    std::set<std::string> other_words_;  ///< that mean something else too
    std::set<std::string> other_things_; ///< those of them that a move can name
    std::set<std::string> params_;
    bool is_part_of_other_words_ = false; ///< as "blue" is of "blue-hand"
};

void check_new_id(const Transaction& transaction, const Address& address, const std::string& id)
{
    const auto& element = transaction[address];
    if (const auto advice = advice_on(*rule_or_entry_for(element.name).find("id"), id); !advice.empty())
        throw Unusable(fmt::format("\"{}\" cannot be an id. {}", id, advice));
    const bool is_reserved = (element.name == "property" && contains(split_words("id name kind side at"), id)) ||
                             (element.name == "kind" && contains(split_words("game side space piece"), id)) ||
                             (element.name == "phase" && id == "decision");
    if (is_reserved)
        throw Unusable(fmt::format("The word {} has a meaning of its own here. Choose another id.", id));
    const auto parent = parent_of(transaction.source(), address);
    const bool is_taken = element.name == "param" && parent ? find_child(transaction.source(), *parent, "param", id).has_value()
                                                            : free_id(transaction, element.name, id) != id;
    // Several kinds may each have a strength, and several maps their woods.
    const bool may_share = has_placeholder_id(element) &&
                           contains(Words{"property", "terrain", "region", "feature"}, element.name) && parent &&
                           !find_child(transaction.source(), *parent, element.name, id);
    if (is_taken && !may_share && fold(id) != fold(element.get("id")))
        throw Unusable(fmt::format("The id {} is already in use. Choose another.", id));
}

/// A kit's rules go on calling its action by the old id, and naming its params.
void check_not_a_kits(const Transaction& transaction, const Address& address)
{
    const auto parent = parent_of(transaction.source(), address);
    const bool is_param = transaction[address].name == "param" && parent;
    const auto& part = transaction[is_param ? parent.value_or(address) : address];
    const auto replaced = part.get("replaces");
    if (replaced.empty() || (!is_param && replaced != part.get("id")))
        return;
    const auto made = made_by_kits(transaction.module());
    if ((part.name == "action" && find_id(made.actions, replaced) != nullptr) ||
        (part.name == "value" && find_id(made.values, replaced) != nullptr))
        throw Unusable(fmt::format("The {} {} stands in for a kit's, whose rules use its names. They cannot be changed.",
                                   part.name, part.get("id")));
}

} // namespace

void rename_within(Transaction& transaction, Element& element, const std::string& sort, const Renaming& renaming)
{
    Renamer(transaction, sort, renaming).rename_in(element);
}

void rename_all(Transaction& transaction, const std::string& sort, const Renaming& renaming)
{
    Renamer renamer(transaction, sort, renaming);
    for (auto& entry : transaction.source().documents)
        renamer.rename_in(entry.second.root);
    if (!renamer.spares_drill_ground())
        change_drill_ground(transaction, [&](Element& ground) { renamer.rename_in(ground); });
}

void rename_part(Transaction& transaction, const Address& address, const std::string& id)
{
    const auto element = transaction[address];
    const auto old = element.get("id");
    if (id == old)
        return;
    check_not_a_kits(transaction, address);
    check_new_id(transaction, address, id);
    const auto parent = parent_of(transaction.source(), address);
    if (element.name == "param" && parent) {
        rename_param(transaction, *parent, old, id);
    } else if (rule_for(element.name) == nullptr && parent) {
        // A kit's entry is known only by the rule that it makes.
        const auto rule = fmt::format("{}.{}-", transaction[*parent].get("kit"), element.name);
        rename_all(transaction, "rule", {{rule + old, rule + id}});
    } else if (!old.empty()) {
        rename_all(transaction, element.name == "box" ? "space" : element.name, {{old, id}});
    }
    set_attribute(transaction[address], "id", id);
    if (element.name == "track") {
        Renaming boxes;
        for (const auto& space : transaction.world().board.spaces()) {
            if (space.origin == element.origin)
                boxes[space.id] = id + space.id.substr(old.size());
        }
        rename_all(transaction, "space", boxes);
    }
}

} // namespace provost::editor
