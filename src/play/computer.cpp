#include "play/computer.hpp"

#include <nevasca/bots/character.hpp>

namespace nevasca::play {
namespace {

bots::Level levelOf(io::PlayerKind kind) {
    switch (kind) {
    case io::PlayerKind::Easy: return bots::Level::Easy;
    case io::PlayerKind::Normal: return bots::Level::Normal;
    case io::PlayerKind::Human:
    case io::PlayerKind::Hard: return bots::Level::Hard;
    }
    Q_UNREACHABLE();
}

/// Runs `think` on a copy of the View. The seed repeats when the game is reopened, and is not one
/// that the game's dice or cards use.
template <class Think>
auto thinkingAbout(const io::Match& match, Think think) {
    const rules::Record& record = match.game.record();
    const std::uint64_t seed = rules::Random{~record.setup.seed}.next() + record.moves.size();
    return [=, pack = match.pack,
            view = match.game.view(match.game.table().toAct())](const background::Task& task) {
        return think(*pack->rules, view,
                     bots::Effort{seed, background::threadsToUse(), task.cancel});
    };
}

Duration pauseBeforeMove(bots::Level level, const rules::Table& table, double pace) {
    // A search ends at once when there is nothing to choose. In a battle that would reveal a hand
    // with no Rune, so there the pause outlasts the longest search at any speed.
    constexpr Duration longestSearch{1100};
    const Duration pause{qRound((table.phase == rules::Phase::Draw ? 300 : 900) * pace)};
    return table.inBattle() && level == bots::Level::Hard ? std::max(pause, longestSearch) : pause;
}

} // namespace

void Computer::decide(const io::Match& match, double pace, Player play) {
    const rules::Table& table = match.game.table();
    const io::Player& player = match.company.players[table.toAct()];
    const bots::Level level = levelOf(player.kind);
    begin(pauseBeforeMove(level, table, pace), std::move(play));
    const auto choose = [level, character = player.character](const auto& pack, const auto& view,
                                                              const auto& effort) {
        return bots::choose(pack, view, level, character, effort);
    };
    job_.start(thinkingAbout(match, choose), [this](const rules::Command& command) {
        decision_ = command;
        playIfReady();
    });
}

void Computer::recite(const rules::Command& command, double pace, Player play) {
    begin(Duration{qRound((std::holds_alternative<rules::Draw>(command) ? 400 : 1600) * pace)},
          std::move(play));
    decision_ = command;
}

void Computer::coach(const io::Match& match,
                     const std::function<void(const bots::Coaching&)>& tell) {
    stop();
    job_.start(thinkingAbout(match, &bots::coach), tell);
}

void Computer::stop() {
    job_.cancel();
    pause_.stop();
    decision_.reset();
    play_ = {};
}

void Computer::begin(Duration pause, Player play) {
    stop();
    play_ = std::move(play);
    pause_.start(pause, [this] { playIfReady(); });
}

void Computer::playIfReady() {
    if (decision_ && !pause_.isRunning()) {
        const Player play = std::exchange(play_, {});
        const rules::Command command = *decision_;
        decision_.reset();
        play(command); // last, because it may ask for the next decision
    }
}

} // namespace nevasca::play
