#include "app/widgets/sheet.hpp"

#include "app/look/shapes.hpp"
#include "app/widgets/focus.hpp"
#include "io/tr.hpp"

#include <QPainter>

namespace nevasca::app {
namespace {

constexpr QMarginsF sheetMargins{26, 76, 26, 22};

} // namespace

Sheet::Sheet(const QString& title, QSizeF size)
    : size_(size),
      title_(add<Label>({}, Line{}, TextStyle{28, colour::amber, Typeface::Title, toLeft})),
      body_(add<Panel>({{}, size})), close_(add<Button>({})) {
    close_->setObjectName("close");
    close_->onClick([this] { host().closeSheet(); });
    setTitle(title);
}

void Sheet::setTitle(const QString& title) {
    title_->setLine(title);
    setAccessibleName(title);
    close_->setLabel(Tr::tr("Close"));
}

QWidget* Sheet::firstFocus() {
    QWidget* first = nextStop(body_, nullptr, true);
    return first != nullptr ? first : close_;
}

Button* Sheet::addButton(const QRectF& box, const char* name, const QString& label,
                         std::function<void()> action, Button::Role role) {
    auto* button = body_->add<Button>(box, label, role);
    button->setObjectName(name);
    button->onClick(std::move(action));
    return button;
}

QRectF Sheet::plate() const { return around(room().center(), size_.grownBy(sheetMargins)); }

void Sheet::arrange() {
    const QRectF content = plate().marginsRemoved(sheetMargins);
    place(body_, content);
    place(title_, {content.left() - titleOverhang, content.top() - 52, content.width() - 104, 42});
    place(close_, {content.right() - 96, content.top() - 50, 96, 38});
}

void Sheet::paint(QPainter& painter, const QRectF& box) {
    painter.fillRect(box, colour::faded(colour::night, 0.66));
    drawPlate(painter, plate());
    drawSnowCap(painter, {plate().left() - 5, plate().top() - 9, plate().width() + 10, 26});
}

} // namespace nevasca::app
