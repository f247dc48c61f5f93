#pragma once

#include <nevasca/io/problem.hpp>
#include <nevasca/rules/pack.hpp>

#include <QByteArray>
#include <QString>

#include <map>
#include <memory>
#include <vector>

namespace nevasca::io {

inline constexpr int packFormatVersion = 3;
/// The size limit of a pack, not counting its pictures.
inline constexpr qsizetype maxPackBytes = qsizetype{1024} * 1024;
inline constexpr qsizetype maxPackFileBytes = qsizetype{8} * 1024 * 1024;
/// The extension of a single-file pack, which has its pictures inside.
inline constexpr const char* packFileEnding = ".nevascapack";

/// A name in each language that it was given in.
struct Names {
    /// Keyed by lower-case locale, such as `pt_br`; by "" for a name that serves all.
    std::map<QString, QString> byLanguage;

    /// The nearest to `locale`: itself, its language, English, then any.
    QString in(const QString& locale) const;
    bool operator==(const Names&) const = default;
};

/// Where a picture was cut from a whole photo, which stays on the computer that framed it.
struct Framing {
    QString photo; ///< its Picture::id
    int turns = 0; ///< clockwise quarters
    // The square, in pixels of the turned photo. It may reach beyond the photo.
    int left = 0;
    int top = 0;
    int side = 1;

    bool operator==(const Framing&) const = default;
};

struct Face {
    Names names;
    QString picture; ///< relative to the pack's folder; may be empty
    Names text{};    ///< a line of story, which has no effect; may be empty
    std::optional<Framing> framing{};

    bool operator==(const Face&) const = default;
};

/// A picture as a file stores it. It should be a small JPEG or PNG, but is passed on even if not.
struct Picture {
    QString id;              ///< a digest of the bytes, in 40 hexadecimal digits
    QByteArray bytes;        ///< empty if an autosave names it and its own file cannot be read
    bool isDrawable = false; ///< `nevasca-picture` has decoded it, so the window safely can

    static Picture of(const QByteArray& bytes);
    bool operator==(const Picture&) const = default;
};

/// A pack's rules with its names and pictures.
struct CardPack {
    std::shared_ptr<const rules::Pack> rules;
    Names names;
    std::vector<Face> cardFaces;
    std::vector<Face> weatherFaces;
    QString folder; ///< where the pictures are; empty for the base pack
    Problems warnings;
    std::map<QString, Picture> pictures{}; ///< by Face::picture
    /// Whether withPictures() has looked at each picture.
    bool picturesAreLoaded = false;

    const Face& face(rules::CardId id) const { return cardFaces[static_cast<std::size_t>(id)]; }
    const Face& face(rules::WeatherId id) const {
        return weatherFaces[static_cast<std::size_t>(id)];
    }
    /// The face's picture, if it exists inside the pack's folder; otherwise empty.
    QString pictureFile(const Face& face) const;
};

using SharedPack = std::shared_ptr<const CardPack>;

/// data/base.json, as built into the program.
SharedPack basePack();
QByteArray basePackText();
/// data/four_dishes.json is built in too, for loadPack().
inline constexpr const char* examplePackPath = ":/data/four_dishes.json";

/// These throw an Error that lists every mistake.
SharedPack readPack(const QByteArray& bytes, const QString& folder = {});
SharedPack loadPack(const QString& path);
/// For bytes that have just been read from `path`.
SharedPack loadPack(const QString& path, const QByteArray& bytes);
/// For a list: as loadPack(), but it may stop short of the pictures, which are most of a file.
SharedPack loadPackWithoutPictures(const QString& path);
/// The pack as one file, with all of CardPack::pictures. Throws an Error if that would not open.
QByteArray writePack(const CardPack& pack);

} // namespace nevasca::io
