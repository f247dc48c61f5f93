#pragma once

#include "phone/site.hpp"

namespace nevasca::phone {

/// Serves a game to phones; its socket is open for exactly as long as this object lives. After it
/// is destroyed the phones keep retrying, so they reconnect to the next Host with the same seating.
class Host {
public:
    /// Throws an Error if it cannot listen where the seating says.
    Host(play::GameController& controller, const Artwork& artwork, play::Clock& clock,
         const Seating& seating);

    Site& site() { return site_; }

private:
    HttpServer server_;
    Site site_;
};

} // namespace nevasca::phone
