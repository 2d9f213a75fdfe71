#include "editor/audit/event_tasks.hpp"

#include "checker/trust/keys.hpp"
#include "editor/design/tasks.hpp"
#include "editor/widgets/field_form.hpp"
#include "editor/widgets/places.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/model/variants.hpp"

#include <fmt/core.h>

namespace provost::editor {
namespace {

Field choice_of(const std::string& key, const std::string& label, const Words& choices, const Words& captions,
                const std::string& help = "")
{
    return {.key = key,
            .label = label,
            .control = Field::Control::choice,
            .value = choices.empty() ? "" : choices.front(),
            .help = help,
            .choices = choices,
            .is_required = true,
            .captions = captions};
}

Field entrants_field(const std::string& help)
{
    return {"entrants", "Entrants", Field::Control::log, "",
            "One to a line: the name and, after a comma, his key. You can paste two columns of a spreadsheet. " + help};
}

int count_in(const Fields& answers, const std::string& key)
{
    constexpr int most = 10'000;
    const auto text = std::string(trim(value_of(answers, key)));
    const auto count = parse_integer(text).value_or(0);
    if (!text.empty() && (count < 1 || count > most))
        throw Unusable(fmt::format("Give the {} as a whole number, not \"{}\".", key, text));
    return static_cast<int>(count);
}

std::optional<Day> deadline_among(const Fields& answers)
{
    const auto text = value_of(answers, "deadline");
    return trim(text).empty() ? std::nullopt : std::optional(deadline_in(text));
}

Fields tournament_questions(const Module& module)
{
    Words scenarios;
    Words names;
    for (const auto& scenario : module.contents.scenarios) {
        if (!scenario.is_drill) {
            scenarios.push_back(scenario.id);
            names.push_back(scenario.name);
        }
    }
    using enum Field::Control;
    return {{"name", "Name", line},
            choice_of("scenario", "Scenario", scenarios, names),
            {"variants", "Variants", several, join(with_recommended(module, default_variants(module)), " "), "",
             ids_of(module.variants)},
            choice_of("system", "Pairing", {"swiss", "round-robin", "knock-out"}, {"Swiss", "Round robin", "Knock-out"}),
            {.key = "rounds",
             .label = "Rounds of a Swiss",
             .help = "Left empty, as many as it takes to find one winner",
             .only_with = {"system", "swiss"}},
            {"days", "Days for a reply", line, "7", "The audit names whoever has taken longer"},
            choice_of("dice", "Dice", {"table", "exchange", "referee"},
                      {"Taken on trust", "Proven by an exchange", "Rolled by your referee"}),
            {.key = "referee",
             .label = "Referee's address",
             .help = "Such as http://example.org:8737",
             .only_with = {"dice", "referee"}},
            {.key = "referee key", .label = "Referee's key", .only_with = {"dice", "referee"}},
            choice_of("errors", "A fault", {"players", "stand", "replay"},
                      {"Is left to the players", "Stands once the opponent plays on", "Must be taken back"}),
            entrants_field("The strongest comes first.")};
}

Tournament tournament_from(const Fields& answers, const Module& module, const std::filesystem::path& folder)
{
    auto tournament =
        tournament_for(module, {with_requirements(module, split_words(value_of(answers, "variants"))), {}, module.origin},
                       value_of(answers, "scenario"));
    const auto place_of = [&](const std::string& key, const auto& words) {
        return std::ranges::find(words, value_of(answers, key)) - words.begin();
    };
    tournament.name = value_of(answers, "name");
    tournament.system = static_cast<Tournament::System>(place_of("system", system_names));
    tournament.errors = static_cast<Tournament::Errors>(place_of("errors", Words{"players", "stand", "replay"}));
    if (tournament.system == Tournament::System::swiss)
        tournament.planned_rounds = count_in(answers, "rounds");
    tournament.days = count_in(answers, "days");
    tournament.dice = dice_mode_called(value_of(answers, "dice"));
    if (tournament.dice == DiceMode::referee) {
        tournament.referee_url = plain_url(trim(value_of(answers, "referee")));
        if (!is_referee_url(tournament.referee_url))
            throw Unusable("Give the referee's address, such as http://example.org:8737.");
        tournament.referee_key = public_key_from(value_of(answers, "referee key"));
    }
    tournament.has_orders = true;
    tournament.director_key = own_key().public_key();
    tournament.players = read_entrants(value_of(answers, "entrants"), "Entrants", folder);
    check_can_be_paired(tournament, module);
    return tournament;
}

Tournament tournament_of(const AuditPlan& plan)
{
    if (!exists(plan.folder / tournament_file_name))
        throw Unusable("This folder has no tournament.xml. Start with Play, New Tournament.");
    return read_tournament(plan.folder / tournament_file_name);
}

std::string ask_to_amend(wxWindow* parent, const AuditPlan& plan, const std::string& title, const Fields& fields,
                         const std::function<void(Tournament&, const Fields&)>& amend)
{
    const bool is_done = ask(parent, title, fields, [&](const Fields& answers) {
        auto tournament = tournament_of(plan);
        amend(tournament, answers);
        save_file(plan.folder / tournament_file_name, amended_tournament(plan.folder / tournament_file_name, tournament));
    });
    return is_done ? roll_call(tournament_of(plan)) : "";
}

} // namespace

std::optional<std::filesystem::path> ask_for_tournament(wxWindow* parent)
{
    ModuleShelf shelf(module_places());
    auto items = shelf.items();
    std::erase_if(items, [](const ModuleShelf::Item& item) { return !item.fits.empty(); });
    Words titles;
    for (const auto& item : items)
        titles.push_back(printable(item.name + " " + item.version));
    wxSingleChoiceDialog choice(parent, "Which game is played?", "The Tournament's Game", to_wx(titles));
    if (choice.ShowModal() != wxID_OK || items.empty())
        return std::nullopt;
    const ModuleFiles files(items.at(static_cast<std::size_t>(choice.GetSelection())).path, {});
    auto folder = ask_folder(parent, "Choose a Folder for Its Games");
    if (!folder)
        return std::nullopt;
    const auto file = *folder / tournament_file_name;
    if (exists(file))
        throw Unusable({file.string()}, "This folder already has a tournament. Open it with Audit a Folder.");
    const auto write = [&](const Fields& answers) {
        save_file(file, write_tournament(tournament_from(answers, files.module, *folder)));
    };
    return ask(parent, "New Tournament", tournament_questions(files.module), write) ? folder : std::nullopt;
}

std::string ask_to_pair(wxWindow* parent, const AuditPlan& plan)
{
    std::string news;
    ask(parent, fmt::format("Pair Round {}", tournament_of(plan).rounds.size() + 1),
        {{"deadline", "Deadline", Field::Control::line, "",
          "Such as " + written(plan.today + std::chrono::days(30)) + ", or none"}},
        [&](const Fields& answers) {
            const wxBusyCursor busy;
            const auto paired = open_next_round(plan, plan.folder / tournament_file_name, deadline_among(answers));
            news = fmt::format("Round {0} is paired. Send each file in {1} to both of its players.", paired.number,
                               (plan.folder / fmt::format("round-{}", paired.number)).string());
        });
    return news;
}

std::string ask_to_enter(wxWindow* parent, const AuditPlan& plan)
{
    return ask_to_amend(parent, plan, "Enter Players, or New Keys",
                        {entrants_field("One who is entered already gets this key for his next games.")},
                        [&](Tournament& tournament, const Fields& answers) {
                            for (const auto& entrant : read_entrants(value_of(answers, "entrants"), "Entrants", plan.folder))
                                enter(tournament, entrant);
                        });
}

std::string ask_to_withdraw(wxWindow* parent, const AuditPlan& plan)
{
    Words names;
    for (const auto& entrant : tournament_of(plan).players) {
        if (!entrant.is_withdrawn)
            names.push_back(entrant.name);
    }
    return ask_to_amend(parent, plan, "Withdraw a Player",
                        {choice_of("name", "Player", names, names, "He is paired no more. His results stay.")},
                        [](Tournament& tournament, const Fields& answers) { withdraw(tournament, value_of(answers, "name")); });
}

std::string ask_for_deadlines(wxWindow* parent, const AuditPlan& plan)
{
    const auto now = tournament_of(plan);
    Fields fields{{"days", "Days for a reply", Field::Control::line, now.days > 0 ? std::to_string(now.days) : ""}};
    if (const auto deadline = now.rounds.empty() ? std::nullopt : now.rounds.back().deadline; !now.rounds.empty())
        fields.push_back({"deadline", fmt::format("Round {} ends on", now.rounds.size()), Field::Control::line,
                          deadline ? written(*deadline) : "", "Such as " + today()});
    return ask_to_amend(parent, plan, "Deadlines", fields, [](Tournament& tournament, const Fields& answers) {
        tournament.days = count_in(answers, "days");
        if (!tournament.rounds.empty())
            tournament.rounds.back().deadline = deadline_among(answers);
    });
}

} // namespace provost::editor
