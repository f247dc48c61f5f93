#include "phone/http.hpp"

#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <sstream>

namespace nevasca::phone {

namespace http = boost::beast::http;

std::variant<Incomplete, Request, Status> parseRequest(std::string_view bytes) {
    http::request_parser<http::string_body> parser;
    parser.header_limit(maxHeadBytes);
    parser.body_limit(maxBodyBytes);
    boost::beast::error_code error;
    // Beast restarts its header limit after the request line, so we cap its input ourselves.
    const std::size_t head =
        parser.put(boost::asio::buffer(bytes.data(), std::min(bytes.size(), maxHeadBytes)), error);
    if (error == http::error::need_more && bytes.size() < maxHeadBytes) {
        return Incomplete{};
    }
    if (error == http::error::need_more || error == http::error::header_limit) {
        return Status::HeadTooLarge;
    }
    const std::uint64_t body = error ? 0 : parser.content_length().value_or(0);
    if (error == http::error::body_limit || body > maxBodyBytes) {
        return Status::BodyTooLarge;
    }
    const auto& message = parser.get();
    if (error || message.count(http::field::host) != 1 || message.count(http::field::origin) > 1) {
        return Status::BadRequest;
    }
    if (message.count(http::field::transfer_encoding) > 0) {
        return Status::LengthRequired;
    }
    if (message.method() != http::verb::get && message.method() != http::verb::post) {
        return Status::MethodNotAllowed;
    }
    if (bytes.size() < head + body) {
        return Incomplete{};
    }
    return Request{.method = message.method() == http::verb::get ? Request::Method::Get
                                                                 : Request::Method::Post,
                   .target = std::string{message.target()},
                   .host = std::string{message[http::field::host]},
                   .origin = std::string{message[http::field::origin]},
                   .body = std::string{bytes.substr(head, body)},
                   .keepAlive = parser.keep_alive(),
                   .length = head + body};
}

std::string writeResponse(Status status, const Headers& headers, std::string_view body,
                          bool keepAlive) {
    http::response<http::string_body> response;
    response.result(static_cast<unsigned>(status));
    for (const auto& [name, value] : headers) {
        if (!value.empty()) {
            response.set({name.data(), name.size()}, std::string{value});
        }
    }
    response.keep_alive(keepAlive);
    if (status != Status::NoContent) {
        response.body() = body;
        response.prepare_payload();
    }
    std::ostringstream bytes;
    bytes << response;
    return std::move(bytes).str();
}

} // namespace nevasca::phone
