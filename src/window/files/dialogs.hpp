#pragma once

// The sheets and dialogs that saved games and card packs share.

#include "ui/sheet.hpp"

#include <nevasca/io/problem.hpp>

class QFileDialog;

namespace nevasca::window {

ui::Sheet* makeProblemsSheet(const QString& title, const QString& path,
                             const io::Problems& problems, std::vector<ui::Answer> answers = {});
/// The dialog is not yet open, and deletes itself when it closes.
QFileDialog* makeFileDialog(QWidget& window, const QString& folder, const QString& filter,
                            const std::function<void(const QString&)>& use);
/// Asks for a file with the ending of `name`. `save` is given a path that is free, or that the
/// player has agreed to replace.
void askWhereToSave(QWidget& window, const QString& folder, const QString& name,
                    const std::function<void(const QString&)>& save);
QString documentsFolder();

} // namespace nevasca::window
