#include "app/play/computer.hpp"

#include "app/play/privacy.hpp"

namespace nevasca::app {
namespace {

bots::Level levelOf(io::Control control) {
    if (control == io::Control::Easy) {
        return bots::Level::Easy;
    }
    return control == io::Control::Normal ? bots::Level::Normal : bots::Level::Hard;
}

/// Runs `think` on a copy of the View. The seed repeats when the game is reopened, and is not one
/// that the game's dice or cards use.
template <class Think>
auto thinkingAbout(const io::Match& match, Think think) {
    const rules::Record& record = match.game.record();
    const std::uint64_t seed = rules::Random{~record.setup.seed}.next() + record.moves.size();
    return [=, pack = match.pack,
            view = match.game.view(match.game.table().toAct())](const std::atomic<bool>& cancel) {
        return think(*pack->rules, view, bots::Effort{seed, threadsForThinking(), &cancel});
    };
}

} // namespace

int pauseBeforeMove(io::Control level, rules::Phase phase, double pace) {
    // A search ends at once when there is nothing to choose. In a battle that would show a hand
    // with no Rune, so there the pause outlasts the longest search at any speed.
    constexpr int longestSearch = 1100;
    const bool inBattle = phase == rules::Phase::Attack || phase == rules::Phase::Defend;
    const int pause = qRound((phase == rules::Phase::Draw ? 300 : 900) * pace);
    return inBattle && level == io::Control::Hard ? std::max(pause, longestSearch) : pause;
}

Computer::Computer() {
    pause_.setSingleShot(true);
    QObject::connect(&pause_, &QTimer::timeout, [this] { playIfReady(); });
}

void Computer::decide(const io::Match& match, double pace,
                      std::function<void(const rules::Command&)> play) {
    stop();
    play_ = std::move(play);
    const io::Control control = controlOf(match.company, match.game.table().toAct());
    pause_.start(pauseBeforeMove(control, match.game.table().phase, pace));
    const auto choose = [control](const auto& pack, const auto& view, const auto& effort) {
        return bots::choose(pack, view, levelOf(control), effort);
    };
    job_.start(thinkingAbout(match, choose), [this](const rules::Command& command) {
        decision_ = command;
        playIfReady();
    });
}

void Computer::advise(const io::Match& match,
                      const std::function<void(const bots::Advice&)>& tell) {
    stop();
    job_.start(thinkingAbout(match, &bots::advise), tell);
}

void Computer::stop() {
    job_.cancel();
    pause_.stop();
    decision_.reset();
}

void Computer::playIfReady() {
    if (decision_ && !pause_.isActive()) {
        std::exchange(play_, {})(*std::exchange(decision_, std::nullopt));
    }
}

} // namespace nevasca::app
