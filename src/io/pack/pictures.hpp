#pragma once

#include <QString>

#include <cstdint>

namespace nevasca::io {

enum class PictureStatus : std::uint8_t { Usable, OutsideFolder, Missing };

/// Also mends a Windows path whose single backslashes JSON took for escapes, as in `art\fox.png`.
QString withForwardSlashes(QString path);

/// `picture` uses forward slashes. Links are followed before judging where it is.
PictureStatus checkPicture(const QString& folder, const QString& picture);

} // namespace nevasca::io
