#include "window/table/owl_band.hpp"

#include "ui/picture.hpp"
#include "ui/shapes.hpp"
#include "words/contexts.hpp"

namespace nevasca::window {

using namespace ui;

OwlBand::OwlBand(Binder& binder, const RunMenuOption& run)
    : binder_(binder), text_(add<Label>(style::lead.in(colour::ink).aligned(toLeft))),
      back_(add<Button>(QString{}, [run] { run(MenuOption::EndTryOut); })) {}

double OwlBand::heightFor(const play::Scene& scene) const {
    if (!scene.lesson && !scene.exercise) {
        return 0;
    }
    return (isPortrait(this) ? (scene.exercise ? 130 : 88) : 62) * textGrowth();
}

void OwlBand::display(const play::Scene& scene) {
    const std::optional<play::ExerciseScene>& exercise = scene.exercise;
    setVisible(scene.lesson || exercise);
    if (scene.lesson) {
        text_->setWords(scene.lesson->text);
        if (progress_ != scene.lesson->progress) {
            progress_ = scene.lesson->progress;
            update();
        }
    } else if (exercise) {
        text_->setWords(exercise->text);
    }
    binder_.bindButton(*showBest_, exercise ? std::optional{exercise->showBest} : std::nullopt);
    binder_.bindButton(*playOn_, exercise ? std::optional{exercise->playOn} : std::nullopt);
    back_->setLabel(ResultsText::tr("Back"));
    back_->setVisible(exercise.has_value());
    arrange();
}

void OwlBand::arrange() {
    QRectF words = room().adjusted(room().height() + 6, 0, -10, -4);
    const QRectF buttons{room().right() - 428, room().bottom() - 55, 420, 48};
    if (!back_->isHidden() && isPortrait(this)) {
        words.setBottom(buttons.top());
    } else if (!back_->isHidden()) {
        words.setRight(buttons.left() - 8);
    }
    place(text_, words);
    place(showBest_, {buttons.left(), buttons.top(), 170, 48});
    place(playOn_, {buttons.left() + 176, buttons.top(), 138, 48});
    place(back_, {buttons.left() + 320, buttons.top(), 100, 48});
}

void OwlBand::paint(QPainter& painter, const QRectF& box) {
    painter.fillRect(box, colour::cream);
    painter.fillRect(QRectF{0, box.bottom() - 4, box.width() * progress_, 4}, colour::green);
    drawPicture(painter, {8, 4, box.height() - 12, box.height() - 12}, builtInPicture("cards/owl"),
                12);
}

} // namespace nevasca::window
