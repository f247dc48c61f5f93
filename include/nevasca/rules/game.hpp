#pragma once

#include <nevasca/rules/event.hpp>
#include <nevasca/rules/legality.hpp>
#include <nevasca/rules/record.hpp>

#include <memory>

namespace nevasca::rules {

/// Undo is for misclicks: it is refused wherever it could gain knowledge.
enum class UndoRefusal : std::uint8_t {
    NothingToUndo,
    DiceRolled,
    CardDrawn,
    TurnEnded,
    OtherSeat
};

/// A game with its history. It checks every command, and it knows every secret: give players
/// only view() and log().
class Game {
public:
    /// Throws std::invalid_argument if findFault() finds one.
    Game(std::shared_ptr<const Pack> pack, const Setup& setup);

    /// Goes on from the record's snapshot, and replays its moves to recover the history. Throws
    /// std::invalid_argument if the set-up has a fault or the snapshot breaks an invariant.
    Game(std::shared_ptr<const Pack> pack, Record record);

    /// A refused command changes nothing.
    std::optional<Refusal> apply(const Command& command);
    std::vector<Command> legal() const;

    std::optional<UndoRefusal> findUndoRefusal() const;
    /// Takes back the last command. A refusal changes nothing.
    std::optional<UndoRefusal> undo();

    const Pack& pack() const { return *pack_; }
    const Record& record() const { return record_; }
    const State& state() const { return record_.state; }
    const Table& table() const { return record_.state.table; }
    View view(Seat seat) const { return record_.state.view(seat); }

    /// Every event so far, secrets included.
    std::span<const Event> events() const { return events_; }
    Events log(std::optional<Seat> viewer) const { return seenBy(viewer, events_); }

    /// A decision that the game passed through, with the number of events that led up to it.
    struct Moment {
        State state;
        std::size_t events = 0;
    };
    /// From the first decision to the present.
    std::span<const Moment> history() const { return history_; }
    /// False when replaying a record's moves under the current rules does not reach its snapshot.
    /// The history then follows the moves as far as it can, and jumps to the snapshot.
    bool historyIsComplete() const { return resumedAt_ == 0; }
    /// The move that led to history()[moment]. Null for the first moment and across a jump.
    const Move* moveBefore(std::size_t moment) const;
    /// For each event that led up to history()[moment], the table as that event was announced: a
    /// roll, a score or a battle's result comes before what it brings about. Empty across a jump.
    /// These tables are only for showing. Those of the opening have no weather() until its
    /// RoundStarted.
    std::vector<Table> tablesDuring(std::size_t moment) const;

private:
    bool replayMoves();

    std::shared_ptr<const Pack> pack_;
    Record record_;
    Events events_;
    std::vector<Moment> history_;
    std::size_t resumedAt_ = 0; // the moment after the jump, which undo cannot go behind
};

} // namespace nevasca::rules
