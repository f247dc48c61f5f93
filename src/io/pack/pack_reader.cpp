#include "io/json/keywords.hpp"
#include "io/pack/effects.hpp"
#include "io/pack/pack_json.hpp"
#include "io/pack/pictures.hpp"
#include "io/tr.hpp"

#include <nevasca/io/explain.hpp>

#include <algorithm>
#include <set>

namespace nevasca::io {

using namespace rules;

namespace {

constexpr int maxEffects = 16;
constexpr int maxLanguages = 32;
constexpr int maxTitleLength = 200;
constexpr int maxIdLength = 64;
constexpr int maxPathLength = 1000;
constexpr std::size_t maxListedMistakes = 200;

class PackReader {
public:
    explicit PackReader(const QString& folder) { pack_.folder = folder; }

    CardPack read(const Field& document) {
        checkFormat(document, packFormat, packFormatVersion);
        mistakes_.add(document.keyProblems(
            words("$schema", "format", "version", "name", "cards", "weather")));
        mistakes_.attempt([&] { pack_.names = readNames(document["name"]); });
        std::vector<Card> cards;
        std::vector<Weather> weather;
        const bool cardsAreListed = mistakes_.attempt([&] {
            for (const Field& item : document["cards"].items(maxCardTypes)) {
                mistakes_.attempt([&] { cards.push_back(readCard(item)); });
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
        throwAnyMistakes();
        return std::move(pack_);
    }

private:
    static Names readNames(const Field& field) {
        const auto title = [](const Field& name) {
            QString text = name.text(maxTitleLength).simplified();
            if (text.isEmpty()) {
                name.fail("empty_name", Tr::tr("The name is empty."));
            }
            return text;
        };
        if (!field.isObject()) {
            return {{{QString{}, title(field)}}};
        }
        Names names;
        for (const Field& name : field.members(maxLanguages)) {
            const QString language = QString::fromStdString(name.key());
            if (!names.byLanguage.emplace(language, title(name)).second) {
                name.fail("duplicate_key", Tr::tr("The key “%1” is given twice.").arg(language));
            }
        }
        if (names.byLanguage.empty()) {
            field.fail("empty_name", Tr::tr("The name is empty."));
        }
        return names;
    }

    /// Also renames `item`'s place after its id.
    std::string readId(Field& item, const QString& list, std::set<std::string>& taken) {
        std::string id;
        mistakes_.attempt([&] {
            const Field field = item["id"];
            id = field.word();
            const QString text = QString::fromStdString(id);
            const auto fits = [](QChar letter) {
                return letter.isLetterOrNumber() || letter.isMark() || letter == u'_';
            };
            if (text.isEmpty() || text.size() > maxIdLength || !std::ranges::all_of(text, fits)) {
                field.fail(
                    "bad_id",
                    Tr::tr("An id has 1 to %1 letters, digits or underscores.").arg(maxIdLength));
            }
            item = item.at(list + u'[' + text + u']');
            if (!taken.insert(id).second) {
                item["id"].fail("duplicate_id", Tr::tr("The id “%1” is used twice.").arg(text));
            }
        });
        return id;
    }

    Face readFace(const Field& item) {
        Face face;
        mistakes_.attempt([&] { face.names = readNames(item["name"]); });
        if (const auto picture = item.find("picture")) {
            mistakes_.attempt([&] { face.picture = readPicture(*picture); });
        }
        return face;
    }

    QString readPicture(const Field& field) {
        QString picture = field.text(maxPathLength).trimmed().replace(u'\\', u'/');
        const PictureStatus status = checkPicture(pack_.folder, picture);
        if (status == PictureStatus::OutsideFolder) {
            field.fail("picture_outside", Tr::tr("A picture must be inside the pack's folder."));
        }
        if (status == PictureStatus::Missing && !picture.isEmpty()) {
            warn(field, Tr::tr("The picture “%1” was not found.").arg(picture));
        } else if (status == PictureStatus::Unsuitable) {
            warn(field, Tr::tr("A picture must be an SVG, PNG or JPEG file of at most %1 MB.")
                            .arg(maxPictureBytes / 1024 / 1024));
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
        const bool othersAreKnown = std::exchange(copiesAreKnown_, false);
        Card card;
        if (item.isObject()) {
            card.id = readId(item, "cards", cardIds_);
        }
        mistakes_.add(
            item.keyProblems(words("id", "kind", "copies", "name", "picture", "effects")));
        std::optional<Kind> kind;
        mistakes_.attempt([&] { kind = card.kind = readKeyword<Kind>(item["kind"]); });
        const bool counted =
            mistakes_.attempt([&] { card.copies = item["copies"].whole(0, maxCopies); });
        copiesAreKnown_ = othersAreKnown && kind && counted;
        pack_.cardFaces.push_back(readFace(item));
        readEffects(item, [&](const Field& effect) { readEffect(effect, kind, card, mistakes_); });
        if (kind == Kind::Special && !item.find("effects")) {
            warn(item, Tr::tr("This Special has no effect, so it can never be played."));
        }
        return card;
    }

    Weather readWeather(Field item) {
        Weather weather;
        if (item.isObject()) {
            weather.id = readId(item, "weather", weatherIds_);
        }
        mistakes_.add(item.keyProblems(words("id", "name", "picture", "effects")));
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
        const int fewest = roundsAllowed(Mode::IceClock).lowest;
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
            warn(list, shortage.cause);
        }
    }

    void warn(const Field& field, const QString& cause) {
        pack_.warnings.push_back(field.problem("warning", cause));
    }

    void throwAnyMistakes() const {
        Problems problems = mistakes_.all();
        if (problems.empty()) {
            return;
        }
        problems.insert(problems.end(), pack_.warnings.begin(), pack_.warnings.end());
        // Warnings go last; within each part, the order is that of the file.
        std::ranges::stable_sort(problems, {}, [](const Problem& problem) {
            return std::pair{problem.code == "warning", problem.line};
        });
        if (problems.size() > maxListedMistakes) {
            problems.resize(maxListedMistakes);
            problems.push_back({"too_many", Tr::tr("There are more mistakes than these.")});
        }
        throw Error{std::move(problems)};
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
