#include "io/pack/pack_pictures.hpp"

#include "io/contexts.hpp"
#include "io/json/text.hpp"
#include "io/pack/pack_json.hpp"

#include <nevasca/io/files.hpp>
#include <nevasca/io/match.hpp>

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace nevasca::io {
namespace {

constexpr qsizetype leastPictureBytes = qsizetype{16} * 1024;
constexpr QStringView placeOfAPicture = u".picture";

QString digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256)
        .toHex()
        .left(pictureIdLength);
}

/// Writes the picture into the folder `store`, unless it is there. Throws an Error.
void storePicture(const Picture& picture, const QString& store) {
    const QString path = store + u'/' + picture.id;
    if (QFileInfo{path}.size() != picture.bytes.size()) {
        QDir{}.mkpath(store);
        replaceFile(path, picture.bytes);
    }
}

bool isPictureId(const QString& id) {
    static const QRegularExpression digits{R"(\A[0-9a-f]*\z)"};
    return id.size() == pictureIdLength && digits.match(id).hasMatch();
}

bool holds(const CardPack& pack, const QString& path) {
    const auto inside = pack.pictures.find(path);
    return inside != pack.pictures.end() && !inside->second.bytes.isEmpty();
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

/// The picture, marked as drawable, if `nevasca-picture` can decode it.
std::variant<Picture, PictureFault> verified(Picture picture, const PictureLoading& how) {
    if (storedPicture(how.store, picture.id) != picture.bytes) {
        const PictureOrFault answer =
            readPictureData(picture.bytes, {.job = PictureJob::Verify, .cancel = how.cancel});
        if (const auto* fault = std::get_if<PictureFault>(&answer)) {
            return *fault;
        }
        tryToStorePicture(picture, how.store);
    }
    picture.isDrawable = true;
    return picture;
}

/// A picture made of any photo or drawing, in at most `room` bytes.
std::variant<Picture, PictureFault> scaled(const QString& path, qsizetype room,
                                           const PictureLoading& how) {
    if (room < leastPictureBytes) {
        return PictureFault::NoRoom;
    }
    // The cache key uses file metadata, which avoids reading a large photo to hash it. Its
    // first word sets it apart from pictures that were stored with no check for misreading.
    const QFileInfo file{path};
    const QString facts = QString{"checked %1 %2 %3 "}
                              .arg(room)
                              .arg(file.size())
                              .arg(file.lastModified().toMSecsSinceEpoch());
    const QString name = digestOf((facts + path).toUtf8());
    QByteArray bytes = storedPicture(how.store, name);
    if (bytes.isEmpty()) {
        const PictureOrFault answer = readPictureFile(path, {PictureJob::Scale, room, how.cancel});
        if (const auto* fault = std::get_if<PictureFault>(&answer)) {
            return *fault;
        }
        bytes = std::get<QByteArray>(answer);
        tryToStorePicture({name, bytes}, how.store);
    }
    return Picture{digestOf(bytes), bytes, true};
}

/// The byte budget of each picture that has yet to be loaded from the pack's folder.
qsizetype roomForEach(const CardPack& pack, const std::map<QString, Wanted>& wanted) {
    qsizetype room = maxPackPictureBytes;
    for (const auto& [path, picture] : pack.pictures) {
        room -= picture.bytes.size();
    }
    const qsizetype toScale =
        std::ranges::count_if(wanted, [&](const auto& each) { return !holds(pack, each.first); });
    return std::min(maxScaledPictureBytes, room / std::max<qsizetype>(toScale, 1));
}

} // namespace

Picture Picture::of(const QByteArray& bytes) { return {digestOf(bytes), bytes}; }

void tryToStorePicture(const Picture& picture, const QString& store) {
    try {
        if (!store.isEmpty()) {
            storePicture(picture, store);
        }
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): the caller can do without it
    }
}

