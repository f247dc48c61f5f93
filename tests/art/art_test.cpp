#include "art/pictures.hpp"
#include "support/catch.hpp"
#include "support/scenario.hpp"
#include "ui/picture.hpp"

#include <QDirIterator>
#include <QRegularExpression>
#include <QSvgRenderer>
#include <QXmlStreamReader>

#include <cmath>

using namespace nevasca;
using namespace nevasca::rules;
using namespace nevasca::test;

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
            CHECK(isEmpty(unsupportedIn(file.readAll()).join(u' ').toStdString()));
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
        CHECK_FALSE(contains(seen, picture));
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
          ui::builtInPicture("cards/unknown_animal"));
}

TEST_CASE("every effect has a symbol") {
    const auto hasSymbols = [](words::Subject subject) {
        const std::vector<words::Symbol> symbols = words::symbolsOf(base(), subject);
        return !symbols.empty() && std::ranges::all_of(symbols, [](const words::Symbol& symbol) {
            return std::ranges::all_of(symbol.icons, [](const QString& icon) {
                return QFile::exists(":/art/icons/" + icon + ".svg");
            });
        });
    };
    for (const CardId each : base().cards()) {
        CHECK(hasSymbols(each));
    }
    for (const WeatherId each : base().weather()) {
        CHECK(hasSymbols(each));
    }
}
