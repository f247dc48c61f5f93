#include "window/phones/phones_sheet.hpp"

#include "art/cards.hpp"
#include "phone/qr_code.hpp"
#include "ui/picture.hpp"
#include "ui/shapes.hpp"
#include "window/menu/menu_options.hpp"
#include "words/contexts.hpp"

#include <QGridLayout>
#include <QPainter>

namespace nevasca::window {

using namespace ui;
using Presence = phone::Site::Presence;

namespace {

bool hasJoined(const PhonesSheet::Guest& guest) {
    return guest.presence == Presence::Here || guest.presence == Presence::Away;
}

QString statusOf(Presence presence) {
    switch (presence) {
    case Presence::AtMouse: break;
    case Presence::Scanned: return PhoneText::tr("Now tap the button on the phone");
    //: Under a player's name: their phone is connected
    case Presence::Here: return PhoneText::tr("Has joined");
    case Presence::Away: return PhoneText::tr("The phone is locked or out of reach");
    }
    //: Under a QR code
    return PhoneText::tr("Scan with the phone's camera");
}

QString networkOf(const phone::Adapter& adapter) {
    switch (adapter.kind) {
    case phone::Adapter::Kind::WiFi: return PhoneText::tr("Wi-Fi");
    //: A wired network
    case phone::Adapter::Kind::Cable: return PhoneText::tr("Cable");
    case phone::Adapter::Kind::Other: break;
    }
    return adapter.name;
}

/// Every square is the same whole number of pixels, or a camera may not read it.
void drawCode(QPainter& painter, const QRectF& box, const QString& link) {
    fillBox(painter, box, 10, QColor{Qt::white});
    const std::vector<std::vector<bool>> rows = phone::qrCodeOf(link);
    const int count = static_cast<int>(rows.size());
    const QTransform toDevice = painter.deviceTransform();
    const QRect pixels = toDevice.mapRect(box).toRect();
    // The white box has a margin to spare, so the code may be a little larger than it.
    const int square = std::max(1, pixels.width() / (count - 2));
    const QPoint corner = pixels.center() - QPoint{count * square, count * square} / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (int y = 0; y < count; ++y) {
        for (int x = 0; x < count; ++x) {
            if (rows[y][x]) {
                painter.fillRect(toDevice.inverted().mapRect(QRectF{
                                     QRect{corner + QPoint{x, y} * square, QSize{square, square}}}),
                                 colour::night);
            }
        }
    }
    painter.restore();
}

void drawGuest(QPainter& painter, const QRectF& area, const PhonesSheet::Guest& guest) {
    constexpr double roof = 44;
    const double side = std::min(area.width(), area.height() - roof + 8);
    const QRectF board{area.center().x() - side / 2, area.top(), side, side + roof - 8};
    fillBox(painter, board, 16, art::colourOf(guest.seat));
    art::drawSeal(painter, {board.left() + 8, board.top() + 6, 32, 32}, guest.seat);
    drawText(painter, {board.left() + 48, board.top(), side - 56, roof}, guest.name,
             style::heading.aligned(toLeft).orShortened());
    const QRectF pane = board.adjusted(8, roof, -8, -8);
    if (!hasJoined(guest)) {
        drawCode(painter, pane, guest.link);
        return;
    }
    drawPicture(painter, pane, art::homeOf(guest.seat), 10);
    const bool isHere = guest.presence == Presence::Here;
    if (!isHere) {
        fillBox(painter, pane, 10, colour::faded(colour::night, 0.5));
    }
    const QRectF badge{pane.right() - 56, pane.bottom() - 56, 48, 48};
    fillBox(painter, badge, 24, isHere ? colour::amber : colour::slate);
    drawIcon(painter, inset(badge, 9), "phone", isHere ? colour::ink : colour::shade);
}

} // namespace

PhonesSheet::PhonesSheet(Content content, Orders orders)
    : Sheet({content.guests.size() > 3 ? 1180.0 : 960.0, 0}), content_(std::move(content)),
      orders_(std::move(orders)) {
    setObjectName("phones");
}

void PhonesSheet::display(Content content) {
    for (const Guest& guest : content.guests) {
        const auto before = std::ranges::find(content_.guests, guest.seat, &Guest::seat);
        if (before != content_.guests.end() && before->presence != guest.presence) {
            host().announce(guest.name + ". " + statusOf(guest.presence));
        }
    }
    content_ = std::move(content);
    rebuild();
}

void PhonesSheet::showAdvice() {
    if (!advises_) {
        advises_ = true;
        rebuild();
        host().announce(advice());
    }
}

QString PhonesSheet::build() {
    QString introduction =
        PhoneText::tr("Scan your own code to hold your cards on your phone, with nothing to "
                      "install. Whoever does not scan keeps the mouse.");
    if (content_.guests.empty()) {
        introduction = PhoneText::tr("Only computers are playing, and they need no phones.");
    } else if (std::ranges::all_of(content_.guests, hasJoined)) {
        introduction = PhoneText::tr("Everyone has joined. Your cards are on your phones.");
    }
    put<Label>(body(), style::body.aligned(toLeft), advises_ ? advice() : introduction);
    const int across = isPortrait(this) ? 2 : rules::maxPlayers;
    auto* plots = nest<QGridLayout>(body(), 14);
    for (int index = 0; index < std::ssize(content_.guests); ++index) {
        plots->addLayout(plotFor(content_.guests[index]), index / across, index % across);
        plots->setColumnStretch(index % across, 1);
    }
    addAddresses();

    put<Button>(footer(), PhoneText::tr("Turn phones off"), orders_.turnOff)->setIconName("mouse");
    if (!advises_) {
        put<Button>(footer(), PhoneText::tr("A phone cannot join?"), [this] {
            showAdvice();
        })->setIconName("hint");
    }
    //: Puts the codes away, and goes on with the game
    play_ = put<Button>(
        footer(), PhoneText::tr("Play"), [this] { host().closeSheets(); }, Button::Primary);
    return entryOf(MenuOption::UsePhones).label;
}

QBoxLayout* PhonesSheet::plotFor(const Guest& guest) {
    auto* plot = new QVBoxLayout;
    plot->setSpacing(pixels(4));
    put<Drawing>(
        *plot, [guest](QPainter& painter, const QRectF& box) { drawGuest(painter, box, guest); },
        QSizeF{0, advises_ ? 226.0 : 286.0});
    auto* status = put<Label>(
        *plot, style::note.in(guest.presence == Presence::Here ? colour::good : colour::ice),
        statusOf(guest.presence));
    if (hasJoined(guest)) {
        auto* back = put<Button>(*plot, PhoneText::tr("Back to the mouse"),
                                 [this, seat = guest.seat] { orders_.release(seat); });
        //: The second line of a button whose first is "Back to the mouse"
        back->setLabel(back->label(), PhoneText::tr("or to another phone"));
        back->setIconName("mouse");
        back->setAccessibleName(guest.name + ": " + back->label());
    }
    status->setAccessibleDescription(hasJoined(guest) ? guest.name
                                                      : guest.name + u'\n' + guest.link);
    plot->addStretch();
    return plot;
}

void PhonesSheet::addAddresses() {
    if (content_.adapters.size() < 2) {
        return;
    }
    constexpr int across = 4;
    auto* row = nest<QHBoxLayout>(body(), 12);
    row->addWidget(
        new Label{
            style::label.in(colour::ice).aligned(toLeft),
            //: This computer's address on the network. Several are offered beside these words.
            PhoneText::tr("The table's address")},
        1);
    auto* grid = nest<QGridLayout>(*row, 6, 4);
    for (const phone::Adapter& adapter : content_.adapters) {
        auto* option =
            new Button{{}, [this, address = adapter.address] { orders_.moveTo(address); }};
        option->setLabel(adapter.address.toString(), networkOf(adapter));
        option->setChosen(adapter.address == content_.address);
        grid->addWidget(option, grid->count() / across, grid->count() % across);
    }
}

QString PhonesSheet::advice() const {
    QStringList checks{PhoneText::tr("Put the phone on this computer's Wi-Fi, not a guest one, and "
                                     "turn its mobile data off."),
                       //: %1 is a port number. Use the words of Windows' own firewall settings.
                       PhoneText::tr("Let Nevasca through the firewall. On Windows use “Allow an "
                                     "app”; elsewhere open TCP port %1.")
                           .arg(content_.port),
                       PhoneText::tr("Turn off any VPN, on the phone and on this computer.")};
    if (content_.adapters.size() > 1) {
        checks << PhoneText::tr("Choose another address below, and scan again.");
    }
    if (content_.address.isLoopback()) {
        //: %1 is an address such as 127.0.0.1
        checks = {PhoneText::tr("The table is at %1, which only this computer can reach.")
                      .arg(content_.address.toString())};
    }
    return PhoneText::tr("If a phone cannot join:") + "\n• " + checks.join("\n• ");
}

} // namespace nevasca::window
