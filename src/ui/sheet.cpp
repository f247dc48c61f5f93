#include "ui/sheet.hpp"

#include "ui/focus.hpp"
#include "ui/shapes.hpp"
#include "ui/text_view.hpp"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QScrollBar>

namespace nevasca::ui {

ScrollArea::ScrollArea(QWidget* content, double unit) {
    setFocusPolicy(Qt::NoFocus);
    setWidget(content);
    content->setAutoFillBackground(false);
    styleScrollArea(*this, unit);
}

void ScrollArea::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_PageUp || event->key() == Qt::Key_PageDown) {
        QScrollArea::keyPressEvent(event);
    } else {
        event->ignore();
    }
}

void Sheet::rebuild() {
    if (Window::of(this) == nullptr) {
        return;
    }
    const qsizetype focused = focusableIn(this).indexOf(window()->focusWidget());
    if (frame_ != nullptr) {
        retire(frame_);
    }
    builtAtUnit_ = unitOf(this);
    frame_ = new QWidget{this};
    auto* whole = new QVBoxLayout{frame_};
    whole->setContentsMargins(pixels(22), pixels(24), pixels(22), pixels(18));
    whole->setSpacing(pixels(10));
    whole->setSizeConstraint(QLayout::SetNoConstraint);

    auto* header = nest<QHBoxLayout>(*whole);
    auto* title = new Label{style::title.in(colour::amber).aligned(toLeft)};
    header->addWidget(title, 1);
    top_ = nest<QVBoxLayout>(*whole, 10);
    auto* content = new QWidget;
    body_ = new QVBoxLayout{content};
    body_->setContentsMargins(0, 0, pixels(4), 0);
    body_->setSpacing(pixels(10));
    scroller_ = put<ScrollArea>(*whole, content, builtAtUnit_);
    scroller_->setWidgetResizable(true);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    whole->setStretchFactor(scroller_, 1);
    footer_ = nest<QHBoxLayout>(*whole, 10);

    title->setWords(build());
    if (accessibleName().isEmpty()) {
        setAccessibleName(title->accessibleName());
    }
    close_ =
        put<Button>(*header, QCoreApplication::translate("Sheet", "Close"), [this] { escape(); });
    close_->setObjectName("close");
    frame_->show();
    fit();
    content->installEventFilter(this);
    if (const QWidgetList stops = focusableIn(this); focused >= 0) {
        stops.value(focused, stops.back())->setFocus();
    }
}

void Sheet::rebuildInPlace() {
    const int scrolled = scroller_->verticalScrollBar()->value();
    rebuild();
    scroller_->verticalScrollBar()->setValue(scrolled);
}

void Sheet::fit() {
    const QSize most = size() - QSize{pixels(24), pixels(24)};
    const int width = std::min(most.width(), pixels(size_.width() * (1 + textGrowth()) / 2));
    frame_->resize(width, most.height());
    frame_->layout()->activate();
    frame_->layout()->setGeometry(frame_->rect()); // a hidden widget is not told of its new size
    const int trim = most.height() - scroller_->height();
    const int needed = body_->hasHeightForWidth() ? body_->heightForWidth(scroller_->width())
                                                  : body_->sizeHint().height();
    const int height = std::min(most.height(), std::max(trim + needed + 1, pixels(size_.height())));
    frame_->setGeometry((this->width() - width) / 2, (this->height() - height + pixels(6)) / 2,
                        width, height);
    update();
}

void Sheet::arrange() {
    if (frame_ != nullptr) {
        if (builtAtUnit_ == unitOf(this)) {
            fit();
        } else {
            rebuild();
        }
    }
}

bool Sheet::eventFilter(QObject* /*content*/, QEvent* event) {
    // It grows with its content, but does not shrink under the pointer.
    if (event->type() == QEvent::LayoutRequest) {
        size_.setHeight(std::max(size_.height(), frame_->height() / unitOf(this)));
        fit();
    }
    return false;
}

bool Sheet::escape() {
    host().closeSheet(this);
    return true;
}

QWidget* Sheet::firstFocus() {
    QWidget* first = nextStop(this, nullptr, true);
    return first != nullptr ? first : close_;
}

void Sheet::paint(QPainter& painter, const QRectF& box) {
    const QRectF plate = boundsOf(frame_);
    painter.fillRect(box, colour::faded(colour::night, 0.66));
    drawPlate(painter, plate);
    drawSnowCap(painter, {plate.left() - 5, plate.top() - 9, plate.width() + 10, 26});
}

MessageSheet::MessageSheet(QString title, QString picture, QStringList paragraphs,
                           std::vector<Answer> answers)
    : Sheet({picture.isEmpty() ? 920.0 : 740.0, 0}), title_(std::move(title)),
      picture_(std::move(picture)), paragraphs_(std::move(paragraphs)),
      answers_(std::move(answers)) {
    setAccessibleName(title_ + ". " + paragraphs_.join(u'\n'));
}

QString MessageSheet::build() {
    auto* row = nest<QHBoxLayout>(body(), 22);
    if (!picture_.isEmpty()) {
        put<Drawing>(*row, picture_, QSizeF{140, 140}, 18);
    }
    auto* column = nest<QVBoxLayout>(*row, 8, 1);
    for (const QString& paragraph : paragraphs_) {
        put<Label>(*column, style::body.aligned(toLeft), paragraph);
    }
    for (const Answer& answer : answers_) {
        const auto choose = [this, action = answer.action] {
            host().closeSheet(this);
            if (action) {
                action();
            }
        };
        put<Button>(footer(), answer.label, choose,
                    footer().isEmpty() ? Button::Primary : Button::Plain);
    }
    return title_;
}

} // namespace nevasca::ui
