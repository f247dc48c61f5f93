#include "window/replay/replay_screen.hpp"

#include "art/cards.hpp"
#include "ui/shapes.hpp"
#include "window/table/hand_bar.hpp"
#include "words/contexts.hpp"

namespace nevasca::window {

using namespace ui;

ReplayScreen::ReplayScreen(const io::Match& match, std::size_t moment, std::size_t last,
                           std::optional<bots::Review>& review, play::Clock& clock,
                           Preferences& preferences, const RunMenuOption& run,
                           const std::function<void(std::size_t)>& tryOut)
    : game_(match, play::GameController::Start::Replay, clock), preferences_(preferences),
      autoplay_(clock),
      table_(
          add<TableView>(game_, preferences, std::vector{MenuOption::Log, MenuOption::Rules}, run)),
      ground_(table_->add<Drawing>([](QPainter& painter, const QRectF& box) {
          drawHandBarGround(painter, box, colour::edge);
      })),
      previous_(addControl("previous",
                           [this] {
                               setPlaying(false);
                               slider_->setValue(slider_->value() - 1);
                           })),
      playPause_(addControl("resume", [this] { setPlaying(!playing_); })),
      next_(addControl("next",
                       [this] {
                           setPlaying(false);
                           stepForwards();
                       })),
      slider_(table_->add<Slider>(static_cast<int>(last))),
      tryOut_(addControl("dice", [this, tryOut] { tryOut(slider_->value()); })),
      leave_(addControl("back", [this] { escape(); })),
      position_(table_->add<Label>(style::note.in(colour::ice))),
      note_(table_->add<Label>(style::body.in(colour::shade))) {
    game_.seek(moment, false);
    const auto openHands = std::ssize(game_.scene().openHands);
    tryOut_->setVisible(openHands > 0);
    for (rules::Seat seat = 0; seat < openHands; ++seat) {
        hands_.emplace_back(table_->add<Drawing>([seat](QPainter& painter, const QRectF& box) {
            art::drawSeal(painter, box, seat);
        }),
                            table_->add<ItemGrid>(QSizeF{42, 50}, Qt::AlignLeft));
        hands_.back().second->setAccessibleName(words::Wording{match}.name(seat));
    }
    if (openHands > 0) {
        analysis_ = table_->add<AnalysisRow>(match, review, [this](std::size_t mistake) {
            setPlaying(false);
            slider_->setValue(static_cast<int>(mistake));
        });
    }
    table_->animations().raise();
    previous_->takesBursts = next_->takesBursts = true;
    playPause_->setRole(Button::Primary);
    slider_->setValue(static_cast<int>(moment));
    connect(slider_, &QSlider::valueChanged, this, [this](int value) { game_.seek(value, false); });
    connect(&game_, &play::GameController::changed, this, &ReplayScreen::display);
}

Button* ReplayScreen::addControl(const QString& icon, std::function<void()> action) {
    auto* button = table_->add<Button>(QString{}, std::move(action));
    button->setIconName(icon);
    return button;
}

void ReplayScreen::leave() {
    setCovered(true);
    if (analysis_ != nullptr) {
        analysis_->stop();
    }
}

void ReplayScreen::setCovered(bool covered) {
    setPlaying(false);
    game_.setPaused(covered);
}

bool ReplayScreen::shortcutPressed(QKeyCombination key, Press press) {
    if (menuOptionFor(key) != MenuOption::Log || press != Press::Fresh) {
        return false;
    }
    table_->openLog();
    return true;
}

bool ReplayScreen::escape() {
    Window::of(this)->closeSheet(this);
    return true;
}

void ReplayScreen::reword() {
    game_.reword();
    arrange();
}

void ReplayScreen::setPlaying(bool playing) {
    playing_ = playing;
    autoplay_.stop();
    display();
}

void ReplayScreen::stepForwards() {
    if (slider_->value() < slider_->maximum()) {
        const QSignalBlocker notASeek{slider_};
        slider_->setValue(slider_->value() + 1);
        game_.seek(slider_->value(), true);
    }
}

void ReplayScreen::display() {
    const play::Scene scene = game_.scene();
    playing_ = playing_ && slider_->value() < slider_->maximum();
    if (playing_ && scene.state == play::State::Replaying) {
        autoplay_.start(play::Duration{qRound(250 + 350 * preferences_.pace().factor)},
                        [this] { stepForwards(); });
    }
    table_->display(scene);
    for (std::size_t seat = 0; seat < hands_.size(); ++seat) {
        hands_[seat].second->display(
            scene.pack,
            itemsOf(scene.openHands[seat], scene.pack->rules->cards(), play::Item::Form::Token));
    }
    if (analysis_ != nullptr) {
        analysis_->display(slider_->value());
    }

    //: The move before
    previous_->setLabel(ResultsText::tr("Previous"));
    playPause_->setLabel(playing_ ? ResultsText::tr("Pause") : ResultsText::tr("Play", "a replay"));
    playPause_->setIconName(playing_ ? "pause" : "resume");
    //: The move after
    next_->setLabel(ResultsText::tr("Next"));
    //: Play on from this moment of a finished game, with new dice
    tryOut_->setLabel(ResultsText::tr("Try it from here"));
    tryOut_->setRefusal(
        slider_->value() < slider_->maximum()
            ? std::nullopt
            : std::optional{ResultsText::tr("The game is over here: go back a move or more.")});
    //: Leave the replay
    leave_->setLabel(ResultsText::tr("Back"));
    slider_->setAccessibleName(entryOf(MenuOption::Replay).label);
    position_->setWords(
        ResultsText::tr("Move %1 of %2").arg(slider_->value()).arg(slider_->maximum()));
    note_->setWords(hands_.empty()
                        ? ResultsText::tr("This game is not over, so its hands stay secret.")
                        : QString{});
}

void ReplayScreen::arrange() {
    place(table_, room());
    table_->reserve(0, hands_.empty() ? 110 : (hands_.size() > 2 ? 242 : 190));
    const QRectF band = table_->bandBelow();
    const QRectF row{12, band.top() + 12, band.width() - 24, 50};
    table_->place(ground_, band);
    table_->place(previous_, {row.left(), row.top(), 84, 50});
    table_->place(playPause_, {row.left() + 88, row.top(), 84, 50});
    table_->place(next_, {row.left() + 176, row.top(), 84, 50});
    const double tryWidth = hands_.empty() ? 0 : (isPortrait(this) ? 130 : 210);
    const QRectF tryOut{row.right() - 88 - tryWidth, row.top(), tryWidth, 50};
    const double positionWidth = isPortrait(this) ? 100 : 158;
    const QRectF position{tryOut.left() - 2 - positionWidth, row.top(), positionWidth, 50};
    table_->place(
        slider_, {QPointF{row.left() + 270, row.top() + 3}, position.bottomLeft() - QPointF{2, 3}});
    table_->place(position_, position);
    table_->place(tryOut_, tryOut);
    table_->place(leave_, {row.right() - 84, row.top(), 84, 50});
    table_->place(note_, band.adjusted(12, 70, -12, -8));
    if (analysis_ != nullptr) {
        table_->place(analysis_, {row.left(), row.bottom() + 2, row.width(), 68});
    }
    for (int seat = 0; seat < std::ssize(hands_); ++seat) { // where their cabins are
        const QRectF box = column({12, band.top() + (seat < 2 ? 134 : 186), row.width(), 52},
                                  seat == 1 || seat == 2 ? 1 : 0, 2, 20);
        table_->place(hands_[seat].first, {box.left(), box.top() + 9, 34, 34});
        table_->place(hands_[seat].second, box.adjusted(42, 0, 0, 0));
    }
    display();
}

} // namespace nevasca::window
