#include "window/table/cabin_view.hpp"

#include "art/cards.hpp"
#include "art/portraits.hpp"
#include "ui/picture.hpp"
#include "ui/shapes.hpp"
#include "ui/text.hpp"
#include "words/contexts.hpp"

#include <QPainterPath>

namespace nevasca::window {

using namespace ui;

namespace {

/// The parts of a cabin that fills `box`.
struct FloorPlan {
    explicit FloorPlan(const QRectF& box)
        : ledger{16, box.bottom() - 45, box.width() - 32, 30},
          shelf{QPointF{25, ledger.top() - 6 - std::clamp(ledger.top() - 145, 50.0, 112.0)},
                QPointF{box.width() - 25, ledger.top() - 6}},
          pantry{QPointF{28, 78}, QPointF{box.width() - 28, shelf.top() - 7}} {}

    QRectF ledger;
    QRectF shelf;
    QRectF pantry;
};

constexpr QRectF portraitPlace{8, 0, 76, 76};
constexpr double raidWidth = 172;

/// A refused raid has no button. The house gives the reason when it is pointed at.
bool offersRaid(const play::CabinScene& cabin) { return cabin.raid && !cabin.raid->refusal; }

} // namespace

/// The character at the attic window. What it says is here for screen readers, and not announced.
class Portrait : public Control {
public:
    void display(const QString& name, const play::NeighbourScene& neighbour) {
        change(character_, neighbour.character);
        change(mood_, neighbour.mood);
        setAccessibleName(name + ": " + words::roleOf(character_));
        QString text = words::explanationOf(character_);
        if (!neighbour.remark.isEmpty()) {
            //: %1 is what a character said last
            text += u'\n' + NeighbourText::tr("“%1”").arg(neighbour.remark);
        }
        setExplanation({text, name, words::roleOf(character_),
                        [neighbour](QPainter& painter, const QRectF& box) {
                            const double side = std::min(box.width(), box.height());
                            art::drawPortrait(painter, around(box.center(), {side, side}),
                                              neighbour.character, neighbour.mood);
                        }});
    }

protected:
    void paint(QPainter& painter, const QRectF& box) override {
        art::drawPortrait(painter, box, character_, mood_);
    }

private:
    bots::Character character_{};
    words::Mood mood_{};
};

/// The building, under the cards.
class House : public Control {
public:
    void display(const play::CabinScene& cabin) {
        // The speech bubble is hidden while the raid button is shown.
        const bool speaks = cabin.neighbour && cabin.neighbour->isSpeaking && !offersRaid(cabin);
        change(look_,
               Look{cabin.seat, cabin.name, cabin.score, cabin.ribbon, cabin.tieBreak, cabin.badge,
                    speaks ? cabin.neighbour->remark : QString{}, cabin.neighbour.has_value(),
                    cabin.lit, cabin.leads, cabin.hasWon, cabin.hasFire});
        setAccessibleName(cabin.inWords);
        QStringList facts;
        if (cabin.raid && cabin.raid->refusal) {
            facts << cabin.raid->refusal->text;
        }
        if (cabin.browse) {
            facts << cabin.browse->label;
        }
        setExplanation({facts.join(u'\n')});
    }

protected:
    void paint(QPainter& painter, const QRectF& box) override {
        if (look_.lit) {
            fillBox(painter, box, 18, colour::faded(colour::snow, 0.16));
            strokeBox(painter, box, 18, colour::snow, 3);
        }
        paintWalls(painter, box);
        paintRoof(painter, box.width());
        if (look_.hasPortrait) {
            paintBesidePortrait(painter, box.width());
        } else {
            paintRibbon(painter, box.width());
        }
        if (!look_.tieBreak.isEmpty()) {
            drawTag(painter, {30, box.height() - 21, box.width() - 60, 21}, look_.tieBreak,
                    colour::cream, colour::ink);
        }
        if (look_.hasWon) {
            const QRectF medal =
                around({look_.hasPortrait ? box.width() - 30 : box.center().x(), 20}, {38, 38});
            fillBox(painter, medal, 19, colour::rust);
            strokeBox(painter, medal, 19, colour::amber, 2.5);
            drawIcon(painter, inset(medal, 7), "crown");
        }
    }

private:
    struct Look {
        rules::Seat seat = 0;
        QString name;
        QString score;
        QString ribbon;
        QString tieBreak;
        QString badge;
        QString speech;
        bool hasPortrait = false;
        bool lit = false;
        bool leads = false;
        bool hasWon = false;
        bool hasFire = false;

