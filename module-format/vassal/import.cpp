#include "module-format/vassal/import.hpp"

#include "module-format/archive/file_names.hpp"
#include "module-format/base/encoding.hpp"
#include "module-format/vassal/import_counters.hpp"
#include "module-format/vassal/import_maps.hpp"
#include "module-format/vassal/record.hpp"
#include "module-format/vassal/sequence.hpp"
#include "module-format/vassal/space_finder.hpp"
#include "module-format/xml/edit.hpp"
#include "module-format/xml/fields.hpp"
#include "module-format/xml/grammar.hpp"

#include <fmt/core.h>

#include <array>

namespace provost::vassal {
namespace {

constexpr const char* description_file = "vassal/buildFile.xml";

std::string fresh_id(const std::string& name, const char* otherwise, std::set<std::string>& taken)
{
    return *taken.insert(unused_id(id_from(name).empty() ? otherwise : id_from(name), taken)).first;
}

class Importer {
public:
    /// With no picture maker it leaves out all that no rule can ask about.
    Importer(const Package& package, const PictureMaker* picture_maker, const Pulse& pulse)
        : package_(package), build_(package.build()), catalog_(build_), picture_maker_(picture_maker), pulse_(pulse)
    {
    }

    Import run()
    {
        root_ = make_element("module", {{"format", std::to_string(module_format)},
                                        {"id", id_from(build_.name).empty() ? "imported" : id_from(build_.name)},
                                        {"name", printable(build_.name)},
                                        {"version", printable(build_.version)}});
        if (!trim(build_.description).empty())
            root_.children.push_back(make_element("about", {}, printable(trim(build_.description))));
        add_sides();
        add_sequence();
        const auto maps = import_maps(build_, [this](const std::string& name) { return take_picture(name); }, left_out_);
        CounterImporter counters(
            build_, catalog_, sides_, [this](const std::vector<Sticker>& stickers) { return portray(stickers); }, left_out_);
        const auto scenarios =
            picture_maker_ != nullptr ? import_setups(maps, counters) : std::vector{make_element("scenario", {{"id", "start"}})};
        append(binding_.children, counters.markers());
        if (picture_maker_ == nullptr) {
            for (const auto& part : {maps, counters.elements(), scenarios, {binding_}})
                append(root_.children, part);
            visit_within(root_, [this](Element& element) { element.origin = {package_.name()}; });
            return {{.path = package_.name(), .main_file = "module.xml", .documents = {{"module.xml", {std::move(root_)}}}}};
        }
        for (const auto& [file, part] : {std::pair("maps.xml", maps),
                                         {"counters.xml", counters.elements()},
                                         {"charts.xml", import_charts()},
                                         {"scenarios.xml", scenarios}})
            include(file, part);
        set_attribute(binding_, "build", description_file);
        root_.children.push_back(binding_);
        files_[description_file] = write_build_file(description());
        files_["module.xml"] = write_tidy({root_});
        list_the_rest();
        Source source{.form = Source::Form::zip, .files = std::move(files_), .main_file = "module.xml"};
        Faults faults;
        parse_documents(source, faults);
        faults.refuse_if_blocking();
        return {std::move(source), std::move(left_out_)};
    }

private:
    void include(const char* file, const std::vector<Element>& elements)
    {
        if (elements.empty())
            return;
        auto part = make_element("part");
        part.children = elements;
        // XML has no way to hold a control character.
        visit_within(part, [](Element& element) {
            for (auto& attribute : element.attributes)
                attribute.value = printable(attribute.value);
        });
        files_[file] = write_tidy({part});
        root_.children.push_back(make_element("include", {{"file", file}}));
    }

