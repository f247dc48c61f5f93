// A photo on its way to a card: reading it, framing it, and keeping it to be framed again.
#pragma once

#include "storage/folders.hpp"
#include "window/workshop/draft.hpp"

#include <QImage>

#include <atomic>

namespace nevasca::window {

/// A picture as it was dropped, pasted or picked: a path, the bytes of a file, or pixels.
using OfferedPicture = std::variant<QString, QByteArray, QImage>;

/// A whole photo, and the square of it that a card shows.
struct FramedPhoto {
    QByteArray whole{}; ///< as it is kept, before any turn
    QImage photo{};
    int turns = 0;
    QPointF centre{0.5, 0.5}; ///< in fractions of the photo
    double zoom = 1;          ///< 1 is the largest square that the photo fills

    /// The entry's kept photo or, failing that, its picture. It has no photo if there is neither.
    static FramedPhoto of(const DraftEntry& entry, const storage::Folders& folders);

    /// The zoom at which all of the photo fits.
    double leastZoom() const;
    /// In the photo's pixels. It reaches beyond the photo when the zoom is below 1.
    QRectF square() const;
    /// By fractions of the square, as far as the photo goes.
    void move(QPointF by);
    void turn();
    /// The square, no larger than the size that the game stores.
    QImage result() const;
    /// Makes result() the picture of an entry, and keeps the whole photo outside the pack.
    void putOn(Draft& draft, std::size_t entry, const storage::Folders& folders) const;
};

/// The photo, or a sentence that says why it cannot be used. Keep it off the window's thread.
std::variant<FramedPhoto, QString> readPhoto(const OfferedPicture& offered,
                                             const std::atomic<bool>& cancel);

} // namespace nevasca::window
