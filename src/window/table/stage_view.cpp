#include "window/table/stage_view.hpp"

#include "ui/shapes.hpp"
#include "words/contexts.hpp"
#include "words/narration.hpp"

#include <cmath>

namespace nevasca::window {

using namespace ui;
using play::Stage;

namespace {

QRectF areaForSides(Stage::Kind kind) {
    switch (kind) {
    case Stage::Kind::Test: return {154, 48, 322, 168};
    case Stage::Kind::Turn: return {200, 56, 270, 212};
    case Stage::Kind::Opening: return {12, 76, 464, 208};
    case Stage::Kind::Card:
    case Stage::Kind::Raid:
    case Stage::Kind::Ending: break;
    }
    return {12, 44, 464, 208};
}

} // namespace

class StagePlate : public Control {
public:
    void display(bool lit) { change(lit_, lit); }

protected:
    void paint(QPainter& painter, const QRectF& box) override {
        QRadialGradient light{{box.center().x(), box.height() * 0.35}, box.width() * 0.6};
        light.setStops({{0, lit_ ? colour::storm : colour::faded(colour::night, 0.8)},
                        {1, lit_ ? colour::panel : colour::faded(colour::night, 0.72)}});
        fillBox(painter, box, 18, light);
        strokeBox(painter, box, 18, lit_ ? colour::amber : colour::faded(colour::edge, 0.55),
                  lit_ ? 3.5 : 1.5);
    }

private:
    bool lit_ = false;
};

/// A test's total, as steps that climb toward a flag on the mark.
class Meter : public Drawing {
public:
    Meter() : Drawing([this](QPainter& painter, const QRectF& box) { paint(painter, box); }) {}

    void display(int total, int mark) {
        if (total != total_ || mark != mark_) {
            from_ = std::min(total_, total);
            total_ = total;
            mark_ = mark;
            shown_ = total;
            refresh();
        }
    }
    void climb(double progress) {
        if (progress >= 1) {
            from_ = total_;
        }
        const int reached = qRound(std::lerp(from_, total_, std::min(1.0, progress * 1.3)));
        if (shown_ != reached) {
            shown_ = reached;
            refresh();
        }
    }

private:
    void paint(QPainter& painter, const QRectF& box) const {
        for (int step = 1; step <= mark_; ++step) {
            const QRectF cell = column(box, step - 1, mark_, 3)
                                    .adjusted(0, step == mark_ ? 0 : 8 - 6.0 * step / mark_, 0, 0);
            const bool isReached = step <= shown_;
            fillBox(painter, cell, 6,
                    isReached ? (shown_ >= mark_ ? colour::good : colour::amber)
                              : colour::faded(colour::night, 0.7));
            if (step == mark_) {
                strokeBox(painter, cell, 6, colour::cream, 2.5);
            }
            drawText(painter, cell, QString::number(step),
                     {step == mark_ ? 21 : 14,
                      isReached ? colour::ink : (step == mark_ ? colour::cream : colour::shade),
                      Typeface::Bold});
        }
    }

