#include "module-format/base/lua_tokens.hpp"
#include "module-format/base/text.hpp"

#include <catch2/catch.hpp>

using namespace provost;

TEST_CASE("Lua's symbols are the longest that its manual lists")
{
    Words texts;
    for (const auto& token : lua_tokens("a...b..c.d==e=f~=g~h<=i<<j<k>=l>>m>n//o/p::q:r....")) {
        if (token.type == LuaToken::Type::symbol)
            texts.emplace_back(token.text);
    }
    CHECK(texts == split_words("... .. . == = ~= ~ <= << < >= >> > // / :: : ... ."));
}

TEST_CASE("Lua's lines are counted through comments and long texts")
{
    std::vector<int> lines;
    for (const auto& token : lua_tokens("a -- one\r\nb --[[ two\n]] c [=[\n]]\n]=] d\n\t\f\v e -"))
        lines.push_back(token.line);
    CHECK(lines == std::vector{0, 1, 2, 2, 4, 5, 5});
}

TEST_CASE("only a whole keyword is no name in Lua")
{
    const auto* keywords =
        "and break do else elseif end false for function goto if in local nil not or repeat return then true until while";
    for (const auto& keyword : split_words(keywords)) {
        CAPTURE(keyword);
        CHECK_FALSE(is_lua_name(keyword));
        CHECK(is_lua_name(keyword + "s"));
    }
}
