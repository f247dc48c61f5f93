#include "app/play/story.hpp"

#include "app/words/narration.hpp"
#include "io/tr.hpp"

#include <algorithm>

namespace nevasca::app {

using namespace rules;

namespace {

class Storyteller {
public:
    explicit Storyteller(const Scene& scene) : scene_(scene), words_(scene.words()) {}

    Story story{Story::Shape::Opening};

    void operator()(const Drew& drew) {
        if (drew.reason != DrawReason::OpeningHand) {
            tellOfTurn(drew.seat);
        }
    }
    void operator()(const Rolled& rolled) {
        Story::Roll& roll = rollOf(rolled.seat);
        roll.dice = rolled.dice;
        roll.justRolled = {rolled.onlyDie != 1, rolled.onlyDie != 0};
        if (story.shape == Story::Shape::Opening) {
            story.title = Tr::tr("Who starts?");
            openingRolls_.push_back(rolled);
        } else if (story.shape == Story::Shape::Test) {
            roll.sum = {};
            tellWhatIsNeeded();
        }
    }
    void operator()(const FirstChosen& first) {
        story.title = Tr::tr("%1 rolls highest and starts").arg(words_.name(first.seat));
        for (const Rolled& rolled : openingRolls_) {
            Line& sum = rollOf(rolled.seat).sum;
            const QString next = words_.sum({rolled.dice, {}}).text;
            sum = sum.text.isEmpty() ? next : Tr::tr("%1, then %2").arg(sum.text, next);
        }
    }
    void operator()(const RoundStarted& round) {
        if (!showsOpening()) {
            tellOfWeather(Tr::tr("Round %1").arg(round.round));
        }
    }
    void operator()(const TurnStarted& turn) {
        if (!showsOpening() || std::exchange(hadTurn_, true)) {
            tellOfTurn(turn.seat);
        }
    }
    void operator()(const Summoned& summoned) { tellOfCard(Tr::tr("%1 summons %2"), summoned); }
    void operator()(const Stored& stored) {
        tellOfCard(Tr::tr("%1 stores %2"), stored);
        story.text = Tr::tr("Three of a dish: one goes into the cabin, with no test.");
    }
    void operator()(const TestStarted& test) {
        tellOfCard(Tr::tr("%1 tries to equip %2"), test);
        story.shape = Story::Shape::Test;
        story.rolls = {{test.seat}};
        needed_ = test.difficulty;
        tellWhatIsNeeded();
    }
    void operator()(const TestScored& scored) {
        rollOf(scored.seat).sum = words_.sum(scored.sum);
        const bool passes = scored.sum.total() >= scored.difficulty;
        conclude((passes ? Tr::tr("%1 reaches %2!") : Tr::tr("%1, and it takes %2"))
                     .arg(scored.sum.total())
                     .arg(scored.difficulty),
                 passes);
    }
    void operator()(const Equipped& equipped) {
        story.title =
            Tr::tr("%1 equips %2").arg(words_.name(equipped.seat), words_.name(equipped.card));
        if (story.tone != Story::Tone::Good) {
            conclude(Tr::tr("The test succeeds!"), true);
        }
    }
    void operator()(const GaveUp& gaveUp) {
        story.title =
            Tr::tr("%1 gives up on %2").arg(words_.name(gaveUp.seat), words_.name(gaveUp.card));
    }
    void operator()(const BattleStarted& battle) {
        const Table& table = scene_.table;
        const auto toCome = [&](const Bonuses& bonuses) {
            return bonuses.empty() ? Line{Tr::tr("No bonus")} : words_.bonuses(bonuses);
        };
        story = {Story::Shape::Battle,
                 Tr::tr("%1 attacks %2!")
                     .arg(words_.name(battle.attacker), words_.name(battle.defender))};
        story.rolls = {
            {battle.attacker, {}, toCome(attackBonuses(scene_.rules(), table, battle.attacker))},
            {battle.defender, {}, toCome(defenceBonuses(scene_.rules(), table, battle.defender))}};
        if (!scene_.moving && (table.phase == Phase::Attack || table.phase == Phase::Defend)) {
            const Odds odds = attackWins(attackBonus(scene_.rules(), table, battle.attacker) -
                                         defenceBonus(scene_.rules(), table, battle.defender));
            story.text = Tr::tr("Chance of stealing: %1").arg(percent(odds.probability()));
        }
    }
    void operator()(const BattleFought& battle) {
        const auto score = [&](Seat seat, const Sum& sum) {
            rollOf(seat).sum = words_.sum(sum);
            rollOf(seat).total = sum.total();
        };
        score(battle.attacker, battle.attack);
        score(battle.defender, battle.defence);
        conclude(outcomeOf(battle, words_), battle.stolen.has_value());
    }
    void operator()(const GameEnded& ended) {
        story = {Story::Shape::Ending, words_.winners(ended.result)};
        story.text = words_.ending(scene_.table);
    }
    void operator()(const auto& /*nothingToTell*/) {}

private:
    bool showsOpening() const {
        return story.shape == Story::Shape::Opening && !story.rolls.empty();
    }

