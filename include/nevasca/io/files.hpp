#pragma once

#include <QByteArray>
#include <QString>

namespace nevasca::io {

/// Throws an Error for anything but a readable, ordinary file of at most `maxBytes`.
QByteArray readFile(const QString& path, qsizetype maxBytes);

/// After a kill or a power cut, the file is either as it was or holds all of `bytes`.
/// Throws an Error, leaving it as it was.
void replaceFile(const QString& path, const QByteArray& bytes);

} // namespace nevasca::io
