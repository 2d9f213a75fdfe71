#include "module-format/vassal/export_traits.hpp"

#include "module-format/base/lua_tokens.hpp"
#include "module-format/vassal/import_counters.hpp"
#include "module-format/vassal/piece.hpp"
#include "module-format/vassal/sequence.hpp"

#include <fmt/core.h>

#include <set>

namespace provost::vassal {
namespace {

/// From the outside in, each as its type and its state.
using TraitTexts = std::vector<std::pair<std::string, std::string>>;

constexpr std::string_view end_of_declaration = ") for the next attack";

/// The members that the Lua assigns to, as in `a.x, b.y = ...`.
std::set<std::string> members_assigned(const std::string& lua)
{
    const auto tokens = lua_tokens(lua);
    std::set<std::string> members;
    for (std::size_t place = 1; place + 1 < tokens.size(); ++place) {
        const auto follower = tokens[place + 1].text;
        if (tokens[place - 1].text != "." || (follower != "=" && follower != ","))
            continue;
        auto end = place + 1;
        // Further targets may follow, but a name straight after a name starts the next statement.
        while (end + 1 < tokens.size() && (tokens[end].text == "," || tokens[end].text == ".") &&
               tokens[end + 1].type == LuaToken::Type::name)
            end += 2;
        if (end < tokens.size() && tokens[end].text == "=")
            members.emplace(tokens[place].text);
    }
    return members;
}

/// The kits change only their own properties, whatever else their Lua may name.
std::set<std::string> members_changed(const Contents& contents, bool by_kits)
{
    std::set<std::string> names;
    const auto take = [&](const Code& code) {
        if (by_kits || !code.is_shipped)
            names.merge(members_assigned(code.text));
    };
    std::ranges::for_each(contents.scripts, take);
    std::ranges::for_each(contents.actions, take, &Action::effect);
    for (const auto& rule : contents.rules)
        std::ranges::for_each(rule.clauses, take, &Clause::body);
    for (const auto& scenario : contents.scenarios) {
        for (const auto& placement : scenario.placements) {
            for (const auto& assignment : placement.properties)
                names.insert(assignment.property);
        }
    }
    return names;
}

/// A command that has a name and no key.
std::string named_key(const std::string& name)
{
    return "57358,0," + name;
}

std::pair<std::string, std::string> report_on(const Words& keys, const std::string& format)
{
    return {sequence_of({"report", sequence_of(keys, ','), "$PlayerName$ " + format, "", "", "", "false"}, ';'), "-1"};
}

/// It goes into menus, formats and expressions, so it keeps only letters, digits and spaces.
std::string label_of(const Property& property)
{
    auto label = property.name;
    std::ranges::replace_if(label, [](unsigned char letter) { return letter < 0x80 && std::isalnum(letter) == 0; }, ' ');
    return single_spaced(label);
}

std::string value_of(const Property& property, const PieceToExport& piece)
{
    auto value = property.initial.value_or("");
    for (const auto* assignments : {&piece.counter->properties, &piece.values}) {
        for (const auto& assignment : *assignments)
            value = assignment.property == property.id ? assignment.value : value;
    }
    if (property.type == Type::boolean)
        return value == "true" || value == "yes" ? "true" : "false";
    if (!value.empty())
        return value;
    return property.choices.empty() ? "0" : property.choices.front();
}

/// What players change from a counter's menu, and read in its two labels.
struct KeptTraits {
    TraitTexts reports;
    TraitTexts values;
    Words figures;
    Words flags;

    void add(const Property& property, const std::string& value)
    {
        const auto name = trait_name_of(property);
        const auto label = label_of(property);
        Words commands;
        Words keys;
        const auto offer = [&](const std::string& text, const char* suffix, const Words& change) {
            commands.push_back(sequence_of({text, keys.emplace_back(named_key(name + suffix)), sequence_of(change, ',')}, ':'));
        };
        if (property.type == Type::boolean) {
            offer(label, "Toggle", {"P", fmt::format(R"({{{}=="true"?"false":"true"}})", name)});
            flags.push_back(fmt::format(R"(({}=="true"?"{} ":""))", name, label));
        } else {
            offer("Set " + label, "Set", {"R", label});
            figures.push_back(property.type == Type::choice ? fmt::format(R"({}+" ")", name)
                                                            : fmt::format(R"(({0}==0?"":"{1} "+{0}+" "))", name, label));
        }
        if (property.type == Type::integer) {
            offer(label + " +1", "Up", {"I", "1"});
            offer(label + " -1", "Down", {"I", "-1"});
        }
        const auto* range = property.type == Type::integer ? "true,-9999,99999,false" : "false,0,100,false";
        values.emplace_back(sequence_of({"PROP", name, range, sequence_of(commands, ','), ""}, ';'), value);
        reports.push_back(report_on(keys, fmt::format("sets {} of $BasicName$ to ${}$", label, name)));
    }

