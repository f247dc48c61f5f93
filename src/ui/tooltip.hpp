#pragma once

#include "ui/control.hpp"

#include <QPointer>
#include <QTimer>

namespace nevasca::ui {

/// A control's explanation, beside it. Unlike Qt's tooltip it is plain text, follows the keyboard,
/// and vanishes with its control.
class Tooltip : public QWidget {
public:
    explicit Tooltip(Panel& window);

    /// Keeps the tooltips of the controls in `area` inside that area.
    static void confineTo(QWidget& area, bool confined);

    void showSoon(const Control* control);
    void showNow(const Control* control);
    /// Keeps up with a control that has changed, if that is the one shown.
    void follow(const Control* control);
    /// Closes, if that is the control shown.
    void forget(const Control* control);
    void dismiss();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void present();

    Panel& window_;
    QPointer<const Control> control_;
    QTimer delay_;
};

} // namespace nevasca::ui
