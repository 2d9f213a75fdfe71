#include "module-format/model/kit.hpp"

namespace provost {

const Assignment* Answers::find(std::string_view option) const
{
    const auto found = std::ranges::find(given.rbegin(), given.rend(), option, &Assignment::property);
    return found == given.rend() ? nullptr : &*found;
}

std::string Answers::to(const KitOption& option) const
{
    const auto* answer = find(option.id);
    const auto text = single_spaced(answer != nullptr ? answer->value : "");
    return text.empty() ? option.initial : text;
}

std::optional<double> parse_figure(std::string_view text, KitOption::Sort sort)
{
    const bool multiplies = sort == KitOption::Sort::multiplier;
    if (multiplies && text.starts_with('-'))
        return std::nullopt;
    for (const std::string_view sign : multiplies ? Words{"x", "X", "×"} : Words{"+"}) {
        if (text.starts_with(sign))
            text.remove_prefix(sign.size());
    }
    if (text.starts_with('+'))
        return std::nullopt;
    const auto stroke = sort == KitOption::Sort::integer ? npos : text.find('/');
    const auto above = parse_number(text.substr(0, stroke));
    const auto below = stroke == npos ? 1 : parse_number(text.substr(stroke + 1));
    constexpr double largest = 1e9;
    if (!above || !below || *below <= 0 || *above / *below > largest || *above / *below < -largest ||
        (sort == KitOption::Sort::integer && !parse_integer(text)))
        return std::nullopt;
    return *above / *below;
}

PropertyTest::PropertyTest(std::string_view word)
{
    constexpr std::string_view signs = "<=>";
    const auto start = std::min(word.find_first_of(signs), word.size());
    const auto end = std::min(word.find_first_not_of(signs, start), word.size());
    property = word.substr(0, start);
    sign = word.substr(start, end - start);
    if (!sign.empty())
        values = split(word.substr(end), ',');
}

std::optional<std::pair<std::int64_t, std::int64_t>> parse_turns(std::string_view word)
{
    constexpr std::int64_t last_of_all = 1'000'000;
    const auto sign = word.find_first_of("+-");
    const auto first = parse_integer(word.substr(0, sign));
    auto last = first;
    if (sign != npos)
        last = word.substr(sign) == "+" ? last_of_all : parse_integer(word.substr(sign + 1));
    return first && last && *first >= 1 && *first <= *last ? std::optional(std::pair(*first, *last)) : std::nullopt;
}

} // namespace provost