QByteArray storedPicture(const QString& store, const QString& id) {
    try {
        return store.isEmpty() || !isPictureId(id) ? QByteArray{}
                                                   : readFile(store + u'/' + id, maxPackFileBytes);
    } catch (const Error&) {
        return {};
    }
}

bool hasPicturesToLoad(const CardPack& pack) {
    return !pack.picturesAreLoaded && !wantedBy(pack).empty();
}

SharedPack withPictures(const SharedPack& pack, const PictureLoading& how) {
    if (!hasPicturesToLoad(*pack)) {
        return pack;
    }
    CardPack loaded = *pack;
    const std::map<QString, Wanted> wanted = wantedBy(*pack);
    const qsizetype room = roomForEach(*pack, wanted);
    for (int done = 0; const auto& [path, user] : wanted) {
        if (how.cancel != nullptr && *how.cancel) {
            return pack;
        }
        const auto outcome = holds(*pack, path) ? verified(pack->pictures.at(path), how)
                                                : scaled(pack->pictureFile(*user.face), room, how);
        if (const auto* picture = std::get_if<Picture>(&outcome)) {
            loaded.pictures[path] = *picture;
        } else if (std::ranges::count(pack->warnings, user.place, &Problem::place) == 0) {
            //: %1 is a file's name, and %2 a reason such as “the file is empty”
            loaded.warnings.push_back({"warning",
                                       PictureText::tr("The picture “%1” cannot be drawn: %2.")
                                           .arg(shortened(path.toStdString()),
                                                reasonFor(std::get<PictureFault>(outcome))),
                                       user.place});
        }
        if (how.progress) {
            how.progress(++done, static_cast<int>(wanted.size()));
        }
    }
    loaded.picturesAreLoaded = true;
    return std::make_shared<const CardPack>(std::move(loaded));
}

Problems pictureWarnings(const CardPack& pack) {
    Problems warnings = pack.warnings;
    std::erase_if(warnings,
                  [](const Problem& each) { return !each.place.endsWith(placeOfAPicture); });
    return warnings;
}

void writePictures(const CardPack& pack, const QString& store, Json& document) {
    for (const auto& [path, picture] : pack.pictures) {
        // What is in a store is drawn unchecked, so only drawable pictures go there.
        const bool goesToStore = picture.isDrawable && !store.isEmpty();
        if (goesToStore) {
            storePicture(picture, store);
        }
        if (goesToStore || picture.bytes.isEmpty()) {
            document["picture_ids"].push_back(
                {{"path", path.toStdString()}, {"id", picture.id.toStdString()}});
        } else {
            document["pictures"].push_back(
                {{"path", path.toStdString()}, {"data", picture.bytes.toBase64().toStdString()}});
        }
    }
}

void fetchPictures(CardPack& pack, const QString& store) {
    for (auto& [path, picture] : pack.pictures) {
        const QByteArray bytes =
            holds(pack, path) ? QByteArray{} : storedPicture(store, picture.id);
        if (!bytes.isEmpty()) {
            picture = Picture::of(bytes);
        }
    }
}

QByteArray readUpToPictures(const QString& path) {
    constexpr qsizetype head = qsizetype{256} * 1024;
    const QByteArray bytes = readFile(path, maxGameBytes, head);
    const qsizetype key = bytes.indexOf(R"("pictures":)");
    return key < 0 ? bytes : bytes.first(key) + '}';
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
        if (bytes.size() > maxScaledPictureBytes || total > maxPackPictureBytes) {
            item.fail(
                "too_large",
                PictureText::tr("The pictures inside a file may take %1 KB each, and %2 KB in all.")
                    .arg(maxScaledPictureBytes / 1024)
                    .arg(maxPackPictureBytes / 1024));
        }
        if (!bytes.isEmpty()) {
            pack.pictures[item["path"].text(maxPicturePathLength)] = Picture::of(bytes);
        }
    }
}

} // namespace nevasca::io
