#pragma once

#include "ui/paint_cache.hpp"
#include "ui/text.hpp"

#include <QLabel>

namespace nevasca::ui {

/// Plain text. A layout gives it the height that it needs; placed by hand, it fits itself to its
/// box.
class Label : public QLabel {
public:
    explicit Label(const TextStyle& style = {}, const QString& words = {});

    /// Not setText(): screen readers would lose each "&" of a name as a mnemonic.
    void setWords(const QString& words);
    void setMayShorten(bool mayShorten) { style_.mayShorten = mayShorten; }
    void setColour(const QColor& colour);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override {
        return {std::min(sizeHint().width(), qRound(120 * unitOf(this))), 1};
    }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    TextStyle style_;
    PaintCache painted_;
};

/// Whatever a function paints, as decoration.
class Drawing : public QWidget {
public:
    using Painter = std::function<void(QPainter&, const QRectF&)>;

    /// `size` is its size hint. A width of 0 takes all the available width.
    explicit Drawing(Painter painter, QSizeF size = {0, 0});
    Drawing(const QString& file, QSizeF size, double cornerRadius);

    QSize sizeHint() const override { return (size_ * unitOf(this)).toSize(); }
    /// For when the function would paint something else.
    void refresh() { painted_.discard(this); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Painter painter_;
    QSizeF size_;
    PaintCache painted_;
};

/// A picture that covers its whole area. It is too large for the shared cache, so it keeps its own.
class Backdrop : public QWidget {
public:
    Backdrop() { setAttribute(Qt::WA_OpaquePaintEvent); }
    void setPicture(const QString& file);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString file_;
    QPixmap rendered_;
};

} // namespace nevasca::ui