        bool operator==(const Look&) const = default;
    };

    void paintRibbon(QPainter& painter, double width) const {
        if (!look_.ribbon.isEmpty()) {
            drawTag(painter, {10, 5, width / 2 - 14, 27}, look_.ribbon, colour::red, colour::cream);
        }
    }

    /// The bubble and a narrower ribbon share what the portrait leaves of the ridge.
    void paintBesidePortrait(QPainter& painter, double width) const {
        QRectF free{QPointF{portraitPlace.right() - 2, 2},
                    QPointF{width - (look_.hasWon ? 52 : 8), 37}};
        if (!look_.ribbon.isEmpty()) {
            QRectF ribbon = free.adjusted(2, 0, -raidWidth - 4, 0);
            if (!look_.speech.isEmpty()) {
                ribbon.moveRight(free.right());
                free.setRight(ribbon.left() - 3);
            }
            fillBox(painter, ribbon, 13, colour::red);
            strokeBox(painter, ribbon, 13, colour::faded(colour::cream, 0.6), 1);
            drawText(painter, ribbon.adjusted(4, 0, -4, 0), look_.ribbon, style::label);
        }
        if (!look_.speech.isEmpty()) {
            art::drawBubble(painter, free, look_.speech);
        }
    }

    void paintWalls(QPainter& painter, const QRectF& box) const {
        const FloorPlan plan{box};
        const int logs = qRound((box.height() - 75) / 23);
        const double thickness = (box.height() - 75) / logs;
        for (int index = 0; index < logs; ++index) {
            const double jut = index % 2 == 0 ? 0 : 5;
            const QRectF log{9 + jut, 67 + index * thickness, box.width() - 18 - 2 * jut,
                             thickness + 0.5};
            QLinearGradient grain{log.topLeft(), log.bottomLeft()};
            grain.setStops({{0, colour::wood.lighter(118)},
                            {0.6, colour::wood},
                            {1, colour::wood.darker(140)}});
            fillBox(painter, log, 10, grain);
            for (const double x : {log.left() + 8, log.right() - 8}) {
                const QRectF end = around({x, log.center().y()}, {13, 19});
                fillBox(painter, end, 7, index % 2 == 0 ? colour::paleWood : colour::brown);
                strokeBox(painter, inset(end, 3.5), 4, colour::wood, 1);
            }
        }
        const QRectF glass = inset(plan.pantry, -3);
        QLinearGradient glow{glass.topLeft(), glass.bottomLeft()};
        glow.setStops({{0, look_.lit ? colour::paleWood : colour::ink},
                       {1, look_.lit ? colour::cream : colour::darkWood}});
        fillBox(painter, glass, 10, glow);
        strokeBox(painter, glass, 10, colour::darkWood, 2);
        fillBox(painter, {plan.shelf.left(), plan.shelf.bottom() - 1, plan.shelf.width(), 5}, 2,
                colour::paleWood.darker(125));
        fillBox(painter, plan.ledger, 8, colour::darkWood);
    }

