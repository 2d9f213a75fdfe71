#include "checker/script/metering.hpp"

#include "module-format/base/lua_tokens.hpp"
#include "module-format/base/text.hpp"

#include <fmt/core.h>

#include <map>
#include <ranges>

namespace provost {
namespace {

bool shapes_blocks(const LuaToken& token)
{
    return token.type == LuaToken::Type::keyword || token.text.front() == ')' || token.text.front() == ':';
}

/// Weighs each loop and function by the tokens that one pass through it can run.
class MeterPlanner {
public:
    MeterPlanner(std::string_view source, Metering metering) : source_(source), metering_(metering), tokens_(lua_tokens(source))
    {
    }

    std::optional<std::string> write()
    {
        for (; at_ < tokens_.size(); ++at_) {
            count_token();
            if (shapes_blocks(tokens_[at_]) && !read_token())
                return std::nullopt;
        }
        close_finished_repeats();
        if (!open_.empty())
            return std::nullopt;
        std::string metered;
        std::size_t copied = 0;
        for (const auto& [place, tokens] : meters_) {
            // Some of the tokens are in branches that are not taken, and many are no instruction.
            constexpr std::size_t tokens_per_step = 4;
            metered.append(source_.substr(copied, place - copied));
            metered += fmt::format(" {0}={0}-{2} if {0}<0 then {0}={1}({0}) end;", meter_name, meter_reader_name,
                                   2 + (tokens / tokens_per_step));
            copied = place;
        }
        return metered.append(source_.substr(copied));
    }

private:
    struct Block {
        /// Nothing says where the condition after `until` ends, so it stays open as long as the block around it.
        enum class Sort : std::uint8_t { once, loop, function, repeat, finished_repeat };

        Sort sort = Sort::once;
        std::size_t body = npos; ///< its place in the source, once that is known
        std::size_t tokens = 0;
        bool calls = false;
    };

    struct Label {
        std::size_t token;
        std::size_t depth;
    };

    [[nodiscard]] std::size_t start_of(std::size_t token) const
    {
        return static_cast<std::size_t>(tokens_[token].text.data() - source_.data());
    }
    [[nodiscard]] std::size_t after_this() const { return start_of(at_) + tokens_[at_].text.size(); }

    /// It may say so of what is no call, which only costs a meter.
    [[nodiscard]] bool opens_arguments() const
    {
        using enum LuaToken::Type;
        const auto& token = tokens_[at_];
        if (at_ == 0 || (token.text.front() != '(' && token.text.front() != '{' && token.type != string))
            return false;
        const auto& before = tokens_[at_ - 1];
        return before.type == name || before.type == string || before.text == ")" || before.text == "]" || before.text == "}";
    }

    void count_token()
    {
        for (auto& block : std::views::reverse(open_)) {
            ++block.tokens;
            block.calls = block.calls || (block.body != npos && opens_arguments());
            if (block.sort != Block::Sort::once && block.sort != Block::Sort::finished_repeat)
                return;
        }
    }

    void close_block()
    {
        // A short function that calls none is paid for by whatever repeats it.
        constexpr std::size_t short_function = 60;
        const auto block = open_.back();
        open_.pop_back();
        if (block.sort != Block::Sort::finished_repeat)
            std::erase_if(labels_, [this](const auto& label) { return label.second.depth > open_.size(); });
        const bool is_free = block.sort == Block::Sort::function &&
                             (metering_ == Metering::loops || (!block.calls && block.tokens < short_function));
        if (block.sort != Block::Sort::once && block.body != npos && !is_free)
            meters_[block.body] += block.tokens;
    }

    void close_finished_repeats()
    {
        while (!open_.empty() && open_.back().sort == Block::Sort::finished_repeat)
            close_block();
    }

    [[nodiscard]] bool awaits_body(Block::Sort sort) const
    {
        return !open_.empty() && open_.back().sort == sort && open_.back().body == npos;
    }

    /// False if it closes what is not open.
    bool read_token()
    {
        using enum Block::Sort;
        constexpr std::size_t deepest = 400; // Lua allows 200
        const auto word = tokens_[at_].text;
        if (word == "end" || word == "until") {
            close_finished_repeats();
            if (open_.empty() || (open_.back().sort == repeat) != (word == "until"))
                return false;
            if (word == "end")
                close_block();
            else
                open_.back().sort = finished_repeat;
        } else if ((word == "do" && awaits_body(loop)) || (word == ")" && awaits_body(function))) {
            open_.back().body = after_this();
        } else if (word == "do" || word == "if") {
            open_.push_back({once});
        } else if (word == "for" || word == "while" || word == "function") {
            open_.push_back({word == "function" ? function : loop});
        } else if (word == "repeat") {
            open_.push_back({repeat, after_this()});
        } else if (word == "::" || word == "goto") {
            read_jump();
        }
        return open_.size() < deepest;
    }

    /// Only a jump back can repeat anything.
    void read_jump()
    {
        const auto label = at_ + 1 < tokens_.size() ? tokens_[at_ + 1].text : "";
        if (tokens_[at_].text == "::")
            labels_.try_emplace(label, Label{at_, open_.size()});
        else if (const auto first = labels_.find(label); first != labels_.end())
            meters_[start_of(at_)] += at_ - first->second.token;
    }

    std::string_view source_;
    Metering metering_;
    std::vector<LuaToken> tokens_;
    std::size_t at_ = 0;
    std::vector<Block> open_;
    std::map<std::string_view, Label> labels_;
    std::map<std::size_t, std::size_t> meters_; ///< by place in the source, with their tokens
};

} // namespace

std::optional<std::string> with_meter(std::string_view source, Metering metering)
{
    if (source.find(meter_name) != npos)
        return std::nullopt;
    const auto has = [&](std::string_view word) { return source.find(word) != npos; };
    if (!has("end") && !has("until") && !has("goto"))
        return std::string(source);
    return MeterPlanner(source, metering).write();
}

} // namespace provost
