#pragma once

#include "words/card_text.hpp"

namespace nevasca::window {

/// A card or a weather, with all that belongs to it.
struct DraftEntry {
    using Rules = std::variant<rules::Card, rules::Weather>;

    Rules rules;
    io::Face face; ///< it may name a picture that there is not
    std::optional<io::Picture> picture{};

    /// For a picture that the workshop has made, or for none.
    void setPicture(const QByteArray& bytes);
    /// Null for a weather.
    rules::Card* card() { return std::get_if<rules::Card>(&rules); }
    const rules::Card* card() const { return std::get_if<rules::Card>(&rules); }
    const std::string& id() const;
    bool operator==(const DraftEntry&) const = default;
};

/// A pack in a form that is easy to change.
struct Draft {
    io::Names names;
    std::vector<DraftEntry> entries;                 ///< the cards, then the weather
    QString folder{};                                ///< of the pictures that are not inside
    std::map<QString, io::Picture> unusedPictures{}; ///< in its file, though no card names them

    /// The draft of a pack whose pictures have been loaded.
    static Draft of(const io::CardPack& pack);
    /// Validates it with the pack reader, which throws an Error for mistakes and supplies the
    /// warnings.
    io::SharedPack toPack() const;

    /// What toPack() calls that entry.
    words::Subject subjectOf(std::size_t entry) const;
    /// Gives it an id of its own, puts it last of its sort, and returns its place.
    std::size_t add(DraftEntry entry);
    /// The bytes that the picture of that entry may take.
    qsizetype roomForPicture(std::size_t entry) const;

    bool operator==(const Draft&) const = default;
};

/// A defence Animal, which suits most pets, with enough copies to turn up in most games.
DraftEntry newCard();

/// One name for every language.
io::Names namesOf(const QString& name);

} // namespace nevasca::window
