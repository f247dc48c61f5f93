#pragma once

#include <QString>

#include <vector>

namespace nevasca::phone {

/// The rows of a QR code, true where it is dark, with the light margin that a camera needs.
std::vector<std::vector<bool>> qrCodeOf(const QString& link);

} // namespace nevasca::phone
