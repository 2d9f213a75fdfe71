#include "module-format/base/encoding.hpp"
#include "module-format/base/fault.hpp"
#include "module-format/vassal/build_file.hpp"
#include "module-format/vassal/sequence.hpp"
#include "module-format/xml/element.hpp"

#include <fmt/core.h>
#include <pugixml.hpp>

#include <array>
#include <numbers>

namespace provost::vassal {
namespace {

using Node = pugi::xml_node;

/// An element is named for its Java class.
std::string_view class_of(Node node)
{
    const std::string_view name = node.name();
    return name.substr(name.rfind('.') + 1);
}

std::string text_at(Node node, const char* attribute, const char* otherwise = "")
{
    return node.attribute(attribute).as_string(otherwise);
}

int number_at(Node node, const char* attribute, int otherwise = 0)
{
    return number_in(text_at(node, attribute), otherwise);
}

bool flag_at(Node node, const char* attribute, bool otherwise = false)
{
    return fold(text_at(node, attribute, otherwise ? "true" : "")) == "true";
}

Numbering read_numbering(Node node)
{
    constexpr int most_zeros = 9;
    const auto axis = [&](const std::string& letter) {
        return Numbering::Axis{text_at(node, (letter + "Type").c_str()) == "A",
                               std::clamp(number_at(node, (letter + "Leading").c_str(), 1), 0, most_zeros),
                               number_at(node, (letter + "Off").c_str(), 1), flag_at(node, (letter + "Descend").c_str())};
    };
    return {axis("h"),
            axis("v"),
            text_at(node, "first", "H") == "H",
            text_at(node, "sep"),
            flag_at(node, "stagger", true),
            class_of(node).starts_with("Oblique"),
            text_at(node, "locationFormat", "$gridLocation$")};
}

CellGrid read_cell_grid(Node node)
{
    const bool is_hex = class_of(node).ends_with("HexGrid");
    const auto length = [&](const char* attribute, double otherwise) {
        return std::clamp(parse_number(text_at(node, attribute)).value_or(otherwise), 1.0, 1e6);
    };
    const double dy = length("dy", is_hex ? 64 : 48);
    CellGrid grid{is_hex,
                  is_hex && flag_at(node, "sideways"),
                  text_at(node, "range") != "Manhattan",
                  {number_at(node, "x0", is_hex ? 0 : 24), number_at(node, "y0", is_hex ? 32 : 24)},
                  length("dx", is_hex ? dy * std::numbers::sqrt3 / 2 : 48),
                  dy};
    for (const auto child : node) {
        if (class_of(child).ends_with("Numbering"))
            grid.numbering = read_numbering(child);
    }
    return grid;
}

Slot read_slot(Node node)
{
    const auto fields = tokens_of(node.text().get(), '/');
    return {text_at(node, "entryName"), text_at(node, "gpid"), std::string(field(fields, 2)), std::string(field(fields, 3))};
}

void read_rights_and_reports(Node node, MapPlan& map)
{
    // A module's own classes of hand have the same attributes.
    const bool has_owners = contains(Words{"PrivateMap", "PlayerHand"}, class_of(node)) || node.attribute("side") != nullptr;
    map.is_private = has_owners && !flag_at(node, "visible");
    if (map.is_private)
        map.owners = tokens_of(text_at(node, "side"), ',');
    for (const auto* format : {"moveWithinFormat", "moveToFormat", "createFormat"}) {
        if (!text_at(node, format).empty())
            map.move_reports.push_back(text_at(node, format));
    }
}

DiceButton read_dice_button(Node node)
{
    return {.name = text_at(node, "name"),
            .dice = number_at(node, "nDice", 2),
            .sides = number_at(node, "nSides", 6),
            .shows_total = flag_at(node, "reportTotal"),
            .report = text_at(node, "reportFormat", "** $name$ = $result$ *** <$playerName$>"),
            .plus = number_at(node, "plus"),
            .total_plus = number_at(node, "addToTotal"),
            // VASSAL keeps the smallest or the largest even where keeping is switched off.
            .drops_dice = flag_at(node, "keepDice") || contains(Words{"s", "l"}, text_at(node, "keepOption")) ||
                          !text_at(node, "faces").empty(),
            .asks = flag_at(node, "prompt") && !std::ranges::all_of(std::array{"lockSides", "lockDice", "lockPlus", "lockAdd"},
                                                                    [&](const char* lock) { return flag_at(node, lock); })};
}

class BuildReader {
public:
    explicit BuildReader(std::string file) : file_(std::move(file)) {}

