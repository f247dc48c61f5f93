#include "reasons.hpp"

#include <nevasca/rules/odds.hpp>

#include <algorithm>

namespace nevasca::bots {

using namespace rules;

namespace {

constexpr double evenChance = 0.5;

class DrawbackFinder {
public:
    using Answer = std::optional<Drawback>;

    DrawbackFinder(const Plan& plan, const Purpose& purpose, const Command& other)
        : plan_(plan), purpose_(purpose), move_(plan.move()), other_(other), pack_(plan.pack()),
          belief_(plan.belief()), table_(belief_.table()) {}

    Answer operator()(const Draw& draw) const {
        const int held = belief_.hand().count(pack_.cards(draw.deck));
        if (table_.phase == Phase::Act && !std::holds_alternative<Draw>(move_) &&
            !std::holds_alternative<EndTurn>(move_)) {
            return drawback::OnlyDraws{};
        }
        if (held >= 3) {
            return drawback::AlreadyHeld{held};
        }
        if (draw.deck != Deck::Food) {
            return noFood();
        }
        if (const double third = chanceOfCollecting(pack_, belief_, cardsToStore); third > 0) {
            return third < evenChance ? drawback::SeldomThree{third} : exposed();
        }
        const double test = chanceOfNextFood(pack_, table_);
        return test < evenChance ? drawback::HardTest{test} : exposed();
    }

    Answer operator()(const Equip& equip) const {
        if (pack_[equip.card].kind != Kind::Food) {
            return noFood() ? noFood() : unlikely();
        }
        if (breaksSet(pack_, belief_.hand(), equip) && move_ != Command{Store{equip.card}}) {
            return drawback::BreaksSet{belief_.hand().count(equip.card)};
        }
        if (std::holds_alternative<Store>(move_)) {
            return unlikely(1);
        }
        return targetOf(move_) || !unlikely() ? (*this)(Store{}) : unlikely();
    }

    Answer operator()(OneOf<Summon, Replace> auto /*ally*/) const { return noFood(); }
    Answer operator()(const Store& /*store*/) const {
        const std::optional<Seat> target = targetOf(move_);
        return target ? drawback::TakesNothing{*target} : exposed();
    }

    Answer operator()(OneOf<Attack, PlayOnSeat> auto raid) const {
        const std::optional<Seat> better = targetOf(move_);
        const int food = table_.cabins[raid.target].food();
        if (better && chance() >= chanceOf(move_) && food < table_.cabins[*better].food()) {
            return drawback::PoorerTarget{food};
        }
        const Answer answer = unlikely();
        return answer || (!cardOf(other_) && !better) ? answer : price();
    }

    Answer operator()(Pass /*pass*/) const { return drawback::HoldsBack{}; }
    Answer operator()(OneOf<Play, PlayOnDie, Reroll, FlipHeat, Retry> auto /*dice*/) const {
        const bool givesUp = std::holds_alternative<GiveUp>(move_);
        if (givesUp && pack_[table_.test.card].kind != Kind::Food && chance() > 0) {
            return drawback::GainsLittle{chance(), table_.test.card};
        }
        const Answer answer = unlikely();
        return answer ? answer : price();
    }

    Answer operator()(GiveUp /*giveUp*/) const { return drawback::LosesCard{table_.test.card}; }
    Answer operator()(EndTurn /*endTurn*/) const {
        return table_.actionsLeft > 0 ? Answer{drawback::WastesActions{table_.actionsLeft}}
                                      : std::nullopt;
    }

private:
    double chanceOf(const Command& command) const {
        return oddsOf(pack_, table_, command)->probability();
    }
    double chance() const { return chanceOf(other_); }

    /// Faults odds that are below the better move's or, if that has none, below `otherwise`.
    Answer unlikely(double otherwise = evenChance) const {
        double mark = otherwise;
        if (const auto* passes = std::get_if<purpose::Passes>(&purpose_);
            passes != nullptr && (targetOf(other_) || passes->alone == 0)) {
            mark = passes->withReserve;
        } else if (oddsOf(pack_, table_, move_)) {
            mark = chanceOf(move_);
        }
        return chance() < mark ? Answer{drawback::Unlikely{chance()}} : std::nullopt;
    }

    /// Only if the search, too, leaves Food alone this turn, and the others have rounds to raid in.
    Answer exposed() const {
        const auto forFood = [this](const Command& command) { return isForFood(command); };
        if (table_.rounds - table_.round() < 2 || isForFood(move_) ||
            std::ranges::any_of(plan_.followUp(), forFood) ||
            (table_.house.lastFoodSafe && table_.cabins[table_.turn].food() == 0)) {
            return std::nullopt;
        }
        drawback::Exposed worst;
        for (const Seat rival : table_.seats()) {
            const double raid = oddsOfRaid(pack_, table_, rival, table_.turn).probability();
            if (table_.areNeighbours(rival, table_.turn) && raid > worst.chance) {
                worst = {rival, raid};
            }
        }
        return worst.chance > 0.3 ? Answer{worst} : std::nullopt;
    }

    /// What the other move spends that the better move does not.
    Answer price() const {
        const auto takesAction = [](const Command& command) {
            return std::holds_alternative<Retry>(command) ||
                   std::holds_alternative<Attack>(command);
        };
        if (cardOf(other_) && cardOf(other_) != cardOf(move_)) {
            const bool isKept = std::holds_alternative<purpose::Saves>(purpose_) ||
                                std::holds_alternative<purpose::Stands>(purpose_);
            return isKept ? Answer{drawback::TooSoon{chance()}} : drawback::SpendsCard{chance()};
        }
        return takesAction(other_) && !takesAction(move_) ? Answer{drawback::CostsAction{chance()}}
                                                          : std::nullopt;
    }

    bool isForFood(const Command& command) const {
        const std::optional<CardId> card = cardOf(command);
        return command == Command{Draw{Deck::Food}} || targetOf(command) ||
               (card && pack_[*card].kind == Kind::Food);
    }
    Answer noFood() const {
        return isForFood(move_) ? Answer{drawback::BringsNoFood{}} : std::nullopt;
    }

    const Plan& plan_;
    const Purpose& purpose_;
    const Command& move_;
    const Command& other_;
    const Pack& pack_;
    const Belief& belief_;
    const Table& table_;
};

bool isPlanned(const Command& other, const Plan& plan, const Purpose& purpose) {
    if (plan.belief().table().phase != Phase::Test) {
        return std::ranges::count(plan.followUp(), other) > 0;
    }
    const auto* passes = std::get_if<purpose::Passes>(&purpose);
    if (passes == nullptr) {
        return false;
    }
    const std::optional<CardId> special = cardOf(other);
    return special ? std::ranges::count(passes->reserve.specials, *special) > 0
                   : std::holds_alternative<FlipHeat>(other) && passes->reserve.heat > 0;
}

} // namespace

bool breaksSet(const Pack& pack, const Pile& hand, const Command& command) {
    const auto* equip = std::get_if<Equip>(&command);
    const int held =
        equip != nullptr && pack[equip->card].kind == Kind::Food ? hand.count(equip->card) : 0;
    return held == cardsToStore - 1 || held == cardsToStore;
}

Drawback drawbackOf(const Command& other, double cost, Plan& plan, const Purpose& purpose) {
    if (isPlanned(other, plan, purpose) && plan.leavesOpen(other)) {
        return drawback::CanWait{};
    }
    return std::visit(DrawbackFinder{plan, purpose, other}, other)
        .value_or(drawback::Estimated{cost});
}

} // namespace nevasca::bots
