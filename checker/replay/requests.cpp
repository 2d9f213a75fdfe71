#include "checker/replay/requests.hpp"

#include "checker/replay/history.hpp"
#include "checker/state/move.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

namespace provost {
namespace {

using Answer = Request::Answer;

std::string rolls_in_words(const std::vector<Request::Roll>& rolls)
{
    Words parts;
    for (const auto& roll : rolls) {
        auto& part = parts.emplace_back(fmt::format("move {}", roll.move));
        part += roll.dice.empty() ? " (declared or secret)" : fmt::format(" [{}]", fmt::join(roll.dice, " "));
        if (roll.later_move > 0)
            part += fmt::format(" (rolled again in move {}: [{}])", roll.later_move, fmt::join(roll.later_dice, " "));
    }
    return list_in_prose(parts);
}

class RequestReader {
public:
    explicit RequestReader(const History& history) : history_(history), dice_(dice_by_move(history)) {}

    std::vector<Request> read()
    {
        for (; entry_ < history_.entries.size(); ++entry_) {
            const auto& entry = history_.entries[entry_];
            const auto* line = std::get_if<Directive>(&entry.line);
            const auto author = author_of(entry);
            if (entry.number > 0)
                take_move(std::get<LoggedMove>(entry.line), entry.number, author);
            else if (line != nullptr && line->flaw.empty())
                take_directive(*line, author);
        }
        return std::move(requests_);
    }

private:
    void take_move(const LoggedMove& move, int number, const std::string& author)
    {
        moves_ = number;
        play_on(author);
        if (!move.declared && move.dice.empty() && std::ranges::none_of(move.terms, is_veil))
            return;
        const Request::Roll roll{number, dice_.contains(number) ? dice_.at(number) : std::vector<int>()};
        standing_.emplace(number, std::pair(roll, entry_));
        const auto words = canonical_form({.side = move.side, .action = move.action, .terms = move.terms}, *history_.rules);
        if (const auto earlier = to_repeat_.find(words); earlier != to_repeat_.end() && !roll.dice.empty()) {
            auto& first = requests_[earlier->second.first].rolls[earlier->second.second];
            std::tie(first.later_move, first.later_dice) = std::tie(number, roll.dice);
            to_repeat_.erase(earlier);
        }
        words_[number] = words;
    }

    void take_directive(const Directive& line, const std::string& author)
    {
        const auto number = parse_integer(word_at(line, 1)).value_or(-1);
        if (number < 0 || number > moves_ || (!Seat{author}.is_director() && !history_.rules->find_side(author)))
            return;
        Request request{entry_, line.origin, author, static_cast<int>(number)};
        request.answer = Seat{author}.is_director() ? Answer::needless : Answer::awaited;
        if (line.action == "agree" || line.action == "refuse")
            answer_all(author, line.action == "agree" ? Answer::agreed : Answer::refused);
        else if (line.action == "seal")
            play_on(author);
        else if (line.action == "rewind" && number > 0)
            take_rewind(std::move(request));
        else if (line.action == "upgrade")
            take_upgrade(std::move(request), Upgrade::in(line));
    }

    void take_rewind(Request request)
    {
        const auto first = standing_.lower_bound(request.move);
        for (auto each = first; each != standing_.end(); ++each) {
            to_repeat_[words_.at(each->first)] = {requests_.size(), request.rolls.size()};
            request.rolls.push_back(each->second.first);
        }
        standing_.erase(first, standing_.end());
        if (!request.rolls.empty())
            add(std::move(request));
    }

    void take_upgrade(Request request, const Upgrade& upgrade)
    {
        const auto& header = history_.header;
        const auto pinned = header.pinned.find(upgrade.id);
        const bool is_variant = std::ranges::count(header.choice.variants, upgrade.id, fold) > 0;
        const Upgrade first{upgrade.id, is_variant ? "" : fold(header.version),
                            pinned != header.pinned.end() ? pinned->second : ""};
        request.former = std::exchange(editions_.try_emplace(upgrade.id, first).first->second, upgrade);
        request.upgrade = upgrade;
        const auto undone = std::ranges::find_if(
            open_, [&](std::size_t open) { return requests_[open].upgrade && requests_[open].former == upgrade; });
        if (undone == open_.end()) {
            add(std::move(request));
            return;
        }
        give_answer(requests_[*undone], request.asker, Answer::refused);
        open_.erase(undone);
    }

