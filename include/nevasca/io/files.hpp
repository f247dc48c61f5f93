#pragma once

#include <nevasca/io/problem.hpp>

#include <QByteArray>
#include <QString>

#include <limits>

namespace nevasca::io {

/// Throws an Error for anything but a readable, ordinary file of at most `maxBytes`. With
/// `wantedBytes`, it reads only that many.
QByteArray readFile(const QString& path, qsizetype maxBytes,
                    qsizetype wantedBytes = std::numeric_limits<qsizetype>::max());

/// After a kill or a power cut, the file is either as it was or holds all of `bytes`.
/// Throws an Error, leaving it as it was.
void replaceFile(const QString& path, const QByteArray& bytes);

/// Says in plain words why `path` could not be written. If nothing is wrong with its folder and the
/// system gave no other reason, the disk is full.
Error writeError(const QString& path, const QString& systemReason = {});

} // namespace nevasca::io
