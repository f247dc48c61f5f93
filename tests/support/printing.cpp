#include "support/printing.hpp"

#include "io/json/keywords.hpp"
#include "support/scenario.hpp"

#include <nevasca/io/explain.hpp>

#include <QStringList>

namespace nevasca::test {

using namespace rules;

namespace {

/// The members that many commands and events share, for those that have them.
std::string membersOf(const auto& value) {
    std::string text;
    if constexpr (requires { value.seat; }) {
        text += " seat " + std::to_string(value.seat);
    }
    if constexpr (requires { value.deck; }) {
        text += ' ' + io::keyword(value.deck);
    }
    if constexpr (requires { value.card; }) {
        const std::optional<CardId> shown = value.card;
        text += shown ? ' ' + describe(*shown) : "";
    }
    if constexpr (requires { value.old; }) {
        text += " for " + describe(value.old);
    }
    if constexpr (requires { value.target; }) {
        text += " on seat " + std::to_string(value.target);
    }
    if constexpr (requires { value.die; }) {
        text += " on die " + std::to_string(value.die);
    }
    if constexpr (requires { value.dice; }) {
        text += " dice " + std::to_string(value.dice[0]) + ' ' + std::to_string(value.dice[1]);
    }
    return text;
}

template <class Variant>
std::string describeOneOf(const Variant& variant, const QString& names) {
    const std::string name = names.split(u' ').at(variant.index()).toStdString();
    return name + std::visit([](const auto& value) { return membersOf(value); }, variant);
}

} // namespace

std::string describe(const QString& text) { return '"' + text.left(4000).toStdString() + '"'; }

std::string describe(const QByteArray& bytes) {
    return describe(QString::fromUtf8(bytes.left(1000))) + " (" + std::to_string(bytes.size()) +
           " bytes)";
}

std::string describe(CardId card) {
    return base().cards().contains(card) ? base()[card].id
                                         : "card " + std::to_string(static_cast<int>(card));
}

std::string describe(const Command& command) {
    static_assert(std::variant_size_v<Command> == 15);
    return describeOneOf(command,
                         "Draw Summon Replace Equip Store Attack Play PlayOnSeat PlayOnDie "
                         "Reroll FlipHeat Retry GiveUp Pass EndTurn");
}

std::string describe(const Event& event) {
    static_assert(std::variant_size_v<Event> == 22);
    return describeOneOf(event,
                         "Drew Reshuffled DrawsLost Rolled FirstChosen RoundStarted TurnStarted "
                         "Summoned Stored TestStarted TestScored SpecialPlayed SpareRollUsed "
                         "HeatFlipped Retried Equipped GaveUp BattleStarted Passed BattleFought "
                         "TurnEnded GameEnded");
}

std::string describe(const Bonus& bonus) {
    const auto* card = std::get_if<CardId>(&bonus.source);
    const std::string other = bonus.isHelp ? "help" : "weather";
    return (card != nullptr ? describe(*card) : other) + ' ' + std::to_string(bonus.amount) +
           (bonus.cancelled ? " cancelled" : "");
}

std::string describe(const Odds& odds) {
    return std::to_string(odds.favourable) + " in " + std::to_string(odds.outcomes);
}

std::string describe(Phase phase) { return io::keyword(phase); }

std::string describe(const Record& record) {
    std::string text = "seed " + std::to_string(record.setup.seed) + ':';
    for (const Move& move : record.moves) {
        text += ' ' + describe(move.command) + ';';
    }
    return text;
}

std::string describe(Refusal refusal) { return io::explain(refusal).code; }

std::string describe(const Result& result) {
    return describe(result.winners) + " by " + io::keyword(result.ending);
}

std::string describe(SeatSet seats) {
    std::string text = "seats";
    for (const Seat seat : seats) {
        text += ' ' + std::to_string(seat);
    }
    return text;
}

std::string describe(UndoRefusal refusal) { return io::explain(refusal).code; }

} // namespace nevasca::test
