#include "phone/qr_code.hpp"

#include <qrcodegen.hpp>

namespace nevasca::phone {

std::vector<std::vector<bool>> qrCodeOf(const QString& link) {
    constexpr int margin = 4;
    // A screen needs little error correction, and less of it makes the squares larger.
    const auto code =
        qrcodegen::QrCode::encodeText(link.toUtf8().constData(), qrcodegen::QrCode::Ecc::LOW);
    std::vector<std::vector<bool>> rows;
    for (int y = -margin; y < code.getSize() + margin; ++y) {
        std::vector<bool>& row = rows.emplace_back();
        for (int x = -margin; x < code.getSize() + margin; ++x) {
            row.push_back(code.getModule(x, y));
        }
    }
    return rows;
}

} // namespace nevasca::phone
