#include "play/choreography.hpp"

#include "words/contexts.hpp"
#include "words/house_text.hpp"

#include <algorithm>

namespace nevasca::play {

using namespace rules;
using namespace std::chrono_literals;

namespace {

namespace lasts {
constexpr Duration draw = 170ms;
constexpr Duration card = 210ms;
constexpr Duration windUp = 220ms; // before dice that nobody has to throw
constexpr Duration tumble = 420ms;
constexpr Duration bonus = 160ms;
constexpr Duration reading = 330ms;
constexpr Duration special = 650ms;
constexpr Duration theft = 450ms;
constexpr Duration weather = 1300ms;
// For a roll that can win the game, and for news of the game's end.
constexpr Duration slowTumble = 2400ms;
constexpr Duration slowBonus = 600ms;
constexpr Duration suspense = 950ms;
constexpr Duration celebration = 2600ms;
} // namespace lasts

constexpr Spot onStage{Spot::Stage};

class Choreographer {
public:
    Choreographer(const io::Match& match, std::size_t moment)
        : words_(match), pack_(match.game.pack()), after_(match.game.history()[moment].state.table),
          table_(match.game.history()[moment > 0 ? moment - 1 : 0].state.table),
          stage_(moment > 0 ? stageOf(words_, table_)
                            : Stage{Stage::Kind::Opening, StageText::tr("Who starts?")}),
          told_(moment > 0 ? match.game.history()[moment - 1].events : 0) {}

    /// `then` is the table as `event`, which is number `index` in the log, was announced.
    void follow(const Event& event, std::size_t index, const Table& then) {
        then_ = &then;
        next_ = index + 1;
        const bool isResult = std::holds_alternative<Rolled>(event) ||
                              std::holds_alternative<TestScored>(event) ||
                              std::holds_alternative<BattleFought>(event);
        if (!isResult) {
            told_ = next_;
        }
        std::visit([this](const auto& happening) { show(happening); }, event);
        if (then.round() > 0) { // there is no table to show before the first weather
            table_ = then;
        }
    }

