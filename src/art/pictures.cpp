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

const io::Face& faceOf(const io::CardPack& pack, words::Subject subject) {
    return std::visit([&](auto id) -> const io::Face& { return pack.face(id); }, subject);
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

bool hasOwnPicture(const io::CardPack& pack, words::Subject subject) {
    const auto own = pack.pictures.find(faceOf(pack, subject).picture);
    return own != pack.pictures.end() && own->second.isDrawable;
}

QString pictureOf(const io::CardPack& pack, words::Subject subject) {
    if (hasOwnPicture(pack, subject)) {
        const io::Picture& own = pack.pictures.at(faceOf(pack, subject).picture);
        return decodedPhoto(own.id, own.bytes);
    }
    if (const auto* id = std::get_if<rules::CardId>(&subject)) {
        const rules::Card& card = (*pack.rules)[*id];
        return pictureNamed("cards", card.id, "unknown_" + words::iconOf(card.kind));
    }
    return pictureNamed("weather", (*pack.rules)[std::get<rules::WeatherId>(subject)].id);
}

bool hasPicture(const io::CardPack& pack, words::Subject subject) {
    return !QFileInfo{pictureOf(pack, subject)}.fileName().startsWith("unknown");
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
