#include "module-format/vassal/dice_reports.hpp"

#include "module-format/vassal/sequence.hpp"

namespace provost::vassal {
namespace {

/// The value of each variable, if the chat has the format's text around them.
std::optional<std::map<std::string, std::string>> values_in(std::string_view chat, const Words& parts)
{
    if (!chat.starts_with(parts.front()))
        return std::nullopt;
    chat.remove_prefix(parts.front().size());
    std::map<std::string, std::string> values;
    for (std::size_t variable = 1; variable + 1 < parts.size(); variable += 2) {
        const auto& after = parts[variable + 1];
        const auto end = after.empty() && variable + 2 == parts.size() ? chat.size() : chat.find(after);
        if (end == npos)
            return std::nullopt;
        values.emplace(fold(parts[variable]), chat.substr(0, end));
        chat.remove_prefix(end + after.size());
    }
    return values;
}

} // namespace

std::vector<int> Roll::dice() const
{
    std::vector<int> numbers;
    for (const auto& word : split(result, ',')) {
        if (!parse_integer(trim(word)))
            return {};
        numbers.push_back(number_in(trim(word)));
    }
    return numbers;
}

DiceReports::DiceReports(const std::vector<DiceButton>& buttons)
{
    for (const auto& button : buttons) {
        auto format = without_entities(button.report);
        if (format.empty() || format.starts_with('{'))
            continue;
        format.insert(0, format.starts_with('*') ? "*" : "* ");
        for (auto name = format.find("$name$"); name != npos && button.name.find('$') == npos; name = format.find("$name$"))
            format.replace(name, std::string_view("$name$").size(), button.name);
        formats_.push_back({button.name, split(format, '$')});
    }
    // The usual words, for the buttons of an extension that is not at hand, and those of VASL's own dice.
    for (const auto* usual : {"*** $name$ = $result$ *** <$playerName$>", "*** ($name$) $result$ *** $gap$<$playerName$>"})
        formats_.push_back({"", split(usual, '$')});
}

std::optional<Roll> DiceReports::roll_in(const std::string& chat) const
{
    if (chat.starts_with("* UNDO: "))
        return std::nullopt;
    for (const auto& format : formats_) {
        auto values = values_in(chat, format.parts);
        if (!values)
            continue;
        Roll roll{format.button.empty() ? (*values)["name"] : format.button, "",
                  values->contains("playerid") ? (*values)["playerid"] : (*values)["playername"], chat};
        // $result$ holds all the dice; without it a module may show $result1$, $result2$ and so on.
        for (const auto& [variable, value] : *values) {
            if (variable.starts_with("result") && (variable == "result" || !values->contains("result")))
                roll.result += (roll.result.empty() ? "" : ",") + value;
        }
        if (roll.result.empty())
            roll.result = values->contains("rawrolls") ? (*values)["rawrolls"] : (*values)["numerictotal"];
        if (!roll.dice().empty())
            return roll;
    }
    return std::nullopt;
}

} // namespace provost::vassal
