#include "support/catch.hpp"
#include "ui/sheet.hpp"

using namespace nevasca::ui;

namespace {

class Named : public Layer {
public:
    Named(const char* name, Hides hides) : hides_(hides) { setObjectName(name); }

    Hides hides() const override { return hides_; }
    void setCovered(bool covered) override { isCovered = covered; }

    bool isCovered = false;

private:
    Hides hides_;
};

struct Stacking : Window {
    Stacking() { showScreen(screen); }

    bool shortcutPressed(QKeyCombination /*key*/, Press /*press*/) override { return false; }

    Named* open(const char* name, Layer::Hides hides = Layer::Hides::Sheets) {
        auto* layer = new Named{name, hides};
        openSheet(layer);
        return layer;
    }

    QStringList inView() const {
        QStringList names;
        for (const QWidget* child : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if (dynamic_cast<const Named*>(child) != nullptr && !child->isHidden()) {
                names << child->objectName();
            }
        }
        return names;
    }

    Named* screen = new Named{"screen", Layer::Hides::Everything};
};

} // namespace

TEST_CASE_METHOD(Stacking, "each layer hides what it says, until it closes") {
    open("menu");
    const Named* list = open("list");
    open("dialog", Layer::Hides::Nothing);
    CHECK(inView() == QStringList{"screen", "list", "dialog"});
    open("replay", Layer::Hides::Everything);
    open("log");
    CHECK(inView() == QStringList{"replay", "log"});
    closeSheet(list);
    CHECK(inView() == QStringList{"screen", "menu"});
    CHECK(screen->isCovered);
    closeSheets();
    CHECK_FALSE(screen->isCovered);
}

TEST_CASE_METHOD(Stacking, "a sheet takes the place of its namesake, and of all above that") {
    open("rules");
    open("list");
    closeSheet(open("rules"));
    CHECK(sheet() == nullptr);
}