    BuildFile read(Node root)
    {
        build_ = {text_at(root, "name"), text_at(root, "version"), text_at(root, "description")};
        read_children(root, {});
        return std::move(build_);
    }

private:
    /// What an element lies in. Folders and widgets may stand between.
    struct Around {
        std::optional<std::size_t> map;
        std::optional<std::size_t> pile;
        Words folders;
        int depth = 0;
    };

    void read_children(Node node, Around around)
    {
        constexpr int deepest = 200;
        if (++around.depth > deepest)
            throw Unusable({file_}, fmt::format("Its elements are nested more than {} deep.", deepest));
        for (const auto child : node) {
            if (child.type() == pugi::node_element && !read_piece_part(child, around) && !read_map_part(child, around) &&
                !read_other_part(child))
                pass_through(child, around);
        }
    }

    void pass_through(Node node, Around around)
    {
        // These hold other things, or only serve VASSAL's window.
        static const Words idle = split_words(
            "BasicCommandEncoder Chatter KeyNamer Language GlobalOptions option Documentation PieceWindow ChartWindow "
            "PrototypesContainer "
            "GlobalProperties GlobalTranslatableMessages BoardPicker ForwardToKeyBuffer ForwardToChatter Scroller MenuDisplayer "
            "MapCenterer "
            "StackExpander PieceMover KeyBufferer Zoomer ImageSaver GlobalMap Flare HighlightLastMoved SelectionHighlighters "
            "CounterDetailViewer HidePiecesButton HandMetrics ToolbarMenu AboutScreen PredefinedSetup ExtensionElement");
        const auto name = class_of(node);
        if (!contains(idle, name) && !name.ends_with("Widget") && !name.ends_with("Folder"))
            ++build_.skipped[std::string_view(node.name()).starts_with("VASSAL.") ? std::string(name) : node.name()];
        if (const auto label = text_at(node, "entryName"); !label.empty())
            around.folders.push_back(label);
        if (!name.starts_with("GamePieceImageDefinitions"))
            read_children(node, around);
    }

    bool read_piece_part(Node node, const Around& around)
    {
        const auto name = class_of(node);
        if (name == "PrototypeDefinition") {
            build_.prototypes[text_at(node, "name")] = read_slot(node);
        } else if (name == "PieceSlot" || name == "CardSlot") {
            if (around.map && around.pile)
                build_.maps[*around.map].piles[*around.pile].slots.push_back(build_.slots.size());
            auto& slot = build_.slots.emplace_back(read_slot(node));
            slot.folders = around.folders;
            slot.is_card = name == "CardSlot";
        } else {
            return false;
        }
        return true;
    }

