#pragma once

// VASSAL's one scheme of escaping, which is nested at every level of its files.

#include "module-format/base/text.hpp"

namespace provost::vassal {

class Tokens {
public:
    Tokens(std::string_view text, char delimiter) : rest_(text), delimiter_(delimiter) {}

    [[nodiscard]] bool has_more() const { return has_more_; }
    /// Good until the next call. Empty once there are no more.
    std::string_view next();
    int next_number(int otherwise = 0);

private:
    std::string_view rest_;
    char delimiter_;
    bool has_more_ = true;
    std::string unescaped_;
};

Words tokens_of(std::string_view text, char delimiter);
std::string sequence_of(const Words& tokens, char delimiter);

/// A piece's type or state: each link is the first of two tokens, and the rest of the chain is the second.
Words links_of(std::string_view chain);
std::string chain_of(const Words& links);

/// Kept small enough that sums of them cannot overflow.
int number_in(std::string_view text, int otherwise = 0);

/// The token at this place, or nothing.
inline std::string_view field(const Words& tokens, std::size_t place)
{
    return place < tokens.size() ? std::string_view(tokens[place]) : "";
}

/// Its runs of letters and digits, folded. A capital after a small letter starts another, as in "AlliedUnit".
Words words_in(std::string_view name);

/// HTML, as in chat and charts, without its tags and entities.
std::string without_html(std::string_view html);
std::string without_entities(std::string_view html);
/// A module's report without its tags, and the signs before it by which VASSAL chooses a colour.
std::string plain_report(std::string_view report);

} // namespace provost::vassal
