#include "ui/banner.hpp"

#include "ui/shapes.hpp"

#include <QEvent>

namespace nevasca::ui {

Banner::Banner(Window& window)
    : window_(window), message_(add<Label>(style::strong.in(colour::ink).aligned(toLeft))) {
    setParent(&window);
    setAttribute(Qt::WA_NoMousePropagation);
    window.installEventFilter(this);
}

void Banner::display(const QString& message, const std::vector<Answer>& answers) {
    if (message != message_->accessibleName() && !message.isEmpty()) {
        window_.announce(message);
    }
    message_->setWords(message);
    setCount(buttons_, answers.size());
    for (std::size_t index = 0; index < answers.size(); ++index) {
        buttons_[index]->setLabel(answers[index].label);
        buttons_[index]->onClick(answers[index].action);
        buttons_[index]->moveName = answers[index].label;
    }
    setHidden(message.isEmpty());
    keepInView();
}

void Banner::keepInView() {
    window_.place(this, {6, 4, std::min(880.0, window_.room().width() - 12), 64 * textGrowth()});
    raise();
}

bool Banner::eventFilter(QObject* /*window*/, QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::ChildAdded) {
        QMetaObject::invokeMethod(this, &Banner::keepInView, Qt::QueuedConnection);
    }
    return false;
}

void Banner::arrange() {
    const int count = static_cast<int>(buttons_.size());
    QRectF answers = inset(room(), 7);
    answers.setLeft(answers.right() - 190 * count);
    place(message_, {12, 2, answers.left() - 16, room().height() - 4});
    for (int index = 0; index < count; ++index) {
        place(buttons_[index], column(answers, index, count, 6));
    }
}

void Banner::paint(QPainter& painter, const QRectF& box) {
    fillBox(painter, box, 12, colour::cream);
}

} // namespace nevasca::ui
