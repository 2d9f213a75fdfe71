#include "checker/plugin/open_vassal_game.hpp"

#include "checker/report/report.hpp"
#include "checker/vassal/digest.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/system/system.hpp"
#include "module-format/xml/edit.hpp"

namespace provost {

namespace fs = std::filesystem;

namespace {

std::string id_of_module(const fs::path& module)
{
    const auto title = vassal::module_title(module);
    return title ? id_from(title->first) : "";
}

fs::path choice_file(const fs::path& module)
{
    return user_folder() / "bindings" / (id_of_module(module) + ".json");
}

void remember_rules(const fs::path& module, const VassalRules::Choice& choice)
{
    Json json{{"variants", Json::array()}, {"settings", choice.settings}};
    for (const auto& file : choice.variant_files)
        json["variants"].push_back(file.string());
    save_file(choice_file(module), json.dump(2, ' ', false, Json::error_handler_t::replace));
}

std::vector<ModuleShelf::Item> variants_for(const fs::path& module, const std::vector<fs::path>& places)
{
    auto files = files_among(places);
    std::erase_if(files, [](const fs::path& file) { return file.extension() != ".pvar" && file.extension() != ".xml"; });
    auto variants = ModuleShelf(files).items();
    std::erase_if(variants, [&, id = id_of_module(module)](const ModuleShelf::Item& item) {
        return item.fits != "*" && (item.fits != id || !goes_with(module, item.path));
    });
    return variants;
}

Json json_of_digests(const CheckedVassalGame& checked)
{
    auto json = Json::array();
    for (const auto& [file, summary, sections] : digests_of(checked)) {
        auto& digest = json.emplace_back(Json{{"file", file}, {"summary", summary}, {"sections", Json::array()}});
        for (const auto& [title, lines, lead] : sections) {
            auto& section = digest["sections"].emplace_back(Json{{"title", title}, {"lead", lead}, {"lines", Json::array()}});
            for (const auto& [text, step] : lines)
                section["lines"].push_back({{"text", text}, {"step", step}, {"place", place_of(checked.record, {file, step})}});
        }
    }
    return json;
}

} // namespace

VassalRules::Choice rules_recalled_for(const fs::path& module)
{
    VassalRules::Choice choice;
    if (!vassal::is_module_file(module))
        return choice;
    if (exists(choice_file(module))) {
        const auto json = Json::parse(read_file(choice_file(module)));
        const auto files = json.at("variants").get<Words>();
        choice = {.variant_files = {files.begin(), files.end()}, .settings = json.at("settings")};
        if (std::ranges::all_of(files, [](const std::string& file) { return fs::exists(file); }))
            return choice;
    }
    auto own = variants_for(module, {user_folder() / "variants"});
    std::erase_if(own, [](const ModuleShelf::Item& item) { return item.fits == "*"; });
    return own.size() == 1 ? VassalRules::Choice{{own.front().path}} : VassalRules::Choice{};
}

OpenVassalGame::OpenVassalGame(Files files)
    : OpenGame({}), files_(std::move(files)),
      review_(check_vassal(std::make_shared<const VassalRules>(files_.module, files_.rules), files_.logs, files_.viewer, 0,
                           remembered_picks()))
{
    if (!files_.rules.variant_files.empty() && review_.checked().rules->package() != nullptr)
        remember_rules(files_.module, files_.rules);
    digests_ = json_of_digests(review_.checked());
    set_record(record_view(review_.checked()));
    go_to(review_.place());
}

void OpenVassalGame::go_to(std::size_t place)
{
    review_.go_to(place);
    counters_ = review_.counters();
    redress();
    if (const auto spot = review_.spot_to_look_at())
        look_at(spot->first, spot->second);
}

void OpenVassalGame::open_again(Files files, const std::string& news)
{
    auto fresh = std::make_unique<OpenVassalGame>(std::move(files));
    fresh->go_to(review_.place());
    fresh->tell(news, Tone::news);
    successor = std::move(fresh);
}

void OpenVassalGame::take(const std::string& deed, const Json& request)
{
    if (deed == "go") {
        go_to(request.at("place"));
    } else if (deed == "click" || deed == "menu") {
        const auto before = review_.attack_shown;
        counters_ = review_.inspect(sheet_shown(), point_in(request));
        if (review_.attack_shown != before)
            redress();
    } else if (deed != "look" && deed != "cancel") {
        throw Unusable("A game that is played in VASSAL can only be reviewed here.");
    }
}

Json OpenVassalGame::draw_marks(const Pen& /*pen*/, const Scene& /*scene*/, const Json& /*request*/)
{
    return {{"about", ""}, {"handles", Json::array()}};
}

std::vector<Button> OpenVassalGame::buttons()
{
    std::vector<Button> all;
    const auto answer = [this](const FactInQuestion& question, std::optional<bool> is_so) {
        return [this, key = question.key, is_so] {
            remember_answer(key, is_so);
            open_again(files_, is_so ? "Provost will remember that for this step." : "Your answer is forgotten.");
        };
    };
    if (const auto* question = review_.question(false))
        append(all, {{"Yes", "It was so, and the move is legal", answer(*question, true)},
                     {"No", "It was not, and the move is a fault", answer(*question, false)}});
    if (const auto* question = review_.question(true))
        all.push_back({"Forget the Answer", "Ask the question again", answer(*question, std::nullopt)});
    const auto pick = [this](const std::string& attack) {
        return [this, attack] {
            const auto here = review_.here();
            remember_pick(std::ranges::find(review_.checked().record.files, here.file, &vassal::GameFile::name)->hash, here.line,
                          attack);
            open_again(files_, attack.empty() ? "Your pick is forgotten." : "Provost will remember that for this roll.");
        };
    };
    const auto* roll = review_.roll();
    if (roll != nullptr && roll->is_picked) {
        all.push_back({"Forget the Pick", "", pick("")});
    } else if (roll != nullptr && roll->choices.size() > 1) {
        auto& which = all.emplace_back(Button{"Say Which Attack It Was…", "Several fit this roll"});
        for (const auto& choice : roll->choices)
            which.menu.push_back({choice.words, "", pick(choice.attack)});
    }
    return all;
}

Form OpenVassalGame::rules_form()
{
    const auto& chosen = files_.rules.variant_files;
    Form::Field field{"variant",
                      "Judge the moves by",
                      Form::Field::Entry::choice,
                      "none",
                      "A binding that you were sent is on offer once you have opened it.",
                      {"none"},
                      {"No rules"}};
    for (const auto& item : variants_for(files_.module, usual_module_places())) {
        field.choices.push_back(item.path.string());
        field.captions.push_back(item.name + " " + item.version);
        field.value = contains(chosen, item.path) ? item.path.string() : field.value;
    }
    return {"Choose the Rules", {field}, [this](const Form::Answers& answers) {
                auto files = files_;
                files.rules = {};
                if (answers.at("variant") != "none")
                    files.rules.variant_files = {answers.at("variant")};
                const auto take_settings = [this, files](const Form::Answers& settings) {
                    auto set = files;
                    set.rules.settings = settings;
                    open_again(set);
                    remember_rules(set.module, set.rules);
                };
                if (auto settings = settings_of({files.module, files.rules}, files_.rules.settings); !settings.empty())
                    ask({"Settings", std::move(settings), take_settings});
                else
                    take_settings({});
            }};
}

Form OpenVassalGame::viewer_form()
{
    Form::Field field{"viewer", "Hidden counters", Form::Field::Entry::choice, files_.viewer,
                      "Hands and hidden counters will be shown. If you play in this game, look only at your own."};
    for (const auto& [viewer, label] : review_.viewers()) {
        field.choices.push_back(viewer);
        field.captions.push_back(label);
    }
    return {"Whose Secrets to Show", {field}, [this](const Form::Answers& answers) {
                auto files = files_;
                files.viewer = answers.at("viewer");
                open_again(std::move(files));
            }};
}

void OpenVassalGame::fill_in(Json& view)
{
    const auto& checked = review_.checked();
    std::vector<Button> commands{{"Whose Secrets to Show…", "", [this] { ask(viewer_form()); }}};
    if (checked.rules->package() != nullptr)
        commands.push_back({"Choose the Rules…", "", [this] { ask(rules_form()); }});
    view.update({{"title", review_.title()},
                 {"moment", review_.here().file},
                 {"place", review_.place()},
                 {"last_place", last_place(checked.record)},
                 {"prose", json_of(review_.prose())},
                 {"buttons", offer(buttons())},
                 {"commands", offer(commands)},
                 {"counters", draw_rows(counters_)},
                 {"digests", digests_},
                 {"play", nullptr}});
}

Json OpenVassalGame::rulebook(const std::string& search) const
{
    const auto& rules = *review_.checked().rules;
    if (rules.rules() == nullptr)
        return {{"rules", Json::array()}, {"charts", Json::array()}, {"status", Json::array()}};
    return json_of_rules(rules.files()->module, *rules.rules(), search);
}

std::string OpenVassalGame::report(bool with_state) const
{
    return json_report::of_check(review_.checked(), with_state);
}

} // namespace provost