    void add(Request request)
    {
        if (request.answer == Answer::awaited)
            open_.push_back(requests_.size());
        requests_.push_back(std::move(request));
    }

    /// Only a side's own play counts. Anyone can write in a director's name, to keep the opponent from being asked.
    void play_on(const std::string& author)
    {
        if (!open_.empty() && history_.rules->find_side(author))
            answer_all(author, Answer::played_on);
    }

    void answer_all(const std::string& author, Answer answer)
    {
        std::erase_if(open_, [&](std::size_t open) {
            auto& request = requests_[open];
            const bool is_answered = request.asker != author && (!request.upgrade || answer == Answer::agreed);
            if (is_answered)
                give_answer(request, author, answer);
            return is_answered;
        });
    }

    void give_answer(Request& request, const std::string& author, Answer answer)
    {
        std::tie(request.answer, request.answerer, request.answer_entry) = std::tie(answer, author, entry_);
        if (answer != Answer::refused || request.upgrade)
            return;
        std::erase_if(standing_, [&](const auto& each) {
            const auto& [roll, entry] = each.second;
            if (entry > request.entry)
                request.void_rolls.push_back(roll);
            return entry > request.entry;
        });
        for (auto& roll : request.rolls) {
            roll.later_move = 0;
            to_repeat_.erase(words_.at(roll.move));
            standing_.emplace(roll.move, std::pair(roll, std::size_t{0}));
        }
    }

    const History& history_;
    std::map<int, std::vector<int>> dice_;
    std::size_t entry_ = 0;
    int moves_ = 0;
    std::vector<Request> requests_;
    std::vector<std::size_t> open_;
    std::map<int, std::pair<Request::Roll, std::size_t>> standing_; ///< the rolls that are not taken back, with their entries
    std::map<int, std::string> words_;                              ///< of each move that rolls, without its dice
    std::map<std::string, std::pair<std::size_t, std::size_t>> to_repeat_; ///< by those words: the request and its roll
    std::map<std::string, Upgrade> editions_;
};

} // namespace

std::string_view name_of(Request::Answer answer)
{
    constexpr auto names = std::to_array<std::string_view>({"awaited", "agreed", "refused", "played-on", "needless"});
    return names.at(static_cast<std::size_t>(answer));
}

std::string Request::wish() const
{
    if (!upgrade)
        return "take back the dice of " + rolls_in_words(rolls);
    return upgrade->version.empty() ? fmt::format("move the game to other rules for {}", upgrade->id)
                                    : fmt::format("move the game to version {} of {}", upgrade->version, upgrade->id);
}

std::string Request::in_words() const
{
    if (answer == Answer::needless)
        return fmt::format("The director chose to {}.", wish());
    auto outcome =
        answer == Answer::awaited ? "Nobody has agreed to it yet" : fmt::format("Then {} {}", answerer, name_of(answer));
    if (answer == Answer::played_on)
        outcome = fmt::format("Then {} played on, with no word on it", answerer);
    if (!void_rolls.empty())
        outcome += ", which voids " + rolls_in_words(void_rolls);
    return fmt::format("At {}, {} asked to {}. {}.", to_string(origin), asker, wish(), outcome);
}

std::vector<Request> read_requests(const History& history)
{
    const auto may_ask = [](const Entry& entry) {
        return entry.canonical.starts_with("@rewind") || entry.canonical.starts_with("@upgrade");
    };
    return std::ranges::any_of(history.entries, may_ask) ? RequestReader(history).read() : std::vector<Request>();
}

bool is_refused(const std::vector<Request>& requests, std::size_t entry)
{
    return std::ranges::any_of(requests, [entry](const Request& request) {
        return request.answer == Answer::refused && !request.upgrade && entry >= request.entry && entry < request.answer_entry;
    });
}

} // namespace provost
