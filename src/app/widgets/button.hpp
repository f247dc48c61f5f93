#pragma once

#include "app/widgets/piece.hpp"

namespace nevasca::app {

class Button : public Piece {
public:
    enum Role : std::uint8_t { Plain, Primary, Notice };

    explicit Button(const QString& label = {}, Role role = Plain);

    /// `detail` is a second, smaller line.
    void setLabel(const QString& label, const QString& detail = {});
    void setRole(Role role) { change(role_, role); }
    const QString& label() const { return label_; }
    /// What a button of that height needs to show its label at full size, on one line.
    double widthForLabel(double height) const;

protected:
    void paint(QPainter& painter, const QRectF& box) override;

private:
    QString label_;
    QString detail_;
    Role role_;
};

} // namespace nevasca::app
