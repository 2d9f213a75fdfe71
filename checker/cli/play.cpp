// `provost play`: the board's job, on a terminal.
#include "checker/cli/options.hpp"
#include "checker/judge/telling.hpp"
#include "checker/play/forecast.hpp"
#include "checker/play/match.hpp"
#include "checker/play/move_draft.hpp"
#include "checker/play/write_log.hpp"
#include "checker/replay/line_words.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/base/encoding.hpp"
#include "module-format/system/system.hpp"

#include <fmt/core.h>

#include <ranges>

namespace provost::cli {
namespace {

constexpr std::string_view play_help =
    R"(move b1 0404 0504     play a move; "blue:" before it is needed only when several sides may act
move b1               list what the next param may be
move b1 0504          go to a distant space by the cheapest legal path
attack r1 b1 [4]      use dice of your own; without them Provost rolls. "# text" at the end is a comment.
red by blue: decline  answer a decision for the opponent
? attack r1 b1        show the odds and any fault, and play nothing
! move b3 0403        play it although it breaks a rule; the log says so
# text                comment on the last move; "# Move 6: text" on another
@waive red 6          append an @ line: waive, rewind, ruling, correct, object, order or roll
/agree  /refuse       answer a request to take back a roll, or to move the game to other rules
/orders               list your standing orders; "/orders retreat=near" changes one
/resign  /draw        give the game up; offer a draw, or accept one
/substitute red Cy    hand a side to a substitute; his key may follow. "/rekey red KEY" replaces a lost key.
/forfeit red          for the director; so is "/adjudicate blue", or draw. A reason may follow.
/roll                 roll for a declared move
/secrets  /open N     list your secret moves; open one
/undo  /redo  /board  /moves  /findings  /explain N  /help  /quit
)";

void say(std::string_view line, int indent = 0)
{
    print(fmt::format("{:{}}{}\n", "", indent, printable(line)));
}

class Terminal {
public:
    Terminal(Match& match, const Arguments& arguments, std::filesystem::path file, std::string on_disk)
        : match_(match), arguments_(arguments), file_(std::move(file)), on_disk_(std::move(on_disk)), saved_(match.text())
    {
        match.before_asking = [this] { save(); };
    }

    /// False if some line was refused.
    bool run()
    {
        bool has_taken_all = true;
        show_findings(0);
        show_turn();
        for (auto line = read_line("> "); line && *line != "/quit"; line = read_line("> ")) {
            try {
                take(*line);
            } catch (const Unusable& error) {
                say(error.what());
                has_taken_all = false;
            }
            if (has_moved_)
                return has_taken_all;
            save();
        }
        if (match_.terms().identity && !match_.requests_to(answerer()).empty()) {
            say("The game cannot be sent until you /agree or /refuse.");
        } else if ((match_.text() != on_disk_ && has_saved_) || (match_.terms().identity && match_.has_unsent())) {
            match_.send(last_author(), today());
            save();
            say(fmt::format("{} is ready to send.{}", file_.string(),
                            match_.terms().identity || match_.history().proofs.signers.empty()
                                ? ""
                                : " It is not sealed, since the game does not know your key. Say who you are, with --as SIDE."));
        }
        return has_taken_all;
    }

private:
    static std::optional<std::string> read_line(std::string_view prompt)
    {
        if (is_typed_input())
            print(prompt);
        const auto line = read_input_line();
        return line ? std::optional(std::string(trim(plain_punctuation(decode_text(*line))))) : std::nullopt;
    }

    [[nodiscard]] std::string last_author() const
    {
        const auto& entries = match_.history().entries;
        const auto last =
            std::ranges::find_if(std::views::reverse(entries), [](const Entry& entry) { return !author_of(entry).empty(); });
        return last != entries.rend() ? author_of(*last) : Seat::director().side;
    }

    void save()
    {
        if (match_.text() == saved_)
            return;
        save_over(file_, has_saved_ ? saved_ : on_disk_, match_.text());
        saved_ = match_.text();
        has_saved_ = true;
    }

    /// With no --as, the first side that has been asked something.
    [[nodiscard]] std::string answerer() const
    {
        if (const auto& identity = match_.terms().identity)
            return identity->seat.side;
        const auto& sides = match_.game().rules().contents().sides;
        const auto asked = std::ranges::find_if(sides, [&](const Side& side) { return !match_.requests_to(side.id).empty(); });
        return fold((asked != sides.end() ? *asked : sides.front()).id);
    }

