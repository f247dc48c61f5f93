#pragma once

#include "phone/site.hpp"

namespace nevasca::phone {

/// A table that is open to phones: its socket is open for exactly as long as this lives.
/// Destroying it leaves the phones looking for the table, so that the next Host with the same
/// seating has them back.
class Host {
public:
    /// Throws an Error if it cannot listen where the seating says.
    Host(play::GameController& controller, const Artwork& artwork, play::Clock& clock,
         const Seating& seating);

    Site& site() { return site_; }
    const Site& site() const { return site_; }

private:
    HttpServer server_;
    Site site_;
};

} // namespace nevasca::phone
