#include "support/catch_runner.hpp"

#include <QApplication>

int main(int argc, char** argv) {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    // With its cache, Qt draws a very large glyph differently the first time, and tests compare
    // pictures.
    qputenv("QT_NO_FT_CACHE", "1");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application{argc, argv};
    return nevasca::test::runCatch(argc, argv);
}
