#include "colony/net/server/listener.hpp"

#include "platform/desktop/websocket.hpp"

#include <boost/asio/ip/host_name.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/span_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <deque>
#include <set>

#include "colony/net/wire/limits.hpp"
#include "gloam/core/error.hpp"

namespace colony::net {
namespace {

namespace http = beast::http;
using ErrorCode = boost::system::error_code;

constexpr std::chrono::seconds request_time(10);
constexpr std::chrono::seconds download_time(300);

std::string_view view_of(beast::string_view text) {
    return {text.data(), text.size()};
}

/// What the visits share.
struct Lobby {
    Origins origins;
    Site site;
    std::multiset<asio::ip::address> connected;
    std::deque<Arrival> arrivals;
};

/// A connection, until it has been given a page or has become a WebSocket.
class Visit : public std::enable_shared_from_this<Visit> {
public:
    Visit(Lobby& lobby, TcpSocket socket, const asio::ip::address& from)
        : lobby_(lobby),
          socket_(std::move(socket)),
          timer_(socket_.get_executor()),
          from_(from.to_string()),
          ticket_(nullptr,
                  [&lobby, entry = lobby.connected.insert(from)](void*) { lobby.connected.erase(entry); }) {}

    void start() {
        allow(request_time);
        http::async_read(socket_, buffer_, parser_,
                         [self = shared_from_this()](ErrorCode error, std::size_t) {
                             if (!error) self->answer(self->parser_.get());
                         });
    }

private:
    void allow(std::chrono::seconds time) {
        timer_.expires_after(time);
        timer_.async_wait([weak = weak_from_this()](ErrorCode error) {
            if (const std::shared_ptr<Visit> self = weak.lock(); self && !error) self->socket_.close(error);
        });
    }

    void answer(const HttpRequest& request) {
        if (!beast::websocket::is_upgrade(request)) {
            const bool reads = request.method() == http::verb::get || request.method() == http::verb::head;
            return respond(reads ? lobby_.site.page_at(view_of(request.target())) : Page{.status = 405},
                           request.method() != http::verb::head);
        }
        const auto origin = request.find(http::field::origin);
        if (!lobby_.origins.allows(
                origin == request.end() ? std::nullopt : std::optional(view_of(origin->value())),
                view_of(request[http::field::host])))
            return respond(
                {.status = 403, .body = "Pages from there may not join; see gloam serve --origin.\n"}, true);
        lobby_.arrivals.push_back({accept_websocket(std::move(socket_), request, std::move(ticket_)), from_});
    }

    void respond(const Page& page, bool with_body) {
        response_.result(unsigned(page.status));
        response_.set(http::field::content_type, std::string(page.type));
        response_.set(http::field::cache_control, "no-cache");
        response_.set("X-Content-Type-Options", "nosniff");
        if (!page.location.empty()) response_.set(http::field::location, std::string(page.location));
        response_.keep_alive(false);
        response_.content_length(page.body.size());
        if (with_body) response_.body() = {page.body.data(), page.body.size()};
        allow(download_time);
        http::async_write(socket_, response_, [self = shared_from_this()](ErrorCode error, std::size_t) {
            self->socket_.shutdown(TcpSocket::shutdown_send, error);
        });
    }

    Lobby& lobby_;
    TcpSocket socket_;
    asio::steady_timer timer_;
    std::string from_;
    std::shared_ptr<void> ticket_;
    beast::flat_buffer buffer_;
    http::request_parser<http::empty_body> parser_; // It limits a request to 8 kB.
    http::response<http::span_body<const char>> response_;
};

} // namespace

struct Listener::State {
    Lobby lobby; // The context's handlers refer to it until they are destroyed.
    asio::io_context context{1};
    asio::basic_socket_acceptor<Tcp, asio::io_context::executor_type> acceptor{context};
    asio::steady_timer rest{context};

    void accept_next() {
        acceptor.async_accept([this](ErrorCode error, TcpSocket socket) {
            if (!acceptor.is_open()) return;
            if (!error) admit(std::move(socket));
            // With no descriptors left, trying again at once would spin.
            rest.expires_after(std::chrono::milliseconds(error ? 100 : 0));
            rest.async_wait([this](ErrorCode) { accept_next(); });
        });
    }

    void admit(TcpSocket socket) {
        ErrorCode gone;
        const asio::ip::address from = socket.remote_endpoint(gone).address();
        if (gone || lobby.connected.size() >= max_connections ||
            (!from.is_loopback() && lobby.connected.count(from) >= max_connections_from_one_address))
            return;
        std::make_shared<Visit>(lobby, std::move(socket), from)->start();
    }
};

Listener::Listener(const Address& address, Origins origins, Site site) try
    : state_(std::make_unique<State>()) {
    state_->lobby.origins = std::move(origins);
    state_->lobby.site = std::move(site);
    if (address.host != "localhost" && !address.is_numeric())
        throw gloam::Error("cannot listen on " + address.host +
                           ": give one of this machine's addresses, or 0.0.0.0 for all");
    const Tcp::endpoint endpoint(
        asio::ip::make_address(address.host == "localhost" ? Address().host : address.host), address.port);
    state_->acceptor.open(endpoint.protocol());
#ifndef _WIN32
    // A server that was killed can then have its port back at once. On Windows this would let two share it.
    state_->acceptor.set_option(asio::socket_base::reuse_address(true));
#endif
    state_->acceptor.bind(endpoint);
    state_->acceptor.listen();
    state_->accept_next();
} catch (const boost::system::system_error& error) {
    throw gloam::Error("cannot listen on " + address.authority() + ": " + error.code().message());
}

Listener::~Listener() {
    constexpr std::chrono::seconds last_words_time(2);
    ErrorCode ignored;
    state_->acceptor.close(ignored);
    state_->lobby.arrivals.clear();
    state_->context.restart();
    state_->context.run_for(last_words_time);
    state_->lobby.arrivals.clear();
}

Address Listener::address() const {
    const Tcp::endpoint endpoint = state_->acceptor.local_endpoint();
    ErrorCode nameless;
    return {
        endpoint.address().is_unspecified() ? asio::ip::host_name(nameless) : endpoint.address().to_string(),
        endpoint.port()};
}

void Listener::wait(double seconds) {
    run_for(state_->context, seconds);
}

std::optional<Arrival> Listener::accept() {
    if (state_->lobby.arrivals.empty()) return std::nullopt;
    Arrival arrival = std::move(state_->lobby.arrivals.front());
    state_->lobby.arrivals.pop_front();
    return arrival;
}

} // namespace colony::net
