#include "phone/view.hpp"

#include "io/game/codec.hpp"
#include "io/json/keywords.hpp"
#include "play/input_policy.hpp"
#include "words/contexts.hpp"
#include "words/house_text.hpp"
#include "words/languages.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <nlohmann/json.hpp>

namespace nevasca::phone {

namespace {

using play::Offer;
using play::Stage;
using play::State;
using words::Subject;

QString artNamed(const QString& name) { return "/art/" + name + ".svg"; }
QString iconNamed(const QString& name) { return artNamed("icons/" + name); }

QString pictureName(Subject subject, int sitting) {
    return QString{"picture-%1-%2-%3"}
        .arg(sitting)
        .arg(subject.index())
        .arg(std::visit([](auto id) { return static_cast<int>(id); }, subject));
}

/// A name made from what the offer does, so stable across scenes. Empty if it is not for phones.
QString offerName(const Offer& offer, const io::Codec& codec) {
    if (const auto* command = std::get_if<rules::Command>(&offer.gesture)) {
        return QString::fromStdString(codec.write(*command).dump());
    }
    if (const auto* call = std::get_if<play::Call>(&offer.gesture)) {
        return "call-" + QString::number(call->purpose);
    }
    for (const auto& [request, name] : {std::pair{play::Request::Throw, "throw"},
                                        {play::Request::Hint, "hint"},
                                        {play::Request::Why, "why"},
                                        {play::Request::Undo, "undo"},
                                        {play::Request::Redo, "redo"}}) {
        if (offer.gesture == play::Gesture{request}) {
            return name;
        }
    }
    return {};
}

/// Whether a phone may take the offer. A draw need not wait for the last one's animation.
bool isOpen(const Offer& offer) { return !offer.refusal || offer.takesBursts; }

template <class Items, class Write>
QJsonArray arrayOf(const Items& items, Write write) {
    QJsonArray array;
    for (const auto& item : items) {
        array.append(write(item));
    }
    return array;
}

class SeatWriter {
public:
    SeatWriter(const play::Scene& scene, const ViewContext& context)
        : scene_(scene), context_(context), pack_(*scene.pack->rules), codec_(pack_),
          seat_(scene.handBar.owner) {}

    QJsonObject view() const {
        const play::HandBarScene& handBar = scene_.handBar;
        QJsonObject view{
            {"decision", decisionName(scene_, context_.sitting)},
            {"seat", seat_},
            {"called", isCalled()},
            {"guardTime", static_cast<int>(play::InputPolicy::handOverTime.count())},
            {"prompt", prompt()},
            {"house", houseRules()},
            {"round", words::roundOf(scene_.table)},
            {"cabins", arrayOf(scene_.cabins, [this](const auto& each) { return cabin(each); })},
            {"hand", arrayOf(*handBar.hand, [this](const auto& each) { return handCard(each); })},
            {"note", QJsonObject{{"heading", handBar.note.heading},
                                 {"text", handBar.note.text},
                                 {"isHint", handBar.advised.has_value()}}},
            {"decks", decks()},
            {"choices", choices()},
            {"tools", tools()},
            {"words", QJsonObject{{"hand", PhoneText::tr("Your cards")},
                                  {"noCards", PhoneText::tr("You have no cards in hand.")},
                                  {"cabins", PhoneText::tr("The cabins")},
                                  //: A heading for screen readers, over the buttons
                                  {"moves", PhoneText::tr("What you can do")},
                                  //: Puts away a card's details
                                  {"close", PhoneText::tr("Close")},
                                  {"house", HouseText::tr("House rules")},
                                  {"tooQuick", tooQuick()}}}};
        if (scene_.table.round() > 0) {
            view["weather"] = face(scene_.table.weather());
        }
        if (!isPaused() && !isOver()) {
            view["actor"] = scene_.table.toAct();
        }
        const bool isOnlyForTable =
            scene_.stage.kind == Stage::Kind::Turn || scene_.stage.kind == Stage::Kind::Opening ||
            (scene_.stage.card && std::holds_alternative<rules::WeatherId>(*scene_.stage.card));
        if (!isOnlyForTable && (!isPaused() || isOver())) {
            view["stage"] = stage();
        }
        if (isOver()) {
            view["standings"] = standings();
        }
        if (hasTurn()) {
            view["allowance"] = allowance();
        }
        return view;
    }

private:
    bool isPaused() const { return scene_.state == State::Paused; }
    bool isOver() const { return scene_.table.phase == rules::Phase::Over; }
    bool hasTurn() const { return scene_.table.turn == seat_ && !isOver() && !isPaused(); }

