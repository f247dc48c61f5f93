#pragma once

// The translation contexts of this library. Each is named after its struct, because that is where
// lupdate files a message when it cannot resolve the name. Messages are English unless the program
// installs a translator.
//
// Fill a sentence with a single arg() call if it takes text: chained calls would expand a `%2` in
// it.

#include <QCoreApplication>

namespace nevasca::io {

/// Why a player may not give a command, or take one back.
struct RefusalText {
    Q_DECLARE_TR_FUNCTIONS(RefusalText)
};

/// Why a game cannot start.
struct SetupFaultText {
    Q_DECLARE_TR_FUNCTIONS(SetupFaultText)
};

/// Mistakes in a card pack, for its author.
struct PackText {
    Q_DECLARE_TR_FUNCTIONS(PackText)
};

/// Why a card's picture cannot be drawn.
struct PictureText {
    Q_DECLARE_TR_FUNCTIONS(PictureText)
};

/// Mistakes in the form of any JSON text.
struct JsonText {
    Q_DECLARE_TR_FUNCTIONS(JsonText)
};

/// Why a file cannot be read, written or used.
struct FileText {
    Q_DECLARE_TR_FUNCTIONS(FileText)
};

} // namespace nevasca::io
