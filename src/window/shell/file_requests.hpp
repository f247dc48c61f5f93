#pragma once

#include "window/shell/main_window.hpp"

#include <QCoreApplication>
#include <QFileOpenEvent>

namespace nevasca::window {

/// While it lives, the window opens each file that Finder asks for. macOS sends those to the
/// application as events, where other systems put them on the command line.
class FileRequests : public QObject {
public:
    explicit FileRequests(MainWindow& window) : window_(window) {
        QCoreApplication::instance()->installEventFilter(this);
    }

    bool eventFilter(QObject* /*receiver*/, QEvent* event) override {
        if (event->type() != QEvent::FileOpen) {
            return false;
        }
        window_.openFile(static_cast<QFileOpenEvent*>(event)->file());
        return true;
    }

private:
    MainWindow& window_;
};

} // namespace nevasca::window