    [[nodiscard]] TraitTexts labels() const
    {
        TraitTexts all;
        if (!figures.empty())
            all.emplace_back("label;;;10;255,255,255;0,0,0;t;0;c;0;b;c;$pieceName$;Dialog;1;0;;;false",
                             "{\"\"+" + join(figures, "+") + "}");
        if (!flags.empty())
            all.emplace_back("label;;;10;255,255,255;160,0,0;c;0;c;0;c;c;$pieceName$;Dialog;1;0;;;false",
                             "{" + join(flags, "+") + "}");
        return all;
    }
};

bool is_kept_on(const Property& property, const Kind& kind)
{
    const auto turns_up = kind.back ? kind.back->when : "";
    const bool is_shown_by_back =
        property.id == turns_up || (property.is_of_kit && property.id == "steps_lost" && turns_up == "reduced");
    return (property.of == "piece" || property.of == kind.id) && property.id != kind.facing && !is_shown_by_back &&
           kind.shape != Kind::Shape::card;
}

TraitTexts traits_of(const PieceToExport& piece, const Kind& kind, const std::vector<const Property*>& kept)
{
    KeptTraits own;
    for (const auto* property : kept) {
        if (is_kept_on(*property, kind))
            own.add(*property, value_of(*property, piece));
    }
    const bool is_card = kind.shape == Kind::Shape::card;
    // VASSAL heeds a report only if it lies outside what it tells of.
    auto traits = own.reports;
    append(traits, {report_on({"68,130"}, "deletes $newPieceName$"), {"delete;Delete;68,130;", ""}});
    if (is_card && !piece.back_image.empty()) {
        traits.emplace_back(fmt::format("obs;70,130;{};Face Down;B;a card;side:;;;false;;", piece.back_image), "null;");
        return traits;
    }
    traits.insert(traits.begin(),
                  {report_on({named_key("Eliminate")}, "eliminates $BasicName$ in $OldLocationName$"),
                   report_on({named_key("Declare")}, fmt::format("names $BasicName$ (${}${}", id_marker, end_of_declaration))});
    append(traits,
           {{"markmoved;moved.gif;14;-20;Mark Moved;77,130;;false;;;;", "false"},
            {"label;76,130;Write a Note;11;255,255,255;0,0,0;b;0;c;0;t;c;$pieceName$ ($label$);Dialog;0;0;Note;;false", ""},
            {fmt::format("macro;;Declare in the Next Attack;{};;;", named_key("Declare")), ""},
            {fmt::format("sendto;Eliminate;{};{};Board;100;100;;;0;0;0;0;;L;;;;", named_key("Eliminate"), dead_pile), ";;"}});
    append(traits, own.labels());
    // A rotator would stand the counter on its head.
    if (piece.facing) {
        traits.emplace_back(
            fmt::format("emb2;;2;;Turn Right;2;;Turn Left;2;;;;1;false;0;0;{};,,,,,;true;Facing;;;false;;1;1;true;;93,130;91,130",
                        join(piece.arrows, ",")),
            std::to_string(*piece.facing + 1));
    }
    if (!piece.back_image.empty()) {
        traits.emplace_back(
            fmt::format("emb2;Flip;2;;;2;;;2;;;;1;false;0;0;{};;true;Flip;;;false;;1;1;false;70,130;;", piece.back_image),
            piece.is_turned ? "1" : "-1");
    }
    append(traits, own.values);
    return traits;
}

} // namespace

std::string plain_name(std::string name)
{
    std::ranges::replace_if(
        name, [](char letter) { return letter == '$' || letter == '\\' || (letter >= 0 && letter < ' '); }, ' ');
    return name;
}

std::vector<const Property*> properties_kept(const Contents& contents)
{
    const auto by_module = members_changed(contents, false);
    const auto by_any = members_changed(contents, true);
    std::vector<const Property*> kept;
    for (const auto& property : contents.properties) {
        const bool is_of_pieces = property.of == "piece" || find_id(contents.kinds, property.of) != nullptr;
        const bool is_plain =
            contains(std::initializer_list<Type>{Type::integer, Type::number, Type::boolean, Type::choice}, property.type) &&
            is_lua_name(property.id) && !property.is_hidden && !property.is_secret && property.derived.empty();
        // The kits' other properties show by where a counter lies, or need no keeping up.
        const bool is_wanted = !property.is_of_kit || contains(Words{"steps_lost", "disrupted", "unsupplied"}, property.id);
        const auto& changed = property.is_of_kit ? by_any : by_module;
        if (is_of_pieces && is_plain && is_wanted && property.reset == Reset::never && changed.contains(property.id))
            kept.push_back(&property);
    }
    return kept;
}

std::string trait_name_of(const Property& property)
{
    return "kept_" + property.id;
}

Slot slot_of(const PieceToExport& piece, const Contents& contents, const std::vector<const Property*>& kept)
{
    const auto& counter = *piece.counter;
    const auto* side = find_id(contents.sides, counter.side);
    const auto* kind = find_id(contents.kinds, counter.kind);
    std::map<std::string, std::string> markers{{std::string(id_marker), counter.id}};
    if (side != nullptr)
        markers["Side"] = plain_name(side->name);
    for (const auto& [name, value, origin] : counter.properties)
        markers.emplace(name, value);
    auto slot = slot_with(markers, plain_name(counter.name), piece.image, std::to_string(piece.number + 1),
                          traits_of(piece, kind != nullptr ? *kind : Kind{}, kept));
    slot.folders = {(side != nullptr ? plain_name(side->name) + ": " : "") + plain_name(kind != nullptr ? kind->name : "")};
    return slot;
}

std::string counter_declared_in(std::string_view report)
{
    const auto end = report.rfind(end_of_declaration);
    const auto start = report.rfind('(', end);
    return end == npos || start == npos ? "" : std::string(report.substr(start + 1, end - start - 1));
}

} // namespace provost::vassal
