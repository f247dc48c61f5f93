#include "io/json/keywords.hpp"
#include "io/pack/effects.hpp"
#include "io/pack/pack_json.hpp"

#include <nlohmann/json.hpp>

namespace nevasca::io {
namespace {

Json namesToJson(const Names& names) {
    Json json = Json::object();
    for (const auto& [language, name] : names.byLanguage) {
        json[language.toStdString()] = name.toStdString();
    }
    return json;
}

template <class Item>
Json itemToJson(const Item& item, const Face& face) {
    Json json{{"id", item.id}, {"name", namesToJson(face.names)}, {"effects", effectsToJson(item)}};
    if (!face.picture.isEmpty()) {
        json["picture"] = face.picture.toStdString();
    }
    return json;
}

} // namespace

Json packToJson(const CardPack& pack) {
    const rules::Pack& items = *pack.rules;
    Json json{{"format", packFormat}, {"version", packFormatVersion}};
    json["name"] = namesToJson(pack.names);
    for (const rules::CardId id : items.cards()) {
        Json card = itemToJson(items[id], pack.face(id));
        card["kind"] = keyword(items[id].kind);
        card["copies"] = items[id].copies;
        json["cards"].push_back(std::move(card));
    }
    for (const rules::WeatherId id : items.weather()) {
        json["weather"].push_back(itemToJson(items[id], pack.face(id)));
    }
    return json;
}

} // namespace nevasca::io
