#include "checker/state/wording.hpp"

#include "checker/state/position.hpp"
#include "checker/state/words.hpp"

#include <fmt/core.h>

namespace provost {
namespace {

struct Stretch {
    enum class Sort : std::uint8_t { text, blank, ending, optional };
    Sort sort;
    std::string_view text;
};

/// A bracket that is never closed is text, and so is a ( that follows no letter.
std::vector<Stretch> stretches_of(std::string_view pattern)
{
    constexpr std::string_view openers = "{([";
    constexpr std::string_view closers = "})]";
    std::vector<Stretch> stretches;
    for (std::size_t place = 0; place < pattern.size();) {
        const auto bracket = openers.find(pattern[place]);
        auto end = bracket != npos ? pattern.find(closers[bracket], place) : npos;
        const bool is_remark = pattern[place] == '(' && (place == 0 || !is_small_letter(pattern[place - 1])) &&
                               pattern.substr(place, end - place).find('|') == npos;
        if (end == npos || is_remark) {
            end = std::min(pattern.find_first_of(openers, place + 1), pattern.size());
            stretches.push_back({Stretch::Sort::text, pattern.substr(place, end - place)});
            place = end;
        } else {
            stretches.push_back({static_cast<Stretch::Sort>(bracket + 1), pattern.substr(place + 1, end - place - 1)});
            place = end + 1;
        }
    }
    return stretches;
}

/// Of "s", or of "ies|y".
std::string_view ending_for(std::string_view endings, bool is_plural)
{
    const auto bar = endings.find('|');
    if (!is_plural)
        return endings.substr(0, bar);
    return bar != npos ? endings.substr(bar + 1) : "";
}

bool is_left_empty(const Datum& datum)
{
    return datum.is_empty() || datum == Datum(false) || datum == Datum(std::string());
}

bool has_all_blanks(std::string_view pattern, const Blanks& blanks)
{
    return std::ranges::none_of(blanks_in(pattern), [&](const std::string& name) { return is_left_empty(blanks(name)); });
}

bool starts_with_vowel(std::string_view word)
{
    return !word.empty() && contains(std::string_view("aeio"), word.front());
}

bool is_initials(const std::string& word)
{
    return word.size() > 1 && std::ranges::all_of(word, is_capital);
}

bool reads_as_plural(const std::string& name)
{
    return name.size() > 3 && name.ends_with('s') && is_small_letter(name[name.size() - 2]) && !name.ends_with("ss") &&
           !name.ends_with("us") && !name.ends_with("is");
}

/// "1st Foot" and "2nd Foot" are "1st and 2nd Foot".
void share_last_word(Words& names)
{
    const auto space = names.back().rfind(' ');
    const auto last = space != npos ? names.back().substr(space) : "";
    const auto shares = [&](const std::string& name) { return name.ends_with(last) && is_digit(name.front()); };
    if (last.empty() || !std::ranges::all_of(names, shares))
        return;
    for (auto& name : std::span(names).first(names.size() - 1))
        name.resize(name.size() - last.size());
}

std::string conjugable(std::string verb)
{
    if (verb.size() > 1 && verb.ends_with('y') && !contains(std::string_view("aeiou"), verb[verb.size() - 2]))
        return verb.replace(verb.size() - 1, 1, "(ies|y)");
    const bool hisses =
        verb.ends_with('s') || verb.ends_with('x') || verb.ends_with('o') || verb.ends_with("ch") || verb.ends_with("sh");
    return verb + (hisses ? "(es)" : "(s)");
}

bool is_linking_word(const std::string& word)
{
    static const Words links = split_words("a an the at by for from in into of off on out to up with against as toward towards");
    return contains(links, word);
}

std::string lead_to(const Param& param, bool has_verb_alone)
{
    if (param.type == Type::path || (param.type == Type::space && param.id == "to"))
        return " to ";
    if (param.type == Type::space || param.type == Type::spaces)
        return " in ";
    if (param.type != Type::piece && param.type != Type::pieces)
        return fmt::format(", {} ", name_in_prose(param));
    if (param.owner != Owner::enemy)
        return " with ";
    return has_verb_alone ? " " : " against ";
}

/// What stands before a value's second or later param.
std::string link_to(const std::string& param, bool has_said_with)
{
    static const Words foes = split_words("target foe foes enemy enemies defender defenders attacker attackers");
    if (param == "from" || param == "to")
        return param;
    if (contains(foes, param))
        return "against";
    if (contains(split_words("hex space place field"), param))
        return "in";
    return has_said_with ? "and" : "with";
}

} // namespace

Datum as_spoken(const Datum& datum, bool is_from_list)
{
    static const std::map<std::string, std::string> headings{{"n", "north"},       {"s", "south"},       {"e", "east"},
                                                             {"w", "west"},        {"ne", "north-east"}, {"nw", "north-west"},
                                                             {"se", "south-east"}, {"sw", "south-west"}};
    const auto* word = datum.as<std::string>();
    if (word == nullptr || !is_from_list)
        return datum;
    return headings.contains(*word) ? headings.at(*word) : spoken(*word);
}

std::optional<std::string> as_count(const std::string& number, const std::string& name)
{
    static const Words units = split_words("men horse percent");
    auto words = split(name, ' ');
    // In "points of supply" and "cards in hand" it is the first word that is counted.
    const auto head = std::ranges::find_if(words, is_linking_word);
    const auto noun = std::find_if(words.begin(), head, [](const std::string& word) {
        return reads_as_plural(word) || is_initials(word) || contains(units, word);
    });
    if (noun == head)
        return std::nullopt;
    if (number == "1" && *noun == "men")
        *noun = "man";
    else if (number == "1" && noun->ends_with("ies"))
        noun->replace(noun->size() - 3, 3, "y");
    else if (number == "1" && reads_as_plural(*noun))
        noun->resize(noun->size() - (noun->ends_with("sses") || noun->ends_with("xes") ? 2 : 1));
    return number + " " + join(words, " ");
}

bool ends_with_link(const std::string& name)
{
    return is_linking_word(name.substr(name.rfind(' ') + 1));
}

std::string name_in_prose(const Named& named)
{
    if (named.name == named.id)
        return spoken(named.id);
    auto words = split(named.name, ' ');
    // SP and II stay as they are.
    for (auto& word : words)
        word = is_initials(word) ? word : fold(word);
    return join(words, " ");
}

Words blanks_in(std::string_view pattern)
{
    Words names;
    for (const auto& [sort, text] : stretches_of(pattern)) {
        if (sort == Stretch::Sort::blank)
            names.emplace_back(text);
        else if (sort == Stretch::Sort::optional)
            append(names, blanks_in(text));
    }
    return names;
}

std::string pattern_of(const Action& action)
{
    if (!action.says.empty())
        return action.says;
    auto words = split_words(name_in_prose(action));
    const bool is_one_word = words.size() == 1;
    // "Roll for Weather" starts with a verb, and "Strategic Move" does not.
    if (words.empty() || (!is_one_word && !is_linking_word(words[1])))
        words.insert(words.begin(), "declare");
    words.front() = conjugable(words.front());
    const auto acts = [](const Param& param) {
        return (param.type == Type::piece || param.type == Type::pieces) && param.owner == Owner::mover && !param.optional;
    };
    const auto subject = is_one_word ? std::ranges::find_if(action.params, acts) : action.params.end();
    auto pattern = fmt::format("{{{}}} {}", subject != action.params.end() ? subject->id : "mover", join(words, " "));
    for (auto param = action.params.begin(); param != action.params.end(); ++param) {
        if (param != subject)
            pattern += fmt::format("[{}{{{}}}]", lead_to(*param, is_one_word), param->id);
    }
    return pattern;
}

std::string pattern_of(const Value& value, bool is_yes_or_no)
{
    if (!value.says.empty())
        return value.says;
    auto pattern = (is_yes_or_no ? "" : "the ") + name_in_prose(value);
    for (const auto& param : value.params) {
        const bool is_first = &param == value.params.data();
        const auto link = link_to(param, pattern.find("[ with ") != npos);
        if (is_first && is_yes_or_no)
            pattern = fmt::format("[{{{}}}, ]{}", param, pattern);
        else
            pattern += fmt::format("[ {} {{{}}}]", is_first && link != param ? "of" : link, param);
    }
    return pattern;
}

std::string reason_for(const CompiledClause& modifier)
{
    return modifier.clause->why.empty() ? "for " + name_in_prose(*modifier.rule) : modifier.clause->why;
}

bool Phrasing::is_plural(const Datum& datum) const
{
    const auto members = datum.members();
    if (members.size() != 1)
        return members.size() > 1;
    if (const auto* side = members.front().as<SideId>())
        return reads_as_plural(rules_.contents().sides[side->index()].name);
    const auto* piece = members.front().as<PieceId>();
    if (piece == nullptr || !reads_as_plural(position_[*piece].name))
        return false;
    // The Hussars have a unit's symbol, and General Keyes has none unless his kind says what he is.
    static const Words persons = split_words("leader general commander officer character");
    const auto& kind = rules_.contents().kinds[position_[*piece].kind];
    return !contains(persons, fold(kind.id)) &&
           std::ranges::count(kind.front.markings, Marking::Sort::symbol, &Marking::sort) > 0;
}

std::string Phrasing::noun(const Datum& datum) const
{
    if (const auto* path = datum.as<Path>(); path != nullptr && !path->steps.empty())
        return noun(path->steps.back());
    if (const auto* flag = datum.as<bool>())
        return *flag ? "yes" : "no";
    if (datum.is_empty())
        return "none";
    if (datum.as<Table>() == nullptr) {
        const auto name = describe(datum, rules_, &position_);
        if (datum.as<std::string>() == nullptr && (name.starts_with("The ") || name.starts_with("the ")))
            return "t" + name.substr(1);
        return is_plural(datum) ? "the " + name : name;
    }
    Words names;
    for (const auto& member : datum.members())
        names.push_back(noun(member));
    share_last_word(names);
    return list_in_prose(names);
}

std::string Phrasing::sentence(std::string_view pattern, const Blanks& blanks) const
{
    const auto names = blanks_in(pattern);
    const bool has_many = !names.empty() && is_plural(blanks(names.front()));
    const std::function<std::string(std::string_view)> fill = [&](std::string_view part) {
        std::string words;
        for (const auto& [sort, text] : stretches_of(part)) {
            if (sort == Stretch::Sort::blank) {
                const auto filled = noun(blanks(std::string(text)));
                if (words.ends_with(" a ") && starts_with_vowel(filled))
                    words.insert(words.size() - 1, "n");
                words += filled;
            } else if (sort == Stretch::Sort::optional) {
                words += has_all_blanks(text, blanks) ? fill(text) : "";
            } else {
                words += sort == Stretch::Sort::ending ? ending_for(text, has_many) : text;
            }
        }
        return words;
    };
    return fill(pattern);
}

std::string Phrasing::infinitive(std::string_view pattern, const Blanks& blanks) const
{
    const auto stretches = stretches_of(pattern);
    std::string words;
    for (const auto& [sort, text] : std::span(stretches).subspan(std::min<std::size_t>(stretches.size(), 1))) {
        const auto datum = sort == Stretch::Sort::blank ? blanks(std::string(text)) : Datum(true);
        if (is_left_empty(datum))
            break;
        if (sort == Stretch::Sort::blank)
            words += noun(datum);
        else if (sort == Stretch::Sort::optional)
            words += has_all_blanks(text, blanks) ? sentence(text, blanks) : "";
        else
            words += sort == Stretch::Sort::ending ? ending_for(text, true) : text;
    }
    auto kept = split_words(words);
    // "retreat to", where the hex is yet to be chosen.
    while (kept.size() > 1 && words.ends_with(' ') && is_linking_word(kept.back()))
        kept.pop_back();
    words = join(kept, " ");
    return words.substr(0, words.find_last_not_of(",:") + 1);
}

} // namespace provost