    void answer(const std::string& word)
    {
        const auto author = answerer();
        const auto requests = match_.requests_to(author);
        if (word == "agree" || requests.empty() ||
            !std::ranges::all_of(requests, [](const Request& each) { return each.upgrade.has_value(); }))
            match_.direct(fmt::format("{} {} {}", word, author, match_.checked().moves));
        if (const auto moved = log_with_upgrade_refused(match_, author)) {
            send_moved_log({file_.string(), has_saved_ ? saved_ : on_disk_}, *moved, arguments_, author);
            say(fmt::format("{} keeps its rules, and is ready to send. To play on in it, start this command again.",
                            file_.string()));
            has_moved_ = true;
        }
    }

    [[nodiscard]] std::string name_of(const Datum& datum) const
    {
        const auto& game = match_.game();
        if (const auto* path = datum.as<Path>())
            return fmt::format("{} ({})", spell(path->steps.back(), game.rules(), nullptr),
                               format_number(path->cost.value_or(0)));
        const auto id = quote_if_needed(spell(datum, game.rules(), &game.position()));
        const auto* piece = datum.as<PieceId>() != nullptr ? &game.position()[*datum.as<PieceId>()] : nullptr;
        return piece == nullptr
                   ? id
                   : fmt::format("{} ({}{})", id, piece->name, piece->at ? ", " + game.rules().board()[*piece->at].id : "");
    }

    void show_turn() const
    {
        say("");
        const auto requests = match_.requests_to(answerer());
        for (const auto& request : requests)
            say(fmt::format("Do you agree? {} asks to {}.", request.asker, request.wish()));
        if (!requests.empty()) {
            say("/agree or /refuse", 2);
            return;
        }
        say(summary_of(match_.checked()).status);
        if (match_.checked().result)
            return;
        if (match_.awaited_roll())
            say(match_.can_roll() ? "/roll" : "/quit, and send the log", 2);
        if (match_.awaited_roll() && !match_.can_declare_more())
            return;
        for (const auto& draft : possible_actions(match_.game()))
            say(fmt::format("{}{}: {}", name_of(or_nil(draft.side)), draft.seat.empty() ? "" : "/" + draft.seat,
                            usage_of(*draft.action->definition)),
                2);
    }

    void show_findings(int first_move) const
    {
        for (const auto& finding : match_.checked().findings) {
            if (finding.move >= first_move && finding.kind != Finding::Kind::note && match_.checked().moves > 0)
                print(text_report().of_finding(finding));
        }
    }

    /// A declared move is told where its dice come.
    [[nodiscard]] std::optional<std::size_t> step_told_at(const Entry& entry) const
    {
        const auto* words = words_of(entry.line);
        if (words == nullptr || words->declared || (entry.number == 0 && words->action != "roll"))
            return std::nullopt;
        return match_.timeline().step_of(entry.number > 0 ? entry.number
                                                          : static_cast<int>(parse_integer(word_at({*words}, 0)).value_or(0)));
    }

    /// With no --as, the one who has been playing here, or else the side that the game waits for.
    [[nodiscard]] std::string speaker() const
    {
        const auto awaited = awaited_in(match_.checked()).sides;
        if (const auto& identity = match_.terms().identity)
            return identity->seat.side;
        if (has_saved_)
            return last_author();
        if (awaited.size() != 1 || !match_.history().header.players.empty())
            throw Unusable("Say who you are, with --as SIDE.");
        return fold(name_of(awaited.front()));
    }

    void take_orders(const Words& words)
    {
        const auto side = match_.game().rules().find_side(speaker());
        if (!side)
            throw Unusable("The director has no standing orders.");
        for (const auto& word : words)
            match_.direct(fmt::format("order {} {} {}", speaker(), match_.checked().moves, word));
        const auto* habits = match_.habits_of(*side);
        for (const auto* action : habits != nullptr ? answerable_actions(match_.game().rules()) : std::vector<const Action*>()) {
            Words others;
            for (const auto habit : habits_open_to(*action))
                others.emplace_back(provost::name_of(habit));
            say(fmt::format("{}: {}  ({}={})", action->name, in_words(habit_for(*action, *habits), *action), action->id,
                            join(others, "|")),
                2);
        }
        if (habits == nullptr)
            say("You have no standing orders. \"/orders usual\" gives you the usual ones.");
    }