    void add_sides()
    {
        constexpr std::size_t most_sides = 100;
        constexpr std::array colors{"#7f9fd1", "#d98c7f", "#8fb27a", "#d9c36a", "#a98fc9", "#a8a8a8"};
        auto names = build_.sides;
        for (const auto& slot : build_.sides.empty() ? std::span(build_.slots) : std::span<const Slot>()) {
            if (const auto side = catalog_.face_of(slot).property("Side").value_or(""); !side.empty() && !contains(names, side))
                names.push_back(side);
        }
        std::erase_if(names, [](const std::string& name) { return trim(name).empty(); });
        names.resize(std::clamp<std::size_t>(names.size(), 1, most_sides), "Player");
        std::set<std::string> ids{"director"};
        for (const auto& name : names) {
            if (sides_.contains(fold(name)))
                continue;
            const auto id = sides_[fold(name)] = fresh_id(name, "side", ids);
            root_.children.push_back(make_element(
                "side", {{"id", id}, {"name", printable(name)}, {"color", colors.at((sides_.size() - 1) % colors.size())}}));
            if (picture_maker_ != nullptr)
                binding_.children.push_back(make_element("player", {{"side", id}, {"name", printable(name)}}));
        }
    }

    void add_sequence()
    {
        auto& sequence = root_.children.emplace_back(make_element("sequence"));
        std::set<std::string> ids{"decision"};
        for (const auto& name : phases_of(build_)) {
            Words all;
            Words named;
            for (const auto& [side, id] : sides_) {
                all.push_back(id);
                if (fold(name).find(side) != npos)
                    named.push_back(id);
            }
            const auto id = fresh_id(name, name.empty() ? "play" : "phase", ids);
            sequence.children.push_back(make_element("phase", {{"id", id},
                                                               {"name", name.empty() ? "Play" : printable(name)},
                                                               {"side", join(named.empty() ? all : named, " ")}}));
            if (picture_maker_ != nullptr && !name.empty())
                binding_.children.push_back(make_element("stage", {{"phase", id}, {"name", printable(name)}}));
        }
    }

    std::string store_picture(const std::string& wanted, std::string bytes)
    {
        const auto starts = [&](std::string_view mark) { return bytes.starts_with(mark); };
        std::string extension = starts("\x89PNG") ? ".png" : ".svg";
        extension = starts("GIF8") ? ".gif" : extension;
        extension = starts("\xff\xd8") ? ".jpg" : extension;
        auto file = "images/" +
                    fit_stem(fresh_id(std::filesystem::path(wanted).stem().string().substr(0, 60), "picture", picture_names_)) +
                    extension;
        files_[file] = std::move(bytes);
        return file;
    }

    std::string take_picture(const std::string& name)
    {
        if (picture_maker_ == nullptr || trim(name).empty())
            return "";
        const auto [known, is_new] = pictures_.try_emplace({{name}});
        const auto entry = is_new ? package_.picture_entry(name) : "";
        if (auto bytes = entry.empty() ? "" : picture_maker_->copy(entry); !bytes.empty())
            known->second = store_picture(entry, std::move(bytes));
        else if (is_new)
            missing_.push_back(name);
        return known->second;
    }

    std::string portray(const std::vector<Sticker>& stickers)
    {
        pulse_(0.5);
        if (picture_maker_ == nullptr || stickers.empty())
            return "";
        if (const auto& only = stickers.front(); stickers.size() == 1 && only.text.empty() && only.angle == 0)
            return take_picture(only.image);
        const auto [known, is_new] = pictures_.try_emplace(stickers);
        if (auto bytes = is_new ? picture_maker_->compose(stickers) : ""; !bytes.empty())
            known->second = store_picture(stickers.front().image + "-face.png", std::move(bytes));
        return known->second;
    }

    std::vector<Element> import_charts()
    {
        std::vector<Element> charts;
        std::set<std::string> ids;
        for (const auto& [name, file] : build_.charts) {
            const bool is_page = fold(file).ends_with(".html") || fold(file).ends_with(".htm");
            auto& chart = charts.emplace_back(make_element("chart", {{"id", fresh_id(name, "chart", ids)},
                                                                     {"name", std::string(trim(name))},
                                                                     {"image", is_page ? "" : take_picture(file)}}));
            for (const auto& line : split(is_page ? without_html(decode_text(package_.read(file).value_or(""))) : "", '\n')) {
                if (!trim(line).empty())
                    chart.children.push_back(make_element("note", {}, printable(single_spaced(line))));
            }
            if (chart.children.empty() && chart.get("image").empty())
                chart.children.push_back(make_element("note", {}, "The module does not hold " + printable(file) + "."));
        }
        if (!charts.empty())
            left_out_.emplace_back(
                "The figures of the charts, which VASSAL keeps as pictures and pages. Type in those that rules must look up.");
        return charts;
    }