    bool read_map_part(Node node, Around around)
    {
        const auto name = class_of(node);
        if (node.attribute("mapName") != nullptr || name == "Map") {
            around.map = build_.maps.size();
            const auto own = text_at(node, "mapName");
            build_.maps.push_back({own.empty() ? fmt::format("Map{}", build_.maps.size()) : own,
                                   {number_at(node, "edgeWidth"), number_at(node, "edgeHeight")}});
            read_rights_and_reports(node, build_.maps.back());
            around.folders.clear();
            read_children(node, around);
            return true;
        }
        if (!around.map)
            return false;
        auto& map = build_.maps[*around.map];
        if (name == "Board") {
            map.boards.push_back(read_board(node));
        } else if (name == "setup") {
            map.usual_boards = node.text().get();
        } else if (name.ends_with("StackMetrics")) {
            map.stacks = !flag_at(node, "disabled");
        } else if (name == "PieceRecenterer") {
            map.recenters = true;
        } else if (name == "LayeredPieceCollection") {
            map.layer_property = text_at(node, "property");
            map.layers = tokens_of(text_at(node, "layerOrder"), ',');
        } else if (name == "SetupStack" || name == "DrawPile") {
            around.pile = map.piles.size();
            map.piles.push_back({text_at(node, "name"),
                                 name == "DrawPile",
                                 text_at(node, "owningBoard"),
                                 {number_at(node, "x"), number_at(node, "y")},
                                 flag_at(node, "useGridLocation") ? text_at(node, "location") : ""});
            if (!map.piles.back().name.empty())
                around.folders.push_back(map.piles.back().name);
            read_children(node, around);
        } else {
            return false;
        }
        return true;
    }

    BoardPlan read_board(Node node)
    {
        BoardPlan board{text_at(node, "name"), text_at(node, "image")};
        constexpr int usual_side = 500;
        if (board.image.empty() || flag_at(node, "provostSized"))
            board.size = {std::max(number_at(node, "width", usual_side), 1), std::max(number_at(node, "height", usual_side), 1)};
        board.color = text_at(node, "color");
        board.is_reversible = flag_at(node, "reversible");
        board.pattern = read_pattern(node);
        for (const auto zoned : node) {
            if (class_of(zoned) != "ZonedGrid")
                continue;
            board.pattern = read_pattern(zoned);
            for (const auto zone : zoned) {
                if (class_of(zone) == "Zone")
                    board.zones.push_back(read_zone(zone));
            }
        }
        return board;
    }

    Zone read_zone(Node node)
    {
        Zone zone{text_at(node, "name"),
                  text_at(node, "locationFormat", "$name$"),
                  {},
                  flag_at(node, "useParentGrid"),
                  read_pattern(node),
                  text_at(node, "provostId"),
                  number_at(node, "provostTurn")};
        for (const auto& corner : split(text_at(node, "path"), ';')) {
            if (const auto both = split(corner, ','); both.size() == 2)
                zone.outline.push_back({number_in(trim(both[0])), number_in(trim(both[1]))});
        }
        return zone;
    }

    Pattern read_pattern(Node node)
    {
        Pattern pattern;
        for (const auto child : node) {
            const auto name = class_of(child);
            if (name.ends_with("HexGrid") || name == "SquareGrid")
                pattern.grid = read_cell_grid(child);
            else if (name == "ZoneProperty" || name == "GlobalProperties")
                ++build_.skipped["ZoneProperty"];
            for (const auto region : name == "RegionGrid" ? child : Node()) {
                if (class_of(region) == "Region")
                    pattern.regions.push_back({text_at(region, "name"),
                                               {number_at(region, "originx"), number_at(region, "originy")},
                                               text_at(region, "provostId")});
            }
        }
        return pattern;
    }

    static std::vector<TurnLevel> read_levels(Node node, int depth = 0)
    {
        constexpr int deepest = 20;
        std::vector<TurnLevel> levels;
        for (const auto child : depth < deepest ? node : Node()) {
            if (class_of(child).ends_with("TurnLevel"))
                levels.push_back({class_of(child) == "CounterTurnLevel", text_at(child, "property"),
                                  text_at(child, "turnFormat", "$value$"), number_at(child, "start", 1),
                                  tokens_of(text_at(child, "list"), ','), read_levels(child, depth + 1),
                                  number_at(child, "incr", 1)});
        }
        return levels;
    }

