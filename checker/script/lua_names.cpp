#include "checker/script/lua_names.hpp"

#include "module-format/base/lua_tokens.hpp"

namespace provost {
namespace {

using TokenType = LuaToken::Type;

/// Follows Lua's blocks and brackets through source that is known to compile.
class NameFinder {
public:
    NameFinder(std::string_view source, const Words& params) : tokens_(lua_tokens(source)), blocks_{Block{params}} {}

    LuaNames find()
    {
        for (; at_ < tokens_.size(); ++at_) {
            switch (tokens_[at_].type) {
            case TokenType::keyword:
                read_keyword();
                break;
            case TokenType::name:
                read_name();
                break;
            case TokenType::string:
                read_string();
                break;
            default:
                read_symbol();
            }
        }
        return std::move(names_);
    }

private:
    struct Bracket {
        std::string_view sign;
        std::string_view function; ///< the one that it calls
        std::size_t argument = 0;
        bool is_own = false; ///< of a table that is kept, and not handed to a function
    };
    struct Block {
        Words locals;
        bool is_function = false;
        bool awaits_do = false;
        std::vector<Bracket> brackets;
    };

    [[nodiscard]] std::string_view ahead(std::size_t by = 1) const
    {
        return at_ + by < tokens_.size() ? tokens_[at_ + by].text : "";
    }
    [[nodiscard]] std::string_view behind(std::size_t by = 1) const { return at_ >= by ? tokens_[at_ - by].text : ""; }

    void close_block()
    {
        if (blocks_.size() > 1)
            blocks_.pop_back();
    }

    /// Declares `a, b <const>, c`.
    void declare_names()
    {
        while (is_lua_name(ahead())) {
            blocks_.back().locals.emplace_back(tokens_[++at_].text);
            at_ += ahead() == "<" ? 3U : 0U;
            if (ahead() != ",")
                return;
            ++at_;
        }
    }

    void read_function()
    {
        Block body{.is_function = true};
        if (is_lua_name(ahead()) && behind() != "local") {
            ++at_;
            use_variable(ahead() == "(");
        } else {
            declare_names();
        }
        for (; ahead() == "." || ahead() == ":"; at_ += 2) {
            names_.keys.emplace(ahead(2));
            body.locals = {"self"};
        }
        blocks_.push_back(body);
        ++at_;
        declare_names();
        at_ += ahead() == "..." ? 2U : 1U;
    }

    void read_keyword()
    {
        const auto word = tokens_[at_].text;
        if (word == "function") {
            read_function();
        } else if (word == "local") {
            declare_names();
        } else if (word == "for") {
            blocks_.push_back({.awaits_do = true});
            declare_names();
        } else if (word == "do" && blocks_.back().awaits_do) {
            blocks_.back().awaits_do = false;
        } else if (word == "do" || word == "then") {
            blocks_.emplace_back();
        } else if (word == "else") {
            blocks_.back().locals.clear();
        } else if (word == "end" || word == "elseif") {
            close_block();
        }
    }

    void use_variable(bool is_assigned)
    {
        const std::string name(tokens_[at_].text);
        if (is_assigned)
            (std::ranges::any_of(blocks_, &Block::is_function) ? names_.assigned_in_functions : names_.assigned_at_top)
                .insert(name);
        bool is_outside = false;
        for (auto depth = blocks_.size(); depth-- > 0;) {
            if (contains(blocks_[depth].locals, name)) {
                if (is_outside && is_assigned)
                    names_.assigned_upvalues.insert(name);
                return;
            }
            is_outside = is_outside || blocks_[depth].is_function;
        }
        names_.globals.push_back({name, tokens_[at_].line, is_assigned && (ahead() != "," || starts_assignment())});
    }

    /// Whether this name opens a list such as `a, b = `.
    [[nodiscard]] bool starts_assignment() const
    {
        std::size_t by = 1;
        while (ahead(by) == "," && is_lua_name(ahead(by + 1)))
            by += 2;
        return ahead(by) == "=";
    }

    void read_name()
    {
        const auto& token = tokens_[at_];
        const auto& brackets = blocks_.back().brackets;
        if (behind() == "goto" || (behind() == "::" && ahead() == "::"))
            return;
        if (behind() == "." || behind() == ":")
            names_.members.push_back({std::string(token.text), token.line, ahead() == "="});
        else if (!brackets.empty() && brackets.back().sign == "{" && ahead() == "=")
            names_.keys.emplace(token.text);
        else
            use_variable(ahead() == "=" || (ahead() == "," && brackets.empty()));
    }

    void read_string()
    {
        const auto& token = tokens_[at_];
        const std::string text(token.text.substr(1, token.text.size() - 2));
        names_.keys.insert(text);
        names_.texts.push_back({text, token.line});
        const auto& brackets = blocks_.back().brackets;
        if (behind() == "=" && !brackets.empty() && brackets.back().sign == "{" && brackets.back().is_own)
            names_.keys_of_texts.emplace(behind(2));
        const bool stands_alone = (behind() == "(" || behind() == ",") && (ahead() == ")" || ahead() == ",");
        if (stands_alone && !brackets.empty() && !brackets.back().function.empty() && !token.text.starts_with('['))
            names_.calls.push_back({std::string(brackets.back().function), brackets.back().argument, text, token.line});
        if (!token.text.starts_with('[') && text.find('\\') == npos)
            read_comparison(text, token.line);
    }

    void read_comparison(const std::string& text, int line)
    {
        const auto compares = [](std::string_view sign) { return sign == "==" || sign == "~="; };
        if (compares(behind()) && is_lua_name(behind(2)) && ahead() != ".." && behind(3) != "..") {
            names_.comparisons.push_back({std::string(behind(2)), behind(3) == ".", text, line});
        } else if (compares(ahead()) && is_lua_name(ahead(2)) && behind() != "..") {
            std::size_t last = 2;
            while (ahead(last + 1) == ".")
                last += 2;
            if (!contains(Words{"(", "[", ":", ".."}, ahead(last + 1)))
                names_.comparisons.push_back({std::string(ahead(last)), last > 2, text, line});
        }
    }

    void read_symbol()
    {
        const auto sign = tokens_[at_].text;
        auto& brackets = blocks_.back().brackets;
        if (sign == "(" || sign == "{" || sign == "[") {
            const bool calls_global = !names_.globals.empty() && names_.globals.back().name == behind() && behind(2) != ".";
            brackets.push_back({sign, sign == "(" && (calls_global || behind(2) == ":") ? behind() : ""});
            const bool is_nested = brackets.size() > 1 && brackets[brackets.size() - 2].is_own;
            brackets.back().is_own = sign == "{" && (behind() == "=" || behind() == "return" || is_nested);
        } else if (!brackets.empty() && (sign == ")" || sign == "}" || sign == "]")) {
            brackets.pop_back();
        } else if (!brackets.empty() && sign == ",") {
            ++brackets.back().argument;
        }
    }

    std::vector<LuaToken> tokens_;
    std::size_t at_ = 0;
    std::vector<Block> blocks_;
    LuaNames names_;
};

} // namespace

LuaNames find_names(std::string_view source, const Words& params)
{
    return NameFinder(source, params).find();
}

} // namespace provost
