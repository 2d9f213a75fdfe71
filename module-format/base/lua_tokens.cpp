#include "module-format/base/lua_tokens.hpp"

#include <algorithm>
#include <array>
#include <string>

namespace provost {
namespace {

using namespace std::string_view_literals;

bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

bool is_word_character(char c)
{
    return is_digit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

bool is_keyword(std::string_view word)
{
    constexpr std::array keywords{"and"sv,      "break"sv,  "do"sv,   "else"sv, "elseif"sv, "end"sv,  "false"sv, "for"sv,
                                  "function"sv, "goto"sv,   "if"sv,   "in"sv,   "local"sv,  "nil"sv,  "not"sv,   "or"sv,
                                  "repeat"sv,   "return"sv, "then"sv, "true"sv, "until"sv,  "while"sv};
    return std::ranges::binary_search(keywords, word);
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
    for (const auto symbol : {"..."sv, ".."sv, "=="sv, "~="sv, "<="sv, ">="sv, "<<"sv, ">>"sv, "//"sv, "::"sv}) {
        if (text.starts_with(symbol))
            return symbol.size();
    }
    return 1;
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
    int line = 0;
    while (!source.empty()) {
        std::size_t length = 1;
        if (source.starts_with("--")) {
            const auto block = long_bracket_length(source.substr(2));
            length = block > 0 ? block + 2 : std::min(source.find_first_of("\r\n"), source.size());
        } else if (" \t\r\n\f\v"sv.find(source.front()) == std::string_view::npos) {
            length = tokens.emplace_back(first_token(source, line)).text.size();
        }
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