    Show finish() {
        show_.closing = keepsStage_ && after_.phase != Phase::Test && !after_.inBattle()
                            ? stage_
                            : stageOf(words_, after_);
        return std::move(show_);
    }

private:
    void show(const Drew& drew) {
        if (drew.reason != DrawReason::OpeningHand) {
            add({lasts::draw,
                 {{drew.deck, {Spot::Deck, indexOf(drew.deck)}, {Spot::Hand, drew.seat}}}},
                "card");
        }
    }
    void show(const Reshuffled& shuffle) {
        const int deck = indexOf(shuffle.deck);
        add({lasts::card, {{shuffle.deck, {Spot::Discards, deck}, {Spot::Deck, deck}}}}, "card");
    }
    void show(const Rolled& rolled) {
        if (stage_.kind == Stage::Kind::Opening) {
            openingRolls_.push_back(rolled);
        } else if (then_->phase == Phase::Test) {
            table_ = *then_;
            const auto lying = stage_.sides.front().dice;
            stage_ = testStage(words_, table_);
            if (rolled.onlyDie) {
                const int otherDie = 1 - *rolled.onlyDie;
                stage_.sides.front().dice[otherDie] = lying[otherDie];
                stage_.text = StageText::tr("One die rolls again!");
            }
            throwDice(stage_.sides.front());
        }
    }
    void show(const FirstChosen& first) {
        if (openingRolls_.empty()) {
            stage_ = stageOf(words_, after_);
            return;
        }
        for (Seat seat = 0; seat < after_.players; ++seat) {
            stage_.sides.push_back({seat,
                                    words_.name(seat),
                                    {{{Stage::Die::Pose::Rolling}, {Stage::Die::Pose::Rolling}}}});
        }
        add({lasts::tumble}, "dice").told = 0;
        for (const Rolled& rolled : openingRolls_) {
            count(words_, stage_.sides[rolled.seat], {rolled.dice, {}}, 0);
        }
        stage_.sides[first.seat].won = true;
        stage_.title = (std::ssize(openingRolls_) > after_.players
                            ? StageText::tr("%1 wins the tie-break and starts")
                            : StageText::tr("%1 rolls highest and starts"))
                           .arg(words_.name(first.seat));
        keepsStage_ = show_.hasDice = true;
    }
    void show(const RoundStarted& round) {
        table_ = after_;
        if (round.round == 1) {
            add({.flourish = Motion::Flourish::Weather});
            return;
        }
        stage_ = weatherStage(words_, words::roundOf(after_), round.weather);
        add({lasts::weather,
             {{round.weather, {Spot::Weather}, onStage, Flight::Style::Flip}},
             Motion::Flourish::Weather},
            "wind");
        if (round.round == after_.rounds) {
            add({lasts::suspense}, "suspense");
        }
    }
    void show(const TurnStarted& /*turn*/) {
        if (show_.beats.empty()) {
            add({}, "turn");
        }
    }
    void show(const Summoned& summoned) {
        presentCard(StageText::tr("%1 summons %2"), summoned);
        std::vector flights{toCabin(summoned.card, {Spot::Hand, summoned.seat}, summoned.seat)};
        if (summoned.replaced) {
            flights.push_back(
                toDiscards(*summoned.replaced, {Spot::Cabin, summoned.seat, *summoned.replaced}));
        }
        add({lasts::card, flights}, "success");
    }
    void show(const Stored& stored) {
        const Spot hand{Spot::Hand, stored.seat};
        presentCard(StageText::tr("%1 stores %2"), stored,
                    StageText::tr("Three of a dish: one goes into the cabin, with no test."));
        add({lasts::card, {toDiscards(stored.card, hand)}}, "card");
        add({lasts::card, {toDiscards(stored.card, hand), toCabin(stored.card, hand, stored.seat)}},
            "success");
        feelGain();
    }
    void show(const TestStarted& test) {
        stage_ = testStage(words_, *then_);
        add({lasts::card, {{test.card, {Spot::Hand, test.seat}, onStage}}}, "card");
    }
    void show(const TestScored& scored) {
        table_ = *then_;
        Stage::Side& side = stage_.sides.front();
        if (side.total) {
            count(words_, side, scored.sum, scored.sum.bonuses.size());
        } else {
            climb(side, scored.sum);
        }
        told_ = next_;
        judgeTest(stage_);
        if (stage_.mood == Stage::Mood::NearMiss) {
            add({lasts::card, {}, Motion::Flourish::Shudder}, "near_miss");
        } else if (stage_.mood == Stage::Mood::Success) {
            add({lasts::reading}, "bonus");
        } else {
            add({}, "failure");
        }
    }
    void show(const SpecialPlayed& played) {
        const Stage before = stage_;
        presentCard(StageText::tr("%1 plays %2"), played);
        add({lasts::card, {{played.card, {Spot::Hand, played.seat}, onStage}}}, "card");
        add({lasts::special});
        stage_ = table_.inBattle() ? raidStage(words_, *then_) : before;
        lastSpecial_ = played.card;
    }

