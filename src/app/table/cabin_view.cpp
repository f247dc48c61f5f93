#include "app/table/cabin_view.hpp"

#include "app/look/cards.hpp"
#include "app/look/shapes.hpp"
#include "app/play/privacy.hpp"
#include "io/tr.hpp"

namespace nevasca::app {

using namespace rules;

namespace {

QString atLeast(int total) { return QString::number(total) + u'+'; }

} // namespace

CabinView::CabinView(Seat seat, std::function<void(Seat)> browse)
    : seat_(seat), browse_(std::move(browse)), house_(add<House>({{}, cabinSize})) {
    house_->setObjectName("cabin" + QString::number(seat));
    keep(slots_, 2);
    keep(figures_, 3);
    keep(backs_, allDecks.size());
    for (int index = 0; index < 3; ++index) {
        place(figures_[index], column(ledgerArea.adjusted(2, 0, -152, 0), index, 3, 0));
        place(backs_[index], column(ledgerArea.adjusted(182, 0, 0, 0), index, 3, 0));
    }
}

void CabinView::display(const Scene& scene) {
    house_->display(scene, seat_);
    displayPantry(scene);
    displayShelf(scene);
    displayLedger(scene);
}

void CabinView::displayPantry(const Scene& scene) {
    constexpr int fewestPlaces = 6;
    const Cabin::Pantry& pantry = scene.table.cabins[seat_].pantry();
    const int target = scene.table.target;
    const int places =
        target > 0 ? std::max(target, pantry.size()) : std::max(fewestPlaces, pantry.size() + 1);
    const std::vector<QRectF> cells = packGrid(places, pantryArea, {51, 51}, 2);
    keep(food_, pantry.size());
    keep(plates_, places - pantry.size());

    // Food is what a raider reaches for, so it attacks like the house around it.
    const auto attack = house_->usable() ? house_->command() : std::nullopt;
    for (int index = 0; index < pantry.size(); ++index) {
        const bool newest = index + 1 == pantry.size();
        food_[index]->setMinor(true);
        food_[index]->setCommand(attack);
        food_[index]->display({scene.pack, pantry[index], CardPiece::Form::Plate},
                              newest ? Tr::tr("The newest Food: a raid would take this one.") : "");
        place(food_[index], cells[index]);
    }
    const bool lit = scene.isOver() ? resultOf(scene.table).winners.contains(seat_)
                                    : scene.table.toAct() == seat_;
    for (int index = pantry.size(); index < places; ++index) {
        Gauge* plate = plates_[index - pantry.size()];
        plate->setCommand(attack);
        plate->display({Gauge::Form::Plate, {}, atLeast(difficulty(index)), lit},
                       Tr::tr("The test for Food number %1 takes %2 or more.")
                           .arg(index + 1)
                           .arg(difficulty(index)));
        place(plate, cells[index]);
    }
}

void CabinView::displayShelf(const Scene& scene) {
    const Cabin& cabin = scene.table.cabins[seat_];
    const int types = cabin.cards().types().size() -
                      (cabin.cards().types() & scene.rules().cards(Kind::Food)).size();
    keep(shelf_, types);
    const int places = types + static_cast<int>(slots_.size());
    // Tokens grow narrow before they grow small.
    const double width = std::clamp(shelfArea.width() / places - 1, 30.0, tokenSize.width());
    const std::vector<QRectF> cells = packGrid(places, shelfArea.adjusted(0, 0, 0, -2),
                                               {width, tokenSize.height() - 2}, 1, Qt::AlignLeft);

    auto cell = cells.begin();
    auto token = shelf_.begin();
    int flipped = cabin.flippedHeat();
    hearth_ = nullptr;
    for (const Kind kind : {Kind::Animal, Kind::Heat, Kind::Ally}) {
        for (const CardId card : cabin.cards().types() & scene.rules().cards(kind)) {
            const auto replacement = scene.useOfPicked([&](const Command& use) {
                const auto* replace = std::get_if<Replace>(&use);
                return replace != nullptr && replace->old == card && scene.table.turn == seat_;
            });
            CardPiece::Look look{scene.pack, card, CardPiece::Form::Token,
                                 cabin.cards().count(card)};
            look.lit = replacement.has_value();
            if (kind == Kind::Heat) {
                look.flipped = std::min(flipped, look.copies);
                flipped -= look.flipped;
                hearth_ = hearth_ == nullptr || look.flipped > 0 ? *token : hearth_;
            }
            (*token)->setMinor(!look.lit);
            (*token)->setCommand(replacement);
            (*token)->display(look);
            place(*token++, *cell++);
        }
        if (kind != Kind::Ally) {
            const int needed = difficulty(cabin.count(kind));
            Gauge* slot = slots_[kind == Kind::Animal ? 0 : 1];
            slot->display({Gauge::Form::Slot, iconOf(kind), atLeast(needed)},
                          (kind == Kind::Animal ? Tr::tr("The next Animal takes %1 or more.")
                                                : Tr::tr("The next Heat takes %1 or more."))
                              .arg(needed));
            place(slot, *cell++);
        }
    }
}

void CabinView::displayLedger(const Scene& scene) {
    const Wording words = scene.words();
    const auto displayBonus = [&](Gauge* gauge, const char* icon, const QString& pattern,
                                  const Bonuses& bonuses) {
        const QString amount = signedNumber(total(bonuses));
        gauge->display({Gauge::Form::Figure, artFile(QString{"icons/"} + icon), amount},
                       (pattern.arg(amount) + u'\n' + words.bonuses(bonuses).spoken()).trimmed());
    };
    displayBonus(figures_[0], "attack", Tr::tr("Attack %1", "the cabin's bonus"),
                 attackBonuses(scene.rules(), scene.table, seat_));
    displayBonus(figures_[1], "defence", Tr::tr("Defence %1"),
                 defenceBonuses(scene.rules(), scene.table, seat_));
    const Cabin& cabin = scene.table.cabins[seat_];
    figures_[2]->display(
        {Gauge::Form::Figure, iconOf(Kind::Heat), QString::number(cabin.readyHeat())},
        Tr::tr("Heat ready: %1 of %2").arg(cabin.readyHeat()).arg(cabin.count(Kind::Heat)));

    const bool isOpen = scene.company.secrecy == io::Secrecy::Open && !scene.replaying &&
                        !scene.isOver() && controlOf(scene.company, seat_) == io::Control::Human;
    for (const Deck deck : allDecks) {
        const QString held = QString::number(scene.table.backs[seat_][deck]);
        Gauge* back = backs_[static_cast<std::size_t>(deck)];
        back->display({Gauge::Form::Back, backOf(deck), held},
                      Tr::tr("Cards from the %1 deck in %2's hand: %3")
                              .arg(nameOf(deck), words.name(seat_), held) +
                          (isOpen ? u'\n' + Tr::tr("Click to see this hand.") : ""));
        back->onClick(isOpen ? std::function{[this] { browse_(seat_); }} : nullptr);
    }
}

QRectF CabinView::boundsOfArea(Spot::Area area) const {
    const QWidget* target = backs_[1];
    if (area == Spot::Pantry) {
        target = plates_.empty() ? static_cast<QWidget*>(food_.back()) : plates_.front();
    } else if (area == Spot::Hearth && hearth_ != nullptr) {
        target = hearth_;
    } else if (area != Spot::Hand) {
        target = slots_[area == Spot::Shelf ? 0 : 1];
    }
    return around(boundsOf(target).center(), tokenSize);
}

} // namespace nevasca::app
