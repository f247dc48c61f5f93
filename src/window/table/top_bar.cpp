#include "window/table/top_bar.hpp"

#include "art/cards.hpp"
#include "ui/picture.hpp"
#include "ui/shapes.hpp"
#include "words/contexts.hpp"

namespace nevasca::window {

using namespace ui;

namespace {

constexpr QRectF trackArea{166, 5, 262, 42};

} // namespace

TopBar::TopBar(Binder& binder, const std::vector<MenuOption>& options, const RunMenuOption& run)
    : binder_(binder), round_(add<Label>(style::loud.aligned(toLeft))),
      weather_(add<Label>(style::heading.in(colour::ice).aligned(toLeft).orShortened())),
      effect_(add<Label>(style::note.in(colour::cream).aligned(toLeft).orShortened())),
      toCome_(add<Drawing>([this](QPainter& painter, const QRectF& box) {
          painter.setOpacity(0.55);
          for (int index = 0; index < rounds_; ++index) {
              art::drawBack(painter, column(box, index, rules::maxRounds, 2).adjusted(2, 3, -2, -3),
                            builtInPicture("backs/weather"));
          }
      })) {
    for (const MenuOption option : options) {
        buttons_.emplace_back(option, buttonFor(option, run)).second->setParent(this);
    }
}

void TopBar::display(const play::Scene& scene) {
    const rules::Table& table = scene.table;
    round_->setWords(words::roundOf(table));
    round_->setColour(table.round() == table.rounds ? colour::bad : colour::cream);
    weather_->setWords(words::nameOf(*scene.pack, table.weather()));
    effect_->setWords(words::gistOf(*scene.pack->rules, table.weather()));
    if (rounds_ != table.rounds) {
        rounds_ = table.rounds;
        toCome_->refresh();
    }
    const double signBefore = sign_->length();
    sign_->display(scene);
    if (sign_->length() != signBefore) {
        arrange();
    }
    setCount(track_, table.round());
    for (int index = 0; index < table.round(); ++index) {
        track_[index]->display(
            scene.pack, {.card = table.weatherSoFar[index],
                         .meaning = TableText::tr("The Blizzard of round %1.").arg(index + 1),
                         .lit = index + 1 == table.round()});
        place(track_[index], column(trackArea, index, rules::maxRounds, 2));
    }
    for (const auto& [option, button] : buttons_) {
        if (option == MenuOption::Undo || option == MenuOption::Redo) {
            binder_.bindButton(*button, option == MenuOption::Undo ? scene.undo : scene.redo);
        }
    }
}

void TopBar::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        for (const auto& [option, button] : buttons_) {
            button->setLabel(entryOf(option).label);
        }
    }
    Panel::changeEvent(event);
}

void TopBar::arrange() {
    constexpr double step = 76;
    double left = room().width() - 4 - step * static_cast<double>(buttons_.size());
    const double sign = sign_->length();
    const QRectF words =
        isPortrait(this) ? QRectF{12, 50, left - 20, 48} : QRectF{440, 2, left - 448 - sign, 48};
    place(sign_, {(isPortrait(this) ? room().width() - 4 : left) - 4 - sign, 3, sign, 46});
    place(round_, {12, 5, 150, 42});
    place(toCome_, trackArea);
    place(weather_, words.adjusted(0, 0, 0, -21));
    place(effect_, words.adjusted(0, 27, 0, 1));
    for (const auto& [option, button] : buttons_) {
        place(button, {left, words.top() + 1, step - 4, 47});
        left += step;
    }
}

void TopBar::paint(QPainter& painter, const QRectF& box) {
    painter.fillRect(box, colour::faded(colour::night, 0.9));
}

} // namespace nevasca::window
