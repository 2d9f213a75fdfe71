#include "module-format/vassal/sequence.hpp"

#include <array>

namespace provost::vassal {
namespace {

bool is_quoted(std::string_view token)
{
    return token.size() > 1 && token.front() == '\'' && token.back() == '\'';
}

} // namespace

std::string_view Tokens::next()
{
    unescaped_.clear();
    bool is_escaped = false;
    auto end = rest_.find(delimiter_);
    for (; end != npos && end > 0 && rest_[end - 1] == '\\'; end = rest_.find(delimiter_)) {
        unescaped_.append(rest_.substr(0, end - 1)).push_back(delimiter_);
        rest_.remove_prefix(end + 1);
        is_escaped = true;
    }
    const auto token = is_escaped ? std::string_view(unescaped_.append(rest_.substr(0, end))) : rest_.substr(0, end);
    has_more_ = end != npos;
    rest_.remove_prefix(has_more_ ? end + 1 : rest_.size());
    return is_quoted(token) ? token.substr(1, token.size() - 2) : token;
}

int Tokens::next_number(int otherwise)
{
    return number_in(next(), otherwise);
}

int number_in(std::string_view text, int otherwise)
{
    constexpr std::int64_t largest = 10'000'000;
    return static_cast<int>(std::clamp(parse_integer(text).value_or(otherwise), -largest, largest));
}

Words tokens_of(std::string_view text, char delimiter)
{
    Words tokens;
    for (Tokens rest(text, delimiter); rest.has_more();)
        tokens.emplace_back(rest.next());
    return tokens;
}

std::string sequence_of(const Words& tokens, char delimiter)
{
    std::string text;
    for (const auto& token : tokens) {
        const auto* quote = token.starts_with('\\') || is_quoted(token) ? "'" : "";
        text += &token == tokens.data() ? "" : std::string(1, delimiter);
        text += quote + join(split(token, delimiter), std::string{'\\', delimiter}) + quote;
    }
    return text;
}

Words links_of(std::string_view chain)
{
    constexpr std::size_t most_links = 5000;
    Words links;
    std::string rest;
    while (links.size() < most_links) {
        Tokens pair(chain, '\t');
        links.emplace_back(pair.next());
        if (!pair.has_more())
            break;
        chain = rest = std::string(pair.next());
    }
    return links;
}

std::string chain_of(const Words& links)
{
    auto chain = links.back();
    for (auto link = links.rbegin() + 1; link != links.rend(); ++link)
        chain = sequence_of({*link, chain}, '\t');
    return chain;
}

Words words_in(std::string_view name)
{
    std::string spaced;
    for (char last = ' '; const char each : name) {
        const auto letter = static_cast<unsigned char>(each);
        if (is_small_letter(last) && is_capital(each))
            spaced += ' ';
        spaced += letter > 127 || std::isalnum(letter) != 0 ? each : ' ';
        last = each;
    }
    return split_words(fold(spaced));
}

std::string without_entities(std::string_view html)
{
    constexpr auto entities = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"&lt;", "<"}, {"&gt;", ">"}, {"&amp;", "&"}, {"&quot;", "\""}, {"&nbsp;", " "}, {"&rarr;", "→"}, {"&#39;", "'"}});
    std::string text;
    for (auto sign = html.find('&'); sign != npos; sign = html.find('&')) {
        text += html.substr(0, sign);
        html.remove_prefix(sign);
        const auto entity = std::ranges::find_if(entities, [&](const auto& each) { return html.starts_with(each.first); });
        text += entity != entities.end() ? entity->second : "&";
        html.remove_prefix(entity != entities.end() ? entity->first.size() : 1);
    }
    return text.append(html);
}

std::string without_html(std::string_view html)
{
    // Old chat has <name> for the speaker, so only the tags that modules use are taken for tags.
    static const Words tags =
        split_words("a b i u p br hr em h1 h2 h3 h4 li ol ul td th tr div img pre sub sup body font head html "
                    "meta span small big s strike tt code table tbody thead title center strong !doctype");
    std::string text;
    for (auto open = html.find('<'); open != npos; open = html.find('<')) {
        const auto close = html.find('>', open);
        if (close == npos)
            break;
        const auto inside = html.substr(open + 1, close - open - 1).substr(html[open + 1] == '/' ? 1 : 0);
        const auto tag = fold(inside.substr(0, inside.find_first_of(" \t\n/")));
        text += html.substr(0, contains(tags, tag) ? open : close + 1);
        text += contains(Words{"p", "br", "tr", "li", "div", "h1", "h2", "h3", "h4"}, tag) ? "\n" : "";
        text += tag == "td" || tag == "th" ? " " : "";
        html.remove_prefix(close + 1);
    }
    return without_entities(text.append(html));
}

std::string plain_report(std::string_view report)
{
    auto text = single_spaced(without_html(report));
    text.erase(0, text.find_first_not_of("*!?~`| "));
    return text.erase(text.find_last_not_of("* ") + 1);
}

} // namespace provost::vassal
