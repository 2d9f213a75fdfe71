#pragma once

// What several of the JSON reports hold.

#include "checker/report/report.hpp"

#include <nlohmann/json.hpp>

namespace provost::json_report {

using Json = nlohmann::ordered_json;

/// All ASCII, so that it is safe on a terminal too.
std::string dump(const Json& json);
Json or_null(const std::string& text);
Json json_of(const Datum& datum, const Game& game);
Json json_of(const Finding& finding);
Json requests_of(const std::vector<Request>& requests);

} // namespace provost::json_report
