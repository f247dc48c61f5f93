// Seeded storms of clicks, bursts and held keys, judged by the test's own record of the presses.

#include "driver.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

#include <set>

using namespace nevasca;
using namespace nevasca::rules;
using namespace nevasca::test;

namespace {

/// In round 2, with Food to raid. The seed changes every hidden card, and nothing else.
io::Match twinGame(std::uint64_t seed, io::Secrecy secrecy) {
    Setup setup = seeded(3, seed);
    setup.first = 0;
    for (const WeatherId each : base().weather()) {
        setup.stack.weather.insert(setup.stack.weather.begin(), each);
    }
    Random dice{9};
    while (setup.stack.dice.size() < 2000) {
        setup.stack.dice.push_back(1 + dice.below(dieFaces));
    }
    const std::array dishes{card("salmon"), card("broth"), card("pancakes")};
    for (const CardId dish : dishes) {
        setup.stack.cards[Deck::Food].insert(setup.stack.cards[Deck::Food].end(), 3, dish);
    }
    io::Match match = matchOf(setup);
    for (const CardId dish : dishes) {
        for (const Command& command : std::vector<Command>{
                 Draw{Deck::Food}, Draw{Deck::Food}, Draw{Deck::Food}, Store{dish}, EndTurn{}}) {
            REQUIRE_FALSE(match.game.apply(command));
        }
    }
    match.company.secrecy = secrecy;
    return match;
}

class Monkey {
public:
    /// One that does not touch the hand does the same in twin games.
    Monkey(const io::Match& match, storage::Speed speed, bool touchesHand)
        : touchesHand_(touchesHand) {
        driver.preferences().set(&storage::Settings::reducedMotion,
                                 true); // which runs in real time
        driver.setSpeed(speed);
        driver.open(match);
        QObject::connect(&driver.screen().game(), &play::GameController::changed, &watching_,
                         [this] { judge(); });
        decider_ = driver.table().toAct();
        moves_ = driver.moves();
    }

    void gesture() {
        const int input = choose();
        if (held_.contains(input)) {
            set(input, false, true);
        } else {
            set(input, true, isFresh(input));
            const int kind = random_.below(10);
            for (int again = kind < 3 ? 1 + random_.below(5) : 0; again > 0 && goesOn(); --again) {
                const bool bounces = kind == 0;
                driver.wait(bounces ? 500 : 40);
                if (!bounces || input >= 0) {
                    set(input, false, isFresh_[input]);
                    driver.wait(bounces ? 2 : 40 + random_.below(250));
                    set(input, true, false, !bounces);
                }
            }
            driver.wait(40);
            if (kind < 9 || !held_.empty() || input == left) { // now and then something stays down
                set(input, false, isFresh_[input]);
            }
        }
        driver.wait(std::array{30, 200, 450, 650, 900, 900, 2500}[random_.below(7)]);
        settle();
    }

    void holdRightButton() {
        if (!held_.contains(right)) {
            set(right, true, true);
        }
        driver.wait(Driver::aWhile);
    }

    bool goesOn() const { return !isOver(driver.game()); }

    Driver driver;
    QStringList faults;
    int changesOfHands = 0;

private:
    static constexpr int left = -1;
    static constexpr int right = -2;

    int choose() {
        if (!held_.empty() && random_.below(3) == 0) {
            return *held_.begin();
        }
        if (random_.below(2) == 0) {
            const std::vector<int> keys{right,
                                        Qt::Key_H,
                                        Qt::Key_Shift,
                                        Qt::Key_1,
                                        Qt::Key_2,
                                        Qt::Key_3,
                                        Qt::Key_R,
                                        Qt::Key_R,
                                        Qt::Key_E,
                                        Qt::Key_E,
                                        touchesHand_ ? Qt::Key_S : Qt::Key_H,
                                        touchesHand_ ? Qt::Key_Space : Qt::Key_H};
            return keys[random_.below(static_cast<int>(keys.size()))];
        }
        std::vector<const play::Offer*> offers = driver.scene().offers();
        std::erase_if(offers, [&](const play::Offer* offer) {
            const auto* command = std::get_if<Command>(&offer->gesture);
            const bool isInHand = std::holds_alternative<play::Pick>(offer->gesture) ||
                                  std::holds_alternative<play::Call>(offer->gesture) ||
                                  (command != nullptr && cardOf(*command));
            return (isInHand && !touchesHand_) || offer->refusal ||
                   offer->gesture == play::Gesture{play::Request::Hint} ||
                   driver.controlFor(offer->gesture) == nullptr;
        });
        const int number = random_.below(1000);
        const QPoint target =
            offers.empty()
                ? QPoint{640, 70}
                : driver.reach(driver.controlFor(offers[number % offers.size()]->gesture))
                      .value_or(QPoint{640, 70});
        if ((target - std::exchange(pointer_, target)).manhattanLength() > 30) {
            pressedAt_.erase(left);
        }
        driver.moveMouse(target);
        driver.window().tooltip().dismiss(); // it would open in real time
        return left;
    }

    bool isFresh(int input) const {
        return !pressedAt_.contains(input) || driver.now() - pressedAt_.at(input) > 400;
    }