    bool isDeciding() const {
        return scene_.state == State::Deciding && scene_.table.toAct() == seat_;
    }

    /// Whether the table is waiting for this phone, and would take its answer.
    bool isCalled() const {
        const bool mayThrow = scene_.find(play::Request::Throw) != nullptr;
        return mayThrow || (isDeciding() && scene_.admitsCommands);
    }

    QString prompt() const {
        if (!isPaused() || isOver()) {
            return scene_.prompt;
        }
        return context_.inviting ? PhoneText::tr("You are in! The others can scan their codes now.")
                                 : PhoneText::tr("The game is paused.");
    }

    QJsonArray houseRules() const {
        QStringList names;
        for (const play::CabinScene& cabin : scene_.cabins) {
            names << cabin.name;
        }
        return QJsonArray::fromStringList(words::sentencesFor(scene_.table.house, names));
    }

    QJsonArray standings() const {
        return arrayOf(play::seatsByStanding(scene_.table), [this](rules::Seat seat) {
            const int improvements = scene_.table.cabins[seat].improvements();
            return QJsonObject{
                {"seat", seat},
                {"won", scene_.cabins[seat].hasWon},
                //: The Animals, Food and Heat in a cabin
                {"detail", PhoneText::tr("%n Improvement(s)", nullptr, improvements)}};
        });
    }

    QString reasonOf(const Offer& offer) const {
        if (isOpen(offer)) {
            return {};
        }
        return isPaused() && !isOver() ? PhoneText::tr("The game is paused.") : offer.refusal->text;
    }

    bool isAdvised(const Offer& offer) const {
        return scene_.handBar.advised && offer.gesture == play::Gesture{*scene_.handBar.advised};
    }

    QJsonObject offer(const Offer& offered) const {
        return {{"name", offerName(offered, codec_)},
                {"label", offered.label},
                {"icon", iconNamed(offered.icon)},
                {"detail", offered.detail},
                {"reason", reasonOf(offered)},
                {"standsOut", offered.gesture == scene_.highlight && isOpen(offered)},
                {"isGuarded", play::isMove(offered.gesture) && !offered.takesBursts},
                {"advised", isAdvised(offered)}};
    }

    QJsonArray offers(const std::vector<Offer>& some) const {
        return arrayOf(some, [this](const Offer& each) { return offer(each); });
    }

    QJsonObject ownOffer(QStringView name, const QString& label, const QString& icon) const {
        QJsonObject own = offer({.label = label, .icon = icon});
        own["name"] = name.toString();
        own["standsOut"] = name == rematchOffer;
        own["isGuarded"] = name == rematchOffer;
        return own;
    }

    QJsonArray choices() const {
        if (isOver()) {
            return QJsonArray{} << ownOffer(rematchOffer, MenuText::tr("Rematch"), "retry");
        }
        if (isPaused() && context_.inviting) {
            return QJsonArray{} << ownOffer(startOffer,
                                            //: On a phone: go on with the game, though some people
                                            //: have not scanned their codes
                                            PhoneText::tr("Play without waiting"), "resume");
        }
        std::vector<Offer> all = scene_.spareRolls;
        for (const play::CabinScene& cabin : scene_.cabins) {
            if (cabin.raid && scene_.table.areNeighbours(seat_, cabin.seat)) {
                all.push_back(*cabin.raid);
            }
        }
        all.insert(all.end(), scene_.choices.begin(), scene_.choices.end());
        return offers(all);
    }

    QJsonArray tools() const {
        std::vector<Offer> all;
        if (isDeciding()) {
            all.push_back(scene_.undo);
            if (!scene_.redo.refusal) {
                all.push_back(scene_.redo);
            }
            if (scene_.handBar.hint) {
                all.push_back(*scene_.handBar.hint);
            }
        }
        QJsonArray tools = offers(all);
        if (scene_.handBar.advised) {
            tools << ownOffer(putAwayOffer, OfferText::tr("Hide"), "hide");
        }
        return tools;
    }

