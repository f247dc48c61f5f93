#include "phone/notices.hpp"

#include "words/contexts.hpp"
#include "words/names.hpp"

#include <QJsonObject>

namespace nevasca::phone {
namespace {

QByteArray notice(const QString& heading, const QString& text, bool isTableGone = false) {
    return documentOf("notice",
                      {{"heading", heading}, {"text", text}, {"isTableGone", isTableGone}});
}

} // namespace

QByteArray invitationView(const Guest& guest, const QString& pass, const play::CabinScene& cabin,
                          const Artwork& artwork) {
    if (!pass.isEmpty() && pass == guest.askingPass) {
        return notice(PhoneText::tr("Look at the table"),
                      PhoneText::tr("Someone there must allow this phone to hold these cards."));
    }
    if (!pass.isEmpty() && pass == guest.refusedPass) {
        return notice(PhoneText::tr("The table said no"),
                      PhoneText::tr("To hold your cards here, choose “Use phones” in the game's "
                                    "menu and scan your code."));
    }
    const QString text =
        guest.hasPhone()
            ? PhoneText::tr("These cards are on another phone or browser. If they are yours, the "
                            "table can move them here.")
            : PhoneText::tr("Your cards will be on this phone, where only you can see them.");
    return documentOf("invitation",
                      {{"player", playerOf(cabin, artwork)},
                       {"text", text},
                       //: A button. %1 is a player's name.
                       {"claim", PhoneText::tr("I am %1").arg(cabin.name)},
                       {"aside", PhoneText::tr("Not you? Scan the code with your own name.")}});
}

QByteArray waitingView(const Guest& guest, bool isGameOn) {
    QString heading = PhoneText::tr("Waiting for the next game");
    if (guest.gaveSeatToComputer) {
        heading = PhoneText::tr("A computer has your seat");
    } else if (isGameOn) {
        heading = PhoneText::tr("You are not in this game");
    }
    return notice(heading, PhoneText::tr("Keep this page open. It wakes up when %1 has a seat.")
                               .arg(words::shortened(guest.name)));
}

QByteArray farewellView(Farewell why) {
    const QString scanAgain = PhoneText::tr(
        "To hold your cards here, choose “Use phones” in the game's menu and scan your code.");
    switch (why) {
    case Farewell::Unknown: break;
    case Farewell::BackToMouse:
        return notice(PhoneText::tr("Your cards are back at the table"), scanAgain);
    case Farewell::Moved:
        return notice(PhoneText::tr("Your cards have moved"),
                      PhoneText::tr("They are on another phone or browser now."));
    case Farewell::PhonesOff:
        return notice(PhoneText::tr("Phones are turned off"),
                      PhoneText::tr("The game goes on at the table, with the mouse."), true);
    case Farewell::NewAddress:
        return notice(PhoneText::tr("The table has a new address"),
                      PhoneText::tr("Scan your new code on its screen."), true);
    case Farewell::TableClosed:
        return notice(
            PhoneText::tr("The table has closed"),
            PhoneText::tr("If an unfinished game is continued, this page comes back by itself."),
            true);
    }
    return notice(PhoneText::tr("This link is no longer in use"), scanAgain);
}

QByteArray forwardingView(const QString& key) {
    return documentOf("forwarding", {{"link", QString{u'/' + key}}});
}

} // namespace nevasca::phone
