#include "checker/referee/http.hpp"

#include <fmt/core.h>
#include <httplib.h>

#include <chrono>
#include <utility>

#include "module-format/system/system.hpp"

namespace provost {
namespace {

constexpr std::size_t largest_message = 64 * 1024UL;
constexpr const char* json_type = "application/json";

enum Status : std::uint16_t {
    bad_request = 400,
    unsigned_request = 401,
    stranger = 403,
    no_route = 404,
    conflict = 409,
    no_length = 411,
    too_large = 413,
    too_many = 429,
    bad_gateway = 502,
    failed = 503,
    gateway_timeout = 504
};

/// Counts the requests of each player or address in the present minute.
class RateLimit {
public:
    explicit RateLimit(int most) : most_(most) {}

    /// Behind a proxy all come from one address. So a signed request counts against its key, and against the address only if
    /// it is that key's first, since anyone can make up keys.
    bool admits(const std::string& address, const std::string& key = "")
    {
        const std::scoped_lock lock(lock_);
        if (const auto now = std::chrono::steady_clock::now(); now - start_ >= std::chrono::minutes(1)) {
            counts_.clear();
            start_ = now;
        }
        if (key.empty())
            return count(address);
        return (address.empty() || counts_.contains(key) || count("keys from " + address)) && count(key);
    }

private:
    bool count(const std::string& sender)
    {
        constexpr std::size_t most_senders = 100'000;
        return (counts_.size() < most_senders || counts_.contains(sender)) && ++counts_[sender] <= most_;
    }

    int most_;
    std::mutex lock_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::map<std::string, std::int64_t> counts_;
};

httplib::Server::HandlerResponse refuse(httplib::Response& response, Status status, const std::string& reason)
{
    response.status = status;
    response.set_content(write_refusal(reason), json_type);
    return httplib::Server::HandlerResponse::Handled;
}

constexpr const char* too_many_unsigned = "Too many requests have come from your address. Try again in a minute.";

/// Before the body is read. One that comes in chunks or packed could outgrow the limit.
httplib::Server::HandlerResponse screen(const httplib::Request& request, httplib::Response& response, RateLimit& limit)
{
    const auto length = parse_integer(request.get_header_value("Content-Length")).value_or(-1);
    const auto turn_away = [&](Status status, const std::string& reason) {
        return limit.admits(request.remote_addr) ? refuse(response, status, reason)
                                                 : refuse(response, too_many, too_many_unsigned);
    };
    if (request.method != "POST" || request.path != referee_route)
        return turn_away(no_route, fmt::format("A referee answers only signed requests, which are posted to {}.", referee_route));
    if (length < 0 || request.has_header("Transfer-Encoding") || request.has_header("Content-Encoding"))
        return turn_away(no_length, "A request gives its length, and is not encoded.");
    if (std::cmp_greater(length, largest_message))
        return turn_away(too_large, "The request is over the limit of 64 KB.");
    return httplib::Server::HandlerResponse::Unhandled;
}

void respond(Ledger& ledger, const ServerOptions& options, RateLimit& limit, const httplib::Request& post,
             httplib::Response& response)
{
    std::optional<RefereeRequest> request;
    const auto turn_away = [&](Status status, const std::string& reason) {
        return limit.admits(post.remote_addr) ? refuse(response, status, reason) : refuse(response, too_many, too_many_unsigned);
    };
    try {
        request = RefereeRequest::read(post.body);
        if (!request)
            turn_away(unsigned_request, "The request is not signed by the key that it gives.");
        else if (!options.allowed_keys.empty() && !request->is_from(options.allowed_keys))
            turn_away(stranger, "Your key is not in this referee's tournament.");
        else if (!limit.admits(options.allowed_keys.empty() ? post.remote_addr : "", request->signer))
            refuse(response, too_many, "Too many requests have come from you. Try again in a minute.");
        else
            response.set_content(ledger.answer(*request).write(), json_type);
    } catch (const Ledger::Conflict& error) {
        refuse(response, conflict, error.what());
    } catch (const Unusable& error) {
        if (!request) {
            turn_away(bad_request, error.what());
            return;
        }
        write_to(Stream::errors, fmt::format("provost: {}\n", printable(error.what())));
        refuse(response, failed, "The referee could not store the roll. Try again later.");
    }
}

} // namespace

void serve_referee(Ledger& ledger, const ServerOptions& options, const std::function<void(int port)>& on_listening)
{
    constexpr std::size_t threads = 64;
    RateLimit limit(options.rate);
    httplib::Server server;
    socket_t listener = -1;
    server.new_task_queue = [] { return new httplib::ThreadPool(threads); };
    // The library's own choice would let a second referee share the port unnoticed.
    server.set_socket_options([&](socket_t socket) {
        const int yes = 1;
        setsockopt(listener = socket, SOL_SOCKET, sole_listener_option(), reinterpret_cast<const char*>(&yes), sizeof(yes));
    });
    // A player's browser may read the answers, whichever site its page came from. Every request is signed, so that opens nothing.
    server.set_default_headers({{"Access-Control-Allow-Origin", "*"}});
    server.set_keep_alive_max_count(1).set_payload_max_length(largest_message).set_tcp_nodelay(true);
    server.set_pre_routing_handler(
        [&](const httplib::Request& request, httplib::Response& response) { return screen(request, response, limit); });
    server.Post(referee_route, [&](const httplib::Request& request, httplib::Response& response) {
        respond(ledger, options, limit, request, response);
    });
    const int port = options.port == 0 ? server.bind_to_any_port(options.host) : options.port;
    // The library lets only five connections wait.
    if (port < 0 || (options.port != 0 && !server.bind_to_port(options.host, port)) || listen(listener, SOMAXCONN) != 0)
        throw Unusable(
            fmt::format("The referee cannot listen on {}, port {}. Is another program using it?", options.host, options.port));
    on_listening(port);
    server.listen_after_bind();
}

std::string post_to_referee(const std::string& url, const std::string& request)
{
    constexpr int attempts = 3;
    constexpr int patience_s = 8;
    survive_closed_connections();
    httplib::Client client(url);
    client.set_connection_timeout(patience_s);
    client.set_read_timeout(patience_s);
    client.set_tcp_nodelay(true);
    client.set_decompress(false);
    // The request is posted again to the new address. It holds no secret, and only the referee's key can answer it.
    client.set_follow_location(true);
    std::string cause;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        std::this_thread::sleep_for(std::chrono::milliseconds(300 * attempt));
        std::string body;
        httplib::Request post;
        std::tie(post.method, post.path, post.body) = std::tuple("POST", referee_route, request);
        post.set_header("Content-Type", json_type);
        post.content_receiver = [&](const char* data, std::size_t length, std::uint64_t /*offset*/, std::uint64_t /*total*/) {
            return body.append(data, length).size() <= largest_message;
        };
        const auto reply = client.send(post);
        // A proxy says so in its own words while the referee starts again.
        const bool is_down =
            reply && reply->status >= bad_gateway && reply->status <= gateway_timeout && !body.starts_with("{\"error\"");
        if (reply && !is_down)
            return body;
        cause = reply ? fmt::format("its web server gives the status {}", reply->status) : to_string(reply.error());
    }
    throw Unusable(
        fmt::format("The referee at {} does not answer ({}). The move is declared, so roll for it later.", url, fold(cause)));
}

} // namespace provost