    /// False if it is no command that ends a game or changes a seat.
    bool take_verdict(const std::string& command, Words words)
    {
        const auto seat = words.empty() ? "" : words.front();
        const auto rest = join({words.begin() + (words.empty() ? 0 : 1), words.end()}, " ");
        if (command == "resign" || command == "draw") {
            match_.write_line(command, speaker(), {command == "resign" ? join(words, " ") : ""});
        } else if (command == "forfeit" || command == "adjudicate") {
            match_.write_line(command, speaker(), {seat, rest});
        } else if (command == "rekey") {
            match_.hand_over(speaker(), Seat::named(seat), "", public_key_from(rest));
        } else if (command == "substitute") {
            const bool has_key = words.size() > 2 && (words.back().ends_with(".pub") || is_hex(fold(words.back()), key_digits));
            const auto key = has_key ? public_key_from(words.back()) : "";
            if (words.size() < 2)
                throw Unusable("Write /substitute SIDE NAME, and then any key.");
            match_.hand_over(speaker(), Seat::named(seat), join({words.begin() + 1, words.end() - (has_key ? 1 : 0)}, " "), key);
        } else {
            return false;
        }
        return true;
    }

    void show_entries(std::size_t first) const
    {
        for (const auto& entry : std::span(match_.history().entries).subspan(first)) {
            if (const auto* words = words_of(entry.line))
                say(fmt::format("{:>4} {}", entry.number > 0 ? std::to_string(entry.number) : "", words->text));
            if (const auto step = step_told_at(entry)) {
                const auto telling = match_.timeline().telling(*step);
                say(trim(telling.sentence + " " + join(telling.consequences, " ")), 7);
            }
            for (auto [comment, end] = match_.history().comments.equal_range(entry.number); entry.number > 0 && comment != end;
                 ++comment)
                say("# " + comment->second, 7);
        }
    }

    void take(const std::string& line)
    {
        const auto rest = line.empty() ? "" : std::string(trim(line.substr(1)));
        const auto entries = match_.history().entries.size();
        const int moves = match_.checked().moves;
        if (line.empty() || line == "?") {
            show_turn();
        } else if (line.starts_with('/')) {
            obey(split_words(rest + " ."));
        } else if (line.starts_with('#')) {
            const auto [move, text] = subject_of_comment(rest);
            match_.comment(move > 0 ? move : moves, text);
        } else if (line.starts_with('@')) {
            match_.direct(rest);
        } else {
            take_move(line.starts_with('?') || line.starts_with('!') ? rest : line, line.front());
        }
        if (match_.history().entries.size() == entries || has_moved_)
            return;
        save(); // before he sees a roll that another program could keep from the log
        show_entries(std::min(entries, match_.history().entries.size()));
        show_findings(moves + 1);
        show_turn();
    }

    void obey(const Words& words)
    {
        const auto& command = words.front();
        if (command == "undo") {
            match_.undo();
        } else if (command == "redo") {
            match_.redo();
        } else if (command == "agree" || command == "refuse") {
            answer(command);
        } else if (command == "roll") {
            match_.roll_awaited();
        } else if (command == "open") {
            match_.reveal(
                static_cast<int>(std::clamp<std::int64_t>(parse_integer(words[1]).value_or(0), 0, match_.checked().moves)));
        } else if (command == "secrets") {
            for (const auto& [move, text] : match_.own_secrets())
                say(fmt::format("{:>4} {}", move, text));
        } else if (command == "board") {
            for (const auto& line : position_lines(match_.game()))
                say(line);
        } else if (command == "moves") {
            show_entries(0);
        } else if (command == "findings") {
            print(text_report().of_check(match_.checked(), false));
        } else if (command == "explain") {
            const auto step =
                match_.timeline().step_of(static_cast<int>(parse_integer(words[1]).value_or(match_.checked().moves)));
            if (!step)
                throw Unusable(fmt::format("That move has not been played. The game has {}.", match_.checked().moves));
            for (const auto& line : match_.timeline().visit(*step).explanation.lines)
                say(line.text, 2 * (line.depth + 1));
        } else if (command == "help") {
            print(play_help);
        } else if (command == "orders") {
            take_orders({words.begin() + 1, words.end() - 1});
        } else if (words.size() < 2 || !take_verdict(command, {words.begin() + 1, words.end() - 1})) {
            throw Unusable(fmt::format("There is no /{}. Type /help.", command));
        }
    }

