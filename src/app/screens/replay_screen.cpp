#include "app/screens/replay_screen.hpp"

#include "app/look/cards.hpp"
#include "app/look/shapes.hpp"
#include "app/strip/strip.hpp"
#include "app/widgets/inputs.hpp"
#include "io/tr.hpp"

namespace nevasca::app {

using namespace rules;

/// One player's cards in a replay, small enough for all four hands to show at once.
class OpenHand : public Panel {
public:
    OpenHand() : emblem_(add<Seal>({0, 12, 34, 34})) {}

    void display(const Scene& scene, Seat seat, const Pile& hand) {
        setAccessibleName(scene.words().name(seat));
        emblem_->setSeat(seat);
        keep(cards_, hand.types().size());
        auto piece = cards_.begin();
        for (const CardId card : hand.types()) {
            (*piece)->setMinor(true);
            (*piece++)->display({scene.pack, card, CardPiece::Form::Token, hand.count(card)});
        }
        arrange();
    }

protected:
    void arrange() override {
        const std::vector<QRectF> cells =
            packGrid(static_cast<int>(cards_.size()), room().adjusted(42, 0, 0, 0), {46, 56}, 2,
                     Qt::AlignLeft);
        for (std::size_t index = 0; index < cards_.size(); ++index) {
            place(cards_[index], cells[index]);
        }
    }

private:
    Seal* emblem_;
    std::vector<CardPiece*> cards_;
};

namespace {

class ReplayGround : public Panel {
protected:
    void paint(QPainter& painter, const QRectF& box) override { drawStripGround(painter, box, 1); }
};

} // namespace

ReplayScreen::ReplayScreen(Household& household, io::Match match, std::size_t moment)
    : TableScreen(household, match.game.table().players, {}), match_(std::move(match)),
      strip_(new ReplayGround), previous_(addControl("previous", {14, 14, 120, 44},
                                                     [this] {
                                                         setPlaying(false);
                                                         slider_->setValue(slider_->value() - 1);
                                                     })),
      playPause_(addControl("play", {140, 14, 120, 44}, [this] { setPlaying(!playing_); })),
      next_(addControl("next", {266, 14, 120, 44},
                       [this] {
                           setPlaying(false);
                           stepForwards();
                       })),
      slider_(strip_->add<Slider>({}, static_cast<int>(match_.game.history().size()) - 1)),
      position_(
          strip_->add<Label>({}, Line{}, TextStyle{17, colour::ice, Typeface::Text, toRight})),
      note_(strip_->add<Label>({}, Line{}, TextStyle{19, colour::shade})),
      log_(board().bar().addButton("log", Qt::Key_L, [this] { board().openLog(); })),
      back_(board().bar().addButton("back", {}, [this] { emit left(); })) {
    setStrip(strip_);
    const bool finished = match_.game.table().phase == Phase::Over;
    strip_->keep(hands_, finished ? match_.game.table().players : 0);
    note_->setVisible(!finished);
    playPause_->setRole(Button::Primary);
    slider_->setValue(static_cast<int>(moment));
    connect(slider_, &QSlider::valueChanged, this, [this] {
        finishMotion();
        refresh();
    });
    autoplay_.setSingleShot(true);
    connect(&autoplay_, &QTimer::timeout, this, &ReplayScreen::stepForwards);
    connect(&director(), &Director::finished, this, [this] { setPlaying(playing_); });
    ReplayScreen::refresh();
}

Button* ReplayScreen::addControl(const char* name, const QRectF& box,
                                 std::function<void()> action) {
    auto* button = strip_->add<Button>(box);
    button->setObjectName(name);
    button->setRepeatable(true);
    button->onClick(std::move(action));
    return button;
}

std::size_t ReplayScreen::moment() const { return static_cast<std::size_t>(slider_->value()); }

bool ReplayScreen::escape() {
    emit left();
    return true;
}

void ReplayScreen::setPlaying(bool playing) {
    playing_ = playing && slider_->value() < slider_->maximum();
    playing_ ? autoplay_.start(qRound(250 + 350 * household().pace())) : autoplay_.stop();
    refresh();
}

void ReplayScreen::stepForwards() {
    if (slider_->value() == slider_->maximum() || !isEnabled()) {
        setPlaying(false);
        return;
    }
    const Game::Moment& before = match_.game.history()[moment()];
    slider_->setValue(slider_->value() + 1);
    const Scene after = publicScene(match_, moment());
    director().perform(
        match_.pack,
        choreograph(after.rules(), before.state.table, after.table, after.log, before.events),
        std::nullopt, {});
}

void ReplayScreen::refresh() {
    Scene scene = publicScene(match_, moment());
    scene.replaying = true;
    if (const Beat* beat = director().beat()) {
        scene.table = beat->table;
        scene.log.resize(beat->told);
        scene.moving = true;
    }
    board().display(scene);
    displayHands(scene);
    previous_->setLabel(Tr::tr("Previous"));
    playPause_->setLabel(playing_ ? Tr::tr("Pause") : Tr::tr("Play", "a replay"));
    next_->setLabel(Tr::tr("Next"));
    log_->setLabel(Tr::tr("Log"));
    back_->setLabel(Tr::tr("Back"));
    slider_->setAccessibleName(Tr::tr("Replay"));
    position_->setLine(Tr::tr("Move %1 of %2").arg(slider_->value()).arg(slider_->maximum()));
    note_->setLine(Tr::tr("This game is not over, so its hands stay secret."));
}

void ReplayScreen::displayHands(const Scene& scene) {
    const State& state = match_.game.history()[moment()].state;
    for (Seat seat = 0; seat < static_cast<int>(hands_.size()); ++seat) {
        hands_[seat]->display(scene, seat, state.hands[seat]);
    }
}

void ReplayScreen::arrange() {
    TableScreen::arrange();
    const double width = room().width();
    strip_->place(slider_, {400, 16, width - 610, 40});
    strip_->place(position_, {width - 206, 16, 190, 40});
    strip_->place(note_, {14, 70, width - 28, 110});
    for (Seat seat = 0; seat < static_cast<int>(hands_.size()); ++seat) {
        const bool onRight = seat == 1 || seat == 2; // as their cabins are
        strip_->place(hands_[seat], column({14, seat < 2 ? 66.0 : 127.0, width - 28, 58},
                                           onRight ? 1 : 0, 2, 20));
    }
}

} // namespace nevasca::app
