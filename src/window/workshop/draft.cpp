#include "window/workshop/draft.hpp"

#include "io/pack/pack_pictures.hpp"
#include "words/contexts.hpp"

#include <algorithm>

namespace nevasca::window {
namespace {

bool isCard(const DraftEntry& entry) { return entry.card() != nullptr; }

[[noreturn]] void refuseDraft(const QString& cause) {
    throw io::Error{io::Problem{"too_many", cause}};
}

} // namespace

const std::string& DraftEntry::id() const {
    return std::visit([](const auto& item) -> const std::string& { return item.id; }, rules);
}

void DraftEntry::setPicture(const QByteArray& bytes) {
    face.picture.clear();
    face.framing.reset();
    picture.reset();
    if (!bytes.isEmpty()) {
        picture = io::Picture::of(bytes);
        picture->isDrawable = true;
        face.picture =
            "pictures/" + picture->id.left(12) + (bytes.startsWith("\x89PNG") ? ".png" : ".jpg");
    }
}

DraftEntry newCard() {
    rules::Card card;
    card.kind = rules::Kind::Animal;
    card.copies = 5;
    card.defence = 1;
    return {card, {namesOf(WorkshopText::tr("New card")), {}}};
}

io::Names namesOf(const QString& name) { return {{{QString{}, name}}}; }

Draft Draft::of(const io::CardPack& pack) {
    Draft draft{pack.names, {}, pack.folder, pack.pictures};
    const auto addEach = [&](auto ids) {
        for (const auto id : ids) {
            const io::Face& face = pack.face(id);
            DraftEntry entry{(*pack.rules)[id], face};
            if (pack.pictures.contains(face.picture)) {
                entry.picture = pack.pictures.at(face.picture);
                draft.unusedPictures.erase(face.picture);
            }
            draft.entries.push_back(entry);
        }
    };
    addEach(pack.rules->cards());
    addEach(pack.rules->weather());
    return draft;
}

io::SharedPack Draft::toPack() const {
    io::CardPack written;
    written.names = names;
    std::vector<rules::Card> cards;
    std::vector<rules::Weather> weather;
    std::map<QString, io::Picture> pictures = unusedPictures;
    for (const DraftEntry& entry : entries) {
        const io::Face& face = entry.face;
        if (entry.picture) {
            pictures[face.picture] = *entry.picture;
        }
        if (isCard(entry)) {
            cards.push_back(*entry.card());
        } else {
            weather.push_back(std::get<rules::Weather>(entry.rules));
        }
        (isCard(entry) ? written.cardFaces : written.weatherFaces).push_back(face);
    }
    if (std::ssize(cards) > rules::maxCardTypes || std::ssize(weather) > rules::maxWeatherCards) {
        refuseDraft(
            WorkshopText::tr("A pack has room for %1 different cards and %2 Blizzard cards.")
                .arg(rules::maxCardTypes)
                .arg(rules::maxWeatherCards));
    }
    qsizetype pictureBytes = 0;
    for (const auto& [path, picture] : pictures) {
        pictureBytes += picture.bytes.size();
    }
    if (pictureBytes > io::maxPackPictureBytes || std::ssize(pictures) > io::maxPackPictures) {
        refuseDraft(WorkshopText::tr("This pack has no room for more pictures. Remove one first."));
    }
    written.rules = std::make_shared<const rules::Pack>(std::move(cards), std::move(weather));

    io::CardPack read = *io::readPack(io::writePack(written));
    read.folder = folder;
    read.pictures = std::move(pictures);
    read.picturesAreLoaded = true;
    return std::make_shared<const io::CardPack>(std::move(read));
}

words::Subject Draft::subjectOf(std::size_t entry) const {
    if (isCard(entries[entry])) {
        return static_cast<rules::CardId>(entry);
    }
    return static_cast<rules::WeatherId>(entry - std::ranges::count_if(entries, isCard));
}

std::size_t Draft::add(DraftEntry entry) {
    std::string id;
    for (int number = 1; id.empty() || std::ranges::count(entries, id, &DraftEntry::id) > 0;
         ++number) {
        id = "own_" + std::to_string(number);
    }
    std::visit([&](auto& item) { item.id = id; }, entry.rules);
    const auto place = isCard(entry) ? std::ranges::find_if_not(entries, isCard) : entries.end();
    const auto index = static_cast<std::size_t>(place - entries.begin());
    entries.insert(place, std::move(entry));
    return index;
}

qsizetype Draft::roomForPicture(std::size_t entry) const {
    // Enough for a sharp photo, and little enough for one on every card of a large pack.
    constexpr qsizetype most = qsizetype{120} * 1024;
    constexpr qsizetype least = qsizetype{16} * 1024;
    qsizetype room = io::maxPackPictureBytes;
    for (std::size_t other = 0; other < entries.size(); ++other) {
        room -= other != entry && entries[other].picture ? entries[other].picture->bytes.size() : 0;
    }
    return std::clamp(room / 8, least, most);
}

} // namespace nevasca::window
