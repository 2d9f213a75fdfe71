#include "checker/report/json_parts.hpp"

namespace provost::json_report {
namespace {

Json rolls_of(const std::vector<Request::Roll>& rolls)
{
    auto all = Json::array();
    for (const auto& roll : rolls)
        all.push_back({{"move", roll.move}, {"dice", roll.dice}});
    return all;
}

} // namespace

std::string dump(const Json& json)
{
    return json.dump(1, ' ', true, Json::error_handler_t::replace) + "\n";
}

Json or_null(const std::string& text)
{
    return text.empty() ? Json() : Json(text);
}

Json json_of(const Datum& datum, const Game& game)
{
    if (datum.is_nil())
        return {};
    if (const auto* flag = datum.as<bool>())
        return *flag;
    if (const auto* whole = datum.as<std::int64_t>())
        return *whole;
    if (const auto* number = datum.as<double>())
        return *number;
    if (datum.as<Table>() == nullptr)
        return spell(datum, game.rules(), &game.position());
    auto list = Json::array();
    for (const auto& member : datum.members())
        list.push_back(json_of(member, game));
    return list;
}

Json json_of(const Finding& finding)
{
    return {{"file", finding.origin.file},
            {"line", finding.origin.line},
            {"move", finding.move > 0 ? Json(finding.move) : Json()},
            {"side", or_null(finding.side)},
            {"kind", name_of(finding.kind)},
            {"rule", finding.rule},
            {"cite", or_null(finding.cite)},
            {"message", finding.message},
            {"text", finding.rule_text},
            {"arithmetic", finding.arithmetic},
            {"told", or_null(finding.move_words)}};
}

Json requests_of(const std::vector<Request>& requests)
{
    auto all = Json::array();
    for (const auto& request : requests) {
        all.push_back({{"kind", request.upgrade ? "upgrade" : "rewind"},
                       {"file", request.origin.file},
                       {"line", request.origin.line},
                       {"asked_by", request.asker},
                       {"answer", name_of(request.answer)},
                       {"answered_by", or_null(request.answerer)},
                       {"rolls", rolls_of(request.rolls)},
                       {"taken_back", rolls_of(request.answer == Request::Answer::refused ? request.void_rolls : request.rolls)},
                       {"message", request.in_words()}});
    }
    return all;
}

} // namespace provost::json_report
