#include "editor/document/parts.hpp"

#include "editor/document/kit_edits.hpp"
#include "editor/document/map_edits.hpp"
#include "editor/document/rename.hpp"
#include "editor/document/sorts.hpp"
#include "module-format/archive/file_names.hpp"
#include "module-format/art/picture.hpp"
#include "module-format/base/encoding.hpp"
#include "module-format/xml/grammar.hpp"

#include <fmt/core.h>

namespace provost::editor {
namespace {

Element from_xml(const std::string& xml)
{
    Faults faults;
    auto document = parse_xml(xml, "template", faults);
    faults.refuse_if_blocking();
    return document.value_or(Document{}).root;
}

/// An attribute of "?" takes the first id of the sort that it refers to.
Element template_for(const std::string& element)
{
    static const std::map<std::string, std::string> templates{
        {"side", R"(<side color="#a9c79a"/>)"},
        {"sequence", R"(<sequence><phase id="new-phase" side="?"/></sequence>)"},
        {"phase", R"(<phase side="?"/>)"},
        {"round", R"(<round times="2"/>)"},
        {"map", R"(<map><terrain id="clear" name="Clear" color="#ece6cb" default="true"/></map>)"},
        {"hex-grid", R"(<hex-grid columns="12" rows="10"/>)"},
        {"square-grid", R"(<square-grid columns="10" rows="10"/>)"},
        {"terrain", R"(<terrain color="#c9b98a"/>)"},
        {"feature", R"(<feature drawn="along" color="#4a90c4"/>)"},
        {"connection", R"(<connection from="?" to="?"/>)"},
        {"track", R"(<track from="1" to="10"/>)"},
        {"kind", R"(<kind><face><label at="center">{name}</label></face></kind>)"},
        {"label", R"(<label at="center">{name}</label>)"},
        {"symbol", "<symbol>infantry</symbol>"},
        {"counter", R"(<counter kind="?" side="?"/>)"},
        {"property", R"(<property of="game" type="integer"/>)"},
        {"chart",
         R"(<chart><columns><key>A</key><key>B</key></columns><row key="1"><cell/><cell/></row><row key="2"><cell/><cell/></row></chart>)"},
        {"place", R"(<place counter="?" at="?"/>)"},
        {"param", R"(<param type="piece" owner="mover"/>)"},
        {"require", R"(<require on="?">true</require>)"},
        {"ensure", R"(<ensure on="?">true</ensure>)"},
        {"modify", R"(<modify value="?" op="add">0</modify>)"},
        {"then", R"(<then on="?">-- What follows goes here.</then>)"},
        {"judgment", R"(<judgment on="?"/>)"},
        {"delete", R"(<delete rule="?"/>)"},
        {"value", "<value>0</value>"},
        {"kit", R"(<kit version="1"/>)"},
        {"option", R"(<option type="boolean"/>)"},
        {"wording", R"(<wording rule="?"/>)"},
        {"setting", R"(<setting type="boolean"/>)"},
        {"marker", R"(<marker property="side" name="Side"/>)"},
        {"player", R"(<player side="?" name="Side in VASSAL"/>)"},
        {"stage", R"(<stage phase="?" name="Phase in VASSAL"/>)"},
        {"button", R"(<button action="?" name="Button in VASSAL"/>)"},
        {"watch", R"(<watch what="step" action="?"/>)"},
        {"units", R"(<units by="folder" name="Folder in VASSAL"/>)"},
        {"accept", R"(<accept rule="?" by="folder" name="Folder in VASSAL"/>)"},
        {"factors", R"(<factors picture="Picture in VASSAL"/>)"},
        {"example", R"(<example name="New example"><moves/></example>)"},
        {"assert", "<assert>true</assert>"},
    };
    return templates.contains(element) ? from_xml(templates.at(element)) : make_element(element);
}

void fill_references(const Transaction& transaction, Element& element)
{
    for (const auto& attribute : std::vector(element.attributes)) {
        if (attribute.value != "?")
            continue;
        const auto target = referred_to(element.name, attribute.name);
        auto ids = known_ids(transaction.module(), transaction.world(), target);
        if (ids.empty() && rule_for(element.name)->find(attribute.name)->required)
            throw Unusable(fmt::format("This needs a {0}, and there is none yet. Add a {0} first.", target));
        ids.resize(std::max<std::size_t>(ids.size(), 1));
        set_attribute(element, attribute.name, attribute.name == "to" ? ids.back() : ids.front());
    }
}

/// A second grid numbered like the first would give two spaces one id.
std::string free_prefix(const Transaction& transaction)
{
    const auto& spaces = transaction.world().board.spaces();
    if (std::ranges::none_of(spaces, [](const Space& space) { return space.cell.has_value(); }))
        return "";
    for (int number = 2;; ++number) {
        auto prefix = fmt::format("m{}-", number);
        if (std::ranges::none_of(spaces, [&](const Space& space) { return space.id.starts_with(prefix); }))
            return prefix;
    }
}

void fit_to_parent(const Transaction& transaction, const Address& parent, Element& element)
{
    if (element.name == "property" && transaction[parent].name == "kind")
        set_attribute(element, "of", "");
    if (element.name == "wording") {
        const auto& rules = transaction.world().contents.rules;
        const auto first = std::ranges::find_if(
            rules, [&](const Rule& rule) { return rule.kit == transaction[parent].get("kit") && !rule.text.empty(); });
        set_attribute(element, "rule", first != rules.end() ? first->id : element.get("rule"));
    }
    if (element.name.ends_with("-grid"))
        set_attribute(element, "prefix", free_prefix(transaction));
    if (element.name == "image") {
        for (const auto& file : transaction.source().files)
            set_attribute(element, "file", has_picture_name(file.first) ? file.first : element.get("file"));
        if (element.get("file").empty())
            throw Unusable("The module has no picture yet. Add one from a file first.");
    }
    if (const auto* scenario =
            element.name == "place" ? find_id(transaction.world().contents.scenarios, transaction[parent].get("id")) : nullptr) {
        const auto& counters = transaction.world().contents.counters;
        const auto unplaced = std::ranges::find_if(counters, [&](const Counter& counter) {
            return std::ranges::find(scenario->placements, counter.id, &Placement::counter) == scenario->placements.end();
        });
        if (unplaced == counters.end())
            throw Unusable("Every counter is already placed in this scenario.");
        set_attribute(element, "counter", unplaced->id);
    }
}

/// The spaces of a copied map, and the definitions of a copied variant or round, need ids of their own.
void part_from_original(Transaction& transaction, Element& copy)
{
    std::map<std::string, Renaming> renamings;
    if (const auto* map = copy.name == "map" ? find_id(transaction.world().contents.maps, copy.get("id")) : nullptr) {
        const auto prefix = free_prefix(transaction);
        for (auto& child : copy.children) {
            if (child.name.ends_with("-grid"))
                set_attribute(child, "prefix", prefix + child.get("prefix"));
        }
        for (const auto& space : transaction.world().board.spaces()) {
            if (space.cell && transaction.world().board.maps()[space.map].id == map->id)
                renamings["space"][space.id] = prefix + space.id;
        }
    }
    for (const auto& child : copy.children) {
        const auto sort = child.name == "box" ? "space" : child.name;
        const bool is_shared = contains(Words{"terrain", "region", "feature", "param"}, sort) || child.get("amends") == "true";
        if (child.find("id") != nullptr && copy.name != "kind" && !is_shared)
            renamings[sort].try_emplace(child.get("id"), free_id(transaction, child.name, child.get("id")));
    }
    // A script in a file would be renamed for the original too.
    for (auto& child : copy.children) {
        const auto& files = transaction.source().files;
        if (const auto script = files.find(child.get("file")); child.name == "script" && script != files.end()) {
            child.text = decode_text(script->second);
            set_attribute(child, "file", "");
        }
    }
    for (const auto& [sort, renaming] : renamings)
        rename_within(transaction, copy, sort, renaming);
}

void flatten_includes(const Source& source, const Address& original, Element& copy)
{
    if (children_of(source, original, "include").empty())
        return;
    copy.children.clear();
    for (const auto& child : children_of(source, original))
        flatten_includes(source, child, copy.children.emplace_back(element_at(source, child)));
}

void forget_part(Transaction& transaction, const Element& gone)
{
    const auto id = gone.get("id");
    const auto spaces_of = [&](auto belongs) {
        std::set<std::string> ids;
        for (const auto& space : transaction.world().board.spaces()) {
            if (belongs(space))
                ids.insert(space.id);
        }
        return ids;
    };
    const bool is_last = !ids_in_use(transaction.source(), {gone.name}).contains(fold(id)) && gone.get("amends") != "true";
    if (gone.name == "counter" && is_last)
        remove_elements_if(transaction.source(), [&](const Element& e) { return e.name == "place" && e.get("counter") == id; });
    else if (gone.name == "space" || gone.name == "box" || gone.name == "track")
        forget_spaces(transaction, spaces_of([&](const Space& space) { return !space.cell && space.origin == gone.origin; }));
    else if (gone.name.ends_with("-grid"))
        forget_spaces(transaction, spaces_of([&](const Space& space) { return space.cell && space.origin == gone.origin; }));
    else if (gone.name == "map" && is_last)
        forget_spaces(transaction,
                      spaces_of([&](const Space& space) { return transaction.world().board.maps()[space.map].id == id; }));
    for (auto& entry : transaction.source().documents) {
        visit_within(entry.second.root, [&](Element& e) {
            if (gone.name == "property" && is_last)
                assign(e, id, std::nullopt);
            if (gone.name == "feature" && is_last && e.get("feature") == id)
                set_attribute(e, "feature", "");
        });
    }
}

} // namespace

Words addable_to(const Project& project, const Part& parent)
{
    const auto& element = project[parent];
    const auto* rule = rule_for(element.name);
    Words names;
    for (const auto& sort : sorts()) {
        const auto has = [&](std::string_view name) { return !project.children_of(parent, name).empty(); };
        const bool is_taken = sort.element.ends_with("-grid") ? has("hex-grid") || has("square-grid")
                                                              : is_single(sort.element) && has(sort.element);
        if (!parent.is_borrowed && rule != nullptr && contains(rule->children, sort.element) && !is_taken)
            names.emplace_back(sort.element);
    }
    return names;
}

bool has_placeholder_id(const Element& element)
{
    const auto id = element.get("id");
    return id.starts_with("new-" + element.name) || id.starts_with("new_" + element.name);
}

std::string free_id(const Transaction& transaction, const std::string& element, const std::string& wanted)
{
    auto taken = ids_in_use(transaction.source(), rivals_of(element));
    for (const auto& rival : rivals_of(element)) {
        for (const auto& id : known_ids(transaction.module(), transaction.world(), rival))
            taken.insert(fold(id));
    }
    return unused_id(wanted, taken, element == "property" || element == "param" ? '_' : '-');
}

Address add_part(Transaction& transaction, const Address& parent, const std::string& element)
{
    if (element == "use") {
        const auto kits = kits_to_add(transaction.module(), transaction.source(), parent);
        return kits.empty() ? throw Unusable("Every kit is in use.") : add_kit(transaction, parent, *kits.front());
    }
    auto fresh = template_for(element);
    visit_within(fresh, [&](Element& each) { fill_references(transaction, each); });
    if (const auto* id = rule_for(element)->find("id"))
        set_attribute(fresh, "id", free_id(transaction, element, (id->syntax == Syntax::lua_name ? "new_" : "new-") + element));
    fit_to_parent(transaction, parent, fresh);
    if (element != "image")
        return transaction.focus = add_element(transaction.source(), parent, std::move(fresh));
    // First, so that it lies beneath the labels.
    auto& markings = transaction[parent].children;
    markings.insert(markings.begin(), std::move(fresh));
    return transaction.focus = parent.child(0);
}

void duplicate_part(Transaction& transaction, const Address& address)
{
    auto copy = transaction[address];
    if (address.path.empty() || is_single(copy.name) || copy.name == "use")
        throw Unusable("There can be only one of these here.");
    flatten_includes(transaction.source(), address, copy);
    copy.comments_before.clear();
    part_from_original(transaction, copy);
    if (copy.find("id") != nullptr && copy.get("amends") != "true")
        set_attribute(copy, "id", free_id(transaction, copy.name, copy.get("id")));
    if (!copy.get("name").empty() && copy.name != "counter" && rule_for(copy.name) != nullptr)
        set_attribute(copy, "name", copy.get("name") + " (copy)");
    // A space has one terrain, and a map one default.
    if (copy.name == "terrain") {
        set_attribute(copy, "spaces", "");
        set_attribute(copy, "default", "");
    }
    for (const auto& [axis, step] : {std::pair("x", 60.0), {"y", 60.0}}) {
        if (const auto place = parse_number(copy.get(axis)))
            set_attribute(copy, axis, format_number(*place + step));
    }
    transaction.focus = add_element_after(transaction.source(), address, std::move(copy));
}

void delete_part(Transaction& transaction, const Address& address)
{
    const auto parent = parent_of(transaction.source(), address);
    if (!parent)
        throw Unusable("The module itself cannot be deleted.");
    const auto gone = transaction[address];
    const auto holder = transaction[*parent].origin;
    remove_element(transaction.source(), address);
    forget_part(transaction, gone);
    transaction.focus = root_of(transaction.source());
    // What went with it may have stood before its parent.
    visit_elements(transaction.source(), [&](const Element& element, const Address& at) {
        if (element.origin == holder && at.path.size() == parent->path.size())
            transaction.focus = at;
    });
}

void copy_front_to_back(Transaction& transaction, const Address& kind)
{
    const auto front = find_child(transaction.source(), kind, "face");
    if (!front)
        throw Unusable("This kind has no front to copy.");
    auto copy = transaction[*front];
    const auto back = find_child(transaction.source(), kind, "back");
    transaction.focus = back ? *back : add_element(transaction.source(), kind, make_element("back"));
    auto& element = transaction[transaction.focus];
    element.children = std::move(copy.children);
    for (const auto& attribute : copy.attributes)
        set_attribute(element, attribute.name,
                      element.find(attribute.name) != nullptr ? element.get(attribute.name) : attribute.value);
}

void move_part(Transaction& transaction, const Address& address, int step)
{
    const auto parent = parent_of(transaction.source(), address);
    if (!parent)
        return;
    const bool among_like =
        contains(Words{"module", "variant", "map", "scenario", "kind", "kit", "use"}, transaction[*parent].name);
    auto siblings = children_of(transaction.source(), *parent, among_like ? transaction[address].name : "");
    std::erase_if(siblings, [&](const Address& sibling) { return !among_like && sort_of(transaction[sibling].name) == nullptr; });
    const auto place = std::ranges::find(siblings, address) - siblings.begin() + step;
    if (place < 0 || place >= std::ssize(siblings))
        return;
    transaction.focus = siblings[static_cast<std::size_t>(place)];
    std::swap(transaction[address], transaction[transaction.focus]);
}

void forget_spaces(Transaction& transaction, const std::set<std::string>& spaces)
{
    if (spaces.empty())
        return;
    const auto is_gone = [&](const std::string& id) { return spaces.contains(id); };
    Words homeless;
    remove_elements_if(transaction.source(), [&](const Element& e) {
        const auto names_one = [&](const Attribute& a) {
            return referred_to(e.name, a.name) == "space" && e.name != "needs" &&
                   rule_or_entry_for(e.name).find("id") == nullptr && !e.name.ends_with("-grid") && is_gone(a.value);
        };
        const bool goes = (e.name == "space" && is_gone(e.get("id"))) || std::ranges::any_of(e.attributes, names_one);
        if (goes && e.name == "place" && !contains(homeless, e.get("counter")))
            homeless.push_back(e.get("counter"));
        return goes;
    });
    if (!homeless.empty())
        transaction.remarks.push_back(
            fmt::format("These counters were set up there, and now have no place: {}.", list_in_prose(homeless)));
    for (auto& entry : transaction.source().documents) {
        visit_within(entry.second.root, [&](Element& e) {
            for (const auto* list : {"spaces", "omit"}) {
                if (auto ids = split_words(e.get(list)); e.name != "set" && e.name != "needs" && std::erase_if(ids, is_gone) > 0)
                    set_attribute(e, list, join(ids, " "));
            }
            if (e.name == "feature")
                remove_edges(e, [&](const std::string& a, const std::string& b) { return is_gone(a) || is_gone(b); });
        });
    }
}

bool can_override(const Element& element)
{
    const auto* rule = rule_for(element.name);
    return element.name == "sequence" ||
           (rule != nullptr && (rule->find("replaces") != nullptr || rule->find("amends") != nullptr));
}

void override_part(Transaction& transaction, const Address& variant, Element original)
{
    const auto& name = original.name;
    const std::string key = name == "use" ? "kit" : "id";
    const auto id = original.get(key);
    for (const auto& child : children_of(transaction.source(), variant, name)) {
        if (const auto& other = transaction[child]; other.get("replaces") == id || other.get(key) == id) {
            transaction.focus = child;
            return;
        }
    }
    if (rule_for(name)->find("amends") != nullptr) {
        original = make_element(name, {{key, id}, {"amends", "true"}});
    } else if (name != "sequence") {
        set_attribute(original, "replaces", id);
        set_attribute(original, "id", free_id(transaction, name, id + "-" + transaction[variant].get("id")));
        set_attribute(original, "covers", "");
    }
    original.comments_before.clear();
    transaction.focus = add_element(transaction.source(), variant, std::move(original));
}

void delete_rule_in(Transaction& transaction, const Address& variant, const std::string& rule)
{
    for (const auto& child : children_of(transaction.source(), variant, "delete")) {
        if (transaction.focus = child; transaction[child].get("rule") == rule)
            return;
    }
    transaction.focus = add_element(transaction.source(), variant, make_element("delete", {{"rule", rule}}));
}

std::string add_file(Transaction& transaction, const std::filesystem::path& path, std::string bytes)
{
    const bool is_picture = has_picture_name(path);
    if (is_picture)
        Picture::size_of(bytes, path.string());
    const auto stem = id_from(path.stem().string());
    const auto start = fmt::format("{}{}", is_picture ? "images/" : "", stem.empty() ? "file" : fit_stem(stem));
    const auto extension = fold(path.extension().string());
    const auto& files = transaction.source().files;
    auto name = start + extension;
    for (int number = 2; files.contains(name) && files.at(name) != bytes; ++number)
        name = fmt::format("{}-{}{}", start, number, extension);
    transaction.put_file(name, std::move(bytes));
    return name;
}

void rename_file(Transaction& transaction, const std::string& from, const std::string& to)
{
    if (to == from)
        return;
    if (transaction.source().files.contains(to))
        throw Unusable(fmt::format("There is already a file {}.", to));
    auto bytes = transaction.source().files.at(from);
    transaction.put_file(from, std::nullopt);
    transaction.put_file(to, std::move(bytes));
    for (auto& entry : transaction.source().documents) {
        visit_within(entry.second.root, [&](Element& e) {
            for (const auto* attribute : {"file", "image", "back-image"}) {
                if (e.name != "set" && e.get(attribute) == from)
                    set_attribute(e, attribute, to);
            }
        });
    }
}

} // namespace provost::editor