    int from_ = 0;
    int total_ = 0;
    int shown_ = 0;
    int mark_ = 0;
};

StageView::StageView(Binder& binder)
    : binder_(binder), plate_(add<StagePlate>()), title_(add<Label>(style::heading.orShortened())),
      text_(add<Label>(style::loud)),
      newsHeading_(add<Label>(style::strong.in(colour::amber).aligned(toLeft))),
      news_(add<Label>(style::body.aligned(toTopLeft).orShortened())),
      stakes_(add<Label>(style::heading.in(colour::amber))),
      prompt_(add<Label>(style::body.in(colour::lamplight))), card_(add<ItemView>()),
      meter_(add<Meter>()) {
    plate_->setMinor(true);
    plate_->setCursor(Qt::ArrowCursor);
}

void StageView::display(const play::Scene& scene) {
    plate_->display(scene.light == play::Scene::Light::Spotlight);
    plate_->setAccessibleName(
        QStringList{scene.stage.title, scene.stage.text, scene.stage.stakes, scene.prompt}
            .join(u'\n')
            .trimmed());
    place(plate_, room());
    displayWords(scene);
    displaySides(scene);
}

void StageView::displayWords(const play::Scene& scene) {
    const Stage& stage = scene.stage;
    const bool isCard = stage.kind == Stage::Kind::Card || stage.kind == Stage::Kind::Turn;
    const bool isSetback =
        stage.mood == Stage::Mood::Failure || stage.mood == Stage::Mood::NearMiss;
    title_->setWords(stage.title);
    text_->setWords(stage.kind == Stage::Kind::Turn ? QString{} : stage.text); // the card says it
    newsHeading_->setWords(stage.news.empty() ? QString{} : words::newsHeading(scene.table));
    news_->setWords(stage.news.empty() ? QString{} : "• " + stage.news.join("\n• "));
    place(newsHeading_, {194, 52, extent.width() - 204, 28});
    place(news_, {194, 80, extent.width() - 204, 200});
    // A raid is good for one player and bad for another, so only a test has a colour.
    text_->setColour(stage.kind != Stage::Kind::Test || stage.mood == Stage::Mood::Plain
                         ? colour::cream
                         : (isSetback ? colour::bad : colour::good));
    stakes_->setWords(stage.stakes);
    prompt_->setWords(scene.prompt);
    prompt_->setVisible(stage.stakes.isEmpty() && !scene.choices.empty() &&
                        scene.state != play::State::Throwing);

    const QRectF line{12, 284, extent.width() - 24, 28};
    place(title_, {12, 7, extent.width() - 24, 36});
    if (isCard) {
        place(text_, {196, 52, extent.width() - 210, 216}, 0.95);
    } else {
        place(text_, stage.kind == Stage::Kind::Ending
                         ? line.adjusted(0, -34, 0, 0)
                         : line.translated(0, -30).adjusted(0, 0, 0, 3));
    }
    place(stakes_, line);
    place(prompt_, line);

    card_->setVisible(stage.card.has_value());
    if (stage.card && stage.kind == Stage::Kind::Raid) {
        card_->display(scene.pack, {play::Item::Form::Plate, stage.card});
        place(card_, around({room().center().x(), 112}, {62, 62}));
    } else if (stage.card) {
        card_->display(scene.pack, {play::Item::Form::Card, stage.card});
        place(card_, isCard ? QRectF{20, 44, 168, 232} : QRectF{16, 43, 128, 172});
    }
}

void StageView::displaySides(const play::Scene& scene) {
    const Stage& stage = scene.stage;
    setCount(sides_, stage.sides.size());
    for (int index = 0; index < std::ssize(sides_); ++index) {
        sides_[index]->display(scene, index, binder_);
        sides_[index]->setVisible(stage.news.empty());
        place(sides_[index],
              column(areaForSides(stage.kind), index, static_cast<int>(sides_.size()), 2));
    }
    card_->raise();
    meter_->setVisible(stage.kind == Stage::Kind::Test);
    meter_->display(stage.kind == Stage::Kind::Test ? stage.sides.front().total.value_or(0) : 0,
                    stage.mark);
    place(meter_, {18, 219, extent.width() - 36, 33});
}

void StageView::animate(double progress) {
    meter_->climb(progress);
    for (SideView* side : sides_) {
        side->tumble(progress);
    }
}

QWidget* StageView::widgetAt(const play::Spot& spot) const {
    for (const SideView* side : sides_) {
        if (spot.area == play::Spot::Die) {
            return side->die(spot.index);
        }
        if (spot.area == play::Spot::Bonus && side->seat() == spot.index) {
            return side->bonus(spot.card);
        }
    }
    return card_;
}

QWidget* StageView::plate() const { return plate_; }

} // namespace nevasca::window
