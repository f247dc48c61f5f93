#pragma once

// What a phone is sent, as JSON with all its text translated. assets/phone/view.d.ts has the types.
// It is made from the seat's Scene alone, so it can hold no one else's secret.

#include "phone/artwork.hpp"
#include "play/scene.hpp"

namespace nevasca::phone {

/// The one offer that is not the controller's: it dismisses the QR codes, so that the game goes on.
inline constexpr QStringView startOffer = u"start";

struct ViewContext {
    const Artwork& artwork;
    int sitting = 0;
    bool inviting = false; ///< the table is showing its codes
};

/// Before the seat is claimed: whose it is, and no cards.
QByteArray invitationView(const play::CabinScene& cabin, const Artwork& artwork);
QByteArray seatView(const play::Scene& scene, const ViewContext& context);
/// A message alone, for a phone that has no seat.
QByteArray noticeView(const QString& heading, const QString& text);

// The names that a view uses, and that come back in requests.

QString decisionName(const play::Scene& scene, int sitting);
/// The offer of that name, if a phone may take it now.
const play::Offer* findOffer(const play::Scene& scene, const QString& name);
/// The card or weather whose own picture has that name.
std::optional<words::Subject> findPicture(const io::CardPack& pack, int sitting,
                                          const QString& name);

} // namespace nevasca::phone
