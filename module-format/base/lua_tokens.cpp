#include "module-format/base/lua_tokens.hpp"

#include "module-format/base/text.hpp"

#include <algorithm>
#include <array>
#include <string>

namespace provost {
namespace {

bool is_white_space(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

bool is_keyword(std::string_view word)
{
    static constexpr auto keywords = std::to_array<std::string_view>(
        {"and", "break", "do",  "else", "elseif", "end",    "false",  "for",  "function", "goto",  "if",
         "in",  "local", "nil", "not",  "or",     "repeat", "return", "then", "true",     "until", "while"});
    return !word.empty() &&
           std::ranges::any_of(keywords, [word](std::string_view each) { return each.front() == word.front() && each == word; });
}

/// The length of the [==[ ... ]==] that starts the text, or 0.
std::size_t long_bracket_length(std::string_view text)
{
    if (!text.starts_with('['))
        return 0;
    const auto second = text.find_first_not_of('=', 1);
    if (second == std::string_view::npos || text[second] != '[')
        return 0;
    const auto closer = "]" + std::string(second - 1, '=') + "]";
    const auto end = text.find(closer, second);
    return end == std::string_view::npos ? text.size() : end + closer.size();
}

std::size_t quoted_length(std::string_view text)
{
    std::size_t end = 1;
    while (end < text.size() && text[end] != text.front())
        end += text[end] == '\\' ? 2U : 1U;
    return std::min(end + 1, text.size());
}

std::size_t word_length(std::string_view text, bool number)
{
    std::size_t end = 1;
    while (end < text.size() && (is_word_character(text[end]) || (number && text[end] == '.')))
        ++end;
    return end;
}

std::size_t symbol_length(std::string_view text)
{
    const char second = text.size() > 1 ? text[1] : ' ';
    switch (text.front()) {
    case '.':
        return std::min({text.substr(0, 3).find_first_not_of('.'), text.size(), std::size_t{3}});
    case '=':
    case '~':
        return second == '=' ? 2 : 1;
    case '<':
    case '>':
        return second == '=' || second == text.front() ? 2 : 1;
    case '/':
    case ':':
        return second == text.front() ? 2 : 1;
    default:
        return 1;
    }
}

LuaToken first_token(std::string_view text, int line)
{
    using enum LuaToken::Type;
    if (const auto length = long_bracket_length(text))
        return {string, text.substr(0, length), line};
    if (text.front() == '"' || text.front() == '\'')
        return {string, text.substr(0, quoted_length(text)), line};
    if (is_digit(text.front()))
        return {number, text.substr(0, word_length(text, true)), line};
    if (!is_word_character(text.front()))
        return {symbol, text.substr(0, symbol_length(text)), line};
    const auto word = text.substr(0, word_length(text, false));
    return {is_keyword(word) ? keyword : name, word, line};
}

} // namespace

std::vector<LuaToken> lua_tokens(std::string_view source)
{
    std::vector<LuaToken> tokens;
    constexpr std::size_t usual_length = 4;
    tokens.reserve(source.size() / usual_length);
    int line = 0;
    while (!source.empty()) {
        std::size_t length = 1;
        bool may_hold_lines = true;
        if (source.front() == '-' && source.starts_with("--")) {
            const auto block = long_bracket_length(source.substr(2));
            const auto ends_line = [](char c) { return c == '\r' || c == '\n'; };
            length = block > 0 ? block + 2 : static_cast<std::size_t>(std::ranges::find_if(source, ends_line) - source.begin());
        } else if (!is_white_space(source.front())) {
            const auto& token = tokens.emplace_back(first_token(source, line));
            length = token.text.size();
            may_hold_lines = token.type == LuaToken::Type::string;
        }
        if (may_hold_lines)
            line += static_cast<int>(std::ranges::count(source.substr(0, length), '\n'));
        source.remove_prefix(length);
    }
    return tokens;
}

bool is_lua_name(std::string_view word)
{
    return !word.empty() && !is_digit(word.front()) && std::ranges::all_of(word, is_word_character) && !is_keyword(word);
}

} // namespace provost
