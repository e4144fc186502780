#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/message.hpp>

#include "colony/net/wire/socket.hpp"

namespace colony::net {

namespace asio = boost::asio;
namespace beast = boost::beast;
using Tcp = asio::ip::tcp;
using TcpSocket = asio::basic_stream_socket<Tcp, asio::io_context::executor_type>;
using HttpRequest = beast::http::request<beast::http::empty_body>;

/// Answers a request to upgrade. `ticket` is kept for as long as the connection is.
[[nodiscard]] std::unique_ptr<Socket> accept_websocket(TcpSocket socket, const HttpRequest& request,
                                                       std::shared_ptr<void> ticket);

/// Waits up to so long for work, and does what there then is. A flood cannot keep it from returning.
void run_for(asio::io_context& context, double seconds);

} // namespace colony::net
