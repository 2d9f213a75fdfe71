#include "checker/plugin/open_game.hpp"

#include "checker/report/rule_finder.hpp"
#include "module-format/model/chart_axis.hpp"

#include <array>
#include <utility>

namespace provost {
namespace {

template <class Enum, std::size_t count>
const char* word_for(Enum value, const std::array<const char*, count>& words)
{
    return words.at(static_cast<std::size_t>(value));
}

template <class Value>
Json value_or_null(const std::optional<Value>& value)
{
    return value ? Json(*value) : Json();
}

Json json_of_line(const RecordView::Line& line)
{
    return {{"number", line.number},
            {"text", line.words ? line.words() : line.text},
            {"place", line.place},
            {"kind", line.kind ? Json(name_of(*line.kind)) : Json()},
            {"aside", line.is_aside}};
}

} // namespace

Json json_of(const Prose& prose)
{
    constexpr std::array styles{"plain", "heading", "quiet", "quote", "good", "doubt", "alarm"};
    auto json = Json::array();
    for (const auto& [text, style, depth, link, link_length] : prose)
        json.push_back({{"text", text},
                        {"style", word_for(style, styles)},
                        {"depth", depth},
                        {"rule", link},
                        {"link", text.substr(0, link_length)}});
    return json;
}

Json json_of(const std::vector<Form::Field>& fields)
{
    auto json = Json::array();
    for (const auto& [key, label, entry, value, help, choices, captions, only_with] : fields)
        json.push_back(
            {{"key", key},
             {"label", label},
             {"entry", word_for(entry, std::array{"line", "choice", "flag"})},
             {"value", value},
             {"help", help},
             {"choices", choices},
             {"captions", captions.empty() ? choices : captions},
             {"only_with", only_with.first.empty() ? Json() : Json{{"key", only_with.first}, {"value", only_with.second}}}});
    return json;
}

Json json_of(const Chart& chart, const Forecast::Line& used)
{
    std::vector<Words> rows{{chart.row_heading}};
    std::ranges::transform(chart.columns, std::back_inserter(rows.front()), printed_key);
    for (const auto& row : chart.rows)
        append(rows.emplace_back(Words{printed_key(row.key)}), row.cells);
    return {{"name", chart.name},   {"across", chart.column_heading}, {"rows", rows},
            {"notes", chart.notes}, {"row", value_or_null(used.row)}, {"column", value_or_null(used.column)}};
}

Json json_of_rules(const Module& module, const Ruleset& rules, const std::string& search)
{
    Json json{{"rules", Json::array()}, {"charts", Json::array()}, {"status", Json::array()}};
    for (const auto& [id, number, text] : rules_in_force(module, rules, search))
        json["rules"].push_back({{"id", id}, {"number", number}, {"text", text}});
    for (const auto& chart : rules.contents().charts)
        json["charts"].push_back(json_of(chart));
    return json;
}

Point point_in(const Json& request)
{
    return {request.at("x"), request.at("y")};
}

void OpenGame::tell(const std::string& message, Tone tone)
{
    if (!message.empty())
        message_ = {{"text", message}, {"tone", word_for(tone, std::array{"news", "refusal"})}};
}

void OpenGame::answer(const Json& answers)
{
    // It is taken out first, since it may put another form in its place.
    const auto form = std::exchange(form_, std::nullopt);
    if (!form || answers.is_null())
        return;
    try {
        Form::Answers given;
        for (const auto& field : form->fields) {
            const auto& value = given[field.key] = answers.value(field.key, field.value);
            if (!field.choices.empty() && !contains(field.choices, value))
                throw Unusable("Choose from the list for " + field.label + ".");
        }
        form->take(given);
    } catch (const Unusable&) {
        form_ = form;
        throw;
    }
}

void OpenGame::act(const Json& request)
{
    const auto deed = request.value("do", "look");
    sheet_shown_ = request.value("sheet", sheet_shown_);
    try {
        if (deed == "answer") {
            answer(request.value("answers", Json()));
            return;
        }
        // It may hold what the request is about to change.
        if (deed != "look")
            form_.reset();
        if (deed != "press")
            take(deed, request);
        else if (const auto button = presses_.extract(request.at("button").get<int>()))
            button.mapped()();
    } catch (const Unusable& error) {
        tell(error.what(), Tone::refusal);
    }
}

Json OpenGame::offer(const std::vector<Button>& buttons)
{
    auto json = Json::array();
    for (const auto& button : buttons) {
        const int number = fresh_number();
        if (button.press)
            presses_[number] = button.press;
        const auto* errand = button.errand == Button::Errand::end_turn ? "end-turn" : "play-through";
        json.push_back({{"id", number},
                        {"label", button.label},
                        {"help", single_spaced(button.help)},
                        {"errand", button.press || !button.menu.empty() ? "" : errand},
                        {"menu", offer(button.menu)}});
    }
    return json;
}

Json OpenGame::draw_rows(const CounterView& counters)
{
    constexpr Rect room{0, 0, 54, 54};
    constexpr double sharpness = 2;
    const auto drawn = [&](const std::function<void(const Pen&)>& how) {
        const JsonPen pen(gallery_, room, sharpness);
        how(pen);
        return pen.finish();
    };
    auto rows = Json::array();
    for (const auto& row : counters.rows) {
        auto faces = Json::array();
        if (row.portrait)
            faces.push_back(drawn([&](const Pen& pen) { row.portrait(pen, room); }));
        for (const auto& look : {row.face, row.other_side}) {
            if (look)
                faces.push_back(drawn([&](const Pen& pen) { renderer_.draw(pen, *look, fitted(*look, room)); }));
        }
        rows.push_back({{"title", row.title},
                        {"details", row.details},
                        {"chosen", row.is_chosen},
                        {"faces", std::move(faces)},
                        {"button", nullptr}});
    }
    return {{"heading", counters.heading}, {"rows", std::move(rows)}, {"chart", nullptr}};
}

Json OpenGame::view()
{
    presses_.clear();
    Json view{{"verdict", name_of(record_.verdict)},
              {"headline", record_.headline()},
              {"counts", record_.counts},
              {"record", record_number_},
              {"position", position_number_},
              {"lines", record_.moves.size()},
              {"findings", Json::array()},
              {"sheets", Json::array()},
              {"message", std::exchange(message_, {})},
              {"look_at", std::exchange(look_at_, {})},
              {"form", form_ ? Json{{"title", form_->title}, {"fields", json_of(form_->fields)}} : Json()},
              {"extras", offer(extras)}};
    for (const auto& finding : record_.findings)
        view["findings"].push_back(json_of_line(finding));
    for (const auto& map : board().maps())
        view["sheets"].push_back(map.name);
    fill_in(view);
    const auto line =
        std::ranges::find_if(record_.moves, [place = view.at("place").get<std::size_t>()](const RecordView::Line& each) {
            return each.place >= place && !each.is_aside;
        });
    view["line"] = line - record_.moves.begin();
    return view;
}

Json OpenGame::timeline(std::size_t first, std::size_t count) const
{
    auto lines = Json::array();
    for (auto line = first; line < record_.moves.size() && line - first < count; ++line)
        lines.push_back(json_of_line(record_.moves[line]));
    return {{"lines", std::move(lines)}};
}

void OpenGame::set_record(RecordView record)
{
    record_ = std::move(record);
    record_number_ = fresh_number();
}

void OpenGame::redress()
{
    scenes_.clear();
    position_number_ = fresh_number();
}

const Sheet& OpenGame::sheet(std::size_t number)
{
    if (number >= board().maps().size())
        throw Unusable("The game has no such map.");
    const auto* scan = album_.find(board().maps()[number].image);
    return sheets_.try_emplace(number, board(), number, scan != nullptr ? scan->size() : bare_size(number)).first->second;
}

const Scene& OpenGame::scene_of(std::size_t sheet)
{
    if (!scenes_.contains(sheet)) {
        const auto& own = this->sheet(sheet);
        Scene scene{&own, album_.find(own.map().image)};
        dress(scene, sheet);
        scenes_.emplace(sheet, std::move(scene));
    }
    return scenes_.at(sheet);
}

void OpenGame::look_at(std::size_t sheet, Point point)
{
    sheet_shown_ = sheet;
    look_at_ = {{"sheet", sheet}, {"x", point.x}, {"y", point.y}};
}

Json OpenGame::scene(const Json& request)
{
    const auto& scene = scene_of(request.value("sheet", sheet_shown_));
    const auto& extent = scene.sheet->extent();
    Json json{{"extent", {extent.x, extent.y, extent.width, extent.height}}, {"span", scene.sheet->span()}};
    if (!request.contains("view"))
        return json;
    const auto& view = request.at("view");
    const double zoom = request.at("zoom");
    if (zoom <= 0)
        throw Unusable("A zoom is above 0.");
    const JsonPen pen(gallery_, {view.at(0), view.at(1), view.at(2), view.at(3)}, zoom);
    if (request.value("marks", false))
        json.update(draw_marks(pen, scene, request));
    else
        renderer_.draw(pen, scene);
    json["drawing"] = pen.finish();
    return json;
}

} // namespace provost