    void show(const HeatFlipped& flipped) {
        const CardId heat =
            *(table_.cabins[flipped.seat].cards().types() & pack_.cards(Kind::Heat)).begin();
        const Spot hearth{Spot::Cabin, flipped.seat, heat};
        add({lasts::card, {{heat, hearth, hearth, Flight::Style::Flip}}}, "fire");
    }
    void show(const Equipped& equipped) {
        const Kind kind = pack_[equipped.card].kind;
        present(StageText::tr("%1 equips %2"), equipped);
        if (stage_.mood != Stage::Mood::Success) {
            stage_.mood = Stage::Mood::Success;
            //: %1 is a Special
            stage_.text = StageText::tr("Saved by %1!").arg(words_.name(lastSpecial_));
        }
        add({lasts::card, {toCabin(equipped.card, onStage, equipped.seat)}},
            kind == Kind::Heat ? "fire" : "success");
        if (kind == Kind::Food || winsByEndingTurn(after_)) {
            feelGain();
        }
    }
    void show(const GaveUp& gaveUp) {
        presentCard(StageText::tr("%1 gives up on %2"), gaveUp);
        add({lasts::card, {toDiscards(gaveUp.card, onStage)}}, "card");
    }
    void show(const BattleStarted& /*battle*/) {
        table_ = *then_;
        stage_ = raidStage(words_, table_);
        add({lasts::reading}, "raid");
    }
    /// The attacker's button is also the throw, when the battle follows at once. The defender's
    /// never is.
    void show(const Passed& passed) { attackerHasThrown_ = passed.seat == table_.turn; }
    void show(const BattleFought& battle) {
        throwDice(stage_.sides[0], attackerHasThrown_);
        climb(stage_.sides[0], battle.attack);
        stage_.text = challengeToDefender(stage_);
        throwDice(stage_.sides[1]);
        climb(stage_.sides[1], battle.defence);
        told_ = next_;
        keepsStage_ = true;
        stage_.stakes.clear();
        stage_.sides[battle.stolen ? 0 : 1].won = true;
        if (battle.stolen) {
            showTheft(battle);
        } else {
            showDefence(battle);
        }
    }
    void show(const GameEnded& /*ended*/) {
        table_ = after_;
        stage_ = stageOf(words_, after_);
        add({lasts::celebration, {}, Motion::Flourish::Confetti}, "victory");
    }
    void show(const TurnEnded& ended) {
        if (ended.callsLastRound) {
            stage_ =
                weatherStage(words_, StageText::tr("This round is the last!"), table_.weather());
            stage_.text = words::explanationOf(HouseRule::FairFinish);
            add({lasts::weather}, "suspense");
        }
    }
    void show(const DrawsLost& /*lost*/) {}
    void show(const SpareRollUsed& /*used*/) {}
    void show(const Retried& /*retried*/) {}

    void showTheft(const BattleFought& battle) {
        const bool barely = battle.attack.total() == battle.defence.total() + 1;
        stage_.mood = Stage::Mood::Success;
        //: %1 is a player and %2 a dish
        stage_.text =
            (barely ? StageText::tr("By a whisker! %1 steals %2!") : StageText::tr("%1 steals %2!"))
                .arg(words_.name(battle.attacker), words_.name(*battle.stolen));
        add({lasts::reading, {}, Motion::Flourish::Shudder}, "bonus");
        add({lasts::theft,
             {toCabin(*battle.stolen, {Spot::Pantry, battle.defender, *battle.stolen},
                      battle.attacker)}},
            "success");
        feelGain();
    }
    void showDefence(const BattleFought& battle) {
        const bool tied = battle.attack.total() == battle.defence.total();
        stage_.mood = tied ? Stage::Mood::NearMiss : Stage::Mood::Failure;
        stage_.text = (tied ? StageText::tr("A tie! %1 keeps the Food, by a hair.")
                            : StageText::tr("%1 keeps the Food!"))
                          .arg(words_.name(battle.defender));
        add({lasts::reading, {}, tied ? Motion::Flourish::Shudder : Motion::Flourish::None},
            tied ? "near_miss" : "failure");
    }

    void throwDice(Stage::Side& side, bool isThrown = false) {
        show_.hasDice = true;
        if (!isThrown) {
            add({lasts::windUp}).thrower = side.seat;
        }
        for (Stage::Die& die : side.dice) {
            if (die.pose == Stage::Die::Pose::Waiting) {
                die.pose = Stage::Die::Pose::Rolling;
            }
        }
        if (isDecisive()) {
            add({lasts::slowTumble}, "drum_roll");
        } else {
            add({lasts::tumble}, "dice");
        }
    }

    bool isDecisive() const { return !stage_.stakes.isEmpty(); }

