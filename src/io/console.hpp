#pragma once

namespace nevasca::io {

/// While it lives, the standard streams carry the same bytes on Windows as elsewhere: UTF-8, with
/// no line ending changed. A program with a window also gets the console that started it.
class Console {
public:
    Console();
    ~Console();
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;

private:
    [[maybe_unused]] unsigned formerCodePage_ = 0;
};

} // namespace nevasca::io
