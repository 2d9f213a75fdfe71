#include "checker/state/move.hpp"

#include "checker/state/position.hpp"
#include "checker/state/words.hpp"
#include "checker/trust/protocol.hpp"

#include <boost/container/small_vector.hpp>
#include <fmt/core.h>

namespace provost {
namespace {

using Params = std::vector<Param>;
using ParamPlaces = boost::container::small_vector<std::size_t, 4>;

/// A move's words, dealt out to the params of its action.
struct DealtWords {
    std::vector<Words> words; ///< one list for each param
    Words left_over;
    std::string unknown_name;
};

/// The params that words fill by their place: the required ones, then the optional ones.
ParamPlaces open_places(const Params& params, const DealtWords& deal)
{
    ParamPlaces places;
    for (const bool optional : {false, true}) {
        for (std::size_t index = 0; index < params.size(); ++index) {
            if (params[index].optional == optional && deal.words[index].empty())
                places.push_back(index);
        }
    }
    return places;
}

bool takes_the_rest(const Params& params, std::size_t index)
{
    const auto is_required = [](const Param& param) { return !param.optional; };
    const bool is_last_required =
        !params[index].optional && std::none_of(&params[index] + 1, params.data() + params.size(), is_required);
    return is_list(params[index].type) && (is_last_required || (params[index].optional && index + 1 == params.size()));
}

DealtWords deal_out(const std::vector<Term>& terms, const Params& params)
{
    DealtWords deal{std::vector<Words>(params.size())};
    for (const auto& term : terms) {
        if (term.name.empty())
            continue;
        const auto param = std::ranges::find(params, term.name, [](const Param& each) { return fold(each.id); });
        if (param == params.end())
            deal.unknown_name = term.name;
        else if (auto& words = deal.words[static_cast<std::size_t>(param - params.begin())]; words.empty())
            words = term.values;
        else
            deal.left_over.push_back(term.name + "=" + join(term.values, ","));
    }
    const auto places = open_places(params, deal);
    auto place = places.begin();
    std::optional<std::size_t> running_on; // a last list that was named, as in path=0404 0504
    for (const auto& term : terms) {
        if (!term.name.empty()) {
            const bool is_last = !params.empty() && term.name == fold(params.back().id) && is_list(params.back().type);
            running_on = is_last ? std::optional(params.size() - 1) : std::nullopt;
        } else if (running_on && (place == places.end() || params[*place].optional)) {
            append(deal.words[*running_on], term.values);
        } else if (place == places.end()) {
            append(deal.left_over, term.values);
        } else {
            auto& words = deal.words[*place];
            const bool takes_rest = !words.empty() || takes_the_rest(params, *place);
            words.reserve(takes_rest ? terms.size() : 0);
            std::ranges::copy(term.values, std::back_inserter(words));
            place += takes_rest ? 0 : 1;
        }
    }
    return deal;
}

Datum as_path(const Datum& list)
{
    const auto& members = list.get<Table>().items;
    Path path;
    path.steps.reserve(members.size());
    for (const auto& member : members)
        path.steps.push_back(member.get<SpaceId>());
    return path;
}

/// A word that names nothing may be a slip of the pen or of the mail, so it accuses nobody.
std::optional<Move::Defect> read_args(const LoggedMove& logged, const Action& action, const Ruleset& rules,
                                      const Position& position, bool wants_guess, Move& move)
{
    using enum Finding::Kind;
    auto& args = move.args;
    args.reserve(action.params.size());
    auto deal = deal_out(logged.terms, action.params);
    if (!deal.unknown_name.empty()) {
        return Move::Defect{unchecked, fmt::format("{} has no param {}{}", action.id, deal.unknown_name,
                                                   did_you_mean(deal.unknown_name, ids_of(action.params)))};
    }
    std::optional<Move::Defect> defect;
    for (std::size_t index = 0; index < action.params.size(); ++index) {
        const auto& param = action.params[index];
        if (deal.words[index].empty()) {
            args.push_back(absent_value(param));
            if (!param.optional && !defect)
                defect = {illegal, fmt::format("The move gives no {}; write {}.", param.id, usage_of(action))};
            continue;
        }
        if (param.is_secret && is_veil({"", deal.words[index]})) {
            args.push_back(absent_value(param));
            move.is_veiled = true;
            continue;
        }
        if (auto& words = deal.words[index];
            param.type == Type::path && words.size() == 2 && fold(words.front()) == "to" && !rules.board().find("to")) {
            words.erase(words.begin());
            move.open_path = index;
        }
        // A column may be headed +2,3.
        if (auto& words = deal.words[index]; param.type == Type::text && words.size() > 1)
            words = {join(words, ",")};
        auto reading = read_words({param.type, param.choices, wants_guess}, deal.words[index], rules, &position);
        if (!reading.problem.empty())
            return Move::Defect{unchecked, reading.problem};
        args.push_back(param.type == Type::path ? as_path(reading.datum) : std::move(reading.datum));
    }
    if (!deal.left_over.empty() && !defect)
        defect = {illegal, fmt::format("\"{}\" is left over; write {}.", join(deal.left_over, " "), usage_of(action))};
    return defect;
}

void append_quoted(std::string& text, const Words& words, char separator)
{
    for (const auto& word : words) {
        if (&word != words.data())
            text += separator;
        text += quote_if_needed(word);
    }
}

std::string canonical_term(const Term& term)
{
    auto text = term.name.empty() ? "" : term.name + "=";
    append_quoted(text, term.values, ',');
    return text;
}

void append_params(std::string& text, const LoggedMove& logged, const CompiledAction* action, const Ruleset& rules)
{
    auto deal = action != nullptr ? deal_out(logged.terms, action->definition->params) : DealtWords{};
    if (action == nullptr || !deal.unknown_name.empty()) {
        for (const auto& term : logged.terms)
            text += " " + canonical_term(term);
        return;
    }
    const auto& params = action->definition->params;
    std::string named;
    bool in_order = true;
    for (std::size_t index = 0; index < params.size(); ++index) {
        const auto& param = params[index];
        in_order = in_order && (param.optional || !deal.words[index].empty());
        if (deal.words[index].empty())
            continue;
        auto& spelling = deal.words[index];
        if (!spelling.front().starts_with('?') || !is_veil({"", spelling}))
            respell({param.type, param.choices}, spelling, rules);
        if (param.optional || !in_order)
            named += " " + canonical_term({param.id, spelling});
        else
            append_quoted(text += ' ', spelling, takes_the_rest(params, index) ? ' ' : ',');
    }
    text += named;
    if (!deal.left_over.empty())
        append_quoted(text += ' ', deal.left_over, ' ');
}

/// A claim has no type, so this goes by what its word could be.
std::string canonical_claim_word(const std::string& word, const Ruleset& rules)
{
    if (rules.find_counter(word) || rules.board().find(word))
        return word;
    if (const auto number = parse_number(word))
        return format_number(*number);
    if (const auto folded = fold(word); folded == "yes" || folded == "no")
        return folded == "yes" ? "true" : "false";
    auto namesakes = rules.counters_named(word);
    append(namesakes, rules.spaces_named(word));
    return namesakes.size() == 1 ? namesakes.front() : word;
}

} // namespace

std::string usage_of(const Action& action)
{
    auto usage = action.id;
    for (const auto& param : action.params) {
        const auto blank = fmt::format("<{}{}>", param.id, is_list(param.type) ? "..." : "");
        usage += param.optional ? fmt::format(" [{}={}]", param.id, blank) : " " + blank;
    }
    return usage;
}

Datum absent_value(const Param& param)
{
    if (param.type == Type::path)
        return Path{};
    return is_list(param.type) ? Datum(Table{}) : Datum();
}

Move filled_out(Move draft)
{
    for (const auto& param : std::span(draft.action->definition->params).subspan(draft.args.size()))
        draft.args.push_back(absent_value(param));
    return draft;
}

Move read_move(const LoggedMove& logged, const Ruleset& rules, const Position& position, bool wants_guess)
{
    Move move{.side = rules.find_side(logged.side),
              .action = rules.find_action(logged.action),
              .seat = logged.seat,
              .claims = logged.claims,
              .origin = logged.origin,
              .text = logged.text};
    const auto unreadable = [&](std::string message) { move.defect = {Finding::Kind::unchecked, std::move(message)}; };
    const auto& side = move.side && !logged.proxy.empty() ? logged.proxy : logged.side;
    if (!rules.find_side(side))
        unreadable(fmt::format("There is no side {}{}", side, did_you_mean(side, ids_of(rules.contents().sides))));
    else if (logged.action.empty())
        unreadable("The move names no action.");
    else if (move.action == nullptr)
        unreadable(fmt::format("There is no action {}{}", logged.action, did_you_mean(logged.action, ids_of(rules.actions()))));
    else if (!logged.flaw.empty())
        unreadable(logged.flaw);
    else
        move.defect = read_args(logged, *move.action->definition, rules, position, wants_guess, move);
    return move;
}

bool lacks_params(const LoggedMove& logged, const Ruleset& rules)
{
    const auto* action = rules.find_action(logged.action);
    if (action == nullptr)
        return false;
    const auto& params = action->definition->params;
    const auto places = open_places(params, deal_out(logged.terms, params));
    return !places.empty() && !params[places.front()].optional;
}

bool has_room_for(const LoggedMove& logged, const Ruleset& rules)
{
    const auto* action = rules.find_action(logged.action);
    return action == nullptr || deal_out(logged.terms, action->definition->params).left_over.empty();
}

std::string canonical_outcome(const LoggedMove& logged, const Ruleset& rules)
{
    if (!logged.declared && logged.dice.empty() && logged.claims.empty())
        return "";
    Words dice(logged.declared ? 1 : 0, "?");
    for (const int die : logged.dice)
        dice.push_back(std::to_string(die));
    auto claims = logged.claims;
    std::ranges::stable_sort(claims, {}, &Term::name);
    auto text = dice.empty() ? "" : " [" + join(dice, " ") + "]";
    text += claims.empty() ? "" : " =>";
    for (auto& claim : claims) {
        for (auto& word : claim.values)
            word = canonical_claim_word(word, rules);
        text += " " + canonical_term(claim);
    }
    return text;
}

std::string canonical_form(const LoggedMove& logged, const Ruleset& rules)
{
    if (!logged.flaw.empty())
        return logged.text;
    std::string text;
    text.reserve(logged.text.size());
    text += logged.side;
    if (!logged.seat.empty())
        text += "/" + logged.seat;
    if (!logged.proxy.empty())
        text += " by " + logged.proxy;
    text.append(": ").append(logged.action);
    append_params(text, logged, rules.find_action(logged.action), rules);
    text += canonical_outcome(logged, rules);
    return text;
}

LoggedMove write_move(const Move& move, const Ruleset& rules, const Position& position)
{
    LoggedMove logged{
        .side = spell(or_nil(move.side), rules, &position), .seat = move.seat, .action = move.action->id, .claims = move.claims};
    for (std::size_t index = 0; index < move.args.size(); ++index) {
        Term term{fold(move.action->params[index])};
        for (const auto& member : move.args[index].members())
            term.values.push_back(spell(member, rules, &position));
        if (!term.values.empty())
            logged.terms.push_back(std::move(term));
    }
    return logged;
}

} // namespace provost
