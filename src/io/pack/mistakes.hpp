#pragma once

#include "io/json/field.hpp"

#include <map>

namespace nevasca::io {

inline constexpr std::size_t maxListedMistakes = 200;

/// Collects problems so that one mistake in a pack does not hide the next.
class Mistakes {
public:
    /// Runs `read`, noting any Error, and returns whether it went well. Once there are more
    /// mistakes than can be listed, it reads no further.
    template <class Reader>
    bool attempt(const Reader& read) {
        if (errors_.size() > maxListedMistakes) {
            return false;
        }
        try {
            read();
            return true;
        } catch (const Error& error) {
            add(error.problems());
            return false;
        }
    }

    void add(const Problems& problems);
    /// Notes each unknown or repeated key. One that is only misspelt is not also listed as missing.
    void checkKeys(const Field& object, Words known);
    /// Notes something that leaves the pack usable.
    void warn(const Field& field, const QString& cause);

    std::size_t count() const { return errors_.size(); }
    const Problems& warnings() const { return warnings_; }
    /// The Error lists the mistakes in the order of the file, then the warnings.
    void throwIfAny() const;

private:
    std::multimap<int, Problem> errors_; // by line, then in the order found
    Problems warnings_;
    Problems implied_; // by a mistake that is listed
};

} // namespace nevasca::io
