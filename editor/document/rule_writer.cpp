#include "editor/document/rule_writer.hpp"

#include "editor/document/parts.hpp"
#include "editor/document/sorts.hpp"
#include "module-format/csv/csv.hpp"

#include <fmt/core.h>

#include <cmath>
#include <ranges>

namespace provost::editor {

std::pair<const Action*, const Param*> movement_of(const Contents& contents)
{
    std::pair<const Action*, const Param*> found;
    for (const auto& action : contents.actions) {
        for (const auto& param : action.params) {
            const auto* piece = param.type == Type::path ? find_id(action.params, param.of.text) : nullptr;
            if (piece != nullptr && piece->type == Type::piece && (found.first == nullptr || action.id == "move"))
                found = {&action, &param};
        }
    }
    return found;
}

Words phases_like(const Contents& contents, const Words& words)
{
    Words like;
    Words played;
    for (const auto& phase : contents.sequence.value_or(Sequence{}).phases) {
        const auto title = fold(phase.id + " " + phase.name);
        if (std::ranges::any_of(words, [&](const std::string& word) { return title.find(word) != std::string::npos; }))
            like.push_back(phase.id);
        if (!phase.sides.empty() || !phase.acting.empty())
            played.push_back(phase.id);
    }
    return like.empty() ? played : like;
}

RuleWriter::RuleWriter(Transaction& transaction, Address parent, const Fields& answers)
    : transaction_(transaction), parent_(std::move(parent)), answers_(answers)
{
}

std::vector<Element> RuleWriter::elements_of(std::string xml) const
{
    // Backwards, so that $unit does not take the start of $units.
    for (const auto& [name, value] : std::views::reverse(names_)) {
        for (auto at = xml.find("$" + name); at != std::string::npos; at = xml.find("$" + name, at + value.size()))
            xml.replace(at, name.size() + 1, value);
    }
    Faults faults;
    auto document = parse_xml("<part>" + xml + "</part>", "gallery", faults);
    faults.refuse_if_blocking();
    auto elements = document.value_or(Document{}).root.children;
    for (auto& element : elements) {
        set_attribute(element, "during", element.get("during"));
        if (element.name == "rule")
            set_attribute(element, "cite", value_of(answers_, "cite"));
    }
    return elements;
}

bool RuleWriter::exists(const Element& element) const
{
    return find_child(transaction_.source(), parent_, element.name, element.get("id")) ||
           contains(known_ids(transaction_.module(), transaction_.world(), element.name), element.get("id"));
}

void RuleWriter::put(const std::string& xml)
{
    for (auto& element : elements_of(xml)) {
        const auto id = element.get("id");
        const auto own = children_of(transaction_.source(), parent_, element.name);
        const auto old = std::ranges::find_if(own, [&](const Address& each) {
            return transaction_[each].get("id") == id || transaction_[each].get("replaces") == id;
        });
        if (old != own.end()) {
            transaction_.remarks.push_back(fmt::format("The {} {} was replaced.", element.name, id));
            for (const auto* kept : {"id", "replaces", "covers"})
                set_attribute(element, kept, transaction_[*old].get(kept));
            element.comments_before = transaction_[*old].comments_before;
            transaction_[transaction_.focus = *old] = std::move(element);
        } else if (exists(element) && transaction_[parent_].name == "variant") {
            override_part(transaction_, parent_, std::move(element));
        } else {
            transaction_.focus = add_element(transaction_.source(), parent_, std::move(element));
        }
    }
}

void RuleWriter::ensure(const std::string& xml)
{
    for (auto& element : elements_of(xml)) {
        const auto* value = element.name == "value" ? find_id(transaction_.world().contents.values, element.get("id")) : nullptr;
        if (value != nullptr && value->params != split_words(element.get("params")))
            throw Unusable(fmt::format("This rule needs a value {} that takes {}. The module's takes {}, so rename that first.",
                                       value->id, element.get("params"),
                                       value->params.empty() ? "nothing" : join(value->params, " ")));
        if (!exists(element))
            add_element(transaction_.source(), parent_, std::move(element));
    }
}

void RuleWriter::drop(const std::string& rule)
{
    if (const auto old = find_child(transaction_.source(), parent_, "rule", rule))
        remove_element(transaction_.source(), *old);
}

void RuleWriter::ensure_movement()
{
    const auto& contents = transaction_.world().contents;
    if (const auto [action, path] = movement_of(contents); action != nullptr) {
        let("move", action->id);
        let("unit", path->of.text);
        let("path", path->id);
        return;
    }
    let("move", free_id(transaction_, "action", "move"));
    let("unit", "unit");
    let("path", "path");
    let("phases", join(phases_like(contents, {"move", "march"}), " "));
    ensure(R"(
        <action id="$move" name="Move" during="$phases">
          <text>Name a unit, and then each space that it enters.</text>
          <param id="unit" type="piece" owner="mover"/>
          <param id="path" type="path" of="unit"/>
          <effect>unit:move_to(path[#path])</effect>
        </action>)");
}

void RuleWriter::ensure_path_uses(const std::string& attribute, const std::string& value, const std::string& lua)
{
    const auto [action, path] = movement_of(transaction_.world().contents);
    const auto old = path == nullptr ? "" : (attribute == "cost" ? path->cost : path->limit).text;
    if (old.find(value) != std::string::npos || (!old.empty() && attribute == "limit"))
        return;
    const auto own = find_child(transaction_.source(), parent_, "action", names_.at("move"));
    const auto param = own ? find_child(transaction_.source(), *own, "param", names_.at("path")) : std::nullopt;
    if (param && old.empty())
        set_attribute(transaction_[*param], attribute, elements_of("<x>" + lua + "</x>").front().text);
    else if (attribute == "cost")
        throw Unusable(fmt::format(
            "The action {} works out its step cost in a way of its own. Make that cost call value(\"{}\", ...) first.",
            names_.at("move"), value));
}

std::string RuleWriter::label_of(const std::string& key) const
{
    const auto found = std::ranges::find(answers_, key, &Field::key);
    return found == answers_.end() ? key : found->label;
}

std::string RuleWriter::number(const std::string& key) const
{
    const auto answer = value_of(answers_, key);
    const auto parts = split(answer, '/');
    const auto top = parse_spreadsheet_number(parts.front());
    const auto bottom = parts.size() == 2 ? parse_spreadsheet_number(parts.back()).value_or(0) : 1;
    if (!top || *top < 0 || bottom <= 0 || parts.size() > 2)
        throw Unusable(fmt::format("{} needs a number of 0 or more, not \"{}\".", label_of(key), answer));
    // Cut short and never rounded up, so that three thirds do not come to more than 1.
    return format_number(std::floor(*top / bottom * 1e6 + 1e-6) / 1e6);
}

std::string RuleWriter::reading_of(const std::string& key) const
{
    const auto id = value_of(answers_, key);
    const auto& contents = transaction_.world().contents;
    const auto has_it = [&](const Kind& kind) {
        return std::ranges::any_of(contents.properties, [&](const Property& each) {
            return each.id == id && (each.of == kind.id || each.of == "piece");
        });
    };
    if (std::ranges::none_of(contents.kinds, has_it))
        throw Unusable(fmt::format("{} needs a property that counters have. Add one to a kind of counter first.", label_of(key)));
    return fmt::format("unit:has(\"{0}\") and unit.{0} or 0", id);
}

} // namespace provost::editor
