#include "checker/tournament/tournament.hpp"
#include "checker/trust/keys.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/base/encoding.hpp"
#include "module-format/xml/edit.hpp"

#include <fmt/core.h>

#include <utility>

namespace provost {
namespace {

constexpr auto error_policies = std::to_array<std::string_view>({"", "stand", "replay"});

/// A misspelt pin would pin nothing, so all that is unknown is refused.
void check_spelling(const Element& element, bool is_root)
{
    static const std::map<std::string, Words> known{{"tournament", {"format", "name", "dice", "errors"}},
                                                    {"module", {"id", "fingerprint", "scenario", "variants"}},
                                                    {"variant", {"id", "fingerprint"}},
                                                    {"setting", {"id", "value"}},
                                                    {"referee", {"key", "url"}},
                                                    {"director", {"key"}},
                                                    {"player", {"name", "key"}}};
    if (!known.contains(element.name) || (element.name == "tournament") != is_root)
        throw Unusable(element.origin,
                       is_root
                           ? "This is no tournament file: its root is not <tournament>."
                           : fmt::format("A tournament has no <{}>. {}", element.name,
                                         suggest(element.name, split_words("module variant setting referee director player"))));
    const auto& attributes = known.at(element.name);
    for (const auto& attribute : element.attributes) {
        if (!contains(attributes, attribute.name))
            throw Unusable(
                {element.origin.file, attribute.line},
                fmt::format("<{}> has no attribute {}. {}", element.name, attribute.name, suggest(attribute.name, attributes)));
    }
    if (trim(element.get(attributes.front())).empty())
        throw Unusable(element.origin, fmt::format("<{}> needs its {}.", element.name, attributes.front()));
    if (!trim(element.text).empty() || (!is_root && !element.children.empty()))
        throw Unusable(element.origin,
                       fmt::format("<{}> holds something that belongs in an attribute or a comment.", element.name));
}

std::string key_in(const Element& element)
{
    auto key = fold(join(split_words(element.get("key")), ""));
    if (element.find("key") != nullptr && !is_hex(key, key_digits))
        throw Unusable(element.origin, "A key is the 64 digits of a .pub file.");
    return key;
}

void read_part(const Element& part, Tournament& tournament)
{
    const auto id = fold(part.get("id"));
    const auto once = [&](std::string& field, std::string value) {
        if (!std::exchange(field, std::move(value)).empty())
            throw Unusable(part.origin,
                           fmt::format("This is a second <{}>{}.", part.name, part.name == "setting" ? " " + id : ""));
    };
    if (!part.get("fingerprint").empty())
        tournament.fingerprints[id] = fold(trim(part.get("fingerprint")));
    if (part.name == "module") {
        once(tournament.module, id);
        tournament.scenario = part.get("scenario");
        if (part.find("variants") != nullptr)
            std::erase(tournament.variants.emplace(split_words(part.get("variants"))), "none");
    } else if (part.name == "setting") {
        once(tournament.settings[id], part.get("value"));
    } else if (part.name == "referee") {
        once(tournament.referee_key, key_in(part));
        tournament.referee_url = plain_url(part.get("url"));
    } else if (part.name == "director") {
        once(tournament.director_key, key_in(part));
    } else if (part.name == "player") {
        if (tournament.key_of(part.get("name")) != nullptr)
            throw Unusable(part.origin, fmt::format("This is a second player called {}.", part.get("name")));
        tournament.players.emplace_back(trim(part.get("name")), key_in(part));
    }
}

} // namespace

const std::string* Tournament::key_of(const std::string& player) const
{
    // As a header spells it.
    const auto plain = [](const std::string& text) {
        auto words = fold(single_spaced(plain_punctuation(text)));
        std::ranges::replace(words, '"', '\'');
        return words;
    };
    const auto found = std::ranges::find(players, plain(player), [&](const auto& entry) { return plain(entry.first); });
    return found != players.end() ? &found->second : nullptr;
}

void Tournament::apply_to(GameChoice& choice) const
{
    choice.scenario = scenario.empty() ? choice.scenario : scenario;
    choice.rules.variants = variants.value_or(choice.rules.variants);
    choice.rules.settings = variants ? settings : choice.rules.settings;
    choice.dice = dice.value_or(choice.dice);
    if (choice.dice == DiceMode::referee && !referee_key.empty())
        std::tie(choice.referee_url, choice.referee_key) =
            std::pair(choice.referee_url.empty() ? referee_url : choice.referee_url, referee_key);
    if (!director_key.empty())
        choice.keys[Seat::director()] = director_key;
    if (!players.empty() && choice.players.empty())
        throw Unusable("A tournament game needs the name of each player.");
    for (const auto& player : players.empty() ? std::vector<Header::Player>() : choice.players) {
        const auto* key = key_of(player.name);
        Words names;
        for (const auto& [known, known_key] : players)
            names.push_back(known);
        if (key == nullptr)
            throw Unusable(fmt::format("The tournament has no player \"{}\". {}", player.name, suggest(player.name, names)));
        if (!key->empty())
            choice.keys[player.seat] = *key;
    }
}

Tournament read_tournament(const std::filesystem::path& file)
{
    Faults faults;
    const auto root = parse_xml(read_file(file), file.string(), faults).value_or(Document{}).root;
    faults.refuse_if_blocking();
    check_spelling(root, true);
    if (root.get("format") != "1")
        throw Unusable(root.origin,
                       fmt::format("This tournament file is in format {}, and this Provost reads format 1.", root.get("format")));
    Tournament tournament{.name = root.get("name"), .dice = dice_mode_called(root.get("dice"))};
    if (root.find("dice") != nullptr && !tournament.dice)
        throw Unusable(root.origin, fmt::format("dice is table, exchange or referee, not \"{}\".", root.get("dice")));
    if (!contains(error_policies, root.get("errors")))
        throw Unusable(root.origin, fmt::format("errors is stand or replay, not \"{}\".", root.get("errors")));
    tournament.errors =
        static_cast<Tournament::Errors>(std::ranges::find(error_policies, root.get("errors")) - error_policies.begin());
    for (const auto& part : root.children) {
        check_spelling(part, false);
        read_part(part, tournament);
    }
    if (tournament.dice == DiceMode::referee && tournament.referee_key.empty())
        throw Unusable(root.origin, "Its dice come from a referee, so it needs a <referee> with his key.");
    return tournament;
}

std::string write_tournament(const Tournament& tournament)
{
    auto root =
        make_element("tournament", {{"format", "1"},
                                    {"name", printable(tournament.name)},
                                    {"dice", tournament.dice ? std::string(name_of(*tournament.dice)) : ""},
                                    {"errors", std::string(error_policies.at(static_cast<std::size_t>(tournament.errors)))}});
    auto& parts = root.children;
    const auto variants = tournament.variants.value_or(Words{});
    auto fingerprints = tournament.fingerprints;
    parts.push_back(
        make_element("module", {{"id", tournament.module},
                                {"fingerprint", fingerprints[tournament.module]},
                                {"scenario", tournament.scenario},
                                {"variants", tournament.variants && variants.empty() ? "none" : join(variants, " ")}}));
    fingerprints.erase(tournament.module);
    for (const auto& [id, fingerprint] : fingerprints)
        parts.push_back(make_element("variant", {{"id", id}, {"fingerprint", fingerprint}}));
    for (const auto& [id, value] : tournament.settings)
        parts.push_back(make_element("setting", {{"id", id}, {"value", printable(value)}}));
    if (!tournament.referee_key.empty())
        parts.push_back(make_element("referee", {{"url", tournament.referee_url}, {"key", tournament.referee_key}}));
    if (!tournament.director_key.empty())
        parts.push_back(make_element("director", {{"key", tournament.director_key}}));
    for (const auto& [name, key] : tournament.players)
        parts.push_back(make_element("player", {{"name", printable(name)}, {"key", key}}));
    return write_tidy({root});
}

std::string journal_line(const Receipt& receipt)
{
    // As a comment, since a line of format 1 has seven words.
    const auto asker = receipt.asker.empty() ? "" : fmt::format("# asked by {}\n", receipt.asker);
    return fmt::format("{}{} {} {} {} {} {} {}\n", asker, receipt.game, receipt.number, receipt.move, receipt.hash,
                       receipt.wanted, receipt.result, receipt.signature);
}

Journal read_journal(const std::filesystem::path& file)
{
    Journal journal;
    std::string asker;
    for (Origin origin{file.string()}; const auto& line : split(decode_text(read_file(file)), '\n')) {
        ++origin.line;
        const auto words = split_words(line);
        if (words.size() == 4 && single_spaced(line).starts_with("# asked by "))
            asker = words.back();
        if (words.empty() || words.front().starts_with('#'))
            continue;
        const auto number = [&](std::size_t place) {
            return static_cast<int>(std::clamp<std::int64_t>(parse_integer(words[place]).value_or(-1), -1, 1'000'000'000));
        };
        if (words.size() != 7 || !is_hex(words[0], key_digits) || number(1) < 1 || number(2) < 0 ||
            !is_hex(words[6], signature_digits))
            throw Unusable(origin, "This is no line of a referee's journal. Write one with provost referee --journal.");
        journal.emplace(
            words[0], Receipt{words[0], number(1), number(2), words[3], words[4], words[5], words[6], std::exchange(asker, "")});
    }
    return journal;
}

} // namespace provost
