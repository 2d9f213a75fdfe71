#include "checker/vassal/declaration.hpp"

#include "module-format/vassal/export_traits.hpp"

#include <array>
#include <utility>

namespace provost {
namespace {

/// In lower case, parted at all but letters and digits.
Words bare_words(std::string_view text)
{
    auto plain = fold(text);
    const auto is_sign = [](unsigned char letter) { return letter < 0x80 && std::isalnum(letter) == 0; };
    std::ranges::replace_if(plain, is_sign, ' ');
    return split_words(plain);
}

bool has_odds(std::string_view text)
{
    const auto is_digit_at = [&](std::size_t place) { return place < text.size() && is_digit(text[place]); };
    for (auto sign = text.find_first_of(":-"); sign != npos; sign = text.find_first_of(":-", sign + 1)) {
        if (is_digit_at(sign - 1) && is_digit_at(sign + 1) && !is_digit_at(sign + 2))
            return true;
    }
    return false;
}

/// The pieces whose name or id the words start with. The longest counts, and gives its number of words.
std::pair<std::vector<PieceId>, std::size_t> called_at(std::span<const std::string> words,
                                                       const std::vector<std::pair<Words, PieceId>>& names)
{
    std::vector<PieceId> pieces;
    std::size_t longest = 0;
    for (const auto& [name, piece] : names) {
        if (name.size() < longest || name.size() > words.size() || !std::ranges::equal(name, words.first(name.size())))
            continue;
        pieces.resize(name.size() > longest ? 0 : pieces.size());
        pieces.push_back(piece);
        longest = name.size();
    }
    return {pieces, longest};
}

Declaration mentions_in(const Words& words, const Game& game, const Declarations::Stacks& stack_in)
{
    std::vector<std::pair<Words, PieceId>> names;
    for (const auto piece : game.position().pieces_by_id()) {
        for (const auto& name : {game.position()[piece].name, game.position()[piece].id}) {
            // A small number is more likely a die or a strength.
            if (auto own = bare_words(name); !own.empty() && name.size() > 1 && (name.size() > 2 || !parse_integer(name)))
                names.emplace_back(std::move(own), piece);
        }
    }
    Declaration found;
    for (std::span rest(words); !rest.empty();) {
        const auto [pieces, length] = called_at(rest, names);
        const auto hex = game.rules().board().find(rest.front());
        if (const auto stack = hex && length <= 1 ? stack_in(*hex) : std::vector<PieceId>(); !stack.empty())
            found.mentions.push_back({stack, true});
        else if (length > 0)
            found.mentions.push_back({pieces});
        rest = rest.subspan(std::max<std::size_t>(length, 1));
    }
    // In "the Guards in 0604" the hex only says where.
    const auto all = found.mentions;
    std::erase_if(found.mentions, [&](const Declaration::Mention& hex) {
        return hex.is_hex && std::ranges::any_of(all, [&](const Declaration::Mention& name) {
                   return !name.is_hex && std::ranges::find_first_of(name.pieces, hex.pieces) != name.pieces.end();
               });
    });
    return found;
}

bool announces_attack(const std::string& line, const Words& words, const Declaration& said, const Position& position)
{
    std::set<std::optional<SideId>> sides;
    for (const auto& mention : said.mentions)
        sides.insert(position[mention.pieces.front()].side);
    const auto has_any = [&](std::string_view list) {
        return std::ranges::find_first_of(words, split_words(list)) != words.end();
    };
    if (said.empty() || line.ends_with('?') || has_any("next later will would could should might last was were no not"))
        return false;
    if (has_any("attack attacks attacking attacked assault assaults assaulting vs versus against") || has_odds(line))
        return true;
    return sides.size() > 1 && (has_any("v on from hit hits") || line.find('>') != npos);
}

} // namespace

bool Declaration::names(PieceId piece) const
{
    return std::ranges::any_of(mentions, [&](const Mention& mention) { return contains(mention.pieces, piece); });
}

Declaration::Fit Declaration::fit_of(const Move& attack, const Position& position) const
{
    const auto named = pieces_among(attack.args);
    const auto is_own = [&](PieceId piece) { return position[piece].side == attack.side; };
    // To attack one of a stack may be to attack it all.
    const auto takes_part = [&](PieceId piece) {
        return std::ranges::any_of(named, [&](PieceId other) {
            return other == piece || (!is_own(piece) && !is_own(other) && position[other].at == position[piece].at);
        });
    };
    auto fit = Fit::whole;
    std::array<bool, 2> is_spoken_of{};
    for (const auto& [pieces, is_hex] : mentions) {
        const bool is_of_attackers = std::ranges::any_of(pieces, is_own);
        is_spoken_of.at(is_of_attackers ? 1 : 0) = true;
        if (std::ranges::none_of(pieces, takes_part))
            fit = std::min(fit, is_of_attackers ? Fit::lacking : Fit::none);
        else if (is_hex && !std::ranges::all_of(pieces, takes_part))
            fit = std::min(fit, Fit::partial);
    }
    const auto is_stranger = [&](PieceId piece) { return is_spoken_of.at(is_own(piece) ? 1 : 0) && !names(piece); };
    return std::ranges::any_of(named, is_stranger) ? Fit::none : fit;
}

void Declarations::hear(const vassal::Chat& chat, const Game& game, const Stacks& stack_in)
{
    if (chat.sort == vassal::Chat::Sort::report) {
        if (const auto piece = game.rules().find_counter(vassal::counter_declared_in(chat.text));
            piece && !by_menu_.names(*piece))
            by_menu_.mentions.push_back({{*piece}});
        return;
    }
    constexpr std::string_view end_of_speaker = "> - ";
    constexpr std::size_t longest = 400;
    const auto start = chat.text.find(end_of_speaker);
    for (const auto& line : split(chat.text.substr(start == npos ? 0 : start + end_of_speaker.size(), longest), ';')) {
        const auto words = bare_words(line);
        if (auto said = mentions_in(words, game, stack_in); announces_attack(line, words, said, game.position()))
            waiting_.push_back(std::move(said));
    }
}

Declaration Declarations::next()
{
    if (!by_menu_.empty()) {
        waiting_.clear();
        return std::exchange(by_menu_, {});
    }
    if (waiting_.empty())
        return {};
    auto first = std::move(waiting_.front());
    waiting_.pop_front();
    return first;
}

} // namespace provost