    QJsonArray decks() const {
        const bool acts = isDeciding() && (scene_.table.phase == rules::Phase::Draw ||
                                           scene_.table.phase == rules::Phase::Act);
        if (!acts && std::ranges::none_of(scene_.decks, isOpen, &play::DeckScene::draw)) {
            return {};
        }
        return arrayOf(scene_.decks, [this](const play::DeckScene& deck) {
            QJsonObject draw = offer(deck.draw);
            draw["standsOut"] = deck.draw.takesBursts || draw["standsOut"].toBool();
            draw["icon"] = artNamed("backs/" + QString::fromStdString(io::keyword(deck.deck)));
            return QJsonObject{
                {"draw", draw},
                {"cost", deck.draw.takesBursts || deck.draw.refusal ? QString{}
                                                                    : TableText::tr("1 action")},
                //: For screen readers. %1 is a deck, and %n how many cards are in it.
                {"inWords",
                 PhoneText::tr("Draw from the %1 deck, which has %n card(s).", nullptr, deck.size)
                     .arg(deck.draw.label)}};
        });
    }

    QJsonObject allowance() const {
        const rules::Table& table = scene_.table;
        if (table.phase == rules::Phase::Draw) {
            return {{"left", table.drawsLeft},
                    {"all", rules::drawsPerTurn},
                    {"inWords", PhoneText::tr("Draws left: %1").arg(table.drawsLeft)}};
        }
        return {{"left", table.actionsLeft},
                {"all", rules::actionsPerTurn},
                {"inWords", PhoneText::tr("Actions left: %1").arg(table.actionsLeft)}};
    }

    QString picture(Subject subject) const {
        const QString folder = context_.artwork.folder() + u'/';
        const QString file = context_.artwork.pictureOf(*scene_.pack, subject);
        return file.startsWith(folder) ? QString{"/art/" + file.mid(folder.size())}
                                       : pictureName(subject, context_.sitting);
    }

    QJsonObject face(Subject subject) const {
        QJsonObject face{{"name", words::nameOf(*scene_.pack, subject)},
                         {"picture", picture(subject)},
                         {"colour", context_.artwork.colourOf(pack_, subject)},
                         {"story", words::storyOf(*scene_.pack, subject)}};
        face["sort"] = words::sortOf(pack_, subject);
        face["gist"] = words::gistOf(pack_, subject);
        face["explanation"] = words::explanationOf(pack_, subject);
        face["symbols"] = arrayOf(words::symbolsOf(pack_, subject), [](words::Symbol symbol) {
            if (symbol.forbidden) {
                symbol.icons.prepend("forbidden");
            }
            return QJsonObject{{"icons", arrayOf(symbol.icons, iconNamed)},
                               {"amount", symbol.amount}};
        });
        return face;
    }

    QJsonObject handCard(const play::HandCard& held) const {
        return {{"id", static_cast<int>(held.card)},
                {"face", face(held.card)},
                {"isNew", held.isNew},
                {"copies", held.copies},
                {"tag", held.pick.chance},
                {"reason", reasonOf(held.pick)},
                {"uses", offers(held.uses)}};
    }

    QJsonObject item(const play::Item& shown) const {
        QJsonObject item{{"text", shown.text},
                         {"meaning", shown.meaning},
                         {"copies", shown.copies},
                         {"flipped", shown.flipped}};
        if (shown.card) {
            item["face"] = face(*shown.card);
        } else if (!shown.icon.isEmpty()) {
            item["icon"] = shown.form == play::Item::Form::Back ? artNamed("backs/" + shown.icon)
                                                                : iconNamed(shown.icon);
        }
        return item;
    }

    QJsonObject cabin(const play::CabinScene& shown) const {
        const auto write = [this](const play::Item& each) { return item(each); };
        QJsonObject cabin = playerOf(shown, context_.artwork);
        cabin["score"] = shown.score;
        cabin["inWords"] = shown.inWords;
        cabin["ribbon"] = shown.ribbon;
        cabin["tieBreak"] = shown.tieBreak;
        cabin["leads"] = shown.leads;
        cabin["food"] = scene_.table.cabins[shown.seat].food();
        cabin["pantry"] = arrayOf(shown.pantry, write);
        cabin["shelf"] = arrayOf(shown.shelf, write);
        cabin["ledger"] = arrayOf(shown.ledger, write);
        return cabin;
    }

