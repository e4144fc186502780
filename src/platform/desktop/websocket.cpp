#include "platform/desktop/websocket.hpp"

#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <deque>

#include "colony/net/wire/limits.hpp"
#include "gloam/core/error.hpp"

namespace colony::net {
namespace {

namespace websocket = beast::websocket;
using ErrorCode = boost::system::error_code;

/// It reads no more while this many messages wait, so TCP holds a flood back.
constexpr std::size_t most_unread = 64;
constexpr std::chrono::seconds closing_time(2);

/// Its handlers keep it alive, so it can outlast its Socket and finish writing.
class Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(TcpSocket socket, std::size_t max_message_bytes, std::shared_ptr<void> ticket)
        : stream_(std::move(socket)),
          resolver_(stream_.get_executor()),
          timer_(stream_.get_executor()),
          ticket_(std::move(ticket)) {
        stream_.binary(true);
        stream_.auto_fragment(false);
        stream_.read_message_max(max_message_bytes);
        // The owner counts these with the messages, or they could flood it unseen.
        stream_.control_callback([this](websocket::frame_type type, beast::string_view) {
            if (type != websocket::frame_type::close && inbox_.size() < 16 * most_unread)
                inbox_.emplace_back();
        });
    }

    void accept(const HttpRequest& request) {
        stream_.async_accept(request, [self = shared_from_this()](ErrorCode error) { self->on_open(error); });
    }

    void connect(const Address& address) {
        address_ = address;
        resolver_.async_resolve(
            address.host, std::to_string(address.port),
            [self = shared_from_this()](ErrorCode error, const Tcp::resolver::results_type& found) {
                self->endpoints_.assign(found.begin(), found.end());
                self->try_next_endpoint(error);
            });
    }

    void send(std::string message) {
        if (fault_) return;
        backlog_ += message.size();
        outbox_.push_back(std::move(message));
        if (is_open_ && outbox_.size() == 1) write();
    }

    std::optional<std::string> receive() {
        if (inbox_.empty()) return std::nullopt;
        std::string message = std::move(inbox_.front());
        inbox_.pop_front();
        read();
        return message;
    }

    void close() {
        if (fault_) return;
        is_closing_ = true;
        timer_.expires_after(closing_time);
        timer_.async_wait([self = shared_from_this()](ErrorCode) { self->fail(asio::error::timed_out); });
        if (is_open_ && outbox_.empty()) write();
    }

    [[nodiscard]] std::optional<std::string> fault() const { return inbox_.empty() ? fault_ : std::nullopt; }
    [[nodiscard]] bool is_open() const { return is_open_ && !fault_; }
    [[nodiscard]] std::size_t backlog() const { return backlog_; }

private:
    void try_next_endpoint(ErrorCode last_error) {
        if (endpoints_.empty() || fault_) return fail(last_error);
        const Tcp::endpoint endpoint = endpoints_.front();
        endpoints_.pop_front();
        ErrorCode ignored;
        stream_.next_layer().close(ignored);
        stream_.next_layer().async_connect(endpoint, [self = shared_from_this()](ErrorCode error) {
            if (error) return self->try_next_endpoint(error);
            self->stream_.async_handshake(self->address_.authority(), self->address_.path,
                                          [self](ErrorCode refusal) { self->on_open(refusal); });
        });
    }

    void on_open(ErrorCode error) {
        if (error) return fail(error);
        stream_.next_layer().set_option(Tcp::no_delay(true), error);
        is_open_ = true;
        write();
        read();
    }

    void read() {
        if (is_reading_ || !is_open() || is_closing_ || inbox_.size() >= most_unread) return;
        is_reading_ = true;
        stream_.async_read(buffer_, [self = shared_from_this()](ErrorCode error, std::size_t) {
            self->is_reading_ = false;
            if (error) return self->fail(error);
            self->inbox_.push_back(beast::buffers_to_string(self->buffer_.data()));
            self->buffer_.clear();
            self->read();
        });
    }

