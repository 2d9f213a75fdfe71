#include "tests/support/mailed_play.hpp"

#include "checker/play/match.hpp"
#include "checker/play/write_log.hpp"
#include "checker/referee/ledger.hpp"
#include "checker/replay/summary.hpp"
#include "checker/workshop/selfplay.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/model/variants.hpp"
#include "module-format/xml/source.hpp"
#include "tests/support/support.hpp"

namespace provost::testing {
namespace {

class MailedGame {
public:
    MailedGame(const Module& module, const MailTerms& terms, std::uint64_t seed)
        : module_(module), terms_(terms), chance_(seed), match_(module, {{"game.plog", first_file()}}, {}),
          sketch_(match_.game().rules(), match_.game().position(), match_.game().progress()), player_(sketch_, chance_)
    {
    }

    void play(MailCount& count)
    {
        // A referee rolls once both have sealed, which a tournament's first file does not spare them.
        for (std::size_t side = terms_.dice == DiceMode::referee ? 2 : 0; side > 0; --side) {
            give_to(SideId(side - 1));
            match_.seal(holder_id(), "2026-01-01");
        }
        give_to(awaited_in(match_.checked()).sides.front());
        constexpr int most_steps = 5000;
        for (int steps = 0; steps < most_steps && !match_.checked().result && progress().turn <= terms_.turns; ++steps) {
            if (!act()) {
                match_.send(holder_id(), "2026-01-01");
                ++count.sendings;
                give_to(SideId(1 - holder_.index()));
            }
        }
        match_.send(holder_id(), "2026-01-01");
        ++count.sendings;
        std::optional<SideId> last;
        for (const auto& step : match_.timeline().steps()) {
            if (const auto& sides = step.progress.sides; !sides.empty() && std::exchange(last, sides.front()) != sides.front())
                ++count.player_turns;
        }
        std::ranges::copy_if(check_logs(module_, {{"game.plog", match_.text()}}).findings, std::back_inserter(count.findings),
                             [](const Finding& finding) {
                                 return finding.kind != Finding::Kind::note && !finding.awaits_ruling && !finding.awaits_dice;
                             });
    }

private:
    [[nodiscard]] const Progress& progress() const { return match_.game().progress(); }
    [[nodiscard]] std::string holder_id() const { return fold(module_.contents.sides[holder_.index()].id); }

    [[nodiscard]] std::string first_file() const
    {
        const auto& [first, second] = std::tie(module_.contents.sides.at(0), module_.contents.sides.at(1));
        return new_log(module_, {.scenario = std::ranges::find(module_.contents.scenarios, false, &Scenario::is_drill)->id,
                                 .rules = {with_recommended(module_, default_variants(module_))},
                                 .players = {{{first.id}, "Ann"}, {{second.id}, "Bob"}},
                                 .dice = terms_.dice,
                                 .referee_url = "http://referee.example",
                                 .referee_key = terms_.dice == DiceMode::referee ? keys_[2].public_key() : "",
                                 .has_orders = terms_.has_orders});
    }

    void give_to(SideId side)
    {
        holder_ = side;
        match_.equip(Identity{{holder_id()}, keys_.at(side.index())}, scratch_.path("secrets"),
                     [this](const std::string& /*url*/, const std::string& request) {
                         return ledger_.answer(RefereeRequest::read(request).value()).write();
                     });
    }

    /// False if he can do no more.
    bool act()
    {
        if (match_.can_roll()) {
            match_.roll_awaited();
            has_fought_ = terms_.dice == DiceMode::exchange;
            return true;
        }
        const bool is_declared =
            !match_.checked().awaiting_dice.empty() && (match_.awaited_roll() || !match_.checked().debts.empty());
        if (is_declared || !contains(awaited_in(match_.checked()).sides, holder_))
            return false;
        const Move end{holder_, &match_.game().rules().end_phase()};
        const bool is_free = progress().question() == nullptr;
        // He has declared all the attacks that he meant to make.
        if (is_free && std::exchange(has_fought_, false) && is_for_attacks_ && match_.game().try_out(end).empty()) {
            match_.play({.side = holder_id(), .action = end.action->id});
            return true;
        }
        const auto move = own_move();
        match_.play(move);
        if (is_free && match_.can_declare_more())
            declare_the_rest(move);
        return true;
    }

    LoggedMove own_move()
    {
        for (;;) {
            sketch_ = Game(match_.game().rules(), match_.game().position(), progress());
            auto move = player_.play().value();
            move.side = fold(move.side);
            move.dice.clear();
            if (move.side == holder_id())
                return move;
        }
    }

    /// The other attacks that he would make if the dice fell as they have in his sketch.
    void declare_the_rest(const LoggedMove& first)
    {
        const auto& params = match_.game().rules().find_action(first.action)->definition->params;
        is_for_attacks_ = std::ranges::count(params, Owner::enemy, &Param::owner) > 0;
        for (const auto phase = progress().phase;
             is_for_attacks_ && sketch_.progress().phase == phase && !sketch_.progress().ending;) {
            auto before = sketch_.checkpoint();
            auto move = player_.play().value();
            // No attack may count on a move that he does not declare.
            if (before.progress.question() == nullptr && move.action != first.action &&
                move.action != sketch_.rules().end_phase().id)
                sketch_.restore(std::move(before));
            move.side = fold(move.side);
            move.dice.clear();
            move.declared = true;
            if (move.action == first.action && move.side == first.side && match_.can_declare_more())
                match_.play(move);
        }
    }

    const Module& module_;
    MailTerms terms_;
    Chance chance_;
    Scratch scratch_;
    std::array<SigningKey, 3> keys_{SigningKey::generate(), SigningKey::generate(), SigningKey::generate()};
    Ledger ledger_{scratch_.path("referee.db"), keys_[2]};
    Match match_;
    Game sketch_; ///< on which the random player tries his moves
    RandomPlayer player_;
    SideId holder_;
    bool has_fought_ = false;
    bool is_for_attacks_ = false;
};

} // namespace

MailCount play_by_mail(const Module& module, const MailTerms& terms)
{
    MailCount count;
    for (int game = 1; game <= terms.games; ++game)
        MailedGame(module, terms, static_cast<std::uint64_t>(game)).play(count);
    return count;
}

Module open_waterloo()
{
    Scratch scratch;
    scratch.write("module.xml", read_file("tests/games/waterloo/module.xml"));
    scratch.write("components.xml", read_file("../shared/games/waterloo/components.xml"));
    return open_module(scratch.path());
}

} // namespace provost::testing
