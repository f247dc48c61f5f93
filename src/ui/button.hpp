#pragma once

#include "ui/control.hpp"

namespace nevasca::ui {

class Button : public Control {
public:
    enum Role : std::uint8_t { Plain, Primary, Notice, Alarm };

    explicit Button(const QString& label = {}, std::function<void()> action = {},
                    Role role = Plain);

    /// `detail` is a second, smaller line.
    void setLabel(const QString& label, const QString& detail = {});
    void setIconName(const QString& icon) { change(icon_, icon); }
    void setRole(Role role) { change(role_, role); }
    const QString& label() const { return label_; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    QRectF blankPart(const QRectF& box) const override;

protected:
    void paint(QPainter& painter, const QRectF& box) override;

private:
    QString label_;
    QString detail_;
    QString icon_;
    Role role_;
};

} // namespace nevasca::ui