    /// Gives how many pieces could not be placed.
    static int place_all(Element& scenario, const std::vector<std::tuple<const Face*, const MapPlan*, Location>>& pieces,
                         const Board& board, CounterImporter& counters)
    {
        const SpaceFinder finder(board);
        int lost = 0;
        counters.start_scenario();
        for (const auto& [face, map, location] : pieces) {
            const bool comes_later = location.zone != nullptr && location.zone->provost_turn > 0;
            const auto space = comes_later ? board.find(location.zone->provost_id) : finder.find(*map, location);
            lost += space ? 0 : 1;
            if (!space)
                continue;
            auto& placement = scenario.children.emplace_back(counters.place(*face));
            set_attribute(placement, "at", board[*space].id);
            set_attribute(placement, "turn", comes_later ? std::to_string(location.zone->provost_turn) : "");
        }
        return lost;
    }

    /// Where a pile stands that gives its place by name.
    static Location location_of(const MapLayout& layout, const Pile& pile)
    {
        const auto owner = std::ranges::find(layout.plan().boards, pile.board, &BoardPlan::name);
        const auto& usual = layout.boards().empty() ? layout.plan().boards.front() : *layout.boards().front().plan;
        const auto& board = owner != layout.plan().boards.end() ? *owner : usual;
        if (pile.is_deck)
            return {.name = pile.name, .board = &board, .deck = &pile};
        const bool is_for_any_board = owner == layout.plan().boards.end() && layout.boards().size() > 1;
        auto location = is_for_any_board ? layout.locate(layout.place_of(pile)) : locate(board, pile.at);
        if (pile.location.empty() || location.name == pile.location)
            return location;
        const auto size = likely_size(board);
        const int step = std::max(16, std::max(size.x, size.y) / 400);
        for (Pixel pixel; pixel.x < size.x; pixel.x += step) {
            for (pixel.y = 0; pixel.y < size.y; pixel.y += step) {
                if (auto there = locate(board, pixel); there.name == pile.location) {
                    const auto center = there.grid != nullptr ? center_of(*there.grid, raw_cell_at(*there.grid, pixel))
                                                              : Point{1.0 * pixel.x, 1.0 * pixel.y};
                    return locate(board, {static_cast<int>(center.x), static_cast<int>(center.y)});
                }
            }
        }
        return location;
    }

    std::vector<Element> import_setups(const std::vector<Element>& maps, CounterImporter& counters)
    {
        Faults faults;
        Contents contents;
        fields::read_components({.children = maps}, contents, faults);
        const Board board(contents.maps, faults);
        std::vector<Element> scenarios;
        std::set<std::string> ids;
        const auto add = [&](const std::string& name, const auto& pieces) {
            auto& scenario = scenarios.emplace_back(
                make_element("scenario", {{"id", fresh_id(name, "scenario", ids)}, {"name", std::string(trim(name))}}));
            if (const int lost = place_all(scenario, pieces, board, counters); lost > 0)
                left_out_.push_back(fmt::format("{} of the set-up {}, which lie on no board.",
                                                counted(static_cast<std::size_t>(lost), "piece"), name));
        };
        Words absent;
        for (const auto& setup : build_.setups) {
            pulse_(0.8);
            try {
                if (auto bytes = package_.read(setup.file)) {
                    // Without its metadata, since the module may have had another name when it was saved.
                    auto commands = open_saved_game(std::move(*bytes), setup.file).commands;
                    const auto record = read_record(build_, catalog_, {{setup.file, std::move(commands)}}, all_seeing);
                    add(setup.name, pieces_at_start(record.files.front()));
                } else {
                    absent.push_back(setup.name);
                }
            } catch (const Unusable& error) {
                left_out_.push_back(fmt::format("The set-up {}: {}", setup.name, error.what()));
            }
        }
        if (!absent.empty())
            left_out_.push_back(fmt::format("Set-ups whose files are not in the module: {}.", abridged(absent)));
        if (const auto pieces = pieces_in_piles(); !pieces.empty() || scenarios.empty())
            add("New Game", pieces);
        return scenarios;
    }

