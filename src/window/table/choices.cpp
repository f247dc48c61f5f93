#include "window/table/choices.hpp"

#include "ui/shapes.hpp"

namespace nevasca::window {

using namespace ui;

Choices::Choices(Binder& binder)
    : binder_(binder), ground_(add<Drawing>([](QPainter& painter, const QRectF& box) {
          fillBox(painter, box, 14, colour::faded(colour::night, 0.8));
      })),
      prompt_(add<Label>(style::lead.in(colour::lamplight))) {}

void Choices::display(const play::Scene& scene) {
    prompt_->setWords(scene.choices.empty() ? scene.prompt : QString{});
    ground_->setHidden(prompt_->accessibleName().isEmpty());
    place(ground_, room());
    place(prompt_, room().adjusted(8, 0, -8, 0));
    setCount(buttons_, scene.choices.size());
    const int count = static_cast<int>(buttons_.size());
    for (int index = 0; index < count; ++index) {
        binder_.bindButton(*buttons_[index], scene.choices[index]);
        // Attacker and defender answer from opposite sides, so that no click serves both.
        const bool isAnswer = scene.choices[index].gesture == play::Gesture{rules::Pass{}};
        const int side = scene.table.phase == rules::Phase::Defend ? 1 : 0;
        place(buttons_[index], isAnswer ? column(room().adjusted(40, 0, -40, 0), side, 2, 6)
                                        : column(room(), index, count, 6));
    }
}

} // namespace nevasca::window
