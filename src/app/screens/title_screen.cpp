#include "app/screens/title_screen.hpp"

#include "app/look/art.hpp"
#include "app/look/shapes.hpp"
#include "app/sheets/settings_sheet.hpp"
#include "app/widgets/backdrop.hpp"
#include "io/tr.hpp"

#include <QPainter>
#include <QPainterPath>

namespace nevasca::app {
namespace {

constexpr double menuWidth = 470;

class Logo : public QWidget {
protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter{this};
        const QRectF box = beginDesign(painter, this);
        QPainterPath word;
        word.addText(0, 0, fontOf(Typeface::Title, 124), "Nevasca");
        word.translate(box.center() - word.boundingRect().center());
        painter.strokePath(word.translated(0, 3),
                           QPen{colour::night, 14, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin});
        QLinearGradient frost{word.boundingRect().topLeft(), word.boundingRect().bottomLeft()};
        frost.setColorAt(0.35, colour::snow);
        frost.setColorAt(1, colour::amber);
        painter.fillPath(word, frost);
    }
};

class Signboard : public Panel {
protected:
    void paint(QPainter& painter, const QRectF& box) override {
        drawPlate(painter, box.adjusted(5, 9, -5, -4));
        drawSnowCap(painter, {0, 0, box.width(), 26});
    }
};

} // namespace

TitleScreen::TitleScreen(Household& household, std::optional<io::Match> unfinished,
                         const Navigate& go)
    : unfinished_(std::move(unfinished)), backdrop_(add<Backdrop>({}, artFile("scenes/title"))),
      logo_(add<Logo>({})), tagline_(add<Label>({}, Line{}, TextStyle{22, colour::cream})),
      menu_(add<Signboard>({})),
      credits_(menu_->add<Label>({}, Line{}, TextStyle{14, colour::shade})) {
    QRectF row{30, 46, menuWidth - 60, 0};
    const auto addRow = [&](std::initializer_list<Place> places, double height) {
        row.setHeight(height);
        int index = 0;
        for (const Place place : places) {
            const QRectF box = column(row, index++, static_cast<int>(places.size()), 8);
            ways_.emplace_back(place, addWayTo(place, *menu_, box, go));
        }
        row.translate(0, height + 8);
    };
    if (unfinished_) {
        addRow({Place::Continue}, 78);
    }
    addRow({Place::NewGame}, 58);
    ways_.front().second->setRole(Button::Primary);
    addRow({Place::Lesson}, 52);
    addRow({Place::SavedGames, Place::Rules}, 46);
    addRow({Place::Scoreboard, Place::Settings}, 46);
    addRow({Place::Quit}, 42);
    menu_->add<LanguageChoice>(row.translated(0, 12), household, false);
    menu_->place(credits_, {row.left(), row.bottom() + 20, row.width(), 46});
    place(menu_, {0, 0, menuWidth, row.bottom() + 82});
    TitleScreen::reword();
}

void TitleScreen::arrange() {
    const QPointF corner = room().center() - QPointF{designSize.width(), designSize.height()} / 2;
    place(backdrop_, room());
    place(logo_, {corner + QPointF{50, 50}, QSizeF{570, 130}});
    place(tagline_, {corner + QPointF{50, 178}, QSizeF{570, 56}});
    place(menu_, around({room().width() * 0.775, room().center().y()}, menu_->room().size()));
}

void TitleScreen::reword() {
    tagline_->setLine(Tr::tr("Stock your cabin. Raid your neighbours."));
    credits_->setLine(
        Tr::tr("An unofficial edition of the game by Arthur Deboni and Matheus Mascarello"));
    for (const auto& [place, button] : ways_) {
        button->setLabel(nameOf(place), place == Place::Continue ? summaryOf(*unfinished_) : "");
    }
}

} // namespace nevasca::app
