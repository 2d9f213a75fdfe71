#include "checker/plugin/open_match.hpp"

#include "checker/report/report.hpp"
#include "checker/views/draft_view.hpp"
#include "checker/views/overlay.hpp"
#include "checker/views/seat_forms.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/base/dates.hpp"
#include "module-format/system/system.hpp"

#include <array>
#include <utility>

namespace provost {

KeptGames own_games()
{
    return KeptGames(user_folder() / "games");
}

OpenMatch::OpenMatch(HeldGame held, RefereeLine referee, std::vector<LogFile> given)
    : OpenGame(held.files->trees()), referee_(std::move(referee)), logic_(std::move(held), referee_)
{
    logic_.on_change = [this](BoardLogic::Change change) { follow(change); };
    logic_.on_message = [this](const std::string& message, Tone tone) { tell(message, tone); };
    logic_.keep();
    follow(BoardLogic::Change::game);
    given_ = std::move(given);
}

std::string OpenMatch::text_on_disk() const
{
    const auto& copy = logic_.held().copy;
    return !copy.empty() && exists(copy) ? read_file(copy) : "";
}

std::unique_ptr<OpenMatch> OpenMatch::overtaken() const
{
    if (const auto text = text_on_disk(); text == kept_text_ || text.empty())
        return nullptr;
    ModuleShelf shelf(usual_module_places());
    return std::make_unique<OpenMatch>(own_games().resume(logic_.held().copy, shelf), referee_);
}

void OpenMatch::follow(BoardLogic::Change change)
{
    if (change == BoardLogic::Change::draft)
        return;
    kept_text_ = text_on_disk();
    if (change == BoardLogic::Change::game) {
        given_.clear();
        set_record(record_view(logic_));
    }
    lifted_.reset();
    redress();
    if (const auto space = space_to_look_at(logic_)) {
        const auto map = board()[*space].map;
        if (const auto* spot = sheet(map).spot_of(*space))
            look_at(map, spot->bounds.center());
    }
}

void OpenMatch::dress(Scene& scene, std::size_t /*sheet*/)
{
    show_moment(scene, logic_);
}

Json OpenMatch::draw_marks(const Pen& pen, const Scene& scene, const Json& request)
{
    const Overlay overlay(scene, logic_);
    const auto pointer = request.contains("x") ? std::optional(point_in(request)) : std::nullopt;
    const auto hovered = pointer ? scene.sheet->space_at(*pointer) : std::nullopt;
    overlay.draw(pen, renderer(), logic_.view(hovered));
    if (const auto lifted = lifted_; lifted && pointer)
        overlay.draw_carried(pen, renderer(), *lifted, *pointer);
    auto handles = Json::array();
    for (const auto& token : logic_.is_present() ? std::span(scene.tokens) : std::span<const Token>()) {
        const auto& bounds = token.bounds;
        const auto piece = bounds.meets(pen.visible()) ? logic_.shown().position().find_piece(token.id) : std::nullopt;
        if (piece && logic_.can_lift({*piece}))
            handles.push_back({bounds.x, bounds.y, bounds.width, bounds.height});
    }
    return {{"about", hovered ? all_about(logic_.shown(), *hovered) : ""}, {"handles", std::move(handles)}};
}

void OpenMatch::take_gesture(const std::string& deed, const Json& request)
{
    const auto point = point_in(request);
    const auto& scene = scene_of(sheet_shown());
    const Overlay overlay(scene, logic_);
    const auto pieces = overlay.pieces_at(point);
    const auto carried = std::exchange(lifted_, std::nullopt);
    if (deed == "click") {
        logic_.click(overlay.space_at(point), pieces, request.value("shift", false));
    } else if (deed == "lift") {
        lifted_ = logic_.lift(pieces);
    } else if (deed == "drop" && carried) {
        logic_.drop(*carried, scene.sheet->space_at(point), pieces);
    } else if (deed == "menu") {
        for (const auto& each : logic_.open_menu(overlay.space_at(point), pieces))
            menu_.push_back({each.label, "", [this, each] { logic_.take_offer(each); }});
    }
}

void OpenMatch::edit_draft(const std::string& deed, const Json& request)
{
    if (logic_.draft() == nullptr || request.at("draft") != logic_.draft_number())
        return;
    if (deed == "play") {
        logic_.comment = request.value("comment", "");
        logic_.own_dice = request.value("dice", "");
        logic_.play_draft();
        return;
    }
    const std::size_t param = request.at("param");
    const auto row = draft_view(logic_).rows.at(param);
    if (deed == "type" && row.entry == DraftView::Row::Entry::path) {
        logic_.type_path(request.at("text"));
        return;
    }
    logic_.edit_draft([&](MoveDraft& draft) {
        if (deed == "choose")
            choose_value(draft, param, row.offered.at(request.at("line")));
        else if (deed == "type")
            type_value(draft, param, request.at("text"), logic_.shown().rules());
        else if (row.is_on_board)
            draft.focus_on(param);
    });
}

void OpenMatch::send()
{
    const auto author = logic_.author();
    if (!logic_.change([&](Match& match) { match.send(author, today()); }))
        return;
    const auto& match = logic_.match();
    sending_ = {{"name", file_name_for(logic_.held()) + ".plog"},
                {"log", match.text()},
                {"turn", logic_.held().plays_all_sides() ? match.text() : match.continuation(author)}};
}

void OpenMatch::take(const std::string& deed, const Json& request)
{
    if (contains(Words{"click", "lift", "drop", "menu"}, deed)) {
        take_gesture(deed, request);
    } else if (contains(Words{"choose", "type", "focus", "play"}, deed)) {
        edit_draft(deed, request);
    } else if (deed == "go") {
        logic_.go_to(request.at("place"));
    } else if (deed == "cancel") {
        lifted_.reset();
        logic_.cancel();
    } else if (deed == "step-back") {
        logic_.edit_draft([](MoveDraft& draft) { draft.take_step_back(); });
    } else if (deed == "undo" || deed == "redo") {
        logic_.change(deed == "undo" ? &Match::undo : &Match::redo);
    } else if (deed == "seat") {
        logic_.take_seat(seat_choices(logic_).at(request.at("seat")).first);
    } else if (deed == "send") {
        send();
    } else if (deed != "look") {
        throw Unusable("A board cannot " + deed + ".");
    }
}

std::vector<Button> OpenMatch::turn_buttons(std::vector<Button> buttons)
{
    for (auto& button : buttons) {
        if (button.errand == Button::Errand::every_rule)
            button.press = [this] { shows_every_rule_ = !shows_every_rule_; };
        if (button.errand != Button::Errand::refuse_upgrade)
            continue;
        button.press = [this] {
            ModuleShelf shelf(usual_module_places());
            if (const auto moved = log_with_upgrade_refused(logic_.match(), logic_.author()))
                successor = std::make_unique<OpenMatch>(own_games().moved(logic_.held(), *moved, shelf), referee_);
        };
    }
    return buttons;
}

std::vector<Button> OpenMatch::commands()
{
    std::vector<Button> all;
    const auto add_form = [&](bool is_open, const char* label, Form (*form)(BoardLogic&)) {
        if (is_open)
            all.push_back({label, "", [this, form] { ask(form(logic_)); }});
    };
    const auto add_deed = [&](bool is_open, const char* label, void (*deed)(BoardLogic&)) {
        if (is_open)
            all.push_back({label, "", [this, deed] { deed(logic_); }});
    };
    const bool is_director = logic_.held().own_seat().is_director();
    const bool is_playing = !is_director && !logic_.match().checked().result;
    const bool can_act = !logic_.all_actions().empty();
    add_form(logic_.last_step().has_value(), "Comment…", comment_form);
    add_form(can_act, "Any Action…", any_action_form);
    add_deed(logic_.step() != nullptr, "Return the Turn from This Move", return_turn);
    add_form(!is_director, "Standing Orders…", orders_form);
    add_form(can_act, "Order for One Answer…", one_answer_form);
    add_deed(has_standing_orders(logic_), "Withdraw My Standing Orders", withdraw_orders);
    add_form(!logic_.match().own_secrets().empty(), "Open a Secret…", secret_form);
    add_deed(is_playing, "Offer a Draw", offer_draw);
    add_form(is_playing, "Resign…", resignation_form);
    add_form(true, "Seat a Substitute…", substitute_form);
    add_form(is_director, "Forfeit…", forfeit_form);
    add_form(is_director, "Adjudicate…", adjudication_form);
    add_form(is_director, "Replace a Lost Key…", new_key_form);
    return all;
}

Json OpenMatch::json_of_draft()
{
    const auto draft = draft_view(logic_);
    const auto* forecast = logic_.forecast();
    Json json{{"number", logic_.draft_number()}, {"heading", draft.heading},
              {"rows", Json::array()},           {"verdict", json_of(draft.verdict)},
              {"odds", Json::array()},           {"play", draft.play_label},
              {"can_play", logic_.can_play()},   {"is_legal", forecast != nullptr && !forecast->is_illegal()},
              {"takes_dice", draft.takes_dice},  {"takes_comment", draft.takes_comment}};
    for (const auto& row : draft.rows)
        json["rows"].push_back({{"id", row.id},
                                {"name", row.name},
                                {"entry", std::array{"path", "typed", "choice"}.at(static_cast<std::size_t>(row.entry))},
                                {"on_board", row.is_on_board},
                                {"has_focus", row.has_focus},
                                {"value", row.value},
                                {"blank", row.blank},
                                {"lines", row.lines}});
    for (const auto& [result, values] :
         forecast != nullptr ? std::span(forecast->chances) : std::span<const Forecast::Chances>()) {
        auto& odds = json["odds"].emplace_back(Json{{"result", result}, {"values", Json::array()}});
        for (const auto& [value, chance] : values)
            odds["values"].push_back({{"value", value}, {"chance", chance}});
    }
    return json;
}

Json OpenMatch::json_of_counters()
{
    const auto counters = counter_view(logic_, sheet_shown());
    auto json = draw_rows(counters);
    for (std::size_t row = 0; const auto piece : counters.pieces)
        json["rows"][row++]["button"] = offer({{"", "", [this, piece] { choose_counter(logic_, piece); }}}).at(0).at("id");
    if (counters.chart)
        json["chart"] = json_of(logic_.shown().rules().contents().charts[counters.chart->chart], *counters.chart);
    return json;
}

void OpenMatch::fill_in(Json& view)
{
    const auto& match = logic_.match();
    const auto situation = situation_of(match, logic_.held().own_seat());
    auto turn = turn_view(logic_, shows_every_rule_);
    const auto buttons = turn.shows_buttons ? turn_buttons(std::move(turn.buttons)) : std::vector<Button>();
    Json play{{"id", logic_.held().copy.empty() ? Json() : Json("games/" + logic_.held().copy.filename().string())},
              {"who", situation.who},
              {"is_own_turn", situation.is_own_turn},
              {"is_present", logic_.is_present()},
              {"is_briefing", logic_.briefing() != nullptr},
              {"pause", pause_here(logic_).value_or(0)},
              {"seats", Json::array()},
              {"seat", 0},
              {"can_undo", match.can_undo()},
              {"can_redo", match.can_redo()},
              {"question", question_on_sending(logic_)},
              {"sending", std::exchange(sending_, {})},
              {"menu", offer(std::exchange(menu_, {}))},
              {"draft", logic_.draft() != nullptr ? json_of_draft() : Json()}};
    for (const auto& [seat, label] : seat_choices(logic_)) {
        if (seat == logic_.held().seat)
            play["seat"] = play["seats"].size();
        play["seats"].push_back(label);
    }
    view.update({{"title", title_of(match)},
                 {"moment", moment_shown(logic_)},
                 {"place", logic_.place()},
                 {"last_place", logic_.present()},
                 {"prose", json_of(turn.shows_prose ? turn.prose : Prose())},
                 {"buttons", offer(buttons)},
                 {"commands", offer(commands())},
                 {"counters", json_of_counters()},
                 {"digests", Json::array()},
                 {"play", std::move(play)}});
}

Json OpenMatch::rulebook(const std::string& search) const
{
    auto json = json_of_rules(logic_.match().module(), logic_.shown().rules(), search);
    for (const auto& [whose, what] : status_of(logic_.shown()))
        json["status"].push_back(Words{whose, what});
    return json;
}

std::string OpenMatch::report(bool with_state) const
{
    // Read afresh, since the match knows his secrets and trusts his lines.
    const std::vector own{LogFile{file_name_for(logic_.held()) + ".plog", logic_.match().text()}};
    return json_report::of_check(check_logs(logic_.match().module(), given_.empty() ? own : given_, {}), with_state);
}

} // namespace provost
