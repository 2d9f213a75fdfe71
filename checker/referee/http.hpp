#pragma once

#include "checker/referee/ledger.hpp"

namespace provost {

struct ServerOptions {
    std::string host = "127.0.0.1";
    int port = 8737;    ///< 0 for any that is free
    int rate = 600;     ///< requests a minute from one player
    Words allowed_keys; ///< with none, anyone's
};

/// Runs until the program ends. Throws Unusable if it cannot listen.
void serve_referee(Ledger& ledger, const ServerOptions& options, const std::function<void(int port)>& on_listening);

/// A RefereeLine. Asking twice does no harm, so it tries a few times.
std::string post_to_referee(const std::string& url, const std::string& request);

} // namespace provost
