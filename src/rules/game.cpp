#include <nevasca/rules/game.hpp>
#include <nevasca/rules/step.hpp>

#include <stdexcept>
#include <utility>

namespace nevasca::rules {

Game::Game(std::shared_ptr<const Pack> pack, const Setup& setup) : pack_(std::move(pack)) {
    if (findFault(*pack_, setup)) {
        throw std::invalid_argument("the set-up has a fault");
    }
    record_.setup = setup;
    record_.chance = Chance{setup.seed, setup.stack};
    record_.state = start(*pack_, setup, record_.chance, &events_);
    record_.opening = outcomesIn(events_);
    history_.push_back({record_.state, events_.size()});
}

Game::Game(std::shared_ptr<const Pack> pack, Record record)
    : pack_(std::move(pack)), record_(std::move(record)) {
    if (findFault(*pack_, record_.setup) || brokenInvariant(*pack_, record_.state) ||
        record_.setup.players != table().players) {
        throw std::invalid_argument("the record is not of a possible game");
    }
    if (!replayMoves() || history_.back().state != record_.state) {
        events_.resize(history_.back().events);
        resumedAt_ = history_.size();
        history_.push_back({record_.state, events_.size()});
    }
}

bool Game::replayMoves() {
    const auto gaveExactly = [&](const Stack& outcomes, std::size_t since) {
        return outcomesIn(events().subspan(since)) == outcomes;
    };
    Chance chance{0, record_.opening};
    State replayed = start(*pack_, record_.setup, chance, &events_);
    if (!gaveExactly(record_.opening, 0)) {
        history_.push_back({record_.state, 0});
        return false;
    }
    history_.push_back({replayed, events_.size()});
    for (const Move& move : record_.moves) {
        if (findRefusal(*pack_, replayed.table, replayed.hands[replayed.table.toAct()],
                        move.command)) {
            return false;
        }
        chance = Chance{0, move.outcomes};
        step(*pack_, replayed, move.command, chance, &events_);
        if (!gaveExactly(move.outcomes, history_.back().events)) {
            return false;
        }
        history_.push_back({replayed, events_.size()});
    }
    return true;
}

std::optional<Refusal> Game::apply(const Command& command) {
    if (const auto refusal =
            findRefusal(*pack_, table(), state().hands[table().toAct()], command)) {
        return refusal;
    }
    const std::size_t before = events_.size();
    step(*pack_, record_.state, command, record_.chance, &events_);
    record_.moves.push_back({command, outcomesIn(events().subspan(before))});
    history_.push_back({record_.state, events_.size()});
    return std::nullopt;
}

std::vector<Command> Game::legal() const {
    std::vector<Command> commands;
    listLegal(*pack_, table(), state().hands[table().toAct()], commands);
    return commands;
}

const Move* Game::moveBefore(std::size_t moment) const {
    if (moment == 0 || moment >= history_.size()) {
        return nullptr;
    }
    const std::vector<Move>& moves = record_.moves;
    if (moment < resumedAt_) {
        return &moves[moment - 1];
    }
    // A jump skips moves, so those after it are counted from the end.
    return moment == resumedAt_ ? nullptr : &moves[moves.size() - (history_.size() - moment)];
}

std::vector<Table> Game::tablesDuring(std::size_t moment) const {
    if (const Move* move = moveBefore(moment)) {
        return tablesDuringStep(*pack_, history_[moment - 1].state, move->command, move->outcomes);
    }
    if (moment == 0 && history_.front().events > 0) {
        return tablesDuringStart(*pack_, record_.setup, record_.opening);
    }
    return {};
}

std::optional<UndoRefusal> Game::findUndoRefusal() const {
    if (history_.size() <= resumedAt_ + 1) {
        return UndoRefusal::NothingToUndo;
    }
    const Move& last = record_.moves.back();
    if (std::holds_alternative<EndTurn>(last.command)) {
        return UndoRefusal::TurnEnded;
    }
    if (!last.outcomes.dice.empty()) {
        return UndoRefusal::DiceRolled;
    }
    if (!last.outcomes.empty()) {
        return UndoRefusal::CardDrawn;
    }
    if (history_[history_.size() - 2].state.table.toAct() != table().toAct()) {
        return UndoRefusal::OtherSeat;
    }
    return std::nullopt;
}

std::optional<UndoRefusal> Game::undo() {
    if (const auto refusal = findUndoRefusal()) {
        return refusal;
    }
    record_.moves.pop_back();
    history_.pop_back();
    record_.state = history_.back().state;
    events_.resize(history_.back().events);
    return std::nullopt;
}

} // namespace nevasca::rules
