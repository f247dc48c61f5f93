#pragma once

#include "io/json/field.hpp"

namespace nevasca::io {

/// Gathers problems so that one mistake in a pack does not hide the next.
class Mistakes {
public:
    /// Runs `read`, noting any Error. Returns whether it went well.
    template <class Reader>
    bool attempt(const Reader& read) {
        try {
            read();
            return true;
        } catch (const Error& error) {
            add(error.problems());
            return false;
        }
    }

    void add(const Problems& problems) {
        problems_.insert(problems_.end(), problems.begin(), problems.end());
    }

    const Problems& all() const { return problems_; }

private:
    Problems problems_;
};

} // namespace nevasca::io
