#include "io/contexts.hpp"
#include "io/json/keywords.hpp"
#include "io/json/text.hpp"
#include "io/pack/effects.hpp"
#include "io/pack/names.hpp"
#include "io/pack/pack_json.hpp"
#include "io/pack/pack_pictures.hpp"
#include "io/pack/pictures.hpp"

#include <nevasca/io/explain.hpp>

#include <algorithm>
#include <set>

namespace nevasca::io {

using namespace rules;

namespace {

class PackReader {
public:
    explicit PackReader(const QString& folder) { pack_.folder = folder; }

    CardPack read(const Field& document) {
        checkFormat(document, packFormat, packFormatVersion);
        mistakes_.checkKeys(document, words("$schema", "format", "version", "name", "cards",
                                            "weather", "pictures"));
        mistakes_.attempt([&] { readPictures(document, pack_); });
        mistakes_.attempt([&] { pack_.names = readNames(document["name"], mistakes_); });
        std::vector<Card> cards;
        std::vector<Weather> weather;
        const bool cardsAreListed = mistakes_.attempt([&] {
            for (const Field& item : document["cards"].items(maxCardTypes)) {
                if (!mistakes_.attempt([&] { cards.push_back(readCard(item)); })) {
                    copiesAreKnown_ = false;
                }
            }
        });
        const bool weatherIsListed = mistakes_.attempt([&] {
            for (const Field& item : document["weather"].items(maxWeatherCards)) {
                weather.emplace_back();
                mistakes_.attempt([&] { weather.back() = readWeather(item); });
            }
        });
        pack_.rules = std::make_shared<const Pack>(std::move(cards), std::move(weather));
        if (cardsAreListed && copiesAreKnown_) {
            checkEnoughCards(document["cards"]);
        }
        if (weatherIsListed) {
            checkEnoughWeather(document["weather"]);
        }
        mistakes_.throwIfAny();
        pack_.warnings = mistakes_.warnings();
        return std::move(pack_);
    }

private:
    /// Also renames `item`'s place after its id.
    std::string readId(Field& item, const QString& list, std::set<std::string>& taken) {
        std::string id;
        mistakes_.attempt([&] {
            const Field field = item["id"];
            const QString text =
                QString::fromStdString(field.word()).normalized(QString::NormalizationForm_C);
            id = text.toStdString();
            const auto fits = [](QChar letter) {
                return letter.isLetterOrNumber() || letter.isMark() || letter == u'_';
            };
            if (text.isEmpty() || text.size() > maxIdLength || !std::ranges::all_of(text, fits)) {
                //: Leave “id” in English: it is a word of the file format. %1 is a number
                field.fail("bad_id",
                           PackText::tr("An id has 1 to %1 letters, digits or underscores.")
                               .arg(maxIdLength));
            }
            item = item.at(list + u'[' + text + u']');
            if (!taken.insert(id).second) {
                //: Leave “id” in English: it is a word of the file format
                item["id"].fail("duplicate_id",
                                PackText::tr("The id “%1” is used twice.").arg(text));
            }
        });
        return id;
    }

    Face readFace(const Field& item) {
        Face face;
        mistakes_.attempt([&] { face.names = readNames(item["name"], mistakes_); });
        if (const auto text = item.find("text")) {
            mistakes_.attempt([&] { face.text = readNames(*text, mistakes_); });
        }
        if (const auto picture = item.find("picture")) {
            mistakes_.attempt([&] { face.picture = readPicture(*picture); });
        }
        if (const auto framing = item.find("framing")) {
            mistakes_.attempt([&] { face.framing = readFraming(*framing); });
        }
        return face;
    }

    static Framing readFraming(const Field& field) {
        constexpr int most = 10'000;
        field.allowOnly({"photo", "turns", "left", "top", "side"});
        return {field["photo"].text(pictureIdLength), field["turns"].whole(0, 3),
                field["left"].whole(-most, most), field["top"].whole(-most, most),
                field["side"].whole(1, most)};
    }

