#include "window/cards/item_view.hpp"

#include "art/cards.hpp"
#include "ui/picture.hpp"
#include "ui/shapes.hpp"
#include "ui/text.hpp"
#include "words/contexts.hpp"

namespace nevasca::window {

using namespace ui;

namespace {

constexpr double itemGap = 2;

} // namespace

void ItemView::display(const io::SharedPack& pack, const play::Item& item, Pose pose) {
    change(pack_, pack);
    change(item_, item);
    change(pose_, pose);
    if (!item.card) {
        setAccessibleName(item.meaning);
        setExplanation({item.meaning});
        return;
    }
    const words::Subject card = *item.card;
    QStringList facts{words::nameOf(*pack, card),
                      item.copies > 1 ? CardText::tr("%n card(s)", nullptr, item.copies) : "",
                      //: Heat cards that have been used this turn
                      item.flipped > 0 ? CardText::tr("%n used", nullptr, item.flipped) : "",
                      item.text, item.isNew ? CardText::tr("new") : ""};
    facts.removeAll({});
    setAccessibleName(facts.join(", "));
    QStringList lines{words::explanationOf(*pack->rules, card), item.meaning,
                      words::storyOf(*pack, card)};
    lines.removeAll({});
    setExplanation(
        {lines.join(u'\n'), facts.front(), words::sortOf(*pack->rules, card),
         [=](QPainter& painter, const QRectF& box) { art::drawCard(painter, box, *pack, card); }});
}

QRectF ItemView::blankPart(const QRectF& box) const {
    return around({box.center().x(), box.top() + 42}, {40, 40});
}

void ItemView::paint(QPainter& painter, const QRectF& box) {
    if (item_.card) {
        if (item_.form == play::Item::Form::Card) {
            paintCard(painter, box);
        } else {
            paintToken(painter, box);
        }
    } else {
        paintFigure(painter, box);
    }
}

void ItemView::paintCard(QPainter& painter, const QRectF& box) const {
    const bool isPicked = pose_ == Pose::Picked;
    const QRectF card = box.adjusted(4, 12, -4, -4)
                            .translated(0, isPicked ? -6 : (item_.lit && invites() ? -3 : 0));
    if (item_.copies > 1) {
        fillBox(painter, card.translated(3, 2), art::cornerOf(card), colour::shade);
    }
    if (item_.lit || isPicked) {
        fillBox(painter, inset(card, -4), art::cornerOf(card) + 4,
                isPicked ? colour::snow : colour::amber);
    }
    art::drawCard(painter, card, *pack_, *item_.card, pose_ == Pose::Shaded);
    paintTags(painter, box);
}

void ItemView::paintFocus(QPainter& painter, const QRectF& box) const {
    Control::paintFocus(painter, box);
    if (item_.form == play::Item::Form::Card) {
        paintTags(painter, box); // again, so that the focus ring does not cross them
    }
}

/// Along the top edge, where they cover no face.
void ItemView::paintTags(QPainter& painter, const QRectF& box) const {
    constexpr double badgeWidth = 28;
    const bool sharesRow = item_.copies > 1 && (item_.text.isEmpty() || box.width() > 112);
    QRectF corner{box.right() - badgeWidth, sharesRow ? 0.0 : 21.0, badgeWidth, 20};
    if (!item_.text.isEmpty()) {
        drawTag(painter, {0, 0, box.width() - (sharesRow ? badgeWidth : 0), 20}, item_.text,
                colour::cream, colour::ink);
    }
    if (item_.copies > 1) {
        drawTag(painter, corner, QChar{0xd7} + QString::number(item_.copies), colour::ink,
                colour::cream);
        corner.translate(0, 21);
    }
    if (item_.isNew) {
        //: On a card that was drawn in this turn. It has very little room.
        drawTag(painter, corner.adjusted(-20, 0, 0, -2), CardText::tr("new"), colour::good,
                colour::ink);
    }
}

void ItemView::paintToken(QPainter& painter, const QRectF& box) const {
    const bool round = item_.form == play::Item::Form::Plate;
    const QRectF token = inset(box, 1);
    const double corner = round ? token.width() / 2 : art::cornerOf(token);
    art::drawToken(painter, token, *pack_, *item_.card, round);
    if (item_.flipped == item_.copies || pose_ == Pose::Shaded) {
        fillBox(painter, token, corner, colour::faded(colour::night, 0.7));
        strokeBox(painter, token, corner, colour::paleWood, 1.5, Qt::DashLine);
    }
    if (item_.lit) {
        strokeBox(painter, box, corner + 1, colour::snow, 3.5);
    }
    const double tag = std::clamp(box.height() * 0.4, 17.0, 24.0);
    if (!item_.text.isEmpty()) {
        drawTag(painter, {0, box.bottom() - tag, box.width(), tag}, item_.text,
                pose_ == Pose::Shaded ? colour::shade : colour::cream, colour::ink);
    } else if (!round && std::holds_alternative<rules::CardId>(*item_.card)) {
        art::drawSymbols(painter, token, *pack_->rules, *item_.card, item_.cancelled);
    }
    if (item_.copies > 1) {
        const QString count = QString::number(item_.copies);
        const double width = std::min(box.width(), tag * (item_.flipped > 0 ? 1.7 : 1.1));
        drawTag(painter, {box.right() - width, 0, width, tag * 0.9},
                item_.flipped > 0 ? QString::number(item_.copies - item_.flipped) + u'/' + count
                                  : count,
                colour::ink, colour::cream);
    }
}

void ItemView::paintFigure(QPainter& painter, const QRectF& box) const {
    using enum play::Item::Form;
    const QColor ink = pose_ == Pose::OnLight ? colour::darkWood : colour::paleWood;
    const double middle = box.center().y();
    const int size = qRound(std::min(box.width() * 0.42, 9 + box.width() * 0.14));
    if (item_.form == Plate) {
        if (item_.lit) {
            fillBox(painter, inset(box, 1), box.width() / 2, colour::red);
        }
        strokeBox(painter, inset(box, 1), box.width() / 2,
                  item_.lit ? colour::cream : colour::faded(ink, 0.7), 1.5, Qt::DashLine);
        const QColor figures = item_.lit ? colour::cream : ink;
        const double side = item_.icon.isEmpty() ? 0 : box.height() * 0.4;
        drawText(painter, box.adjusted(0, side, 0, 0), item_.text, {size, figures});
        if (side > 0) {
            drawIcon(painter, around({box.center().x(), side * 0.75}, {side, side}), item_.icon,
                     figures);
        }
    } else if (item_.form == Slot) {
        fillBox(painter, inset(box, 1), 6, colour::faded(colour::darkWood, 0.8));
        strokeBox(painter, inset(box, 1), 6, colour::faded(ink, 0.7), 1.2, Qt::DashLine);
        const double side = box.height() * 0.36;
        drawIcon(painter, around({box.center().x(), middle - side * 0.55}, {side, side}),
                 item_.icon);
        drawText(painter, {0, middle, box.width(), box.height() / 2 - 1}, item_.text, {size, ink});
    } else {
        if (item_.form == Back) {
            art::drawBack(painter, around({12, middle}, {18, 24}),
                          builtInPicture("backs/" + item_.icon));
        } else {
            drawIcon(painter, around({12, middle}, {19, 19}), item_.icon);
        }
        drawText(painter, box.adjusted(22, 0, 0, 0), item_.text, style::label.aligned(toLeft));
    }
}

void ItemGrid::display(const io::SharedPack& pack, const std::vector<play::Item>& items,
                       ItemView::Pose pose) {
    const bool isSameCount = views_.size() == items.size();
    setCount(views_, items.size());
    for (std::size_t index = 0; index < items.size(); ++index) {
        views_[index]->display(pack, items[index], pose);
        views_[index]->show();
    }
    if (!isSameCount) {
        updateGeometry();
        arrange();
    }
}

ItemView* ItemGrid::find(const std::optional<words::Subject>& card) const {
    ItemView* found = nullptr;
    for (ItemView* view : views_) {
        if (view->item().card == card && (card || found == nullptr)) {
            found = view;
        }
    }
    return found;
}

int ItemGrid::heightForWidth(int width) const {
    const int across = std::max(
        1, static_cast<int>((width / unitOf(this) + itemGap) / (largest_.width() + itemGap)));
    const int rows = (static_cast<int>(views_.size()) + across - 1) / across;
    return qRound(rows * (largest_.height() + itemGap) * unitOf(this));
}

void ItemGrid::arrange() {
    const std::vector<QRectF> cells =
        packGrid(static_cast<int>(views_.size()), room(), largest_, itemGap, align_);
    for (std::size_t index = 0; index < views_.size(); ++index) {
        place(views_[index], cells[index]);
    }
}

std::vector<play::Item> itemsOf(const rules::Pile& pile, rules::CardSet kinds,
                                play::Item::Form form) {
    std::vector<play::Item> items;
    for (const rules::CardId card : pile.types() & kinds) {
        items.push_back({.form = form, .card = card, .copies = pile.count(card)});
    }
    return items;
}

} // namespace nevasca::window
