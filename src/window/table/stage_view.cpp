#include "window/table/stage_view.hpp"

#include "ui/picture.hpp"
#include "ui/shapes.hpp"
#include "words/contexts.hpp"
#include "words/narration.hpp"

#include <cmath>

namespace nevasca::window {

using namespace ui;
using play::Stage;

namespace {

/// What the title above and the two lines below leave of the stage.
QRectF bodyOf(const QRectF& stage) { return stage.adjusted(12, 46, -12, -66); }

QRectF placeOfLargeCard(const QRectF& body) {
    const double height = std::min(body.height() + 26, 320.0);
    return {body.left() + 6, body.center().y() + 11 - height / 2, height * 0.72, height};
}

QRectF areaForSides(const Stage& stage, const QRectF& body) {
    switch (stage.kind) {
    case Stage::Kind::Test: return body.adjusted(4, 0, -4, -37);
    case Stage::Kind::Turn:
        return stage.news.empty() ? around(body.center() - QPointF{0, 8},
                                           {230, std::min(body.height() - 16, 250.0)})
                                  : QRectF{body.left(), body.top() + 10, 142, 152};
    case Stage::Kind::Raid:
        return around(body.center(), {body.width(), body.height() < 300 ? 208 : body.height()});
    case Stage::Kind::Card:
    case Stage::Kind::Curtain:
    case Stage::Kind::Opening:
    case Stage::Kind::Ending: break;
    }
    return around(body.center(), {body.width(), 208});
}

/// Each side of a raid stands toward its own cabin.
bool isMirrored(const play::Scene& scene) {
    const std::vector<Stage::Side>& sides = scene.stage.sides;
    return scene.stage.kind == Stage::Kind::Raid && isOnRight(sides[0].seat, scene.table.players) &&
           !isOnRight(sides[1].seat, scene.table.players);
}

} // namespace

class StagePlate : public Control {
public:
    void display(play::Scene::Light light) { change(light_, light); }

protected:
    void paint(QPainter& painter, const QRectF& box) override {
        const bool isLit = light_ == play::Scene::Light::Spotlight;
        const bool isPrivate = light_ == play::Scene::Light::Private;
        QRadialGradient light{{box.center().x(), box.height() * 0.35}, box.width() * 0.6};
        light.setStops({{0, isLit ? colour::storm : colour::faded(colour::night, 0.86)},
                        {1, isLit ? colour::panel : colour::faded(colour::night, 0.8)}});
        fillBox(painter, box, 18, light);
        strokeBox(painter, box, 18,
                  isPrivate ? colour::bad : colour::faded(colour::edge, isLit ? 1 : 0.55),
                  isLit || isPrivate ? 3.5 : 1.5);
    }

private:
    play::Scene::Light light_{};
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
                    isReached ? (shown_ >= mark_ ? colour::good : colour::ice)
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
      newsHeading_(add<Label>(style::strong.in(colour::ice).aligned(toLeft))),
      news_(add<Label>(style::lead.aligned(toTopLeft).orShortened())),
      stakes_(add<Label>(style::heading.in(colour::lamplight))),
      prompt_(add<Label>(style::body.in(colour::ice))), card_(add<ItemView>()),
      meter_(add<Meter>()), curtain_(add<Drawing>([](QPainter& painter, const QRectF& box) {
          fillBox(painter, box, box.width() / 2, colour::red);
          drawIcon(painter, inset(box, box.width() * 0.16), "hide");
      })) {
    plate_->setMinor(true);
    plate_->setCursor(Qt::ArrowCursor);
}

void StageView::display(const play::Scene& scene, const QString& prompt) {
    plate_->display(scene.light);
    plate_->setAccessibleName(
        QStringList{scene.stage.title, scene.stage.text, scene.stage.stakes, scene.prompt}
            .join(u'\n')
            .trimmed());
    place(plate_, room());
    const double curtain = std::min(bodyOf(room()).height() - 16, 220.0);
    place(curtain_, around(bodyOf(room()).center(), {curtain, curtain}));
    curtain_->setVisible(scene.stage.kind == Stage::Kind::Curtain);
    displayWords(scene, prompt);
    displaySides(scene);
    displayCard(scene);
}

void StageView::displayWords(const play::Scene& scene, const QString& prompt) {
    const Stage& stage = scene.stage;
    const bool isSetback =
        stage.mood == Stage::Mood::Failure || stage.mood == Stage::Mood::NearMiss;
    title_->setWords(stage.title);
    text_->setWords(stage.text);
    text_->setMayShorten(stage.kind == Stage::Kind::Turn ||
                         stage.kind == Stage::Kind::Card); // a pack's own text
    newsHeading_->setWords(stage.news.empty() ? QString{} : words::newsHeading(scene.table));
    news_->setWords(stage.news.empty() ? QString{} : "• " + stage.news.join("\n• "));
    // A raid is good for one player and bad for another, so only a test has a colour.
    text_->setColour(stage.kind != Stage::Kind::Test || stage.mood == Stage::Mood::Plain
                         ? colour::cream
                         : (isSetback ? colour::bad : colour::good));
    stakes_->setWords(stage.stakes);
    prompt_->setWords(stage.stakes.isEmpty() ? prompt : QString{});

    const QRectF body = bodyOf(room());
    const QRectF lastLine{body.left(), room().bottom() - 34, body.width(), 28};
    const bool hasLastLine = !stage.stakes.isEmpty() || !prompt.isEmpty();
    place(title_, {body.left(), 7, body.width(), 36});
    place(newsHeading_, {162, body.top() + 2, body.right() - 162, 28});
    place(news_, {QPointF{162, body.top() + 30}, body.bottomRight() - QPointF{0, 12}});
    if (stage.kind == Stage::Kind::Card) {
        place(text_, body.adjusted(placeOfLargeCard(body).right(), 0, 0, 0), 0.95);
    } else if (stage.kind == Stage::Kind::Turn) { // the Blizzard's story, in a lower voice
        text_->setColour(colour::shade);
        place(text_, {body.left(), body.bottom() - 12, body.width(), hasLastLine ? 44.0 : 70.0},
              0.78);
    } else {
        place(text_,
              {body.bottomLeft(), hasLastLine ? lastLine.topRight() : lastLine.bottomRight()});
    }
    place(stakes_, lastLine);
    place(prompt_, lastLine);
}

void StageView::displayCard(const play::Scene& scene) {
    using enum play::Item::Form;
    const Stage& stage = scene.stage;
    card_->setVisible(stage.card.has_value());
    if (!stage.card) {
        return;
    }
    const QRectF sides = areaForSides(stage, bodyOf(room()));
    QRectF box = placeOfLargeCard(bodyOf(room()));
    play::Item::Form form = Card;
    if (stage.kind == Stage::Kind::Card && stage.text.isEmpty()) {
        box = around({room().center().x(), box.center().y()}, box.size());
    } else if (stage.kind == Stage::Kind::Raid) {
        box = around({room().center().x(), sides.top() + 66}, {62, 62});
        form = Plate;
    } else if (stage.kind == Stage::Kind::Test) {
        box = sides_.front()->freeCorner().translated(sides.topLeft());
        form = box.height() < 140 ? Token : Card;
    }
    card_->display(scene.pack, {form, stage.card});
    place(card_, box);
    card_->raise();
}

void StageView::displaySides(const play::Scene& scene) {
    const Stage& stage = scene.stage;
    const QRectF body = bodyOf(room());
    const int count = static_cast<int>(stage.sides.size());
    setCount(sides_, count);
    for (int index = 0; index < count; ++index) {
        const int position = isMirrored(scene) ? 1 - index : index;
        sides_[index]->display(scene, index, stage.kind == Stage::Kind::Raid && position == 1,
                               binder_);
        place(sides_[index], column(areaForSides(stage, body), position, count, 2));
    }
    meter_->setVisible(stage.kind == Stage::Kind::Test);
    meter_->display(stage.kind == Stage::Kind::Test ? stage.sides.front().total.value_or(0) : 0,
                    stage.mark);
    place(meter_, {18, body.bottom() - 33, breadth - 36, 33});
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
