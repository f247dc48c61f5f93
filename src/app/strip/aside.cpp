#include "app/strip/aside.hpp"

#include "app/look/shapes.hpp"
#include "app/strip/uses.hpp"
#include "app/table/card_piece.hpp"
#include "app/words/narration.hpp"
#include "io/tr.hpp"

namespace nevasca::app {

Aside::Aside()
    : heading_(add<Label>({}, Line{}, TextStyle{17, colour::amber, Typeface::Bold, toLeft, true})),
      text_(add<Label>({}, Line{}, TextStyle{15, colour::ice, Typeface::Text, toTopLeft})) {
    text_->setObjectName("asideText");
}

void Aside::display(const Scene& scene, const std::optional<Hint>& hint) {
    const std::vector<Use> uses =
        scene.picked ? usesToOffer(scene, *scene.picked) : std::vector<Use>{};
    keep(uses_, uses.size());
    for (std::size_t index = 0; index < uses.size(); ++index) {
        uses_[index]->setRole(Button::Primary);
        uses_[index]->setLabel(uses[index].label, uses[index].detail);
        offer(*uses_[index], scene, uses[index].command);
    }

    QString heading;
    QString text;
    if (scene.picked) {
        heading = scene.words().name(*scene.picked);
    } else if (hint) {
        heading = hint->move;
        text = hint->explanation;
    } else if (scene.personDecides() && scene.owner == scene.table.turn) {
        text = newsFor(scene.owner, scene.words(), scene.log).join(u'\n');
        heading = text.isEmpty() ? QString{} : Tr::tr("Since your last turn");
    }
    heading_->setLine(heading);
    text_->setLine(text);
    text_->setVisible(uses.empty());
    arrange();
}

void Aside::arrange() {
    const QRectF below = room().adjusted(0, 25, 0, 0);
    place(heading_, {0, 0, room().width(), 24});
    place(text_, below);
    const int count = static_cast<int>(uses_.size());
    const QSizeF cell{count == 1 ? below.width() : below.width() / 2 - 2,
                      count <= 2 ? 84 : below.height() / 2 - 2};
    const std::vector<QRectF> cells = packGrid(count, below, cell, 4, Qt::AlignTop);
    for (std::size_t index = 0; index < uses_.size(); ++index) {
        place(uses_[index], cells[index]);
    }
}

} // namespace nevasca::app
