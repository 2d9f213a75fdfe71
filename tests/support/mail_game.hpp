#pragma once

#include "checker/play/match.hpp"
#include "checker/tournament/tournament.hpp"
#include "tests/support/support.hpp"

namespace provost::testing {

/// `provost referee`, on a free port of the loopback.
class RunningReferee {
public:
    explicit RunningReferee(std::string options = "");
    RunningReferee(const RunningReferee&) = delete;
    RunningReferee& operator=(const RunningReferee&) = delete;
    ~RunningReferee() { kill(); }

    /// With no chance to tidy up.
    void kill() const;
    /// On the same port, with the same data.
    void start();

    [[nodiscard]] std::string url() const { return "http://127.0.0.1:" + port_; }
    [[nodiscard]] std::string key() const;
    [[nodiscard]] std::string folder() const { return scratch_.path("data"); }
    [[nodiscard]] Journal journal();

private:
    Scratch scratch_;
    std::string options_;
    std::string port_ = "0";
};

/// Two players with a key each, and the one log that goes to and fro. Blue, or the first side, starts with it.
class MailGame {
public:
    /// The module and the referee must outlive it.
    MailGame(const Module& module, DiceMode mode, const RunningReferee* referee = nullptr,
             GameChoice choice = {.scenario = "dawn"});

    /// Of the player who has the log.
    Match& match() { return *match_; }
    /// Lines with no side, as `provost play` takes them.
    void play(const std::string& lines);
    /// He sends it, and the other opens it.
    void send();
    void open(const std::string& side, const std::string& log);
    /// Sends it there and back as the dice mode needs, and rolls for all that is declared and can be.
    void get_dice();

    [[nodiscard]] const std::string& log() const { return match_->text(); }
    [[nodiscard]] const SigningKey& key_of(const std::string& side) const { return keys_.at(side); }
    /// What a cheat can make of any text: it loses its @end lines and, if it is his, its last seal, and gets a true one of his.
    [[nodiscard]] std::string sealed_by(const std::string& side, const std::string& text) const;
    [[nodiscard]] CheckedGame check(const std::string& text, const Oversight& oversight = {}) const;

    RefereeLine line;

private:
    const Module& module_;
    Scratch secrets_;
    Words sides_;
    std::map<std::string, SigningKey> keys_;
    std::string holder_;
    std::unique_ptr<Match> match_;
    int day_ = 0;
};

/// Without the lines that start so.
std::string without_lines(const std::string& log, std::string_view start);
/// The first line that starts so.
std::string line_starting(const std::string& log, std::string_view start);

} // namespace provost::testing