    void write() {
        if (outbox_.empty() && is_closing_)
            stream_.async_close(websocket::close_code::normal, [self = shared_from_this()](ErrorCode) {
                self->fail(websocket::error::closed);
            });
        if (outbox_.empty()) return;
        stream_.async_write(asio::buffer(outbox_.front()),
                            [self = shared_from_this()](ErrorCode error, std::size_t) {
                                // The read will fail too, once it has taken the other end's last words.
                                if (error) return self->is_closing_ ? self->fail(error) : void();
                                self->backlog_ -= self->outbox_.front().size();
                                self->outbox_.pop_front();
                                self->write();
                            });
    }

    void fail(ErrorCode error) {
        if (fault_) return;
        fault_ = error == websocket::error::message_too_big ? "a message was past the limit for its size"
                 : error == websocket::error::closed || error == asio::error::eof
                     ? "the connection was closed"
                 : error == websocket::error::upgrade_declined ? "it does not answer as a Gloam server"
                                                               : error.message();
        stream_.next_layer().close(error);
        resolver_.cancel();
        timer_.cancel();
    }

    websocket::stream<TcpSocket, false> stream_;
    Tcp::resolver resolver_;
    asio::steady_timer timer_;
    std::shared_ptr<void> ticket_;
    Address address_;
    std::deque<Tcp::endpoint> endpoints_; // That it has yet to try.
    beast::flat_buffer buffer_;
    std::deque<std::string> inbox_;
    std::deque<std::string> outbox_; // The first is being written.
    std::size_t backlog_ = 0;
    bool is_open_ = false;
    bool is_reading_ = false;
    bool is_closing_ = false;
    std::optional<std::string> fault_;
};

/// Its listener does its work.
class AcceptedSocket : public Socket {
public:
    explicit AcceptedSocket(std::shared_ptr<Connection> connection) : connection_(std::move(connection)) {}
    ~AcceptedSocket() override { connection_->close(); }

    void send(std::string message) override { connection_->send(std::move(message)); }
    std::optional<std::string> receive() override { return connection_->receive(); }
    [[nodiscard]] std::optional<std::string> fault() const override { return connection_->fault(); }
    [[nodiscard]] std::size_t backlog() const override { return connection_->backlog(); }

private:
    std::shared_ptr<Connection> connection_;
};

/// It does its own work, whenever it is used.
class DialledSocket : public Socket {
public:
    explicit DialledSocket(const Address& address)
        : connection_(std::make_shared<Connection>(TcpSocket(context_), max_snapshot_bytes, nullptr)) {
        connection_->connect(address);
    }
    ~DialledSocket() override {
        constexpr std::chrono::milliseconds last_words_time(250);
        if (!connection_->is_open()) return;
        connection_->close();
        context_.restart();
        context_.run_for(last_words_time);
    }

    void send(std::string message) override {
        connection_->send(std::move(message));
        run_for(context_, 0);
    }
    std::optional<std::string> receive() override {
        run_for(context_, 0);
        return connection_->receive();
    }
    [[nodiscard]] std::optional<std::string> fault() const override { return connection_->fault(); }
    [[nodiscard]] std::size_t backlog() const override { return connection_->backlog(); }
    void wait(double seconds) override { run_for(context_, seconds); }

private:
    asio::io_context context_{1};
    std::shared_ptr<Connection> connection_;
};

} // namespace

void run_for(asio::io_context& context, double seconds) {
    constexpr int most_handlers = 4096;
    context.restart();
    if (seconds > 0) context.run_one_for(std::chrono::microseconds(std::int64_t(seconds * 1e6) + 1));
    for (int i = 0; i < most_handlers && context.poll_one() > 0; ++i) {
    }
}

std::unique_ptr<Socket> accept_websocket(TcpSocket socket, const HttpRequest& request,
                                         std::shared_ptr<void> ticket) {
    auto connection =
        std::make_shared<Connection>(std::move(socket), max_client_message_bytes, std::move(ticket));
    connection->accept(request);
    return std::make_unique<AcceptedSocket>(std::move(connection));
}

std::unique_ptr<Socket> dial(const Address& address) {
    if (address.is_secure)
        throw gloam::Error(
            "only the browser build speaks TLS: join by the link, or through a tunnel such as stunnel or "
            "ssh");
    return std::make_unique<DialledSocket>(address);
}

} // namespace colony::net
