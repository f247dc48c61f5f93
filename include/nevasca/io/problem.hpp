#pragma once

#include <QString>

#include <stdexcept>
#include <string>
#include <vector>

namespace nevasca::io {

/// Something wrong with a file or a request.
struct Problem {
    std::string code; ///< stable, for programs
    QString cause;    ///< translated, for people
    QString place{};  ///< such as `cards[fox].copies`; may be empty
    int line = 0;     ///< from 1; 0 if unknown

    /// Line, place and cause in one line.
    QString text() const;
};

using Problems = std::vector<Problem>;

/// The one exception that bad input causes in this library. It has at least one problem.
class Error : public std::runtime_error {
public:
    explicit Error(Problems problems);
    explicit Error(Problem problem) : Error(Problems{std::move(problem)}) {}

    const Problems& problems() const { return problems_; }
    const std::string& code() const { return problems_.front().code; }
    /// Every problem, one to a line.
    QString text() const { return QString::fromUtf8(what()); }

private:
    Problems problems_;
};

} // namespace nevasca::io
