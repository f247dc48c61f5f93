#include "window/table/house_sign.hpp"

#include "ui/picture.hpp"
#include "ui/shapes.hpp"
#include "ui/text.hpp"
#include "words/contexts.hpp"
#include "words/house_text.hpp"

namespace nevasca::window {

using namespace ui;

namespace {

constexpr double signIconWidth = 22;
constexpr double signDigitWidth = 13;

std::optional<int> numberOf(rules::HouseRule rule, const rules::HouseRules& house) {
    const rules::HouseRuleDescriptor about = describe(rule);
    const auto* number = std::get_if<rules::HouseRuleDescriptor::Number>(&about.member);
    return number != nullptr ? house.**number : std::nullopt;
}

double widthOfSymbols(const rules::HouseRules& house) {
    double width = 0;
    for (const rules::HouseRule rule : rulesOn(house)) {
        width += signIconWidth + (numberOf(rule, house) ? signDigitWidth : 0);
    }
    return width;
}

} // namespace

void HouseSign::display(const play::Scene& scene) {
    change(house_, scene.table.house);
    QStringList names;
    for (const play::CabinScene& cabin : scene.cabins) {
        names << cabin.name;
    }
    setAccessibleName(HouseText::tr("House rules"));
    setExplanation({"• " + words::sentencesFor(house_, names).join("\n• "), accessibleName()});
    setHidden(length() == 0);
}

double HouseSign::length() const {
    return rulesOn(house_).empty() ? 0 : std::max(116.0, widthOfSymbols(house_) + 12);
}

void HouseSign::paint(QPainter& painter, const QRectF& box) {
    fillBox(painter, box, 8, colour::wood);
    strokeBox(painter, box, 8, colour::paleWood, 1.2);
    drawText(painter, {4, 1, box.width() - 8, 22}, accessibleName(),
             style::caption.in(colour::cream));
    double left = (box.width() - widthOfSymbols(house_)) / 2;
    for (const rules::HouseRule rule : rulesOn(house_)) {
        drawIcon(painter, {left + 2, 23, 18, 18}, words::iconOf(rule));
        left += signIconWidth;
        if (const std::optional<int> number = numberOf(rule, house_)) {
            drawText(painter, {left - 2, 19, signDigitWidth, 26}, QString::number(*number),
                     style::label.in(colour::lamplight));
            left += signDigitWidth;
        }
    }
}

} // namespace nevasca::window
