#include "window/files/dialogs.hpp"

#include "words/contexts.hpp"

#include <QFileDialog>

namespace nevasca::window {

using namespace ui;

Sheet* makeListSheet(const QString& title, const std::vector<ListEntry>& entries,
                     const QString& note, const Answer& browse) {
    const auto build = [=](Sheet& sheet) {
        for (const ListEntry& entry : entries) {
            auto* row = sheet.nest<QHBoxLayout>(sheet.body());
            auto* button = new Button{{}, entry.choose};
            row->addWidget(button, 1);
            button->setLabel(entry.label, entry.detail);
            if (entry.current) {
                button->setChosen(true);
            }
            if (entry.remove) {
                put<Button>(*row, FilesText::tr("Delete"), entry.remove)
                    ->setAccessibleDescription(entry.label);
            }
        }
        sheet.footer().addWidget(new Label{{16, colour::shade, Typeface::Text, toLeft}, note}, 1);
        put<Button>(sheet.footer(), browse.label, browse.action);
        return title;
    };
    return new PlainSheet{{900, 0}, build};
}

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

} // namespace nevasca::window
