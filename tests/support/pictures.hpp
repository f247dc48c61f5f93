#pragma once

#include "support/printing.hpp"

#include <QDir>
#include <QImage>
#include <QTemporaryDir>

namespace nevasca::test {

/// If they differ, it saves both, and a failure says where.
inline Verdict samePicture(const QImage& one, const QImage& other) {
    if (one == other) {
        return {true, "the pictures are the same"};
    }
    QTemporaryDir folder{QDir::temp().filePath("nevasca-pictures-XXXXXX")};
    folder.setAutoRemove(false);
    one.save(folder.filePath("one.png"));
    other.save(folder.filePath("other.png"));
    return {false, "the pictures differ: see " + folder.path().toStdString()};
}

inline Verdict differentPictures(const QImage& one, const QImage& other) {
    return one == other ? Verdict{false, "the pictures are the same"} : Verdict{true, {}};
}

} // namespace nevasca::test
