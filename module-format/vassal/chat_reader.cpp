#include "module-format/vassal/chat_reader.hpp"

#include "module-format/vassal/sequence.hpp"

#include <utility>

namespace provost::vassal {
namespace {

constexpr std::string_view end_of_speaker = "> - ";

/// Who typed a line of chat, which starts "<name> - ".
std::optional<std::string> speaker_of(std::string_view chat)
{
    const auto end = chat.starts_with('<') ? chat.find(end_of_speaker) : npos;
    return end != npos ? std::optional(std::string(chat.substr(1, end - 1))) : std::nullopt;
}

void add_format(std::vector<ReportFormat>& formats, const std::string& format)
{
    std::string words;
    for (bool is_variable = false; const auto& part : split(plain_report(format), '$'))
        words += std::exchange(is_variable, !is_variable) ? "" : trim(part);
    // One that is all variables would fit any report.
    if (words.size() > 1 && !format.starts_with('{'))
        formats.emplace_back(plain_report(format));
}

/// The player whom a report names, best in angle brackets.
std::string name_within(const std::string& report, const std::vector<Player>& players, bool only_in_brackets)
{
    const auto words = only_in_brackets ? Words{} : words_in(report);
    std::set<std::string> named;
    for (const auto& player : players) {
        if (player.name.empty())
            continue;
        if (report.find("<" + player.name + ">") != npos || report.find("<" + player.name + " (") != npos)
            return player.name;
        if (!only_in_brackets && !std::ranges::search(words, words_in(player.name)).empty())
            named.insert(player.name);
    }
    return named.size() == 1 ? *named.begin() : "";
}

} // namespace

ChatReader::ChatReader(const BuildFile& build) : build_(build), dice_(build.dice)
{
    std::set<std::string> usual{"$pieceName$ moves $previousLocation$ -> $location$",
                                "$pieceName$ moves $previousLocation$ → $location$", "$pieceName$ created in $location$"};
    for (const auto& map : build.maps)
        usual.insert(map.move_reports.begin(), map.move_reports.end());
    for (const auto& format : usual)
        add_format(move_formats_, format);
    add_format(turn_formats_, "$player$Turn Updated from $oldTurn$ to $newTurn$");
    for (const auto& tracker : build.trackers)
        add_format(turn_formats_, tracker.report);
}

void ChatReader::hear(std::string_view html)
{
    lines_.push_back(without_entities(html));
}

/// NAME_result tells which button was pressed, and shows the roll where the report is in words that only VASSAL can work out.
bool ChatReader::hear_property(std::string_view name, std::string_view value)
{
    const auto bar = name.rfind('_');
    const auto button = std::ranges::find(build_.dice, name.substr(0, bar), &DiceButton::name);
    if (bar == npos || button == build_.dice.end())
        return false;
    if (button->faces.empty() && name.substr(bar) == "_result")
        results_.push_back(
            {.button = button->name, .result = std::string(value), .dice = dice_behind(*button, std::string(value))});
    return contains(Words{"_result", "_total", "_keep", "_summary"}, name.substr(bar));
}

void ChatReader::hear_symbols(const Words& fields)
{
    Roll roll{std::string(field(fields, 1))};
    const auto button = std::ranges::find(build_.dice, roll.button, &DiceButton::name);
    for (std::size_t die = 0; die + 2 < fields.size(); ++die) {
        const auto face = static_cast<std::size_t>(std::max(number_in(fields[die + 2]), 0));
        const auto known = button != build_.dice.end() && die < button->faces.size() ? field(button->faces[die], face) : "";
        roll.result += (die > 0 ? "," : "") + (known.empty() ? std::to_string(face + 1) : std::string(known));
    }
    symbol_rolls_.push_back(std::move(roll));
}

bool ChatReader::tells_of_undo() const
{
    return std::ranges::any_of(lines_, [this](const std::string& line) {
        constexpr std::size_t longest_word = 30;
        const auto colon = std::min(line.find(':'), line.find("："));
        if (!line.starts_with("* ") || colon > longest_word)
            return false;
        const auto rest = std::string_view(line).substr(colon + (line[colon] == ':' ? 1 : std::string_view("：").size()));
        return line.starts_with("* UNDO: ") || earlier_lines_.contains(std::string(trim(rest)));
    });
}

bool ChatReader::only_retells(const std::string& report, const Step& step) const
{
    const auto fits = [&](const ReportFormat& format) { return format.values_in(report).has_value(); };
    return report.empty() || std::ranges::any_of(move_formats_, fits) ||
           ((step.turns_track || !step.entries.empty()) && std::ranges::any_of(turn_formats_, fits));
}

/// Those whose reports cannot be read, and symbol dice.
void ChatReader::take_unreported_rolls(Step& step) const
{
    step.rolls = symbol_rolls_.empty() ? results_ : symbol_rolls_;
    for (auto& roll : step.rolls)
        roll.report = lines_.empty() ? "" : lines_.front();
    if (!symbol_rolls_.empty() && step.chat.size() == 1 && step.changes.empty())
        step.chat.clear();
}

std::string ChatReader::read_into(Step& step, const std::vector<Player>& players) const
{
    Words pressed;
    std::ranges::transform(results_, std::back_inserter(pressed), &Roll::button);
    std::string author;
    for (const auto& line : lines_) {
        const auto speaker = speaker_of(line);
        auto roll = speaker || !symbol_rolls_.empty() ? std::nullopt : dice_.roll_in(line, pressed);
        if (author.empty() && !step.player)
            author = roll && !roll->roller.empty()
                         ? roll->roller
                         : speaker.value_or(name_within(line, players, !roll && pressed.empty() && symbol_rolls_.empty()));
        if (roll) {
            step.rolls.push_back(std::move(*roll));
        } else if (speaker) {
            const bool is_like_roll = dice_.is_imitated_by(line.substr(line.find(end_of_speaker) + end_of_speaker.size()));
            step.chat.push_back(
                {is_like_roll ? Chat::Sort::typed_like_roll : Chat::Sort::typed, single_spaced(without_html(line))});
        } else if (auto report = plain_report(line); !only_retells(report, step)) {
            step.chat.push_back({Chat::Sort::report, std::move(report)});
        }
    }
    if (step.rolls.empty())
        take_unreported_rolls(step);
    // Of a button that the module at hand lacks.
    for (const auto& roll : step.rolls)
        std::erase_if(step.entries, [&](const Entry& entry) { return entry.name == roll.button + "_result"; });
    return author;
}

void ChatReader::end_step()
{
    for (const auto& line : lines_)
        earlier_lines_.emplace(trim(line));
    lines_.clear();
    results_.clear();
    symbol_rolls_.clear();
}

} // namespace provost::vassal