    QString readPicture(const Field& field) {
        QString picture = withForwardSlashes(field.text(maxPicturePathLength).trimmed());
        const PictureStatus status = checkPicture(pack_.folder, picture);
        if (status == PictureStatus::OutsideFolder) {
            field.fail("picture_outside",
                       PackText::tr("A picture must be inside the pack's folder."));
        }
        if (status == PictureStatus::Missing && !picture.isEmpty() && !pack_.folder.isEmpty() &&
            !pack_.pictures.contains(picture)) {
            //: %1 is a path
            mistakes_.warn(field, PackText::tr("The picture “%1” was not found.")
                                      .arg(shortened(picture.toStdString())));
        }
        return picture;
    }

    template <class Reader>
    void readEffects(const Field& item, const Reader& readOne) {
        mistakes_.attempt([&] {
            const auto effects = item.find("effects");
            for (const Field& effect :
                 effects ? effects->items(maxEffects) : std::vector<Field>{}) {
                mistakes_.attempt([&] { readOne(effect); });
            }
        });
    }

    Card readCard(Field item) {
        Card card;
        if (item.isObject()) {
            card.id = readId(item, "cards", cardIds_);
        }
        mistakes_.checkKeys(
            item, words("id", "kind", "copies", "name", "text", "picture", "framing", "effects"));
        std::optional<Kind> kind;
        mistakes_.attempt([&] { kind = card.kind = readKeyword<Kind>(item["kind"]); });
        const bool counted =
            mistakes_.attempt([&] { card.copies = item["copies"].whole(0, maxCopies); });
        copiesAreKnown_ = copiesAreKnown_ && kind && counted;
        pack_.cardFaces.push_back(readFace(item));
        const Card withoutEffects = card;
        const std::size_t mistakesSoFar = mistakes_.count();
        readEffects(item, [&](const Field& effect) { readEffect(effect, kind, card, mistakes_); });
        if (kind == Kind::Special && card == withoutEffects && mistakes_.count() == mistakesSoFar) {
            mistakes_.warn(item,
                           PackText::tr("This Special has no effect, so it can never be played."));
        }
        return card;
    }

    Weather readWeather(Field item) {
        Weather weather;
        if (item.isObject()) {
            weather.id = readId(item, "weather", weatherIds_);
        }
        mistakes_.checkKeys(item, words("id", "name", "text", "picture", "framing", "effects"));
        pack_.weatherFaces.push_back(readFace(item));
        readEffects(item, [&](const Field& effect) { readEffect(effect, weather, mistakes_); });
        return weather;
    }

    // A shortage that rules out every game is a mistake; one that rules out some is a warning.

    void checkEnoughCards(const Field& cards) {
        const Pack& pack = *pack_.rules;
        Setup setup;
        const int available = pack.box().count(pack.cards(Deck::Cabin));
        setup.players = std::max(minPlayers, available / openingHandSize + 1);
        if (setup.players <= maxPlayers) {
            reportShortage(cards, SetupFault::TooFewCards, setup, setup.players == minPlayers);
        }
    }

    void checkEnoughWeather(const Field& weather) {
        const int available = pack_.rules->weather().size();
        const int fewest = inAnyMode(roundsAllowed).lowest;
        Setup setup;
        setup.rounds = available < fewest ? fewest : maxRounds;
        if (available < maxRounds) {
            reportShortage(weather, SetupFault::TooLittleWeather, setup, available < fewest);
        }
    }

    void reportShortage(const Field& list, SetupFault fault, const Setup& setup, bool fatal) {
        const Problem shortage = explain(fault, *pack_.rules, setup);
        if (fatal) {
            mistakes_.add({list.problem(shortage.code, shortage.cause)});
        } else {
            mistakes_.warn(list, shortage.cause);
        }
    }

    CardPack pack_;
    Mistakes mistakes_;
    std::set<std::string> cardIds_;
    std::set<std::string> weatherIds_;
    bool copiesAreKnown_ = true;
};

} // namespace

CardPack packFromJson(const Field& document, const QString& folder) {
    return PackReader{folder}.read(document);
}

} // namespace nevasca::io
