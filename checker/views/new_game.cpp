#include "checker/views/new_game.hpp"

#include "module-format/model/variants.hpp"

namespace provost {

NewGame::NewGame(const ModuleShelf::Item& item, const std::vector<ModuleShelf::Item>& shelf, Tournament tournament)
    : files_(std::make_shared<const ModuleFiles>(item.path, std::vector<std::filesystem::path>())),
      tournament_(std::move(tournament))
{
    for (const auto& other : shelf) {
        if (other.fits != item.id && other.fits != "*")
            continue;
        try {
            Faults faults;
            auto sources = files_->sources;
            sources.push_back(load_source(other.path, faults));
            auto more = std::make_shared<const ModuleFiles>(std::move(sources), faults);
            // One that is written for VASSAL's logs is nothing to play with.
            if (more->module.variants.back().contents.bindings.empty())
                files_ = std::move(more);
        } catch (const Unusable&) {
            continue; // a variant file that does not load is not on offer
        }
    }
    choose(tournament_.variants.value_or(with_recommended(module(), default_variants(module()))));
}

void NewGame::choose(Words variants)
{
    Faults faults;
    chosen_ = std::move(variants);
    contents_ = compose(module(), chosen_, faults);
}

void NewGame::toggle(const Variant& variant)
{
    if (contains(chosen_, variant.id)) {
        choose(without_variants(module(), chosen_, {variant.id}));
        return;
    }
    Words rivals;
    for (const auto& id : with_requirements(module(), {variant.id})) {
        for (const auto& other : module().variants) {
            if (const auto* needed = find_id(module().variants, id); needed != nullptr && exclude_each_other(*needed, other))
                rivals.push_back(other.id);
        }
    }
    auto wanted = without_variants(module(), chosen_, rivals);
    wanted.push_back(variant.id);
    choose(with_requirements(module(), wanted));
}

std::vector<std::pair<Seat, std::string>> NewGame::seats() const
{
    std::vector<std::pair<Seat, std::string>> all;
    for (const auto& side : contents_.sides) {
        for (const auto& post : side.seats.empty() ? Words{""} : side.seats)
            all.emplace_back(Seat{fold(side.id), fold(post)}, side.name + (post.empty() ? "" : ", " + post));
    }
    return all;
}

std::vector<Form::Field> NewGame::questions(const Form::Answers& earlier) const
{
    using enum Form::Field::Entry;
    std::vector<Form::Field> fields{{"scenario", "Scenario", choice}, {"seat", "You play", choice}};
    for (const auto& scenario : contents_.scenarios) {
        if (!scenario.is_drill)
            fields[0].choices.push_back(scenario.name);
    }
    for (const auto& [seat, name] : seats()) {
        fields[1].choices.push_back(name);
        fields.push_back({"player " + seat.text(), name, line, "", "The player's name"});
    }
    fields[1].choices.emplace_back("all sides");
    for (auto& field : std::span(fields).first(2))
        field.value = field.choices.empty() ? "" : field.choices.front();
    append(fields, dice_questions());
    if (!tournament_.has_orders)
        fields.push_back(
            {"orders", "Standing orders", flag, "true",
             "Retreats, losses and reactions are answered for the player who is away, which saves mails. Each sets his "
             "own under Standing Orders."});
    if (const auto* pinned = find_id(contents_.scenarios, tournament_.scenario))
        std::tie(fields[0].value, fields[0].choices) = std::pair(pinned->name, Words{pinned->name});
    for (const auto& setting : tournament_.variants ? std::span<const Setting>() : contents_.settings)
        fields.emplace_back(question_on(setting)).key = "setting " + fold(setting.id);
    for (auto& field : fields) {
        const auto old = earlier.find(field.key);
        if (old != earlier.end() && !old->second.empty() && (field.choices.empty() || contains(field.choices, old->second)))
            field.value = old->second;
    }
    return fields;
}

std::vector<Form::Field> NewGame::dice_questions() const
{
    using enum Form::Field::Entry;
    const auto modes = tournament_.dice ? Words{std::string(name_of(*tournament_.dice))} : Words{"table", "exchange", "referee"};
    std::vector<Form::Field> fields{
        {"dice", "Dice", choice, modes.front(),
         "Table dice are taken on trust. An exchange proves them, for one more mail to a batch of attacks. A "
         "referee is a director's server.",
         modes}};
    const std::map<std::string, std::string> captions{
        {"table", "Table: on trust"}, {"exchange", "Exchange: proven by mail"}, {"referee", "Referee: rolled by a server"}};
    for (const auto& mode : modes)
        fields.front().captions.push_back(captions.at(mode));
    if (!tournament_.dice)
        append(fields, {{.key = "referee",
                         .label = "Referee's address",
                         .help = "Only for a referee, such as http://example.org:8737",
                         .only_with = {"dice", "referee"}},
                        {.key = "referee key",
                         .label = "Referee's key",
                         .help = "Only for a referee. Paste it from the director.",
                         .only_with = {"dice", "referee"}}});
    return fields;
}

HeldGame NewGame::start(const Form::Answers& answers, const KeptGames& kept) const
{
    const auto answer = [&](const std::string& key) { return answers.contains(key) ? answers.at(key) : ""; };
    const auto scenario = std::ranges::find(contents_.scenarios, answer("scenario"), &Scenario::name);
    GameChoice choice{scenario != contents_.scenarios.end() ? scenario->id : "", {chosen_, {}, files_->module.origin}};
    for (const auto& setting : contents_.settings) {
        if (const auto value = answer("setting " + fold(setting.id));
            !tournament_.variants && value != question_on(setting).value)
            choice.rules.settings[fold(setting.id)] = value;
    }
    Seat own;
    for (const auto& [seat, name] : seats()) {
        choice.players.push_back({seat, answer("player " + seat.text())});
        own = name == answer("seat") ? seat : own;
    }
    choice.dice = dice_mode_called(answer("dice")).value_or(DiceMode::table);
    if (choice.dice == DiceMode::referee && !answer("referee key").empty())
        std::tie(choice.referee_url, choice.referee_key) =
            std::pair(std::string(trim(answer("referee"))), public_key_from(answer("referee key")));
    // A seat that nobody has taken is no player.
    std::erase_if(choice.players, [](const Header::Player& player) { return trim(player.name).empty(); });
    choice.has_orders = !tournament_.has_orders && answer("orders") == "true";
    tournament_.apply_to(choice);
    if (choice.dice != DiceMode::table && own.side.empty())
        throw Unusable("One who plays all sides has table dice.");
    if (choice.keys.contains(own) && choice.keys.at(own) != own_key().public_key())
        throw Unusable("The tournament has another key for that player than yours. Check who you play, or send the director "
                       "your key from My Key.");
    auto game = kept.take_as_new({"new.plog", new_log(module(), choice)}, files_);
    game.seat = own;
    return game;
}

Prose prose_of(const Variant& variant)
{
    Prose prose{{variant.name, Paragraph::Style::heading}, {single_spaced(variant.about)}};
    for (const auto& rule : variant.contents.rules)
        prose.push_back({std::string(trim(rule.cite + " " + single_spaced(rule.text))), Paragraph::Style::quiet, 1});
    for (const auto& deletion : variant.contents.deletions)
        prose.push_back({"Does without the rule " + deletion.rule + ".", Paragraph::Style::quiet, 1});
    return prose;
}

Form::Field question_on(const Setting& setting)
{
    Form::Field field{
        setting.id,     setting.name, Form::Field::Entry::line, setting.initial.value_or(""), single_spaced(setting.text),
        setting.choices};
    if (setting.type == Type::boolean)
        std::tie(field.choices, field.captions) = std::pair(Words{"false", "true"}, Words{"No", "Yes"});
    if (!field.choices.empty()) {
        field.entry = Form::Field::Entry::choice;
        field.value = setting.initial.value_or(field.choices.front());
    }
    return field;
}

} // namespace provost
