#include "app/table/top_bar.hpp"

#include "app/look/cards.hpp"
#include "app/look/shapes.hpp"
#include "io/tr.hpp"

#include <QPainter>

namespace nevasca::app {
namespace {

constexpr double barButtonStep = 94;

QRectF trackPlace(int index) { return {166 + index * 33.0, 6, 31, 42}; }

} // namespace

TopBar::TopBar()
    : title_(add<Label>({16, 6, 144, 42}, Line{},
                        TextStyle{20, colour::cream, Typeface::Bold, toLeft})),
      name_(add<Label>({}, Line{}, TextStyle{20, colour::ice, Typeface::Title, toLeft})),
      effect_(add<Label>({}, Line{}, TextStyle{15, colour::cream, Typeface::Text, toLeft})) {}

Button* TopBar::addButton(const char* name, QKeyCombination key, std::function<void()> action) {
    Button* button = buttons_.emplace_back(add<Button>({}));
    button->setObjectName(name);
    button->setKey(key);
    button->setRepeatable(true); // so that they answer even while a computer's cards fly
    button->onClick(std::move(action));
    arrange();
    return button;
}

void TopBar::display(const Scene& scene) {
    const rules::Table& table = scene.table;
    title_->setLine(Tr::tr("Round %1 of %2").arg(table.round()).arg(table.rounds));
    name_->setLine(scene.words().name(table.weather()));
    effect_->setLine(gistOf(scene.rules(), table.weather()));
    keep(weather_, table.round());
    rounds_ = table.rounds;
    for (int index = 0; index < table.round(); ++index) {
        CardPiece::Look look{scene.pack, table.weatherSoFar[index], CardPiece::Form::Token};
        look.lit = index + 1 == table.round();
        weather_[index]->setMinor(true);
        weather_[index]->display(look, Tr::tr("The weather of round %1.").arg(index + 1));
        place(weather_[index], trackPlace(index));
    }
    if (std::exchange(round_, table.round()) != table.round()) {
        update();
    }
}

void TopBar::arrange() {
    double left = room().width() - 6 - barButtonStep * static_cast<double>(buttons_.size());
    place(name_, withOverhang({444, 3, left - 452, 26}));
    place(effect_, {444, 29, left - 452, 21});
    for (Button* button : buttons_) {
        place(button, {left, 8, barButtonStep - 6, 39});
        left += barButtonStep;
    }
}

void TopBar::paint(QPainter& painter, const QRectF& box) {
    painter.fillRect(box, colour::faded(colour::night, 0.9));
    for (int index = round_; index < rounds_; ++index) {
        const QRectF back = trackPlace(index).adjusted(2, 3, -2, -3);
        drawBack(painter, back, artFile("backs/weather"));
        fillBox(painter, back, cornerOf(back), colour::faded(colour::night, 0.45));
    }
}

} // namespace nevasca::app
