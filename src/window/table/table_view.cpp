#include "window/table/table_view.hpp"

#include "art/cards.hpp"
#include "ui/picture.hpp"
#include "ui/shapes.hpp"
#include "window/table/lookups.hpp"

namespace nevasca::window {

using namespace ui;
using play::Flight;
using play::Spot;

namespace {

/// `size` is in design units, and the picture is as sharp as the widget's screen.
QPixmap drawn(const QWidget* widget, QSizeF size,
              const std::function<void(QPainter&, const QRectF&)>& draw) {
    const double scale = unitOf(widget) * widget->devicePixelRatio();
    QPixmap picture{(size * scale).toSize()};
    picture.fill(Qt::transparent);
    QPainter painter{&picture};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    draw(painter, {{}, size});
    painter.end();
    return picture;
}

} // namespace

TableView::TableView(play::GameController& game, Preferences& preferences,
                     const std::vector<MenuOption>& buttons, const RunMenuOption& run)
    : game_(game), preferences_(preferences), binder_(game), backdrop_(add<Backdrop>()),
      board_(add<Board>(binder_, game.match().game.table().players,
                        [this](rules::Deck deck) {
                            Window::of(this)->openSheet(makeDiscardsSheet(scene_, deck));
                        })),
      topBar_(add<TopBar>(binder_, buttons,
                          [this, run](MenuOption option) {
                              if (option == MenuOption::Log) {
                                  openLog();
                              } else {
                                  run(option);
                              }
                          })),
      animations_(add<AnimationLayer>()) {
    beat_.setStartValue(0.0);
    beat_.setEndValue(1.0);
    connect(&beat_, &QVariantAnimation::valueChanged, this,
            [this](const QVariant& progress) { showProgress(progress.toDouble()); });
    connect(&game, &play::GameController::moved, this, &TableView::perform);
    connect(&game, &play::GameController::sounded, this,
            [this](const QString& name) { preferences_.speaker().play(name); });
    connect(&game, &play::GameController::announced, this, [this](const QString& text) {
        if (Window* window = Window::of(this)) {
            window->announce(text);
        }
    });
    connect(&preferences, &Preferences::changed, this,
            [this] { game_.setPace(preferences_.pace()); });
    game.setPace(preferences.pace());
}

void TableView::reserve(double above, double below) {
    above_ = above;
    below_ = below;
    arrange();
}

void TableView::display(const play::Scene& scene, const QRectF& hand) {
    scene_ = scene;
    hand_ = hand;
    binder_.prepare(scene);
    backdrop_->setPicture(art::landscapeOf((*scene.pack->rules)[scene.table.weather()]));
    board_->display(scene);
    topBar_->display(scene);
}

void TableView::arrange() {
    place(backdrop_, room());
    place(topBar_, {0, 0, room().width(), topBar_->thickness()});
    place(board_, {bandAbove().bottomLeft(), bandBelow().topRight()});
    place(animations_, room());
}

void TableView::openLog() { Window::of(this)->openSheet(makeLogSheet(game_)); }

void TableView::perform(const play::Motion& motion) {
    using enum play::Motion::Flourish;
    beat_.stop();
    animations_->setFlyers({});
    shudders_ = motion.flourish == Shudder;
    if (preferences_.get().reducedMotion || !scene_.pack) {
        return;
    }
    if (motion.flourish == Weather || motion.flourish == Confetti) {
        animations_->release(motion.flourish == Weather
                                 ? art::flurryOf((*scene_.pack->rules)[scene_.table.weather()].id)
                                 : art::confetti(),
                             boundsOf(board_));
    }
    if (motion.lasts.count() == 0) {
        showProgress(1);
        return;
    }
    std::vector<AnimationLayer::Flyer> flyers;
    for (const Flight& flight : motion.flights) {
        flyers.push_back({pictureOf(flight), boundsOfSpot(flight.from), boundsOfSpot(flight.to),
                          flight.style == Flight::Style::Flip});
        // Hide a flying card's own widget until the next scene, so that it is not shown twice.
        const auto* face = std::get_if<words::Subject>(&flight.face);
        if (flight.from.area == Spot::Pantry) {
            board_->widgetAt(flight.from)->hide();
        } else if (face != nullptr && *face == scene_.stage.card &&
                   (flight.from.area == Spot::Stage || flight.to.area == Spot::Stage)) {
            board_->widgetAt({Spot::Stage})->hide();
        }
    }
    animations_->setFlyers(std::move(flyers));
    beat_.setDuration(static_cast<int>(motion.lasts.count()));
    beat_.start();
    showProgress(0);
}

void TableView::showProgress(double progress) {
    animations_->fly(progress);
    board_->animate(progress, shudders_);
}

QRectF TableView::boundsOfSpot(const Spot& spot) const {
    if (spot.area == Spot::Hand && hand_.isValid() && spot.index == scene_.handBar.owner) {
        return around(hand_.center(), art::cardSize.scaled(art::cardSize.boundedTo(hand_.size()),
                                                           Qt::KeepAspectRatio));
    }
    QRectF box =
        boundsOf(spot.area == Spot::Weather ? topBar_->currentWeather() : board_->widgetAt(spot));
    if (spot.area == Spot::Deck || spot.area == Spot::Cabin) { // they can be wider than a card
        box.setWidth(box.height() * 0.75);
    }
    return box;
}

QPixmap TableView::pictureOf(const Flight& flight) const {
    const bool isToken = flight.style == Flight::Style::Token;
    return drawn(
        this, isToken ? art::tokenSize * 2 : art::cardSize,
        [&](QPainter& painter, const QRectF& box) {
            if (const auto* deck = std::get_if<rules::Deck>(&flight.face)) {
                art::drawBack(painter, box, art::backOf(*deck));
            } else if (isToken) {
                art::drawToken(painter, box, *scene_.pack, std::get<words::Subject>(flight.face));
            } else {
                art::drawCard(painter, box, *scene_.pack, std::get<words::Subject>(flight.face));
            }
        });
}

void TableView::drag(rules::CardId card, QPoint point) {
    const QRectF box = around(QPointF{point} / unitOf(this), art::cardSize * 0.7);
    const bool isSecret = scene_.light == play::Scene::Light::Private && !bandBelow().contains(box);
    const auto drawBlank = [](QPainter& painter, const QRectF& whole) {
        art::drawBack(painter, whole, builtInPicture("backs/weather"));
    };
    animations_->setFlyers(
        {{isSecret ? drawn(this, art::cardSize, drawBlank)
                   : pictureOf({words::Subject{card}, {}, {}, Flight::Style::Card}),
          box, box}});
    const auto target = board_->dropAt(point);
    animations_->setMark({target ? boundsOf(target->second) : QRectF{}});
}

} // namespace nevasca::window
