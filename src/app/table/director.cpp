#include "app/table/director.hpp"

#include "app/look/cards.hpp"

#include <QPainter>

namespace nevasca::app {

Director::Director(Household& household, Board& board, Sky& sky)
    : household_(household), board_(board), sky_(sky) {
    clock_.setStartValue(0.0);
    clock_.setEndValue(1.0);
    connect(&clock_, &QVariantAnimation::valueChanged, this,
            [this](const QVariant& progress) { showProgress(progress.toDouble()); });
    connect(&clock_, &QVariantAnimation::finished, this, [this] {
        beats_.pop_front();
        beginBeat();
    });
}

void Director::perform(io::SharedPack pack, std::vector<Beat> beats,
                       std::optional<rules::Seat> shown, const QRectF& hand) {
    pack_ = std::move(pack);
    shown_ = shown;
    hand_ = hand;
    beats_.assign(beats.begin(), beats.end());
    if (household_.motion() > 0 || beats_.empty()) {
        beginBeat();
        return;
    }
    sky_.settle();
    if (beats_.back().sound) {
        household_.speaker().play(*beats_.back().sound);
    }
    finish();
}

bool Director::finish() {
    if (beats_.empty()) {
        return false;
    }
    clock_.stop();
    beats_.clear();
    beginBeat();
    return true;
}

void Director::beginBeat() {
    sky_.setFlyers({});
    for (; !beats_.empty(); beats_.pop_front()) {
        const Beat& beat = beats_.front();
        if (beat.sound) {
            household_.speaker().play(*beat.sound);
        }
        releaseExtra(beat);
        if (beat.milliseconds > 0) {
            emit beatBegan();
            std::vector<Sky::Flyer> flyers;
            flyers.reserve(beat.flights.size());
            for (const Flight& flight : beat.flights) {
                flyers.push_back(flyerFor(flight));
            }
            sky_.setFlyers(std::move(flyers));
            clock_.setDuration(std::max(1, qRound(beat.milliseconds * household_.motion())));
            clock_.start();
            showProgress(0);
            return;
        }
    }
    emit finished();
}

void Director::showProgress(double progress) {
    sky_.fly(progress);
    if (beat() != nullptr && beat()->extra == Beat::Extra::Tumble) {
        board_.stage().tumble(progress);
    }
}

void Director::releaseExtra(const Beat& beat) {
    if (beat.extra == Beat::Extra::Weather) {
        sky_.release(flurryOf((*pack_->rules)[beat.table.weather()].id),
                     {boundsOf(&board_).adjusted(0, TopBar::thickness, 0, 0)});
    } else if (beat.extra == Beat::Extra::Celebration) {
        std::vector<QRectF> cabins;
        for (const rules::Seat winner : rules::resultOf(beat.table).winners) {
            cabins.push_back(board_.boundsOfCabin(winner));
        }
        sky_.release(confetti(), cabins);
    }
}

Sky::Flyer Director::flyerFor(const Flight& flight) const {
    const double scale = unitOf(&sky_) * sky_.devicePixelRatio();
    QPixmap picture{(cardSize * scale).toSize()};
    picture.fill(Qt::transparent);
    QPainter painter{&picture};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    if (const auto* face = std::get_if<Subject>(&flight.face)) {
        drawCard(painter, {{}, cardSize}, *pack_, *face);
    } else {
        drawBack(painter, {{}, cardSize}, backOf(std::get<rules::Deck>(flight.face)));
    }
    painter.end();
    const auto bounds = [&](Spot spot) {
        return spot.area == Spot::Hand && spot.index == shown_ ? hand_ : board_.boundsOfSpot(spot);
    };
    return {picture, bounds(flight.from), bounds(flight.to), flight.turnsOver};
}

} // namespace nevasca::app
