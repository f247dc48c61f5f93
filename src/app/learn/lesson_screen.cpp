#include "app/learn/lesson_screen.hpp"

#include "app/look/art.hpp"
#include "app/look/shapes.hpp"
#include "io/tr.hpp"

#include <QPainter>

namespace nevasca::app {

/// The speech bubble, where a third player's cabin would be.
class Coach : public Panel {
public:
    explicit Coach(std::function<void()> leave)
        : text_(add<Label>({18, 12, 340, 164}, Line{},
                           TextStyle{21, colour::ink, Typeface::Text, toLeft})),
          leave_(add<Button>({186, 182, 176, 38})) {
        add<Picture>({14, 178, 44, 44}, artFile("cards/owl"), 22);
        text_->setObjectName("coach");
        leave_->setObjectName("leave");
        leave_->setRepeatable(true);
        leave_->onClick(std::move(leave));
    }

    void say(const QString& text) {
        text_->setLine(text);
        leave_->setLabel(Tr::tr("Leave the lesson"));
    }

    void showProgress(double progress) {
        progress_ = progress;
        update();
    }

protected:
    void paint(QPainter& painter, const QRectF& box) override {
        fillBox(painter, inset(box, 3), 18, colour::cream);
        strokeBox(painter, inset(box, 3), 18, colour::wood, 3);
        fillBox(painter, {68, 195, 106, 10}, 5, colour::paleWood);
        fillBox(painter, {68, 195, 10 + 96 * progress_, 10}, 5, colour::green);
    }

private:
    Label* text_;
    Button* leave_;
    double progress_ = 0;
};

namespace {

constexpr QMarginsF pointerMargins{7, 40, 7, 7};

/// A ring around the thing to touch, with an arrow above it.
class Pointer : public QWidget {
public:
    Pointer() { setAttribute(Qt::WA_TransparentForMouseEvents); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter{this};
        const QRectF ring = inset(beginDesign(painter, this).marginsRemoved(pointerMargins), -6);
        strokeBox(painter, ring, 16, colour::night, 7);
        strokeBox(painter, inset(ring, 1.5), 15, colour::good, 4);
        painter.translate(ring.center().x(), ring.top() + 6);
        painter.setPen(QPen{colour::night, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin});
        painter.setBrush(colour::good);
        painter.drawPolygon(
            QPolygonF{{{0, 0}, {-19, -21}, {-8, -21}, {-8, -37}, {8, -37}, {8, -21}, {19, -21}}});
    }
};

} // namespace

LessonScreen::LessonScreen(Household& household)
    : PlayScreen(household, std::make_shared<Session>(lessonMatch(), nullptr)),
      coach_(add<Coach>({}, [this] { emit left(); })), pointer_(add<Pointer>({})) {
    neighbourPause_.setSingleShot(true);
    connect(&neighbourPause_, &QTimer::timeout, this, [this] {
        if (isEnabled()) {
            play(step()->command);
        }
    });
}

std::optional<LessonStep> LessonScreen::step() const {
    const std::vector<LessonStep> script = lessonScript();
    const std::size_t done = session().match().game.record().moves.size();
    return done < script.size() ? std::optional{script[done]} : std::nullopt;
}

void LessonScreen::request(const rules::Command& command) {
    if (const auto due = step(); due && due->command == command) {
        PlayScreen::request(command);
    } else if (due) {
        firstFocus()->setFocus(); // for those who cannot see the arrow
        Host::of(this)->notify(Tr::tr("That works in a real game. For now, follow the arrow."));
    }
}

QString LessonScreen::prompt() const {
    const auto due = step();
    return due ? due->text : QString{};
}

void LessonScreen::moveComputer() {
    const bool draws = std::holds_alternative<rules::Draw>(step()->command);
    neighbourPause_.start(qRound((draws ? 500 : 2200) * household().pace()));
}

Piece* LessonScreen::pointedAt() const {
    const auto due = step();
    return due && !isMoving() && session().scene().personDecides() ? nextPieceFor(due->command)
                                                                   : nullptr;
}

QWidget* LessonScreen::firstFocus() {
    Piece* target = pointedAt();
    return target != nullptr ? target : PlayScreen::firstFocus();
}

void LessonScreen::refresh() {
    PlayScreen::refresh();
    point();
    const auto due = step();
    if (due && !isMoving()) { // not before the dice have told their part
        coach_->say(due->text);
        coach_->showProgress(static_cast<double>(session().match().game.record().moves.size()) /
                             static_cast<double>(lessonScript().size()));
    }
}

void LessonScreen::point() {
    Piece* target = pointedAt();
    pointer_->setVisible(target != nullptr);
    if (target != nullptr) {
        place(pointer_, boundsOf(target).marginsAdded(pointerMargins));
        if (target != lastPointedAt_ && isEnabled()) {
            target->setFocus();
        }
    }
    lastPointedAt_ = target;
}

void LessonScreen::arrange() {
    PlayScreen::arrange();
    place(coach_, board().corner(0));
    point();
}

} // namespace nevasca::app