    /// The dice rest, then each bonus flies in from the card that gives it.
    void climb(Stage::Side& side, const Sum& sum) {
        const Duration step = isDecisive() ? lasts::slowBonus : lasts::bonus;
        count(words_, side, sum, 0);
        add({step});
        QString landing; // the sound of the bonus before, which lands as the next one sets out
        for (const Bonus& bonus : sum.bonuses) {
            if (bonus.isHelp) { // no card gives it
                add({step}, landing);
                landing = "bonus";
            } else if (!bonus.cancelled) {
                add({step,
                     {{bonus.source,
                       homeOf(bonus.source, side.seat),
                       {Spot::Bonus, side.seat, bonus.source},
                       Flight::Style::Token}}},
                    landing);
                landing = "bonus";
            }
            count(words_, side, sum, side.counted + 1);
        }
    }

    /// Reacts to what the player whose turn it is has just gained, if it brings the win near.
    void feelGain() {
        table_ = after_;
        const QString name = words_.name(after_.turn);
        if (winsByEndingTurn(after_) || callsLastRound(after_)) {
            stage_.mood = Stage::Mood::Triumph;
            stage_.stakes = winsByEndingTurn(after_)
                                ? StageText::tr("%1 is about to win!").arg(name)
                                : StageText::tr("%1 has the winning Food!").arg(name);
            add({lasts::suspense, {}, Motion::Flourish::Confetti}, "triumph");
        } else if (isOneFromWinning(after_, after_.turn)) {
            stage_.stakes = StageText::tr("One more and %1 wins!").arg(name);
            add({lasts::suspense}, "suspense");
        }
    }

    /// The card takes the stage alone.
    void presentCard(const QString& pattern, const auto& event, const QString& text = {}) {
        stage_ = {Stage::Kind::Card, {}, event.card, text};
        present(pattern, event);
    }

    /// Titles the stage with a player and a card.
    void present(const QString& pattern, const auto& event) {
        stage_.title = pattern.arg(words_.name(event.seat), words_.name(event.card));
        stage_.stakes.clear();
        keepsStage_ = true;
    }

    Beat& add(Motion motion, const QString& sound = {}) {
        return show_.beats.emplace_back(Beat{table_, stage_, told_, std::move(motion), sound});
    }
    static int indexOf(Deck deck) { return static_cast<int>(deck); }
    Spot homeOf(words::Subject source, Seat seat) const {
        const auto* card = std::get_if<CardId>(&source);
        if (card == nullptr) {
            return {Spot::Weather};
        }
        return pack_[*card].kind == Kind::Special ? Spot{Spot::Discards, indexOf(Deck::Special)}
                                                  : Spot{Spot::Cabin, seat, source};
    }
    Flight toCabin(CardId card, const Spot& from, Seat seat) const {
        return {card, from,
                pack_[card].kind == Kind::Food ? Spot{Spot::Pantry, seat}
                                               : Spot{Spot::Cabin, seat, card}};
    }
    Flight toDiscards(CardId card, const Spot& from) const {
        return {card, from, {Spot::Discards, indexOf(pack_.deck(card))}};
    }

    words::Wording words_;
    const Pack& pack_;
    const Table& after_;
    Table table_; // as displayed: a card in flight has not yet changed it
    const Table* then_ = nullptr;
    Stage stage_;
    std::size_t told_;
    std::size_t next_ = 0;
    Show show_;
    bool keepsStage_ = false;
    bool attackerHasThrown_ = false;
    CardId lastSpecial_{};
    std::vector<Rolled> openingRolls_;
};

} // namespace

Show choreograph(const io::Match& match, std::size_t moment) {
    Choreographer choreographer{match, moment};
    std::size_t index = moment > 0 ? match.game.history()[moment - 1].events : 0;
    for (const Table& table : match.game.tablesDuring(moment)) {
        choreographer.follow(seenBy(std::nullopt, match.game.events().subspan(index, 1)).front(),
                             index, table);
        ++index;
    }
    return choreographer.finish();
}

} // namespace nevasca::play
