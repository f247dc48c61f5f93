#include "support/catch.hpp"
#include "ui/inputs.hpp"
#include "ui/palette.hpp"
#include "ui/panel.hpp"

#include <cmath>

using namespace nevasca;

namespace {

double luminanceOf(const QColor& colour) {
    const auto linear = [](double channel) {
        return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
           0.0722 * linear(colour.blueF());
}

double contrastOf(const QColor& one, const QColor& other) {
    const auto [dark, light] = std::minmax({luminanceOf(one), luminanceOf(other)});
    return (light + 0.05) / (dark + 0.05);
}

} // namespace

TEST_CASE("every pairing of text and ground meets WCAG AA") {
    using namespace ui::colour;
    const auto check = [](std::initializer_list<QColor> inks,
                          std::initializer_list<QColor> grounds) {
        for (const QColor& letters : inks) {
            for (const QColor& ground : grounds) {
                INFO((letters.name() + " on " + ground.name()).toStdString());
                CHECK(contrastOf(letters, ground) >= 4.5);
            }
        }
    };
    check({cream, ice, shade, amber, good, bad}, {night, panel});
    check({cream, ice}, {slate, slate.lighter(125)});
    check({cream}, {red, blue, teal, plum, rust, green, violet, storm, darkWood, ink});
    check({ink, darkWood}, {amber, lamplight, cream, shade});
    check({red, brown}, {cream});
    check({paleWood}, {darkWood});
}

TEST_CASE("the placeholder of an empty field meets WCAG AA as it is drawn") {
    QWidget window;
    window.resize(ui::landscapeSize.toSize());
    auto* field = new ui::TextField{"Name", &window};
    field->setPlaceholderText("Player 1");
    field->resize(300, 44);
    const QImage inside = field->grab(field->rect().adjusted(8, 8, -8, -8)).toImage();
    double strongest = 1;
    for (int column = 0; column < inside.width(); ++column) {
        const QColor pixel = inside.pixelColor(column, inside.height() / 2);
        strongest = std::max(strongest, contrastOf(pixel, ui::colour::cream));
    }
    CHECK(strongest >= 4.5);
}