    void set(int input, bool down, bool fresh, bool isByFinger = true) {
        if (down) {
            isFresh_[input] = fresh;
            isByFinger_[input] = isByFinger;
            pressedAt_[input] = driver.now();
            hasLetGo_ =
                hasLetGo_ || (!held_.contains(left) && !held_.contains(right) && isByFinger);
            held_.insert(input);
        } else {
            held_.erase(input);
        }
        sending_ = input;
        if (input < 0) {
            driver.setButton(input == left ? Qt::LeftButton : Qt::RightButton, down);
        } else {
            driver.setKey(static_cast<Qt::Key>(input), down);
        }
        sending_.reset();
        if (driver.window().sheet() != nullptr && goesOn()) {
            driver.window().closeSheets();
        }
    }

    /// Every move, and every hand that turns up, must come from the press that is being sent.
    void judge() {
        const std::size_t before = std::exchange(moves_, driver.moves());
        const bool isSecret = driver.match().company.secrecy != io::Secrecy::Open;
        const bool shows = driver.screen().game().scene().handBar.isOpen;
        const bool hasTurnedUp = !std::exchange(showed_, shows) && shows && isSecret &&
                                 !std::exchange(wasPaused_, false);
        wasPaused_ = driver.screen().game().state() == play::State::Paused;
        if (moves_ != before || hasTurnedUp) {
            const bool isOpeningDraw = phase_ == Phase::Draw && moves_ > before;
            const bool isLook =
                hasTurnedUp && driver.match().company.secrecy == io::Secrecy::HoldToLook;
            if (!sending_ ||
                !(isFresh_[*sending_] || ((isOpeningDraw || isLook) && isByFinger_[*sending_]))) {
                faults << QString{"no fresh press at %1 ms"}.arg(driver.now());
            } else if (pressedAt_[*sending_] < changedAt_ + 700 || !hasLetGo_) {
                faults << QString{"the last player's press at %1 ms"}.arg(driver.now());
            }
        }
        phase_ = driver.table().phase;
        if (std::exchange(decider_, driver.table().toAct()) != driver.table().toAct()) {
            changedAt_ = driver.now();
            hasLetGo_ = false;
            ++changesOfHands;
        }
    }

    bool touchesHand_;
    Random random_{4};
    QObject watching_;
    QPoint pointer_;
    std::set<int> held_;
    std::map<int, int> pressedAt_;
    std::map<int, bool> isFresh_;
    std::map<int, bool> isByFinger_;
    std::optional<int> sending_;
    std::size_t moves_ = 0;
    Seat decider_ = 0;
    Phase phase_ = Phase::Draw;
    int changedAt_ = -1000;
    bool hasLetGo_ = true;
    bool showed_ = false;
    bool wasPaused_ = false;
};

} // namespace

TEST_CASE("in a storm of input, each move comes from its own player's deliberate press") {
    const io::Secrecy secrecy = GENERATE(from_range(io::allSecrecies));
    const storage::Speed speed = GENERATE(storage::Speed::Instant, storage::Speed::Normal);
    CAPTURE(secrecy, speed);
    Monkey monkey{twinGame(1, secrecy), speed, true};
    monkey.driver.window().setUpdatesEnabled(false);
    for (int gestures = 0; gestures < 500 && monkey.goesOn(); ++gestures) {
        monkey.gesture();
    }
    CHECK(isEmpty(monkey.faults));
    CHECK(monkey.changesOfHands >= 8);
}

TEST_CASE("in a storm of input, twin games never differ outside a shown hand") {
    const io::Secrecy secrecy = GENERATE(from_range(io::allSecrecies));
    CAPTURE(secrecy);
    struct Glimpse {
        QImage shared; // what may not differ
        std::size_t whole;
    };
    const auto storm = [&](std::uint64_t seed, const std::function<void(const Glimpse&)>& see) {
        Monkey monkey{twinGame(seed, secrecy), storage::Speed::Normal, false};
        for (int gestures = 0; gestures < 120 && monkey.goesOn(); ++gestures) {
            monkey.gesture();
            if (gestures % 20 == 0) {
                monkey
                    .holdRightButton(); // for longer than the warning, which the storm seldom does
            }
            const QImage whole = monkey.driver.picture();
            const int height =
                monkey.driver.showsHand() ? monkey.driver.handBar().top() : whole.height();
            see({whole.copy(0, 0, whole.width(), height),
                 qHashBits(whole.constBits(), whole.sizeInBytes())});
        }
        CHECK(monkey.changesOfHands >= 3);
    };
    std::vector<Glimpse> first;
    storm(1, [&](const Glimpse& glimpse) { first.push_back(glimpse); });
    std::size_t gesture = 0;
    int differentHands = 0;
    storm(2, [&](const Glimpse& glimpse) {
        CAPTURE(gesture);
        REQUIRE(samePicture(first.at(gesture).shared, glimpse.shared));
        differentHands += first[gesture].whole != glimpse.whole ? 1 : 0;
        ++gesture;
    });
    CHECK(gesture == first.size());
    CHECK(differentHands > 0);
}
