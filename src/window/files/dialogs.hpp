#pragma once

// The sheets and dialogs that saved games and card packs share.

#include "ui/sheet.hpp"

#include <nevasca/io/problem.hpp>

class QFileDialog;

namespace nevasca::window {

struct ListEntry {
    QString label;
    QString detail;
    std::function<void()> choose;
    std::function<void()> remove{};
    bool current = false;
};

/// A list that scrolls, above a note and a button for choosing any file.
ui::Sheet* makeListSheet(const QString& title, const std::vector<ListEntry>& entries,
                         const QString& note, const ui::Answer& browse);
ui::Sheet* makeProblemsSheet(const QString& title, const QString& path,
                             const io::Problems& problems, std::vector<ui::Answer> answers = {});
/// The dialog is not yet open, and deletes itself when it closes.
QFileDialog* makeFileDialog(QWidget& window, const QString& folder, const QString& filter,
                            const std::function<void(const QString&)>& use);

} // namespace nevasca::window
