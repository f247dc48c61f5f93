#include "window/files/dialogs.hpp"

#include "storage/disk.hpp"
#include "words/contexts.hpp"

#include <QFileDialog>
#include <QStandardPaths>

namespace nevasca::window {

using namespace ui;

namespace {

QString withAllFiles(const QString& filter) {
    const QString all = FilesText::tr("All files") + " (*)";
    return filter.isEmpty() ? all : filter + ";;" + all;
}

/// Holds a file dialog's place in the window's stack.
class DialogLayer : public Layer {
public:
    DialogLayer(Window& window, const QString& folder, const QString& filter,
                const std::function<void(const QString&)>& use)
        : dialog_(new QFileDialog{&window, {}, folder, withAllFiles(filter)}) {
        setObjectName("file dialog");
        connect(dialog_, &QDialog::rejected, this, [this, &window] { window.closeSheet(this); });
        connect(dialog_, &QFileDialog::fileSelected, this,
                [this, &window, use](const QString& path) {
                    window.closeSheet(this);
                    use(path);
                });
    }

    QFileDialog& dialog() const { return *dialog_; }

    Hides hides() const override { return Hides::Nothing; }
    void enter() override { dialog_->open(); }
    void leave() override {
        dialog_->disconnect(this);
        dialog_->deleteLater();
    }
    bool escape() override {
        dialog_->reject();
        return true;
    }

private:
    QFileDialog* dialog_;
};

} // namespace

Sheet* makeProblemsSheet(const QString& title, const QString& path, const io::Problems& problems,
                         std::vector<Answer> answers) {
    QStringList paragraphs{QDir::toNativeSeparators(path)};
    for (const io::Problem& problem : problems) {
        paragraphs << problem.text();
    }
    paragraphs.removeAll({});
    return new MessageSheet{title, {}, paragraphs, std::move(answers)};
}

void askWhatToOpen(Window& window, const QString& folder, const QString& filter,
                   const std::function<void(const QString&)>& open) {
    auto* layer = new DialogLayer{window, folder, filter, open};
    layer->dialog().setFileMode(QFileDialog::ExistingFile);
    window.openSheet(layer);
}

void askWhereToSave(Window& window, const QString& folder, const QString& name,
                    const std::function<void(const QString&)>& save) {
    const QString ending = u'.' + QFileInfo{name}.suffix();
    // The dialog confirms overwriting only the typed name, so an extended name must be unused.
    const auto withEnding = [=](const QString& path) {
        const bool hasEnding = path.endsWith(ending, Qt::CaseInsensitive);
        save(hasEnding ? path : storage::freePathLike(path + ending));
    };
    auto* layer = new DialogLayer{window, folder, "Nevasca (*" + ending + ")", withEnding};
    layer->dialog().setAcceptMode(QFileDialog::AcceptSave);
    layer->dialog().selectFile(name);
    window.openSheet(layer);
}

QString documentsFolder() {
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return QFileInfo{folder}.isDir() ? folder : QDir::homePath();
}

} // namespace nevasca::window
