#pragma once

#include <QByteArray>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace nevasca::io {

inline constexpr int maxNesting = 64;
inline constexpr int maxJsonValues = 400'000;

/// A parsed JSON value. Unlike nlohmann's own tree it keeps line numbers and repeated keys, which
/// messages about mistakes need.
struct Node {
    enum class Type : std::uint8_t { Null, Boolean, Number, String, List, Object };

    Type type = Type::Null;
    int line = 0;
    double number = 0; ///< exact for whole numbers below 2^53; 1 or 0 for a Boolean
    std::string text;  ///< of a String
    std::string key;   ///< within an Object
    std::vector<Node> children;
};

/// Parses strict JSON within the limits above, or throws an Error.
Node parseJson(std::string_view text);
/// The same for a file that a person may have typed, with comments and trailing commas.
Node parseTypedJson(const QByteArray& bytes);

} // namespace nevasca::io