    /// Puts in the side, if only one may take the action.
    [[nodiscard]] LoggedMove parse(std::string_view text) const
    {
        if (const auto move = parse_move(text, {}); move && match_.game().rules().find_side(move->side))
            return *move;
        auto move = parse_move(fmt::format("?: {}", text), {}).value_or(LoggedMove{});
        const auto* action = match_.game().rules().find_action(move.action);
        if (action == nullptr)
            throw Unusable(fmt::format("There is no action {}{} Type /help for the rest.", move.action,
                                       did_you_mean(move.action, ids_of(match_.game().rules().actions()))));
        auto open = match_.game().open_actions();
        const auto phasing = match_.game().progress().phasing_side();
        std::erase_if(open, [&](const Move& draft) {
            return draft.action != action || (action->definition->by_any_side && draft.side != phasing);
        });
        const auto& identity = match_.terms().identity;
        const auto is_own = [&](const Move& draft) {
            return identity && Seat{fold(name_of(or_nil(draft.side))), fold(draft.seat)} == identity->seat;
        };
        if (std::ranges::any_of(open, is_own))
            std::erase_if(open, std::not_fn(is_own));
        if (open.size() > 1 || (open.empty() && !phasing))
            throw Unusable(fmt::format("Say who moves, as in \"SIDE: {}\".", text));
        move.side = name_of(or_nil(open.empty() ? phasing : open.front().side));
        move.seat = open.empty() ? "" : open.front().seat;
        return move;
    }

    void list_options(Move draft) const
    {
        const auto& params = draft.action->definition->params;
        std::size_t next = 0;
        while (params[next].optional || !draft.args[next].members().empty())
            ++next;
        draft.args.resize(next);
        draft.defect.reset();
        const auto options = promising_options(match_.game(), draft);
        Words names;
        for (const auto& candidate : options.candidates)
            names.push_back(name_of(candidate));
        if (!options.is_complete)
            names.emplace_back("...");
        say(fmt::format("{}{}: {}", params[next].id, params[next].type == Type::path ? ", with its cost" : "",
                        names.empty() ? "nothing is legal" : join(names, ", ")));
    }

    /// A path of one space stands for the way there. He who means to break a rule steps straight into the next one.
    void find_ways(Move& move, bool breaks_rules) const
    {
        for (std::size_t param = 0; param < move.args.size(); ++param) {
            const auto* path = move.args[param].as<Path>();
            if (path == nullptr || path->steps.size() != 1)
                continue;
            MoveDraft draft(match_.game(), move);
            draft.give(param, {});
            const auto way = draft.path_to(path->steps.front(), true).value_or(*path);
            if (!breaks_rules || !way.start || !match_.game().rules().board().is_next_to(*way.start, path->steps.front()))
                move.args[param] = way;
        }
    }

    void take_move(const std::string& line, char sign)
    {
        auto& game = match_.game();
        const auto text = without_comment(line).first;
        const auto typed = parse(trim(text));
        auto move = read_move(typed, game.rules(), game.position());
        if (move.action != nullptr && move.action->is_dealt() && lacks_params(typed, game.rules())) {
            match_.play(typed, line.substr(std::min(text.size() + 1, line.size())));
            say(match_.own_secrets().empty() ? "" : match_.own_secrets().rbegin()->second);
            return;
        }
        if (move.defect && move.defect->kind == Finding::Kind::illegal && lacks_params(typed, game.rules())) {
            list_options(move);
            return;
        }
        game.find_way(move);
        if (move.defect)
            throw Unusable(move.defect->message);
        find_ways(move, sign == '!');
        auto logged = write_move(move, game.rules(), game.position());
        std::tie(logged.proxy, logged.dice, logged.declared) = std::tie(typed.proxy, typed.dice, typed.declared);
        move.text = canonical_form(logged, game.rules());
        if (weigh(move, logged, sign))
            match_.play(logged, line.substr(std::min(text.size() + 1, line.size())));
    }

