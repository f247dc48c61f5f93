#include "window/waiting/waiting.hpp"

#include "ui/shapes.hpp"
#include "words/wording.hpp"

namespace nevasca::window {

using namespace ui;

Waiting::Waiting(Sheet& sheet)
    : sheet_(sheet),
      job_(std::bind_front(&Waiting::fail, this), std::bind_front(&Waiting::progress, this)) {}

void Waiting::fail(const QString& why) {
    failure_ = words::failureOf(why);
    sheet_.rebuild();
    sheet_.host().announce(failure_);
}

void Waiting::progress(double done) {
    done_ = done;
    if (bar_) {
        bar_->refresh();
    }
}

void Waiting::show(const QString& words) {
    const auto drawBar = [this](QPainter& painter, const QRectF& box) {
        fillBox(painter, box, 12, colour::night);
        fillBox(painter, {0, 0, std::max(24.0, box.width() * done_), 24}, 12, colour::amber);
    };
    QBoxLayout& body = sheet_.body();
    body.addStretch();
    if (failure_.isEmpty()) {
        put<Label>(body, style::lead, words);
        bar_ = new Drawing{drawBar, {600, 24}};
        body.addWidget(bar_, 0, Qt::AlignHCenter);
    } else {
        put<Label>(body, style::lead.in(colour::bad), failure_);
    }
    body.addStretch();
}

} // namespace nevasca::window
