#pragma once

// The sheets and dialogs that saved games and card packs share.

#include "ui/sheet.hpp"

#include <nevasca/io/problem.hpp>

namespace nevasca::window {

ui::Sheet* makeProblemsSheet(const QString& title, const QString& path,
                             const io::Problems& problems, std::vector<ui::Answer> answers = {});

// A file dialog counts as a sheet: the game waits under it.

void askWhatToOpen(ui::Window& window, const QString& folder, const QString& filter,
                   const std::function<void(const QString&)>& open);
/// Asks for a file with the ending of `name`. `save` is given a path that is free, or that the
/// player has agreed to replace.
void askWhereToSave(ui::Window& window, const QString& folder, const QString& name,
                    const std::function<void(const QString&)>& save);
QString documentsFolder();

} // namespace nevasca::window
