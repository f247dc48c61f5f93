#include "art/pictures.hpp"
#include "driver.hpp"
#include "support/catch.hpp"
#include "ui/palette.hpp"
#include "ui/picture.hpp"

#include <QDirIterator>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSvgRenderer>
#include <QXmlStreamReader>

#include <cmath>

using namespace nevasca;

namespace {

/// What Qt's renderer would ignore or get wrong in this document.
QStringList unsupportedIn(const QByteArray& svg) {
    const QStringList elements{"svg",      "g",     "defs",           "use",
                               "path",     "rect",  "circle",         "ellipse",
                               "line",     "stop",  "linearGradient", "polygon",
                               "polyline", "title", "radialGradient"};
    static const QRegularExpression badColour{R"(rgba\(|hsla?\(|^#(\w{4}|\w{8})$)"};
    QStringList found;
    QXmlStreamReader xml{svg};
    for (int roots = 0; !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        const QString name = xml.name().toString();
        const QXmlStreamAttributes attributes = xml.attributes();
        if (!elements.contains(name) || (name == "svg" && ++roots > 1) ||
            (name == "g" && attributes.hasAttribute("opacity")) ||
            (name == "radialGradient" &&
             !(attributes.hasAttribute("cx") && attributes.hasAttribute("cy") &&
               attributes.hasAttribute("r")))) {
            found << name;
        }
        for (const QXmlStreamAttribute& each : attributes) {
            const QString key = each.name().toString();
            if (QStringList{"filter", "mask", "clip-path", "style"}.contains(key) ||
                key.startsWith("marker") || (key != "href" && each.value().contains(badColour))) {
                found << key;
            }
        }
    }
    return found;
}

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

TEST_CASE("no picture uses an SVG feature that Qt ignores") {
    CHECK(unsupportedIn(
              R"svg(<svg><g opacity=".5"><filter/><rect fill="#11223344"/></g></svg>)svg") ==
          QStringList{"g", "filter", "fill"});
    int pictures = 0;
    for (const char* folder : {"/assets/art", "/data"}) {
        QDirIterator files{QString{NEVASCA_SOURCE_DIR} + folder,
                           {"*.svg"},
                           QDir::Files,
                           QDirIterator::Subdirectories};
        for (; files.hasNext(); ++pictures) {
            QFile file{files.next()};
            INFO(file.fileName().toStdString());
            REQUIRE(file.open(QFile::ReadOnly));
            CHECK(unsupportedIn(file.readAll()).join(u' ').toStdString().empty());
            CHECK(QSvgRenderer{file.fileName()}.isValid());
        }
    }
    CHECK(pictures > 50);
}

TEST_CASE("every base card has a picture of its own, and a card with none has a stand-in") {
    const io::CardPack& pack = *io::basePack();
    QList<QImage> seen{ui::renderPicture(ui::builtInPicture("cards/unknown"), {24, 24}),
                       ui::renderPicture(ui::builtInPicture("weather/unknown"), {24, 24})};
    const auto check = [&](words::Subject subject) {
        const QImage picture = ui::renderPicture(art::pictureOf(pack, subject), {24, 24});
        CHECK_FALSE(seen.contains(picture));
        seen << picture;
    };
    for (const rules::CardId card : pack.rules->cards()) {
        check(card);
    }
    for (const rules::WeatherId weather : pack.rules->weather()) {
        check(weather);
    }
    const io::SharedPack renamed = io::readPack(io::basePackText().replace("\"owl\"", "\"moose\""));
    CHECK(art::pictureOf(*renamed, *renamed->rules->findCard("moose")) ==
          ui::builtInPicture("cards/unknown"));
}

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
    test::Driver driver;
    driver.window().run(window::Action::NewGame);
    auto* field = driver.window().findChild<QLineEdit*>();
    REQUIRE(field->text().isEmpty());
    field->clearFocus(); // the caret is dark
    const QImage inside = field->grab(field->rect().adjusted(8, 8, -8, -8)).toImage();
    double strongest = 1;
    for (int column = 0; column < inside.width(); ++column) {
        const QColor pixel = inside.pixelColor(column, inside.height() / 2);
        strongest = std::max(strongest, contrastOf(pixel, ui::colour::cream));
    }
    CHECK(strongest >= 4.5);
}
