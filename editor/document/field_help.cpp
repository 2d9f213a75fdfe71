#include "editor/document/fields.hpp"

namespace provost::editor {
namespace {

struct FieldHelp {
    std::string_view element; ///< empty for any
    std::string_view key;
    std::string_view label;
    std::string_view help;
    std::string_view fallback;
};

/// The first that fits counts.
constexpr auto field_help = std::to_array<FieldHelp>({
    {"example", "name", "Name", "What the example shows, as a sentence."},
    {"", "id", "Id", "The short word by which logs and rules name it. Whatever refers to it follows a change."},
    {"", "name", "Name", "What players read."},
    {"", "version", "Version", "Logs record it, so raise it when you give out a change."},
    {"", "about", "About", "A few sentences for players."},
    {"", "module", "For module", "The id of the module that it fits, or * for any."},
    {"counter", "color", "Colour", "In place of its side's colour."},
    {"face", "color", "Colour", "In place of the side's colour."},
    {"back", "color", "Colour", "In place of the side's colour."},
    {"symbol", "color", "Fill", "The colour inside the symbol's box."},
    {"", "color", "Colour", "The colour in which it is drawn."},
    {"", "ink", "Ink", "The colour of text and symbols."},
    {"", "seats", "Seats", "Where several players share the side: a word for each."},
    {"property", "of", "Belongs to",
     "Whose property it is: the game's, each side's, each space's, every piece's, or one kind's."},
    {"param", "of", "Starts at", "The piece or space where the path starts."},
    {"", "type", "Type", "What it can hold."},
    {"", "choices", "Choices", "For the type choice: the words allowed, with spaces between."},
    {"terrain", "default", "Covers the rest", "Spaces that have no other terrain have this one."},
    {"variant", "default", "On by default", "In force unless the players say otherwise."},
    {"", "default", "Starts as", "Its value until something sets it."},
    {"", "reset", "Resets each", "When it returns to its starting value.", "never"},
    {"property", "", "Computed as", "An expression of self. With one, the property is worked out whenever it is read."},
    {"", "turns", "Last turn", "The game ends after this turn."},
    {"", "while", "Repeats while", "Tested before each pass."},
    {"", "times", "At most", "How often it repeats at most."},
    {"phase", "side", "Who acts", "With nobody, the phase runs by itself."},
    {"state", "side", "Side", "Leave both this and the space empty for the game's own properties."},
    {"", "side", "Side", "Who owns it."},
    {"", "acting", "Who acts (computed)", "An expression that gives a side, or a list of sides."},
    {"back", "when", "Turned up when", "A yes-or-no property. While it is yes, the map shows the back."},
    {"", "when", "Only when", "It applies only while this is true."},
    {"map", "image", "Scan", "A picture of the printed map: PNG, JPEG, GIF or SVG."},
    {"", "image", "Front picture", "Covers the whole front."},
    {"", "back-image", "Back picture", "Covers the whole back."},
    {"script", "file", "File", "The file that holds its Lua. Leave it empty to keep the Lua in the XML."},
    {"", "file", "Picture", "Drawn as large as fits, in its place among the labels."},
    {"", "amends", "Adds to the original", "In a variant: this adds to the part that has the same id."},
    {"", "columns", "Columns", "How many columns of cells."},
    {"", "rows", "Rows", "How many rows of cells."},
    {"", "top", "Hex top", "Flat hexes stand in columns, and pointed ones lie in rows.", "flat"},
    {"", "low-columns", "Low columns", "Which columns, by printed number, sit half a hex lower.", "even"},
    {"", "right-rows", "Indented rows", "Which rows, by printed number, sit half a hex to the right.", "even"},
    {"", "oblique", "Slanted numbers", "Equal numbers lie on a line that rises or falls to the right.", "no"},
    {"", "diagonals", "Diagonals", "Squares that touch at a corner are neighbours."},
    {"", "numbering", "Numbering",
     "C and R are digits of the column and row, and c and r letters. CCRR gives 0304, and cR gives C4.", "CCRR"},
    {"", "letters", "After Z", "Doubled goes on AA, BB. Spreadsheet goes on AA, AB.", "doubled"},
    {"", "first-column", "First column", "The lowest column number.", "1"},
    {"", "first-row", "First row", "The lowest row number.", "1"},
    {"", "descending", "Counts backwards", "Numbers that run from the right, or from the bottom.", "no"},
    {"", "prefix", "Prefix", "Text before each number, which keeps two maps apart."},
    {"", "omit", "Left out", "Cells that are not on the map."},
    {"", "x", "Across", "Pixels from the left to its centre, or to its first cell's."},
    {"", "y", "Down", "Pixels from the top to its centre, or to its first cell's."},
    {"", "width", "Column spacing", "Pixels from one column to the next."},
    {"", "height", "Row spacing", "Pixels from one row to the next."},
    {"", "tilt", "Tilt", "Degrees clockwise, for a scan that lies askew.", "0"},
    {"", "pattern", "Pattern", "The marks drawn on a map with no scan.", "by its id"},
    {"", "spaces", "Spaces", "Paint them on the map, or list them here."},
    {"", "drawn", "Runs", "Along the side between two spaces, like a river, or across it, like a road.", "along"},
    {"", "line", "Line", "How it is drawn.", "by its id"},
    {"", "edges", "Edges", "Drag them on the map, or list them here as a/b."},
    {"track", "from", "First number", "The number of its first box."},
    {"track", "to", "Last number", "The number of its last box."},
    {"", "from", "From", "One of the two spaces."},
    {"", "to", "To", "The other space."},
    {"", "feature", "Feature", "What joins them, such as a road."},
    {"", "one-way", "One way", "It leads only from the first space to the second."},
    {"", "shape", "Shape", "The outline of its counters.", "square"},
    {"kind", "size", "Width (mm)", "As printed: 16 for a counter and 63 for a card, unless you say."},
    {"", "size", "Text size", "In hundredths of the counter's shorter side."},
    {"", "facing", "Facing from", "A property whose choices go clockwise from north. The map shows it as an arrow."},
    {"label", "at", "Position", "Where on the face it stands.", "center"},
    {"label", "", "Text", "Write a property in braces, as in {strength}-{movement}."},
    {"", "bold", "Bold", "Heavy letters."},
    {"symbol", "", "Symbol", "One or several symbols, or a property in braces. Other text is written in the box."},
    {"", "echelon", "Echelon", "The size mark above the box, or a property in braces."},
    {"param", "kind", "Kinds", "The kinds of counter allowed.", "any"},
    {"", "kind", "Kind", "It gives the counter its properties and its design."},
    {"", "replaces", "Replaces", "In a variant: the part that this takes the place of."},
    {"", "row-heading", "Row heading", "What the rows stand for, such as Die."},
    {"", "column-heading", "Column heading", "What the columns stand for, such as Odds."},
    {"", "sparse", "Gaps are meant", "Some numbers have no row or column on purpose."},
    {"", "covers", "Covers", "The rows of the module's checklist that this encodes."},
    {"", "drill", "For examples only", "It is a ground for examples, and no game."},
    {"", "counter", "Counter", "The counter to place."},
    {"", "at", "Space", "Where it stands."},
    {"place", "turn", "Arrives on turn", "For a reinforcement. Leave it empty for a counter that is there from the start."},
    {"", "turn", "Turn", "The turn in which it starts.", "1"},
    {"", "space", "Space", "The space whose properties these are."},
    {"", "params", "Takes", "The names of what it is given, with spaces between."},
    {"value", "", "Base", "Its value before any rule modifies it."},
    {"", "during", "During", "The phases in which it applies. \"decision\" lets a rule ask for it.", "any phase"},
    {"", "by", "Out of turn", "With \"any\", a side may take it in another's phase.", "no"},
    {"", "reveals", "Reveals", "It shows something that was hidden, so a player cannot undo it.", "false"},
    {"", "weight", "Self-play weight", "How often self-play tries it.", "1"},
    {"", "effect", "Effect", "What the action does to the position."},
    {"", "text", "Text", "As the rulebook says it. Findings quote it."},
    {"", "optional", "Optional", "The player may leave it out."},
    {"", "owner", "Owner", "Whose pieces may be named.", "any"},
    {"", "in-play", "Must be in play", "Turn this off to allow pieces that are off the map.", "true"},
    {"", "min", "Least", "The lowest number allowed."},
    {"", "max", "Most", "The highest number allowed."},
    {"", "cost", "Step cost", "The cost of a step between the spaces from and to."},
    {"", "limit", "Search as far as", "How far to look for moves. It forbids nothing: a rule does that."},
    {"", "among", "Worth trying", "A list that narrows the search for moves. It forbids nothing."},
    {"", "cite", "Rulebook number", "Findings cite it."},
    {"", "on", "On", "The actions, or events, that it applies to."},
    {"", "each", "For each",
     R"("unit in attackers" repeats it over a list, and "step" along the path, with from, to and first.)"},
    {"", "message", "Message", "What a finding says. Write Lua in braces, as in {unit}."},
    {"", "value", "Value", "The value that it changes."},
    {"", "op", "Operation", "They apply in the order set, add, multiply, at-least, at-most."},
    {"modify", "", "By", "The number to set, add and so on."},
    {"require", "", "Must be true", "An expression, tested before the action."},
    {"ensure", "", "Must be true", "An expression, tested after the action."},
    {"assert", "", "Must be true", "An expression, tested after the moves."},
    {"moves", "", "Moves", "A line each, as in: blue: move b1 0404 0504"},
    {"note", "", "Note", "Printed beneath the chart."},
    {"example", "rule", "Shows the rule", "The rule that the example is about."},
    {"", "rule", "Rule", "The rule that does not apply."},
    {"", "requires", "Requires", "Variants that must be in force with it."},
    {"", "requires-one", "Requires one of", "At least one of these must be in force."},
    {"", "excludes", "Excludes", "Variants that cannot be in force with it."},
    {"", "scenario", "Scenario", "The position that it starts from.", "the first"},
    {"", "phase", "Phase", "The phase in which it starts.", "the first"},
    {"", "variants", "With variants", "In force besides the default ones."},
    {"", "without", "Without variants", "Default variants that are not in force."},
    {"", "settings", "Settings", "As id=value, with spaces between."},
    {"", "breaks", "Breaks", "Exactly the rules that the moves must be found to break.", "nothing"},
    {"", "unchecked", "Leaves unchecked", "Exactly the rules that must be left unchecked.", "nothing"},
    {"", "", "Lua", "Statements in Lua."},
});

} // namespace

void describe_field(std::string_view element, Field& field)
{
    const auto* found = std::ranges::find_if(field_help, [&](const FieldHelp& each) {
        return each.key == field.key && (each.element.empty() || each.element == element);
    });
    const auto help = found != field_help.end()
                          ? *found
                          : FieldHelp{"", "", field.key, "The format has no such attribute. Empty it to remove it."};
    field.label = help.label;
    field.help = help.help;
    field.fallback = help.fallback;
}

} // namespace provost::editor