    static QString moodOf(Stage::Mood mood) {
        switch (mood) {
        case Stage::Mood::Plain: break;
        case Stage::Mood::Success:
        case Stage::Mood::Triumph: return "good";
        case Stage::Mood::Failure:
        case Stage::Mood::NearMiss: return "bad";
        }
        return {};
    }

    QJsonObject stage() const {
        const Stage& shown = scene_.stage;
        const auto die = [](const Stage::Die& each) {
            return QJsonObject{{"face", each.pose == Stage::Die::Pose::Resting ? each.face : 0},
                               {"rolling", each.pose == Stage::Die::Pose::Rolling}};
        };
        const bool hasDice = shown.kind != Stage::Kind::Ending;
        const auto side = [&](const Stage::Side& each) {
            return QJsonObject{{"seat", each.seat},
                               {"dice", arrayOf(each.dice, die)},
                               {"total", each.total ? QString::number(*each.total) : QString{}},
                               {"won", each.won},
                               {"inWords", each.inWords}};
        };
        // In a raid, what is good for one side is bad for the other.
        const QString mood = shown.kind == Stage::Kind::Test ? moodOf(shown.mood) : QString{};
        QJsonObject stage{{"title", shown.title},
                          {"text", shown.text},
                          {"stakes", shown.stakes},
                          {"mood", mood},
                          {"sides", hasDice ? arrayOf(shown.sides, side) : QJsonArray{}}};
        if (shown.card) {
            stage["picture"] = picture(*shown.card);
        }
        return stage;
    }

    const play::Scene& scene_;
    const ViewContext& context_;
    const rules::Pack& pack_;
    io::Codec codec_;
    rules::Seat seat_;
};

} // namespace

QString lookingForTable() {
    return PhoneText::tr(
        "Looking for the table… Check the Wi-Fi, and that the game is still open.");
}

QString tooQuick() { return PhoneText::tr("That had only just appeared. Look, then tap again."); }

QByteArray documentOf(const QString& kind, QJsonObject view) {
    view["kind"] = kind;
    view["language"] = words::currentLanguage().replace(u'_', u'-');
    view["offline"] = lookingForTable();
    return QJsonDocument{view}.toJson(QJsonDocument::Compact);
}

QJsonObject playerOf(const play::CabinScene& cabin, const Artwork& artwork) {
    const QString seat = QString::number(cabin.seat);
    QJsonArray portrait;
    if (cabin.neighbour) {
        for (const QString& layer : portraitOf(cabin.neighbour->character, cabin.neighbour->mood)) {
            portrait.append(artNamed(layer));
        }
    }
    return {{"name", cabin.name},
            {"portrait", portrait},
            {"colour", artwork.colourOf(cabin.seat)},
            {"emblem", artNamed("emblems/" + seat)},
            {"home", artNamed("homes/" + seat)}};
}

QByteArray seatView(const play::Scene& scene, const ViewContext& context) {
    return documentOf("seat", SeatWriter{scene, context}.view());
}

QString decisionName(const play::Scene& scene, int sitting) {
    return QString{"%1.%2"}.arg(sitting).arg(scene.decision);
}

const Offer* findOffer(const play::Scene& scene, const QString& name) {
    const io::Codec codec{*scene.pack->rules};
    for (const Offer* offer : scene.offers()) {
        if (!name.isEmpty() && isOpen(*offer) && offerName(*offer, codec) == name) {
            return offer;
        }
    }
    return nullptr;
}

std::optional<Subject> findPicture(const io::CardPack& pack, int sitting, const QString& name) {
    std::vector<Subject> subjects;
    subjects.reserve(pack.cardFaces.size() + pack.weatherFaces.size());
    for (std::size_t index = 0; index < pack.cardFaces.size(); ++index) {
        subjects.emplace_back(static_cast<rules::CardId>(index));
    }
    for (std::size_t index = 0; index < pack.weatherFaces.size(); ++index) {
        subjects.emplace_back(static_cast<rules::WeatherId>(index));
    }
    const auto found = std::ranges::find(
        subjects, name, [&](Subject subject) { return pictureName(subject, sitting); });
    return found != subjects.end() ? std::optional{*found} : std::nullopt;
}

} // namespace nevasca::phone