    void paintRoof(QPainter& painter, double width) const {
        fillBox(painter, {width - 84, 12, 26, 20}, 2, colour::wood.darker(115));
        fillBox(painter, {width - 88, 9, 34, 8}, 4, colour::snow);
        if (look_.hasFire) {
            fillBox(painter, {width - 60, 3, 10, 7}, 5, colour::faded(colour::ice, 0.6));
            fillBox(painter, {width - 48, 4, 16, 9}, 5, colour::faded(colour::ice, 0.6));
        }
        QPainterPath roof;
        roof.addPolygon(
            QPolygonF{{{34, 24}, {width - 34, 24}, {width - 7, 68}, {7, 68}, {34, 24}}});
        const QColor tiles = art::colourOf(look_.seat);
        painter.strokePath(roof.translated(0, 2),
                           QPen{tiles.darker(165), 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin});
        painter.fillPath(roof, tiles);
        drawSnowCap(painter, {26, 16, width - 52, 21});

        const TextStyle nameStyle = style::heading.aligned(toLeft).orShortened();
        const double left = look_.hasPortrait ? portraitPlace.right() + 2 : 31;
        const double nameWidth = std::min(textWidth(look_.name, nameStyle) + 4,
                                          width - left - (look_.badge.isEmpty() ? 180 : 206));
        drawPicture(painter, {left, 37, 30, 30}, art::emblemOf(look_.seat));
        drawText(painter, {left + 36, 38, nameWidth, 30}, look_.name, nameStyle);
        if (!look_.badge.isEmpty()) {
            drawIcon(painter, {left + 40 + nameWidth, 43, 21, 21}, look_.badge);
        }
        if (look_.leads && !look_.hasWon) {
            const QRectF medal = around({width - 26, 54}, {38, 38});
            fillBox(painter, medal, 19, colour::night);
            strokeBox(painter, medal, 19, colour::cream, 2);
            drawIcon(painter, inset(medal, 7), "crown");
        }
        const double right = width - (look_.leads && !look_.hasWon ? 47 : 30);
        drawText(painter, {right - 100, 38, 74, 30}, look_.score, style::loud.aligned(toRight));
        drawIcon(painter, {right - 22, 42, 22, 22}, words::iconOf(rules::Kind::Food));
    }

    Look look_;
};

CabinView::CabinView(Binder& binder)
    : binder_(binder), house_(add<House>()), portrait_(add<Portrait>()),
      pantry_(add<ItemGrid>(QSizeF{104, 104})),
      shelf_(add<ItemGrid>(art::tokenSize * 2.1, Qt::AlignLeft)), raid_(add<Button>()) {
    house_->setMinor(true);
    portrait_->setMinor(true);
}

void CabinView::display(const play::Scene& scene, const play::CabinScene& cabin) {
    house_->display(cabin);
    binder_.bind(*house_, cabin.browse);
    portrait_->setVisible(cabin.neighbour.has_value());
    if (cabin.neighbour) {
        portrait_->display(cabin.name, *cabin.neighbour);
    }
    pantry_->display(scene.pack, cabin.pantry,
                     cabin.lit ? ItemView::Pose::OnLight : ItemView::Pose::Plain);
    shelf_->display(scene.pack, cabin.shelf);
    if (ledger_.size() != cabin.ledger.size()) {
        setCount(ledger_, cabin.ledger.size());
        arrange();
    }
    for (std::size_t index = 0; index < ledger_.size(); ++index) {
        ledger_[index]->display(scene.pack, cabin.ledger[index]);
        binder_.bind(*ledger_[index], cabin.ledger[index].form == play::Item::Form::Back
                                          ? cabin.browse
                                          : std::nullopt);
    }
    binder_.bindButton(*raid_, offersRaid(cabin) ? cabin.raid : std::nullopt);
    if (offersRaid(cabin)) {
        //: A verb, on a neighbour's roof. %1 is the chance of stealing.
        raid_->setLabel(OfferText::tr("Raid · %1").arg(cabin.raid->chance));
        raid_->setAccessibleName(cabin.raid->label + ", " + cabin.raid->chance);
    }
}

QWidget* CabinView::widgetAt(const play::Spot& spot) const {
    if (spot.area == play::Spot::Hand) {
        return ledger_[ledger_.size() - 2];
    }
    ItemGrid* grid = spot.area == play::Spot::Pantry ? pantry_ : shelf_;
    ItemView* found = grid->find(spot.card) != nullptr ? grid->find(spot.card) : grid->find({});
    return found != nullptr ? static_cast<QWidget*>(found) : grid;
}

void CabinView::arrange() {
    const FloorPlan plan{room()};
    place(house_, room());
    place(portrait_, portraitPlace);
    place(pantry_, plan.pantry);
    place(shelf_, plan.shelf);
    const int count = static_cast<int>(ledger_.size());
    for (int index = 0; index < count; ++index) {
        place(ledger_[index], column(plan.ledger.adjusted(2, 0, 0, 0), index, count, 0));
    }
    place(raid_, {room().right() - 10 - raidWidth, 1, raidWidth, 36});
}

} // namespace nevasca::window
