// `bind`: teaches Provost a VASSAL module.
#include "checker/binding/binding_file.hpp"
#include "checker/binding/factor_sheet.hpp"
#include "checker/cli/options.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/model/names.hpp"
#include "module-format/vassal/counter_groups.hpp"

#include <fmt/core.h>

namespace provost::cli {
namespace {

/// What stands before the first `sign`, and after it.
std::pair<std::string, std::string> halves_of(const std::string& text, char sign, const std::string& option, const char* form)
{
    const auto place = text.find(sign);
    if (place == npos || place == 0)
        throw Unusable(fmt::format("--{} takes {}, not \"{}\".", option, form, text));
    return {std::string(trim(text.substr(0, place))), std::string(trim(text.substr(place + 1)))};
}

std::map<CounterGroup, std::size_t> groups_in(const BindableModule& module)
{
    std::map<CounterGroup, std::size_t> sizes;
    for (const auto& slot : module.package.build().slots) {
        for (const auto& group : vassal::groups_of(slot, module.catalog))
            ++sizes[group];
    }
    return sizes;
}

CounterGroup group_in(const std::string& text, const std::string& option, const BindableModule& module)
{
    const auto [by, name] = halves_of(text, ':', option, "a group such as folder:NAME, prototype:NAME or name:NAME");
    const auto* sort = std::ranges::find(group_names, fold(by));
    if (sort == group_names.end())
        throw Unusable(
            fmt::format("--{} tells counters by folder, prototype, marker, name or picture, not by \"{}\".", option, by));
    CounterGroup group{static_cast<CounterGroup::By>(sort - group_names.begin()), name};
    const auto is_member = [&](const vassal::Slot& slot) {
        return vassal::is_in_group(group, module.catalog.face_of(slot), &slot, module.catalog);
    };
    if (std::ranges::any_of(module.package.build().slots, is_member))
        return group;
    Words known;
    for (const auto& [other, size] : groups_in(module)) {
        if (other.by == group.by)
            known.push_back(other.name);
    }
    throw Unusable(
        fmt::format("No counter has {}{} provost bind --groups lists them.", vassal::words_of(group), did_you_mean(name, known)));
}

std::string side_called(const std::string& name, BindingDraft& draft, const BindableModule& module)
{
    if (const auto side = std::ranges::find(draft.sides, fold(name), fold); side != draft.sides.end())
        return *side;
    if (!module.package.build().armies().empty())
        throw Unusable(fmt::format("The module has no side \"{}\". It has {}.", name, list_in_prose(draft.sides)));
    return draft.sides.emplace_back(name);
}

void choose_units(const Arguments& arguments, BindingDraft& draft, const BindableModule& module)
{
    if (arguments.has("units"))
        draft.units.clear();
    for (const auto& text : arguments.all("units")) {
        const auto [side, group] = halves_of(text, '=', "units", "SIDE=GROUP");
        draft.units.push_back({.group = group_in(group, "units", module), .side = side_called(side, draft, module)});
    }
    for (const auto& text : arguments.all("not-units"))
        draft.units.push_back({.group = group_in(text, "not-units", module)});
    for (const auto& text : arguments.all("player")) {
        const auto [name, side] = halves_of(text, '=', "player", "NAME=SIDE");
        draft.players[name] = side_called(side, draft, module);
    }
}

void paint_terrain(const std::string& text, const char* option, PaintedTerrain::Sort sort, BindingDraft& draft,
                   const Board& board)
{
    const auto [name, rest] = halves_of(text, '=', option, "NAME=COST:PLACES");
    auto& terrain = draft.terrain_called(name, sort);
    terrain.cost = cost_in(rest.substr(0, rest.find(':')));
    if (!terrain.cost && sort == PaintedTerrain::Sort::road)
        throw Unusable("A road needs a cost.");
    for (const auto& chain :
         rest.find(':') == npos ? Words{} : split_words(join(split(rest.substr(rest.find(':') + 1), ','), " "))) {
        std::optional<SpaceId> last;
        for (const auto& id : split(chain, '/')) {
            const auto space = board.find(id);
            if (!space || !board[*space].has_terrain)
                throw Unusable(fmt::format("--{}: the module has no hex \"{}\".", option, id));
            if (sort == PaintedTerrain::Sort::hex || last || id == chain)
                draft.paint(&terrain, board, *space, last);
            last = space;
        }
    }
}

void choose_costs(const Arguments& arguments, BindingDraft& draft, const BindableModule& module)
{
    using enum PaintedTerrain::Sort;
    const auto best = arguments.has("best-case") ? cost_in(arguments.text("best-case")) : draft.best_case;
    if (!best)
        throw Unusable("--best-case takes the least that a hex can cost, such as 1/4.");
    draft.best_case = *best;
    Faults faults;
    const Board board(module.files.module.contents.maps, faults);
    for (const auto& [option, sort] : {std::pair("terrain", hex), {"road", road}, {"hexside", hexside}}) {
        for (const auto& text : arguments.all(option))
            paint_terrain(text, option, sort, draft, board);
    }
}

void choose_cover(const Arguments& arguments, BindingDraft& draft)
{
    if (!arguments.has("complete"))
        return;
    const auto parts = ids_in(arguments, "complete");
    if (std::ranges::any_of(parts, [](const std::string& part) { return part != "moves" && part != "owners"; }))
        throw Unusable(
            fmt::format("--complete takes moves, owners, both of them or none, not \"{}\".", arguments.text("complete")));
    if (!parts.empty() && !draft.file && !arguments.has("units"))
        throw Unusable(
            "The sides' units would only be a guess, on which nobody is accused. Give them with --units, or make the binding "
            "without --complete and read the guess first.");
    draft.covers_moves = contains(parts, "moves");
    draft.covers_owners = contains(parts, "owners");
}

std::vector<vassal::GameBytes> games_of(const Arguments& arguments)
{
    std::vector<vassal::GameBytes> games;
    for (const auto& name : std::span(arguments.operands).subspan(1))
        games.push_back({name, read_file(name)});
    return games;
}

/// The questions are those that the binding asks as it was last saved.
void accept_moves(const Arguments& arguments, BindingDraft& draft, const VassalRules::Choice& choice)
{
    if (!draft.file || arguments.operands.size() < 2)
        throw Unusable("--accept answers a question that a binding has asked. Give the binding with -o, and the logs.");
    const auto checked = check_vassal(std::make_shared<const VassalRules>(arguments.operands.front(), choice),
                                      games_of(arguments), arguments.text("as"));
    for (const auto& text : arguments.all("accept")) {
        const auto count = draft.acceptances.size();
        for (const auto& question : checked.questions) {
            const auto place = to_string(question.origin);
            if (place == text || place.ends_with("/" + text) || (checked.record.files.size() == 1 && place.ends_with(":" + text)))
                draft.acceptances.push_back(question.all_like_it);
        }
        if (draft.acceptances.size() == count)
            throw Unusable(fmt::format("The binding asks no question at {}. Give it as provost check does: FILE:STEP.", text));
    }
}

int list_groups(const BindableModule& module)
{
    for (const auto& [group, size] : groups_in(module))
        print(printable(fmt::format("{:>6}  {}:{}", size, group_names.at(static_cast<std::size_t>(group.by)), group.name)) +
              "\n");
    return 0;
}

} // namespace

int bind_module(const Arguments& arguments)
{
    const auto names = arguments.all("extension");
    const std::vector<std::filesystem::path> extensions(names.begin(), names.end());
    const BindableModule module(arguments.operands.front(), extensions);
    if (arguments.has("groups"))
        return list_groups(module);
    const auto output = output_of(arguments);
    const bool is_new = !exists(output);
    std::optional<vassal::Record> record;
    if (is_new && arguments.operands.size() > 1)
        record = vassal::read_record(module.package.build(), module.catalog, games_of(arguments));
    auto draft = is_new ? first_draft(module, record ? &*record : nullptr) : read_binding(output, module);
    choose_units(arguments, draft, module);
    if (draft.units.empty())
        throw Unusable(
            "Nothing in this module tells whose its counters are. Say so with --units SIDE=GROUP; --groups lists the groups.");
    choose_cover(arguments, draft);
    choose_costs(arguments, draft, module);
    Words lines;
    for (const auto& sheet : arguments.all("factors"))
        append(lines,
               take_factors(draft, module, read_file(sheet), sheet, {arguments.text("movement"), ids_in(arguments, "pictures")}));
    if (arguments.has("accept"))
        accept_moves(arguments, draft, {{output}, extensions});
    save_binding(draft, module, output);
    append(lines, describe(draft, module));
    if (is_new && !arguments.has("units"))
        lines.emplace_back("The units are a guess. If it is wrong, give them with --units.");
    lines.push_back(fmt::format("Saved as {0}. Check a game with --variant {0}.", output.string()));
    for (const auto& line : lines)
        print(printable(line) + "\n");
    return 0;
}

} // namespace provost::cli
