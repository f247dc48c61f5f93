#include "io/pack/kept_pictures.hpp"

#include "io/contexts.hpp"
#include "io/json/text.hpp"
#include "io/pack/pack_json.hpp"

#include <nevasca/io/files.hpp>

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace nevasca::io {
namespace {

constexpr int pictureIdLength = 40;
constexpr qsizetype leastPictureBytes = qsizetype{16} * 1024;
constexpr QStringView placeOfAPicture = u".picture";

QString digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256)
        .toHex()
        .left(pictureIdLength);
}

/// Empty if it is not there.
QByteArray storedBytes(const QString& store, const QString& id) {
    try {
        return store.isEmpty() ? QByteArray{} : readFile(store + u'/' + id, maxKeptPictureBytes);
    } catch (const Error&) {
        return {};
    }
}

/// A picture's path, with the first face that shows it.
struct Wanted {
    const Face* face;
    QString place;
};

std::map<QString, Wanted> wantedBy(const CardPack& pack) {
    std::map<QString, Wanted> wanted;
    const auto add = [&](const QString& list, auto ids) {
        for (const auto id : ids) {
            if (const Face& face = pack.face(id); !face.picture.isEmpty()) {
                const QString item = QString::fromStdString((*pack.rules)[id].id);
                wanted.emplace(face.picture,
                               Wanted{&face, QString{"%1[%2]%3"}.arg(list, item, placeOfAPicture)});
            }
        }
    };
    add("cards", pack.rules->cards());
    add("weather", pack.rules->weather());
    return wanted;
}

class Gatherer {
public:
    using Outcome = std::variant<Picture, PictureFault>;

    Gatherer(const CardPack& pack, const Gathering& how) : pack_(pack), how_(how) {}

    /// From inside the pack if it is there; else from the pack's folder, in at most `room` bytes.
    Outcome gather(const Face& face, qsizetype room) const {
        if (const auto inside = pack_.pictures.find(face.picture); inside != pack_.pictures.end()) {
            Picture picture = inside->second;
            if (picture.bytes.isEmpty()) {
                picture.bytes = storedBytes(pack_.pictureStore, picture.id);
            }
            if (!picture.bytes.isEmpty()) {
                return verified(picture);
            }
        }
        return room < leastPictureBytes ? PictureFault::NoRoom
                                        : scaled(pack_.pictureFile(face), room);
    }

private:
    Outcome verified(const Picture& picture) const {
        if (storedBytes(how_.store, picture.id) == picture.bytes) {
            return picture;
        }
        const PictureOrFault answer =
            readPictureData(picture.bytes, {.job = PictureJob::Verify, .cancel = how_.cancel});
        const auto* fault = std::get_if<PictureFault>(&answer);
        return fault != nullptr ? Outcome{*fault} : remembered(picture);
    }

    Outcome scaled(const QString& path, qsizetype room) const {
        // Named by what the file system knows, which spares reading a large photo to hash it.
        const QFileInfo file{path};
        const QString id = digestOf(QString{"%1 %2 %3 "}
                                        .arg(room)
                                        .arg(file.size())
                                        .arg(file.lastModified().toMSecsSinceEpoch())
                                        .toUtf8() +
                                    path.toUtf8());
        if (const QByteArray bytes = storedBytes(how_.store, id); !bytes.isEmpty()) {
            return Picture{id, bytes};
        }
        const PictureOrFault answer = readPictureFile(path, {PictureJob::Keep, room, how_.cancel});
        const auto* fault = std::get_if<PictureFault>(&answer);
        return fault != nullptr ? Outcome{*fault} : remembered({id, std::get<QByteArray>(answer)});
    }

    Picture remembered(const Picture& picture) const {
        try {
            if (!how_.store.isEmpty()) {
                keepPicture(picture, how_.store);
            }
        } catch (const Error&) { // NOLINT(bugprone-empty-catch): it is only decoded again next time
        }
        return picture;
    }

    const CardPack& pack_;
    const Gathering& how_;
};

/// What each picture that is still in the pack's folder may take.
qsizetype roomForEach(const CardPack& pack, const std::map<QString, Wanted>& wanted) {
    qsizetype room = maxPackPictureBytes;
    qsizetype toScale = 0;
    for (const auto& [path, user] : wanted) {
        const auto inside = pack.pictures.find(path);
        qsizetype size = 0;
        if (inside != pack.pictures.end()) {
            const Picture& picture = inside->second;
            size = picture.bytes.isEmpty() ? QFileInfo{pack.pictureStore + u'/' + picture.id}.size()
                                           : picture.bytes.size();
        }
        room -= size;
        toScale += size == 0 ? 1 : 0;
    }
    return std::min(maxKeptPictureBytes, room / std::max<qsizetype>(toScale, 1));
}

} // namespace

