#include "module-format/vassal/dice_reports.hpp"

#include "module-format/vassal/sequence.hpp"

namespace provost::vassal {
namespace {

/// Empty unless it is a list of numbers.
std::vector<int> numbers_in(const std::string& result)
{
    std::vector<int> numbers;
    for (const auto& word : split(result, ',')) {
        if (!parse_integer(trim(word)))
            return {};
        numbers.push_back(number_in(trim(word)));
    }
    return numbers;
}

/// "d6", "2d10"
bool is_name_of_dice(const std::string& word)
{
    const auto letter = word.find('d');
    return letter != npos && (letter == 0 || parse_integer(word.substr(0, letter))) && parse_integer(word.substr(letter + 1));
}

} // namespace

std::vector<int> dice_behind(const DiceButton& button, const std::string& result)
{
    auto dice = numbers_in(result);
    if (button.drops_dice || button.asks || std::ssize(dice) != button.dice)
        return {};
    const bool is_total = button.shows_total && button.dice == 1;
    for (auto& die : dice)
        die -= button.plus + (is_total ? button.total_plus : 0);
    return dice;
}

DiceReports::DiceReports(const std::vector<DiceButton>& buttons)
{
    for (const auto& button : buttons) {
        auto format = without_entities(button.report);
        if (format.empty() || format.starts_with('{') || !button.faces.empty())
            continue;
        format.insert(0, format.starts_with('*') ? "*" : "* ");
        for (auto name = format.find("$name$"); name != npos && button.name.find('$') == npos; name = format.find("$name$"))
            format.replace(name, std::string_view("$name$").size(), button.name);
        wordings_.push_back({&button, ReportFormat(format)});
    }
    // The usual words, for the buttons of an extension that is not at hand, and those of VASL's own dice.
    for (const auto* usual : {"*** $name$ = $result$ *** <$playerName$>", "*** ($name$) $result$ *** $gap$<$playerName$>"})
        wordings_.push_back({nullptr, ReportFormat(usual)});
}

std::optional<Roll> DiceReports::read(const Wording& wording, const std::string& chat)
{
    auto found = wording.format.values_in(chat);
    if (!found)
        return std::nullopt;
    auto& values = *found;
    const auto* button = wording.button;
    Roll roll{button != nullptr ? button->name : values["name"], "",
              values.contains("playerid") ? values["playerid"] : values["playername"], chat};
    // $result$ holds all the dice; without it a module may show $result1$, $result2$ and so on.
    const bool is_whole = values.contains("result");
    for (const auto& [variable, value] : values) {
        if (variable.starts_with("result") && (variable == "result" || !is_whole))
            roll.result += (roll.result.empty() ? "" : ",") + value;
    }
    const bool is_total = roll.result.empty() && !values.contains("rawrolls");
    if (roll.result.empty())
        roll.result = values[is_total ? "numericaltotal" : "rawrolls"];
    if (numbers_in(roll.result).empty())
        return std::nullopt;
    if (button == nullptr)
        return roll;
    auto as_shown = *button;
    as_shown.shows_total = is_whole ? button->shows_total : is_total;
    roll.dice =
        values.contains("rawrolls") && !button->asks ? numbers_in(values["rawrolls"]) : dice_behind(as_shown, roll.result);
    return roll;
}

std::optional<Roll> DiceReports::roll_in(const std::string& chat, const Words& pressed) const
{
    std::optional<Roll> found;
    for (const auto& wording : wordings_) {
        auto roll = found && wording.button == nullptr ? std::nullopt : read(wording, chat);
        if (roll && contains(pressed, roll->button))
            return roll;
        if (roll && found && roll->button != found->button) {
            found->button += " or " + roll->button;
            found->dice.clear();
        } else if (roll && !found) {
            found = std::move(roll);
        }
    }
    return found;
}

bool DiceReports::is_imitated_by(const std::string& typed) const
{
    const auto stars = std::min(typed.find('*'), typed.size());
    if (roll_in(typed.substr(stars)) || roll_in("* " + typed))
        return true;
    const auto words = words_in(typed);
    for (std::size_t place = 0; place + 1 < words.size(); ++place) {
        const auto next = field(words, place + (contains(Words{"a", "an"}, words[place + 1]) ? 2 : 1));
        const bool is_cue =
            is_name_of_dice(words[place]) || contains(Words{"roll", "rolls", "rolled", "die", "dice"}, words[place]);
        if (is_cue && next.size() <= 2 && parse_integer(next))
            return true;
    }
    return false;
}

} // namespace provost::vassal
