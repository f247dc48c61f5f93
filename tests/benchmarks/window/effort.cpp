#include "effort.hpp"

#include "play/calls.hpp"
#include "support/positions.hpp"
#include "window/driver.hpp"

#include <nevasca/rules/step.hpp>

#include <cstdio>

namespace nevasca::test {
namespace {

using namespace rules;
using play::Request;

Command chooseFor(const Pack& pack, const State& state, std::uint64_t game, std::uint64_t seed) {
    const Seat seat = state.table.toAct();
    const auto character = bots::allCharacters[(seat + game) % bots::allCharacters.size()];
    return bots::choose(pack, state.view(seat), bots::Level::Normal, character, {seed});
}

/// The Cabin cards that the character would play in the rest of its turn, if the dice and the draws
/// fell as in one imagined game, and not as they will.
std::vector<CardId> planOf(const Game& real, std::uint64_t seed) {
    State state = real.state();
    Pile held = state.hands[state.table.turn];
    Chance imagined{~seed};
    std::vector<CardId> plan;
    while (true) {
        const Command command = chooseFor(real.pack(), state, seed, seed);
        if (std::holds_alternative<EndTurn>(command)) {
            return plan;
        }
        const std::optional<CardId> card = cardOf(command);
        if (card && real.pack().deck(*card) == Deck::Cabin && held.count(*card) > 0) {
            held.remove(*card);
            plan.push_back(*card);
        }
        step(real.pack(), state, command, imagined);
    }
}

struct Habits {
    bool drags = false;
    bool throws = false;
    bool looksAtEveryDraw = false;
};

/// Four people who play as the characters do, and who know the table: they show the hand with the
/// right button, skip no animation, and open the hand again only for a card that no call reaches.
class Family {
public:
    explicit Family(Habits habits) : habits_(habits) {
        driver_.window().resize(1920, 1080);
        driver_.window().setUpdatesEnabled(false); // nobody is looking
        driver_.setSpeed(storage::Speed::Normal);
        driver_.preferences().set(&storage::Settings::diceRollThemselves, !habits.throws);
    }

    void play(std::uint64_t seed) {
        driver_.start(matchOf(seeded(maxPlayers, seed)));
        for (watch(); !isOver(driver_.game()); watch()) {
            const Command command =
                chooseFor(driver_.game().pack(), driver_.game().state(), seed, driver_.moves());
            const bool isDraw = std::holds_alternative<Draw>(command);
            if (isDraw && habits_.looksAtEveryDraw && !driver_.showsHand()) {
                look();
            }
            if (!isDraw && driver_.showsHand()) {
                setAside(planOf(driver_.game(), seed), command);
            }
            give(command);
        }
    }

    void report() const {
        std::printf(
            "cards %s, dice %s%s: %.2f looks (%.2f by defenders), %.1f presses and %.1f s of "
            "waiting a turn, over %.0f turns\n",
            habits_.drags ? "dragged" : "clicked", habits_.throws ? "thrown" : "roll themselves",
            habits_.looksAtEveryDraw ? ", every draw seen" : "", looks_ / turns_,
            defendersLooks_ / turns_, driver_.presses / turns_, waited_ / turns_, turns_);
        std::fflush(stdout);
    }

private:
    void watch() {
        constexpr int step = 10;
        while (true) {
            if (driver_.scene().state == play::State::Throwing) {
                driver_.click(Request::Throw);
            } else if (driver_.scene().state == play::State::Showing || driver_.isWarning()) {
                driver_.wait(step);
                waited_ += step / 1000.0;
            } else {
                return;
            }
        }
    }

    void look() {
        ++looks_;
        defendersLooks_ += driver_.table().phase == Phase::Defend ? 1 : 0;
        driver_.wait(Driver::aWhile);
        driver_.setButton(Qt::RightButton, true);
        driver_.wait(40);
        driver_.setButton(Qt::RightButton, false);
        watch();
    }

    void setAside(std::vector<CardId> plan, const Command& first) {
        std::vector<CardId> done = aside_;
        if (cardOf(first)) {
            done.push_back(*cardOf(first));
        }
        for (const CardId card : done) {
            if (const auto same = std::ranges::find(plan, card); same != plan.end()) {
                plan.erase(same);
            }
        }
        for (const CardId card : plan) {
            if (habits_.drags) {
                const double unit = ui::unitOf(&driver_.window());
                const QPointF tray{driver_.window().width() - 130 * unit,
                                   driver_.handBar().top() + 50 * unit};
                driver_.drag(driver_.controlFor(play::Pick{card}), tray.toPoint());
            } else {
                driver_.click(play::Pick{card});
                driver_.click(play::SetAside{card});
            }
            aside_.push_back(card);
        }
    }

