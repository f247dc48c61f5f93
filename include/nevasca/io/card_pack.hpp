#pragma once

#include <nevasca/io/problem.hpp>
#include <nevasca/rules/pack.hpp>

#include <QByteArray>
#include <QString>

#include <map>
#include <memory>
#include <vector>

namespace nevasca::io {

inline constexpr int packFormatVersion = 1;
inline constexpr qsizetype maxPackBytes = qsizetype{1024} * 1024;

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

/// A pack's rules with its names and pictures.
struct CardPack {
    std::shared_ptr<const rules::Pack> rules;
    Names names;
    std::vector<Face> cardFaces;
    std::vector<Face> weatherFaces;
    QString folder; ///< where the pictures are; empty for the base pack
    Problems warnings;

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

} // namespace nevasca::io
