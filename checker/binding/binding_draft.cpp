#include "checker/binding/binding_draft.hpp"

#include "checker/binding/factor_sheet.hpp"
#include "checker/vassal/owners.hpp"
#include "module-format/csv/csv.hpp"
#include "module-format/vassal/import.hpp"
#include "module-format/vassal/sequence.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>
#include <ranges>

namespace provost {
namespace {

std::filesystem::path as_vassal_module(std::filesystem::path path)
{
    std::error_code missing;
    if (!vassal::is_module_file(path) && (is_directory(path, missing) || path.extension() == ".pmod"))
        throw Unusable({path.string()}, "This is no VASSAL module. A Provost module has rules of its own, and needs no binding.");
    return path;
}

/// Where a label shows text, many counters share one blank picture.
std::vector<FaceKey> keys_of(const vassal::Face& face)
{
    const auto has_text = [](const vassal::Sticker& sticker) { return !sticker.text.empty(); };
    std::vector<FaceKey> keys;
    for (const auto& picture : face.pictures())
        keys.push_back({picture});
    if (!trim(face.type->name).empty() && (keys.empty() || std::ranges::any_of(face.stickers(), has_text)))
        return {{.name = std::string(trim(face.type->name))}};
    return keys;
}

/// A marker's allowance is taken only where all the counters of a face agree on it.
void take_marked_allowances(BindingDraft& draft, const BindableModule& module)
{
    for (const auto& row : face_rows(module, draft, true)) {
        std::set<std::optional<double>> found;
        for (const auto* slot : row.slots) {
            const auto markers = module.catalog.face_of(*slot).markers();
            const auto marker = std::ranges::find_if(markers, [](const auto& each) { return is_word_for_movement(each.first); });
            found.insert(marker != markers.end() ? allowance_in(marker->second) : std::nullopt);
        }
        if (const auto allowance = *found.begin(); row.face == 0 && found.size() == 1 && allowance)
            draft.set_value(row.key, 0, format_number(*allowance));
    }
}

} // namespace

BindableModule::BindableModule(const std::filesystem::path& path, const std::vector<std::filesystem::path>& extensions)
    : package(as_vassal_module(path), extensions), catalog(package.build()), files({vassal::import_for_rules(package)})
{
}

std::string BindingDraft::side_of(const vassal::Slot& slot, vassal::Catalog& catalog) const
{
    for (const auto& entry : std::views::reverse(units)) {
        if (vassal::is_in_group(entry.group, catalog.face_of(slot), &slot, catalog))
            return entry.side;
    }
    return "";
}

void BindingDraft::set_value(const FaceKey& face, std::size_t factor, const std::string& text)
{
    std::string value(trim(text));
    if (factor == 0 && !value.empty()) {
        const auto allowance = allowance_in(value);
        if (!allowance)
            throw Unusable(
                fmt::format("A movement allowance is a number from 0 up, not \"{}\". Leave it blank for none.", value));
        value = format_number(*allowance);
    }
    auto& own = values[face];
    own.resize(std::max(own.size(), factor + 1));
    own[factor] = value;
}

std::size_t BindingDraft::factor_called(const std::string& name)
{
    const auto place = static_cast<std::size_t>(std::ranges::find(factors, fold(name), fold) - factors.begin());
    if (place == factors.size())
        factors.push_back(name);
    return place;
}

PaintedTerrain& BindingDraft::terrain_called(const std::string& name, PaintedTerrain::Sort sort)
{
    constexpr std::array hex_colors{"#5f9e4a", "#b98a4e", "#6fb7b0", "#9a9a9a", "#d9c36a", "#a98fc9", "#5b8fd9"};
    const auto known = std::ranges::find(terrains, fold(name), [](const PaintedTerrain& terrain) { return fold(terrain.name); });
    if (trim(name).empty())
        throw Unusable("A terrain needs a name.");
    if (known != terrains.end() && known->sort != sort)
        throw Unusable(fmt::format("There is a terrain called {} already, of another kind.", known->name));
    if (known != terrains.end())
        return *known;
    const auto count = static_cast<std::size_t>(std::ranges::count(terrains, sort, &PaintedTerrain::sort));
    const auto* line_color = sort == PaintedTerrain::Sort::road ? "#c0392b" : "#1f6fd0";
    return terrains.emplace_back(
        PaintedTerrain{name, sort, 1, sort == PaintedTerrain::Sort::hex ? hex_colors.at(count % hex_colors.size()) : line_color});
}

void BindingDraft::paint(PaintedTerrain* terrain, const Board& board, SpaceId space, std::optional<SpaceId> neighbor)
{
    const auto& id = board[space].id;
    const auto& map = board.map_of(space).id;
    if (terrain != nullptr && terrain->sort != PaintedTerrain::Sort::hex) {
        if (!neighbor || !board.is_next_to(space, *neighbor))
            throw Unusable(fmt::format("{} runs between neighbours, and {} is not next to {}.", terrain->name,
                                       neighbor ? board[*neighbor].id : "nothing", id));
        const auto& [first, second] = std::minmax(id, board[*neighbor].id);
        terrain->places[map].insert(first + "/" + second);
        return;
    }
    for (auto& other : terrains) {
        if (terrain == nullptr || other.sort == PaintedTerrain::Sort::hex)
            std::erase_if(other.places[map], [&](const std::string& place) { return contains(split(place, '/'), id); });
    }
    if (terrain != nullptr)
        terrain->places[map].insert(id);
}

BindingDraft first_draft(const BindableModule& module, const vassal::Record* record)
{
    BindingDraft draft{.sides = sides_in_play(module.package.build(), record), .units = guess_units(module.catalog, record)};
    take_marked_allowances(draft, module);
    return draft;
}

std::vector<FaceRow> face_rows(const BindableModule& module, const BindingDraft& draft, bool of_all)
{
    std::vector<FaceRow> rows;
    std::map<FaceKey, std::size_t> places;
    for (const auto& slot : module.package.build().slots) {
        if (!of_all && draft.side_of(slot, module.catalog).empty())
            continue;
        for (std::size_t face = 0; const auto& key : keys_of(module.catalog.face_of(slot))) {
            const auto [place, is_new] = places.try_emplace(key, rows.size());
            (is_new ? rows.emplace_back(FaceRow{key, face}) : rows[place->second]).slots.push_back(&slot);
            ++face;
        }
    }
    return rows;
}

std::optional<double> cost_in(const std::string& text)
{
    constexpr double dearest = 1000;
    static const std::map<std::string, std::string> signs{{"½", "1/2"}, {"⅓", "1/3"}, {"⅔", "2/3"}, {"¼", "1/4"}, {"¾", "3/4"}};
    const std::string bare(trim(text).substr(trim(text).starts_with('+') ? 1 : 0));
    if (contains(Words{"p", "prohibited"}, fold(bare)))
        return std::nullopt;
    const auto parts = split(signs.contains(bare) ? signs.at(bare) : bare, '/');
    const double above = parse_spreadsheet_number(trim(parts.front())).value_or(0);
    const double below = parts.size() == 2 ? parse_spreadsheet_number(trim(parts.back())).value_or(0) : 1;
    // Rounded down, so that three thirds are never more than one.
    const double cost = below > 0 && parts.size() <= 2 ? std::floor(above / below * 1e6 + 1e-3) / 1e6 : 0;
    if (cost <= 0 || cost > dearest)
        throw Unusable(fmt::format("A cost is a number above 0, a fraction such as 1/4, or P for prohibited, not \"{}\".", text));
    return cost;
}

std::string cost_in_words(std::optional<double> cost)
{
    if (!cost)
        return "P";
    for (const int below : {2, 3, 4, 6, 8}) {
        if (const double above = *cost * below; *cost < 1 && std::abs(above - std::round(above)) < 1e-4)
            return fmt::format("{}/{}", std::lround(above), below);
    }
    return format_number(*cost);
}

std::optional<double> allowance_in(std::string_view text)
{
    constexpr std::string_view marks = "[](){}*† \t";
    text.remove_prefix(std::min(text.find_first_not_of(marks), text.size()));
    const auto number = parse_spreadsheet_number(text.substr(0, text.find_last_not_of(marks) + 1));
    return number && *number >= 0 ? number : std::nullopt;
}

Words describe(const BindingDraft& draft, const BindableModule& module)
{
    Words lines;
    std::map<std::string, std::size_t> counts;
    for (const auto& slot : module.package.build().slots)
        ++counts[draft.side_of(slot, module.catalog)];
    for (const auto& side : draft.sides) {
        Words groups;
        for (const auto& units : draft.units) {
            if (units.side == side)
                groups.push_back(vassal::words_of(units.group));
        }
        lines.push_back(
            fmt::format("{}: {}{}.", side, counted(counts[side], "unit"), groups.empty() ? "" : ", by " + list_in_prose(groups)));
    }
    const auto rows = face_rows(module, draft);
    const auto given = std::ranges::count_if(rows, [&](const FaceRow& row) {
        return draft.values.contains(row.key) && !vassal::field(draft.values.at(row.key), 0).empty();
    });
    lines.push_back(fmt::format("{} of the units' {} have a movement allowance.", given, counted(rows.size(), "face")));
    Words painted;
    for (const auto& terrain : draft.terrains)
        painted.push_back(fmt::format("{} ({})", terrain.name, cost_in_words(terrain.cost)));
    lines.push_back(fmt::format("A hex costs {}{}.", cost_in_words(draft.best_case),
                                painted.empty() ? " at best" : " where it is not painted as " + list_in_prose(painted, "or")));
    const auto outcome = [](bool is_covered) { return is_covered ? "illegal" : "a question"; };
    lines.push_back(fmt::format("Going too far is {}. Moving the other side's unit is {}.", outcome(draft.covers_moves),
                                outcome(draft.covers_owners)));
    if (!draft.acceptances.empty())
        lines.push_back(counted(draft.acceptances.size(), "kind of move is", "kinds of move are") + " accepted.");
    return lines;
}

} // namespace provost