Picture Picture::of(const QByteArray& bytes) { return {digestOf(bytes), bytes}; }

bool isPictureId(const QString& id) {
    static const QRegularExpression digits{R"(\A[0-9a-f]*\z)"};
    return id.size() == pictureIdLength && digits.match(id).hasMatch();
}

bool needsGathering(const CardPack& pack) {
    return !pack.picturesAreGathered && !wantedBy(pack).empty();
}

SharedPack withPictures(const SharedPack& pack, const Gathering& how) {
    if (!needsGathering(*pack)) {
        return pack;
    }
    CardPack gathered = *pack;
    gathered.pictures.clear();
    const std::map<QString, Wanted> wanted = wantedBy(*pack);
    const qsizetype room = roomForEach(*pack, wanted);
    for (int done = 0; const auto& [path, user] : wanted) {
        if (how.cancel != nullptr && *how.cancel) {
            return pack;
        }
        const Gatherer::Outcome outcome = Gatherer{*pack, how}.gather(*user.face, room);
        if (const auto* picture = std::get_if<Picture>(&outcome)) {
            gathered.pictures.emplace(path, *picture);
        } else if (std::ranges::count(pack->warnings, user.place, &Problem::place) == 0) {
            //: %1 is a file's name, and %2 a reason such as “the file is empty”
            gathered.warnings.push_back({"warning",
                                         PictureText::tr("The picture “%1” cannot be drawn: %2.")
                                             .arg(shortened(path.toStdString()),
                                                  reasonFor(std::get<PictureFault>(outcome))),
                                         user.place});
        }
        if (how.progress) {
            how.progress(++done, static_cast<int>(wanted.size()));
        }
    }
    gathered.picturesAreGathered = true;
    return std::make_shared<const CardPack>(std::move(gathered));
}

Problems pictureWarnings(const CardPack& pack) {
    Problems warnings = pack.warnings;
    std::erase_if(warnings,
                  [](const Problem& each) { return !each.place.endsWith(placeOfAPicture); });
    return warnings;
}

void keepPicture(const Picture& picture, const QString& store) {
    const QString path = store + u'/' + picture.id;
    if (!picture.bytes.isEmpty() && QFileInfo{path}.size() != picture.bytes.size()) {
        QDir{}.mkpath(store);
        replaceFile(path, picture.bytes);
    }
}

void writePictures(const CardPack& pack, PicturesAs form, Json& document) {
    for (const auto& [path, user] : wantedBy(pack)) {
        const auto inside = pack.pictures.find(path);
        if (inside == pack.pictures.end()) {
            continue;
        }
        if (const Picture& picture = inside->second;
            form == PicturesAs::Ids || picture.bytes.isEmpty()) {
            document["picture_ids"].push_back(
                {{"path", path.toStdString()}, {"id", picture.id.toStdString()}});
        } else {
            document["pictures"].push_back(
                {{"path", path.toStdString()}, {"data", picture.bytes.toBase64().toStdString()}});
        }
    }
}

void readPictures(const Field& document, CardPack& pack) {
    const auto listed = [&](std::string_view key) {
        const auto list = document.find(key);
        return list ? list->items(maxPackPictures) : std::vector<Field>{};
    };
    for (const Field& item : listed("picture_ids")) {
        if (const QString id = item["id"].text(pictureIdLength); isPictureId(id)) {
            pack.pictures[item["path"].text(maxPicturePathLength)] = {id, {}};
        }
    }
    qsizetype total = 0;
    for (const Field& item : listed("pictures")) {
        // Text that is not base64 gives a picture that cannot be drawn, which spoils nothing else.
        const QByteArray bytes =
            QByteArray::fromBase64(item["data"].text(maxPackFileBytes).toLatin1());
        total += bytes.size();
        if (bytes.size() > maxKeptPictureBytes || total > maxPackPictureBytes) {
            item.fail(
                "too_large",
                PictureText::tr("The pictures inside a file may take %1 KB each, and %2 KB in all.")
                    .arg(maxKeptPictureBytes / 1024)
                    .arg(maxPackPictureBytes / 1024));
        }
        if (!bytes.isEmpty()) {
            pack.pictures[item["path"].text(maxPicturePathLength)] = Picture::of(bytes);
        }
    }
}

} // namespace nevasca::io
