#include "editor/document/lua_words.hpp"

#include "module-format/base/lua_tokens.hpp"

#include <fmt/core.h>

#include <ranges>

namespace provost::editor {
namespace {

class LuaWalker {
public:
    explicit LuaWalker(const std::string& lua) : tokens_(lua_tokens(lua)) {}

    /// Calls `visit(token, word)` for each name and short text.
    template <class Visit>
    void walk(Visit visit)
    {
        for (at_ = 0; at_ < tokens_.size(); ++at_) {
            const auto& token = tokens_[at_];
            if (token.type == LuaToken::Type::name || (token.type == LuaToken::Type::string && token.text.front() != '['))
                visit(token, word_here());
            else
                follow_brackets(token.text);
        }
    }

private:
    struct Bracket {
        char sign = 0; ///< or f, for the body of a function
        std::string function;
        std::size_t argument = 0;
        Words texts;
    };

    [[nodiscard]] std::string near(int step) const
    {
        const auto place = static_cast<std::ptrdiff_t>(at_) + step;
        return place < 0 || place >= std::ssize(tokens_) ? "" : std::string(tokens_[static_cast<std::size_t>(place)].text);
    }

    void follow_brackets(std::string_view sign)
    {
        if (sign == "(" || sign == "{" || sign == "[")
            open_.push_back({sign.front(), sign != "[" && is_lua_name(near(-1)) ? near(-1) : ""});
        else if (sign == "function" || sign == "if" || sign == "do")
            open_.push_back({'f'});
        else if ((sign == ")" || sign == "}" || sign == "]" || sign == "end") && !open_.empty())
            open_.pop_back();
        else if (sign == "," && !open_.empty() && open_.back().sign == '(')
            ++open_.back().argument;
    }

    LuaWord word_here()
    {
        const auto& token = tokens_[at_];
        LuaWord word{.word = std::string(token.text), .line = token.line};
        const auto call = std::ranges::find_if(std::views::reverse(open_),
                                               [](const Bracket& each) { return each.sign != '{' || !each.function.empty(); });
        if (call != open_.rend()) {
            word.function = call->function;
            word.argument = call->argument;
            word.texts_of_call = call->texts;
        }
        word.is_joined = near(1) == ".." || near(-1) == ".." || (near(-1) == "." && near(-3) == "..");
        const bool starts_item = contains(Words{"(", "{", ",", ";"}, near(-1));
        if (token.type == LuaToken::Type::string) {
            word.role = LuaWord::Role::text;
            word.word =
                word.word.substr(1, word.word.size() - (word.word.size() > 1 && word.word.back() == word.word.front() ? 2 : 1));
            word.is_whole_argument = starts_item && contains(Words{")", "}", ",", ""}, near(1));
            word.owner = contains(Words{"==", "~=", "="}, near(-1)) ? near(-2) : "";
            if (word.owner == "id" && near(-3) == ".")
                word.owner = near(-4) + ".id";
            if (call != open_.rend())
                call->texts.push_back(word.word);
        } else if (near(-1) == "." || near(-1) == ":") {
            word.role = LuaWord::Role::member;
            word.owner = near(-1) == ":" ? ":" : near(-2);
        } else if (starts_item && near(1) == "=" && !open_.empty() && open_.back().sign == '{') {
            word.role = LuaWord::Role::key;
        }
        return word;
    }

    std::vector<LuaToken> tokens_;
    std::size_t at_ = 0;
    std::vector<Bracket> open_;
};

} // namespace

std::string rewrite_lua(const std::string& lua, const std::function<std::string(const LuaWord&)>& change)
{
    std::string rewritten;
    std::size_t copied = 0;
    LuaWalker(lua).walk([&](const LuaToken& token, const LuaWord& word) {
        auto fresh = change(word);
        if (fresh == word.word)
            return;
        const auto start = static_cast<std::size_t>(token.text.data() - lua.data());
        rewritten += lua.substr(copied, start - copied);
        copied = start + token.text.size();
        if (word.role == LuaWord::Role::text) {
            fresh = fmt::format("{0}{1}{0}", token.text.front(), fresh);
        } else if (!is_lua_name(fresh)) {
            if (word.role == LuaWord::Role::member)
                rewritten.erase(rewritten.rfind('.'));
            fresh = fmt::format("[\"{}\"]", fresh);
        }
        rewritten += fresh;
    });
    return rewritten + lua.substr(copied);
}

std::string rewrite_message(const std::string& message, const std::function<std::string(const LuaWord&)>& change)
{
    std::string rewritten;
    std::string expression;
    int depth = 0;
    for (std::size_t at = 0; at < message.size(); ++at) {
        const char sign = message[at];
        if (depth == 0 && message.compare(at, 2, "{{") == 0) {
            rewritten += message.substr(at++, 2);
        } else if (depth == 1 && sign == '}') {
            depth = 0;
            rewritten += rewrite_lua(expression, change) + sign;
            expression.clear();
        } else {
            (depth > 0 ? expression : rewritten) += sign;
            depth += sign == '{' ? 1 : 0;
            depth -= sign == '}' && depth > 0 ? 1 : 0;
        }
    }
    return rewritten + expression;
}

LuaWord word_at_end(const std::string& lua)
{
    // A mark makes a word of a place where none has been typed yet.
    const auto marked = lua + "_";
    std::optional<LuaWord> last;
    LuaWalker(marked).walk([&](const LuaToken& token, const LuaWord& word) {
        if (token.text.data() + token.text.size() == marked.data() + marked.size())
            last = word;
    });
    auto word = last.value_or(LuaWord{.role = LuaWord::Role::text, .word = "_"});
    word.word.pop_back();
    return word;
}

} // namespace provost::editor
