#include "phone/seating.hpp"

#include "storage/shared_file.hpp"
#include "words/contexts.hpp"

#include <QDir>
#include <QRandomGenerator>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace nevasca::phone {

namespace {

constexpr qsizetype secretLength = 32;
constexpr qsizetype maxSavedSeatings = 20;

QString seatingFolder(const storage::Folders& folders) { return folders.data + "/phones"; }

QString seatingPath(const storage::Folders& folders, const QString& game) {
    return seatingFolder(folders) + u'/' + game + ".json";
}

storage::SharedFile seatingFile(const storage::Folders& folders, const QString& game) {
    return {seatingPath(folders, game), "nevasca-phones", seatingFormatVersion};
}

QString readSecret(const io::Field& field) {
    QString secret = field.text(secretLength);
    if (!secret.isEmpty() && !isSecret(secret)) {
        //: In a damaged file. A key is the secret part of a phone's link.
        field.fail("bad_key", PhoneText::tr("This is not a key."));
    }
    return secret;
}

Seating readSeating(const io::Field& document) {
    constexpr int longestAddress = 100;
    Seating seating{QHostAddress{document["address"].text(longestAddress)},
                    static_cast<quint16>(document["port"].whole(1, UINT16_MAX)),
                    document["sitting"].whole(0, INT32_MAX / 2)};
    rules::Seat seat = 0;
    for (const io::Field& place : document["seats"].items(rules::maxPlayers)) {
        seating.places[seat++] = {readSecret(place["key"]), readSecret(place["pass"])};
    }
    return seating;
}

} // namespace

QString newSecret() {
    std::array<quint32, 4> bits{};
    QRandomGenerator::system()->generate(bits.begin(), bits.end());
    return QString::asprintf("%08x%08x%08x%08x", bits[0], bits[1], bits[2], bits[3]);
}

bool isSecret(QStringView text) {
    return text.size() == secretLength && std::ranges::all_of(text, [](QChar digit) {
               return (digit >= u'0' && digit <= u'9') || (digit >= u'a' && digit <= u'f');
           });
}

bool matchesSecret(QStringView given, QStringView secret) {
    if (secret.isEmpty() || given.size() != secret.size()) {
        return false;
    }
    int difference = 0;
    for (qsizetype index = 0; index < secret.size(); ++index) {
        difference |= given[index].unicode() ^ secret[index].unicode();
    }
    return difference == 0;
}

void saveSeating(const storage::Folders& folders, const QString& game, const Seating& seating) {
    const QDir folder{seatingFolder(folders)};
    folder.mkpath(".");
    QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    seatingFile(folders, game).rewrite(readSeating, [&] {
        io::Json seats = io::Json::array();
        for (const Seating::Place& place : seating.places.values) {
            seats.push_back({{"key", place.key.toStdString()}, {"pass", place.pass.toStdString()}});
        }
        return io::Json{{"address", seating.address.toString().toStdString()},
                        {"port", seating.port},
                        {"sitting", seating.sitting},
                        {"seats", seats}};
    });
    QStringList others = folder.entryList({"*.json"}, QDir::Files, QDir::Time);
    others.removeOne(game + ".json");
    for (const QString& oldest : others.mid(maxSavedSeatings - 1)) {
        QFile::remove(folder.filePath(oldest));
    }
}

std::optional<Seating> loadSeating(const storage::Folders& folders, const QString& game) {
    std::optional<Seating> seating;
    seatingFile(folders, game).peek([&](const io::Field& document) {
        seating = readSeating(document);
    });
    return seating;
}

void forgetSeating(const storage::Folders& folders, const QString& game) {
    QFile::remove(seatingPath(folders, game));
}

} // namespace nevasca::phone
