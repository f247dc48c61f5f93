// What a phone is sent while it shows no hand. assets/phone/view.d.ts has the types.
#pragma once

#include "phone/guests.hpp"
#include "phone/view.hpp"

namespace nevasca::phone {

/// For a phone that has the guest's link but not their cards: whose seat it is, and what to do.
QByteArray invitationView(const Guest& guest, const QString& pass, const play::CabinScene& cabin,
                          const Artwork& artwork);

/// For a guest with no seat.
QByteArray waitingView(const Guest& guest, bool isGameOn);

QByteArray farewellView(Farewell why);

/// Sends the phone that a seat has moved to on to its new link.
QByteArray forwardingView(const QString& key);

} // namespace nevasca::phone
