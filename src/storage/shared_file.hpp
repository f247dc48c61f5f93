#pragma once

#include "io/json/format.hpp"

#include <functional>

namespace nevasca::storage {

/// A small, versioned JSON file that any window may change. A damaged one is set aside; one that
/// is newer, not in UTF-8 or out of reach is never overwritten.
class SharedFile {
public:
    /// Throws an Error if the document is unsound.
    using Reader = std::function<void(const io::Field&)>;

    SharedFile(QString path, std::string format, int version);

    /// Gives the document to `reader`, if there is one. Returns what went wrong, and never throws.
    io::Problems read(const Reader& reader) const;

    /// Like read(), but it changes nothing. Returns false if the file cannot be used.
    bool peek(const Reader& reader) const;

    /// Reads, then writes the members that `writer` returns, with other windows kept out between
    /// the two. Returns any damage that it set aside. Throws an Error if nothing was written.
    io::Problems rewrite(const Reader& reader, const std::function<io::Json()>& writer) const;

    /// The whole file for those members.
    QByteArray bytesOf(const io::Json& members) const;

private:
    void parse(const QByteArray& bytes, const Reader& reader) const;
    void load(const Reader& reader) const;
    io::Problems loadOrSetAside(const Reader& reader) const;

    QString path_;
    std::string format_;
    int version_;
};

} // namespace nevasca::storage