    /// Shows what the move will bring, and says whether to play it.
    bool weigh(Move move, const LoggedMove& logged, char sign)
    {
        auto& game = match_.game();
        if (!match_.checked().awaiting_dice.empty() && game.progress().question() == nullptr && !match_.can_declare_more()) {
            if (!logged.declared)
                throw Unusable("A declared move awaits its dice. Type /roll first, or declare this one too, with [?].");
            return sign != '?';
        }
        if (const auto* question = game.progress().question();
            logged.declared && question != nullptr && question->side != move.side)
            return sign != '?';
        move.origin = {file_.string()};
        auto forecast = match_.outlook(move, logged.proxy.empty() ? logged.side : logged.proxy);
        if (!logged.dice.empty())
            forecast.findings = findings_with(game, move, logged.dice);
        const bool is_refused = forecast.is_illegal() && sign != '!';
        for (const auto& finding : is_refused || sign == '?' ? forecast.findings : Findings{})
            print(text_report().of_finding(finding));
        if (is_refused && sign != '?')
            throw Unusable("Not played. To play it anyway, put ! before it.");
        for (const auto& line : !is_refused && (sign == '?' || forecast.rolls()) ? forecast.lines() : Words{})
            say(line, 2);
        if (sign == '?' && forecast.findings.empty())
            say("It breaks no rule.");
        const bool rolls = !forecast.dice.empty() && logged.dice.empty() && !logged.declared &&
                           match_.history().header.dice != DiceMode::exchange;
        return sign != '?' && (!rolls || !is_typed_input() || fold(read_line("Roll? [y/N] ").value_or("")).starts_with('y'));
    }

    Match& match_;
    const Arguments& arguments_;
    std::filesystem::path file_;
    std::string on_disk_; ///< as it was at the start
    std::string saved_;
    bool has_saved_ = false;
    bool has_moved_ = false; ///< to other rules than the match has
};

GameChoice game_chosen(const Module& module, const Arguments& arguments)
{
    GameChoice choice{arguments.text("scenario"),
                      {variants_for_new_game(module, arguments), settings_of(arguments), module.origin}};
    for (const auto& player : arguments.all("player")) {
        const auto sign = player.find('=');
        if (sign == npos)
            throw Unusable(fmt::format("--player takes SIDE=NAME, not \"{}\".", player));
        choice.players.push_back({Seat::named(player.substr(0, sign)), player.substr(sign + 1)});
    }
    choose_dice(arguments, choice);
    const auto& scenarios = module.contents.scenarios;
    if (choice.scenario.empty() && std::ranges::count(scenarios, false, &Scenario::is_drill) == 1)
        choice.scenario = std::ranges::find(scenarios, false, &Scenario::is_drill)->id;
    else if (choice.scenario.empty() && scenarios.size() > 1)
        throw Unusable(fmt::format("Say which scenario to play, with --scenario: {}.", list_in_prose(ids_of(scenarios), "or")));
    return choice;
}

} // namespace

int play_game(const Arguments& arguments)
{
    const std::filesystem::path file = arguments.operands.back();
    // A tournament keeps the rules that it began with.
    const auto tournament = oversight_of(arguments, false).tournament.value_or(Tournament{});
    const auto module = exists(file) ? module_of(arguments, {{file.string(), read_file(file)}})
                                     : files_for(arguments, {.fingerprints = tournament.fingerprints}).module;
    const Words for_new_games{"scenario", "variants", "setting", "player", "dice", "referee-key", "tournament"};
    if (!std::filesystem::exists(file)) {
        const auto log = new_log(module, game_chosen(module, arguments));
        open_match(module, {file.string(), log}, arguments); // so that no game is started which he cannot play
        save_over(file, std::nullopt, log);
        say(fmt::format("A new game has been started in {}.", file.string()));
    } else if (std::ranges::any_of(for_new_games, [&](const std::string& option) { return arguments.has(option); })) {
        throw Unusable({file.string()},
                       "This game has begun, and its header cannot change. Give another file to start a new one.");
    }
    const auto bytes = read_file(file);
    const auto match = open_match(module, {file.string(), bytes}, arguments);
    if (is_typed_input())
        say("Type a move, or /help.");
    return Terminal(*match, arguments, file, bytes).run() ? 0 : 1;
}

} // namespace provost::cli
