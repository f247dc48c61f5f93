#pragma once

#include "window/workshop/workshop.hpp"

namespace nevasca::window {

/// Reads the pictures behind a progress bar, adds a card for each that can be used, and says what
/// is wrong with the others. A card that comes alone is opened.
void makeCardsOf(const std::vector<OfferedPicture>& pictures, Workshop& workshop,
                 ui::Window& window);

} // namespace nevasca::window