    [[nodiscard]] std::vector<std::tuple<const Face*, const MapPlan*, Location>> pieces_at_start(const GameFile& file) const
    {
        std::vector<std::tuple<const Face*, const MapPlan*, Location>> pieces;
        for (const auto& [counter, state] : file.start) {
            if (state.spot.is_on_map() && state.spot.map < std::ssize(build_.maps))
                pieces.emplace_back(state.face.get(), &build_.maps[static_cast<std::size_t>(state.spot.map)],
                                    Record::locate(file.opening, state.spot));
        }
        return pieces;
    }

    std::vector<std::tuple<const Face*, const MapPlan*, Location>> pieces_in_piles()
    {
        std::vector<std::tuple<const Face*, const MapPlan*, Location>> pieces;
        for (const auto& map : build_.maps) {
            for (const auto& pile : map.boards.empty() ? std::span<const Pile>() : map.piles) {
                const auto location = location_of(MapLayout(map), pile);
                for (const auto slot : pile.slots)
                    pieces.emplace_back(&catalog_.face_of(build_.slots[slot]), &map, location);
            }
        }
        return pieces;
    }

    /// All that reading a log needs, and nothing that a player's password could hide in.
    BuildFile description()
    {
        auto plain = build_;
        for (std::size_t place = 0; place < plain.slots.size(); ++place) {
            const auto& face = catalog_.face_of(build_.slots[place]);
            plain.slots[place] = slot_with(face.markers(), face.type->name, face.type->image, face.gpid);
            plain.slots[place].folders = build_.slots[place].folders;
        }
        plain.charts.clear();
        plain.setups.clear();
        return plain;
    }

    static std::string abridged(Words names)
    {
        constexpr std::size_t most_named = 12;
        const auto more = names.size() > most_named ? fmt::format(" and {} more", names.size() - most_named) : "";
        names.resize(std::min(names.size(), most_named));
        return join(names, ", ") + more;
    }

    void list_the_rest()
    {
        if (package_.is_bare())
            left_out_.insert(left_out_.begin(), "All pictures: a bare build file comes without them. Counters show their names "
                                                "as placeholders, and the sizes of boards are guessed.");
        else if (!missing_.empty())
            left_out_.push_back(
                fmt::format("Pictures that are missing or cannot be read, with placeholders instead: {}.", abridged(missing_)));
        if (!build_.dice.empty())
            left_out_.emplace_back(
                "The dice buttons, since an action rolls its own dice here. Their rolls in a log are still read.");
        if (std::ranges::any_of(build_.maps, [](const MapPlan& map) {
                return std::ranges::any_of(
                    map.boards, [](const BoardPlan& board) { return !board.pattern.regions.empty() || !board.zones.empty(); });
            }))
            left_out_.emplace_back("Connections between regions and zones, which VASSAL does not know. Draw them on the map.");
        Words counts;
        for (const auto& [name, count] : build_.skipped)
            counts.push_back(fmt::format("{} ({})", name, count));
        if (!counts.empty())
            left_out_.push_back(
                "Parts that Provost has no like of, custom Java among them, with how many of each: " + join(counts, ", ") + ".");
    }

    const Package& package_;
    const BuildFile& build_;
    Catalog catalog_;
    const PictureMaker* picture_maker_;
    const Pulse& pulse_;
    Element root_;
    Element binding_ = make_element("vassal");
    FileTree files_;
    std::map<std::string, std::string> sides_;
    std::map<std::vector<Sticker>, std::string> pictures_;
    std::set<std::string> picture_names_;
    Words missing_;
    Words left_out_;
};

} // namespace

Import import_module(const Package& package, const PictureMaker& picture_maker, const Pulse& pulse)
{
    return Importer(package, &picture_maker, pulse).run();
}

Source import_for_rules(const Package& package)
{
    return Importer(package, nullptr, no_pulse).run().source;
}

} // namespace provost::vassal
