#include "checker/referee/http.hpp"

#include <fmt/core.h>
#include <httplib.h>

#include <chrono>
#include <csignal>
#include <utility>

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
    failed = 503
};

/// Counts each address's requests in the present minute.
class RateLimit {
public:
    explicit RateLimit(int most) : most_(most) {}

    bool admits(const std::string& address)
    {
        constexpr std::size_t most_addresses = 100'000;
        const std::scoped_lock lock(lock_);
        if (const auto now = std::chrono::steady_clock::now(); now - start_ >= std::chrono::minutes(1)) {
            counts_.clear();
            start_ = now;
        }
        return (counts_.size() < most_addresses || counts_.contains(address)) && ++counts_[address] <= most_;
    }

private:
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

/// Before the body is read. One that comes in chunks or packed could outgrow the limit.
httplib::Server::HandlerResponse screen(const httplib::Request& request, httplib::Response& response, RateLimit& limit)
{
    const auto length = parse_integer(request.get_header_value("Content-Length")).value_or(-1);
    if (!limit.admits(request.remote_addr))
        return refuse(response, too_many, "Too many requests have come from your address. Try again in a minute.");
    if (request.method != "POST" || request.path != referee_route)
        return refuse(response, no_route,
                      fmt::format("A referee answers only signed requests, which are posted to {}.", referee_route));
    if (length < 0 || request.has_header("Transfer-Encoding") || request.has_header("Content-Encoding"))
        return refuse(response, no_length, "A request gives its length, and is not encoded.");
    if (std::cmp_greater(length, largest_message))
        return refuse(response, too_large, "The request is over the limit of 64 KB.");
    return httplib::Server::HandlerResponse::Unhandled;
}

void respond(Ledger& ledger, const ServerOptions& options, const std::string& body, httplib::Response& response)
{
    std::optional<RefereeRequest> request;
    try {
        request = RefereeRequest::read(body);
        if (!request)
            refuse(response, unsigned_request, "The request is not signed by the key that it gives.");
        else if (!options.allowed_keys.empty() && !contains(options.allowed_keys, request->signer))
            refuse(response, stranger, "Your key is not in this referee's tournament.");
        else
            response.set_content(ledger.answer(*request).write(), json_type);
    } catch (const Ledger::Conflict& error) {
        refuse(response, conflict, error.what());
    } catch (const Unusable& error) {
        if (request)
            fmt::print(stderr, "provost: {}\n", printable(error.what()));
        refuse(response, request ? failed : bad_request,
               request ? "The referee could not store the roll. Try again later." : error.what());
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
        setsockopt(listener = socket, SOL_SOCKET, SO_REUSEADDR, reinterpret_cast<const char*>(&yes), sizeof(yes));
    });
    server.set_keep_alive_max_count(1).set_payload_max_length(largest_message).set_tcp_nodelay(true);
    server.set_pre_routing_handler(
        [&](const httplib::Request& request, httplib::Response& response) { return screen(request, response, limit); });
    server.Post(referee_route, [&](const httplib::Request& request, httplib::Response& response) {
        respond(ledger, options, request.body, response);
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
#ifdef SIGPIPE
    std::signal(SIGPIPE, SIG_IGN);
#endif
    httplib::Client client(url);
    client.set_connection_timeout(patience_s);
    client.set_read_timeout(patience_s);
    client.set_tcp_nodelay(true);
    client.set_decompress(false);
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
        if (reply)
            return body;
        cause = to_string(reply.error());
    }
    throw Unusable(
        fmt::format("The referee at {} does not answer ({}). The move is declared, so roll for it later.", url, fold(cause)));
}

} // namespace provost
