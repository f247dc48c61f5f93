#pragma once

#include <nevasca/io/problem.hpp>
#include <nevasca/rules/pack.hpp>

#include <QByteArray>
#include <QString>

#include <map>
#include <memory>
#include <vector>

namespace nevasca::io {

/// The newest. Only a pack with its pictures inside is written in it.
inline constexpr int packFormatVersion = 2;
/// Without pictures.
inline constexpr qsizetype maxPackBytes = qsizetype{1024} * 1024;
inline constexpr qsizetype maxPackFileBytes = qsizetype{8} * 1024 * 1024;
/// Of a pack as one file, with its pictures inside.
inline constexpr const char* packFileEnding = ".nevascapack";

/// A name in each language that it was given in.
struct Names {
    /// Keyed by lower-case locale, such as `pt_br`; by "" for a name that serves all.
    std::map<QString, QString> byLanguage;

    /// The nearest to `locale`: itself, its language, English, then any.
    QString in(const QString& locale) const;
    bool operator==(const Names&) const = default;
};

struct Face {
    Names names;
    QString picture; ///< relative to the pack's folder; may be empty

    bool operator==(const Face&) const = default;
};

/// A picture as the game keeps it: a small JPEG or PNG.
struct Picture {
    QString id;       ///< 40 hexadecimal digits. Pictures with the same id are the same.
    QByteArray bytes; ///< empty while it is in CardPack::pictureStore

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
    QString pictureStore{};                ///< the folder that has those without bytes
    /// Whether `pictures` has, with its bytes, each that can be drawn, and no other.
    bool picturesAreGathered = false;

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

/// Both throw an Error that lists every mistake.
SharedPack readPack(const QByteArray& bytes, const QString& folder = {});
SharedPack loadPack(const QString& path);
/// The pack as one file, with those of its pictures that have been gathered.
QByteArray writePack(const CardPack& pack);

} // namespace nevasca::io
