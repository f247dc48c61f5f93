#pragma once

#include "storage/folders.hpp"
#include "ui/window.hpp"

#include <nevasca/io/card_pack.hpp>

namespace nevasca::window {

/// Gives `then` the pack with its pictures ready to draw: at once if it has none to load, and
/// otherwise after a sheet with a progress bar, unless the player closes that.
void loadPictures(ui::Window& window, const storage::Folders& folders, const io::SharedPack& pack,
                  const std::function<void(const io::SharedPack&)>& then);

} // namespace nevasca::window
