#include "tests/support/mail_game.hpp"

#include "checker/referee/http.hpp"
#include "module-format/archive/disk.hpp"

#include <fmt/core.h>

namespace provost::testing {

RunningReferee::RunningReferee(std::string options) : options_(std::move(options))
{
    start();
}

void RunningReferee::start()
{
    const auto run = shell(
        fmt::format(R"(: >{0}/out; "$PROVOST" referee --data {0}/data --port {1} {2} >{0}/out 2>&1 </dev/null & echo $! >{0}/pid
                                          for try in $(seq 600); do grep -q Ctrl {0}/out && break; sleep 0.05; done; head -1 {0}/out)",
                    scratch_.path(), port_, options_));
    if (!run.output.starts_with("The referee listens at http://127.0.0.1:"))
        throw std::runtime_error("The referee did not start: " + run.output);
    port_ = trim(run.output.substr(run.output.rfind(':') + 1));
}

void RunningReferee::kill() const
{
    shell(fmt::format("pid=$(cat {0}/pid) && rm {0}/pid && kill -9 $pid && while grep -qs '^State:.[^Z]' /proc/$pid/status; do "
                      "sleep 0.02; done",
                      scratch_.path()));
}

std::string RunningReferee::key() const
{
    return public_key_from(folder() + "/key.pub");
}

Journal RunningReferee::journal()
{
    return read_journal(scratch_.write("journal.txt", run_provost("referee --journal --data " + folder()).output));
}

MailGame::MailGame(const Module& module, DiceMode mode, const RunningReferee* referee, GameChoice choice)
    : line(post_to_referee), module_(module), sides_(ids_of(module.contents.sides))
{
    choice.players = {{{sides_[0]}, "Ann"}, {{sides_[1]}, "Bob"}};
    choice.dice = mode;
    if (mode == DiceMode::referee)
        std::tie(choice.referee_url, choice.referee_key) = std::pair(referee->url(), referee->key());
    for (const auto& side : {sides_[0], sides_[1], std::string("director")})
        keys_.emplace(side, SigningKey::generate());
    open(sides_[0], new_log(module, choice));
}

void MailGame::open(const std::string& side, const std::string& log)
{
    const auto ask = [this](const std::string& url, const std::string& request) { return line(url, request); };
    holder_ = side;
    match_ = std::make_unique<Match>(
        module_, std::vector<LogFile>{{"game.plog", log}},
        MatchTerms{.identity = Identity{{side}, key_of(side)}, .secrets = secrets_.path(side), .referee = ask});
}

void MailGame::play(const std::string& lines)
{
    for (const auto& text : split(lines, '\n')) {
        if (text.starts_with('@'))
            match_->direct(text.substr(1));
        else
            match_->play(parse_move(fmt::format("{}: {}", holder_, text), {}).value());
    }
}

void MailGame::send()
{
    // Blue takes a day over each mail, and Red two.
    day_ += holder_ == sides_[0] ? 1 : 2;
    match_->seal(holder_, fmt::format("2026-{:02}-{:02}", 3 + day_ / 28, 1 + day_ % 28));
    open(holder_ == sides_[0] ? sides_[1] : sides_[0], std::string(log()));
}

void MailGame::get_dice()
{
    if (match_->awaited_roll() && !match_->can_roll()) {
        send();
        send();
    }
    while (match_->can_roll())
        match_->roll_awaited();
}

std::string MailGame::sealed_by(const std::string& side, const std::string& text) const
{
    auto log = std::string(trim(without_lines(text, "@end"))) + "\n";
    if (const auto last = log.rfind('\n', log.size() - 2) + 1; log.substr(last).starts_with("@seal " + side))
        log.resize(last);
    const auto history = read_history(module_, {{"game.plog", log}});
    const auto moves = std::ranges::count_if(history.entries, &Entry::number);
    return log + fmt::format("@seal {} {} {}\n", side, moves,
                             in_groups(key_of(side).sign(seal_text(history.proofs.game, side, history.hash.whole()))));
}

CheckedGame MailGame::check(const std::string& text, const Oversight& oversight) const
{
    return oversight.check(module_, read_history(module_, {{"game.plog", text}}), {});
}

std::string without_lines(const std::string& log, std::string_view start)
{
    auto lines = split(log, '\n');
    std::erase_if(lines, [&](const std::string& line) { return line.starts_with(start); });
    return join(lines, "\n");
}

std::string line_starting(const std::string& log, std::string_view start)
{
    for (const auto& line : split(log, '\n')) {
        if (line.starts_with(start))
            return line + "\n";
    }
    throw std::runtime_error(fmt::format("No line starts with {} in:\n{}", start, log));
}

} // namespace provost::testing
