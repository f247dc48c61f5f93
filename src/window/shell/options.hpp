#pragma once

#include <QStringList>

#include <cstdint>
#include <optional>

namespace nevasca::window {

/// What the command line asks for.
struct Options {
    QString file;
    QString language;
    QString phones; ///< the address to listen on
    std::optional<int> players;
    std::optional<std::uint64_t> seed;

    QString reply; ///< the help or the version: print it and stop
    QString error; ///< print it and fail
};

Options readOptions(const QStringList& arguments);

} // namespace nevasca::window
