#include "phone/host.hpp"

namespace nevasca::phone {

Host::Host(play::GameController& controller, const Artwork& artwork, play::Clock& clock,
           const Seating& seating)
    : server_(seating.address, seating.port, clock, std::bind_front(&Site::answer, &site_)),
      site_(controller, artwork, clock,
            {seating.address, server_.port(), seating.sitting, seating.places}) {}

} // namespace nevasca::phone
