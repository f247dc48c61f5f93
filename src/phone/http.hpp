#pragma once

// No Qt here: the one source that reads Boost's headers is slow enough to compile without it.

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace nevasca::phone {

inline constexpr std::size_t maxHeadBytes = 8192;
inline constexpr std::size_t maxBodyBytes = 1024;

enum class Status : std::uint16_t {
    Ok = 200,
    NoContent = 204,
    BadRequest = 400,
    Forbidden = 403,
    NotFound = 404,
    MethodNotAllowed = 405,
    Conflict = 409,
    LengthRequired = 411,
    BodyTooLarge = 413,
    WrongHost = 421,
    TooManyRequests = 429,
    HeadTooLarge = 431,
};

struct Request {
    enum class Method : std::uint8_t { Get, Post };

    Method method = Method::Get;
    std::string target{}; ///< as it was sent: nothing is decoded
    std::string host{};
    std::string origin{}; ///< empty if the browser named none
    std::string body{};
    bool keepAlive = true;
    std::size_t length = 0; ///< how many bytes it took
};

struct Incomplete {};

/// The request that `bytes` begin with, or the status that refuses it. It is never Incomplete with
/// maxHeadBytes + maxBodyBytes to look at.
std::variant<Incomplete, Request, Status> parseRequest(std::string_view bytes);

/// Names and values. One with no value is left out.
using Headers = std::vector<std::pair<std::string_view, std::string_view>>;

std::string writeResponse(Status status, const Headers& headers, std::string_view body,
                          bool keepAlive);

} // namespace nevasca::phone
