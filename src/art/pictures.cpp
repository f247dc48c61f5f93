#include "art/pictures.hpp"

#include "io/json/keywords.hpp"
#include "ui/palette.hpp"
#include "ui/picture.hpp"

#include <QFileInfo>

namespace nevasca::art {

using namespace ui;

namespace {

QString pictureNamed(const QString& folder, const std::string& name,
                     const QString& standIn = "unknown") {
    const QString file = builtInPicture(folder + u'/' + QString::fromStdString(name));
    return QFileInfo::exists(file) ? file : builtInPicture(folder + u'/' + standIn);
}

} // namespace

QString backOf(rules::Deck deck) { return pictureNamed("backs", io::keyword(deck)); }
QString emblemOf(rules::Seat seat) { return pictureNamed("emblems", std::to_string(seat)); }
QString homeOf(rules::Seat seat) { return pictureNamed("homes", std::to_string(seat)); }
QString frontOf(rules::Seat seat) { return pictureNamed("fronts", std::to_string(seat)); }
QString pictureOf(rules::Mode mode) { return pictureNamed("modes", io::keyword(mode), "classic"); }
QString landscapeOf(const rules::Weather& weather) {
    return pictureNamed("scenes", weather.id, "table");
}

QString pictureOf(const io::CardPack& pack, words::Subject subject) {
    const QString folder = std::holds_alternative<rules::CardId>(subject) ? "cards" : "weather";
    return std::visit(
        [&](auto id) {
            const auto own = pack.pictures.find(pack.face(id).picture);
            return own != pack.pictures.end() && own->second.isDrawable
                       ? decodedPhoto(own->second.id, own->second.bytes)
                       : pictureNamed(folder, (*pack.rules)[id].id);
        },
        subject);
}

bool hasPicture(const io::CardPack& pack, words::Subject subject) {
    const QString file = pictureOf(pack, subject);
    return file != builtInPicture("cards/unknown") && file != builtInPicture("weather/unknown");
}

QColor colourOf(rules::Seat seat) {
    return rules::PerSeat<QColor>{{colour::red, colour::blue, colour::teal, colour::plum}}[seat];
}

QColor colourOf(rules::Deck deck) {
    return rules::PerDeck<QColor>{{colour::brown, colour::green, colour::violet}}[deck];
}

QColor colourOf(const rules::Pack& pack, words::Subject subject) {
    const auto* id = std::get_if<rules::CardId>(&subject);
    if (id == nullptr) {
        return colour::storm;
    }
    switch (const rules::Card& card = pack[*id]; card.kind) {
    case rules::Kind::Animal: return card.attack > card.defence ? colour::red : colour::blue;
    case rules::Kind::Heat: return colour::rust;
    case rules::Kind::Food: return colour::green;
    case rules::Kind::Ally: return colour::teal;
    case rules::Kind::Special: return colour::violet;
    }
    Q_UNREACHABLE();
}

} // namespace nevasca::art