    static DiceButton read_symbolic_dice(Node node)
    {
        DiceButton button{text_at(node, "name"), 0, 0, false, text_at(node, "format")};
        for (const auto die : node) {
            auto& faces = button.faces.emplace_back();
            for (const auto face : die)
                faces.push_back(text_at(face, "text").empty() ? text_at(face, "value") : text_at(face, "text"));
            ++button.dice;
            button.sides = static_cast<int>(faces.size());
        }
        return button;
    }

    bool read_other_part(Node node)
    {
        const auto name = class_of(node);
        if (name == "PlayerRoster") {
            for (const auto entry : node.children("entry"))
                build_.sides.emplace_back(entry.text().get());
        } else if (name == "DiceButton" || name == "InternetDiceButton" ||
                   (name == "RandomTextButton" && flag_at(node, "numeric"))) {
            build_.dice.push_back(read_dice_button(node));
        } else if (name == "SpecialDiceButton") {
            build_.dice.push_back(read_symbolic_dice(node));
        } else if (name == "TurnTracker") {
            build_.trackers.push_back({text_at(node, "name"), read_levels(node), text_at(node, "reportFormat")});
        } else if (name == "Chart" || name == "HtmlChart") {
            build_.charts.push_back({text_at(node, "chartName"), text_at(node, "fileName")});
        } else if (name == "PredefinedSetup" && !flag_at(node, "isMenu")) {
            if (flag_at(node, "useFile", true))
                build_.setups.push_back({text_at(node, "name"), text_at(node, "file")});
        } else {
            return false;
        }
        return true;
    }

    std::string file_;
    BuildFile build_;
};

void load_xml(pugi::xml_document& document, const XmlFile& file)
{
    XmlSize().add(file.bytes, file.name);
    // Old modules declare UTF-8 and are not.
    const auto text = find_bad_utf8(file.bytes) ? decode_text(file.bytes) : file.bytes;
    const auto result = document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!result) {
        const auto line = 1 + std::count(text.begin(), text.begin() + std::min(result.offset, std::ssize(text)), '\n');
        throw Unusable({file.name, static_cast<int>(line)}, fmt::format("This XML is damaged: {}.", result.description()));
    }
}

/// A target is a path of Class:name. Where it breaks off, the last element found will serve.
Node target_of(Node root, const std::string& path)
{
    for (const auto& step : tokens_of(path, '/')) {
        const auto parts = tokens_of(step, ':');
        const auto found = root.find_child([&](Node child) {
            const auto has_name = [&](const char* attribute) { return text_at(child, attribute) == parts[1]; };
            return child.name() == parts[0] &&
                   (parts.size() < 2 || has_name("name") || has_name("mapName") || has_name("entryName"));
        });
        if (found.empty())
            break;
        root = found;
    }
    return root;
}

} // namespace

bool is_army(std::string_view side)
{
    static const Words onlookers = split_words("solitaire solo referee umpire moderator judge observer spectator gm hotseat");
    const auto is_onlooker = [](const std::string& word) { return contains(onlookers, word); };
    return !trim(side).empty() && std::ranges::none_of(words_in(side), is_onlooker);
}

Words BuildFile::armies() const
{
    Words all;
    std::ranges::copy_if(sides, std::back_inserter(all), is_army);
    return all;
}

BuildFile read_build_file(const XmlFile& module, const std::vector<XmlFile>& extensions)
{
    pugi::xml_document document;
    load_xml(document, module);
    const auto root = document.document_element();
    if (class_of(root) == "ModuleExtension")
        throw Unusable({module.name}, "This is an extension. Give its module, and this with --extension.");
    if (!std::string_view(root.name()).starts_with("VASSAL."))
        throw Unusable({module.name}, fmt::format("This is no VASSAL module: its root is <{}>.", root.name()));
    for (const auto& extension : extensions) {
        pugi::xml_document more;
        load_xml(more, extension);
        for (const auto element : more.document_element()) {
            for (const auto child : element)
                target_of(root, text_at(element, "target")).append_copy(child);
        }
    }
    return BuildReader(module.name).read(root);
}

} // namespace provost::vassal
