#include "phone/http_server.hpp"

#include "phone/network.hpp"
#include "words/contexts.hpp"

#include <nevasca/io/problem.hpp>

#include <QNetworkProxy>
#include <QPointer>
#include <QTcpSocket>

#include <algorithm>

namespace nevasca::phone {

namespace {

constexpr qint64 maxRequestBytes = maxHeadBytes + maxBodyBytes;

QByteArray bytesOf(const Response& response, bool keepAlive) {
    const std::string type = response.type.toStdString();
    const std::string tag = response.tag.isEmpty() ? "" : '"' + response.tag.toStdString() + '"';
    const Headers headers{
        {"Content-Type", type},
        {"ETag", tag},
        {"Cache-Control", response.cacheable ? "max-age=3600" : "no-store"},
        {"Content-Security-Policy",
         "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; media-src "
         "data:; "
         "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
        {"X-Content-Type-Options", "nosniff"},
        {"Referrer-Policy", "same-origin"},
    };
    return QByteArray::fromStdString(
        writeResponse(response.status, headers, response.body.toStdString(), keepAlive));
}

} // namespace

/// One request at a time: the next is not read until the last answer has left, so a peer that does
/// not read costs one answer's memory.
class HttpServer::Connection : public QObject {
public:
    Connection(HttpServer& server, QTcpSocket* socket)
        : QObject(&server.listener_), server_(server), socket_(socket), deadline_(server.clock_) {
        socket->setParent(this);
        socket->setReadBufferSize(maxRequestBytes);
        socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        connect(socket, &QTcpSocket::readyRead, this, &Connection::read);
        // Queued, so that the event loop can serve the window during a flood of requests.
        connect(socket, &QTcpSocket::bytesWritten, this, &Connection::read, Qt::QueuedConnection);
        connect(socket, &QTcpSocket::disconnected, this, &Connection::drop);
        await();
        // The request may have come while the socket waited to be admitted, as it does on Windows.
        QMetaObject::invokeMethod(this, &Connection::read, Qt::QueuedConnection);
    }

    bool isIdle() const { return state_ != State::Answering; }

    void drop() {
        if (state_ != State::Dropped) {
            state_ = State::Dropped;
            std::erase(server_.connections_, this);
            deadline_.stop();
            socket_->abort();
            deleteLater();
        }
    }

private:
    enum class State : std::uint8_t { Reading, Answering, Closing, Dropped };

    void await() {
        std::erase(server_.connections_, this);
        server_.connections_.push_back(this);
        deadline_.start(patience, [this] { drop(); });
    }

    void read() {
        if (state_ != State::Reading || socket_->bytesToWrite() > 0 ||
            socket_->bytesAvailable() == 0) {
            return;
        }
        const QByteArray bytes = socket_->peek(maxRequestBytes);
        const auto parsed = parseRequest({bytes.data(), static_cast<std::size_t>(bytes.size())});
        if (const auto* refusal = std::get_if<Status>(&parsed)) {
            send({*refusal}, false);
        } else if (const auto* request = std::get_if<Request>(&parsed)) {
            socket_->skip(static_cast<qint64>(request->length));
            state_ = State::Answering;
            deadline_.stop();
            server_.handler_(
                *request, socket_->peerAddress(),
                [self = QPointer{this}, keepAlive = request->keepAlive](const Response& response) {
                    if (self != nullptr && self->state_ == State::Answering) {
                        self->send(response,
                                   keepAlive && response.status != Status::TooManyRequests);
                    }
                });
        }
    }

    void send(const Response& response, bool keepAlive) {
        state_ = keepAlive ? State::Reading : State::Closing;
        await();
        socket_->write(bytesOf(response, keepAlive));
        socket_->flush();
        if (!keepAlive) {
            socket_->disconnectFromHost();
        }
    }

    HttpServer& server_;
    QTcpSocket* socket_;
    State state_ = State::Reading;
    play::Timer deadline_;
};

HttpServer::HttpServer(const QHostAddress& address, quint16 port, play::Clock& clock,
                       Handler handler)
    : clock_(clock), handler_(std::move(handler)) {
    if (!isLocal(address)) {
        throw io::Error{io::Problem{
            "not_local",
            //: %1 is a network address, such as 192.168.0.12
            PhoneText::tr("%1 is not an address on a home network.").arg(address.toString())}};
    }
    listener_.setProxy(QNetworkProxy::NoProxy);
    if (!listener_.listen(address, port)) {
        throw io::Error{io::Problem{"cannot_listen",
                                    //: %1 is a network address, and %2 the system's reason
                                    PhoneText::tr("Cannot wait for phones at %1: %2.")
                                        .arg(address.toString(), listener_.errorString())}};
    }
    // Queued, or Qt would go on accepting for as long as a flood lasted.
    QObject::connect(
        &listener_, &QTcpServer::newConnection, &listener_,
        [this] {
            while (listener_.hasPendingConnections()) {
                admit(listener_.nextPendingConnection());
            }
        },
        Qt::QueuedConnection);
}

HttpServer::~HttpServer() {
    while (!connections_.empty()) {
        connections_.back()->drop();
    }
}

void HttpServer::admit(QTcpSocket* socket) {
    const bool isFull = std::ssize(connections_) >= maxConnections;
    const auto idlest = std::ranges::find_if(connections_, &Connection::isIdle);
    if (!isLocal(socket->peerAddress()) || (isFull && idlest == connections_.end())) {
        socket->abort();
        socket->deleteLater();
        return;
    }
    if (isFull) {
        (*idlest)->drop();
    }
    new Connection{*this, socket};
}

} // namespace nevasca::phone
