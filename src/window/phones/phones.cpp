#include "window/phones/phones.hpp"

#include "words/contexts.hpp"

#if NEVASCA_PHONES
#include "window/phones/table_phones.hpp"
#endif

namespace nevasca::window {

#if NEVASCA_PHONES

std::unique_ptr<Phones> makePhones(ui::Window& window, const storage::Folders& folders,
                                   play::Clock& clock) {
    return std::make_unique<TablePhones>(window, folders, clock);
}

QString faultInAddress(const QString& address) {
    return phone::isLocal(QHostAddress{address})
               ? QString{}
               : MenuText::tr("--phones must be this computer's address on a home network, such as "
                              "192.168.0.12, not “%1”.")
                     .arg(address);
}

#else

std::unique_ptr<Phones> makePhones(ui::Window& /*window*/, const storage::Folders& /*folders*/,
                                   play::Clock& /*clock*/) {
    return std::make_unique<Phones>();
}

QString faultInAddress(const QString& /*address*/) {
    return MenuText::tr("--phones cannot be used: this copy of Nevasca was built without phones.");
}

#endif

} // namespace nevasca::window
