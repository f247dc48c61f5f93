#pragma once

#include "phone/http.hpp"
#include "play/clock.hpp"

#include <QHostAddress>
#include <QTcpServer>

namespace nevasca::phone {

struct Response {
    Status status = Status::Ok;
    QByteArray type{};
    QByteArray body{};
    QByteArray tag{};       ///< the ETag of the body
    bool cacheable = false; ///< the same for everyone, for as long as the program runs
};

/// Call it once, now or later. It does nothing if the peer has gone.
using Reply = std::function<void(const Response&)>;

/// HTTP on the thread of the event loop. It never waits for a peer, and serves only local ones.
class HttpServer {
public:
    /// Beyond this, a new connection evicts the one that has been idle longest.
    static constexpr int maxConnections = 64;
    /// The timeout for a peer to read its last answer and send the whole of its next request.
    static constexpr play::Duration patience{10'000};

    using Handler = std::function<void(const Request&, const QHostAddress& peer, const Reply&)>;

    /// Port 0 is any that is free. Throws an Error if the address is not local, or cannot be had.
    HttpServer(const QHostAddress& address, quint16 port, play::Clock& clock, Handler handler);
    ~HttpServer();

    quint16 port() const { return listener_.serverPort(); }

private:
    class Connection;

    void admit(QTcpSocket* socket);

    play::Clock& clock_;
    Handler handler_;
    QTcpServer listener_;
    std::vector<Connection*> connections_; // the open ones, least recently answered first
};

} // namespace nevasca::phone
