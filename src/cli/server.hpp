#pragma once

#include "io/json/format.hpp"

#include <nevasca/io/match.hpp>

#include <iosfwd>

namespace nevasca::cli {

inline constexpr std::size_t maxLineBytes = std::size_t{1024} * 1024;

/// Serves the JSON protocol of docs/protocol.md.
class Server {
public:
    /// One line of JSON, with no line break. A refusal leaves the game as it was.
    std::string answer(std::string_view line);

    /// Answers each line until the input ends.
    void serve(std::istream& input, std::ostream& output);

private:
    io::Json dispatch(const io::Field& request);
    io::Json newGame(const io::Field& request);
    io::Json command(const io::Field& request);
    io::Json undo(const io::Field& request);
    io::Json load(const io::Field& request);
    io::Json save(const io::Field& request);
    io::Json view(const io::Field& request);
    io::Json suggest(const io::Field& request);
    io::Json rank(const io::Field& request);

    /// The state, the legal commands and the events from `firstEvent` on.
    io::Json position(std::size_t firstEvent);
    io::Match& match();

    std::optional<io::Match> match_;
};

} // namespace nevasca::cli