    Story::Roll& rollOf(Seat seat) {
        const auto found = std::ranges::find(story.rolls, seat, &Story::Roll::seat);
        return found != story.rolls.end() ? *found : story.rolls.emplace_back(Story::Roll{seat});
    }
    void tellOfTurn(Seat seat) { tellOfWeather(Tr::tr("%1's turn").arg(words_.name(seat))); }
    void tellOfWeather(const QString& title) {
        const WeatherId weather = scene_.table.weather();
        story = {Story::Shape::Card, title, weather,
                 words_.name(weather) + ": " + explanationOf(scene_.rules(), weather)};
    }
    void tellOfCard(const QString& pattern, const auto& event) {
        story = {Story::Shape::Card, pattern.arg(words_.name(event.seat), words_.name(event.card)),
                 event.card, gistOf(scene_.rules(), event.card)};
    }
    void tellWhatIsNeeded() {
        story.text = Tr::tr("It takes %1").arg(needed_);
        story.tone = Story::Tone::Plain;
    }
    void conclude(const QString& text, bool good) {
        story.text = text;
        story.tone = good ? Story::Tone::Good : Story::Tone::Bad;
    }

    const Scene& scene_;
    Wording words_;
    std::vector<Rolled> openingRolls_;
    bool hadTurn_ = false;
    int needed_ = 0;
};

QString promptToRescue(const Scene& scene) {
    const Table& table = scene.table;
    if (table.test.spareRolls > 0) {
        return Tr::tr("%n spare roll(s): click a die.", nullptr, table.test.spareRolls);
    }
    // Only backs count here: the whole table reads this.
    const bool mayHaveOne = table.backs[table.turn][Deck::Special] > 0 &&
                            !scene.rules()[table.weather()].forbidsSpecials;
    return mayHaveOne ? Tr::tr("Or play a Special from your hand.") : QString{};
}

QString promptToAct(const Scene& scene) {
    if (hasReachedTarget(scene.table)) {
        return Tr::tr("Your pantry is full: end your turn to win!");
    }
    if (scene.table.actionsLeft == 0) {
        return Tr::tr("No actions left. End your turn when you are ready.");
    }
    for (Seat seat = 0; seat < scene.table.players; ++seat) {
        if (scene.allows(Attack{seat})) {
            return Tr::tr("Play a card, draw another, or raid a neighbour's cabin.");
        }
    }
    return Tr::tr("Play a card, or draw another.");
}

} // namespace

Story storyOf(const Scene& scene) {
    // Nothing before the end of the last turn can still be on the stage.
    const auto lastEnd = std::find_if(scene.log.rbegin(), scene.log.rend(), [](const Event& event) {
        return std::holds_alternative<TurnEnded>(event);
    });
    Storyteller teller{scene};
    for (auto event = lastEnd.base(); event != scene.log.end(); ++event) {
        std::visit(teller, *event);
    }
    return std::move(teller.story);
}

QString promptOf(const Scene& scene) {
    const Table& table = scene.table;
    const QString decider = scene.words().name(table.toAct());
    if (scene.isOver() || scene.replaying) {
        return {};
    }
    if (!scene.personDecides()) {
        return Tr::tr("%1 is playing…").arg(decider);
    }
    if (table.phase == Phase::Defend) {
        return Tr::tr("%1 may play a Special first.").arg(decider);
    }
    if (scene.awaitsOwner) {
        return Tr::tr("Waiting for %1 to take the mouse.").arg(decider);
    }
    switch (table.phase) {
    case Phase::Draw: return Tr::tr("Draw %n card(s): click any deck.", nullptr, table.drawsLeft);
    case Phase::Act: return promptToAct(scene);
    case Phase::Attack: return Tr::tr("%1 may play a Special first.").arg(decider);
    default: return promptToRescue(scene);
    }
}

} // namespace nevasca::app
