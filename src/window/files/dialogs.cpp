#include "window/files/dialogs.hpp"

#include "storage/disk.hpp"
#include "words/contexts.hpp"

#include <QFileDialog>
#include <QStandardPaths>

namespace nevasca::window {

using namespace ui;

Sheet* makeProblemsSheet(const QString& title, const QString& path, const io::Problems& problems,
                         std::vector<Answer> answers) {
    QStringList paragraphs{QDir::toNativeSeparators(path)};
    for (const io::Problem& problem : problems) {
        paragraphs << problem.text();
    }
    paragraphs.removeAll({});
    return new MessageSheet{title, {}, paragraphs, std::move(answers)};
}

QFileDialog* makeFileDialog(QWidget& window, const QString& folder, const QString& filter,
                            const std::function<void(const QString&)>& use) {
    auto* dialog =
        new QFileDialog{&window, {}, folder, filter + ";;" + FilesText::tr("All files") + " (*)"};
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, &window, use);
    return dialog;
}

void askWhereToSave(QWidget& window, const QString& folder, const QString& name,
                    const std::function<void(const QString&)>& save) {
    const QString ending = u'.' + QFileInfo{name}.suffix();
    // The dialog asks about the name as it was typed, so one that gains the ending must be free.
    const auto withEnding = [=](const QString& path) {
        const bool hasEnding = path.endsWith(ending, Qt::CaseInsensitive);
        save(hasEnding ? path : storage::freePathLike(path + ending));
    };
    QFileDialog* dialog = makeFileDialog(window, folder, "Nevasca (*" + ending + ")", withEnding);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setFileMode(QFileDialog::AnyFile);
    dialog->selectFile(name);
    dialog->open();
}

QString documentsFolder() {
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return QFileInfo{folder}.isDir() ? folder : QDir::homePath();
}

} // namespace nevasca::window
