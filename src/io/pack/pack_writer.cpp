#include "io/json/keywords.hpp"
#include "io/pack/effects.hpp"
#include "io/pack/names.hpp"
#include "io/pack/pack_json.hpp"

#include <nlohmann/json.hpp>

namespace nevasca::io {
namespace {

Json itemToJson(Json json, const Face& face, const Json& effects) {
    json["name"] = namesToJson(face.names);
    if (!face.text.byLanguage.empty()) {
        json["text"] = namesToJson(face.text);
    }
    if (!face.picture.isEmpty()) {
        json["picture"] = face.picture.toStdString();
    }
    if (face.framing) {
        const auto& [photo, turns, left, top, side] = *face.framing;
        json["framing"] = {{"photo", photo.toStdString()},
                           {"turns", turns},
                           {"left", left},
                           {"top", top},
                           {"side", side}};
    }
    if (!effects.empty()) {
        json["effects"] = effects;
    }
    return json;
}

} // namespace

Json packToJson(const CardPack& pack) {
    const rules::Pack& items = *pack.rules;
    Json json{{"format", packFormat}, {"version", packFormatVersion}};
    json["name"] = namesToJson(pack.names);
    for (const rules::CardId id : items.cards()) {
        const rules::Card& card = items[id];
        const Json head{{"id", card.id}, {"kind", keyword(card.kind)}, {"copies", card.copies}};
        json["cards"].push_back(itemToJson(head, pack.face(id), effectsToJson(card)));
    }
    for (const rules::WeatherId id : items.weather()) {
        const Json head{{"id", items[id].id}};
        json["weather"].push_back(itemToJson(head, pack.face(id), effectsToJson(items[id])));
    }
    return json;
}

} // namespace nevasca::io
