#pragma once

#include <QColor>
#include <QImage>
#include <QRectF>

class QPainter;

namespace nevasca::ui {

/// The path of a built-in picture, such as `cards/owl`.
QString builtInPicture(const QString& name);

/// Returns a name to give the functions below in place of a path, for a small, verified JPEG or
/// PNG. The decoded image is cached by `id`, so another thread can decode it ahead of time.
QString decodedPhoto(const QString& id, const QByteArray& bytes);

/// The picture, cropped about its middle to fill `pixels`; a stand-in if it cannot be read.
QImage renderPicture(const QString& file, QSize pixels, double cornerRadius = 0);
/// Fills `box` with the picture, rendered once for each size in physical pixels.
void drawPicture(QPainter& painter, const QRectF& box, const QString& file,
                 double cornerRadius = 0);
/// One of the built-in icons, in its own colour unless it is given another.
void drawIcon(QPainter& painter, const QRectF& box, const QString& name, const QColor& tint = {});

} // namespace nevasca::ui
