#pragma once

// What a phone is sent, as JSON with all its text translated. assets/phone/view.d.ts has the types.
// It is made from the seat's Scene alone, so it can hold no one else's secret.

#include "phone/artwork.hpp"
#include "play/scene.hpp"

#include <QJsonObject>

namespace nevasca::phone {

// The offers that are in no Scene.
inline constexpr QStringView startOffer = u"start"; ///< dismisses the QR codes
inline constexpr QStringView rematchOffer = u"rematch";
inline constexpr QStringView putAwayOffer = u"put-away"; ///< a hint

struct ViewContext {
    const Artwork& artwork;
    int sitting = 0;
    bool inviting = false; ///< the table is showing its codes
};

QByteArray seatView(const play::Scene& scene, const ViewContext& context);

// What all views share.
QByteArray documentOf(const QString& kind, QJsonObject view);
QJsonObject playerOf(const play::CabinScene& cabin, const Artwork& artwork);
QString lookingForTable();
QString tooQuick();

// The names that a view uses, and that come back in requests.

QString decisionName(const play::Scene& scene, int sitting);
/// The offer of that name, if a phone may take it now.
const play::Offer* findOffer(const play::Scene& scene, const QString& name);
/// The card or weather whose own picture has that name.
std::optional<words::Subject> findPicture(const io::CardPack& pack, int sitting,
                                          const QString& name);

} // namespace nevasca::phone
