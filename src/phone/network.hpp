#pragma once

#include <QHostAddress>

#include <vector>

namespace nevasca::phone {

/// Whether it is this computer or a private network, which the internet cannot reach.
bool isLocal(const QHostAddress& address);

/// One of this computer's addresses.
struct Adapter {
    enum class Kind : std::uint8_t { WiFi, Cable, Other };

    QHostAddress address;
    QString name{}; ///< the system's, such as `wlan0`
    Kind kind = Kind::Other;
};

/// Those that are up. Asking sends nothing to the network.
std::vector<Adapter> systemAdapters();

/// The private IPv4 ones, with the likeliest to reach a phone first, and those of VPNs, containers
/// and virtual machines last.
std::vector<Adapter> rankedForPhones(std::vector<Adapter> adapters);

} // namespace nevasca::phone
