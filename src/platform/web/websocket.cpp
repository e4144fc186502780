#include "colony/net/wire/limits.hpp"
#include "colony/net/wire/socket.hpp"
#include "platform/web/page.hpp"

namespace colony::net {
namespace {

class PageSocket : public Socket {
public:
    explicit PageSocket(const Address& address)
        : id_(page_socket_open(address.url().c_str(), max_snapshot_bytes + max_backlog_bytes)) {}
    ~PageSocket() override { page_socket_close(id_); }

    void send(std::string message) override { page_socket_send(id_, message.data(), message.size()); }
    std::optional<std::string> receive() override {
        const int size = page_socket_next_size(id_);
        if (size < 0) return std::nullopt;
        std::string message(std::size_t(size), '\0');
        page_socket_take(id_, message.data());
        return message;
    }
    // A browser does not tell a page why.
    [[nodiscard]] std::optional<std::string> fault() const override {
        if (!page_socket_is_closed(id_) || page_socket_next_size(id_) >= 0) return std::nullopt;
        return "the server is not there, or does not let this page in";
    }
    [[nodiscard]] std::size_t backlog() const override { return page_socket_backlog(id_); }

private:
    int id_;
};

} // namespace

std::unique_ptr<Socket> dial(const Address& address) {
    return std::make_unique<PageSocket>(address);
}

} // namespace colony::net
