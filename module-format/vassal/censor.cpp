#include "module-format/vassal/censor.hpp"

namespace provost::vassal {
namespace {

std::string words_printed_in(const BuildFile& build)
{
    auto words = "null nobody " + build.name + " " + join(build.sides, " ");
    const auto add = [&](const auto& named) {
        for (const auto& each : named)
            words += " " + each.name;
    };
    add(build.maps);
    add(build.slots);
    add(build.dice);
    for (const auto& map : build.maps) {
        add(map.piles);
        for (const auto& board : map.boards) {
            add(board.pattern.regions);
            add(board.zones);
            for (const auto& zone : board.zones)
                add(zone.pattern.regions);
        }
    }
    return words;
}

/// "0102", "AA14", "12.07"
bool could_name_hex(std::string_view word)
{
    constexpr std::size_t longest = 6;
    const auto letters =
        std::ranges::count_if(word, [](char sign) { return std::isalpha(static_cast<unsigned char>(sign)) != 0; });
    return word.size() <= longest && letters <= 2 && word.find_first_of("0123456789") != npos;
}

} // namespace

Censor::Censor(const std::set<std::string>& passwords, const BuildFile& build)
{
    constexpr std::size_t shortest = 4;
    const auto known = words_printed_in(build);
    for (const auto& password : passwords) {
        if (trim(password).size() >= shortest && !could_name_hex(password) && known.find(password) == npos)
            passwords_.push_back(password);
    }
    // One may hold another.
    std::ranges::stable_sort(passwords_, std::greater{}, &std::string::size);
}

std::string Censor::operator()(std::string text) const
{
    constexpr std::string_view blot = "(hidden)";
    const auto is_in_word = [&](std::size_t place) {
        return place < text.size() && std::isalnum(static_cast<unsigned char>(text[place])) != 0;
    };
    for (const auto& password : passwords_) {
        for (auto place = text.find(password); place != npos; place = text.find(password, place + 1)) {
            if (!is_in_word(place - 1) && !is_in_word(place + password.size())) {
                text.replace(place, password.size(), blot);
                place += blot.size() - 1;
            }
        }
    }
    return text;
}

} // namespace provost::vassal