    /// The call that gives that command, or for Food and Specials any that serves its purpose.
    std::optional<play::Call> callFor(const Command& command) const {
        const Game& game = driver_.game();
        const auto call = play::callFor(command, game.pack(), game.table(), aside_);
        const bool isInView = driver_.showsHand() && game.table().phase == Phase::Act;
        if (!call || (isInView && call->purpose != play::Call::Aside)) {
            return std::nullopt;
        }
        const Pile& hand = game.state().hands[game.table().toAct()];
        return answerTo(*call, game.pack(), game.table(), hand, aside_).empty() ? std::nullopt
                                                                                : call;
    }

    void give(const Command& command) {
        const std::size_t before = driver_.moves();
        if (const std::optional<play::Call> call = callFor(command)) {
            if (call->purpose == play::Call::FreeRaid) {
                driver_.click(Request::AimFreeRaid);
            } else if (call->purpose == play::Call::Aside) {
                aside_.erase(aside_.begin() + call->which);
            }
            driver_.click(*call);
        }
        for (int touches = 0; driver_.moves() == before; ++touches) {
            if (touches > 5) {
                throw std::runtime_error{"the table refused a move"};
            }
            touchToward(command);
        }
        if (std::holds_alternative<EndTurn>(command)) {
            aside_.clear();
            ++turns_;
        }
    }

    void touchToward(const Command& command) {
        const play::Scene& scene = driver_.scene();
        const std::optional<play::Gesture> next = scene.nextToward(command);
        const bool isDragged = habits_.drags && next && std::holds_alternative<play::Pick>(*next);
        if (!next) {
            driver_.click(Request::TakeBack);
            aside_.clear();
        } else if (next == play::Gesture{Request::ShowHand}) {
            look();
        } else if (isDragged && hasOneUseOnStage(command)) {
            const QWidget* card = driver_.controlFor(*next);
            driver_.drag(card, {driver_.reach(card)->x(), driver_.handBar().top() - 30});
        } else {
            driver_.click(*next);
        }
    }

    bool hasOneUseOnStage(const Command& command) const {
        const play::Spot spot = driver_.scene().find(command)->targets.back();
        const auto claims = [&](const play::Offer* offer) {
            return std::ranges::count(offer->targets, spot) > 0 &&
                   cardOf(std::get<Command>(offer->gesture)) == cardOf(command);
        };
        return spot.area == play::Spot::Stage &&
               std::ranges::count_if(driver_.scene().offers(), claims) == 1;
    }

    Habits habits_;
    Driver driver_;
    std::vector<CardId> aside_;
    double turns_ = 0;
    double looks_ = 0;
    double defendersLooks_ = 0;
    double waited_ = 0;
};

/// The time that the table takes is measured. The learner's time is reckoned from these.
void measureLesson() {
    constexpr double secondsForAWord = 60.0 / 200;
    constexpr double secondsForAPress = 1.5;
    Driver driver;
    driver.setSpeed(storage::Speed::Normal);
    driver.window().run(window::MenuOption::Lesson);
    const auto isWon = [&] { return driver.find("Repeat the lesson") != nullptr; };
    QStringList read;
    double watched = 0;
    while (true) {
        const int before = driver.now();
        driver.waitUntil([&] {
            if (!isWon() && !read.endsWith(driver.scene().lesson->text)) {
                read << driver.scene().lesson->text;
            }
            return isWon() || driver.scene().lesson->next;
        });
        watched += (driver.now() - before) / 1000.0;
        if (isWon()) {
            break;
        }
        driver.click(*driver.scene().lesson->next);
    }
    const auto words = static_cast<int>(read.join(u' ').count(u' ') + 1);
    std::printf("the lesson: %.0f s of show, %d words and %d presses, or %.1f minutes\n", watched,
                words, driver.presses,
                (watched + words * secondsForAWord + driver.presses * secondsForAPress) / 60);
}

} // namespace

void measureEffort() {
    measureLesson();
    for (const Habits habits : {Habits{.drags = true},
                                {.drags = true, .throws = true},
                                {},
                                {.throws = true},
                                {.throws = true, .looksAtEveryDraw = true}}) {
        Family family{habits};
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            family.play(seed);
        }
        family.report();
    }
}

} // namespace nevasca::test
