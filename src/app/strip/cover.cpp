#include "app/strip/cover.hpp"

#include "app/look/cards.hpp"
#include "app/look/shapes.hpp"
#include "io/tr.hpp"

#include <QPainter>

namespace nevasca::app {

using namespace rules;

namespace {

constexpr double fanWidth = 236;

struct CoverWords {
    QString headline;
    QString advice;
    QString button{};
};

CoverWords coverWordsFor(const Scene& scene) {
    const QString name = scene.words().name(scene.owner);
    if (scene.isOver()) {
        return {Tr::tr("The game is over"), Tr::tr("The replay shows everyone's cards.")};
    }
    if (!scene.personDecides()) {
        return {Tr::tr("%1 is playing…").arg(name), Tr::tr("Every hand stays face down.")};
    }
    const bool defends = scene.table.phase == Phase::Defend && !scene.moving;
    const QString attacked = Tr::tr("%1, you are under attack!").arg(name);
    if (scene.company.secrecy == io::Secrecy::HoldToLook) {
        return {defends ? attacked : Tr::tr("%1 to play").arg(name),
                Tr::tr("Hold H or the right mouse button to see your cards and play them.")};
    }
    if (defends) {
        return {attacked, Tr::tr("Just roll, or take the mouse and look at your cards first."),
                Tr::tr("Look at my cards")};
    }
    if (scene.awaitsOwner) {
        return {Tr::tr("Pass the mouse to %1").arg(name), Tr::tr("Everyone else, look away."),
                Tr::tr("I am %1: show my hand").arg(name)};
    }
    return {Tr::tr("%1's hand is hidden").arg(name), {}, Tr::tr("Show my hand")};
}

} // namespace

Cover::Cover(std::function<void()> reveal)
    : headline_(add<Label>({}, Line{}, TextStyle{28, colour::cream, Typeface::Title, toLeft})),
      advice_(add<Label>({}, Line{}, TextStyle{17, colour::ice, Typeface::Text, toLeft})),
      reveal_(add<Button>({}, QString{}, Button::Primary)) {
    headline_->setFocusPolicy(Qt::ClickFocus);
    reveal_->setObjectName("reveal");
    reveal_->setKey(Qt::Key_H);
    reveal_->onClick(std::move(reveal));
}

void Cover::display(const Scene& scene) {
    const CoverWords words = coverWordsFor(scene);
    headline_->setLine(words.headline);
    advice_->setLine(words.advice);
    reveal_->setLabel(words.button);
    reveal_->setVisible(!words.button.isEmpty());
    owner_ = scene.owner;
    backs_ = scene.table.backs[scene.owner];
    arrange();
    update();
}

void Cover::arrange() {
    const double left = std::max(0.0, (room().width() - 750) / 2) + fanWidth + 14;
    const double top = room().center().y() - (reveal_->isHidden() ? 48 : 75);
    place(headline_, {left - 16, top, 510, 44});
    place(advice_, {left - 6, top + 44, 490, 44});
    place(reveal_, {left - 6, top + 94, 370, 54});
}

void Cover::paint(QPainter& painter, const QRectF& box) {
    constexpr int mostOfEach = 4;
    painter.translate(0, box.center().y() - 91);
    std::vector<Deck> fan;
    for (const Deck deck : allDecks) {
        fan.insert(fan.end(), std::min<int>(backs_[deck], mostOfEach), deck);
    }
    const double centre = std::max(0.0, (box.width() - 750) / 2) + fanWidth / 2;
    const int last = static_cast<int>(fan.size()) - 1;
    const double step = std::min(30.0, 130.0 / std::max(1, last));
    for (int index = 0; index <= last; ++index) {
        const double offset = (index - last / 2.0) * step;
        const QRectF back = around({centre + offset, 80 + offset * offset / 380}, {84, 118});
        fillBox(painter, back.translated(-2, 2), 9, colour::faded(colour::night, 0.6));
        drawBack(painter, back, backOf(fan[index]));
    }
    drawSeal(painter, around({centre, 138}, {58, 58}), owner_);
}

} // namespace nevasca::app
